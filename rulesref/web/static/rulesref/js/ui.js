// Ready-made controls for game scripts. Each returns an element; see docs/pages.md.

import { h, icon, svg } from "./dom.js";

export { h, icon, svg };

const PAD_COLUMNS = 4;

// Typing 25 where 20 is the most must not leave the 2 behind, so such a field falls back on what it held before.
const heldBefore = new WeakMap();
document.addEventListener("focusin", ({ target }) => heldBefore.set(target, target.value));

/** "giant-otter" becomes "Giant otter". */
export const words = (slug) => String(slug).replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());

const choice = (option) => (typeof option === "object" ? option : { value: option, label: words(option) });

export const row = (...children) => h("div", { class: "row" }, children);

export const hint = (...children) => h("p", { class: "hint" }, children);

export const section = (title, ...children) =>
  h("section", { class: "stack", "data-key": title }, h("h2", { class: "section-title" }, title), children);

export const fold = (title, ...children) =>
  h("details", { class: "fold", "data-key": title }, h("summary", null, title), h("div", { class: "stack" }, children));

/** `kind` is "primary" or "quiet"; `name` is what a screen reader says in place of the label. */
export function button(label, onClick, { kind = "", disabled = false, name } = {}) {
  const attributes = { type: "button", class: `button ${kind}`, disabled, "aria-label": name };
  return h("button", { ...attributes, onclick: () => onClick() }, label);
}

function group(label, className, children) {
  return h("div", { class: "field", role: "group", "aria-label": label },
    h("span", { class: "field-label", "aria-hidden": true }, label),
    h("div", { class: className }, children));
}

function face({ label, colour, glyph, note }) {
  const swatch = colour && svg("svg", { class: "swatch", viewBox: "0 0 20 20", "aria-hidden": true },
    svg("circle", { cx: 10, cy: 10, r: 9, fill: colour }));
  return [
    glyph ? h("span", { class: "glyph", "aria-hidden": true }, glyph) : swatch,
    h("span", null, label),
    note && h("small", null, note),
  ];
}

function pressable(option, pressed, onclick) {
  const attributes = { type: "button", "aria-pressed": pressed, "aria-label": option.name, disabled: option.disabled };
  return h("button", { ...attributes, onclick }, face(option));
}

const oneOf = (className) => ({ label, options, value, onChange }) =>
  group(label, className, options.map(choice).map((option) =>
    pressable(option, option.value === value, () => onChange(option.value))));

/** One of two to five short choices, side by side. */
export const segmented = oneOf("segmented");

/** One of many choices, wrapping. */
export const chips = oneOf("chips");

/** One of several tools, as a grid of tiles. */
export const palette = oneOf("palette");

/** Any number of choices. `onChange` gets the new list. */
export function multiChips({ label, options, values, onChange }) {
  return group(label, "chips", options.map(choice).map((option) => {
    const on = values.includes(option.value);
    const flipped = on ? values.filter((value) => value !== option.value) : [...values, option.value];
    return pressable(option, on, () => onChange(flipped));
  }));
}

/** Chips that act when tapped and keep no choice: add a token, take back a step. `onPick(value, index)`. */
export function actions({ label, options, onPick, empty = "" }) {
  const buttons = options.map(choice).map((option, index) => pressable(option, null, () => onPick(option.value, index)));
  return group(label, "chips", buttons.length ? buttons : hint(empty));
}

/** A bare field for a whole number. `onChange` gets null once it is emptied. */
export function numberInput({ label, value, min = 0, max = 999, placeholder, onChange }) {
  return h("input", {
    type: "number", class: "number", "aria-label": label, value: value ?? "", min, max, step: 1, placeholder,
    // Phones' number pads have no minus sign.
    inputmode: min < 0 ? null : "numeric",
    oninput: ({ target }) => {
      const text = target.checkValidity() ? target.value : heldBefore.get(target);
      if (text !== undefined) onChange(text === "" ? null : Number(text));
    },
    onchange: ({ target }) => target.reportValidity(),
  });
}

/** A number with − and +. With a `placeholder` it may be emptied, and `onChange` then gets null. */
export function stepper({ label, value, min = 0, max = 999, placeholder, onChange }) {
  const blank = value === null || value === undefined;
  const step = (by, name, disabled) => h("button", {
    type: "button", "aria-label": `${label}: ${name}`, disabled,
    onclick: () => onChange(Math.min(max, Math.max(min, (value ?? 0) + by))),
  }, icon(by < 0 ? "minus" : "plus"));
  const typed = (number) => (number !== null || placeholder !== undefined) && onChange(number);
  return h("div", { class: "field" },
    h("span", { class: "field-label", "aria-hidden": true }, label),
    h("div", { class: "stepper" },
      step(-1, "less", !blank && value <= min),
      numberInput({ label, value, min, max, placeholder, onChange: typed }),
      step(1, "more", !blank && value >= max)));
}

/** On or off. With `bare`, only screen readers get the label, as in a cell of a pad. */
export function toggle({ label, value, onChange, bare = false }) {
  return h("label", { class: "toggle" },
    h("input", { type: "checkbox", checked: Boolean(value), onchange: ({ target }) => onChange(target.checked) }),
    h("span", { class: bare ? "unseen" : null }, label));
}

/** A drop-down list, for choices too many or too long for chips. */
export function select({ label, options, value, onChange, bare = false }) {
  const choices = options.map(choice);
  return h("label", { class: "field" },
    h("span", { class: bare ? "unseen" : "field-label" }, label),
    h("select", { "aria-label": label, onchange: ({ target }) => onChange(choices[target.selectedIndex].value) },
      choices.map((option) => h("option", { value: String(option.value), selected: option.value === value }, option.label))));
}

/** A table of fields or figures. Each row is `{label, cells}`, or `{heading}` to start a group. */
export function pad({ caption, columns, rows }) {
  const line = ({ heading, label, cells }) => (heading
    ? h("tr", { class: "pad-heading" }, h("th", { colspan: columns.length + 1, scope: "colgroup" }, heading))
    : h("tr", null, h("th", { scope: "row" }, label), cells.map((cell) => h("td", null, cell))));
  // Column headings can stay in sight only outside a scroller.
  const frame = columns.length > PAD_COLUMNS ? { class: "scroller", tabindex: 0 } : {};
  return h("div", { ...frame, role: "group", "aria-label": caption },
    h("table", { class: "pad" },
      h("thead", null, h("tr", null, h("td"), columns.map((column) => h("th", { scope: "col" }, column)))),
      h("tbody", null, rows.map(line))));
}
