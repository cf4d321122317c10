"""What is taken for granted where a position is silent, and whether a verdict rests on it.

An animal that is left out is put at the start. It could really be anywhere: taking a step, standing in for a
finished animal, or filling a space that others jump. The tests here may call such an animal decisive when it
is not, but never the reverse.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rulesref.engines.dschungelrennen import options
from rulesref.engines.dschungelrennen.rules.claims import Claim, LandedClaim
from rulesref.engines.dschungelrennen.rules.race import HOME, START, Race
from rulesref.engines.dschungelrennen.rules.turn import TEAM, Turn
from rulesref.engines.dschungelrennen.schema import ANIMALS
from rulesref.engines.phrases import assume, listing, player_name
from rulesref.engines.verdicts import Assumption


class Reliance(NamedTuple):
    """The animals whose places a verdict rests on."""

    own: Collection[int] = ()
    """Those of the moving player that matter one by one."""
    everyone: bool = False
    """Whether any animal at all could change it, by standing in the way."""


def about_the_turn(race: Race, *, decisive: bool = False) -> list[Assumption]:
    if race.position.to_move is not None:
        return []
    return [assume("/position/to_move", f"It is {player_name(race.player)}'s turn.", decisive=decisive)]


def about_the_animals(race: Race, reliance: Reliance) -> list[Assumption]:
    assumed = []
    if own := [ANIMALS[animal] for animal in race.left_out(race.player) if animal in reliance.own]:
        verb = "were" if own[1:] else "was"
        statement = f"{player_name(race.player)}'s {listing(own)} {verb} still at the start."
        assumed.append(assume(f"/position/players/{race.player}", statement, decisive=True))
    if race.left_out_count() > len(own):
        statement = f"Every {'other ' * bool(own)}animal that was not mentioned was still at the start."
        assumed.append(assume("/position/players", statement, decisive=reliance.everyone))
    if len(race.position.players or ()) < len(race.teams):
        assumed.append(assume("/position/players", f"There are {len(race.teams)} players."))
    return assumed


def reliance_of(turn: Turn, claim: Claim, *, legal: bool) -> Reliance:
    """What a `legal` or `illegal` verdict on the claim rests on."""
    race = turn.race
    if not race.left_out_count():
        return Reliance()
    if not legal and (settled := _evident_fault(turn, claim)):
        return settled
    if isinstance(claim, LandedClaim):
        return Reliance(claim.animals, everyone=True)
    everyone = _others_could_interfere(turn, claim.animals) or (legal and _could_be_over(race))
    if _all_may_be_due(turn, claim.animals, legal=legal):
        return Reliance(TEAM, everyone)
    return Reliance({*claim.animals, *(() if legal else turn.face.animals)}, everyone)


def _evident_fault(turn: Turn, claim: Claim) -> Reliance | None:
    """The little that it takes to see a move to be illegal, where a glance is enough."""
    before, unsure = turn.before, turn.race.left_out(turn.race.player)
    if isinstance(claim, LandedClaim):
        rivals = turn.race.rivals()
        if any(goal < before[animal] or goal in rivals for animal, goal in claim.goals.items()):
            return Reliance()
        entering = [animal for animal, goal in claim.goals.items() if before[animal] == START != goal]
    else:
        if any(before[animal] == HOME for animal in claim.animals):
            return Reliance()
        entering = [animal for animal in dict.fromkeys(claim.animals) if before[animal] == START]
        if claim.animals and claim.animals[0] not in turn.choices(turn.start)[0]:
            return _wrong_first_animal(turn, claim.animals[0], unsure)
    if len(entering) > 1 and turn.entry_limit_covers_bonus:
        return Reliance(sorted(entering, key=unsure.__contains__)[:2])
    return None


def _wrong_first_animal(turn: Turn, animal: int, unsure: Sequence[int]) -> Reliance:
    """It could step only as a substitute: with the rolled animals home, and none of its team behind it."""
    behind = [other for other in TEAM if turn.before[other] < turn.before[animal]]
    if any(other not in unsure for other in behind):
        return Reliance()
    if not turn.named:
        return Reliance(behind)
    if len(turn.face.animals) > 1 and turn.reading[options.COMBO_ONE_FINISHED] != "partner":
        return Reliance(turn.named if turn.named == list(turn.face.animals) else behind)
    return Reliance(turn.named if set(turn.named) <= set(unsure) else ())


def _all_may_be_due(turn: Turn, steps: Sequence[int], *, legal: bool) -> bool:
    """Whether it matters where the animals are that neither step nor show on the die."""
    substituting = len(turn.named) < len(turn.face.animals) and not (legal and set(steps) <= set(turn.named))
    if substituting or (not turn.face.animals and len(steps) < turn.face.steps):
        return True
    return turn.jokers != {} and turn.reading[options.RESTING_ON_JOKER] == "bonus"


def _others_could_interfere(turn: Turn, steps: Sequence[int]) -> bool:
    """Whether more animals on the track could push a step onto a joker, over the line or past a mate."""
    race = turn.race
    if turn.jokers is None:
        return True
    # A run grows by one free space at most for each left-out animal, and for each stop of a moving mate.
    reach = len(steps) + race.left_out_count() + len(set(steps)) - 1
    standing = {
        space for space, (owner, animal) in race.occupants().items() if _stays(turn, steps, owner, animal)
    }
    for animal in set(steps):
        space, ahead = turn.before[animal], reach
        while ahead:
            space += 1
            if space > turn.length or (space in turn.jokers and space not in standing):
                return True
            ahead -= space not in standing
    if turn.jokers and turn.reading[options.RESTING_ON_JOKER] == "bonus":
        return True
    return len(turn.named) < len(turn.face.animals) and turn.reading[options.SUBSTITUTE_FIXED] != "fixed"


def _stays(turn: Turn, steps: Sequence[int], owner: int, animal: str) -> bool:
    return owner != turn.race.player or all(ANIMALS[stepping] != animal for stepping in steps)


def _could_be_over(race: Race) -> bool:
    """Whether some animal has finished, and those left out could hold the other 1st places."""
    left_out = {animal for player in range(len(race.teams)) for animal in race.left_out(player)}
    open_podiums = {animal for animal in TEAM if not race.arrivals(ANIMALS[animal])}
    return len(open_podiums) < len(TEAM) and open_podiums <= left_out
