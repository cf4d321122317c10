// The referee page: tap the tokens in hand, the thing to buy, and the hexes that it goes on.

import { actions, button, hint, segmented, words } from "../../js/ui.js";
import { handControls, removeFromHand, toggleInMove } from "./hand.js";
import { coversControl, hexesOf, hexesOwed, jungleControls, paint, place } from "./jungle.js";
import { markerControl, moveControls, playerOptions } from "./move.js";
import { goesOnJungle, nameOf, sizeOf, trackPoints } from "./pieces.js";
import { isPurchase, kindOf, seatOf, showTab, underVariant } from "./state.js";

const TABS = { tokens: handControls, jungle: jungleControls, move: moveControls };

const list = (parts) => new Intl.ListFormat("en").format(parts);

function moveHint(table) {
  const { move } = table;
  if (!move) return table.position.phase === "scoring" ? "The game is over." : "Choose the action, and what it is for.";
  if (move.type === "end-turn") return "Tap the tokens to keep.";
  const kind = move.items && kindOf(move.items.at(-1), move);
  if (!seatOf(table).jungle || !goesOnJungle(kind)) return "Tap tokens to change the payment.";
  if (kind === "relocate") return "Tap the piece, then where it moves to.";
  if (kind === "terrain" && table.ui.tileTool === "whole") return "Tap where the middle of the tile goes.";
  if (kind === "terrain" && table.ui.tileTool === "paint") return "Choose a terrain, and tap the tile's hexes that have it.";
  return kind === "terrain" || sizeOf(kind) !== 1 ? "Tap each hex that it covers." : "Tap the hex that it goes on.";
}

function describeItem(item, move) {
  const hexes = item.tile?.map(({ at }) => at) ?? hexesOf(item);
  const where = hexes.length ? ` on ${hexes.map((at) => `(${at.join(", ")})`).join(" ")}` : "";
  const detail = item.token ? ` ${nameOf(item.token)}` : item.discard ? ", discarding one" : "";
  return nameOf(kindOf(item, move)) + detail + where;
}

export default {
  start: (variant, previous) => (previous ? underVariant(variant, previous) : {
    position: { players: variant === "solo" ? 1 : 2, seats: [{ seeds: 0 }] },
    move: null,
    ui: {
      tab: "tokens", action: "place-animal", tool: "forest", terrain: "forest", animal: "tamarin", bonus: "seed", tileTool: "whole",
    },
  }),

  playerCount: ({ position }) => position.players ?? 2,

  adopt(draft, reason) {
    const { position, ui } = draft;
    if (reason !== "link") ui.tab = "move";
    if (reason === "played") delete ui.moves;
    // A draw is entered a token at a time, on top of those kept.
    position.seats?.forEach((seat, player) => {
      if (seat.kept?.length && !seat.play_area) {
        seat.play_area = seat.kept;
        ui.undrawn = [...ui.undrawn ?? [], player];
      }
      delete seat.kept;
    });
  },

  unfinished(table) {
    const undrawn = table.ui.undrawn?.includes(table.position.to_move ?? 0);
    const short = table.answer?.violations.some(({ code }) => code === "underpaid");
    return undrawn && short ? "Add the tokens that were drawn: so far there are only those kept." : hexesOwed(table);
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
  question({ pointer }) {
    if (pointer.endsWith("/tracks/storage")) return "How many tokens does the player's storage hold?";
    return pointer === "/position/end_game_bonus" ? "Who holds the End Game Bonus?" : null;
  },

  ask({ pointer }, table, give) {
    const field = pointer.split("/").at(-1);
    const go = (label, tab) => button(label, () => showTab(table, tab));
    if (field === "play_area") return go("Add the tokens", "tokens");
    if (field === "jungle") return go("Sketch the jungle", "jungle");
    if (["at", "hexes", "tile", "origin"].includes(field)) return go("Tap it on the jungle", "move");
    if (field === "price") return go("Enter the price", "move");
    if (field === "covers") return coversControl(table, Number(pointer.split("/").at(-2)), give);
    if (field === "end_game_bonus") return actions({ label: "Your answer", options: playerOptions(table), onPick: give });
    if (field === "scorepad") return hint(table.move ? "Play on, then score this position." : "Score this position to find the winner.");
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
      ({ tracks: points(tracks), seeds, ...(position.end_game_bonus === player && { end_game_bonus: true }) });
    const scorepad = position.seats.map(column);
    if (position.black_comet) scorepad[0].black_comet = points(position.black_comet);
    return { scorepad };
  },
};
