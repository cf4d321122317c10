// Trying the move: step by step, or by saying where animals end up.

import { actions, button, chips, row, segmented, words } from "../../js/ui.js";
import { ANIMALS } from "./race.js";

const FORMS = [{ value: "steps", label: "Step by step" }, { value: "landed", label: "Where they end" }];
const STILL_TO_STEP = ["steps-unused", "bonus-unused"];

const step = (table, animal) => table.update((draft) => {
  draft.move = { roll: draft.ui.roll, steps: [...(draft.move?.steps ?? []), animal] };
});

const land = (table, animal, place) => table.update((draft) => {
  draft.move = { roll: draft.ui.roll, landed: { ...draft.move?.landed, [animal]: place } };
});

const hold = (table, animal) => table.update((draft) => (draft.ui.animal = animal));

function stepControls(table) {
  const takeBack = () => table.update((draft) => {
    draft.move.steps.pop();
    if (!draft.move.steps.length) draft.move = null;
  });
  return [
    actions({ label: "Take a step with", options: ANIMALS, onPick: (animal) => step(table, animal) }),
    button("Take back a step", takeBack, { disabled: !table.move?.steps?.length }),
  ];
}

const landingControls = (table) => [
  chips({ label: "Animal that moves", options: ANIMALS, value: table.ui.animal, onChange: (animal) => hold(table, animal) }),
];

export const moving = {
  hint({ ui, position, answer }) {
    const whose = `player ${(position.to_move ?? 0) + 1}'s`;
    if (!ui.roll) return "Pick what the die shows.";
    if (ui.form === "landed") return `Tap where ${whose} ${ui.animal} ends the turn, or tap another of their animals.`;
    if (answer?.violations.some(({ code }) => STILL_TO_STEP.includes(code))) return "Steps remain: tap the animal that takes the next one.";
    return `Tap ${whose} animals, once for each step, bonus steps included.`;
  },

  tap({ space, podium, piece }, table) {
    if (!table.ui.roll) return;
    const own = piece?.player === (table.position.to_move ?? 0) && piece.animal;
    if (table.ui.form === "steps") {
      if (own) step(table, own);
    } else if (own) hold(table, own);
    else if (podium) land(table, podium, "podium");
    else if (space) land(table, table.ui.animal, space);
  },

  controls(table) {
    if (!table.ui.roll) return [];
    const [picker, takeBack] = table.ui.form === "steps" ? stepControls(table) : landingControls(table);
    const onChange = (form) => table.update((draft) => Object.assign(draft, { move: null, ui: { ...draft.ui, form } }));
    const clear = () => table.update((draft) => (draft.move = null));
    return [
      picker,
      row(takeBack, button("Clear the move", clear, { kind: "quiet", disabled: !table.move })),
      segmented({ label: "Give the move", options: FORMS, value: table.ui.form, onChange }),
    ];
  },
};

export function describe({ steps }) {
  const runs = steps.join(" ").match(/(\w+)(?: \1)*/g)?.map((run) => run.split(" ")) ?? [];
  return words(runs.map((run) => `${run[0]} ${run.length} step${run.length > 1 ? "s" : ""}`).join(", then ")) || "No step";
}
