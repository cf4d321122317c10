// The scripts for a game that has an engine and no page script: its requests are edited as JSON.

import { isObject } from "./shell.js";
import { h, hint } from "./ui.js";

function editor(table, field, label) {
  const oninput = ({ target }) => {
    try {
      const value = JSON.parse(target.value);
      if (!isObject(value)) throw new TypeError("Not an object.");
      target.setCustomValidity("");
      table.update((draft) => (draft[field] = value));
    } catch {
      target.setCustomValidity("Write a JSON object.");
    }
  };
  return h("label", { class: "field" },
    h("span", { class: "field-label" }, label),
    h("textarea", { rows: 8, spellcheck: "false", "aria-label": label, oninput, onchange: ({ target }) => target.reportValidity() },
      table[field] ? JSON.stringify(table[field], null, 1) : ""));
}

const formats = () => hint("The ", h("a", { href: "/api/v1/docs/" }, "API reference"), " gives the formats.");

const firstPosition = (variant, game) => game.examples.find((example) => (example.variant ?? null) === variant)?.position;

export const plainReferee = {
  start: (variant, previous, game) => ({ position: firstPosition(variant, game) ?? {}, move: null }),
  controls: (table) => [editor(table, "position", "Position, as JSON"), editor(table, "move", "Move, as JSON"), formats()],
  describe: (move) => JSON.stringify(move),
};

export const plainScore = {
  start: () => ({ sheet: {} }),
  request: ({ sheet }) => (Object.keys(sheet).length ? sheet : null),
  controls: (table) => [editor(table, "sheet", "Score request, as JSON"), formats()],
};
