// A scorepad's fields: a column for each player, and a row for each line.

import { config, entryUrl } from "../config.js";
import * as controls from "../ui.js";
import { enter, entry, inRounds, roundsOf, scoringRows, upTo } from "./sheet.js";

/** @import { Cell, Line, Pad, Sheet } from "./sheet.js" */
/** @import { Table } from "../types.js" */

const LISTED_ROWS = 5;

// The controls have no types of their own, and those inferred would make every option a required one.
const { button, chips, h, hint, multiChips, numberInput, pad: grid, row, section, select, stepper, toggle } =
  /** @type {Record<string, Function>} */ (controls);

/**
 * A line's label, linked to its rule if it has one.
 * @param {{label: string, rule: {id: string} | null}} line
 * @param {Sheet} sheet
 */
export function linked({ label, rule }, { variants }) {
  return rule ? h("a", { href: `${entryUrl(rule.id)}?variant=${variants.join(",")}` }, label) : h("span", null, label);
}

/** @param {Table} table @param {Cell} cell */
function field(table, cell) {
  const { line, player } = cell;
  const label = `${line.label}, ${table.playerName(player)}`;
  const value = entry(table.sheet, cell);
  const onChange = (/** @type {unknown} */ given) => table.update((draft) => enter(draft.sheet, cell, given));
  if (line.kind === "bonus") return toggle({ label, value, onChange, bare: true });
  if (!line.takes_a_name) return numberInput({ label, value, min: line.min, max: line.max, onChange });
  const rows = scoringRows(line).map(({ name }) => ({ value: name, label: name }));
  const options = [{ value: null, label: "" }, ...rows, ...(line.min <= 0 ? [{ value: 0, label: "(none)" }] : [])];
  return select({ label, options, value, onChange, bare: true });
}

/** How many a player has of one row of a line's table. @param {Table} table @param {Cell} cell @param {string} name */
function countField(table, cell, name) {
  const { line, player } = cell;
  const counts = entry(table.sheet, cell);
  const onChange = (/** @type {number | null} */ count) => {
    const given = Object.entries({ ...counts, [name]: count }).filter(([, each]) => each !== null);
    table.update((draft) => enter(draft.sheet, cell, given.length ? Object.fromEntries(given) : null));
  };
  return numberInput({
    label: `${line.label}: ${name}, ${table.playerName(player)}`,
    value: counts && Object.hasOwn(counts, name) ? counts[name] : null,
    placeholder: counts && "0", min: line.min, max: line.max, onChange,
  });
}

/** What to enter on a line. @param {Line} line */
function guidance(line) {
  const names = scoringRows(line).map(({ name }) => name);
  const range = names.length > LISTED_ROWS ? `${names[0]} to ${names.at(-1)}` : names.join(", ");
  const lookUp = line.takes_a_name ? "" : range;
  const usual = { points: "", "look-up": lookUp, count: "How many", majority: "How many", table: "How many of each", bonus: "One player only" };
  return line.help || usual[line.kind];
}

/** @param {Table} table @param {string} caption @param {Line[]} lines @param {number} round */
function fields(table, caption, lines, round) {
  const players = upTo(table.sheet.players);
  const rows = lines.flatMap((line) => {
    const label = [linked(line, table.sheet), guidance(line) && h("small", null, guidance(line))];
    const cells = players.map((player) => ({ line, round, player }));
    if (line.kind !== "table") return [{ label, cells: cells.map((cell) => field(table, cell)) }];
    const counted = scoringRows(line).map(({ name, points }) => ({
      label: h("span", { class: "of-table" }, name, h("small", null, `scores ${points}`)),
      cells: cells.map((cell) => countField(table, cell, name)),
    }));
    return /** @type {any[]} */ ([{ heading: label }, ...counted]);
  });
  return grid({ caption, columns: players.map(table.playerName), rows });
}

/** Who plays, and with what. @param {Table} table */
export function setup({ sheet, update }) {
  const onTick = (/** @type {string[]} */ slugs) => update((draft) => (draft.sheet.variants = inPickerOrder(slugs)));
  return [
    config.ticks.length > 0 && multiChips({ label: "Also in play", options: config.ticks, values: sheet.variants, onChange: onTick }),
    stepper({
      label: "Players", value: sheet.players, min: 1, max: config.maxPlayers,
      onChange: (/** @type {number} */ players) => update((draft) => (draft.sheet.players = players)),
    }),
  ];
}

/**
 * Those of the slugs that the game has, with house rules last so that they win.
 * @param {string[]} slugs
 * @returns {string[]}
 */
export const inPickerOrder = (slugs) =>
  config.ticks.map((/** @type {{value: string}} */ { value }) => value).filter((/** @type {string} */ slug) => slugs.includes(slug));

/** One round at a time, then the lines that are scored once. @param {Table} table @param {Pad} pad */
export function padFields(table, pad) {
  const { sheet, ui, update } = table;
  const rounds = roundsOf(sheet, pad);
  const round = upTo(rounds).includes(ui.round) ? ui.round : rounds - 1;
  const [once, each] = [true, false].map((wanted) => pad.in_play.filter((line) => line.once === wanted));
  /** @type {(count: number, notice?: string) => void} */
  const setRounds = (count, notice) => update((draft) => {
    draft.sheet.rounds = count;
    draft.ui.round = count - 1;
  }, notice);
  const more = row(
    each.length > 0 && rounds < (pad.rounds ?? config.maxRounds) && button("Add a round", () => setRounds(rounds + 1)),
    rounds > 1 && button(`Remove round ${rounds}`,
      () => setRounds(rounds - 1, `Round ${rounds} is set aside. Add a round to get it back.`), { kind: "quiet" }));
  const lowest = pad.lowest_wins && hint("The lowest total wins.");
  if (!inRounds(sheet, pad)) return [fields(table, "Scorepad", pad.in_play, 0), more, lowest];
  return [
    chips({
      label: pad.rounds ? `Round, of ${pad.rounds}` : "Round",
      options: upTo(rounds).map((value) => ({ value, label: String(value + 1), name: `Round ${value + 1}` })),
      value: round,
      onChange: (/** @type {number} */ chosen) => update((draft) => (draft.ui.round = chosen)),
    }),
    section(`Round ${round + 1}`, fields(table, `Round ${round + 1}`, each, round)),
    more,
    once.length > 0 && section("At the end", fields(table, "At the end", once, 0)),
    lowest,
  ];
}
