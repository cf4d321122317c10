"""Adds up podium places, over one race or several."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rulesref.engines.dschungelrennen.citations import Note
from rulesref.engines.dschungelrennen.race import Race
from rulesref.engines.dschungelrennen.shapes import ANIMALS, PLACES, Animal
from rulesref.engines.dschungelrennen.wording import PLACE_NAMES, count, listing, place_name, seats, sentence
from rulesref.engines.verdicts import Assumption, Missing, PlayerScore, ScoreLine, Scores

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
        for number, (pointer, race) in enumerate(rounds.items(), 1):
            prefix = f"Round {number}: " if len(rounds) > 1 else ""
            points = known | _given_points(race)
            for player in players:
                for line, unknown in self._lines(race, player, points):
                    line.label = sentence(prefix + line.label)
                    lines[player].append(line)
                    if unknown:
                        unpriced[player][unknown] += 1
                        needed_at.setdefault(unknown[0], pointer)
        totals = [sum(line.points for line in own) for own in lines]
        winners = _winners(totals, unpriced)
        lacking = {stump for own in unpriced for stump in own}
        return Scores(
            scores=[PlayerScore(player=p, total=totals[p], lines=lines[p]) for p in players],
            winners=winners,
            summary=_summary(totals, winners, bool(lacking), all(race.over for race in rounds.values())),
            missing=[_ask_points(animal, pointer, lacking) for animal, pointer in needed_at.items()],
            assumed=[
                Assumption(pointer=f"{pointer}/podiums", statement=_unfinished_round(number, len(rounds)))
                for number, (pointer, race) in enumerate(rounds.items(), 1)
                if not race.over
            ],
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


def _winners(totals: Sequence[int], unpriced: Sequence[Counter[Stump]]) -> list[int]:
    """The leaders, provided that they lead whatever the unknown places turn out to be worth."""
    leaders = [player for player, total in enumerate(totals) if total == max(totals)]
    certain = all(unpriced[leader] >= rival for leader in leaders for rival in unpriced)
    return leaders if certain else []


def _ask_points(animal: Animal, pointer: str, lacking: set[Stump]) -> Missing:
    places = [name for place, name in enumerate(PLACE_NAMES) if (animal, place) in lacking]
    question = f"What are the places on the {animal} podium worth? The score needs {listing(places)} place."
    return Missing(pointer=f"{pointer}/points/{animal}", question=question)


def _unfinished_round(number: int, rounds: int) -> str:
    return f"{f'Round {number}' if rounds > 1 else 'The race'} is not over, and is scored as it stands."


def _summary(totals: Sequence[int], winners: Sequence[int], incomplete: bool, over: bool) -> str:
    if not winners:
        return (
            "The totals are incomplete: who wins depends on points for 2nd or 3rd place that were not given."
        )
    points = f"{'at least ' if incomplete else ''}{count(max(totals), 'point')}"
    if len(winners) == 1:
        return f"{sentence(seats(*winners))} {'wins' if over else 'leads'} with {points}."
    ending = "share the win, as no tie-break is known" if over else "share the lead"
    return f"{sentence(seats(*winners))} have {points} each and {ending}."
