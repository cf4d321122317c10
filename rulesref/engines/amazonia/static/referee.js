// The referee page: tap the tokens in hand, the thing to buy, and the hexes that it goes on.

import { button, hint, segmented, words } from "../../js/ui.js";
import { handControls, removeFromHand, toggleInMove } from "./hand.js";
import { hexesOf, jungleControls, paint, place } from "./jungle.js";
import { goesOnJungle, markerControl, moveControls } from "./move.js";
import { nameOf, sizeOf, trackPoints } from "./pieces.js";
import { isPurchase, kindOf, seatOf, showTab } from "./state.js";

const TABS = { tokens: handControls, jungle: jungleControls, move: moveControls };

const list = (parts) => new Intl.ListFormat("en").format(parts);

function moveHint(table) {
  const { move } = table;
  if (!move) return "Choose the action, and what it is for.";
  if (move.type === "end-turn") return "Tap the tokens to keep.";
  const kind = move.items && kindOf(move.items.at(-1), move);
  if (!seatOf(table).jungle || !goesOnJungle(kind)) return "Tap tokens to change the payment.";
  if (kind === "relocate") return "Tap the piece, then where it moves to.";
  return kind === "terrain" || sizeOf(kind) !== 1 ? "Tap each hex that it covers." : "Tap the hex that it goes on.";
}

function describeItem(item, move) {
  const hexes = item.tile?.map(({ at }) => at) ?? hexesOf(item);
  const where = hexes.length ? ` on ${hexes.map((at) => `(${at.join(", ")})`).join(" ")}` : "";
  const detail = item.token ? ` ${nameOf(item.token)}` : item.discard ? ", discarding one" : "";
  return nameOf(kindOf(item, move)) + detail + where;
}

export default {
  start: (variant) => ({
    position: { players: variant === "solo" ? 1 : 2, seats: [{ seeds: 0 }] },
    move: null,
    ui: { tab: "tokens", action: "place-animal", tool: "forest", terrain: "forest", animal: "tamarin", bonus: "seed" },
  }),

  adopt(draft, reason) {
    if (reason !== "link") draft.ui.tab = "move";
    // A draw is entered a token at a time, on top of those kept.
    for (const seat of draft.position.seats ?? []) {
      if (seat.kept?.length) seat.play_area ??= seat.kept;
      delete seat.kept;
    }
  },

  hint: (table) => ({
    tokens: "Add the tokens in the play area. Tap one above to remove it.",
    jungle: "Tap hexes to sketch the part of the jungle that matters.",
  })[table.ui.tab] ?? moveHint(table),

  modes: (table) => segmented({ label: "Set up", options: Object.keys(TABS), value: table.ui.tab, onChange: (tab) => showTab(table, tab) }),

  controls(table) {
    seatOf(table);
    return TABS[table.ui.tab](table);
  },

  drawing(table) {
    const { position, move } = structuredClone({ position: table.position, move: table.move });
    if (table.ui.tab === "jungle") seatOf({ position }).jungle ??= [];
    return { position, move: (table.ui.tab === "move" && move) || undefined };
  },

  tap(spot, table) {
    const [, piece, index] = spot.match(/^(token|seed)-(\d+)$/) ?? [];
    const { tab } = table.ui;
    if (piece && tab === "tokens") removeFromHand(table, piece, Number(index));
    else if (piece && tab === "move" && table.move) toggleInMove(table, piece, Number(index));
    else if (!piece && tab === "jungle") paint(table, spot.split(",").map(Number));
    else if (!piece && tab === "move" && table.move?.items) place(table, spot.split(",").map(Number));
  },

  // The control counts tokens, which a player can read off the board.
  question: ({ pointer }) => (pointer.endsWith("/tracks/storage") ? "How many tokens does the player's storage hold?" : null),

  ask({ pointer }, table) {
    const field = pointer.split("/").at(-1);
    const go = (label, tab) => button(label, () => showTab(table, tab));
    if (field === "play_area") return go("Add the tokens", "tokens");
    if (field === "jungle") return go("Sketch the jungle", "jungle");
    if (["at", "hexes", "tile", "origin"].includes(field)) return go("Tap it on the jungle", "move");
    if (field === "price") return go("Enter the price", "move");
    if (field === "scorepad") return hint("Play on, then score this position.");
    return pointer.includes("/tracks/") ? markerControl(table, field) : null;
  },

  describe(move) {
    if (move.type === "end-turn") return `End the turn, keeping ${list(move.keep.map(nameOf)) || "nothing"}`;
    const things = list(move.items?.map((item) => describeItem(item, move)) ?? [words(move.type)]);
    if (!isPurchase(move) || !move.pay) return things;
    const { tokens = [], seeds } = move.pay;
    const paid = [...tokens.map(nameOf), ...(seeds ? [seeds > 1 ? `${seeds} seeds` : "a seed"] : [])];
    return paid.length ? `${things}, paying ${list(paid)}` : things;
  },

  sheet({ position }) {
    if (position.phase !== "scoring") return null;
    const points = (markers = {}) => Object.fromEntries(Object.entries(markers)
      .filter(([track]) => track !== "storage").map(([track, space]) => [track, trackPoints(track)[space]]));
    const column = ({ tracks, seeds }, player) =>
      ({ tracks: points(tracks), seeds, end_game_bonus: position.end_game_bonus === player });
    return { scorepad: position.seats.map(column) };
  },
};
