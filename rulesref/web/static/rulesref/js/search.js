// Results as you type, in the markup that the server uses for the same results.

import { get } from "./api.js";
import { config, entryUrl } from "./config.js";
import { h, part } from "./dom.js";
import { labelOf } from "./labels.js";

const PAUSE_MS = 140;

const form = part("search");
const { q: box, game: picker } = form.elements;
const tables = new Map();
let latest = 0;
let timer;

function highlighted({ text, highlights }) {
  // The ranges count code points, and JavaScript's own indexes do not.
  const characters = [...text];
  const slice = (start, end) => characters.slice(start, end).join("");
  const parts = [];
  let done = 0;
  for (const [start, end] of highlights) {
    parts.push(slice(done, start), h("mark", null, slice(start, end)));
    done = end;
  }
  return [...parts, slice(done)];
}

function cellText(column, cell) {
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return String(cell ?? column.blank);
}

function figures({ title, columns, rows }) {
  const line = (row) => h("tr", null, columns.map((column) => h("td", { class: column.type }, cellText(column, row[column.key]))));
  return h("div", { class: "scroller", role: "group", "aria-label": title, tabindex: 0 },
    h("table", { class: "figures" },
      h("thead", null, h("tr", null, columns.map(({ type, label }) => h("th", { scope: "col", class: type }, label)))),
      h("tbody", null, rows.map(line))));
}

/** A table's text is its note, then its rows spelled out, which will do if the rows cannot be fetched. */
async function withTable(hit) {
  if (hit.kind !== "scoring-table") return hit;
  if (!tables.has(hit.id)) tables.set(hit.id, get(`scoring-tables/${hit.id}/`).catch(() => null));
  const table = await tables.get(hit.id);
  if (!table) return hit;
  return { ...hit, table, text: table.note, highlights: hit.highlights.filter(([, end]) => end <= [...table.note].length) };
}

async function ask(query) {
  const reply = await get("search/", query);
  return { ...reply, results: await Promise.all(reply.results.map(withTable)) };
}

function hitElement(hit, variant) {
  const item = part("hit").content.cloneNode(true);
  const fill = (selector, ...content) => item.querySelector(selector).replaceChildren(...content);
  fill(".hit-scope", config.scopes[hit.variant ? `${hit.game}:${hit.variant}` : hit.game] ?? hit.game);
  fill(".number", hit.number);
  if (hit.title || hit.section || hit.number) fill(".hit-title", hit.title || hit.section);
  fill(".rule-text", ...highlighted(hit));
  if (hit.table) item.querySelector(".labels").before(figures(hit.table));
  const label = labelOf(hit);
  fill(".authority", label.text);
  fill(".tag", config.kinds[hit.kind] ?? "");
  item.querySelector(".authority").classList.add(label.style);
  item.querySelector("a").href = entryUrl(hit.id) + (variant ? `?variant=${variant}` : "");
  return item;
}

const address = (q) => `?${new URLSearchParams({ q, game: picker.value })}`;

function show({ results = [], corrected = null, confident = true, failure = "" }, variant) {
  part("failure").hidden = !failure;
  part("failure").textContent = failure;
  part("correction").hidden = !corrected;
  Object.assign(part("correction").querySelector("a"), { textContent: corrected, href: address(corrected) });
  part("doubt").hidden = confident;
  part("count").textContent = results.length ? `Results: ${results.length}` : "";
  part("hits").classList.toggle("doubtful", !confident);
  part("hits").replaceChildren(...results.map((hit) => hitElement(hit, variant)));
  part("results").setAttribute("aria-busy", false);
}

async function search(turn) {
  const [game, variant] = picker.value.split(":");
  const query = { q: box.value, ...(game && { game }), ...(variant && { variant }) };
  history.replaceState(null, "", address(box.value));
  const failed = (error) => ({ failure: `${error.message} Your question is kept: search again to retry.` });
  const reply = box.value.trim() ? await ask(query).catch(failed) : {};
  if (turn === latest) show(reply, variant);
}

function searchAfter(pause) {
  clearTimeout(timer);
  part("results").setAttribute("aria-busy", true);
  timer = setTimeout(search, pause, ++latest);
}

/** The shelf already holds each scope's links. */
function showTabs() {
  const links = [...part("shelves").querySelectorAll(`[data-scope="${picker.value}"] a`)];
  const tabs = links.map((link) => h("a", { href: link.getAttribute("href") }, link.firstChild.data));
  part("tabs").replaceChildren(part("tabs").firstElementChild, ...tabs);
  part("tabs").hidden = !tabs.length;
}

box.addEventListener("input", () => searchAfter(PAUSE_MS));

picker.addEventListener("change", () => {
  document.cookie = `${config.cookie}=${picker.value}; max-age=${config.cookieSeconds}; path=/; samesite=lax`;
  for (const shelf of [...part("shelves").children]) {
    const links = [...shelf.querySelectorAll("[data-scope]")];
    const picked = links.find((row) => row.dataset.scope === picker.value);
    for (const row of links) row.hidden = row !== (picked ?? links[0]);
    if (picked) part("shelves").prepend(shelf);
  }
  showTabs();
  searchAfter(0);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  // On a phone this puts the keyboard away, which would hide the answer.
  if (matchMedia("(pointer: coarse)").matches) box.blur();
  searchAfter(0);
});

// Typing may have begun before this script arrived.
if (box.value !== box.defaultValue) searchAfter(0);
