"""The stored entries that a game's engine cites, read again whenever the game changes."""

from dataclasses import dataclass
from typing import Any

from rulesref.library.lookup import current_revision
from rulesref.library.models import Authority, Entry, Variant, full_id
from rulesref.referee.judges import judge_for

QuotedRule = dict[str, Any]


def quoted(entry: Entry) -> QuotedRule:
    return {
        "id": entry.id,
        "kind": entry.kind,
        "number": entry.number,
        "title": entry.title,
        "text": entry.full_text,
        "authority": entry.authority,
        "source": entry.source,
        "url": entry.api_path,
    }


@dataclass(frozen=True)
class Quotes:
    game: str
    revision: str | None
    rules: dict[str, QuotedRule]
    variants: list[Variant]
    replacements: list[tuple[str, str, str]]
    """Each replacing entry's variant and title, with the id of the entry that it replaces."""

    def rule(self, slug: str) -> QuotedRule:
        if slug in self.rules:
            return self.rules[slug]
        # Only an outside engine whose pack is not installed can cite what the library lacks.
        text = "The library does not hold this rule's text."
        return quoted(Entry(id=full_id(self.game, slug), kind="rule", text=text, authority=Authority.UNKNOWN))


_quotes: dict[str, Quotes] = {}


def quotes_for(game: str) -> Quotes:
    revision = current_revision(game)
    held = _quotes.get(game)
    if held is None or held.revision != revision:
        held = _quotes[game] = _read(game, revision)
    return held


def _read(game: str, revision: str | None) -> Quotes:
    cited = [full_id(game, slug) for slug in judge_for(game).engine.cited_rules()]
    replacing = Entry.objects.filter(game=game, replaces__in=cited)
    return Quotes(
        game=game,
        revision=revision,
        rules={entry.slug: quoted(entry) for entry in Entry.objects.filter(id__in=cited)},
        variants=list(Variant.objects.filter(game=game)),
        replacements=list(replacing.values_list("variant", "title", "replaces")),
    )
