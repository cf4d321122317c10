// The referee page: a position, a move, and the verdict on it.

import { pack } from "./address.js";
import { config } from "./config.js";
import { part, patch, unbroken } from "./dom.js";
import { assumptions, beyond, disputes, questions, quote, ruleName, setAt, wording } from "./findings.js";
import { plainReferee } from "./plain.js";
import { isObject, Shell } from "./shell.js";
import { same } from "./timeline.js";
import { button, fold, h, icon, section, words } from "./ui.js";

const TITLES = { legal: "Legal", illegal: "Not legal", undetermined: "It depends" };

const ruling = (verdict) => h("span", { class: `ruling ${verdict}` }, icon(verdict), TITLES[verdict]);

class Referee extends Shell {
  route = "validate";
  #chosen = null;

  holds({ position, move }) {
    return isObject(position) && (!move || isObject(move));
  }

  request({ position, move }) {
    return move ? { position, move } : null;
  }

  drawing(table) {
    return this.script.drawing ? this.script.drawing(table) : { position: table.position, move: table.move ?? undefined };
  }

  #stateOf({ variant, options, position, move }) {
    return this.adopted({ variant: variant ?? null, options: options ?? {}, position, move, ui: {} }, "example");
  }

  async linked(parameters) {
    if (!parameters.has("example")) return super.linked(parameters);
    return this.#stateOf(this.game.examples.find(({ id }) => id === parameters.get("example")));
  }

  render() {
    super.render();
    const { position, move } = this.timeline.now;
    const offer = (example) => h("button", {
      type: "button",
      "aria-pressed": same([example.position, example.move], [position, move]),
      onclick: () => this.go(this.#stateOf(example)),
    }, example.title);
    const examples = this.game.examples.filter((example) => example.dispute);
    part("examples").hidden = !examples.length;
    patch(part("example-list"), examples.map(offer));
    this.#showChosenExample();
  }

  /** Sideways only, and once, so that neither the page nor a list being browsed jumps. */
  #showChosenExample() {
    const list = part("example-list");
    const chosen = list.querySelector('[aria-pressed="true"]');
    if (chosen && chosen !== this.#chosen) list.scrollLeft = chosen.offsetLeft - (list.clientWidth - chosen.offsetWidth) / 2;
    this.#chosen = chosen;
  }

  #change(fields, reason) {
    this.go(this.adopted({ ...this.timeline.now, ...fields }, reason));
  }

  present(table, verdict, prompt) {
    if (!verdict) {
      const summary = prompt || "Set up the situation and try a move, or pick a classic dispute.";
      return { tone: "idle", title: "No move yet", summary, body: this.#scoreButton(table) };
    }
    const give = (fact, value) => table.update((draft) => setAt(draft, fact.pointer, value));
    const playOn = () => this.#change({ position: verdict.position, move: null }, "played");
    const asking = verdict.verdict === "undetermined";
    const messages = [...verdict.violations, ...verdict.effects].map(({ message }) => message);
    const lead = beyond(verdict.summary, [...messages, ...verdict.missing.map(({ question }) => question)]);
    const asked = asking ? verdict.missing.map((fact) => wording(fact, table, this.script)) : [];
    return {
      tone: verdict.verdict,
      title: TITLES[verdict.verdict] + (verdict.depends_on.length && !asking ? ", but disputed" : ""),
      summary: [lead, ...asked, ...messages].join(" ").trim(),
      lead,
      action: verdict.verdict === "legal" && button("Play on", playOn, { kind: "primary" }),
      body: [
        questions(verdict.missing, table, this.script, give),
        verdict.violations.map(({ message, rule }) => h("div", { class: "finding stack" }, h("p", null, unbroken(message)), quote(rule))),
        verdict.outcome && this.#outcome(verdict.outcome, table),
        this.#effects(verdict.effects),
        disputes(verdict.depends_on, table, (other) => ruling((other ?? verdict).verdict)),
        this.#suggestions(verdict.suggestions, table),
        assumptions(verdict.assumed),
        this.#scoreButton(table),
      ],
    };
  }

  /** What happens, under the rule that makes it so. The first rule is quoted and the rest unfold. */
  #effects(effects) {
    const byRule = effects.reduce((runs, { message, rule }) => {
      if (runs.at(-1)?.rule.id !== rule.id) runs.push({ rule, messages: [] });
      runs.at(-1).messages.push(message);
      return runs;
    }, []);
    return byRule.map(({ rule, messages }, index) => h("div", { class: "finding stack" },
      h("p", null, unbroken(messages.join(" "))), index ? fold(ruleName(rule), quote(rule)) : quote(rule)));
  }

  #outcome({ reason, winners }, table) {
    const names = new Intl.ListFormat("en").format(winners.map((player) => this.playerName(player, table)));
    const result = winners.length ? ` ${names} ${winners.length > 1 ? "share the win" : "wins"}.` : "";
    return h("p", { class: "notice outcome" }, h("strong", null, `Game over: ${words(reason).toLowerCase()}.`), result);
  }

  #suggestions(moves, table) {
    const offer = (move) => button(this.script.describe(move, table), () => this.#change({ move }, "suggestion"));
    return moves.length > 0 && section("Legal instead", h("div", { class: "suggestions" }, moves.map(offer)));
  }

  #scoreButton(table) {
    const sheet = config.scoreUrl && this.script.sheet?.(table);
    const { variant, options } = this.timeline.now;
    const open = async () => location.assign(`${config.scoreUrl}#s=${await pack({ ui: {}, sheet, variant, options })}`);
    return sheet && button("Score this position", open);
  }
}

Referee.open(plainReferee);
