// Taluva's score page: the variant's points, or the base game's ranking, from a sketch of the board.

import { h, hint, row } from "../../js/ui.js";
import {
  brushControls, brushHint, carryOver, common, cornerToggle, playerCountPicker, roomButtons, spellOutBare, tapWithBrush, VARIANT,
} from "./editor.js";
import { spotAt } from "./island.js";
import { askSupply, supplyPad, supplyQuestion } from "./supply.js";

export default {
  ...common,

  start(variant, previous) {
    if (!previous) return { sheet: { position: { players: 2, hexes: [] } }, ui: { brush: "hut", owner: 0, rules: variant } };
    const notice = carryOver(previous, variant, "rules" in previous.ui ? previous.ui.rules : previous.variant);
    return { sheet: previous.sheet, ui: { ...previous.ui, rules: variant }, notice };
  },

  adopt(draft, reason) {
    const { position, typed } = draft.sheet;
    spellOutBare(position);
    draft.sheet = { position };
    if (reason === "referee") Object.assign(draft.ui, { typed, aside: undefined, baseOnly: undefined });
  },

  variants: [VARIANT, null],

  hint: brushHint,

  controls: (table) => [
    h("div", { class: "stack" }, brushControls(table)),
    hint(table.variant
      ? "Only the buildings, their levels and the lakes beside them matter; leave the rest out."
      : "The base game has no points: temples decide, then towers, then huts. For points, choose the variant above."),
    row(roomButtons(table)),
    playerCountPicker(table),
    supplyPad(table),
    cornerToggle(table),
  ],

  tap: (spot, table) => tapWithBrush(table, spotAt(spot)),

  question: supplyQuestion,

  ask: askSupply,

  drawing: (table) => ({ position: table.sheet.position }),

  request: ({ sheet }) => (sheet.position.hexes?.some((hex) => hex.building) || sheet.position.built ? sheet : null),
};
