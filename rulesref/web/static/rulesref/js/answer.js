// The answer's card, and the dock that keeps it in sight on a phone and raises it over the page.

import { h, icon, part, patch, unbroken } from "./dom.js";

const CUES = { legal: "Rule", illegal: "Rule", undetermined: "Reply", scored: "Lines" };
const TOOLS_IN_SIGHT = 0.6;

const inSight = () => part("answer").getBoundingClientRect().top < innerHeight / 2;
const raised = () => part("answer").classList.contains("raised");

function raise(up) {
  part("answer").classList.toggle("raised", up);
  part("reveal").setAttribute("aria-expanded", up);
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

export function wireAnswer() {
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

/** `answer` is null while it is awaited. The dock gives its `summary`; the card gives `lead`, if any, in its place. */
export function showAnswer(answer) {
  for (const id of ["answer", "dock-action"]) part(id).classList.toggle("waiting", !answer);
  if (!answer) return;
  const { tone, title, summary, lead = summary, body, action } = answer;
  const badge = () => h("span", { class: "badge" }, icon(tone));
  part("table").dataset.tone = tone;
  patch(part("answer"),
    h("header", { class: "answer-head" }, badge(), h("h2", null, title)),
    h("div", { class: "answer-body stack" }, lead && h("p", { class: "answer-summary" }, unbroken(lead)), body));
  patch(part("reveal"),
    badge(),
    h("span", { class: "dock-text" }, h("strong", null, title), " ", h("span", null, unbroken(summary))),
    h("span", { class: "dock-cue" }, icon("up"), h("span", { class: "when-lowered" }, CUES[tone]), h("span", { class: "when-raised" }, "Close")));
  patch(part("dock-action"), action);
  patch(part("spoken"), `${title}. ${summary}`);
}
