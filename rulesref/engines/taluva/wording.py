"""Hexes, players and amounts in a player's words."""

from collections.abc import Iterable, Sequence

from rulesref.engines.hexgrid import Hex

ORDINALS = ("first", "second", "third", "fourth")


def spot(at: Hex) -> str:
    return f"({at[0]}, {at[1]})"


def listing(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def spots(hexes: Iterable[Hex]) -> str:
    return listing([spot(at) for at in hexes])


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}{'es' if noun.endswith('x') else 's'}"


def player_name(player: int) -> str:
    """An ordinal means the same to those who count from 0 and to those who count from 1."""
    return f"the {ORDINALS[player]} player"


def players_name(players: Sequence[int]) -> str:
    return f"the {listing([ORDINALS[player] for player in players])} player{'s' * (len(players) > 1)}"


def who_wins(winners: Sequence[int]) -> str:
    if not winners:
        return "Nobody wins"
    return f"{players_name(winners).capitalize()} {'share the win' if len(winners) > 1 else 'wins'}"
