// The score page: a sheet, and each player's points line by line.

import { entryUrl } from "./config.js";
import { assumptions, disputes, questions, ruleName, setAt } from "./findings.js";
import { plainScore } from "./plain.js";
import { isObject, Shell } from "./shell.js";
import { h, icon } from "./ui.js";

class Score extends Shell {
  route = "score";

  holds({ sheet }) {
    return isObject(sheet);
  }

  request(table) {
    return this.script.request ? this.script.request(table) : table.sheet;
  }

  drawing(table) {
    return this.script.drawing?.(table) ?? null;
  }

  present(table, scores, prompt) {
    if (!scores) return { tone: "idle", title: "No score yet", summary: prompt || "Fill in the sheet." };
    const give = (fact, value) => table.update((draft) => setAt(draft.sheet, fact.pointer, value));
    const totals = scores.scores.map((score) => score.total);
    return {
      tone: scores.missing.length ? "undetermined" : "scored",
      title: `${scores.missing.length ? "So far" : "Score"}: ${totals.join(" · ")}`,
      summary: scores.summary,
      body: [
        questions(scores.missing, table, this.script, give),
        h("div", { class: "tallies" }, scores.scores.map((score) => this.#tally(score, scores.winners, table))),
        disputes(scores.depends_on, table, (other) => h("span", { class: "ruling" }, (other?.totals ?? totals).join(" · "))),
        assumptions(scores.assumed),
      ],
    };
  }

  #tally({ player, total, lines }, winners, table) {
    const line = ({ label, points, rule }) => h("tr", null,
      h("th", { scope: "row" }, h("a", { href: entryUrl(rule.id), title: ruleName(rule) }, label)), h("td", null, points));
    const leads = winners.includes(player);
    return h("table", { class: `tally ${leads ? "leader" : ""}` },
      h("caption", null, this.playerName(player, table), leads && h("span", { class: "ruling legal" }, icon("scored"), "First")),
      h("tbody", null, lines.map(line)),
      h("tfoot", null, h("tr", null, h("th", { scope: "row" }, "Total"), h("td", null, total))));
  }
}

Score.open(plainScore);
