// The score page: a sheet, and each player's points line by line.

import { unpack } from "./address.js";
import { entryUrl } from "./config.js";
import { assumptions, beyond, disputes, questions, ruleName, setAt } from "./findings.js";
import { plainScore } from "./plain.js";
import { isObject, Shell } from "./shell.js";
import { Stored } from "./stored.js";
import { same } from "./timeline.js";
import { h, icon } from "./ui.js";

/** Players who all have the same lines share one table, as on a printed pad. */
function sideBySide(scores) {
  const outline = ({ lines }) => JSON.stringify(lines.map(({ label, rule }) => [label, rule.id]));
  return new Set(scores.map(outline)).size === 1 ? [scores] : scores.map((score) => [score]);
}

class Score extends Shell {
  route = "score";
  #taken = new Stored(`${location.pathname}:taken`);

  holds({ sheet }) {
    return isObject(sheet);
  }

  request(table) {
    return this.script.request ? this.script.request(table) : table.sheet;
  }

  drawing(table) {
    return this.script.drawing?.(table) ?? null;
  }

  shown(table) {
    if (this.script.forReferee) this.fromPad.write(this.script.forReferee(table));
  }

  /** The present state with the referee's game on its sheet. `earlier` is how that game was last taken up. */
  #receiving({ sheet, variant, options, id }, earlier) {
    const before = this.timeline.now;
    const [state] = variant === before.variant ? [before] : this.switched(before, variant);
    const draft = structuredClone({ ...state, options: { ...state.options, ...options } });
    if (this.script.receive) this.script.receive(draft, sheet, id, earlier?.id === id ? earlier?.sheet : undefined);
    else draft.sheet = sheet;
    return this.adopted(draft, "referee");
  }

  #announce(state) {
    const before = this.timeline.now;
    if (this.touched(before) && !same(state.sheet, before.sheet)) this.say("Now scoring the referee's game. Undo brings back the earlier sheet.");
  }

  async linked(parameters) {
    if (!parameters.has("game")) return super.linked(parameters);
    const game = await unpack(parameters.get("game"));
    const state = { ...this.#receiving(game), names: game.names ?? this.timeline.now.names };
    this.#taken.write(this.inPlay.read());
    this.#announce(state);
    return state;
  }

  /** Each change of the referee's game is taken up once, so that what is then entered here stays. */
  catchUp(shared) {
    const [game, taken] = [this.inPlay.read(), this.#taken.read()];
    this.#taken.write(game);
    if (shared || !game || same(game, taken)) return;
    const { names, options, variant } = this.timeline.now;
    const outdated = taken?.sheet && !this.script.receive;
    const state = game.sheet ? this.#receiving(game, taken) : outdated && { ...this.fresh(variant), names, options };
    if (!this.usable(state)) return;
    this.#announce(state);
    this.timeline.push(state);
  }

  present(table, scores, prompt) {
    if (!scores) return { tone: "idle", title: "No score yet", summary: prompt || "Fill in the sheet." };
    const give = (fact, value) => table.update((draft) => setAt(draft.sheet, fact.pointer, value));
    const totals = scores.scores.map((score) => score.total);
    return {
      tone: scores.missing.length ? "undetermined" : "scored",
      title: `${scores.missing.length ? "So far" : "Score"}: ${totals.join(" · ")}`,
      summary: scores.summary,
      lead: beyond(scores.summary, scores.missing.map(({ question }) => question)),
      body: [
        questions(scores.missing, table, this.script, give),
        h("div", { class: "tallies" }, sideBySide(scores.scores).map((group) => this.#tally(group, scores.winners, table))),
        disputes(scores.depends_on, table, (other) => h("span", { class: "ruling" }, (other?.totals ?? totals).join(" · "))),
        assumptions(scores.assumed),
      ],
    };
  }

  #tally(group, winners, table) {
    const line = ({ label, rule }, index) => h("tr", null,
      h("th", { scope: "row" }, h("a", { href: entryUrl(rule.id), title: ruleName(rule) }, label)),
      group.map(({ lines }) => h("td", null, lines[index].points)));
    const first = (player) => winners.includes(player) && h("span", { class: "ruling legal" }, icon("scored"), "First");
    const name = ({ player }) => [this.playerName(player, table), " ", first(player)];
    return h("table", { class: "tally" },
      group.length > 1
        ? h("thead", null, h("tr", null, h("td"), group.map((score) => h("th", { scope: "col" }, name(score)))))
        : h("caption", null, name(group[0])),
      h("tbody", null, group[0].lines.map(line)),
      h("tfoot", null, h("tr", null, h("th", { scope: "row" }, "Total"), group.map(({ total }) => h("td", null, total)))));
  }
}

Score.open(plainScore);
