// The parts of an answer that verdicts and scores share.

import { ApiError } from "./api.js";
import { entryUrl } from "./config.js";
import { unbroken } from "./dom.js";
import { labelOf } from "./labels.js";
import { actions, button, fold, h, hint, icon, section } from "./ui.js";

export const ruleName = (rule) => [rule.number, rule.title].filter(Boolean).join(" ") || "The rule";

export function quote(rule) {
  const label = labelOf(rule);
  return h("blockquote", { class: "quote" },
    h("a", { class: "quote-title", href: entryUrl(rule.id) }, ruleName(rule)),
    h("p", { class: "rule-text" }, rule.text),
    h("span", { class: `authority ${label.style}` }, label.text),
    label.source && h("small", { class: "source" }, label.source));
}

// The verdict's title says as much.
const OPENINGS = ["The move is legal.", "That depends."];

/** What a summary says beyond its title and the `lines` that are printed under it. */
export const beyond = (summary, lines) =>
  [...lines, ...(lines.length ? OPENINGS : [])].reduce((rest, line) => rest.replace(line, ""), summary).trim();

export function assumptions(assumed) {
  if (!assumed.length) return null;
  const item = ({ statement, decisive }) => h("li", { class: decisive ? "decisive" : null }, unbroken(statement));
  const ordered = assumed.toSorted((one, other) => Boolean(other.decisive) - Boolean(one.decisive));
  return section("Taken for granted", h("ul", { class: "assumed" }, ordered.map(item)));
}

/** Sets the value at a JSON pointer, making the objects and lists on the way to it. */
export function setAt(root, pointer, value) {
  const path = pointer.split("/").slice(1).map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const last = path.pop();
  let node = root;
  path.forEach((step, index) => {
    if (!Object.hasOwn(node, step) || node[step] === null) node[step] = /^\d+$/.test(path[index + 1] ?? last) ? [] : {};
    node = node[step];
  });
  node[last] = value;
}

function answerControl(fact, give) {
  const label = "Your answer";
  switch (fact.expects) {
    case "boolean":
      return actions({ label, options: [{ value: true, label: "Yes" }, { value: false, label: "No" }], onPick: give });
    case "choice":
      return actions({ label, options: fact.choices, onPick: give });
    case "integer": {
      const onsubmit = (event) => {
        event.preventDefault();
        give(event.target.elements.answer.valueAsNumber);
      };
      return h("form", { class: "row", onsubmit },
        h("input", { type: "number", class: "number", name: "answer", step: 1, required: true, "aria-label": fact.question }),
        h("button", { class: "button primary" }, "Answer"));
    }
    default:
      return hint("Add this to the situation, and the answer will follow.");
  }
}

/** A missing fact's question, in the page's terms if the game's script has its own. */
export const wording = (fact, table, script) => script.question?.(fact, table) ?? fact.question;

/** Asks for each missing fact in place. `give(fact, value)` records an answer. */
export function questions(missing, table, script, give) {
  return missing.map((fact) => {
    const answer = (value) => give(fact, value);
    const question = wording(fact, table, script);
    return h("div", { class: "question stack", role: "group", "aria-label": question, "data-key": fact.pointer },
      h("p", null, h("strong", null, unbroken(question))),
      script.ask?.(fact, table, answer) ?? answerControl(fact, answer));
  });
}

/** Every side of one reading, with a switch. `result(value)` says what comes of a side. */
function sides(option, table, result) {
  const side = ({ value, meaning }) => h("label", { class: "side" },
    h("input", {
      type: "radio", name: `${result ? "disputed" : "reading"}-${option.name}`, value,
      checked: value === table.reading(option.name),
      onchange: () => table.update((draft) => (draft.options[option.name] = value)),
    }),
    h("span", null, meaning, value === option.default && h("small", null, " (default)")),
    result?.(value));
  return h("fieldset", { class: "sides" }, h("legend", null, option.question), option.values.map(side));
}

/** The readings that would change this answer. `result(dependency)` gets undefined for the answer as it stands. */
export function disputes(dependsOn, table, result) {
  return table.game.options.map((option) => {
    const others = dependsOn.filter((dependency) => dependency.option === option.name);
    if (!others.length) return null;
    return h("section", { class: "disputed stack", "data-key": option.name },
      h("h2", { class: "section-title" }, icon("scales"), "Tables read this differently"),
      sides(option, table, (value) => result(others.find((other) => other.value === value))),
      fold("Why it is disputed", quote(others[0].rule)));
  });
}

/** All the readings that apply, to agree on before any dispute. */
export function readings(table) {
  const options = table.game.options.filter((option) => option.variants.includes(table.variant));
  return options.length ? fold("How your table reads the rules", options.map((option) => sides(option, table))) : null;
}

export function failure(error, retry) {
  const cause = error instanceof ApiError ? error.message : "This page could not be loaded.";
  return h("div", { class: "notice problem" }, h("p", null, cause, " What you entered is kept."), button("Try again", retry));
}
