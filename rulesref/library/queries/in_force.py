"""What is in force under a set of variants is decided here, and nowhere else."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

import orjson
from django.db.models import Q, Value
from django.db.models.functions import StrIndex
from django.db.models.lookups import Exact

from rulesref.library.models import Entry, Kind, Variant, full_id, slug_of
from rulesref.library.queries.compiled import CompiledQuery, argument
from rulesref.library.queries.scope import Scope
from rulesref.library.restating import restates
from rulesref.problems import NotFound, unknown

NoticeCode = Literal["overridden", "outdated", "other-variant"]


@dataclass(frozen=True, slots=True)
class Notice:
    """Why an entry may not be true at this table."""

    code: NoticeCode
    message: str
    see: str | None
    """The id of the entry to read instead."""


@dataclass(frozen=True, slots=True)
class Replacement:
    id: str
    variant: str | None
    """Null for an erratum."""
    heading: str


@dataclass(frozen=True, eq=False)
class InForce:
    """How one revision of a game stands under some variants. It holds only the exceptions, so it is small."""

    all_variants: Mapping[str, Variant]
    """Every variant of the game, by slug."""
    variants: tuple[str, ...]
    """The slugs of those in play and of those that they build on, the weakest first."""
    replaced: Mapping[str, Replacement]
    """For each entry that has given way, the one that stands in its place."""
    notices: Mapping[str, Notice]
    """For entries of the base game and the variants in play, by id."""
    errata: frozenset[str]
    """The ids of the base game's entries that replace others."""
    game: str
    revision: str

    def holds(self, entry_id: str, variant: str | None) -> bool:
        """Whether an entry, which belongs to `variant`, is part of the rules in play."""
        return (variant is None or variant in self.variants) and entry_id not in self.replaced

    def notice(self, entry_id: str, variant: str | None) -> Notice | None:
        if variant is None or variant in self.variants:
            return self.notices.get(entry_id)
        name = self.all_variants[variant].name if variant in self.all_variants else variant
        return Notice("other-variant", f"This applies only with {name}, which is not in play.", None)


def in_force(scope: Scope, game: str, revision: str | None = None) -> InForce:
    """The state of a game under the scope's variants. Pass `revision` if the scope has just given it.

    Raises NotFound for an unknown game or variant.
    """
    if not (revision := revision or scope.revision(game)):
        raise scope.unknown_game(game)
    return _in_force(game, revision, scope.variants)


def variant_order(variants: Mapping[str, Variant], chosen: Iterable[str]) -> tuple[str, ...]:
    """The chosen slugs, each after the variants that it builds on. Raises NotFound for an unknown one."""
    order: list[str] = []
    for slug in chosen:
        if slug not in variants:
            raise NotFound(unknown("variant", slug, variants))
        lineage = [slug]
        while (base := slug_of(variants[lineage[0]].based_on_id or "")) in variants and base not in lineage:
            lineage.insert(0, base)
        order += [each for each in lineage if each not in order]
    return tuple(order)


@lru_cache(maxsize=1024)
def _in_force(game: str, revision: str, chosen: tuple[str, ...]) -> InForce:
    variants = {variant.slug: variant for variant in Variant.objects.filter(game=game)}
    order = variant_order(variants, chosen)
    in_play = Q(from_entry__variant=None) | Q(from_entry__variant__in=[variants[slug] for slug in order])
    # The first search after each edit waits for this, and most books replace nothing.
    claims = _claims(game, in_play) if _replacing_query().rows(f"{game}:") else {}
    replaced = _replaced(claims, order)
    errata = frozenset(one.id for new in claims.values() for one in new if one.variant is None)
    notices = _outdated(game, errata) | _overridden(game, replaced, in_play, order, variants)
    return InForce(variants, order, replaced, notices, errata, game, revision)


def _strength(variant: str | None, order: tuple[str, ...]) -> int:
    return order.index(variant) if variant in order else -1


@cache
def _replacing_query() -> CompiledQuery:
    """Reads the few rows of `replaces`, where a join would read every entry of the game."""
    pairs = Entry.replaces.through.objects.filter(Exact(StrIndex("from_entry", Value(argument(0))), 1))
    return CompiledQuery.of(pairs.values_list("id")[:1])


def _claims(game: str, in_play: Q) -> dict[str, list[Replacement]]:
    """The entries in play that replace each entry."""
    own = Entry.replaces.through.objects.filter(from_entry__id__startswith=f"{game}:")
    pairs = own.filter(in_play).select_related("from_entry")
    claims: defaultdict[str, list[Replacement]] = defaultdict(list)
    for pair in pairs.order_by("from_entry__position"):
        entry = pair.from_entry
        claims[pair.to_entry_id].append(Replacement(entry.id, entry.variant_slug, str(entry)))
    return claims


def _replaced(claims: Mapping[str, list[Replacement]], order: tuple[str, ...]) -> dict[str, Replacement]:
    replaced = {old: max(new, key=lambda one: _strength(one.variant, order)) for old, new in claims.items()}
    # Two variants that replace the same rule conflict. The weaker one's entry gives way too, unless it
    # still stands in for another rule.
    winning = {one.id for old, new in claims.items() for one in new if one.variant == replaced[old].variant}
    losing = {one.id: replaced[old] for old, new in claims.items() for one in new if one.id not in winning}
    replaced = losing | replaced
    return {old: _last_successor(old, replaced) for old in replaced}


def _last_successor(entry_id: str, replaced: Mapping[str, Replacement]) -> Replacement:
    successor, seen = replaced[entry_id], {entry_id}
    while successor.id in replaced and successor.id not in seen:
        seen.add(successor.id)
        successor = replaced[successor.id]
    return successor


def _overridden(
    game: str,
    replaced: Mapping[str, Replacement],
    in_play: Q,
    order: tuple[str, ...],
    variants: Mapping[str, Variant],
) -> dict[str, Notice]:
    """Notices for the replaced entries, and for the questions, tables, terms and tips that explain them."""

    def notice(subject: str, new: Replacement) -> Notice:
        cause = f"With {variants[new.variant].name}, " if new.variant else "By an erratum, "
        return Notice("overridden", f"{cause}{subject} gives way to “{new.heading}”.", new.id)

    if not replaced:
        return {}
    links = Entry.links.through.objects
    explaining = links.filter(in_play, to_entry__in=list(replaced)).exclude(from_entry__kind=Kind.RULE)
    cited_tables = links.filter(from_entry__in=list(replaced), to_entry__kind=Kind.SCORING_TABLE)
    explanations = [
        *explaining.values_list("from_entry", "from_entry__variant", "to_entry"),
        *cited_tables.values_list("to_entry", "to_entry__variant", "from_entry"),
    ]
    guessed = _restating(game, replaced, order)
    successors = [new.id for new in replaced.values()]
    touching = links.filter(Q(from_entry__in=successors) | Q(to_entry__in=successors))
    # An entry that is linked with the new rule too was written, or checked, with it in view.
    checked = {frozenset(pair) for pair in touching.values_list("from_entry", "to_entry")}
    notices = {}
    for entry_id, variant_id, old in (*guessed, *explanations):
        new, variant = replaced[old], variant_id and slug_of(variant_id)
        is_older = variant is None or _strength(variant, order) < _strength(new.variant, order)
        if is_older and entry_id != new.id and frozenset((entry_id, new.id)) not in checked:
            verb = "seems to explain" if (entry_id, variant_id, old) in guessed else "explains"
            notices[entry_id] = notice(f"the rule that this {verb}", new)
    return notices | {old: notice("this", new) for old, new in replaced.items()}


def _restating(
    game: str, replaced: Iterable[str], order: tuple[str, ...]
) -> list[tuple[str, str | None, str]]:
    """Each entry in play that is linked to no rule but repeats a replaced one, its variant, and that rule."""
    rules = Entry.objects.filter(id__in=list(replaced), kind=Kind.RULE).values_list("id", "title", "text")
    in_play = Q(variant=None) | Q(variant__in=[full_id(game, slug) for slug in order])
    others = [kind for kind in Kind.values if kind != Kind.RULE]
    # A card has wording of its own.
    unlinked = Entry.objects.filter(in_play, game=game, kind__in=others, attributes={}).exclude(
        links__kind=Kind.RULE
    )
    return [
        (entry.id, entry.variant_id, rule)
        for entry in unlinked.only("variant", "kind", "title", "text", "columns", "rows")
        for rule, title, text in rules
        if restates(entry.kind, entry.title, entry.full_text, title, text)
    ]


@cache
def _outdated_query() -> CompiledQuery:
    """Of the rules, only errata can be outdated. A query for each kind keeps to the index on kinds."""
    outdated = Entry.objects.filter(game=argument(0)).exclude(outdated={}).order_by()
    first, *others = (
        outdated.filter(kind=kind).values_list("id", "outdated") for kind in Kind.values if kind != Kind.RULE
    )
    return CompiledQuery.of(first.union(*others, all=True))


def _outdated(game: str, errata: frozenset[str]) -> dict[str, Notice]:
    found = [(entry_id, orjson.loads(rules)) for entry_id, rules in _outdated_query().rows(game)]
    if errata:
        found += Entry.objects.filter(id__in=errata).exclude(outdated={}).values_list("id", "outdated")
    if not found:
        return {}
    changed = {entry_id: full_id(game, min(rules)) for entry_id, rules in found}
    stored = set(Entry.objects.filter(id__in=changed.values()).values_list("id", flat=True))
    return {
        entry_id: Notice("outdated", "Its rule has changed since this was written.", rule)
        if rule in stored
        else Notice("outdated", "Its rule has been removed since this was written.", None)
        for entry_id, rule in changed.items()
    }
