// Taluva's referee page: try a tile or a build on an island that is played out or sketched.

import { same } from "../../js/timeline.js";
import { button, h, palette, row, segmented, select, stepper, toggle } from "../../js/ui.js";
import {
  brushControls, brushHint, carryOver, common, cornerToggle, playerCountPicker, playerPicker, roomButtons, spellOutBare,
  tapWithBrush, terrain, tool,
} from "./editor.js";
import { hexAt, named, neighbours, playerCount, sameSpot, seat, settlementAt, spotAt, TERRAINS, terrainSpots } from "./island.js";
import { anyRunOut, askSupply, supplyPad, supplyQuestion } from "./supply.js";

const POINTING = ["upper right", "top", "upper left", "lower left", "bottom", "lower right"];
const FIRST_VOLCANO = [0, 0];
const MAX_TILES = 200;

const hex = (at, terrain, more) => ({ at, terrain, level: 1, ...more });
const STARTER = {
  players: 2,
  partial: true,
  bare: [],
  hexes: [
    hex([0, 0], "volcano", { direction: 3 }), hex([-1, 0], "sand"), hex([-1, 1], "lake"),
    hex([1, 0], "volcano", { direction: 1 }), hex([2, -1], "jungle"), hex([1, -1], "clearing"),
    hex([1, 1], "volcano", { direction: 3 }), hex([0, 1], "jungle"), hex([0, 2], "rock"),
  ],
};

const mover = (position) => position.to_move ?? 0;

/** The half of the turn that is due, unless a sketch leaves it to the move. */
const phaseOf = ({ phase, last_tile: tile, hexes, partial }) => phase ?? (tile ? "build" : hexes?.length || partial ? null : "place");

const halfOf = (type) => (type === "place" ? "place" : "build");

/** The legal moves of the chosen type; none until the referee has replied. */
function legalMoves(table) {
  const { position, ui } = table;
  if (ui.sketching || table.outcome) return [];
  const given = ui.type === "place" ? { tile: TERRAINS.slice(0, 2) } : undefined;
  return (table.query("legal-moves", { position, given })?.moves ?? []).filter((move) => move.type === ui.type);
}

function chooseType(draft, type) {
  Object.assign(draft.ui, { type, picked: null });
  draft.move = type === "pass" ? { type } : null;
}

/** A dispute may be about the other half of the turn, but only a player can say so. */
function skipButton(table) {
  const { position, ui } = table;
  const [due, wanted] = [phaseOf(position), halfOf(ui.type)];
  if (!due || due === wanted || !(position.hexes?.length || position.partial)) return null;
  return button(wanted === "build" ? "The tile is already laid" : "Leave out the build", () => table.update((draft) => {
    draft.position.phase = wanted;
    delete draft.position.last_tile;
  }, "Half a turn was skipped. Check whose move it is."));
}

function turnTile(draft, by) {
  draft.ui.direction = (draft.ui.direction + by + 6) % 6;
  if (draft.move?.type === "place") draft.move.direction = draft.ui.direction;
}

/** The tile arrives turned a legal way if there is one, or else so that it lies flat. */
function tapWithTile(draft, at, legal) {
  const { ui, move, position } = draft;
  const volcano = position.hexes?.length || position.partial ? at : FIRST_VOLCANO;
  if (move?.type === "place" && sameSpot(move.volcano, volcano)) return turnTile(draft, -1);
  const allowed = legal.filter((move) => sameSpot(move.volcano, volcano)).map((move) => move.direction);
  const level = (spot) => (hexAt(position, spot) ? hexAt(position, spot).level ?? 1 : 0);
  const flat = [...POINTING.keys()].filter((direction) => terrainSpots(volcano, direction).every((spot) => level(spot) === level(volcano)));
  const directions = allowed.length ? allowed : flat;
  if (directions.length && !directions.includes(ui.direction)) ui.direction = directions[0];
  draft.move = { type: "place", volcano, direction: ui.direction, terrains: [...ui.terrains] };
}

/** The mover's settlements beside a hex, each as one of its hexes that touches it. */
function settlementsBeside(position, at) {
  const own = neighbours(at).filter((near) => hexAt(position, near)?.building?.owner === mover(position));
  return own.filter((near, index) => !settlementAt(position, near).some((spot) => own.slice(0, index).some((first) => sameSpot(first, spot))));
}

/** A free hex names the terrain, and a building the settlement. Where one tap leaves doubt, it waits for the other. */
function tapToExpand(draft, at) {
  const { position, ui } = draft;
  const built = (spot) => Boolean(spot && hexAt(position, spot)?.building);
  const [home, field] = built(at) ? [at, built(ui.picked) ? null : ui.picked] : [built(ui.picked) ? ui.picked : null, at];
  const beside = field ? settlementsBeside(position, field) : [];
  const chosen = home && beside.find((near) => settlementAt(position, home).some((spot) => sameSpot(spot, near)));
  const open = built(at) ? hexAt(position, at).building.owner === mover(position) : beside.length > 1;
  ui.picked = !chosen && open ? at : null;
  const terrain = hexAt(position, chosen ? field : at)?.terrain ?? TERRAINS[0];
  draft.move = ui.picked ? null : { type: "expand", settlement: chosen || (built(at) ? at : beside[0] ?? at), terrain };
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
  const types = [...new Set(["hut", "temple", "tower", variant ? "pass" : "expand", ui.type])].filter((type) => type !== "place");
  const options = [tool("place", "Tile"), ...types.map((type) => tool(type))];
  return [
    palette({ label: "Move", options, value: ui.type, onChange: (type) => table.update((draft) => chooseType(draft, type)) }),
    skipButton(table),
    ui.type === "place" && tileControls(table),
    playerPicker(table, "Whose move", mover(position), (player) => table.update((draft) => {
      seat(draft.position, player);
      draft.position.to_move = player;
      draft.position.eliminated &&= draft.position.eliminated.filter((out) => out !== player);
    }, position.eliminated?.includes(player) && `${table.playerName(player)} was out, and is back in the game.`)),
    toggle({ label: "Show the legal places", value: ui.showLegal, onChange: (on) => table.update((draft) => (draft.ui.showLegal = on)) }),
  ];
}

const gameControls = (table) => [
  row(playerCountPicker(table), stepper({
    label: "Tiles left to lay",
    value: table.position.tiles_left,
    max: MAX_TILES,
    placeholder: "–",
    onChange: (left) => table.update((draft) => Object.assign(draft.position, { tiles: undefined, tiles_left: left ?? undefined })),
  })),
  supplyPad(table),
  cornerToggle(table),
];

function emptyTable(table, label, position, ui) {
  return button(label, () => {
    table.startOver((draft) => {
      draft.position = { players: playerCount(table.position), bare: [], ...position };
      Object.assign(draft.ui, ui);
    });
    table.showBoard();
  });
}

function moveHint(table) {
  const { ui, move, position } = table;
  const [due, name] = [phaseOf(position), table.playerName(mover(position))];
  if (due && due !== halfOf(ui.type)) return due === "place" ? `${name} has yet to lay a tile.` : `${name} has laid the tile, and builds next.`;
  if (ui.type === "pass") return "Play on to end the turn without building.";
  if (move?.type === "place") return "Tap the tile's volcano again to turn it.";
  if (ui.type === "expand" && ui.picked) {
    return hexAt(position, ui.picked)?.building ? "Now tap a free hex next to that settlement." : "Now tap the settlement that expands.";
  }
  const tap = {
    place: position.hexes?.length || position.partial ? "tap where the tile's volcano goes" : "tap to lay the first tile in the middle",
    expand: "tap a free hex next to your settlement",
  }[ui.type] ?? `tap where the ${ui.type} goes`;
  return `${name}: ${tap}.${ui.showLegal ? " Dots mark the legal places." : ""}`;
}

export default {
  ...common,

  start(variant, previous) {
    const ui = { sketching: false, type: "place", direction: 0, terrains: ["jungle", "sand"], showLegal: true, brush: "hut", owner: 0 };
    if (!previous) return { position: structuredClone(STARTER), move: null, ui: { ...ui, rules: variant } };
    const notice = carryOver(previous, variant, "rules" in previous.ui ? previous.ui.rules : previous.variant);
    return { position: previous.position, move: previous.move, ui: { ...previous.ui, rules: variant }, notice };
  },

  adopt(draft, reason) {
    const { move, position, ui } = draft;
    spellOutBare(position);
    if (reason === "link") return;
    Object.assign(ui, { sketching: false, picked: null });
    ui.type = move?.type ?? (position.phase === "build" ? "hut" : "place");
    if (move?.type === "place") Object.assign(ui, { direction: move.direction, terrains: [...move.terrains] });
    // The referee works an expansion's hexes out again, so that they follow changes to the island.
    delete move?.hexes;
  },

  hint(table) {
    if (table.ui.sketching) return brushHint(table);
    return table.outcome ? "The game is over." : moveHint(table);
  },

  probe(table) {
    const { position, ui } = table;
    if (position.tiles_left !== 0 && !position.eliminated?.length && !anyRunOut(table)) return null;
    return ui.type === "place" ? { type: "place", volcano: FIRST_VOLCANO, direction: 0, terrains: TERRAINS.slice(0, 2) } : { type: "pass" };
  },

  starts: (table) => [
    emptyTable(table, "Sketch from scratch", { partial: true }, { sketching: true, brush: "volcano" }),
    emptyTable(table, "New game", {}, {}),
  ],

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
    h("div", { class: "stack" }, table.ui.sketching ? brushControls(table) : !table.outcome && moveControls(table)),
    row(roomButtons(table)),
    gameControls(table),
  ],

  tap(spot, table) {
    const [at, legal] = [spotAt(spot), legalMoves(table)];
    if (table.ui.sketching) tapWithBrush(table, at);
    else if (!table.outcome) table.update((draft) => {
      const { type } = draft.ui;
      if (type === "place") tapWithTile(draft, at, legal);
      else if (type === "expand") tapToExpand(draft, at);
      else if (type !== "pass") draft.move = { type, at };
    });
  },

  marks(table) {
    const legal = legalMoves(table).flatMap((move) => move.hexes ?? [move.volcano ?? move.at]);
    // A dot would hide the piece that is being tried.
    const tried = table.answer?.move?.hexes ?? [table.move?.volcano ?? table.move?.at];
    return {
      legal: table.ui.showLegal ? legal.filter((at) => at && !tried.some((spot) => sameSpot(spot, at))) : [],
      selected: table.ui.picked && !table.ui.sketching ? [table.ui.picked] : [],
    };
  },

  describe(move) {
    if (move.type === "place") return `Volcano at ${named(move.volcano)}, terrains to the ${POINTING[move.direction]}`;
    if (move.type === "expand") return `Expand from ${named(move.settlement)} into ${move.terrain}`;
    return move.type === "pass" ? "Build nothing" : `A ${move.type} at ${named(move.at)}`;
  },

  question: supplyQuestion,

  ask: askSupply,

  /** A move that is only being tried is not scored, unless it ends the game. */
  sheet({ position, answer, ui }) {
    if (same(position.hexes, STARTER.hexes) && !position.built) return null;
    return { position: (answer?.outcome && answer.position) || position, typed: ui.typed };
  },
};
