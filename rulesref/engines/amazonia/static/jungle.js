// The jungle editor, and putting the move's pieces on it.

import { actions, chips, palette, segmented } from "../../js/ui.js";
import { ANIMALS, BONUSES, goesOnJungle, isLife, nameOf, PLANT_GROUND, sizeOf, TERRAINS } from "./pieces.js";
import { edit, kindOf, put, seatOf } from "./state.js";

const TILE = [[0, 0], [1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1]];
const TILE_TOOLS = [{ value: "whole", label: "Move the tile" }, { value: "paint", label: "Paint a hex" }, { value: "hexes", label: "Hex by hex" }];
const MAX_TILE = 8;
const MAX_FOOTPRINT = 4;

const same = (a, b) => String(a) === String(b);
const adjacent = ([q, r], [s, t]) => Math.abs(q - s) + Math.abs(r - t) + Math.abs(q + r - s - t) === 2;

export const hexesOf = (item) => item.hexes ?? (item.at ? [item.at] : []);

export function jungleControls(table) {
  const choose = (field) => (value) => table.update((draft) => (draft.ui[field] = value));
  const { tool, animal, bonus } = table.ui;
  const species = [...ANIMALS, "unique"].map((value) => ({ value, label: nameOf(value) }));
  return [
    palette({
      label: "Put on a hex", value: tool, onChange: choose("tool"),
      options: [...TERRAINS, "erase", "tree", "flower", "animal", "bonus"],
    }),
    tool === "animal" && chips({ label: "Which animal", options: species, value: animal, onChange: choose("animal") }),
    tool === "bonus" && chips({ label: "Printed bonus", options: BONUSES, value: bonus, onChange: choose("bonus") }),
  ];
}

function evict(jungle, cell) {
  const covered = cell.covers ?? [cell.at];
  for (const part of jungle.filter(({ at }) => covered.some((hex) => same(hex, at)))) {
    delete part.life;
    delete part.covers;
  }
}

export function paint(table, at) {
  const { tool, animal, bonus } = table.ui;
  const life = tool === "animal" ? animal : tool;
  const before = seatOf(table).jungle?.find((cell) => same(cell.at, at));
  const ground = PLANT_GROUND[life];
  if (before && ground && before.terrain !== ground) {
    return table.update(() => {}, `A ${life} stands only on ${ground}, and that hex is ${before.terrain}. Paint it ${ground} first.`);
  }
  const uproots = isLife(life) ? before?.life !== life : (PLANT_GROUND[before?.life] ?? tool) !== tool && !["erase", "bonus"].includes(tool);
  const recount = tool === "animal" && table.position.refuge?.[animal] > 0;
  const notice = [
    before?.life && uproots && `${nameOf(before.life)} removed from that hex.`,
    recount && `${nameOf(animal)} meeples are now counted from the jungle, not from the number left on the card.`,
  ].filter(Boolean).join(" ");
  edit(table, (draft, seat) => {
    const jungle = (seat.jungle ??= []);
    if (!before) jungle.push({ at, terrain: ground ?? "forest" });
    const cell = jungle.find((cell) => same(cell.at, at));
    if (tool === "erase") {
      evict(jungle, cell);
      put(seat, "jungle", jungle.length > 1 ? jungle.filter((other) => other !== cell) : null);
    } else if (tool === "bonus") {
      put(cell, "bonus", cell.bonus === bonus ? null : bonus);
    } else if (isLife(life)) {
      evict(jungle, cell);
      if (uproots) cell.life = life;
    } else {
      if (uproots) evict(jungle, cell);
      cell.terrain = tool;
    }
    // The referee works these out again from what the jungle now shows.
    if ([life, before?.life].includes("unique")) delete seat.unique_placed;
    if (recount) delete draft.position.refuge[animal];
  }, notice);
}

/** Answers which hexes one of several adjacent animals of a species covers. */
export function coversControl(table, index, give) {
  const { jungle } = seatOf(table);
  const { at, life } = jungle[index];
  const partners = jungle.filter((cell) => cell.life === life && !cell.covers && adjacent(cell.at, at));
  const options = partners.map((cell) => ({ value: cell.at, label: `(${cell.at.join(", ")})` }));
  return actions({ label: "Its other hex", options, onPick: (other) => give([at, other]) });
}

export const tileToolControl = (table) => segmented({
  label: "A tap on the jungle", options: TILE_TOOLS, value: table.ui.tileTool,
  onChange: (tool) => table.update((draft) => (draft.ui.tileTool = tool)),
});

/** The tile after a tap. A whole tile keeps its terrains as it moves. */
function tappedTile(tile, at, { tileTool, terrain }) {
  if (tileTool === "hexes") {
    return extended(tile.map((cell) => cell.at), at, MAX_TILE)
      .map((hex) => tile.find((cell) => same(cell.at, hex)) ?? { at: hex, terrain });
  }
  if (tileTool === "paint" && tile.length) return tile.map((cell) => (same(cell.at, at) ? { ...cell, terrain } : cell));
  const middle = tile.find((cell) => tile.filter((other) => adjacent(other.at, cell.at)).length === TILE.length - 1)?.at;
  return TILE.map(([q, r]) => {
    const old = middle && tile.find((cell) => same(cell.at, [middle[0] + q, middle[1] + r]));
    return { terrain, ...old, at: [at[0] + q, at[1] + r] };
  });
}

/** What is left to tap before the move is the one meant, or null. */
export function hexesOwed({ move, position, ui }) {
  for (const item of move.items ?? []) {
    const kind = kindOf(item, move);
    const life = kind === "relocate" ? seatOf({ position }).jungle?.find((cell) => same(cell.at, item.origin))?.life : kind;
    const tapped = hexesOf(item).length;
    if (tapped && tapped < (item.footprint?.length ?? sizeOf(life))) return `Tap the other hex of the ${nameOf(life).toLowerCase()}.`;
    if (ui.tileTool === "hexes" && item.tile?.length < TILE.length) return `A tile has ${TILE.length} hexes. Tap the rest.`;
  }
  return null;
}

/** A tap beside the hexes so far adds to them, a tap on one cuts back to it, and any other starts afresh. */
function extended(hexes, at, most) {
  const index = hexes.findIndex((hex) => same(hex, at));
  if (index >= 0) return hexes.slice(0, index);
  return hexes.length < most && hexes.some((hex) => adjacent(hex, at)) ? [...hexes, at] : [at];
}

function site(item, life, at) {
  const hexes = extended(hexesOf(item), at, sizeOf(life) ?? MAX_FOOTPRINT);
  delete item.at;
  put(item, "hexes", hexes.length ? hexes : null);
}

export function place(table, at) {
  edit(table, ({ move, ui }, { jungle }) => {
    const unfinished = (item) => (isLife(kindOf(item, move))
      ? hexesOf(item).length < (sizeOf(item.kind) ?? 1)
      : goesOnJungle(kindOf(item, move)) && !item.tile && !hexesOf(item).length);
    const item = move.items.find((item) => hexesOf(item).some((hex) => same(hex, at)))
      ?? move.items.find(unfinished) ?? move.items.at(-1);
    const kind = kindOf(item, move);
    const lifeAt = (hex) => jungle.find((cell) => same(cell.at, hex))?.life;
    if (isLife(kind)) {
      site(item, kind, at);
    } else if (kind === "special-tile") {
      Object.assign(item, { at, terrain: ui.terrain });
    } else if (kind === "terrain") {
      const cells = tappedTile(item.tile ?? [], at, ui);
      put(item, "tile", cells.length ? cells : null);
    } else if (kind === "relocate" && lifeAt(item.origin) && !same(item.origin, at)) {
      site(item, lifeAt(item.origin), at);
    } else if (kind === "relocate") {
      put(item, "origin", same(item.origin, at) ? null : at);
      delete item.at;
      delete item.hexes;
    }
  });
}
