// Taluva's score page: the variant's points, or the base game's ranking, from a sketch of the board.

import { fold, hint, stepper } from "../../js/ui.js";
import { brushControls, brushHint, carriedOver, playerCountPicker, setHutsBuilt, VARIANT } from "./editor.js";
import { paint, playerCount, spotAt } from "./island.js";

function hutCounts(table) {
  const { position } = table.sheet;
  return Array.from({ length: playerCount(position) }, (_, player) => stepper({
    label: `Huts built by player ${player + 1}`,
    value: position.built?.[player]?.hut,
    placeholder: "–",
    onChange: (huts) => table.update((draft) => setHutsBuilt(draft.sheet.position, player, huts)),
  }));
}

export default {
  start: (variant, previous) => ({
    sheet: { position: previous ? carriedOver(previous.sheet.position, variant) : { players: 2, hexes: [] } },
    ui: { brush: "hut", owner: 0 },
  }),

  variants: [VARIANT, null],

  hint: (table) => brushHint(table.ui),

  controls: (table) => [
    brushControls(table),
    hint(table.variant
      ? "Only the buildings, their levels and the lakes beside them matter; leave the rest out."
      : "The base game has no points: temples decide, then towers, then huts. For points, choose the variant above."),
    playerCountPicker(table, (state) => state.sheet.position),
    fold("Buried huts", hint("Count every hut built, buried or not. Left empty, the board is counted."), hutCounts(table)),
  ],

  tap: (spot, table) => table.update(({ sheet, ui }) => paint(sheet.position, spotAt(spot), ui.brush, ui.owner)),

  drawing: (table) => ({ position: table.sheet.position }),

  request: ({ sheet }) => (sheet.position.hexes?.some((hex) => hex.building) || sheet.position.built ? sheet : null),
};
