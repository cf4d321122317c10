// The controls for sketching an island, shared by the referee and the score page.

import { button, palette, segmented, svg, toggle, words } from "../../js/ui.js";
import { hexAt, KINDS, named, paint, playerCount, sameSpot, surroundings, TERRAINS } from "./island.js";
import { withSea } from "./sea.js";
import { positionOf, recount, shown } from "./supply.js";

export const VARIANT = "placement-and-scoring";

// A tile's volcano can lie two hexes from the island.
const RINGS = 2;
const MORE_RINGS = 3;
const MOST_RINGS = 20;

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
  bare: "M12 2l9 5v10l-9 5-9-5V7z",
  erase: "m6 6 12 12M18 6 6 18",
};

export const tool = (value, label = words(value)) => ({
  value,
  label,
  glyph: svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: OUTLINES[value] })),
});

export const terrain = (value) => ({ value, label: words(value), colour: GROUND[value] });

export const playerPicker = (table, label, value, onChange) => segmented({
  label,
  options: PLAYERS.map((colour, player) =>
    ({ value: player, label: table.names?.[player]?.trim() || player + 1, name: table.playerName(player), colour })),
  value,
  onChange,
});

export function brushControls(table) {
  const set = (field) => (value) => table.update((draft) => (draft.ui[field] = value));
  const tools = [...KINDS, "higher", "lower", "erase"];
  const options = [...tools.map((name) => tool(name)), ...[...TERRAINS, "volcano"].map(terrain)];
  if (positionOf(table).partial) options.push(tool("bare", "Bare table"));
  return [
    palette({ label: "Tap the island with", options, value: table.ui.brush, onChange: set("brush") }),
    KINDS.includes(table.ui.brush) && playerPicker(table, "Whose building", table.ui.owner, set("owner")),
  ];
}

export function brushHint(table) {
  const { brush, owner } = table.ui;
  const raised = brush === "tower" ? " The hex is raised to level 3 if it is lower." : "";
  if (KINDS.includes(brush)) return `Tap a hex to put ${table.playerName(owner)}'s ${brush} there, or to take it off.${raised}`;
  if (brush === "bare") return "Tap each hex where the table is empty. A “?” could be anything.";
  if (brush === "erase") return "Tap to remove a building, and again to remove the hex.";
  if (brush === "higher" || brush === "lower") return `Tap a hex to make it one level ${brush}.`;
  return `Tap a hex, or the empty table, to make it ${brush === "volcano" ? "a volcano" : brush}.`;
}

/** What to say about typed counts that the island has overtaken. */
const corrections = (corrected, playerName) => corrected.map(({ player, kind, left }) =>
  `With so many on the island, ${playerName(player)}'s ${kind}s left went down to ${left}.`);

/** Applies the brush in hand, and says so if that costs anything else that was entered. */
export function tapWithBrush(table, at) {
  const { ui: { brush, owner }, variant } = table;
  const before = positionOf(table);
  const hex = hexAt(before, at);
  const keep = (notice) => table.update(() => {}, notice);
  if (KINDS.includes(brush) && hex?.terrain === "volcano") return keep("Nothing stands on a volcano. Change its terrain first.");
  if (KINDS.includes(brush) && hex?.terrain === "lake" && variant) return keep("In this variant nothing stands on a lake.");
  if (!hex && (brush === "lower" || (brush === "erase" && !before.bare?.some((spot) => sameSpot(spot, at))))) return null;
  const apply = (draft) => {
    paint(positionOf(draft), at, brush, owner);
    return recount(draft, (player, kind) => shown(before, player, kind, variant), variant);
  };
  const corrected = apply(structuredClone({ position: before, ui: table.ui }));
  const { building } = hex ?? {};
  const replaced = KINDS.includes(brush) ? building?.kind !== brush || building.owner !== owner : ["volcano", "bare"].includes(brush);
  return table.update(apply, [
    building && replaced && `That replaced ${table.playerName(building.owner)}'s ${building.kind} at ${named(at)}.`,
    Object.keys(before.answers ?? {}).length > 0 && "The island changed, so its questions may be asked again.",
    ...corrections(corrected, table.playerName),
  ].filter(Boolean).join(" "));
}

/** A player with buildings cannot be removed. The counts of one who is removed wait in `ui` for their return. */
export function playerCountPicker(table) {
  const { hexes, to_move: mover, built = [] } = positionOf(table);
  const fewest = playerCount({ hexes, to_move: mover });
  const reseat = (count) => (draft) => {
    const position = positionOf(draft);
    const aside = draft.ui.aside ?? {};
    const counts = PLAYERS.map((_, player) => position.built?.[player] ?? aside.built?.[player] ?? null);
    const out = [...new Set([...(position.eliminated ?? []), ...(aside.out ?? [])])];
    position.players = count;
    if (counts.some(Boolean)) position.built = counts.slice(0, count).map((own) => own ?? {});
    if (out.length) position.eliminated = out.filter((player) => player < count);
    draft.ui.aside = { built: counts.map((own, player) => (player < count ? null : own)), out: out.filter((player) => player >= count) };
  };
  const notice = (count) => built.slice(count).some((own) => Object.values(own).some(Boolean))
    && "The other players' counts are kept, in case they come back.";
  return segmented({
    label: "Players",
    options: [2, 3, 4].map((count) => ({ value: count, label: count, disabled: count < fewest })),
    value: playerCount(positionOf(table)),
    onChange: (count) => table.update(reseat(count), notice(count)),
  });
}

export const cornerToggle = (table) => toggle({
  label: "This is only a corner of the island",
  value: positionOf(table).partial,
  onChange: (partial) => table.update((draft) => {
    positionOf(draft).partial = partial;
    if (draft.ui.brush === "bare") draft.ui.brush = "erase";
  }),
});

const ringsOf = ({ rings }) => Math.min(Number(rings) || RINGS, MOST_RINGS);

export function roomButtons(table) {
  const rings = ringsOf(table.ui);
  const change = (by) => () => {
    table.update((draft) => (draft.ui.rings = rings + by));
    table.showBoard();
  };
  return [
    button("Show more table", change(MORE_RINGS), { disabled: rings >= MOST_RINGS }),
    rings > RINGS && button("Show less", change(-MORE_RINGS)),
  ];
}

/** The members that both pages' scripts have. */
export const common = {
  playerCount: (table) => playerCount(positionOf(table)),
  extend: (source, table) => withSea(source, positionOf(table), ringsOf(table.ui)),
  complete: (body) => ({ ...body, position: { ...body.position, bare: body.position.bare ?? [] } }),
};

/** A sketch that has no `bare` was made when every hex that it left out counted as empty table. */
export function spellOutBare(position) {
  if (position.partial) position.bare ??= surroundings(position);
}

/**
 * Changes a state over to other rules, and returns a notice. What the variant has no place for waits in `ui`:
 * buildings on lakes, and who is out.
 */
export function carryOver(state, variant, from) {
  const [position, { ui }] = [positionOf(state), state];
  const before = structuredClone(position);
  const wet = variant ? (position.hexes ?? []).filter(({ building, terrain }) => building && terrain === "lake") : [];
  if (variant && !from) {
    ui.baseOnly = { hexes: structuredClone(wet), eliminated: position.eliminated };
    for (const hex of wet) delete hex.building;
    delete position.eliminated;
  } else if (!variant && ui.baseOnly) {
    for (const { at, building } of ui.baseOnly.hexes) {
      const hex = hexAt(position, at);
      if (hex?.terrain === "lake" && building.owner < playerCount(position)) hex.building ??= building;
    }
    position.eliminated = ui.baseOnly.eliminated?.filter((player) => player < playerCount(position) && player !== position.to_move);
    delete ui.baseOnly;
  }
  const corrected = recount(state, (player, kind) => shown(before, player, kind, from), variant);
  return [
    wet.length > 0 && "In this variant nothing stands on a lake. Those buildings are kept for the base game.",
    variant && before.eliminated?.length > 0 && "In this variant nobody is out.",
    ...corrections(corrected, (player) => state.names?.[player] || `Player ${player + 1}`),
  ].filter(Boolean).join(" ");
}
