// The play area: entering its tokens, and choosing which are paid or kept.

import { button, h, row, stepper, toggle, words } from "../../js/ui.js";
import { keyNumber, RESOURCES } from "./pieces.js";
import { edit, isPurchase, put, seatOf, showTab } from "./state.js";

const MAX_TOKENS = 30;

/** A row of coins for each resource. `onPick` gets a token such as "leaf-2". */
export function tokenGrid(label, values, onPick, { chosen = null, disabled = false } = {}) {
  const coin = (resource, value) => h("button", {
    type: "button", class: `coin ${resource}`, "aria-label": `${words(resource)} ${value}`, disabled,
    "aria-pressed": chosen && chosen.includes(`${resource}-${value}`),
    onclick: () => onPick(`${resource}-${value}`),
  }, value);
  return h("div", { class: "coins", role: "group", "aria-label": label }, RESOURCES.map((resource) =>
    h("div", null, h("span", { "aria-hidden": true }, words(resource)), values.map((value) => coin(resource, value)))));
}

/** Takes out of a move whatever it pays or keeps that is no longer held. */
export function fitToHand(move, { play_area: held, seeds }) {
  const stillHeld = (tokens) => {
    const left = [...held ?? []];
    return tokens.filter((token) => left.includes(token) && left.splice(left.indexOf(token), 1));
  };
  if (move?.keep) move.keep = stillHeld(move.keep);
  if (!move?.pay) return;
  move.pay = { tokens: stillHeld(move.pay.tokens ?? []), seeds: Math.min(move.pay.seeds ?? 0, seeds ?? Infinity) };
  if (!move.pay.tokens.length && !move.pay.seeds) delete move.pay;
}

const editHand = (table, change) => edit(table, (draft, seat) => {
  // Until the hand is entered, the drawing shows what the move pays or keeps.
  const shown = draft.move?.pay?.tokens ?? draft.move?.keep;
  if (shown?.length) seat.play_area ??= [...shown];
  change(seat, draft);
  fitToHand(draft.move, seat);
});

export function handControls(table) {
  const { play_area: held, seeds } = seatOf(table);
  const player = table.position.to_move ?? 0;
  const add = (token) => editHand(table, (seat, { ui }) => {
    (seat.play_area ??= []).push(token);
    ui.undrawn = ui.undrawn?.filter((other) => other !== player);
  });
  const setSeeds = (count) => editHand(table, (seat, { position }) => {
    put(seat, "seeds", count);
    if (position.inferred?.[player]) Object.assign(position.inferred[player], { max_seeds: null, unseen_seeds: null });
  });
  return [
    tokenGrid("Add a token", [1, 2, 3, 4], add, { disabled: held?.length >= MAX_TOKENS }),
    row(
      stepper({ label: "Seeds", value: seeds, max: keyNumber("seed limit"), placeholder: "?", onChange: setSeeds }),
      button("Next: the move", () => showTab(table, "move"), { kind: "primary" })),
    !held?.length && toggle({
      label: "The play area has no tokens", value: Boolean(held),
      onChange: (empty) => editHand(table, (seat) => put(seat, "play_area", empty ? [] : null)),
    }),
  ];
}

export function removeFromHand(table, piece, index) {
  editHand(table, (seat) => {
    if (piece === "token") {
      seat.play_area?.splice(index, 1);
      // Taking back the last token says nothing about the hand; an empty one is stated on purpose.
      if (!seat.play_area?.length) delete seat.play_area;
    } else if (seat.seeds) {
      seat.seeds -= 1;
    }
  });
}

/** The drawing marks the first copies of a token, so the tapped one is marked if enough copies are chosen. */
function toggled(chosen, held, index) {
  const token = held[index];
  const copies = (tokens) => tokens.filter((other) => other === token).length;
  const marked = copies(held.slice(0, index)) < copies(chosen);
  return marked ? chosen.toSpliced(chosen.indexOf(token), 1) : [...chosen, token];
}

/** Flips whether a token or seed is paid or kept, starting from what the drawing shows. */
export function toggleInMove(table, piece, index) {
  const { position, move } = table;
  const shown = move.pay ?? table.query("validate", { position, move })?.move?.pay;
  edit(table, (draft, seat) => {
    if (move.type === "end-turn" && piece === "token") {
      draft.move.keep = toggled(move.keep ?? [], seat.play_area ?? move.keep, index);
    } else if (isPurchase(move)) {
      const pay = (draft.move.pay = { tokens: [], seeds: 0, ...shown });
      if (piece === "token") pay.tokens = toggled(pay.tokens, seat.play_area ?? pay.tokens, index);
      else pay.seeds = index < pay.seeds ? index : index + 1;
    }
  });
}
