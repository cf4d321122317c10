// The race's referee: place the animals, pick the roll, try the move.

import { button, chips, h, hint, palette, row, segmented } from "../../js/ui.js";
import { describe, moved, moving, pinned, switchMove, unfinished } from "./moving.js";
import { ANIMALS, askPoints, placeOf, playerCount, playerOptions, seat } from "./race.js";
import { animals, spotOf, track } from "./setup.js";

const MODES = { animals, moving, track };
const TABS = [{ value: "track", label: "Track" }, { value: "animals", label: "Animals" }, { value: "moving", label: "Move" }];
const EXAMPLE_BOARD = { length: 20, jokers: { 7: 2, 12: 3, 17: 2 } };
const ROLLS = [
  ["bear-monkey-1", "Bear or monkey"],
  ["elephant-crocodile-1", "Elephant or crocodile"],
  ["tiger-2", "Tiger"],
  ["bear-monkey-2", "Bear or monkey"],
  ["elephant-crocodile-2", "Elephant or crocodile"],
  ["joker-3", "Joker"],
].map(([value, label]) => ({ value, label, glyph: value.at(-1), name: `${label} ${value.at(-1)}` }));

function switchTo(table, mode) {
  switchMove(table, ({ ui }) => (ui.mode = mode));
  table.showBoard();
}

function rollControls(table) {
  const { position, ui } = table;
  const pickRoll = (roll) => switchMove(table, (draft) => Object.assign(draft.ui, { roll, mode: "moving" }));
  const pickPlayer = (player) => switchMove(table, (draft) => (draft.position.to_move = player));
  return [
    h("div", { class: "race-die" },
      palette({ label: "The die shows", options: ROLLS, value: ui.mode === "moving" ? ui.roll : null, onChange: pickRoll })),
    chips({ label: "Whose turn", options: playerOptions(table, playerCount(position)), value: position.to_move ?? 0, onChange: pickPlayer }),
  ];
}

function exampleNotice(table) {
  return !table.ui.ownTrack && hint("This track is only an example. ",
    h("a", { href: table.ruleUrl("board-length") }, "We do not know the printed board"), ", so copy yours under Track.");
}

/** In a whole game, unlike a sketch, the animals drawn at the start are known to be there. */
function confirmTheStart(position) {
  seat(position);
  position.players.forEach((team, player) => {
    for (const animal of ANIMALS) if (!placeOf(position, player, animal)) team[animal] = 0;
  });
}

export default {
  start: () => ({
    position: { board: structuredClone(EXAMPLE_BOARD), to_move: 0, players: [{}, {}] },
    move: null,
    ui: { mode: "animals", player: 0, animal: "tiger", roll: null, form: "steps", bonus: 2, ownTrack: false },
  }),

  adopt(draft, reason) {
    const { position, move, ui } = draft;
    if (move?.landed) move.landed = pinned(position, move.landed);
    if (move) Object.assign(ui, { mode: "moving", roll: move.roll, form: move.steps ? "steps" : "landed" });
    else if (reason === "played") Object.assign(ui, { mode: "moving", roll: null, aside: [] });
    if (reason === "example") draft.judged = move;
    if (reason === "example" || reason === "played") confirmTheStart(position);
  },

  /** A dispute is set on its own track, so the family's waits in `ui` for the next new game. */
  keep({ position, ui }, previous, reason) {
    const edited = previous.ui.ownTrack && !(previous.example && previous.ui.ownBoard);
    const board = edited ? previous.position.board : previous.ui.ownBoard;
    if (previous.position.points) position.points = previous.position.points;
    if (reason === "example") {
      ui.ownBoard = board;
      return;
    }
    if (!previous.example) position.players = Array.from({ length: playerCount(previous.position) }, () => ({}));
    if (board) [position.board, ui.ownTrack] = [board, true];
  },

  fromPad({ position }, points) {
    if (Object.keys(points).length) position.points = { ...position.points, ...points };
  },

  hint: (table) => MODES[table.ui.mode].hint(table),

  modes: (table) => segmented({ label: "What to set", options: TABS, value: table.ui.mode, onChange: (mode) => switchTo(table, mode) }),

  controls(table) {
    const { mode } = table.ui;
    return [mode !== "track" && rollControls(table), MODES[mode].controls(table), exampleNotice(table)];
  },

  tap(spot, table, { dataset }) {
    const piece = dataset.animal && { player: Number(dataset.player), animal: dataset.animal };
    MODES[table.ui.mode].tap({ space: Number(spot) || null, podium: spot.match(/^podium-(\w+)/)?.[1], piece }, table);
  },

  marks({ position, move, ui }) {
    const picking = ui.mode === "moving" && ui.roll && ui.form === "landed" && !(ui.animal in moved(position, move?.landed));
    if (picking) return { selected: [spotOf(position, { player: position.to_move ?? 0, animal: ui.animal })] };
    return ui.mode === "animals" ? { selected: [spotOf(position, ui)] } : {};
  },

  ask(fact, table, answer) {
    if (fact.pointer === "/position/board/jokers") {
      return row(button("Mark them on the track", () => switchTo(table, "track")), button("None nearby", () => answer({})));
    }
    if (fact.pointer === "/move") return hint("Switch to “Step by step” and tap the steps.");
    return askPoints(fact, table.position.points, answer);
  },

  sheet({ position, answer }) {
    const latest = answer?.position ?? position;
    return Object.values(latest.podiums ?? {}).some((owners) => owners?.length) ? { rounds: [latest] } : null;
  },

  playerCount: ({ position }) => playerCount(position),

  probe: ({ position }) => (ANIMALS.every((animal) => position.podiums?.[animal]?.length) ? { roll: "joker-3", steps: [] } : null),

  drawing: ({ position, move }) => ({ position, move: move ?? undefined }),

  describe,
  unfinished,
};
