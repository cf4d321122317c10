// The referee page: a position, a move, and the verdict on it.

import { pack } from "./address.js";
import { config } from "./config.js";
import { showDisputes } from "./disputes.js";
import { part, patch, unbroken } from "./dom.js";
import { assumptions, beyond, disputes, questions, quote, ruleName, setAt, wording } from "./findings.js";
import { plainReferee } from "./plain.js";
import { isObject, Shell } from "./shell.js";
import { Stored } from "./stored.js";
import { contains } from "./switches.js";
import { same } from "./timeline.js";
import { button, fold, h, icon, section, words } from "./ui.js";

const TITLES = { legal: "Legal", illegal: "Not legal", undetermined: "It depends" };

// The summary's last clause repeats what the card lists as taken for granted.
const ASSUMING = /(?=This assumes that )/;

const ruling = (verdict) => h("span", { class: `ruling ${verdict}` }, icon(verdict), TITLES[verdict]);

class Referee extends Shell {
  route = "validate";
  #chosen = null;
  #ownGame = new Stored(`${location.pathname}:own`);
  #taken = new Stored(`${location.pathname}:taken`);

  holds({ position, move }) {
    return isObject(position) && (!move || isObject(move));
  }

  request({ position, move }) {
    return move ? { position, move } : null;
  }

  drawing(table) {
    if (this.script.drawing) return this.script.drawing(table);
    return { position: table.position, move: (!table.unfinished && table.move) || undefined };
  }

  /** A game's end is judged like any move, so that it follows the names, the readings and the answers given. */
  appraise(table) {
    const { position, move, answer, ended, judged } = table;
    if (move) {
      table.unfinished = (!same(judged, move) && this.script.unfinished?.(table)) || undefined;
      table.outcome = (answer?.verdict === "illegal" && answer.outcome) || undefined;
      return null;
    }
    const probe = this.script.probe?.(table);
    const request = probe ? { position, move: probe } : ended;
    const call = request && table.call(this.route, request);
    if (call?.reply?.outcome && (!probe || call.reply.verdict === "illegal")) {
      Object.assign(table, { outcome: call.reply.outcome, ending: call.reply });
    }
    return call;
  }

  /** A classic dispute. The game that it interrupts is set aside. */
  #stateOf({ id, variant = null, options, position, move }) {
    const before = this.timeline.now;
    if (!before.example && this.touched(before)) this.#ownGame.write(before);
    const away = before.away || (!before.example && this.touched(before));
    const state = { variant, options: options ?? {}, position, move, ui: this.fresh(variant).ui, example: id, away };
    return this.adopted(this.succeeding(state, before, "example"), "example");
  }

  standingNotice({ away, names }) {
    const own = away && this.#ownGame.read();
    const back = () => this.go(this.usable(own) ? { ...own, names, away: false } : this.timeline.now);
    return own && h("div", { class: "notice" }, h("div", null, "Your game is kept."), button("Back to your game", back));
  }

  async linked(parameters) {
    if (!parameters.has("example")) return super.linked(parameters);
    return this.#stateOf(this.game.examples.find(({ id }) => id === parameters.get("example")));
  }

  /** What the scorepad knows of the game is taken up once for each change, so that both name the same winner. */
  catchUp(shared) {
    const [given, before] = [this.fromPad.read(), this.timeline.now];
    if (shared || !given || same(given, this.#taken.read())) return;
    this.#taken.write(given);
    const received = (state) => {
      const draft = structuredClone(state);
      this.script.fromPad?.(draft, given);
      return draft;
    };
    const [state, own] = [received(before), this.#ownGame.read()];
    if (!this.usable(state)) return;
    if (before.away && this.usable(own)) this.#ownGame.write(received(own));
    const replaced = !contains(state.position, before.position);
    if (replaced) this.say("Now using what you entered on the Score tab. Undo brings back what was here.");
    this.timeline.push(state, replaced);
  }

  shown(table, state) {
    showDisputes(state, !state.example && this.touched(state));
    if (!state.example) this.inPlay.write(this.#toScore(table));
    const offer = (example) => h("button", {
      type: "button",
      "aria-pressed": example.id === state.example,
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
    if (table.ending) return this.#gameOver(table);
    if (table.unfinished) {
      const insist = button("Judge it as it stands", () => table.update((draft) => (draft.judged = draft.move)));
      return { tone: "idle", title: "Move not finished", summary: table.unfinished, body: insist };
    }
    if (!verdict) {
      const summary = prompt || "Set up the situation and try a move, or pick a classic dispute.";
      return { tone: "idle", title: "No move yet", summary, body: this.#scoreButton(table) };
    }
    const give = (fact, value) => table.update((draft) => setAt(draft, fact.pointer, value));
    const ended = verdict.outcome ? this.request(table) : undefined;
    const playOn = () => this.#change({ position: verdict.position, move: null, ended, example: undefined, judged: undefined }, "played");
    const asking = verdict.verdict === "undetermined";
    const messages = [...verdict.violations, ...verdict.effects].map(({ message }) => message);
    const [said, assuming] = verdict.summary.split(ASSUMING);
    const lead = beyond(said, [...messages, ...verdict.missing.map(({ question }) => question)]);
    const asked = asking ? verdict.missing.map((fact) => wording(fact, table, this.script)) : [];
    const decisive = verdict.assumed.some((fact) => fact.decisive);
    const result = verdict.outcome && this.#result(verdict.outcome, table);
    return {
      tone: verdict.verdict,
      title: TITLES[verdict.verdict] + (verdict.depends_on.length && !asking ? ", but disputed" : ""),
      summary: [result && `${result}.`, lead, ...asked, ...messages, assuming].filter(Boolean).join(" "),
      lead,
      action: verdict.verdict === "legal" && button("Play on", playOn, { kind: "primary" }),
      body: [
        questions(verdict.missing, table, this.script, give),
        verdict.violations.map(({ message, rule }) => h("div", { class: "finding stack" }, h("p", null, unbroken(message)), quote(rule))),
        verdict.outcome && this.#outcome(verdict.outcome, table),
        this.#effects(verdict.effects),
        decisive && assumptions(verdict.assumed),
        disputes(verdict.depends_on, table, (other) => ruling((other ?? verdict).verdict)),
        this.#suggestions(verdict.suggestions, table),
        !decisive && assumptions(verdict.assumed),
        this.#scoreButton(table),
      ],
    };
  }

  #gameOver(table) {
    const { outcome, verdict, violations, effects, missing, assumed } = table.ending;
    const findings = verdict === "illegal" ? violations.slice(0, 1) : effects.slice(-1);
    const give = (fact, value) => table.update((draft) => setAt(draft, fact.pointer, value));
    // Without a probe, the last move is judged again, so it needs the answers too.
    const giveBoth = (fact, value) => {
      const draft = structuredClone(this.timeline.now);
      for (const holder of [draft, draft.ended]) setAt(holder, fact.pointer, value);
      this.go(draft);
    };
    const asked = missing.map((fact) => wording(fact, table, this.script));
    const said = findings.map(({ message }) => message).join(" ") || `${words(outcome.reason)}.`;
    return {
      tone: outcome.winners.length || !missing.length ? "over" : "undetermined",
      title: ["Game over", this.#result(outcome, table)].filter(Boolean).join(": "),
      summary: [...asked, said].join(" "),
      lead: said,
      body: [
        questions(missing, table, this.script, verdict === "illegal" ? give : giveBoth),
        findings.map(({ rule }) => quote(rule)),
        assumptions(assumed),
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

  #result({ winners }, table) {
    const names = new Intl.ListFormat("en").format(winners.map((player) => this.playerName(player, table)));
    return names && `${names} ${winners.length > 1 ? "share the win" : "wins"}`;
  }

  #outcome(outcome, table) {
    const result = this.#result(outcome, table);
    return h("p", { class: "notice outcome" }, h("strong", null, `Game over: ${words(outcome.reason).toLowerCase()}.`), result && ` ${result}.`);
  }

  #suggestions(moves, table) {
    const offer = (move) => button(this.script.describe(move, table), () => this.#change({ move }, "suggestion"));
    return moves.length > 0 && section("Legal instead", h("div", { class: "suggestions" }, moves.map(offer)));
  }

  /** What the score page needs to take up this game. */
  #toScore(table) {
    const { variant, options, id = "" } = this.timeline.now;
    return { sheet: (config.scoreUrl && this.script.sheet?.(table)) || null, variant, options, id };
  }

  #scoreButton(table) {
    const game = this.#toScore(table);
    const open = async () => location.assign(`${config.scoreUrl}#game=${await pack({ ...game, names: table.names })}`);
    return game.sheet && button("Score this position", open);
  }
}

Referee.open(plainReferee);
