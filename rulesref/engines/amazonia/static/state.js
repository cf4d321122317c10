// Reading and changing the referee page's state.

import { goesOnJungle } from "./pieces.js";

export const TRACKS = {
  "place-terrain": "terrain", "place-tree": "tree", "place-flower": "flower", "increase-storage": "storage",
};
const PRICED = [...Object.keys(TRACKS), "buy-token", "place-animal", "buy-nature-card", "buy-bonus"];

export const isPurchase = (move) => PRICED.includes(move?.type);

export const kindOf = (item, move) => item.kind ?? TRACKS[move.type];

/** The seat of the player to move, made if need be. */
export function seatOf({ position }) {
  const player = position.to_move ?? 0;
  position.seats ??= [];
  while (position.seats.length <= player) position.seats.push({});
  return position.seats[player];
}

const isPlacement = (move) => isPurchase(move) && (move.items ?? []).every((item) => goesOnJungle(kindOf(item, move)));

/** A jungle with no word about the tokens is a dispute about placing alone. */
export const paymentWaived = (state) =>
  Boolean(seatOf(state).jungle) && !seatOf(state).play_area && isPlacement(state.move) && !state.move.pay;

/** Makes a change, then prices the move's items at nothing for as long as the payment is waived. */
export const edit = (table, change, notice) => table.update((draft) => {
  change(draft, seatOf(draft));
  for (const item of isPurchase(draft.move) ? draft.move.items ?? [] : []) {
    if (item.price && !Object.keys(item.price).length) delete item.price;
    const typed = draft.ui.prices?.[item.kind];
    if (!item.price) put(item, "price", paymentWaived(draft) ? {} : typed ?? null);
  }
}, notice);

/** Seats beyond the new number wait in `ui` until there is room for them again. */
export function setPlayers(table, players) {
  const leaving = table.position.seats.slice(players).some((seat) => Object.keys(seat).length);
  edit(table, ({ position, ui }) => {
    const seats = Object.assign([], ui.seats, position.seats);
    Object.assign(position, { players, seats: seats.slice(0, players) });
    ui.seats = seats;
  }, leaving && "What you entered for the players who left is kept, in case they come back.");
}

const TURN_FIELDS = ["bonuses_bought", "pending_bonuses", "unseen_bonuses", "power_used", "supply"];

/** Changes between solo and a game of several. The mover's seat comes along, and the rest waits in `ui`. */
function swapTable(state) {
  const seat = seatOf(state);
  const { position: left, ui } = state;
  const position = ui.otherTable ?? { players: left.players === 1 ? 2 : 1 };
  // One player and two have the same meeples.
  const shared = (left.players ?? 2) <= 2 && (position.players ?? 2) <= 2 ? [...TURN_FIELDS, "refuge"] : TURN_FIELDS;
  for (const field of shared) put(position, field, left[field] ?? null);
  seatOf({ position });
  position.seats[position.to_move ?? 0] = seat;
  Object.assign(state, { position, ui: { ...ui, otherTable: left } });
}

/** The same game under another variant. */
export function underVariant(variant, { position, move, ui }) {
  const state = { position, move, ui };
  if ((variant === "solo") !== (position.players === 1)) {
    swapTable(state);
    if (variant === "solo" && position.seats.length > 1) state.notice = "The other players are kept for when you leave Solo.";
  }
  if (variant !== "lightning" && state.position.phase === "free-placements") {
    state.position.phase = "scoring";
  } else if (variant === "lightning" && state.position.phase === "scoring" && state.position.free_pieces) {
    state.position.phase = "free-placements";
  }
  if (variant !== "lightning" && state.ui.action === "place-free") state.ui.action = "place-animal";
  if (variant !== "lightning" && move?.type === "place-free") {
    state.ui.moves = { ...ui.moves, [move.type]: move };
    state.move = null;
    state.notice = "Only Lightning Mode has free pieces. Yours is kept for when you return to it.";
  } else if (variant === "lightning" && !move) {
    state.move = ui.moves?.["place-free"] ?? null;
  }
  return state;
}

export function showTab(table, tab) {
  table.update((draft) => (draft.ui.tab = tab));
  table.showBoard();
}

/** Sets a field, or removes it for null. */
export function put(holder, field, value) {
  if (value === null) delete holder[field];
  else holder[field] = value;
}
