// Reading and changing the referee page's state.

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

/** A jungle with no tokens beside it is a dispute about placing alone. */
export const paymentWaived = (state) => Boolean(seatOf(state).jungle) && !seatOf(state).play_area && !state.move?.pay;

/** Makes a change, then prices the move's items at nothing for as long as the payment is waived. */
export const edit = (table, change) => table.update((draft) => {
  change(draft, seatOf(draft));
  for (const item of isPurchase(draft.move) ? draft.move.items ?? [] : []) {
    if (paymentWaived(draft)) item.price ??= {};
    else if (item.price && !Object.keys(item.price).length) delete item.price;
  }
});

export function showTab(table, tab) {
  table.update((draft) => (draft.ui.tab = tab));
  table.showBoard();
}

/** Sets a field, or removes it for null. */
export function put(holder, field, value) {
  if (value === null) delete holder[field];
  else holder[field] = value;
}
