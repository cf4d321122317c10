// Choosing the action and what it buys.

import { actions, button, chips, fold, hint, multiChips, palette, row, segmented, stepper, toggle, words } from "../../js/ui.js";
import { tokenGrid } from "./hand.js";
import { isLife } from "./jungle.js";
import { ANIMALS, BONUSES_FOR_SALE, keyNumber, nameOf, RESOURCES, TERRAINS, trackPoints } from "./pieces.js";
import { edit, isPurchase, kindOf, paymentWaived, put, seatOf, showTab, TRACKS } from "./state.js";

const MAX_ITEMS = 20;
const ACTIONS = {
  "place-animal": "Animal", "place-tree": "Tree", "place-flower": "Flower", "place-terrain": "Tile",
  "buy-token": "Token", "buy-nature-card": "Card", "buy-bonus": "Bonus", "increase-storage": "Storage",
  "end-turn": "End turn",
};
const KINDS = {
  "place-animal": [...ANIMALS, "unique"],
  "buy-nature-card": ["scenery", "insect"],
  "buy-bonus": BONUSES_FOR_SALE,
  "place-free": ["tree", "flower", "special-tile"],
};

export const goesOnJungle = (kind) => isLife(kind) || ["terrain", "special-tile", "relocate"].includes(kind);

function chooseAction(table, type) {
  edit(table, (draft) => {
    const { position } = draft;
    draft.ui.action = type;
    draft.move = type in TRACKS ? { type, items: [{}] } : type === "end-turn" ? { type } : null;
    if (type === "place-free") {
      position.phase = "free-placements";
      position.end_game_bonus ??= position.to_move ?? 0;
    } else if (position.phase === "free-placements" && type !== "end-turn") {
      position.phase = "actions";
    }
  });
}

function kindControls(table, type) {
  const items = table.move?.items ?? [];
  const several = table.ui.several || items.length > 1;
  const pick = (kind) => edit(table, (draft) => {
    draft.move = { type, items: several ? [...items.slice(0, MAX_ITEMS - 1), { kind }] : [{ kind }] };
  });
  const keep = (draft, kept) => (draft.move = kept.length ? { type, items: kept } : null);
  const chosen = items.map(({ kind }) => kind);
  const kinds = KINDS[type] ?? [...new Set(table.position.pending_bonuses)];
  const options = (values) => values.map((value) => ({ value, label: nameOf(value) }));
  return [
    type === "buy-token"
      ? tokenGrid("Token to buy", [2, 3, 4], pick, { chosen })
      : chips({ label: "Which", options: options(kinds), value: chosen.at(-1), onChange: pick }),
    toggle({
      label: "Several at once", value: several,
      onChange: (on) => edit(table, (draft) => {
        draft.ui.several = on;
        if (!on) keep(draft, items.slice(-1));
      }),
    }),
    several && actions({
      label: "Chosen (tap to take back)", options: options(chosen), empty: "Nothing yet.",
      onPick: (_, index) => edit(table, (draft) => keep(draft, items.toSpliced(index, 1))),
    }),
  ];
}

export function markerControl(table, track) {
  const onChange = (space) => edit(table, (_, seat) => put((seat.tracks ??= {}), track, space));
  const options = trackPoints(track).map((_, space) => ({
    value: space,
    label: track === "storage" ? String(space + keyNumber("starting storage")) : space ? String(space) : "Start",
  }));
  const label = track === "storage" ? "Tokens that storage holds now" : "Space that the marker is on now";
  return chips({ label, options, value: seatOf(table).tracks?.[track], onChange });
}

function trackControls(table, track) {
  const resize = (length) => edit(table, ({ move }) => {
    move.items = Array.from({ length }, (_, index) => move.items?.[index] ?? {});
    delete move.pay;
  });
  return [
    !paymentWaived(table) && markerControl(table, track),
    stepper({ label: "How many", value: table.move.items?.length ?? 1, min: 1, max: MAX_ITEMS, onChange: resize }),
  ];
}

export function priceControls(table, index) {
  return row(RESOURCES.map((resource) => stepper({
    label: `${words(resource)} price`, value: table.move.items[index].price?.[resource] ?? 0, max: 100,
    onChange: (amount) => edit(table, ({ move }) => put((move.items[index].price ??= {}), resource, amount || null)),
  })));
}

function itemControls(table) {
  const { move, position, ui } = table;
  const seat = seatOf(table);
  const index = move.items.length - 1;
  const item = move.items[index];
  const kind = kindOf(item, move);
  const setTerrain = (terrain) => edit(table, (draft) => {
    draft.ui.terrain = terrain;
    if (item.terrain) draft.move.items[index].terrain = terrain;
  });
  return [
    move.type === "buy-nature-card" && priceControls(table, index),
    kind === "scenery" && row(
      stepper({
        label: "Scenery cards held", value: seat.scenery, max: keyNumber("Scenery card limit"), placeholder: "?",
        onChange: (count) => edit(table, (_, seat) => put(seat, "scenery", count)),
      }),
      toggle({
        label: "Discard one", value: item.discard,
        onChange: (on) => edit(table, (draft) => (draft.move.items[index].discard = on)),
      })),
    move.type === "buy-bonus" && multiChips({
      label: "Already bought this turn", options: BONUSES_FOR_SALE, values: position.bonuses_bought ?? [],
      onChange: (bought) => edit(table, (draft) => (draft.position.bonuses_bought = bought)),
    }),
    seat.jungle && ["terrain", "special-tile"].includes(kind)
      && segmented({ label: "Terrain of the new hex", options: TERRAINS, value: ui.terrain, onChange: setTerrain }),
    !seat.jungle && goesOnJungle(kind)
      && button("Check where it goes", () => showTab(table, "jungle")),
    ANIMALS.includes(kind) && fold("What its card shows", priceControls(table, index), stepper({
      label: "Meeples left", value: position.refuge?.[kind], max: 12, placeholder: "?",
      onChange: (left) => edit(table, (draft) => put((draft.position.refuge ??= {}), kind, left)),
    })),
  ];
}

function tableControl(table) {
  const set = (field) => (value) => edit(table, ({ position }) => put(position, field, value));
  const { players = 2, seats, turn } = table.position;
  return table.variant === "solo"
    ? stepper({ label: "Turn", value: turn, min: 1, max: keyNumber("solo turns"), placeholder: "?", onChange: set("turn") })
    : stepper({ label: "Players", value: players, min: Math.max(2, seats.length), max: 4, onChange: set("players") });
}

export function moveControls(table) {
  const { move, position } = table;
  const type = move?.type ?? table.ui.action;
  const offered = {
    ...ACTIONS,
    ...(position.pending_bonuses?.length && { "use-bonus": "Use bonus" }),
    ...(table.variant === "lightning" && { "place-free": "Free piece" }),
  };
  const options = Object.entries(offered).map(([value, label]) => ({ value, label }));
  return [
    palette({ label: "Action", options, value: type, onChange: (type) => chooseAction(table, type) }),
    move && type in TRACKS && trackControls(table, TRACKS[type]),
    (type in KINDS || ["buy-token", "use-bonus"].includes(type)) && kindControls(table, type),
    move?.type === "end-turn" && markerControl(table, "storage"),
    move?.items && itemControls(table),
    isPurchase(move) && paymentWaived(table) && hint("The payment is not checked until you add tokens."),
    move?.pay && seatOf(table).play_area
      && button("Let the referee choose the payment", () => edit(table, (draft) => delete draft.move.pay)),
    fold("The rest of the table", tableControl(table)),
  ];
}
