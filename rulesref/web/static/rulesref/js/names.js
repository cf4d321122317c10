// The players' names.

import { fold, h } from "./ui.js";

// The referee's limits.
const MAX_LENGTH = 40;
const MAX_NAMES = 20;

/** @param {unknown} names */
export const areNames = (names) =>
  Array.isArray(names) && names.length <= MAX_NAMES && names.every((name) => typeof name === "string" && name.length <= MAX_LENGTH);

/**
 * What a player is called. As in verdicts, namesakes are told apart by their seats.
 * @param {number} player
 * @param {string[]} names
 */
export function nameOf(player, names = []) {
  const tidy = names.map((name) => name.trim().replace(/\s+/g, " "));
  const name = tidy[player];
  if (!name) return null;
  return tidy.indexOf(name) === tidy.lastIndexOf(name) ? name : `${name} (Player ${player + 1})`;
}

/**
 * A field for each seat. The names of seats beyond `count` are kept.
 * @param {number} count
 * @param {string[]} names
 * @param {(names: string[]) => void} onChange
 */
export function nameFields(count, names, onChange) {
  /** @type {(player: number, name: string) => string[]} */
  const renamed = (player, name) =>
    Array.from({ length: Math.max(names.length, player + 1) }, (_, seat) => (seat === player ? name : names[seat] ?? ""));
  /** @param {number} player */
  const field = (player) => h("input", {
    type: "text", value: names[player] ?? "", maxlength: MAX_LENGTH, autocomplete: "off",
    placeholder: `Player ${player + 1}`, "aria-label": `Name of player ${player + 1}`,
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => onChange(renamed(player, target.value)),
  });
  return fold("Players' names", h("div", { class: "names" }, [...Array(Math.min(count, MAX_NAMES)).keys()].map(field)));
}
