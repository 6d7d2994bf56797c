// The features that a style sheet uses. PostCSS reads its nesting, and CSSTree each selector and value.

import { parse, walk } from "css-tree";
import postcss from "postcss";
import { firstKnown } from "./support.js";

/** @import { Use } from "./lint.js" */

/** The data keeps these kinds of function one level down. */
const FUNCTION_KINDS = ["color", "gradient", "image", "basic-shape", "filter-function", "transform-function"];
const VIEWPORTS = { d: "dynamic", l: "large", s: "small" };
/** The data tells this only in a note. */
const TAG_FIRST = "Safari before 17.2 drops a nested rule that starts with a tag: write `& p` or `:is(p) &`";

/** @param {string} unit */
function unitName(unit) {
  if (/^[dls]v/.test(unit)) return `viewport_percentage_units_${VIEWPORTS[unit[0]]}`;
  return unit.startsWith("cq") ? "container_query_length_units" : unit;
}

/** @type {(node: object, property?: string) => (string | undefined | false)[]} */
function functionFeatures({ name, children }, property) {
  const feature = firstKnown(
    ...FUNCTION_KINDS.map((kind) => `css.types.${kind}.${name}`),
    `css.types.easing-function.${name}-function`,
    `css.types.${name}`,
    `css.properties.${property}.${name}_function`,
  );
  const words = children.toArray().map((child) => child.name);
  return [
    feature,
    words[0] === "from" && `${feature}.relative_syntax`,
    words.includes("in") && `${feature}.interpolation_color_space`,
  ];
}

/** @type {(node: object, property?: string) => (string | undefined | false)[]} */
function nodeFeatures(node, property) {
  switch (node.type) {
    case "Feature":
      return [`css.at-rules.${node.kind}.${node.name}`];
    case "FeatureRange":
      return [`css.at-rules.${node.kind}.range_syntax`];
    case "FeatureFunction":
      return [node.feature === "style" && "css.at-rules.container.style_queries_for_custom_properties"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Identifier":
      return [`css.properties.${property}.${node.name}`];
    case "Dimension":
      return [`css.types.length.${unitName(node.unit)}`];
    case "Function":
      return functionFeatures(node, property);
    default:
      return [];
  }
}

/** @type {(text: string, options: object, property?: string) => string[]} */
function featuresIn(text, options, property) {
  const features = [];
  walk(parse(text, options), (node) => {
    features.push(...nodeFeatures(node, property));
  });
  return features.filter((feature) => feature && firstKnown(feature));
}

/** @param {string} selector */
export const selectorFeatures = (selector) => featuresIn(selector, { context: "selectorList" });

/** @type {(declaration: import("postcss").Declaration) => Omit<Use, "line">[]} */
function declarationUses(declaration) {
  const { prop, value, parent } = declaration;
  const first = (name) => parent.nodes.find((node) => node.prop === name);
  // A vendor's prefix is meant for one engine. A property said twice has the first as its fallback.
  if (/^-\w/.test(prop) || first(prop) !== declaration) return [];
  const prefixes = ["-webkit-", "-moz-"].filter((prefix) => first(prefix + prop));
  const own = firstKnown(`css.at-rules.${parent.name}.${prop}`, `css.properties.${prop}`) ?? [];
  return [own, featuresIn(value, { context: "value" }, prop)]
    .flat()
    .map((feature) => ({ feature, prefixes }));
}

/** @type {(node: import("postcss").ChildNode, isNested: boolean) => Omit<Use, "line">[]} */
function ownUses(node, isNested) {
  if (node.type === "decl") return declarationUses(node);
  if (node.type === "atrule") {
    const isQuery = ["media", "container"].includes(node.name);
    const query = isQuery ? featuresIn(node.params, { context: "atrulePrelude", atrule: node.name }) : [];
    return [firstKnown(`css.at-rules.${node.name}`) ?? [], query].flat().map((feature) => ({ feature }));
  }
  if (node.type !== "rule" || node.parent.name === "keyframes") return [];
  const uses = selectorFeatures(node.selector).map((feature) => ({ feature }));
  if (isNested)
    uses.push(/^[a-z]/i.test(node.selector) ? { fault: TAG_FIRST } : { feature: "css.selectors.nesting" });
  return uses;
}

/** @type {(parent: import("postcss").Container, isNested: boolean) => Use[]} */
const usesUnder = (parent, isNested) =>
  (parent.nodes ?? [])
    .filter((node) => node.name !== "supports")
    .flatMap((node) => [
      ...ownUses(node, isNested).map((use) => ({ ...use, line: node.source.start.line })),
      ...usesUnder(node, isNested || node.type === "rule"),
    ]);

/** @param {string} text */
export const cssUses = (text) => usesUnder(postcss.parse(text), false);
