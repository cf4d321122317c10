// The jungle editor, and putting the move's pieces on it.

import { chips, palette } from "../../js/ui.js";
import { ANIMALS, BONUSES, nameOf, sizeOf, TERRAINS } from "./pieces.js";
import { edit, kindOf, put } from "./state.js";

const PLANT_GROUND = { tree: "forest", flower: "river" };
const MAX_TILE = 8;
const MAX_FOOTPRINT = 4;

const same = (a, b) => String(a) === String(b);
const adjacent = ([q, r], [s, t]) => Math.abs(q - s) + Math.abs(r - t) + Math.abs(q + r - s - t) === 2;

export const isLife = (kind) => kind in PLANT_GROUND || kind === "unique" || ANIMALS.includes(kind);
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
  edit(table, (draft, seat) => {
    const jungle = (seat.jungle ??= []);
    if (!jungle.some((cell) => same(cell.at, at))) jungle.push({ at, terrain: "forest" });
    const cell = jungle.find((cell) => same(cell.at, at));
    const life = tool === "animal" ? animal : tool;
    if (tool === "erase") {
      evict(jungle, cell);
      put(seat, "jungle", jungle.length > 1 ? jungle.filter((other) => other !== cell) : null);
    } else if (tool === "bonus") {
      put(cell, "bonus", cell.bonus === bonus ? null : bonus);
    } else if (isLife(life)) {
      const again = cell.life === life;
      evict(jungle, cell);
      if (!again) Object.assign(cell, { life, terrain: PLANT_GROUND[life] ?? cell.terrain });
    } else {
      if ((PLANT_GROUND[cell.life] ?? tool) !== tool) evict(jungle, cell);
      cell.terrain = tool;
    }
    // The referee works these out again from what the jungle now shows.
    delete seat.unique_placed;
    if (tool === "animal") delete draft.position.refuge?.[animal];
  });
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
    const unfinished = (item) => isLife(kindOf(item, move)) && hexesOf(item).length < (sizeOf(item.kind) ?? 1);
    const item = move.items.find((item) => hexesOf(item).some((hex) => same(hex, at)))
      ?? move.items.find(unfinished) ?? move.items.at(-1);
    const kind = kindOf(item, move);
    const lifeAt = (hex) => jungle.find((cell) => same(cell.at, hex))?.life;
    if (isLife(kind)) {
      site(item, kind, at);
    } else if (kind === "special-tile") {
      Object.assign(item, { at, terrain: ui.terrain });
    } else if (kind === "terrain") {
      const tile = item.tile ?? [];
      const cells = extended(tile.map((cell) => cell.at), at, MAX_TILE)
        .map((hex) => tile.find((cell) => same(cell.at, hex)) ?? { at: hex, terrain: ui.terrain });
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
