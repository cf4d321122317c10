"""Adds up podium places, over one race or several."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import inf
from typing import Any

from rulesref.engines.dschungelrennen.citations import Note
from rulesref.engines.dschungelrennen.rules.race import Race
from rulesref.engines.dschungelrennen.rules.wording import PLACE_NAMES, place_name
from rulesref.engines.dschungelrennen.schema import ANIMALS, PLACES, Animal
from rulesref.engines.phrases import ask, assume, counted, listing, player_names, sentence
from rulesref.engines.verdicts import Missing, PlayerScore, ScoreLine, Scores

Stump = tuple[Animal, int]
"""A species and a place on its podium, counted from 0."""

PLACE_COLUMNS = ("first", "second", "third")


class Scorer:
    def __init__(self, rows: Sequence[Mapping[str, Any]]) -> None:
        self._printed: dict[Stump, int] = {
            (row["animal"], place): row[column]
            for row in rows
            for place, column in enumerate(PLACE_COLUMNS)
            if row.get(column) is not None
        }
        self._unfinished: dict[Animal, int] = {row["animal"]: row["unfinished"] for row in rows}

    def score(self, rounds: Mapping[str, Race]) -> Scores:
        """Score races, each under its pointer in the request."""
        known = dict(self._printed)
        for race in reversed(list(rounds.values())):
            known |= _given_points(race)
        players = range(max(len(race.teams) for race in rounds.values()))
        lines: list[list[ScoreLine]] = [[] for _ in players]
        unpriced: list[Counter[Stump]] = [Counter() for _ in players]
        needed_at: dict[Animal, str] = {}
        prizes = [known | _given_points(race) for race in rounds.values()]
        for number, (pointer, race) in enumerate(rounds.items(), 1):
            prefix = f"Round {number}: " if len(rounds) > 1 else ""
            for player in players:
                for line, unknown in self._lines(race, player, prizes[number - 1]):
                    line.label = sentence(prefix + line.label)
                    lines[player].append(line)
                    if unknown:
                        unpriced[player][unknown] += 1
                        needed_at.setdefault(unknown[0], pointer)
        totals = [sum(line.points for line in own) for own in lines]
        lacking = {stump for own in unpriced for stump in own}
        odd = _odd_prizes(prizes)
        ceilings = {
            animal: max(points[animal, 0] for points in prizes)
            for animal in ANIMALS
            if all(animal != species for species, _ in odd)
        }
        winners = _winners(totals, unpriced, ceilings)
        missing = [_ask_points(animal, pointer, lacking) for animal, pointer in needed_at.items()]
        assumed = [
            assume(f"{pointer}/podiums", _open_podiums(race, number, len(rounds)), decisive=bool(winners))
            for number, (pointer, race) in enumerate(rounds.items(), 1)
            if not race.over
        ]
        if winners != _winners(totals, unpriced, {}):
            statement = "No 2nd or 3rd place is worth more than 1st place on the same podium."
            assumed.append(assume(f"{next(iter(needed_at.values()))}/points", statement, decisive=True))
        sentences = [
            _result(totals, winners, bool(lacking), all(race.over for race in rounds.values())),
            *(fact.question for fact in missing if not winners),
            *odd.values(),
        ]
        return Scores(
            scores=[PlayerScore(player=p, total=totals[p], lines=lines[p]) for p in players],
            winners=winners,
            summary=" ".join(sentences),
            missing=missing,
            assumed=assumed,
        )

    def _lines(
        self, race: Race, player: int, points: Mapping[Stump, int]
    ) -> Iterator[tuple[ScoreLine, Stump | None]]:
        """Each line of a player's score, with its stump if nobody has said what that is worth."""
        unfinished = [animal for animal in ANIMALS if player not in race.arrivals(animal)]
        for animal in ANIMALS:
            if animal in unfinished:
                continue
            arrival = race.arrivals(animal).index(player)
            stump = animal, min(arrival, PLACES - 1)
            label = f"{animal}, {'shared ' if arrival >= PLACES else ''}{place_name(arrival)}"
            if stump not in points:
                yield (
                    ScoreLine(label=f"{label} (points not known)", points=0, rule=Note.POINTS_UNKNOWN.rule),
                    stump,
                )
                continue
            if (printed := self._printed.get(stump, points[stump])) != points[stump]:
                label += f" (as given; the rules say {printed})"
            note = Note.SHARES_THIRD if arrival >= PLACES else Note.PLACE_POINTS
            yield ScoreLine(label=label, points=points[stump], rule=note.rule), None
        if unfinished:
            worth = sum(self._unfinished[animal] for animal in unfinished)
            yield (
                ScoreLine(label=f"{listing(unfinished)} unfinished", points=worth, rule=Note.UNFINISHED.rule),
                None,
            )


def _given_points(race: Race) -> dict[Stump, int]:
    given = race.position.points.given() if race.position.points else {}
    return {
        (animal, place): points
        for animal, prizes in given.items()
        for place, points in enumerate(prizes)
        if points is not None
    }


def _odd_prizes(prizes: Sequence[Mapping[Stump, int]]) -> dict[Stump, str]:
    """A warning for each later place that was given more points than 1st place."""
    return {
        (animal, place): (
            f"Check the {animal} podium: {place_name(place)} is given as {counted(worth, 'point')}, "
            f"more than the {points[animal, 0]} for 1st place."
        )
        for points in prizes
        for (animal, place), worth in points.items()
        if worth > points[animal, 0]
    }


def _winners(
    totals: Sequence[int], unpriced: Sequence[Counter[Stump]], ceilings: Mapping[Animal, int]
) -> list[int]:
    """The leaders, provided that the same ones lead with each unknown place worth 0 up to its ceiling."""
    leaders = [player for player, total in enumerate(totals) if total == max(totals)]
    for leader, rival in product(leaders, range(len(totals))):
        extra = unpriced[rival] - unpriced[leader]
        gain = sum(times * ceilings.get(animal, inf) for (animal, _), times in extra.items())
        if gain and totals[rival] + gain >= totals[leader]:
            return []
    return leaders


def _ask_points(animal: Animal, pointer: str, lacking: set[Stump]) -> Missing:
    places = [name for place, name in enumerate(PLACE_NAMES) if (animal, place) in lacking]
    asked = f"are {listing(places)} place" if places[1:] else f"is {places[0]} place"
    return ask(f"{pointer}/points/{animal}", f"How many points {asked} on the {animal} podium worth?")


def _open_podiums(race: Race, number: int, rounds: int) -> str:
    unwon = listing((animal for animal in ANIMALS if not race.arrivals(animal)), "or")
    return f"No {unwon} has finished{f' in round {number}' * (rounds > 1)}."


def _result(totals: Sequence[int], winners: Sequence[int], incomplete: bool, over: bool) -> str:
    if not winners:
        return "Who wins depends on points that were not given."
    points = f"{'at least ' if incomplete else ''}{counted(max(totals), 'point')}"
    if len(winners) == 1:
        return f"{player_names(winners)} {'wins' if over else 'leads'} with {points}."
    ending = "share the win, as no tie-break is known" if over else "share the lead"
    return f"{player_names(winners)} have {points} each and {ending}."
