"""What the library must know of engines, which it may not import: the referee registers it here."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from rulesref.library.errors import Conflict, abbreviate_list
from rulesref.library.models import full_id
from rulesref.library.snapshot import Snapshot


@dataclass(frozen=True, slots=True)
class Guard:
    """What one game's engine needs of its stored rules."""

    cited: frozenset[str]
    variants: frozenset[str]
    options: Mapping[str, Collection[str]]
    check_options: Callable[[dict[str, str]], None]
    """Raises InvalidInput."""
    keeps_score: bool = False


_finders: list[Callable[[str], Guard | None]] = []


def register(finder: Callable[[str], Guard | None]) -> None:
    _finders.append(finder)


def guard_of(game: str) -> Guard | None:
    return next((guard for finder in _finders if (guard := finder(game))), None)


def check_removals(game: str, before: Snapshot, after: Snapshot) -> None:
    """Raise Conflict if the engine would lose a rule that it cites or a variant that it judges."""
    entries, variants = _lost(before.entries, after.entries), _lost(before.variants, after.variants)
    if not (entries or variants) or not (guard := guard_of(game)):
        return
    if cited := [full_id(game, slug) for slug in entries & guard.cited]:
        named, them = abbreviate_list(cited), "it" if len(cited) == 1 else "them"
        raise Conflict(f"This would remove {named}, but the {game} referee cites {them} in its verdicts.")
    if judged := variants & guard.variants:
        raise Conflict(
            f"This would remove the variant {abbreviate_list(judged)}, which the {game} referee judges."
        )


def _lost(before: Mapping[str, object], after: Mapping[str, object]) -> set[str]:
    return before.keys() - after.keys()
