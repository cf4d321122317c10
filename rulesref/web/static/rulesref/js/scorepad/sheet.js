// What has been entered on a scorepad. Entries stay when their player, round or line is taken away.

/**
 * @typedef {object} Line One of the scorepad route's `in_play`.
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {"points" | "count" | "table" | "look-up" | "majority" | "bonus"} kind
 * @property {number} min
 * @property {number} max
 * @property {boolean} once
 * @property {{name: string, points: number | null}[]} rows
 * @property {boolean} takes_a_name
 * @property {{id: string} | null} rule
 *
 * @typedef {{in_play: Line[], rounds: number | null, lowest_wins: boolean}} Pad
 * @typedef {{players: number, rounds: number, variants: string[], entries: Record<string, any>}} Sheet
 * @typedef {{line: Line, round: number, player: number}} Cell Rounds and players count from 0.
 */

/** A line that is scored once is filed under the first round. @param {Cell} cell */
const place = ({ line, round, player }) => `${line.once ? 0 : round}/${player}/${line.key}`;

/** @param {number} count */
export const upTo = (count) => [...Array(count).keys()];

/** @param {Line} line */
export const scoringRows = (line) => line.rows.filter(({ points }) => points !== null);

/**
 * A cell's entry, or null for a blank. The pad may have been edited since, so what no longer fits is a blank.
 * @param {Sheet} sheet
 * @param {Cell} cell
 * @returns {any}
 */
export function entry(sheet, cell) {
  const { line } = cell;
  const value = sheet.entries[place(cell)] ?? null;
  const isRow = (/** @type {unknown} */ name) => scoringRows(line).some((row) => row.name === name);
  if (line.kind === "bonus") {
    const holder = upTo(sheet.players).find((player) => sheet.entries[place({ ...cell, player })] === true);
    if (holder !== undefined) return holder === cell.player;
    return value === false ? false : null;
  }
  if (line.kind === "table") {
    return value && typeof value === "object" ? Object.fromEntries(Object.entries(value).filter(([name]) => isRow(name))) : null;
  }
  if (line.takes_a_name) return value === 0 || isRow(value) ? value : null;
  return Number.isInteger(value) ? value : null;
}

/**
 * Null empties the cell. Giving a bonus takes it from whoever held it.
 * @param {Sheet} sheet
 * @param {Cell} cell
 * @param {unknown} value
 */
export function enter(sheet, cell, value) {
  if (value === true) {
    const holders = Object.keys(sheet.entries).map((key) => Number(key.split("/")[1]));
    for (const player of new Set([...upTo(sheet.players), ...holders])) sheet.entries[place({ ...cell, player })] = false;
  }
  if (value === null) delete sheet.entries[place(cell)];
  else sheet.entries[place(cell)] = value;
}

/** @param {Sheet} sheet @param {Pad} pad */
export function roundsOf(sheet, pad) {
  return pad.in_play.every((line) => line.once) ? 1 : Math.min(sheet.rounds, pad.rounds ?? Infinity);
}

/** @param {Sheet} sheet @param {Pad} pad */
export const inRounds = (sheet, pad) => pad.in_play.some((line) => !line.once) && (pad.rounds ?? sheet.rounds) > 1;

/**
 * @param {Sheet} sheet
 * @param {Pad} pad
 * @returns {Cell[]}
 */
const cells = (sheet, pad) => pad.in_play.flatMap((line) =>
  upTo(line.once ? 1 : roundsOf(sheet, pad)).flatMap((round) => upTo(sheet.players).map((player) => ({ line, round, player }))));

/** The blanks that can stand for none. @param {Sheet} sheet @param {Pad} pad */
export const emptiable = (sheet, pad) =>
  cells(sheet, pad).filter((cell) => entry(sheet, cell) === null && cell.line.min <= 0 && cell.line.max >= 0);

/** @param {Line} line */
export function none({ kind }) {
  if (kind === "table") return {};
  return kind === "bonus" ? false : 0;
}

/**
 * The body for `score/`, or null while nothing is entered.
 * @param {Sheet} sheet
 * @param {Pad} pad
 */
export function request(sheet, pad) {
  if (cells(sheet, pad).every((cell) => entry(sheet, cell) === null)) return null;
  /** @type {(lines: Line[], round: number) => object[]} */
  const columns = (lines, round) => upTo(sheet.players).map((player) =>
    Object.fromEntries(lines.map((line) => [line.key, entry(sheet, { line, round, player })])));
  const variant = sheet.variants.join(",") || null;
  if (!inRounds(sheet, pad)) return { variant, scorepad: columns(pad.in_play, 0) };
  return {
    variant,
    rounds: upTo(roundsOf(sheet, pad)).map((round) => columns(pad.in_play.filter((line) => !line.once), round)),
    scorepad: columns(pad.in_play.filter((line) => line.once), 0),
  };
}

/**
 * The cell that a pointer into that body names.
 * @param {string} pointer
 * @param {Pad} pad
 * @returns {Cell}
 */
export function cellAt(pointer, pad) {
  const [key, player, round] = pointer.split("/").slice(2).reverse();
  const [line] = pad.in_play.filter((line) => line.key === key);
  return { line, player: Number(player), round: Number(round ?? 0) };
}
