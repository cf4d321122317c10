"""Puts a shipped checklist's questions to a test that can see the table, and compares with the engine."""

from collections import defaultdict
from pathlib import Path

from rulesref.packs.reader import read_folder
from rulesref.referee import judge_for
from rulesref.referee.checklists import ChecklistJudge
from rulesref.referee.in_play import RulesInPlay, Successor

FIXTURES = Path(__file__).parents[2] / "fixtures"


class Trials:
    """One game's checklists, and what the cases so far have shown of each."""

    def __init__(self, game):
        self.engine = judge_for(game).engine
        self.pack = read_folder(FIXTURES / game)
        self.checklists = {checklist.id: checklist for checklist in self.pack.checklists}
        self.seen = defaultdict(set)
        self._judges = {}

    def readings(self, chance):
        """A value for each of the engine's options, more often than not the default."""
        return {
            option.name: chance.choice([next(iter(option.values)), *option.values])
            for option in self.engine.options
        }

    def judge(self, slug, variant):
        if (slug, variant) not in self._judges:
            entries = self.pack.entries
            in_play = [entry for entry in entries if entry.variant in (None, variant)]
            rules = RulesInPlay(
                variants=[variant] if variant else [],
                out_of_play={entry.slug for entry in entries if entry.variant not in (None, variant)},
                replaced={old: Successor(new.slug, "Here") for new in in_play for old in new.replaces},
            )
            successors = (c for c in self.checklists.values() if c.variant == variant and slug in c.replaces)
            self._judges[slug, variant] = ChecklistJudge(next(successors, self.checklists[slug]), rules)
        return self._judges[slug, variant]

    def ask(self, slug, facts, variant=None, options=None):
        """Answer from `facts` whatever is asked. Return the verdict and the answers given."""
        judge, answers = self.judge(slug, variant), {}
        while (verdict := judge.judge(answers, options or {})).verdict == "undetermined":
            key = verdict.missing[0].key
            answers[key] = facts[key]() if callable(facts[key]) else facts[key]
        return verdict, answers

    def compare(self, slug, facts, body, ruling):
        """Assert that the checklist rules as the engine did on the request `body`."""
        options = body.get("options") or {}
        verdict, answers = self.ask(slug, facts, body.get("variant"), options)
        case = f"{verdict.checklist} {answers}: {verdict.summary}\nEngine: {ruling['summary']}\n{body}"
        assert verdict.verdict == ruling["verdict"], case
        cited = {finding["rule"] for finding in ruling["violations"]}
        assert verdict.verdict == "legal" or cited & {finding.rule for finding in verdict.violations}, case
        seen = self.seen[verdict.checklist]
        seen.update([verdict.verdict, *answers, *answers.items()])
        seen.update(finding.message for finding in [*verdict.violations, *verdict.effects])
        seen.update(("option", each.option, options.get(each.option)) for each in verdict.depends_on)
        return verdict

    def unseen(self):
        """The answers, failures, effects and deciding readings that no case has reached."""
        return [
            (slug, wanted)
            for slug, checklist in self.checklists.items()
            for wanted in _reachable(checklist)
            if wanted not in self.seen[slug]
        ]

    def foreign_options(self):
        """The options whose values, default or rule are not the engine's."""
        own = {option.name: (list(option.values), option.rule) for option in self.engine.options}
        return [
            (slug, option.name)
            for slug, checklist in self.checklists.items()
            for option in checklist.options
            if own.get(option.name) != ([choice.value for choice in option.values], option.rule)
        ]


def _reachable(checklist):
    yield "legal"
    yield from (item.otherwise for _, item in checklist.requirements() if item.legal_if is not None)
    yield from (effect.message for effect in checklist.effects)
    for question in checklist.questions:
        yield question.key
        values = (True, False) if question.type == "boolean" else [c.value for c in question.choices]
        yield from ((question.key, value) for value in values)
    for option in checklist.options:
        yield from (("option", option.name, choice.value) for choice in option.values)
