// "What is in dispute?" above the referee's board: the checklists for the rules in play.

import { config } from "./config.js";
import { h, patch } from "./dom.js";
import { Stored } from "./stored.js";

/** @import { State } from "./types.js" */

const list = document.querySelector("details#disputes");
const wasOpen = new Stored(`${location.pathname}:disputes`);
const named = new URLSearchParams(location.hash.slice(1));
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
// The Referee tab names its variants before the # too. Any other address with a # asks for the board.
const byTab = !location.hash || (named.has("variant") && Boolean(location.search));
const returning = arrival?.type !== "navigate";
let opening = true;

const fold = () => list?.removeAttribute("open");

/** Folding pulls the board up by the list's height, which would carry it past a page that has been scrolled. */
function showBoard() {
  if (!list?.hasAttribute("open")) return;
  fold();
  scrollTo(0, 0);
}

if (list) {
  if (!byTab && !(returning && wasOpen.read())) fold();
  list.addEventListener("toggle", () => wasOpen.write(list.hasAttribute("open")));
  addEventListener("hashchange", () => !location.hash.startsWith("#s=") && fold());
  for (const way of document.querySelectorAll("#starts, #example-list")) way.addEventListener("click", showBoard);
  document.getElementById("modes")?.addEventListener("click", () => {
    if (!list.hasAttribute("open")) return;
    fold();
    document.getElementById("play")?.scrollIntoView();
  });
  document.getElementById("use-board")?.addEventListener("click", () => {
    showBoard();
    list.querySelector("summary")?.focus();
  });
}

/**
 * Lists the checklists for the state's rules and readings. A game in progress is not opened under the list.
 * @param {State} state
 * @param {boolean} inProgress
 */
export function showDisputes({ variant, options }, inProgress) {
  if (!list) return;
  if (opening && inProgress) fold();
  opening = false;
  wasOpen.write(list.hasAttribute("open"));
  // The board takes one set of rules, and a checklist all that the table has ticked.
  const rules = variant && config.ticked.split(",").includes(variant) ? config.ticked : variant ?? "";
  const readings = new URLSearchParams(Object.entries(options).map(([name, value]) => [`option.${name}`, value]));
  /** @type {{label: string, url: string}[]} */
  const links = config.checklists[rules] ?? [];
  patch(document.getElementById("dispute-list"),
    links.map(({ label, url }) => h("a", { class: "button", href: readings.size ? `${url}&${readings}` : url }, label)));
}
