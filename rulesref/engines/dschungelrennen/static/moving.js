// Trying the move: step by step, or by saying where animals end up.

import { actions, button, chips, row, segmented, stepper, words } from "../../js/ui.js";
import { ANIMALS, placeOf, playerCount } from "./race.js";

const FORMS = [{ value: "steps", label: "Step by step" }, { value: "landed", label: "Where they end" }];
const STILL_TO_STEP = ["steps-unused", "bonus-unused"];
const MAX_LENGTH = 500;
const MAX_SET_ASIDE = 6;

const placeBefore = (position, animal) => placeOf(position, position.to_move ?? 0, animal);

/** Names every animal's end. The referee would find steps for any that were left out. */
export const pinned = (position, landed) =>
  Object.fromEntries(ANIMALS.map((animal) => [animal, landed?.[animal] ?? placeBefore(position, animal)]));

export const moved = (position, landed) =>
  Object.fromEntries(Object.entries(landed ?? {}).filter(([animal, place]) => place !== placeBefore(position, animal)));

/** All that a move was entered for. No move is in hand while the animals are being arranged. */
function occasion({ position, ui }) {
  const places = Array.from({ length: playerCount(position) }, (_, player) => ANIMALS.map((animal) => placeOf(position, player, animal)));
  return ui.mode === "animals" ? null : [position.to_move ?? 0, ui.roll, ui.form, places].join();
}

/** Changes the mode, the player, the roll or the form. The move in hand waits until they are as before. */
export function switchMove(table, change) {
  const apply = (draft) => {
    const [before, { move, ui }] = [occasion(draft), draft];
    change(draft);
    const now = occasion(draft);
    if (now === before) return;
    const aside = [...(ui.aside ?? []), ...(move ? [[before, move]] : [])];
    draft.move = aside.findLast(([entered]) => entered === now)?.[1] ?? null;
    ui.aside = aside.filter(([entered]) => entered !== now).slice(-MAX_SET_ASIDE);
    const rolled = ANIMALS.filter((animal) => ui.roll?.includes(animal));
    if (now && ui.form === "landed" && rolled.length && !rolled.includes(ui.animal)) ui.animal = rolled[0];
  };
  const trial = structuredClone({ position: table.position, move: table.move, ui: table.ui });
  apply(trial);
  table.update(apply, table.move && !trial.move ? "Your move is set aside. Switch back to get it again." : undefined);
}

export function unfinished(table) {
  const { position, move, answer } = table;
  if (answer?.verdict !== "illegal" || answer.outcome) return null;
  if (move.steps) {
    const owing = answer.violations.every(({ code }) => STILL_TO_STEP.includes(code));
    return owing ? answer.violations[0].message : null;
  }
  const landed = moved(position, move.landed);
  if (!Object.keys(landed).length) return "Tap where an animal ends the turn.";
  const { reply, pending } = table.call("validate", { position, move: { roll: move.roll, landed } });
  if (pending) return "Checking whether other animals have yet to move.";
  return reply && reply.verdict !== "illegal" ? "The turn can end there only if other animals move too. Tap each, then where it ends." : null;
}

const step = (table, animal) => table.update((draft) => {
  draft.move = { roll: draft.ui.roll, steps: [...(draft.move?.steps ?? []), animal] };
});

const land = (table, animal, place) => table.update((draft) => {
  draft.move = { roll: draft.ui.roll, landed: pinned(draft.position, { ...draft.move?.landed, [animal]: place }) };
  draft.ui.animal = animal;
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

/** The field reaches a space that a tap cannot: one that another of the player's animals has left. */
function landingControls(table) {
  const { position, move, ui } = table;
  const place = pinned(position, move?.landed)[ui.animal];
  return [
    [
      chips({ label: "Animal that moves", options: ANIMALS, value: ui.animal, onChange: (animal) => hold(table, animal) }),
      stepper({
        label: `The ${ui.animal} ends on space`, value: place === "podium" ? null : place, placeholder: place === "podium" ? "home" : "",
        max: position.board?.length ?? MAX_LENGTH, onChange: (space) => space !== null && land(table, ui.animal, space),
      }),
    ],
  ];
}

export const moving = {
  hint(table) {
    const { ui, position } = table;
    const whose = `${table.playerName(position.to_move ?? 0)}'s`;
    if (!ui.roll) return table.outcome ? "The game is over." : "Pick what the die shows.";
    if (ui.form === "landed") return `Tap where ${whose} ${ui.animal} ends the turn, or tap another of their animals.`;
    return `Tap ${whose} animals, once for each step, bonus steps included.`;
  },

  tap({ space, podium, piece }, table) {
    if (!table.ui.roll) return;
    // An animal that has moved is shown faded on the space that it left.
    const faded = !piece && space && ANIMALS.find((animal) => placeBefore(table.position, animal) === space);
    const own = faded || (piece?.player === (table.position.to_move ?? 0) && piece.animal);
    if (table.ui.form === "steps") {
      if (own) step(table, own);
    } else if (own) hold(table, own);
    else if (podium) land(table, podium, "podium");
    else if (space) land(table, table.ui.animal, space);
  },

  controls(table) {
    if (!table.ui.roll) return [];
    const [picker, takeBack] = table.ui.form === "steps" ? stepControls(table) : landingControls(table);
    const onChange = (form) => switchMove(table, ({ ui }) => (ui.form = form));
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
