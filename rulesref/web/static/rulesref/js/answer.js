// The answer's card, and the dock that keeps it in sight on a phone and raises it over the page.

import { h, icon, part, patch } from "./dom.js";

const CUES = { illegal: "Rule", undetermined: "Reply", scored: "Lines" };

const inSight = () => part("answer").getBoundingClientRect().top < innerHeight / 2;
const raised = () => part("answer").classList.contains("raised");

function raise(up) {
  part("answer").classList.toggle("raised", up);
  part("reveal").setAttribute("aria-expanded", up);
}

export function wireAnswer() {
  part("reveal").addEventListener("click", () => {
    if (raised()) return raise(false);
    if (inSight()) part("answer").scrollIntoView();
    else raise(true);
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

/** `answer` is `{tone, title, summary, body, action}`, or null while it is awaited. */
export function showAnswer(answer) {
  for (const id of ["answer", "dock-action"]) part(id).classList.toggle("waiting", !answer);
  if (!answer) return;
  const { tone, title, summary, body, action } = answer;
  const badge = () => h("span", { class: "badge" }, icon(tone));
  part("table").dataset.tone = tone;
  patch(part("answer"),
    h("header", { class: "answer-head" }, badge(), h("h2", null, title)),
    h("div", { class: "answer-body stack" }, h("p", { class: "answer-summary" }, summary), body));
  patch(part("reveal"),
    badge(),
    h("span", { class: "dock-text" }, h("strong", null, title), " ", h("span", null, summary)),
    h("span", { class: "dock-cue" }, icon("up"), CUES[tone]));
  patch(part("dock-action"), action);
  patch(part("spoken"), `${title}. ${summary}`);
}
