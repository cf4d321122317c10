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
        setAt(draft.sheet.scorepad[player], `/${path}`, value === false ? undefined : value ?? undefined);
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
    line("Seeds", "seeds", among([...Array(keyNumber("seed limit") + 1).keys()])),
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

const SOLO_LINES = ["black_comet", "scenario", "targets"];

const filled = (column) => Object.keys(column).length > 0;

/** Shows `length` columns. The others wait in `ui` until they are wanted again. */
function resize({ sheet, ui }, length) {
  const shown = sheet.scorepad;
  const columns = Object.assign([], ui.columns, shown);
  if (shown.some((column) => column.end_game_bonus)) for (const column of columns.slice(shown.length)) delete column.end_game_bonus;
  sheet.scorepad = Array.from({ length }, (_, player) => columns[player] ?? {});
  ui.columns = columns.map((column, player) => (player < length ? {} : column));
}

const setAside = (scorepad, length) =>
  (scorepad.slice(length).some(filled) ? "The other columns are kept, and come back with their players." : null);

export default {
  start(variant, previous) {
    const { sheet, ui } = previous ?? { sheet: { scorepad: [{}, {}] }, ui: {} };
    const [first] = sheet.scorepad;
    const wasSolo = ui.solo ?? SOLO_LINES.some((line) => line in first);
    if ((variant === "solo") === wasSolo) return { sheet, ui: { ...ui, solo: wasSolo } };
    let notice;
    if (variant === "solo") {
      notice = setAside(sheet.scorepad, 1);
      ui.players = sheet.scorepad.length;
      Object.assign(first, ui.soloLines);
    } else {
      ui.soloLines = Object.fromEntries(Object.entries(first).filter(([line]) => SOLO_LINES.includes(line)));
      notice = filled(ui.soloLines) ? "The solo lines are kept for when you return to Solo." : null;
      for (const line of SOLO_LINES) delete first[line];
    }
    resize({ sheet, ui }, variant === "solo" ? 1 : ui.players ?? 2);
    return { sheet, ui: { ...ui, solo: variant === "solo" }, notice };
  },

  playerCount: ({ sheet }) => sheet.scorepad.length,

  /** Points entered for the referee's game stay when that game is scored again. */
  receive(draft, sheet, id) {
    const entered = draft.ui.game === id ? draft.sheet.scorepad : [];
    const holderKnown = sheet.scorepad.some((column) => column.end_game_bonus);
    const merged = (column, player) => {
      const { tracks, end_game_bonus: holds, ...lines } = entered[player] ?? {};
      return { ...lines, ...(!holderKnown && { end_game_bonus: holds }), ...column, tracks: { ...tracks, ...column.tracks } };
    };
    draft.sheet = { scorepad: sheet.scorepad.map(merged) };
    draft.ui = { solo: draft.ui.solo, game: id };
  },

  request: ({ sheet }) => (sheet.scorepad.some(filled) ? sheet : null),

  hint: () => "Work out each animal and Scenery card from its text, and enter the points.",

  // Each number has its own line on the pad.
  ask: ({ expects }) => (expects === "boolean" ? null : hint("Fill it in on the pad above.")),

  controls(table) {
    const { scorepad } = table.sheet;
    const solo = table.variant === "solo";
    const setPlayers = (length) => table.update((draft) => resize(draft, length), setAside(scorepad, length));
    const counts = [1, 2, 3, 4].map((value) => ({ value, label: String(value) }));
    return [
      !solo && segmented({ label: "Players", options: counts, value: scorepad.length, onChange: setPlayers }),
      pad({ caption: "Scorepad", columns: scorepad.map((_, player) => table.playerName(player)), rows: rows(table) }),
    ];
  },
};
