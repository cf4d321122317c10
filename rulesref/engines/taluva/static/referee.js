// Taluva's referee page: try a tile or a build on an island that is played out or sketched.

import { actions, button, fold, palette, row, segmented, select, stepper, toggle } from "../../js/ui.js";
import {
  brushControls, brushHint, carriedOver, playerCountPicker, playerPicker, setHutsBuilt, terrain, tool,
} from "./editor.js";
import { hexAt, named, neighbours, paint, playerCount, sameSpot, seat, spotAt, TERRAINS, terrainSpots } from "./island.js";

const POINTING = ["upper right", "top", "upper left", "lower left", "bottom", "lower right"];
const FIRST_VOLCANO = [0, 0];

const hex = (at, terrain, more) => ({ at, terrain, level: 1, ...more });
const STARTER = {
  players: 2,
  partial: true,
  hexes: [
    hex([0, 0], "volcano", { direction: 3 }), hex([-1, 0], "sand"), hex([-1, 1], "lake"),
    hex([1, 0], "volcano", { direction: 1 }), hex([2, -1], "jungle"), hex([1, -1], "clearing"),
    hex([1, 1], "volcano", { direction: 3 }), hex([0, 1], "jungle"), hex([0, 2], "rock"),
  ],
};

const mover = (position) => position.to_move ?? 0;

/** The legal moves of the chosen type; none until the referee has replied. */
function legalMoves(table) {
  const { position, ui } = table;
  if (ui.sketching) return [];
  const given = ui.type === "place" ? { tile: TERRAINS.slice(0, 2) } : undefined;
  return (table.query("legal-moves", { position, given })?.moves ?? []).filter((move) => move.type === ui.type);
}

/** A dispute may be about either half of a turn, so choosing a move out of order skips the other half. */
function chooseType(draft, type) {
  const { position } = draft;
  const phase = position.phase ?? (position.last_tile && "build");
  if (phase !== (type === "place" ? "place" : "build")) {
    delete position.phase;
    delete position.last_tile;
  }
  draft.ui.type = type;
  draft.move = type === "pass" ? { type } : null;
}

function turnTile(draft, by) {
  draft.ui.direction = (draft.ui.direction + by + 6) % 6;
  if (draft.move?.type === "place") draft.move.direction = draft.ui.direction;
}

/** The tile arrives turned a legal way if there is one, or else so that it lies flat. */
function tapWithTile(draft, at, legal) {
  const { ui, move, position } = draft;
  const volcano = position.hexes?.length ? at : FIRST_VOLCANO;
  if (move?.type === "place" && sameSpot(move.volcano, volcano)) return turnTile(draft, -1);
  const allowed = legal.filter((move) => sameSpot(move.volcano, volcano)).map((move) => move.direction);
  const level = (spot) => (hexAt(position, spot) ? hexAt(position, spot).level ?? 1 : 0);
  const flat = [...POINTING.keys()].filter((direction) => terrainSpots(volcano, direction).every((spot) => level(spot) === level(volcano)));
  const directions = allowed.length ? allowed : flat;
  if (directions.length && !directions.includes(ui.direction)) ui.direction = directions[0];
  draft.move = { type: "place", volcano, direction: ui.direction, terrains: [...ui.terrains] };
}

/** The tapped hex names the terrain. Tapping again tries the next of the mover's buildings beside it. */
function expansionInto(at, { position, move }) {
  const own = neighbours(at).filter((near) => hexAt(position, near)?.building?.owner === mover(position));
  const tapped = hexAt(position, at);
  if (tapped?.building || !tapped || !own.length) {
    const free = neighbours(at).map((near) => hexAt(position, near)).find((hex) => hex && !hex.building && hex.terrain !== "volcano");
    return { type: "expand", settlement: at, terrain: (tapped?.building ? free : tapped)?.terrain ?? TERRAINS[0] };
  }
  const next = own.findIndex((near) => move?.terrain === tapped.terrain && sameSpot(near, move.settlement)) + 1;
  return { type: "expand", settlement: own[next % own.length], terrain: tapped.terrain };
}

function tileControls(table) {
  const picker = (label, index) => select({
    label,
    options: TERRAINS.map(terrain),
    value: table.ui.terrains[index],
    onChange: (value) => table.update((draft) => {
      draft.ui.terrains[index] = value;
      if (draft.move?.type === "place") draft.move.terrains[index] = value;
    }),
  });
  const turn = (label, by) => button(label, () => table.update((draft) => turnTile(draft, by)));
  return [table.move && row(turn("Turn left", 1), turn("Turn right", -1)), row(picker("First terrain", 0), picker("Second terrain", 1))];
}

function moveControls(table) {
  const { position, ui, variant } = table;
  const types = [tool("place", "Tile"), ...["hut", "temple", "tower", variant ? "pass" : "expand"].map((type) => tool(type))];
  return [
    palette({ label: "Move", options: types, value: ui.type, onChange: (type) => table.update((draft) => chooseType(draft, type)) }),
    ui.type === "place" && tileControls(table),
    playerPicker("Whose move", mover(position), (player) => table.update((draft) => {
      seat(draft.position, player);
      draft.position.to_move = player;
      draft.position.eliminated &&= draft.position.eliminated.filter((out) => out !== player);
    })),
    toggle({ label: "Show the legal places", value: ui.showLegal, onChange: (on) => table.update((draft) => (draft.ui.showLegal = on)) }),
  ];
}

function gameControls(table) {
  const { position } = table;
  const change = (apply) => (value) => table.update((draft) => apply(draft.position, value));
  return fold("Players, supply and deck",
    playerCountPicker(table, (state) => state.position),
    stepper({
      label: `Huts built by player ${mover(position) + 1}, buried ones included`,
      value: position.built?.[mover(position)]?.hut,
      placeholder: "–",
      onChange: change((position, huts) => setHutsBuilt(position, mover(position), huts)),
    }),
    stepper({
      label: "Tiles left to lay",
      value: position.tiles_left,
      placeholder: "–",
      onChange: change((position, left) => Object.assign(position, { tiles: undefined, tiles_left: left ?? undefined })),
    }),
    toggle({
      label: "This is only a corner of the island",
      value: position.partial,
      onChange: change((position, partial) => (position.partial = partial)),
    }));
}

function emptyTable(table, label, position, ui) {
  return button(label, () => {
    table.update((draft) => {
      draft.position = { players: playerCount(draft.position), ...position };
      draft.move = null;
      Object.assign(draft.ui, ui);
    });
    table.showBoard();
  });
}

/** The volcano whose direction is the missing fact, if that is what it is. */
function volcanoAskedAbout({ pointer }, { position }) {
  const index = pointer.match(/^\/position\/hexes\/(\d+)\/direction$/)?.[1];
  return index && position.hexes[index].at;
}

export default {
  start: (variant, previous) => ({
    position: previous ? carriedOver(previous.position, variant) : structuredClone(STARTER),
    move: null,
    ui: { sketching: false, type: "place", direction: 0, terrains: ["jungle", "sand"], showLegal: true, brush: "hut", owner: 0 },
  }),

  adopt(draft, reason) {
    const { move, position, ui } = draft;
    if (reason === "link") return;
    ui.sketching = false;
    ui.type = move?.type ?? (position.phase === "build" ? "hut" : "place");
    if (move?.type === "place") Object.assign(ui, { direction: move.direction, terrains: [...move.terrains] });
    // The referee works an expansion's hexes out again, so that they follow changes to the island.
    delete move?.hexes;
  },

  hint({ ui, move, position }) {
    if (ui.sketching) return brushHint(ui);
    if (ui.type === "pass") return "Play on to end the turn without building.";
    if (move?.type === "place") return "Tap the tile's volcano again to turn it.";
    const tap = {
      place: "tap where the tile's volcano goes",
      expand: "tap a free hex next to your settlement",
    }[ui.type] ?? `tap where the ${ui.type} goes`;
    return `Player ${mover(position) + 1}: ${tap}.${ui.showLegal ? " Dots mark the legal places." : ""}`;
  },

  modes: (table) => segmented({
    label: "Tapping the board",
    options: [{ value: true, label: "Set up the island" }, { value: false, label: "Try a move" }],
    value: table.ui.sketching,
    onChange(sketching) {
      table.update((draft) => (draft.ui.sketching = sketching));
      table.showBoard();
    },
  }),

  controls: (table) => [
    table.ui.sketching ? brushControls(table) : moveControls(table),
    row(
      emptyTable(table, "Sketch from scratch", { partial: true }, { sketching: true, brush: "volcano" }),
      emptyTable(table, "New game", {}, { sketching: false, type: "place" })),
    gameControls(table),
  ],

  tap(spot, table) {
    const [at, legal] = [spotAt(spot), legalMoves(table)];
    table.update((draft) => {
      const { ui } = draft;
      if (ui.sketching) paint(draft.position, at, ui.brush, ui.owner);
      else if (ui.type === "place") tapWithTile(draft, at, legal);
      else if (ui.type === "expand") draft.move = expansionInto(at, draft);
      else if (ui.type !== "pass") draft.move = { type: ui.type, at };
    });
  },

  marks(table) {
    const legal = legalMoves(table).flatMap((move) => move.hexes ?? [move.volcano ?? move.at]);
    // A dot would hide the piece that is being tried.
    const tried = table.answer?.move?.hexes ?? [table.move?.volcano ?? table.move?.at];
    return { legal: table.ui.showLegal ? legal.filter((at) => at && !tried.some((spot) => sameSpot(spot, at))) : [] };
  },

  describe(move) {
    if (move.type === "place") return `Volcano at ${named(move.volcano)}, terrains to the ${POINTING[move.direction]}`;
    if (move.type === "expand") return `Expand from ${named(move.settlement)} into ${move.terrain}`;
    return move.type === "pass" ? "Build nothing" : `A ${move.type} at ${named(move.at)}`;
  },

  question(fact, table) {
    const volcano = volcanoAskedAbout(fact, table);
    if (!volcano) return null;
    const terrains = terrainSpots(volcano, Number(fact.choices[0])).map(named).join(" and ");
    return `Is the volcano at ${named(volcano)} on one tile with ${terrains}?`;
  },

  ask(fact, table, answer) {
    const volcano = volcanoAskedAbout(fact, table);
    if (!volcano) return null;
    const pair = (direction) => terrainSpots(volcano, direction).map(named).join(" and ");
    const options = fact.choices.map(Number).map((value, place) =>
      ({ value, label: place ? `No, it goes with ${pair(value)}` : "Yes, one tile" }));
    return actions({ label: "The tile beneath", options, onPick: (direction) => answer(direction) });
  },

  sheet: ({ position }) => (position.hexes?.some((hex) => hex.building) ? { position } : null),
};
