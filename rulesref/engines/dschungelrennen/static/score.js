// The race's scorepad: who reached each podium in which order, round by round.

import { button, chips, h, hint, multiChips, numberInput, pad, row, section, stepper, words } from "../../js/ui.js";
import { ANIMALS, askPoints, MAX_POINTS, PLACES, playerCount, playerOptions, PLAYERS, seat } from "./race.js";

const MAX_ROUNDS = 50;

const pointsOf = ({ rounds }) => Object.assign({}, ...rounds.map((round) => round.points));

function podium(table, animal) {
  const round = table.sheet.rounds[table.ui.round];
  const values = round.podiums?.[animal] ?? [];
  const place = (player) => PLACES[Math.min(values.indexOf(player), PLACES.length - 1)];
  const count = playerCount(round);
  const label = (option) => (count > 2 ? `P${option.label}` : option.name);
  const options = playerOptions(count).map((option) => ({ ...option, label: label(option), colour: null, note: place(option.value) }));
  const onChange = (owners) => table.update((draft) => (draft.sheet.rounds[draft.ui.round].podiums[animal] = owners));
  return h("div", { class: "race-podium" }, multiChips({ label: `${words(animal)} podium`, options, values, onChange }));
}

function roundControls(table) {
  const { rounds } = table.sheet;
  const add = () => table.update(({ sheet, ui }) => {
    ui.round = sheet.rounds.push({ ...structuredClone(sheet.rounds[0]), podiums: {} }) - 1;
  });
  const remove = () => table.update(({ sheet, ui }) => {
    sheet.rounds.splice(ui.round, 1);
    ui.round = Math.min(ui.round, sheet.rounds.length - 1);
  });
  const reseat = (count) => table.update(({ sheet }) => sheet.rounds.forEach((round) => seat(round, count)));
  return [
    row(
      stepper({ label: "Players", value: playerCount(rounds[0]), ...PLAYERS, onChange: reseat }),
      chips({
        label: "Round", options: rounds.map((_, value) => ({ value, label: `${value + 1}`, name: `Round ${value + 1}` })),
        value: table.ui.round, onChange: (round) => table.update(({ ui }) => (ui.round = round)),
      })),
    row(
      button("Add a round", add, { disabled: rounds.length >= MAX_ROUNDS }),
      button("Remove this round", remove, { kind: "quiet", disabled: rounds.length === 1 })),
  ];
}

/** Every round is run on the same board, so each gets the points. */
const setPoints = (table, animal, prizes) => table.update(({ sheet }) => {
  const points = { ...pointsOf(sheet), [animal]: prizes };
  for (const round of sheet.rounds) round.points = structuredClone(points);
});

function pointsPad(table) {
  const points = pointsOf(table.sheet);
  const cell = (animal, place) => numberInput({
    label: `${words(animal)}, ${PLACES[place]} place`, value: points[animal]?.[place], max: MAX_POINTS, placeholder: "?",
    onChange: (value) => setPoints(table, animal, PLACES.map((_, at) => (at === place ? value : points[animal]?.[at] ?? null))),
  });
  return section("Points for 2nd and 3rd place",
    hint(h("a", { href: table.ruleUrl("second-and-third-place-points") }, "Our sources give only 1st place"), ". Copy the others from your game."),
    pad({
      caption: "Points for each place", columns: PLACES.slice(1),
      rows: ANIMALS.map((animal) => ({ label: words(animal), cells: [cell(animal, 1), cell(animal, 2)] })),
    }));
}

export default {
  start: () => ({ sheet: { rounds: [{ players: [{}, {}], podiums: {} }] }, ui: { round: 0 } }),

  /** Only podiums score, so a position from the referee leaves its track behind. */
  adopt(draft) {
    const rounds = draft.sheet.rounds ?? [draft.sheet.position];
    const count = Math.max(...rounds.map(playerCount));
    draft.sheet = { rounds: rounds.map(({ podiums, points }) => ({ podiums, points })) };
    draft.sheet.rounds.forEach((round) => seat(round, count));
  },

  hint: () => "On each podium, tap the players in the order in which their animals arrived.",

  request: ({ sheet }) => (sheet.rounds?.every((round) => !Object.values(round.podiums ?? {}).flat().length) ? null : sheet),

  controls: (table) => [roundControls(table), ANIMALS.map((animal) => podium(table, animal)), pointsPad(table)],

  ask: (fact, table) => askPoints(fact, pointsOf(table.sheet), (prizes) => setPoints(table, fact.pointer.split("/").at(-1), prizes)),
};
