// The answer's card, and the dock that keeps it in sight on a phone and raises it over the page.

import { h, icon, part, patch, unbroken } from "./dom.js";

const CUES = { legal: "Rule", illegal: "Rule", undetermined: "Reply", scored: "Lines", over: "Result" };
const WAITING = { tone: "waiting", title: "Checking…", summary: "" };
const ICONS = { waiting: "idle", over: "scored" };
const TOOLS_IN_SIGHT = 0.6;

const inSight = () => part("answer").getBoundingClientRect().top < innerHeight / 2;
const raised = () => part("answer").classList.contains("raised");

// A raised answer has its own entry in the browser's history, so that Back closes it.
const onOwnEntry = () => Boolean(history.state?.raised);
let beneath = null;
let leaving = false;

function lift(up) {
  part("answer").classList.toggle("raised", up);
  part("reveal").setAttribute("aria-expanded", up);
}

function raise(up) {
  lift(up);
  if (leaving || up === onOwnEntry()) return;
  if (up) {
    beneath = location.href;
    history.scrollRestoration = "manual";
    history.pushState({ raised: true }, "");
  } else {
    leaving = true;
    history.back();
  }
}

/** `keepAddress()` puts the present state's address back, as the entry that was reached has an older one. */
function wireHistory(keepAddress) {
  if (onOwnEntry()) history.replaceState(null, "");
  addEventListener("popstate", () => {
    const [asked, wasRaised] = [leaving, raised()];
    leaving = false;
    if (onOwnEntry() || asked || (wasRaised && location.href === beneath)) keepAddress();
    if (onOwnEntry()) beneath = location.href;
    if (asked) raise(wasRaised);
    else lift(onOwnEntry());
  });
}

/** The answer names spots on the board, so the one in dispute is put in the gap above it. */
function showBoardAbove() {
  if (part("board").hidden) return;
  const spot = part("board").querySelector("[data-focus]") ?? part("board");
  const { top, height } = spot.getBoundingClientRect();
  const gap = part("answer").getBoundingClientRect().top;
  scrollBy(0, Math.max(top + Math.min(height, gap) / 2 - gap / 2, part("board").getBoundingClientRect().top - 8));
}

/** Puts the answer away, and brings the board into view with the tools under it. */
export function showBoard() {
  raise(false);
  const [work, tools] = ["play", "controls"].map((id) => part(id).getBoundingClientRect());
  if (work.top >= 0 && tools.top < innerHeight * TOOLS_IN_SIGHT) return;
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  part("play").scrollIntoView({ behavior: calm ? "instant" : "smooth" });
}

export function wireAnswer(keepAddress) {
  wireHistory(keepAddress);
  part("reveal").addEventListener("click", () => {
    if (raised()) return raise(false);
    if (inSight()) part("answer").scrollIntoView();
    else {
      raise(true);
      showBoardAbove();
    }
    part("answer").focus({ preventScroll: true });
  });
  document.addEventListener("click", (event) => {
    const dismissing = raised() && !event.target.closest("#answer, #dock");
    if (!event.target.closest("#answer, #reveal")) raise(false);
    // Until the new answer comes, the old one stays in place but cannot be acted on.
    if (dismissing || event.target.closest(".waiting")) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !raised()) return;
    raise(false);
    part("reveal").focus();
  });
}

/**
 * The dock gives the answer's `summary`; the card gives `lead`, if any, in its place. `answer` is null while it is
 * awaited: the card's body then stays, faded, so that a field in it keeps the focus.
 */
export function showAnswer(answer) {
  const { tone, title, summary, lead = summary, body, action } = answer ?? WAITING;
  const badge = () => h("span", { class: "badge" }, icon(ICONS[tone] ?? tone));
  part("table").dataset.tone = tone;
  part("answer-body").classList.toggle("waiting", !answer);
  patch(part("answer-head"), badge(), h("h2", null, title));
  if (answer) patch(part("answer-body"), lead && h("p", { class: "answer-summary" }, unbroken(lead)), body);
  patch(part("reveal"),
    badge(),
    h("span", { class: "dock-text" }, h("strong", null, title), " ", h("span", null, unbroken(summary))),
    h("span", { class: "dock-cue" }, icon("up"), h("span", { class: "when-lowered" }, CUES[tone]), h("span", { class: "when-raised" }, "Close")));
  patch(part("dock-action"), action);
  if (answer) patch(part("spoken"), `${title}. ${summary}`);
}
