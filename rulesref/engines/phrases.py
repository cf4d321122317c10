"""The wording that every engine shares: lists, counts, players, questions and assumptions."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from rulesref.engines.hexgrid import Hex
from rulesref.engines.verdicts import Assumption, Expects, Missing

_names: ContextVar[tuple[str, ...]] = ContextVar("player_names", default=())


def listing(items: Iterable[object], joint: str = "and") -> str:
    """As in "a, b and c". No items give an empty string."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """As in "1 hex" and "2 hexes". Give `plural` where adding -s or -es would be wrong."""
    if number == 1:
        return f"1 {noun}"
    return f"{number} {plural or noun + ('es' if noun.endswith(('s', 'x', 'ch', 'sh')) else 's')}"


def sentence(text: str) -> str:
    """`text` with a capital letter, unless it opens with a player's name, which stays as typed."""
    return text if _opens_with_name(text) else text[:1].upper() + text[1:]


def hex_name(at: Hex) -> str:
    return f"({at[0]}, {at[1]})"


def hex_names(hexes: Iterable[Hex], joint: str = "and") -> str:
    return listing(map(hex_name, hexes), joint)


def player_name(player: int) -> str:
    """The name that the request gave to a player counted from 0, or else "Player 1" for the first."""
    names = _names.get()
    return (names[player] if 0 <= player < len(names) else "") or f"Player {player + 1}"


def player_names(players: Iterable[int], joint: str = "and") -> str:
    return listing(map(player_name, players), joint)


def who_wins(winners: Sequence[int]) -> str:
    """As in "Ana wins" and "Ana and Ben share the win", with no full stop."""
    if not winners:
        return "Nobody wins"
    return f"{player_names(winners)} {'share the win' if len(winners) > 1 else 'wins'}"


@contextmanager
def using_names(names: Sequence[str | None] | None) -> Iterator[None]:
    """Make `player_name` use these names in this thread or task. Namesakes are told apart by their seats."""
    tidy = [" ".join((name or "").split()) for name in names or ()]
    shown = [name or f"Player {seat}" for seat, name in enumerate(tidy, 1)]
    token = _names.set(
        tuple(
            f"{name} (Player {seat})" if name and shown.count(name) > 1 else name
            for seat, name in enumerate(tidy, 1)
        )
    )
    try:
        yield
    finally:
        _names.reset(token)


def ask(pointer: str, question: str, expects: Expects = "other", choices: Iterable[str] = ()) -> Missing:
    """A question that a player can answer by looking at the table.

    The request must accept the answer at `pointer`: true or false for a `boolean`, a number for an
    `integer`, one of `choices` for a `choice`.
    """
    return Missing(pointer=pointer, question=question, expects=expects, choices=list(choices))


def assume(pointer: str, statement: str, *, decisive: bool = False) -> Assumption:
    """An ordinary fact taken for granted, stated in one sentence.

    It is `decisive` when the verdict or the winners could differ without it. The summary then states it.
    """
    return Assumption(pointer=pointer, statement=statement, decisive=decisive)


def with_assumptions(summary: str, assumed: Iterable[Assumption]) -> str:
    """`summary`, followed by a clause for each decisive assumption."""
    clauses = [f"that {_clause(fact.statement)}" for fact in assumed if fact.decisive]
    if not clauses:
        return summary
    *others, last = clauses
    return f"{summary} This assumes {', '.join([*others, f'and {last}']) if others else last}."


def _clause(statement: str) -> str:
    text = statement.removesuffix(".")
    return text if _opens_with_name(text) else text[:1].lower() + text[1:]


def _opens_with_name(text: str) -> bool:
    return text.startswith("Player ") or any(
        name and text.startswith(name) and not text[len(name) : len(name) + 1].isalnum()
        for name in _names.get()
    )
