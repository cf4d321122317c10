// A search result, in the markup that rulesref/web/hits.py and hit.html give it on the server.

import { config, entryUrl } from "./config.js";
import { h } from "./dom.js";
import { labelOf } from "./labels.js";

/**
 * @typedef {{key: string, label: string, type: string, blank: string}} Column
 * @typedef {Record<string, string | number | boolean | null>} Row
 * @typedef {{title: string, note: string, columns: Column[], rows: Row[]}} Table
 * @typedef {object} Hit A result of the search route, with its `table` if it is one.
 * @property {string} game
 * @property {string | null} variant
 * @property {string} kind
 * @property {string} number
 * @property {string} title
 * @property {string} section
 * @property {string} text
 * @property {string} authority
 * @property {string} label
 * @property {string} source
 * @property {number | null} page
 * @property {string} link
 * @property {string | null} page_image
 * @property {boolean} ocr
 * @property {Record<string, string> | null} attributes
 * @property {[number, number]} excerpt
 * @property {[number, number][]} highlights
 * @property {{message: string, see: string | null} | null} notice
 * @property {{id: string, title: string}[]} [checklists]
 * @property {Table} [table]
 */

/** The ranges count code points, and JavaScript's own indexes do not. @param {string} text */
const length = (text) => [...text].length;

/** @param {Hit} hit @param {number} start @param {number} end */
function highlighted({ text, highlights }, start, end) {
  const characters = [...text];
  const parts = [];
  let done = start;
  for (const [left, right] of highlights.filter(([left, right]) => start <= left && right <= end)) {
    parts.push(characters.slice(done, left).join(""), h("mark", null, characters.slice(left, right).join("")));
    done = right;
  }
  return start < end && h("p", { class: "rule-text" }, parts, characters.slice(done, end).join(""));
}

/** @param {Column} column @param {Row[string]} cell */
function cellText(column, cell) {
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return String(cell ?? column.blank);
}

/** @param {Table} table @param {Row[]} rows */
function figures({ title, columns }, rows) {
  /** @param {Row} row */
  const line = (row) => h("tr", null, columns.map((column) => h("td", { class: column.type }, cellText(column, row[column.key]))));
  return h("div", { class: "scroller", role: "group", "aria-label": title, tabindex: 0 },
    h("table", { class: "figures" },
      h("thead", null, h("tr", null, columns.map(({ type, label }) => h("th", { scope: "col", class: type }, label)))),
      h("tbody", null, rows.map(line))));
}

/**
 * A table's text is its note, then a line for each row; the rows read better as a table.
 * @param {Hit} hit @param {number} start @param {number} end
 */
function passage(hit, start, end) {
  const note = hit.table?.note.trim() ?? "";
  const lines = hit.text.slice(note.length).trim().split("\n");
  if (lines.length !== hit.table?.rows.length) return highlighted(hit, start, end);
  let at = length(hit.text) - length(lines.join("\n"));
  const rows = hit.table.rows.filter((_, index) => {
    const first = at;
    at += length(lines[index]) + 1;
    return first < end && start < at - 1;
  });
  return [highlighted(hit, start, Math.min(end, length(note))), rows.length > 0 && figures(hit.table, rows)];
}

/**
 * @param {Hit} hit
 * @param {string} suffix
 */
function citation({ source, page, link, page_image: picture }, suffix) {
  const text = [page && `p. ${page}`, source].filter(Boolean).join(", ");
  if (picture) return [" ", h("a", { class: "citation", href: `${link}page/${suffix}` }, text)];
  return text && [" ", h("span", { class: "citation" }, text)];
}

/**
 * @param {Hit} hit
 * @param {{game: string, variant: string}} choice What was searched; either may be empty.
 * @returns {HTMLElement}
 */
export function hitElement(hit, choice) {
  const suffix = choice.variant ? `?variant=${choice.variant}` : "";
  const game = !choice.game && (config.names[hit.game] ?? hit.game);
  const scope = [game, config.names[`${hit.game}:${hit.variant}`]].filter(Boolean).join(": ");
  const title = hit.title || hit.section || (hit.number ? "" : "Untitled passage");
  const label = labelOf(hit);
  const attributes = Object.entries(hit.attributes ?? {});
  return h("li", { class: `hit card${hit.notice ? " superseded" : ""}` },
    scope && h("p", { class: "hit-scope" }, scope),
    h("h2", null, h("a", { href: hit.link + suffix }, h("span", { class: "number" }, hit.number), " ", h("span", { class: "hit-title" }, title))),
    hit.notice && h("p", { class: "notice doubt caveat" }, hit.notice.message,
      hit.notice.see && [" ", h("a", { href: entryUrl(hit.notice.see) + suffix }, "Read the rule in force")]),
    h("div", { class: "excerpt" }, passage(hit, ...hit.excerpt)),
    h("p", { class: "labels" },
      h("span", { class: `authority ${label.style}` }, label.text),
      config.kinds[hit.kind] && [" ", h("span", { class: "tag" }, config.kinds[hit.kind])],
      hit.ocr && [" ", h("span", { class: "tag" }, "Read by OCR")],
      citation(hit, suffix)),
    h("details", { class: "whole" }, h("summary", null, "In full"), passage(hit, 0, length(hit.text)),
      attributes.length > 0 && h("dl", { class: "attributes" }, attributes.map(([name, value]) => h("div", null, h("dt", null, name), h("dd", null, value))))));
}

/**
 * A link to each checklist that the hits offer, once, in their order.
 * @param {Hit[]} hits
 * @param {{game: string, variant: string}} choice
 * @returns {HTMLElement[]}
 */
export function offerElements(hits, choice) {
  const query = new URLSearchParams({ variant: choice.variant });
  const labels = new Map(hits.flatMap(({ game, checklists = [] }) => checklists.map(({ id, title }) => [
    `${config.checklistUrl.replace("GAME", game).replace("ID", id)}?${query}`,
    choice.game ? title : `${config.names[game] ?? game}: ${title}`,
  ])));
  return [...labels].map(([href, label]) => h("a", { class: "button", href }, label));
}
