// The race's scorepad: who reached each podium in which order, round by round.

import { same } from "../../js/timeline.js";
import { button, chips, h, hint, multiChips, numberInput, pad, row, section, stepper, words } from "../../js/ui.js";
import { ANIMALS, askPoints, leavingNotice, MAX_POINTS, PLACES, playerCount, playerOptions, PLAYERS, reseat } from "./race.js";

const MAX_ROUNDS = 50;

const pointsOf = ({ rounds }) => Object.assign({}, ...rounds.map((round) => round.points));

const blank = ({ podiums }) => !Object.values(podiums ?? {}).flat().length;

const arrivals = (race) => [playerCount(race), ANIMALS.map((animal) => race.podiums?.[animal] ?? [])];

/** What the page keeps about a round: the players who are `absent`, and the referee's `game` that it came from. */
const notesOn = (ui, round) => ((ui.notes ??= [])[round] ??= { absent: {} });

const seatAll = ({ sheet, ui }, count) => sheet.rounds.forEach((round, index) => reseat(round, count, notesOn(ui, index).absent));

function podium(table, animal) {
  const round = table.sheet.rounds[table.ui.round];
  const values = round.podiums?.[animal] ?? [];
  const place = (player) => PLACES[Math.min(values.indexOf(player), PLACES.length - 1)];
  const count = playerCount(round);
  const label = (option) => (table.names?.[option.value]?.trim() ? option.label : count > 2 ? `P${option.label}` : option.name);
  const options = playerOptions(table, count).map((option) => ({ ...option, label: label(option), colour: null, note: place(option.value) }));
  const onChange = (owners) => table.update((draft) => (draft.sheet.rounds[draft.ui.round].podiums[animal] = owners));
  return h("div", { class: table.names?.some((name) => name.trim()) ? "race-podium named" : "race-podium" }, multiChips({ label: `${words(animal)} podium`, options, values, onChange }));
}

function roundControls(table) {
  const { rounds } = table.sheet;
  const add = () => table.update(({ sheet, ui }) => {
    ui.round = sheet.rounds.push({ ...structuredClone(sheet.rounds[0]), podiums: {} }) - 1;
  });
  const remove = () => table.update(({ sheet, ui }) => {
    sheet.rounds.splice(ui.round, 1);
    ui.notes?.splice(ui.round, 1);
    ui.round = Math.min(ui.round, sheet.rounds.length - 1);
  }, `Round ${table.ui.round + 1} is removed.`);
  const setPlayers = (count) => table.update((draft) => seatAll(draft, count), leavingNotice(table, rounds, count));
  return [
    row(
      stepper({ label: "Players", value: playerCount(rounds[0]), ...PLAYERS, onChange: setPlayers }),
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
    const teams = (round) => Array.from({ length: playerCount(round) }, () => ({}));
    draft.sheet = { rounds: rounds.map((round) => ({ players: teams(round), podiums: round.podiums, points: round.points })) };
    seatAll(draft, count);
  },

  /** The referee's game has one round of its own, and leaves the others and the pad's points as they are. */
  receive({ sheet, ui }, given, game, earlier) {
    const [race] = given.rounds ?? [given.position];
    const [theirs, ours] = [race.points ?? {}, pointsOf(sheet)];
    const prizes = (animal) => PLACES.map((_, place) => ours[animal]?.[place] ?? theirs[animal]?.[place] ?? null);
    const points = Object.fromEntries(Object.keys({ ...theirs, ...ours }).map((animal) => [animal, prizes(animal)]));
    const own = sheet.rounds.findIndex((_, round) => game !== undefined && notesOn(ui, round).game === game);
    const last = sheet.rounds.length - 1;
    const unused = blank(sheet.rounds[last]) && !Object.values(notesOn(ui, last).absent).some((player) => player.arrivals.length);
    // Until another animal arrives, a round that was corrected or removed here stays so.
    if (!same(arrivals(race), earlier?.rounds && arrivals(earlier.rounds[0]))) {
      ui.round = own >= 0 ? own : unused ? last : last + 1;
      sheet.rounds[ui.round] = race;
      Object.assign(notesOn(ui, ui.round), { game, absent: {} });
    }
    for (const round of sheet.rounds) round.points = structuredClone(points);
  },

  forReferee: ({ sheet }) => pointsOf(sheet),

  keep(draft, previous) {
    draft.sheet.rounds[0].points = pointsOf(previous.sheet);
    seatAll(draft, playerCount(previous.sheet.rounds[0]));
  },

  playerCount: ({ sheet }) => playerCount(sheet.rounds[0]),

  hint: () => "On each podium, tap the players in the order in which their animals arrived.",

  request: ({ sheet }) => (sheet.rounds?.every(blank) ? null : sheet),

  controls: (table) => [roundControls(table), ANIMALS.map((animal) => podium(table, animal)), pointsPad(table)],

  ask: (fact, table) => askPoints(fact, pointsOf(table.sheet), (prizes) => setPoints(table, fact.pointer.split("/").at(-1), prizes)),
};
