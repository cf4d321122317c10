"""The shipped checklists against the engine, with each question answered from the position.

Each generator yields only moves that keep to what its checklist's legal summary takes for granted.
"""

import random

import pytest

from rulesref.packs.shipped import shipped_pack
from rulesref.referee.checklists import ChecklistJudge
from tests.engines.dschungelrennen.brute_force import all_turns
from tests.engines.dschungelrennen.helpers import ANIMALS, JUDGE, ROLLS, random_race, standing, validate

CHECKLISTS = {checklist.id: checklist for checklist in shipped_pack("dschungelrennen").checklists}
FINISHED = float("inf")


class Table:
    """What a player sees as the steps are taken. `trail[n]` is the team after n steps."""

    def __init__(self, position, steps=()):
        player, self.podiums = position["to_move"], position["podiums"]
        others = {
            at for seat, team in enumerate(position["players"]) if seat != player for at in team.values()
        }
        team = {a: FINISHED if at == "podium" else at for a, at in standing(position, player).items()}
        self.trail = [team]
        for animal in steps:
            free = set(range(1, position["board"]["length"] + 1)) - others - set(team.values())
            team = team | {animal: min((at for at in free if at > team[animal]), default=FINISHED)}
            self.trail.append(team)
        self.before, self.now = self.trail[0], team
        self.entered = [a for a in ANIMALS if self.before[a] == 0 < team[a]]
        self.over = all(self.podiums.get(a) or team[a] == FINISHED for a in ANIMALS)
        self.able = [a for a in ANIMALS if team[a] != FINISHED and (team[a] or not self.entered)]

    def takers(self, among=ANIMALS):
        able = set() if self.over else set(self.able) & set(among)
        return "some" if able - set(self.entered) else "entrant" if able else "nobody"


def face_of(roll):
    *shown, pips = roll.split("-")
    return ([] if shown == ["joker"] else shown), int(pips)


def with_jokers(position, jokers):
    return position | {"board": position["board"] | {"jokers": {str(at): n for at, n in jokers.items()}}}


def plain_race(rng):
    return with_jokers(random_race(rng), {})


def free_steps(rng, position, steps, count, *, may_enter=False):
    """The steps and up to `count` more, by unfinished animals."""
    for _ in range(count):
        table = Table(position, steps)
        able = [a for a in ANIMALS if table.now[a] != FINISHED] if may_enter else table.able
        if table.over or not able:
            break
        steps = [*steps, rng.choice(able)]
    return steps


def splits(rng, options):
    position, roll = plain_race(rng), rng.choice((*ROLLS, "joker-3", "joker-3"))
    shown, pips = face_of(roll)
    count = rng.choice((pips, pips, pips, pips - 1, pips + 1, 0))
    steps = rng.choices(shown if shown and rng.random() < 0.8 else ANIMALS, k=count)
    table = Table(position, steps)
    if table.over or any(table.now[a] == FINISHED for a in (*shown, *steps)):
        return
    pair = "pair-one" if pips == 1 else "pair-two"
    answers = {
        "entered": len(table.entered),
        "face": pair if len(shown) == 2 else roll.split("-")[0],
        "steps": count,
        "other": any(a not in shown for a in steps),
        "again": any(steps.count(a) > 1 for a in table.entered),
        "takers": table.takers(shown or ANIMALS),
    }
    yield position, roll, steps, answers


def entries(rng, options):
    position, roll = plain_race(rng), rng.choice(ROLLS)
    shown, pips = face_of(roll)
    steps = rng.choices(shown or ANIMALS, k=pips)
    rolled, bonus = Table(position, steps), rng.randint(0, 2)
    if any(rolled.now[a] == FINISHED for a in (*shown, *steps)):
        return
    position = with_jokers(position, {rolled.now[steps[-1]]: bonus} if bonus else {})
    steps = free_steps(rng, position, steps, bonus, may_enter=True)
    table = Table(position, steps)
    if len(steps) == pips + bonus:
        free = range(pips if shown else 0, len(steps))
        answers = {
            "rolled": len(rolled.entered),
            "bonus": len(table.entered) - len(rolled.entered),
            "again": any(steps[n] in table.entered and steps[n] in steps[:n] for n in free),
        }
        yield position, roll, steps, answers


def steps_for_finished_animals(rng, options):
    position, roll = plain_race(rng), rng.choice(ROLLS[:-1])
    shown, pips = face_of(roll)
    turns = sorted(all_turns(position, roll, options))
    earlier = list(rng.choice(turns)[: pips - 1])
    table = Table(position, earlier)
    home = [a for a in shown if table.before[a] == FINISHED]
    if table.over or not any(table.now[a] == FINISHED for a in shown):
        return
    if rng.random() < 0.1:
        yield position, roll, [], {"mover": "nobody"}
    for animal in rng.sample(ANIMALS, 3):
        mover = "pictured" if animal in shown else "other"
        if animal not in table.able:
            mover = "home" if table.now[animal] == FINISHED else "second"
        at_roll = table.before[animal] == min(table.before.values())
        at_step = table.now[animal] == min((table.now[a] for a in table.able), default=None)
        answers = {
            "mover": mover,
            "finished": "every" if home == shown else "one" if home else "neither",
            "last": [["never", "at-step"], ["at-roll", "always"]][at_roll][at_step],
            "spare": bool(earlier) and all(table.now[a] == FINISHED for a in (*shown, *earlier)),
        }
        yield position, roll, [*earlier, animal], answers


def bonuses(rng, options):
    position, roll = plain_race(rng), rng.choice(ROLLS)
    shown, pips = face_of(roll)
    steps = list(rng.choice(sorted(all_turns(position, roll, options))))
    rolled, jokers = Table(position, steps), {}
    if len(steps) < pips or rolled.over or rolled.now[steps[-1]] == FINISHED:
        return
    if rng.random() < 0.4:  # Another bonus of one step comes first.
        jokers = {rolled.now[steps[-1]]: 1}
        steps = free_steps(rng, position, steps, 1)
        if len(steps) == pips:
            return
    table = Table(position, steps)
    arrivals = {at: "passed" for a in steps for at in range(1, 17) if table.before[a] < at < table.now[a]}
    arrivals |= {at: "roll" if a in steps[:pips] else "resting" for a, at in rolled.now.items()}
    if jokers:
        arrivals = {table.now[steps[-1]]: "chain"} | dict.fromkeys(jokers, "spent")
    on_track = [at for at in arrivals if 0 < at <= position["board"]["length"]]
    space = rng.choice(on_track)
    number = jokers.setdefault(space, rng.randint(1, 3))
    position, earlier = with_jokers(position, jokers), len(steps)
    steps = free_steps(rng, position, steps, rng.choice((0, number - 1, number, number, number + 1)))
    count = len(steps) - earlier
    if options["entrant-keeps-moving"] == "forbidden" and any(
        table.before[a] == 0 and a in steps[:n] for n, a in enumerate(steps) if n >= pips
    ):
        return
    # The engine sees only the order of steps, so an early bonus step shows when its animal is not on the die.
    early = earlier == pips and count > 0 and steps[pips] not in shown and rng.random() < 0.3
    early = early and bool(shown) and all(table.now[a] != FINISHED for a in shown)
    if early:
        steps[pips - 1], steps[pips] = steps[pips], steps[pips - 1]
    taken = "zero" if not count else "fewer" if count < number else "more" if count > number else "exact"
    takers = Table(position, steps).takers()
    yield (
        position,
        roll,
        steps,
        {"arrival": arrivals[space], "taken": taken, "early": early, "takers": takers},
    )


TRIALS = {
    "split-a-roll": splits,
    "leave-the-start": entries,
    "finished-animal": steps_for_finished_animals,
    "joker-bonus": bonuses,
}


def ask_through(judge, known, options):
    """Give only the answers that are asked for, one at a time."""
    answers = {}
    while True:
        verdict = judge.validate({"answers": answers, "options": options}).to_json()
        assert not any(asked["key"].startswith("rule:") for asked in verdict["missing"])
        if verdict["verdict"] != "undetermined":
            return verdict
        key = verdict["missing"][0]["key"]
        assert key not in answers
        answers[key] = known[key]


def test_every_checklist_is_tried_and_has_the_options_of_the_engine():
    assert CHECKLISTS.keys() == TRIALS.keys()
    engine = {option.name: (option.question, list(option.values)) for option in JUDGE.engine.options}
    for checklist in CHECKLISTS.values():
        assert len(checklist.title) <= 28
        for option in checklist.options:
            assert (option.question, [each.value for each in option.values]) == engine[option.name]


@pytest.mark.parametrize("slug", TRIALS)
@pytest.mark.long
def test_a_checklist_gives_the_verdict_of_the_engine(slug):
    rng, checklist, seen = random.Random(slug), CHECKLISTS[slug], set()
    judge = ChecklistJudge(checklist)
    for _ in range(600):
        options = {option.name: rng.choice(option.values).value for option in checklist.options}
        for position, roll, steps, answers in TRIALS[slug](rng, options):
            ruling = validate(position, {"roll": roll, "steps": steps}, options)
            verdict = ask_through(judge, answers, options)
            assert verdict["verdict"] == ruling["verdict"], (position, roll, steps, options, answers)
            seen |= {(verdict["verdict"], *choice) for choice in options.items()}
    assert seen == {
        (verdict, option.name, each.value)
        for verdict in ("legal", "illegal")
        for option in checklist.options
        for each in option.values
    }
