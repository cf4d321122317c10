// The controls for sketching an island, shared by the referee and the score page.

import { palette, segmented, svg, words } from "../../js/ui.js";
import { KINDS, playerCount, TERRAINS } from "./island.js";

export const VARIANT = "placement-and-scoring";

// The colours are the diagram's.
const GROUND = { jungle: "#5fa863", clearing: "#c3df85", sand: "#f3dca0", rock: "#bcbab5", lake: "#8fd2ee", volcano: "#ee9468" };
const PLAYERS = ["#c62f2a", "#ffd23f", "#ffffff", "#5b3a8c"];
const OUTLINES = {
  place: "M12 12V5L7 2 2 5v7l5 3v5l5 3 5-3v-5l5-3V5l-5-3-5 3M7 15l5-3 5 3",
  hut: "M6 20v-8H3l9-8 9 8h-3v8z",
  temple: "M2 21v-5h3v-5h3V7l4-4 4 4v4h3v5h3v5z",
  tower: "M7 22 8 9 6 7V2h3v2h6V2h3v5l-2 2 1 13z",
  expand: "M2 20v-7l5-5 5 5v7zM14 12h8m-3-3 3 3-3 3",
  pass: "m5 6 6 6-6 6m8-12 6 6-6 6",
  higher: "M12 20V5m-6 6 6-6 6 6",
  lower: "M12 4v15m-6-6 6 6 6-6",
  erase: "m6 6 12 12M18 6 6 18",
};

export const tool = (value, label = words(value)) => ({
  value,
  label,
  glyph: svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: OUTLINES[value] })),
});

export const terrain = (value) => ({ value, label: words(value), colour: GROUND[value] });

export const playerPicker = (label, value, onChange) => segmented({
  label,
  options: PLAYERS.map((colour, player) => ({ value: player, label: player + 1, name: `Player ${player + 1}`, colour })),
  value,
  onChange,
});

export function brushControls(table) {
  const set = (field) => (value) => table.update((draft) => (draft.ui[field] = value));
  const options = [...[...KINDS, "higher", "lower", "erase"].map((name) => tool(name)), ...[...TERRAINS, "volcano"].map(terrain)];
  return [
    palette({ label: "Tap the island with", options, value: table.ui.brush, onChange: set("brush") }),
    KINDS.includes(table.ui.brush) && playerPicker("Whose building", table.ui.owner, set("owner")),
  ];
}

export function brushHint({ brush, owner }) {
  if (KINDS.includes(brush)) return `Tap a hex to put player ${owner + 1}'s ${brush} there, or to take it off.`;
  if (brush === "erase") return "Tap to remove a building, and again to remove the hex.";
  if (brush === "higher" || brush === "lower") return `Tap a hex to make it one level ${brush}.`;
  return `Tap a hex, or the empty table, to make it ${brush === "volcano" ? "a volcano" : brush}.`;
}

/** `positionOf(state)` finds the position in the page's state. A player with buildings cannot be removed. */
export function playerCountPicker(table, positionOf) {
  const { hexes, to_move: mover } = positionOf(table);
  const fewest = playerCount({ hexes, to_move: mover });
  return segmented({
    label: "Players",
    options: [2, 3, 4].map((count) => ({ value: count, label: count, disabled: count < fewest })),
    value: playerCount(positionOf(table)),
    onChange: (count) => table.update((draft) => {
      const position = positionOf(draft);
      position.players = count;
      position.built &&= position.built.slice(0, count);
      position.eliminated &&= position.eliminated.filter((player) => player < count);
    }),
  });
}

export function setHutsBuilt(position, player, huts) {
  position.built = Array.from({ length: playerCount(position) }, (_, seat) => position.built?.[seat] ?? {});
  if (huts === null) delete position.built[player].hut;
  else position.built[player].hut = huts;
}

/** The same island under other rules: counts and turns do not carry over, nor do buildings on the variant's lakes. */
export function carriedOver({ players, hexes = [], partial }, variant) {
  const dry = ({ building, ...ground }) => (building && !(variant && ground.terrain === "lake") ? { ...ground, building } : ground);
  return { players, hexes: hexes.map(dry), partial };
}
