// The scorepad, for one to four players.

import { setAt } from "../../js/findings.js";
import { hint, numberInput, pad, segmented, select, toggle, words } from "../../js/ui.js";
import { ANIMALS, keyNumber, trackPoints } from "./pieces.js";

const MAX_POINTS = 9999;

function rows(table) {
  const { scorepad } = table.sheet;
  const solo = table.variant === "solo";
  const line = (label, path, control) => ({
    label,
    cells: scorepad.map((column, player) => control({
      label: solo ? label : `${label}, player ${player + 1}`,
      value: path.split("/").reduce((holder, step) => holder?.[step], column),
      onChange: (value) => table.update((draft) => {
        // Only one player can hold the token.
        if (path === "end_game_bonus") for (const other of draft.sheet.scorepad) delete other.end_game_bonus;
        setAt(draft.sheet.scorepad[player], `/${path}`, value ?? undefined);
      }),
    })),
  });
  const number = (min, max) => (field) => numberInput({ ...field, min, max });
  const points = number(0, MAX_POINTS);
  const signed = number(-MAX_POINTS, MAX_POINTS);
  const among = (values) => (field) => select({
    ...field, bare: true, value: field.value ?? null,
    options: [{ value: null, label: "" }, ...[...new Set(values)].map((value) => ({ value, label: String(value) }))],
  });
  const track = (holder, name, label = `${words(name)} track`) => line(label, `${holder}/${name}`, among(trackPoints(name)));
  return [
    { heading: "Points from the cards" },
    ...ANIMALS.map((animal) => line(words(animal), `animals/${animal}`, points)),
    line("Scenery", "scenery", points),
    { heading: "Points under the markers" },
    ...["terrain", "tree", "flower"].map((name) => track("tracks", name)),
    { heading: "Left at the end" },
    line("Seeds", "seeds", among(Array(keyNumber("seed limit") + 1).keys())),
    ...(solo ? [
      { heading: "Black Comet and the scenario" },
      ...["tree", "flower"].map((name) => track("black_comet", name, `Black Comet's ${name} points`)),
      line("Scenario points (+ or −)", "scenario", signed),
      ...["gold", "silver", "bronze"].map((medal) => line(`${words(medal)} target`, `targets/${medal}`, signed)),
    ] : [
      line("End Game Bonus", "end_game_bonus", (field) => toggle({ ...field, bare: true })),
      { heading: "Only to break a tie" },
      line("Animals placed", "animal_count", number(0, 200)),
    ]),
  ];
}

export default {
  start(variant, previous) {
    const kept = previous?.sheet.scorepad.map(({ black_comet, scenario, targets, ...lines }) => lines) ?? [{}, {}];
    return { sheet: { scorepad: variant === "solo" ? kept.slice(0, 1) : kept } };
  },

  request: ({ sheet }) => (sheet.scorepad.some((column) => Object.keys(column).length) ? sheet : null),

  hint: () => "Work out each animal and Scenery card from its text, and enter the points.",

  // Each of these facts has its own line on the pad.
  ask: () => hint("Fill it in on the pad above."),

  controls(table) {
    const { scorepad } = table.sheet;
    const solo = table.variant === "solo";
    const resize = (length) => table.update((draft) => {
      draft.sheet.scorepad = Array.from({ length }, (_, player) => scorepad[player] ?? {});
    });
    const counts = [1, 2, 3, 4].map((value) => ({ value, label: String(value) }));
    return [
      !solo && segmented({ label: "Players", options: counts, value: scorepad.length, onChange: resize }),
      pad({ caption: "Scorepad", columns: scorepad.map((_, player) => (solo ? "You" : `Player ${player + 1}`)), rows: rows(table) }),
    ];
  },
};
