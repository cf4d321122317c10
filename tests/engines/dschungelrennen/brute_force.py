"""Every legal turn, found by plain recursion over the rules. It shares no code with the engine."""

from tests.engines.dschungelrennen.helpers import ANIMALS, standing

FINISHED = float("inf")


def all_turns(position, roll, options):
    """Map each legal sequence of steps to where it leaves the animals."""
    player, length = position["to_move"], position["board"]["length"]
    jokers = {int(space): steps for space, steps in position["board"]["jokers"].items()}
    others = {at for seat, team in enumerate(position["players"]) if seat != player for at in team.values()}
    at_roll = {a: FINISHED if at == "podium" else at for a, at in standing(position, player).items()}
    *shown, pips = roll.split("-")
    turns = {}

    def chosen(name, value):
        return options.get(name) == value

    def hop(team, animal):
        ahead = (at for at in range(team[animal] + 1, length + 1) if at not in others | set(team.values()))
        return team | {animal: next(ahead, FINISHED)}

    def halted(team):
        won = all(position["podiums"].get(animal) or team[animal] == FINISHED for animal in ANIMALS)
        return won and not chosen("game-end-timing", "end-of-turn")

    def movable(team, may_enter):
        return [a for a in ANIMALS if team[a] != FINISHED and (team[a] > 0 or may_enter)]

    def free_to_step(team, animals):
        fresh = [a for a in animals if at_roll[a] == 0 < team[a]]
        return [a for a in animals if a not in fresh or not chosen("entrant-keeps-moving", "forbidden")]

    def last(team, animals):
        return [a for a in animals if team[a] == min(team[b] for b in animals)]

    def record(team, steps):
        turns[steps] = {a: "podium" if at == FINISHED else at for a, at in team.items()}

    def end_stage(team, steps, moved, entered, used):
        counted = ANIMALS if chosen("resting-on-joker", "bonus") else moved
        reached = {team[a] for a in counted if team[a] in jokers} - used
        if reached and not (used and chosen("bonus-chain", "roll-only")):
            bonus(team, steps, set(), entered, used | reached, sum(jokers[at] for at in reached))
        else:
            record(team, steps)

    def bonus(team, steps, moved, entered, used, left):
        if halted(team):
            return record(team, steps)
        takers = movable(team, not entered or chosen("entry-limit-scope", "roll-only")) if left else []
        takers = free_to_step(team, takers)
        if not takers or chosen("bonus-mandatory", "optional"):
            end_stage(team, steps, moved, entered, used)
        for a in takers:
            bonus(hop(team, a), (*steps, a), moved | {a}, entered or team[a] == 0, used, left - 1)
        return None

    def roll_takers(team, can, substitute):
        """Those who must step, and those who merely may."""
        if shown == ["joker"]:
            enough = team != at_roll and chosen("must-use-all-steps", "up-to-three")
            return ([], free_to_step(team, can)) if enough else (free_to_step(team, can), [])
        if chosen("substitute-fixed", "recheck"):
            stand_ins = last(team, can)
        else:
            stand_ins = [substitute] if substitute in can else []
        racing = [a for a in shown if at_roll[a] != FINISHED]
        forced = racing or [substitute]
        must = [a for a in racing if a in can] if racing else stand_ins
        if all(team[a] == FINISHED for a in forced) and chosen("leftover-steps", "rearmost"):
            must = last(team, can)
        either = len(racing) < len(shown) and chosen("combo-one-finished", "partner-or-rearmost")
        return must, stand_ins if either else []

    def rolled(team, steps, entered, substitute):
        if halted(team):
            return record(team, steps)
        must, may = roll_takers(
            team, movable(team, not entered) if len(steps) < int(pips) else [], substitute
        )
        if not must:
            end_stage(team, steps, set(steps), entered, set())
        for a in {*must, *may}:
            rolled(hop(team, a), (*steps, a), entered or team[a] == 0, substitute)
        return None

    for substitute in last(at_roll, ANIMALS):
        rolled(at_roll, (), False, substitute)
    return turns
