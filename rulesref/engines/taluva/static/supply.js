// The pieces that each player has left. Players count their supply; a position holds how many were built.

import { h, hint, numberInput, pad, section } from "../../js/ui.js";
import { KINDS, playerCount } from "./island.js";

/** @import { State, Table } from "../../js/types.js" */

/** @type {Record<string, number>} */
export const PIECES = { hut: 20, temple: 3, tower: 2 };

/**
 * The position on either page.
 * @param {State} state
 */
export const positionOf = (state) => state.position ?? state.sheet.position;

/**
 * How many of a player's pieces the island shows. In the base game a hex holds one hut for each level.
 * @param {State} position
 * @param {number} player
 * @param {string} kind
 * @param {string | null} variant
 */
export function shown({ hexes = [] }, player, kind, variant) {
  let count = 0;
  for (const { building, level = 1 } of hexes) {
    if (building?.owner === player && building.kind === kind) count += kind === "hut" && !variant ? level : 1;
  }
  return count;
}

/**
 * Records what a player says is left, or with null that the island is to be counted.
 * @param {State} draft
 * @param {number} player
 * @param {string} kind
 * @param {number | null} left
 */
function setLeft(draft, player, kind, left) {
  const position = positionOf(draft);
  position.built = Array.from({ length: playerCount(position) }, (_, seat) => position.built?.[seat] ?? {});
  if (left === null) delete position.built[player][kind];
  else position.built[player][kind] = PIECES[kind] - left;
  draft.ui.typed = { ...draft.ui.typed, [`${player}/${kind}`]: left !== null };
}

/**
 * Brings the counts into line with a changed island. A count that came of playing follows the buildings; one
 * that was typed stays, unless the island now shows more.
 * @param {State} draft
 * @param {(player: number, kind: string) => number} shownBefore
 * @param {string | null} variant
 * @returns {{player: number, kind: string, left: number}[]} The typed counts that had to give way.
 */
export function recount(draft, shownBefore, variant) {
  const position = positionOf(draft);
  const corrected = [];
  for (const [player, built] of (position.built ?? []).entries()) {
    for (const kind of Object.keys(built)) {
      const [now, typed] = [shown(position, player, kind, variant), draft.ui.typed?.[`${player}/${kind}`]];
      if (typed && now > built[kind]) corrected.push({ player, kind, left: Math.max(0, PIECES[kind] - now) });
      const followed = Math.min(built[kind] + now - shownBefore(player, kind), Math.max(built[kind], PIECES[kind]));
      built[kind] = Math.max(now, typed ? built[kind] : followed);
    }
  }
  return corrected;
}

/**
 * Whether anybody has built all of a kind, without which no game ends early.
 * @param {Table} table
 */
export function anyRunOut({ position, variant }) {
  return [...Array(playerCount(position)).keys()].some((player) =>
    KINDS.some((kind) => (position.built?.[player]?.[kind] ?? shown(position, player, kind, variant)) >= PIECES[kind]));
}

/**
 * Where buried huts go back to the supply, what is left does not tell how many were built.
 * @param {Table} table
 * @param {string} kind
 */
const countable = (table, kind) => !(kind === "hut" && table.variant && table.reading("covered-huts") === "return-to-supply");

/** @param {Table} table */
export function supplyPad(table) {
  const position = positionOf(table);
  const players = [...Array(playerCount(position)).keys()];
  /** @param {string} kind */
  const line = (kind) => {
    const label = `${kind[0].toUpperCase()}${kind.slice(1)}s left`;
    const cells = players.map((player) => {
      const [built, most] = [position.built?.[player]?.[kind], Math.max(0, PIECES[kind] - shown(position, player, kind, table.variant))];
      return numberInput({
        label: `${label}, ${table.playerName(player)}`,
        value: built === undefined ? null : PIECES[kind] - built,
        max: most,
        placeholder: position.partial ? "?" : most,
        onChange: (/** @type {number | null} */ left) => table.update((draft) => setLeft(draft, player, kind, left)),
      });
    });
    return { label, cells };
  };
  const rows = KINDS.filter((kind) => countable(table, kind)).map(line);
  return section("Not yet built",
    pad({ caption: "Pieces not yet built", columns: players.map(table.playerName), rows }),
    hint(position.partial ? "Count the pieces in front of each player." : "Left empty, the island is counted, which misses buried huts."));
}

/**
 * The count that a missing fact asks for, if it is one that a player can read off the supply.
 * @param {{pointer: string}} fact
 * @param {Table} table
 */
function countAsked({ pointer }, table) {
  const [, player, kind] = pointer.match(/^\/position\/built\/(\d+)\/(\w+)$/) ?? [];
  return kind && countable(table, kind) ? { player: Number(player), kind } : null;
}

/**
 * @param {{pointer: string}} fact
 * @param {Table} table
 */
export function supplyQuestion(fact, table) {
  const asked = countAsked(fact, table);
  return asked && `How many ${asked.kind}s does ${table.playerName(asked.player)} have left, not yet built?`;
}

/**
 * @param {{pointer: string}} fact
 * @param {Table} table
 */
export function askSupply(fact, table) {
  const asked = countAsked(fact, table);
  if (!asked) return null;
  const { player, kind } = asked;
  const max = PIECES[kind] - shown(positionOf(table), player, kind, table.variant);
  /** @param {any} event */
  const onsubmit = (event) => {
    event.preventDefault();
    table.update((draft) => setLeft(draft, player, kind, event.target.elements.left.valueAsNumber));
  };
  const field = { type: "number", class: "number", name: "left", inputmode: "numeric", min: 0, max, step: 1, required: true };
  return h("form", { class: "row", onsubmit },
    h("input", { ...field, "aria-label": supplyQuestion(fact, table) }), h("button", { class: "button primary" }, "Answer"));
}
