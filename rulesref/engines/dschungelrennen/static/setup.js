// Setting up the dispute: where the animals stand, and the track that they stand on.

import { button, chips, hint, row, stepper } from "../../js/ui.js";
import { ANIMALS, leavingNotice, playerCount, playerOptions, PLAYERS, reseat, seat } from "./race.js";

const MAX_LENGTH = 500;
const MAX_BONUS = 20;

/** A change to the animals, after which the move that was being tried no longer applies. */
const rearrange = (table, change, notice) => table.update((draft) => {
  seat(draft.position);
  change(draft.position, draft.ui);
  draft.move = null;
}, notice);

const finished = (position, { player, animal }) => position.podiums?.[animal]?.includes(player);

/** `place` is a space, 0 for the start, or "podium". */
function put(position, { player, animal }, place) {
  delete position.players[player][animal];
  const others = (position.podiums[animal] ?? []).filter((owner) => owner !== player);
  position.podiums[animal] = place === "podium" ? [...others, player] : others;
  if (place !== "podium") position.players[player][animal] = place;
}

export function spotOf(position, piece) {
  if (finished(position, piece)) return `podium-${piece.animal}`;
  return position.players?.[piece.player]?.[piece.animal] || `start-${piece.player}-${piece.animal}`;
}

export const animals = {
  hint: ({ ui, playerName }) => `Tap an animal, then its space (now: ${playerName(ui.player)}'s ${ui.animal}). When all is set, pick the roll below.`,

  tap({ space, podium, piece }, table) {
    const { position, ui } = table;
    if (podium) {
      const arrival = { player: ui.player, animal: podium };
      rearrange(table, (changed, held) => {
        put(changed, arrival, finished(position, arrival) ? 0 : "podium");
        held.animal = podium;
      });
    } else if (!piece) {
      rearrange(table, (changed) => put(changed, ui, space));
    } else if (!space && piece.player === ui.player && piece.animal === ui.animal) {
      rearrange(table, (changed) => put(changed, ui, 0));
    } else {
      table.update((draft) => Object.assign(draft.ui, piece));
    }
  },

  controls(table) {
    const { position, ui } = table;
    const count = playerCount(position);
    const hold = (field) => (value) => table.update((draft) => (draft.ui[field] = value));
    const setPlayers = (players) => {
      const fits = reseat(structuredClone(position), players, { ...ui.absent });
      rearrange(table, (changed, held) => {
        reseat(changed, players, (held.absent ??= {}));
        held.player = Math.min(held.player, players - 1);
      }, fits ? leavingNotice(table, [position], players) : "An animal whose space is no longer free is back at the start.");
    };
    const clear = () => rearrange(table, (changed) => Object.assign(changed, { players: changed.players.map(() => ({})), podiums: {} }),
      "Every animal is back at the start.");
    return [
      chips({ label: "Animal to place", options: ANIMALS, value: ui.animal, onChange: hold("animal") }),
      row(
        chips({ label: "Its owner", options: playerOptions(table, count), value: ui.player, onChange: hold("player") }),
        stepper({ label: "Players", value: count, ...PLAYERS, onChange: setPlayers })),
      row(
        button("Back to the start", () => rearrange(table, (changed) => put(changed, ui, 0))),
        button("Clear all animals", clear, { kind: "quiet" })),
    ];
  },
};

const reshape = (table, change) => table.update((draft) => {
  draft.position.board ??= {};
  change(draft.position.board);
  draft.ui.ownTrack = true;
});

export const track = {
  hint: ({ ui }) => `Tap a space to make it a joker space worth ${ui.bonus}, or tap a joker space to clear it.`,

  tap({ space }, table) {
    if (!space) return;
    reshape(table, (board) => {
      board.jokers ??= {};
      if (space in board.jokers) delete board.jokers[space];
      else board.jokers[space] = table.ui.bonus;
    });
  },

  controls(table) {
    const { board, players } = table.position;
    const inUse = [...Object.keys(board?.jokers ?? {}), ...(players ?? []).flatMap(Object.values)];
    const min = Math.max(1, ...inUse.map(Number));
    return [
      row(
        stepper({
          label: "Spaces on the track", value: board?.length, min, max: MAX_LENGTH, placeholder: "?",
          onChange: (length) => reshape(table, (changed) => (changed.length = length)),
        }),
        stepper({
          label: "Next joker's bonus", value: table.ui.bonus, min: 1, max: MAX_BONUS,
          onChange: (bonus) => table.update((draft) => (draft.ui.bonus = bonus)),
        })),
      hint("To shorten the track, first clear any animals and joker spaces from its end."),
    ];
  },
};
