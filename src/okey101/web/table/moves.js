import { Refusal } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { meldRow } from "../lib/tile.js";
import { confirmDialog, toast } from "../lib/ui.js";
import { askToShow, losesTheBonus } from "./indicator.js";
import { swapsWith, takes } from "./melds.js";
import { can, isOwnTurn, ranOutOfTime, tilesIn } from "./parts.js";
import { tilesOf } from "./rack.js";

/** @import { Connection, TableState } from "../lib/connection.js" */
/** @import { Answer, Ask, BoardView, Move, OwnView } from "../protocol.js" */
/** @import { Rack } from "./rack.js" */
/** @import { Piece, Spot } from "./slots.js" */
/** @typedef {TableState & { you: OwnView, board: BoardView }} Seated */
/** @typedef {"draw" | "take" | "return" | "show" | "lay" | "add" | "swap" | "discard"} MoveKind */
/** @typedef {(move: MoveKind, tile?: string) => boolean} Stops */

/**
 * What the player can ask of the server. The server judges; whatever it refuses is shown with its reason.
 * @param {Connection} connection
 * @param {Rack} rack
 * @param {{ changed(): void, weighed(): Promise<void> | null }} table
 */
export function playerMoves(connection, rack, table) {
  let moving = false;
  /** @type {Promise<void> | null} */
  let sorting = null;
  /** @type {Stops} */
  let stops = () => false;
  /** @type {(why: string) => void} */
  let refuse = (why) => toast(why, "bad");
  /** Aborted when the game moves on, which withdraws any question about the step before. */
  let step = new AbortController();
  connection.onState((state, previous) => {
    if (!previous || (state.step === previous.step && !ranOutOfTime(state, previous))) return;
    step.abort();
    step = new AbortController();
  });

  /**
   * Runs `work` on the state that the player sees now, unless another move is still under way.
   * @param {(state: Seated, outdated: AbortSignal) => Promise<unknown>} work
   */
  async function attempt(work) {
    if (moving) return;
    moving = true;
    table.changed();
    await explained(work);
    moving = false;
    rack.leaving = [];
    rack.landing = null;
    table.changed();
  }

  /** @param {(state: Seated, outdated: AbortSignal) => Promise<unknown>} work */
  async function explained(work) {
    const { state, online } = connection;
    try {
      if (!state?.you) throw new Refusal("not_seated");
      if (state.room.status !== "playing") throw new Refusal("no_hand_in_play");
      if (!online) throw new Refusal("unreachable");
      await work(/** @type {Seated} */ (state), step.signal);
    } catch (error) {
      if (error instanceof Refusal) refuse(error.message);
      else reportError(error);
    }
  }

  /** @type {(state: TableState, moves: Move[], pieces?: Piece[]) => Promise<unknown>} */
  async function play(state, moves, pieces = []) {
    if (!isOwnTurn(state)) throw new Refusal("not_your_turn");
    const answer = losesTheBonus(state, moves) ? await askToShow(state, step.signal) : "skip";
    if (!answer) return;
    if (answer === "show") await play(state, [{ do: "show", seat: moves[0].seat }]);
    rack.leaving = pieces;
    return connection.send({ type: "play", step: state.step + Number(answer === "show"), moves });
  }

  /** @type {(question: Ask["question"], spare?: string[]) => Promise<Answer>} */
  const ask = (question, spare = []) => connection.send({ type: "ask", question, spare });

  async function arrangedMelds() {
    await sorting;
    await table.weighed();
    return rack.melds;
  }

  return {
    get busy() {
      return moving || sorting !== null;
    },

    /**
     * Lets a lesson stop a move, before any question is asked. It says why itself.
     * @param {Stops} given
     */
    stopIf(given) {
      stops = given;
    },

    /** Lets a lesson show the refusals in its own place. @param {typeof refuse} given */
    refuseBy(given) {
      refuse = given;
    },

    /** @param {string} why */
    refuse: (why) => refuse(why),

    /** @param {Spot | null} [spot] */
    draw: (spot = null) =>
      attempt(async (state) => {
        if (stops("draw")) return;
        rack.landing = spot;
        return play(state, [{ do: "draw", seat: state.you.seat }]);
      }),

    /** @param {Spot | null} [spot] */
    take: (spot = null) =>
      attempt(async (state, outdated) => {
        if (stops("take")) return;
        const { aids, rules } = state.room.settings;
        if (aids && can(state, "take") && !(await ask("take")).usable) {
          const question = t(rules.return_fine === false ? "table.ask_take_free" : "table.ask_take");
          if (!(await confirmDialog(t("table.take"), question, t("table.take_anyway"), outdated))) return;
        }
        rack.landing = spot;
        await play(state, [{ do: "take", seat: state.you.seat }]);
      }),

    /** @param {Piece} [piece] */
    giveBack: (piece) =>
      attempt(async (state, outdated) => {
        if (stops("return")) return;
        const { taken } = state.board;
        if (can(state, "return") && taken) {
          if (piece && piece.tile !== taken) return refuse(t("table.only_taken", { tile: taken }));
          const fined = state.room.settings.rules.return_fine !== false;
          if (
            fined &&
            !(await confirmDialog(
              t("table.return"),
              t("table.ask_return", { tile: taken }),
              t("table.return"),
              outdated,
            ))
          )
            return;
        }
        const meant = piece ?? rack.fresh;
        await play(state, [{ do: "return", seat: state.you.seat }], meant ? [meant] : []);
      }),

    show: () =>
      attempt(async (state) => stops("show") || play(state, [{ do: "show", seat: state.you.seat }])),

    /** @param {Piece} piece */
    discard: (piece) =>
      attempt(async (state, outdated) => {
        const { tile } = piece;
        if (stops("discard", tile)) return;
        if (can(state, "discard") && state.you.fined.includes(tile)) {
          const question = fineWarning(tile, state.board);
          if (!(await confirmDialog(t("table.discard"), question, t("table.discard_anyway"), outdated)))
            return;
        }
        await play(state, [{ do: "discard", seat: state.you.seat, tile }], [piece]);
      }),

    /**
     * Lays the rack's pairs, or its runs and groups, or just the one meld of these pieces.
     * @param {"melds" | "pairs" | Piece[]} which
     */
    lay: (which) =>
      attempt(async (state) => {
        if (stops("lay")) return;
        const chosen = (await arrangedMelds()).filter(({ pieces, worth }) =>
          Array.isArray(which) ? pieces.includes(which[0]) : Boolean(worth.meld.pair) === (which === "pairs"),
        );
        if (!chosen.length && isOwnTurn(state)) return refuse(t(`table.${whyNoLaying(state, which, rack)}`));
        const melds = chosen.map(({ worth }) => worth.meld);
        await play(
          state,
          [{ do: "lay", seat: state.you.seat, melds }],
          chosen.flatMap(({ pieces }) => pieces),
        );
      }),

    /**
     * Puts a tile on a meld: in an okey's place, or at the end that takes it, or else at the end aimed at.
     * @type {(piece: Piece, index: number, aimed: "low" | "high") => Promise<void>}
     */
    add: (piece, index, aimed) =>
      attempt(async (state) => {
        const meld = state.board.melds[index];
        const move = { seat: state.you.seat, tile: piece.tile, meld: index };
        const isSwap = swapsWith(meld, piece.tile);
        if (stops(isSwap ? "swap" : "add")) return;
        if (isSwap) return play(state, [{ do: "swap", ...move }], [piece]);
        const end = /** @type {const} */ ([aimed, "low", "high"]).find((each) =>
          meld[each].includes(piece.tile),
        );
        return play(state, [{ do: "add", ...move, end: end ?? aimed }], [piece]);
      }),

    addAll: () =>
      attempt(async (state) => {
        if (stops("add")) return;
        if (!can(state, "add")) throw new Refusal(whyNoAdding(state));
        // Melds waiting on the rack are broken up only when nothing else fits.
        const waiting = (await arrangedMelds()).filter(({ worth }) =>
          can(state, worth.meld.pair ? "lay_pairs" : "lay_melds"),
        );
        let { moves } = await ask("adds", tilesOf(waiting.flatMap(({ pieces }) => pieces)));
        if (!moves?.length && waiting.length) ({ moves } = await ask("adds"));
        await (moves?.length ? play(state, moves) : toast(t("table.nothing_fits")));
      }),

    takeBack: () => attempt((state) => connection.send({ type: "take_back", step: state.step })),

    /** @param {"melds" | "pairs"} question */
    sort(question) {
      const earlier = sorting;
      const mine = explained(async () => {
        await earlier;
        const { melds } = await ask(question);
        rack.arrange((melds ?? []).map(tilesIn), connection.state?.you?.rack ?? []);
      }).then(() => {
        if (sorting === mine) sorting = null;
        table.changed();
      });
      sorting = mine;
      table.changed();
    },

    /** @param {(hint: Answer, state: Seated, outdated: AbortSignal) => Promise<boolean>} accepted shows the hint, and says whether to play it */
    hint: (accepted) =>
      attempt(async (state, outdated) => {
        const hint = await ask("hint");
        if (!(await accepted(hint, state, outdated))) return;
        for (const [index, move] of (hint.moves ?? []).entries())
          await play(index ? (connection.state ?? state) : state, [move]);
      }),
  };
}

/** @type {(tile: string, board: BoardView) => (string | HTMLElement)[]} */
function fineWarning(tile, { okey, melds }) {
  if (tile === okey) return [t("table.ask_discard_okey")];
  const fitting = melds.filter((meld) => takes(meld, tile));
  const rows = fitting.map((meld) => meldRow(meld, okey));
  return [t("table.ask_discard", { tile }), el("span", { class: "fitting" }, rows)];
}

/**
 * The message for a lay with nothing to lay. It names the other button, if that one has something.
 * @type {(state: Seated, which: "melds" | "pairs" | Piece[], rack: Rack) => string}
 */
function whyNoLaying(state, which, { melds }) {
  if (which === "pairs") return melds.length && can(state, "lay_melds") ? "only_melds" : "no_pairs";
  return which === "melds" && melds.length && can(state, "lay_pairs") ? "only_pairs" : "no_melds";
}

/** @param {Seated} state */
function whyNoAdding(state) {
  if (!state.board.openings[state.you.seat]) return "not_opened";
  if (!isOwnTurn(state)) return "not_your_turn";
  return can(state, "draw") ? "draw_first" : "just_opened";
}
