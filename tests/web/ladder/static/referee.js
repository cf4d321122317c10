import { stepper } from "../../js/ui.js";

export default {
  start: () => ({ position: { at: 0, rungs: 6 }, move: null }),
  hint: () => "Tap a rung.",
  controls: (table) => stepper({
    label: "Rungs", value: table.position.rungs ?? 6, min: 1, max: 60,
    onChange: (rungs) => table.update((draft) => (draft.position.rungs = rungs)),
  }),
  marks: ({ position }) => ({ legal: [position.at + 1, position.at + 2] }),
  tap: (spot, table) => table.update((draft) => (draft.move = { to: Number(spot) })),
  unfinished: ({ move, position }) => move.to === position.at && "Tap a higher rung.",
  playerCount: () => 2,
  keep: (draft, previous) => (draft.position.rungs = previous.position.rungs),
  describe: (move) => `Climb to ${move.to}`,
};
