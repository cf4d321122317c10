// The referee page: a position, a move, and the verdict on it.

import { pack } from "./address.js";
import { config, entryUrl } from "./config.js";
import { part, patch } from "./dom.js";
import { assumptions, disputes, questions, quote, ruleName, setAt } from "./findings.js";
import { plainReferee } from "./plain.js";
import { isObject, Shell } from "./shell.js";
import { same } from "./timeline.js";
import { button, h, icon, section, words } from "./ui.js";

const TITLES = { legal: "Legal", illegal: "Not legal", undetermined: "It depends" };

const ruling = (verdict) => h("span", { class: `ruling ${verdict}` }, icon(verdict), TITLES[verdict]);

class Referee extends Shell {
  route = "validate";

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
    return {
      tone: verdict.verdict,
      title: TITLES[verdict.verdict] + (verdict.depends_on.length && !asking ? ", but disputed" : ""),
      summary: verdict.summary,
      action: verdict.verdict === "legal" && button("Play on", playOn, { kind: "primary" }),
      body: [
        questions(verdict.missing, table, this.script, give),
        this.#violations(verdict),
        verdict.outcome && this.#outcome(verdict.outcome, table),
        disputes(verdict.depends_on, table, (other) => ruling((other ?? verdict).verdict)),
        this.#effects(verdict.effects),
        this.#suggestions(verdict.suggestions, table),
        assumptions(verdict.assumed),
        this.#scoreButton(table),
      ],
    };
  }

  #violations({ violations, summary }) {
    return violations.map(({ message, rule }) => h("div", { class: "violation stack" },
      (violations.length > 1 || !summary.includes(message)) && h("p", null, message), quote(rule)));
  }

  #effects(effects) {
    const line = ({ message, rule }) => h("li", null, message, " ", h("a", { href: entryUrl(rule.id) }, ruleName(rule)));
    return effects.length > 0 && section("What happens", h("ul", { class: "effects" }, effects.map(line)));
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
