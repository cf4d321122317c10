// Choosing the action and what it buys.

import { actions, button, chips, fold, hint, multiChips, palette, row, segmented, stepper, toggle, words } from "../../js/ui.js";
import { fitToHand, tokenGrid } from "./hand.js";
import { tileToolControl } from "./jungle.js";
import { ANIMALS, assumedPrice, BONUSES, BONUSES_FOR_SALE, goesOnJungle, keyNumber, nameOf, RESOURCES, TERRAINS, trackPoints } from "./pieces.js";
import { edit, kindOf, paymentWaived, put, seatOf, setPlayers, showTab, TRACKS } from "./state.js";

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

/** The move of each action is kept while another is tried. */
function chooseAction(table, type) {
  if (type === table.move?.type) return;
  edit(table, (draft, seat) => {
    const { move, ui } = draft;
    const { [type]: resumed, ...others } = ui.moves ?? {};
    fitToHand(resumed, seat);
    Object.assign(ui, { action: type, moves: move ? { ...others, [move.type]: move } : others });
    draft.move = resumed ?? (type in TRACKS ? { type, items: [{}] } : type === "end-turn" ? { type } : null);
  });
}

function kindControls(table, type) {
  const items = table.move?.items ?? [];
  const several = table.ui.several || items.length > 1;
  const keep = (draft, kept) => (draft.move = kept.length ? { ...draft.move, type, items: kept } : null);
  const pick = (kind) => edit(table, (draft) => {
    const price = type === "buy-nature-card" && items[0]?.price;
    if (several) keep(draft, [...items.slice(0, MAX_ITEMS - 1), { kind }]);
    else if (kind !== items[0]?.kind) keep(draft, [{ kind, ...(price && { price }) }]);
  });
  const chosen = items.map(({ kind }) => kind);
  const kinds = KINDS[type] ?? [...new Set([...table.position.pending_bonuses ?? [], ...table.position.unseen_bonuses ? BONUSES : []])];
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
      }, !on && items.length > 1 && "Only the last choice is kept. Undo brings back the others."),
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
  });
  return [
    !paymentWaived(table) && markerControl(table, track),
    stepper({ label: "How many", value: table.move.items?.length ?? 1, min: 1, max: MAX_ITEMS, onChange: resize }),
  ];
}

/** The steppers start from the price in force, so that changing one resource leaves the others. */
function priceControls(table, index) {
  const { kind, price: given } = table.move.items[index];
  const price = Object.keys(given ?? {}).length ? given : table.ui.prices?.[kind] ?? assumedPrice(kind);
  return row(RESOURCES.map((resource) => stepper({
    label: `${words(resource)} price`, value: price[resource] ?? 0, max: 100,
    onChange: (amount) => edit(table, ({ move, ui }) => {
      const changed = { ...price, [resource]: amount };
      // A species has one card, so its price holds for every meeple of it.
      const alike = ANIMALS.includes(kind) ? move.items.filter((item) => item.kind === kind) : [move.items[index]];
      for (const item of alike) item.price = changed;
      if (ANIMALS.includes(kind)) ui.prices = { ...ui.prices, [kind]: changed };
    }),
  })));
}

const meeplesControl = (table, animal, label) => stepper({
  label, value: table.position.refuge?.[animal], max: 12, placeholder: "?",
  onChange: (left) => edit(table, (draft) => put((draft.position.refuge ??= {}), animal, left)),
});

export const playerOptions = (table) =>
  Array.from({ length: table.position.players ?? 2 }, (_, value) => ({ value, label: table.playerName(value) }));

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
    move.type === "buy-nature-card" && move.items.map((card, place) => [
      move.items.length > 1 && hint(`${place + 1}. ${nameOf(card.kind)}`),
      priceControls(table, place),
    ]),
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
    seat.jungle && kind === "terrain" && tileToolControl(table),
    seat.jungle && ["terrain", "special-tile"].includes(kind)
      && segmented({ label: "Terrain of the new hex", options: TERRAINS, value: ui.terrain, onChange: setTerrain }),
    !seat.jungle && goesOnJungle(kind)
      && button("Check where it goes", () => showTab(table, "jungle")),
    ANIMALS.includes(kind) && fold("What its card shows", priceControls(table, index), meeplesControl(table, kind, "Meeples left")),
  ];
}

function tableControls(table) {
  const set = (field) => (value) => edit(table, ({ position }) => put(position, field, value));
  const { players = 2, to_move: mover = 0, end_game_bonus: holder, turn } = table.position;
  if (table.variant === "solo") {
    return stepper({ label: "Turn", value: turn, min: 1, max: keyNumber("solo turns"), placeholder: "?", onChange: set("turn") });
  }
  const fewest = Math.max(2, mover + 1, (holder ?? 0) + 1);
  return [
    stepper({ label: "Players", value: players, min: fewest, max: 4, onChange: (count) => setPlayers(table, count) }),
    chips({ label: "Whose turn", options: playerOptions(table), value: mover, onChange: set("to_move") }),
    chips({
      label: "Who holds the End Game Bonus", options: [{ value: null, label: "Nobody yet" }, ...playerOptions(table)],
      value: holder ?? null, onChange: set("end_game_bonus"),
    }),
  ];
}

export function moveControls(table) {
  const { move, position } = table;
  const type = move?.type ?? table.ui.action;
  const offered = {
    ...ACTIONS,
    ...((position.pending_bonuses?.length || position.unseen_bonuses) && { "use-bonus": "Use bonus" }),
    ...(table.variant === "lightning" && { "place-free": "Free piece" }),
  };
  const options = Object.entries(offered).map(([value, label]) => ({ value, label }));
  return [
    palette({ label: "Action", options, value: type, onChange: (type) => chooseAction(table, type) }),
    move && type in TRACKS && trackControls(table, TRACKS[type]),
    (type in KINDS || ["buy-token", "use-bonus"].includes(type)) && kindControls(table, type),
    move?.type === "end-turn" && markerControl(table, "storage"),
    move?.items && itemControls(table),
    paymentWaived(table) && hint("The payment is not checked until you add tokens."),
    move?.pay && seatOf(table).play_area
      && button("Let the referee choose the payment", () => edit(table, (draft) => delete draft.move.pay)),
    fold("The rest of the table", tableControls(table)),
    fold("The Animal Refuge", row(ANIMALS.map((animal) => meeplesControl(table, animal, `${nameOf(animal)}s left`)))),
  ];
}
