"""Refuses a position that no race could reach."""

from collections.abc import Iterator

from rulesref.engines.dschungelrennen.rules.race import START, Race
from rulesref.engines.dschungelrennen.rules.wording import beyond_track
from rulesref.engines.dschungelrennen.schema import Position
from rulesref.engines.phrases import player_name
from rulesref.problems import InvalidInput, Problem


def checked_race(position: Position, pointer: str = "/position") -> Race:
    """The race at `pointer` in the request. Raises InvalidInput with all that is impossible in it."""
    race = Race(position)
    if problems := [Problem(pointer + path, detail) for path, detail in _impossibilities(race)]:
        raise InvalidInput(*problems)
    return race


def _impossibilities(race: Race) -> Iterator[tuple[str, str]]:
    seats = f"The players are numbered 0 to {len(race.teams) - 1}."
    if race.player >= len(race.teams):
        yield "/to_move", f"There is no player {race.player}. {seats}"
    for space in race.jokers or ():
        if race.length and space > race.length:
            yield f"/board/jokers/{space}", beyond_track(space, race.length)
    for animal, owners in race.podiums.items():
        for place, owner in enumerate(owners):
            if owner >= len(race.teams):
                yield f"/podiums/{animal}/{place}", f"There is no player {owner}. {seats}"
            elif owner in owners[:place]:
                yield f"/podiums/{animal}/{place}", f"{player_name(owner)} has only one {animal}."
    taken: dict[int, str] = {}
    for player, team in enumerate(race.teams):
        for animal, space in team.items():
            path, name = f"/players/{player}/{animal}", f"{player_name(player)}'s {animal}"
            if player in race.arrivals(animal):
                yield path, f"{name} is on its podium, so it cannot be here too."
            elif race.length and space > race.length:
                yield path, f"{beyond_track(space, race.length)} A finished animal belongs on its podium."
            elif space != START and taken.setdefault(space, name) != name:
                yield path, f"Two animals cannot share space {space}: {taken[space]} and {name}."
