// The features that a script uses. TypeScript tells what each value is, so `node.showPopover()` is found.

import { parse } from "acorn";
import * as ts from "typescript/ast";
import { TypeFlags } from "typescript/sync";
import { selectorFeatures } from "./css.js";
import { browsersWithout, entryOf, firstKnown } from "./support.js";

/** @import { Use } from "./lint.js" */

/** The newest edition whose whole syntax the oldest browsers read. A test holds that to the data. */
export const EDITION = 2022;
const TAKES_SELECTOR = ["querySelector", "querySelectorAll", "closest", "matches"];
const EVENT_TARGETS = ["HTMLElement", "Element", "Document", "Window"];

/** @type {(owner: string, name: string) => string[]} */
const memberPaths = (owner, name) => [
  `api.${owner}.${name}`,
  `api.${owner}.${name.replace(/^on/, "")}_event`,
  `javascript.builtins.${owner.replace(/^Readonly|Constructor$/, "")}.${name}`,
];

/** @type {(name: string) => string | undefined} */
const globalFeature = (name) =>
  firstKnown(`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`);

/** @type {(name: string) => string | undefined} */
const eventFeature = (name) => firstKnown(...EVENT_TARGETS.map((owner) => `api.${owner}.${name}_event`));

/** @type {(name: string, tag?: string) => string | undefined} */
const attributeFeature = (name, tag) =>
  name.startsWith("on")
    ? eventFeature(name.slice(2))
    : firstKnown(`html.elements.${tag}.${name}`, `html.global_attributes.${name}`);

/** @type {(node?: object) => string[]} */
const keysOf = (node) =>
  node && ts.isObjectLiteralExpression(node) ? node.properties.flatMap(({ name }) => name?.text ?? []) : [];

/** Every member of a class in the data, by its name. @type {Map<string, string[]>} */
const MEMBERS = new Map();
for (const root of ["api", "javascript.builtins"])
  for (const [owner, members] of Object.entries(entryOf(root)))
    for (const name of Object.keys(members))
      MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), `${root}.${owner}.${name}`]);

/** For a value of unknown type: a method of this name, unless some class has had one for long enough. */
function methodByName(name) {
  const features = MEMBERS.get(name) ?? [];
  return features.every((feature) => browsersWithout(feature).length) ? features[0] : undefined;
}

/** @type {(text: string) => Use[]} */
function syntaxFaults(text) {
  try {
    parse(text, { ecmaVersion: EDITION, sourceType: "module" });
    return [];
  } catch (error) {
    return [{ line: error.loc.line, fault: `Not the syntax of ES${EDITION}: ${error.message}` }];
  }
}

/**
 * @param {import("typescript/sync").Project} project
 * @param {string} path
 * @returns {Use[]}
 */
export function jsUses({ program, checker }, path) {
  const file = program.getSourceFile(path);
  const uses = syntaxFaults(file.text);

  /** Whether the pages' own code declares it. */
  const isOurs = (symbol) =>
    symbol?.declarations.some((each) => !/\/lib\.[\w.]+\.d\.ts$/.test(each.path)) ?? false;

  /** The names of a type and of all that it inherits from, nearest first. */
  function classNames(type) {
    if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(classNames);
    const apparent = checker.getApparentType(type);
    if (checker.isTupleType(apparent)) return ["Array"];
    const symbol = apparent.getSymbol();
    if (!symbol) return [];
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
    const name = /^(Big)?(Ui|I|Fl)\w+Array$/.test(symbol.name) ? [symbol.name, "TypedArray"] : [symbol.name];
    return [...(isOurs(symbol) ? [] : name), ...bases.flatMap(classNames)];
  }

  /** @type {(owner: object, name: string, isCalled?: boolean) => string | undefined} */
  function memberFeature(owner, name, isCalled) {
    if (ts.isIdentifier(owner) && !isOurs(checker.getSymbolAtLocation(owner))) {
      if (["window", "globalThis", "self"].includes(owner.text)) return globalFeature(name);
      const found = firstKnown(
        `api.${owner.text}.${name}_static`,
        `javascript.builtins.${owner.text}.${name}`,
      );
      if (found) return found;
    }
    const type = checker.getTypeAtLocation(owner);
    if (type.flags & TypeFlags.Any) return isCalled ? methodByName(name) : undefined;
    const names = classNames(type);
    if (names.includes("CSSStyleDeclaration"))
      return firstKnown(`css.properties.${name.replace(/[A-Z]/g, (big) => `-${big.toLowerCase()}`)}`);
    return firstKnown(...names.flatMap((each) => memberPaths(each, name)));
  }

  /** What a call names in its arguments: a tag, attributes, an event, a selector or options. */
  function argumentFeatures({ expression, arguments: given }) {
    const isMethod = ts.isPropertyAccessExpression(expression);
    const called = (isMethod ? expression.name : expression).text;
    const text = given[0] && ts.isStringLiteral(given[0]) ? given[0].text : null;
    if (text && ["el", "createElement"].includes(called))
      return [`html.elements.${text}`, ...keysOf(given[1]).map((name) => attributeFeature(name, text))];
    if (text && ["setAttribute", "toggleAttribute"].includes(called)) return [attributeFeature(text)];
    if (text && called === "addEventListener")
      return [(isMethod && memberFeature(expression.expression, `on${text}`)) || eventFeature(text)];
    if (text && TAKES_SELECTOR.includes(called)) return selectorFeatures(text);
    const method = isMethod && memberFeature(expression.expression, called);
    return given.flatMap(keysOf).map((option) => `${method}.options_${option}_parameter`);
  }

  function featuresOf(node) {
    const { parent } = node;
    if (ts.isCallExpression(node)) return argumentFeatures(node);
    // `navigator.vibrate?.(50)` is safe where there is no `vibrate`.
    if (parent?.questionDotToken && parent.expression === node) return [];
    if (ts.isPropertyAccessExpression(node))
      return [
        memberFeature(
          node.expression,
          node.name.text,
          ts.isCallExpression(parent) && parent.expression === node,
        ),
      ];
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent))
      return [memberFeature(parent, (node.propertyName ?? node.name).text ?? "")];
    if (ts.isIdentifier(node) && parent.name !== node && parent.propertyName !== node)
      return [
        globalFeature(node.text) && !isOurs(checker.getSymbolAtLocation(node)) && globalFeature(node.text),
      ];
    return [];
  }

  function visit(node) {
    for (const feature of featuresOf(node).filter((each) => each && firstKnown(each))) {
      const { line } = file.getLineAndCharacterOfPosition((node.name ?? node).getStart());
      uses.push({ line: line + 1, feature });
    }
    node.forEachChild(visit);
  }

  file.forEachChild(visit);
  return uses;
}
