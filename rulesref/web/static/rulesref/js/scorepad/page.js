// The score page of a game that is scored on its scorepad, with no script of its own.

import { get } from "../api.js";
import { config } from "../config.js";
import { assumptions, beyond, questions } from "../findings.js";
import { isObject, Shell } from "../shell.js";
import { button, h, hint, icon } from "../ui.js";
import { inPickerOrder, linked, padFields, setup } from "./fields.js";
import { cellAt, emptiable, enter, none, request } from "./sheet.js";

/** @import { Pad } from "./sheet.js" */
/** @import { State, Table } from "../types.js" */
/** @typedef {Table & {pad?: Pad}} PadTable The pad is absent until it has been fetched. */
/** @typedef {{player: number, total: number, place: number | null, lines: any[]}} Score */

const ASKED_AT_ONCE = 3;

const script = {
  start: () => ({ sheet: { players: 2, rounds: 1, variants: config.ticked, entries: {} } }),
  /** @param {State} draft @param {State} previous */
  keep: (draft, { sheet }) => Object.assign(draft.sheet, { players: sheet.players, variants: sheet.variants }),
  /** @param {Table} table */
  playerCount: ({ sheet }) => sheet.players,
  starts: setup,
  /** @param {PadTable} table */
  controls: (table) => table.pad && padFields(table, table.pad),
  /** @type {(fact: {expects: string}, table: Table, answer: (value: unknown) => void) => unknown} */
  ask: ({ expects }, _table, answer) =>
    (expects === "other" ? [hint("Fill in that line on the pad, or:"), button("None of any", () => answer({}))] : undefined),
};

/** @param {unknown} count @param {number} most */
const isCount = (count, most) => Number.isInteger(count) && Number(count) >= 1 && Number(count) <= most;

/** @param {Score[]} scores @param {number[]} winners @param {Table} table */
function tally(scores, winners, table) {
  const heading = (/** @type {unknown} */ label) => h("th", { scope: "row" }, label);
  /** @type {(line: any, index: number) => unknown} */
  const row = (line, index) => h("tr", null,
    heading(linked(line, table.sheet)), scores.map(({ lines }) => h("td", null, lines[index].blank ? "–" : lines[index].points)));
  const name = (/** @type {Score} */ { player }) => h("th", { scope: "col" },
    table.playerName(player), " ", winners.includes(player) && h("span", { class: "ruling legal" }, icon("scored"), "First"));
  return h("div", { class: "scroller", role: "group", "aria-label": "Points", tabindex: 0 },
    h("table", { class: "tally" },
      h("thead", null, h("tr", null, h("td"), scores.map(name))),
      h("tbody", null,
        scores.length > 1 && h("tr", { class: "places" }, heading("Place"), scores.map(({ place }) => h("td", null, place ?? "?"))),
        scores[0].lines.map(row)),
      h("tfoot", null, h("tr", null, heading("Total"), scores.map(({ total }) => h("td", null, total))))));
}

class Scorepad extends Shell {
  route = "score";
  /** @type {Map<string, {pending: boolean, reply?: Pad, error?: unknown}>} By the variants in play. */
  #pads = new Map();

  /** The sheet holds any number of variants, so the shell's picker of one is left out. @param {object} game */
  constructor(game) {
    super({ ...game, variants: [], options: [] }, script);
  }

  /** @param {State} state */
  holds({ sheet }) {
    return isObject(sheet) && isObject(sheet.entries) && Array.isArray(sheet.variants)
      && isCount(sheet.players, config.maxPlayers) && isCount(sheet.rounds, config.maxRounds);
  }

  /** @param {State} state */
  touched({ sheet }) {
    return Object.keys(sheet.entries).length > 0;
  }

  /** @param {string} variant */
  #pad(variant) {
    const known = this.#pads.get(variant);
    if (known) return known;
    /** @type {{pending: boolean, reply?: Pad}} */
    const call = { pending: true };
    this.#pads.set(variant, call);
    get(`games/${config.game}/scorepad/`, { variant })
      .then((reply) => ({ reply }), (error) => ({ error }))
      .then((result) => {
        Object.assign(call, result, { pending: false });
        this.render();
      });
    return call;
  }

  /** @param {State} [state] @param {any[]} [calls] @returns {any} */
  table(state, calls = []) {
    /** @type {any} */
    const table = super.table(state, calls);
    table.sheet.variants = inPickerOrder(table.sheet.variants);
    const call = this.#pad(table.sheet.variants.join(","));
    calls.push(call);
    return Object.assign(table, { pad: call.reply });
  }

  retry() {
    for (const [variant, call] of this.#pads) if (call.error) this.#pads.delete(variant);
    super.retry();
  }

  /** @param {URLSearchParams} parameters */
  async linked(parameters) {
    const named = parameters.get("variant");
    if (named === null) return super.linked(parameters);
    const { now } = this.timeline;
    return { ...now, sheet: { ...now.sheet, variants: inPickerOrder(named.split(",")) } };
  }

  /** @param {PadTable} table */
  request({ sheet, pad }) {
    return pad ? request(sheet, pad) : null;
  }

  drawing() {
    return null;
  }

  /** Keeps the other tabs on the sheet's variants. @param {Table} [table] */
  shown(table) {
    for (const link of document.querySelectorAll(".tabs a:not([aria-current])")) {
      if (link instanceof HTMLAnchorElement) {
        const url = new URL(link.href);
        url.searchParams.set("variant", table?.sheet.variants.join(","));
        link.href = url.href;
      }
    }
  }

  /** @param {PadTable} table @param {any} reply */
  present(table, reply) {
    const { pad, sheet } = table;
    if (!reply || !pad) return { tone: "idle", title: "No score yet", summary: "Fill in the pad." };
    /** @type {{scores: Score[], missing: {pointer: string, question: string}[]}} */
    const { scores, missing } = reply;
    /** @type {(fact: {pointer: string}, value: unknown) => void} */
    const give = ({ pointer }, value) => table.update((draft) => enter(draft.sheet, cellAt(pointer, pad), value));
    const blanks = emptiable(sheet, pad);
    const fill = () => table.update((draft) => blanks.forEach((cell) => enter(draft.sheet, cell, none(cell.line))));
    return {
      tone: missing.length ? "undetermined" : "scored",
      title: `${missing.length ? "So far" : "Score"}: ${scores.map(({ total }) => total).join(" · ")}`,
      summary: reply.summary,
      lead: beyond(reply.summary, missing.map(({ question }) => question)),
      body: [
        questions(missing.slice(0, ASKED_AT_ONCE), table, script, give),
        blanks.length > 0 && button("Count every blank as none", fill),
        tally(scores, reply.winners, table),
        assumptions(reply.assumed),
      ],
    };
  }
}

Scorepad.open(script);
