import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { allOptions } from "../lib/rules-picker.js";
import {
  costs,
  felt,
  figure,
  INDICATOR,
  meld,
  notMeld,
  OKEY,
  scoredHand,
  tiles,
  turnPlan,
} from "./figures.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * A message as a paragraph. What stands between asterisks is a term being introduced.
 * @param {string} key
 */
function p(key) {
  const pieces = t(key).split("*");
  return el(
    "p",
    {},
    pieces.map((piece, index) => (index % 2 ? el("strong", {}, piece) : piece)),
  );
}

/**
 * @param {"ul" | "ol"} tag
 * @param {...(string | false)} keys
 */
function list(tag, ...keys) {
  return el(
    tag,
    {},
    keys.map((key) => key && el("li", {}, p(key))),
  );
}

/**
 * The game as it is played under these options, chapter by chapter.
 * @param {import("../protocol.js").Site["options"]} options
 * @param {boolean | null} teams null when no table is meant
 * @returns {{ [chapter: string]: Child[] }}
 */
function chapters(options, teams) {
  /** @param {string} option */
  const on = (option) => options[option] === true;
  /**
   * The paragraph for an option's value.
   * @param {string} option
   */
  const as = (option) => p(`rules.${option}_${options[option]}`);

  return {
    aim: [p("rules.aim_text"), p("rules.aim_score")],
    tiles: [
      p("rules.tiles_set"),
      felt(figure(tiles("red1 yellow4 blue9 black13"), t("rules.tiles_colours"))),
      p("rules.tiles_okey"),
      felt(
        figure(tiles(INDICATOR), t("rules.tiles_indicator_is")),
        figure(tiles(`${OKEY} ${OKEY}`), t("rules.tiles_okey_is")),
        figure(tiles("fake fake"), t("rules.tiles_fake_is")),
      ),
      p("rules.tiles_fake"),
    ],
    turn: [
      p("rules.turn_deal"),
      list("ol", "rules.turn_draw", "rules.turn_lay", "rules.turn_discard"),
      turnPlan(),
    ],
    melds: [
      p("rules.melds_run"),
      as("wrap"),
      felt(
        meld("run", "red4 red5 red6 red7", t("rules.run"), 22),
        on("wrap")
          ? meld("run", "black12 black13 black1", t("rules.run"), 26)
          : notMeld("run", "black12 black13 black1", t("rules.ends_at_13")),
        on("wrap") && notMeld("run", "yellow13 yellow1 yellow2", t("rules.ends_at_1")),
        notMeld("run", "red8 blue9 red10", t("rules.mixed_colours")),
      ),
      p("rules.melds_group"),
      felt(
        meld("group", "red9 yellow9 black9", t("rules.group"), 27),
        notMeld("group", "red9 red9 black9", t("rules.colour_twice")),
      ),
      p("rules.melds_okey"),
      felt(
        meld("run", `${OKEY}=red11 red12 red13`, t("rules.okey_as_11"), 36),
        meld("group", `red8 black8 ${OKEY}=8`, t("rules.okey_as_8"), 24),
        meld("run", "blue4 blue5 fake", t("rules.fake_as_6"), 15),
      ),
    ],
    opening: [
      p("rules.opening_melds"),
      felt(
        meld("run", "blue9 blue10 blue11 blue12", "", 42),
        meld("group", "red12 yellow12 black12", "", 36),
        meld("run", "yellow7 yellow8 yellow9", "", 24),
        el("p", {}, t("rules.opening_sum")),
      ),
      p("rules.opening_pairs"),
      felt(
        ...["red2 red2", "yellow5 yellow5", "blue8 blue8", "black11 black11", `red13 ${OKEY}=red13`].map(
          (pair) => meld("pair", pair, ""),
        ),
        el("p", {}, t("rules.opening_five_pairs")),
      ),
      options.rising_opening !== "off" && as("rising_opening"),
      p("rules.opening_short"),
    ],
    adding: [
      as("add_when_opening"),
      p("rules.adding_text"),
      felt(
        meld("run", "black7 black8 black9 +black10", t("rules.adding_run")),
        meld("group", "red4 blue4 black4 +yellow4", t("rules.adding_group")),
      ),
      list("ul", "rules.adding_pairs", `rules.pairs_after_melds_${options.pairs_after_melds}`),
      as("okey_swap"),
      on("okey_swap") &&
        felt(
          meld("run", `red7 ${OKEY}=red8 red9`, t("rules.swap_before")),
          meld("run", "red7 +red8 red9", t("rules.swap_after")),
        ),
    ],
    taking: [p("rules.taking_text"), as("return_fine"), on("feeding_fine") && p("rules.feeding")],
    fines: [
      costs(
        [t("rules.fine_okey"), 101],
        [t("rules.fine_fitting"), 101],
        on("return_fine") && [t("rules.fine_return"), 101],
        on("feeding_fine") && [t("rules.fine_fed"), t("rules.fine_fed_points")],
        on("indicator_bonus") && [t("rules.fine_indicator"), -101],
      ),
      felt(
        meld("run", "yellow3 yellow4 yellow5", t("rules.fitting_on_table")),
        figure([tiles("yellow2"), tiles("yellow6")], t("rules.fitting_tiles")),
      ),
      p("rules.fines_text"),
      as("indicator_bonus"),
      on("indicator_bonus") && p("rules.indicator_how"),
    ],
    scoring: [
      p("rules.scoring_end"),
      costs(
        [t("rules.score_finished"), -101],
        [t("rules.score_opened"), t("rules.score_opened_points")],
        [t("rules.score_pairs"), t("rules.score_pairs_points")],
        [t("rules.score_unopened"), 202],
      ),
      p("rules.scoring_doubles"),
      list(
        "ul",
        "rules.double_okey",
        on("elden_only_first") ? "rules.double_elden_first" : "rules.double_elden",
        on("pairs_finish_doubles") && "rules.double_pairs",
      ),
      as("doubles_stack"),
      scoredHand(),
    ],
    match: [
      p("rules.match_text"),
      teams !== false && p("rules.match_teams"),
      teams !== false && as("partner_cleared"),
    ],
    screen: [
      list(
        "ul",
        "rules.screen_rack",
        "rules.screen_arrange",
        "rules.screen_open",
        "rules.screen_add",
        "rules.screen_back",
      ),
    ],
    advice: [list("ul", "rules.advice_open", "rules.advice_high", "rules.advice_look", "rules.advice_okey")],
  };
}

/**
 * Each chapter under its title, with its name as its id.
 * @param {import("../protocol.js").Site} site
 * @param {import("../protocol.js").Rules} rules
 * @param {boolean | null} teams null tells of both
 */
export function chapterSections(site, rules, teams) {
  return Object.entries(chapters(allOptions(site, rules), teams)).map(([name, body]) =>
    el("section", { id: name, class: "card stack" }, el("h2", {}, t(`rules.${name}`)), body),
  );
}
