// Results as you type, in the markup that the server uses for the same results.

import { get } from "./api.js";
import { config } from "./config.js";
import { h, part } from "./dom.js";
import { hitElement, offerElements } from "./hits.js";

// Longer than most gaps between keystrokes, so a question costs a few searches and not one a letter.
const PAUSE_MS = 300;

const form = part("search");
const { q: box, game: picker } = form.elements;
const tables = new Map();
let latest = 0;
let timer;

/** A table's text is its note, then its rows spelled out, which will do if the rows cannot be fetched. */
async function withTable(hit) {
  if (hit.kind !== "scoring-table") return hit;
  if (!tables.has(hit.id)) tables.set(hit.id, get(`scoring-tables/${hit.id}/`).catch(() => void tables.delete(hit.id)));
  return { ...hit, table: await tables.get(hit.id) };
}

async function ask(query) {
  const reply = await get("search/", query);
  return { ...reply, results: await Promise.all(reply.results.map(withTable)) };
}

const ticked = () => new FormData(form).getAll("variant");
const chosen = () => ({ game: picker.value, variant: ticked().join(",") });
const address = (q) => `?${new URLSearchParams([["q", q], ["game", picker.value], ...ticked().map((slug) => ["variant", slug])])}`;

function show({ results = [], corrected = null, outcome = "", failure = "" }, choice) {
  part("failure").hidden = !failure;
  part("failure").textContent = failure;
  part("dropped")?.remove();
  part("correction").hidden = !corrected;
  Object.assign(part("correction").querySelector("a"), { textContent: corrected, href: address(corrected) });
  for (const name of ["closest", "nothing"]) part(name).hidden = outcome !== name;
  part("count").textContent = results.length ? `Results: ${results.length}` : "";
  const offers = offerElements(results, choice);
  part("offer-list").replaceChildren(...offers);
  part("offer-list").scrollLeft = 0;
  part("offers").hidden = !offers.length;
  const hits = results.map((hit) => hitElement(hit, choice));
  const leading = outcome === "nothing" ? 0 : config.leadingHits;
  part("hits").className = `hits ${outcome}`;
  part("hits").replaceChildren(...hits.slice(0, leading));
  part("further-hits").replaceChildren(...hits.slice(leading));
  Object.assign(part("further"), { hidden: hits.length <= leading, open: false });
  const judge = part("ask");
  judge.hidden = !(config.questionUrls[choice.game] && outcome && outcome !== "answer");
  judge.action = config.questionUrls[choice.game] ?? "";
  judge.elements.q.value = box.value;
  judge.elements.variant.value = choice.variant;
  part("results").setAttribute("aria-busy", false);
}

async function search(turn) {
  const choice = chosen();
  const query = Object.entries({ q: box.value, ...choice }).filter(([, value]) => value);
  history.replaceState(null, "", address(box.value));
  const failed = (error) => ({ error, failure: `${error.message} Your question is kept: search again to retry.` });
  const reply = box.value.trim() ? await ask(query).catch(failed) : {};
  if (turn !== latest) return;
  if (reply.error?.retryAfter) {
    show({ failure: "The server is busy. Trying again in a moment." }, choice);
    // The spread keeps a room of phones from all coming back at once.
    searchAfter(reply.error.retryAfter * 1000 * (1 + Math.random() / 4));
  } else show(reply, choice);
}

function searchAfter(pause) {
  clearTimeout(timer);
  part("results").setAttribute("aria-busy", true);
  timer = setTimeout(search, pause, ++latest);
}

/** Each game's card already holds its links. */
function showTabs(card) {
  const { variant } = chosen();
  const links = [...(card?.querySelectorAll("a[data-tab]") ?? [])];
  for (const link of links) {
    const marks = variant ? [...link.dataset.marks] : [];
    link.href = link.pathname + marks.map((mark) => `${mark}variant=${variant}`).join("");
  }
  const tabs = links.map((link) => h("a", { href: link.getAttribute("href") }, link.firstChild.data));
  part("tabs").replaceChildren(part("tabs").firstElementChild, ...tabs);
  part("tabs").hidden = !tabs.length;
}

box.addEventListener("input", () => searchAfter(PAUSE_MS));

form.addEventListener("change", (event) => {
  if (event.target === box) return;
  for (const ticks of form.querySelectorAll("fieldset")) ticks.hidden = ticks.disabled = ticks.dataset.game !== picker.value;
  document.cookie = `${config.cookie}=${[picker.value, ...ticked()].join(":")}; max-age=${config.cookieSeconds}; path=/; samesite=lax`;
  const card = [...part("shelves").children].find((card) => card.dataset.game === picker.value);
  if (card) part("shelves").prepend(card);
  showTabs(card);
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
