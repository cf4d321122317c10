"""The stored entries that a game's engine cites, read again whenever the game changes."""

from dataclasses import dataclass
from typing import Any

from rulesref.library.models import Authority, Entry, full_id
from rulesref.library.queries import Scope
from rulesref.library.queries.in_force import in_force
from rulesref.library.queries.labels import label_of
from rulesref.referee.judges import judge_for

QuotedRule = dict[str, Any]


def quoted(entry: Entry, label: str) -> QuotedRule:
    return {
        "id": entry.id,
        "kind": entry.kind,
        "variant": entry.variant_slug,
        "number": entry.number,
        "title": entry.title,
        "text": entry.full_text,
        "authority": entry.authority,
        "label": label,
        "source": entry.source,
        "url": entry.api_path,
    }


def quoted_in(scope: Scope, entry: Entry, revision: str | None = None) -> QuotedRule:
    """A stored entry, with the label that its game gives it."""
    return quoted(entry, label_of(entry, in_force(scope, entry.game_id, revision)))


@dataclass(frozen=True)
class Quotes:
    game: str
    revision: str | None
    """None for an outside engine whose pack is not installed."""
    rules: dict[str, QuotedRule]

    def rule(self, slug: str) -> QuotedRule:
        if slug in self.rules:
            return self.rules[slug]
        text = "The library does not hold this rule's text."
        entry = Entry(id=full_id(self.game, slug), kind="rule", text=text, authority=Authority.UNKNOWN)
        return quoted(entry, str(Authority.UNKNOWN.label))


_quotes: dict[str, Quotes] = {}


def quotes_for(scope: Scope, game: str) -> Quotes:
    """Raises NotFound for a game that the scope hides."""
    revision = scope.revision(game)
    if revision is None:
        scope.refuse_hidden(game)
    held = _quotes.get(game)
    if held is None or held.revision != revision:
        cited = [full_id(game, slug) for slug in judge_for(game).engine.cited_rules()]
        rules = {
            entry.slug: quoted_in(scope, entry, revision) for entry in scope.entries().filter(id__in=cited)
        }
        held = _quotes[game] = Quotes(game, revision, rules)
    return held
