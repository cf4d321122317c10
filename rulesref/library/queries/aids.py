"""A game's checklists, scorepad and examples, and the entries for which each is offered."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from django.db.models import Exists, OuterRef, QuerySet
from typing_extensions import TypedDict

from rulesref.library import models
from rulesref.library.aids import Aid, Citable, cited_by
from rulesref.library.batches import batches
from rulesref.library.models import Entry, Game, Kind, full_id, slug_of
from rulesref.library.queries.in_force import InForce
from rulesref.library.queries.scope import Scope
from rulesref.packs.checklists.schema import Checklist
from rulesref.packs.scorepads import Scorepad
from rulesref.problems import NotFound, unknown


class ChecklistOffer(TypedDict):
    """A checklist that judges moves by this entry. POST answers to its `url`."""

    id: str
    title: str
    url: str


class ExampleOffer(TypedDict):
    id: str
    title: str
    verdict: str


@dataclass(frozen=True, eq=False)
class Aids:
    """Those of one revision of a game, as they stand. Callers share them, so they must not change them."""

    game: str
    revision: str
    name: str
    checklists: Mapping[str, Checklist]
    scorepad: Scorepad | None

    def checklist(self, slug: str) -> Checklist:
        """`slug` may have the game in front. Raises NotFound."""
        slug = slug.removeprefix(full_id(self.game, ""))
        if slug not in self.checklists:
            raise NotFound(unknown("checklist", slug, self.checklists))
        return self.checklists[slug]

    def pad(self) -> Scorepad:
        """Raises NotFound."""
        if not self.scorepad:
            raise NotFound(f"{self.name} has no scorepad.")
        return self.scorepad


@dataclass(frozen=True, slots=True)
class _Heading:
    title: str
    variant: str | None
    replaces: list[str]
    cites: list[str]


def aids_of(scope: Scope, game: str) -> Aids:
    """Raises NotFound for an unknown game."""
    if not (revision := scope.revision(game)):
        raise scope.unknown_game(game)
    return _aids(game, revision)


def with_aid_flags(games: QuerySet[Game]) -> QuerySet[Game]:
    """Each game with `has_checklists` and `has_scorepad`."""
    return games.annotate(
        has_checklists=Exists(models.Checklist.objects.filter(game=OuterRef("slug"))),
        has_scorepad=Exists(models.Scorepad.objects.filter(game=OuterRef("slug"))),
    )


def checklist_path(game: str, slug: str) -> str:
    return f"/api/v1/games/{game}/checklists/{slug}/"


@lru_cache(maxsize=256)
def standing_in(state: InForce) -> dict[str, str]:
    """For each checklist of the base game and the variants in play, the one that judges: mostly itself."""
    headings = _headings(state.game, state.revision)
    order: list[str | None] = [None, *state.variants]
    standing: dict[str, str] = {}
    for variant in order:
        own = {slug: heading for slug, heading in headings.items() if heading.variant == variant}
        successors = {old: slug for slug, heading in reversed(own.items()) for old in heading.replaces}
        standing = {old: successors.get(old, successors.get(now, now)) for old, now in standing.items()} | {
            slug: slug for slug in own
        }
    return standing


@lru_cache(maxsize=256)
def checklist_offers(state: InForce) -> Mapping[str, list[ChecklistOffer]]:
    """By entry id: the checklists that cite the entry, the rule that it replaces, or one that it explains.

    A variant's checklist is offered where the variant is in play, and otherwise only for its own entries.
    """
    game, headings = state.game, _headings(state.game, state.revision)
    standing = standing_in(state)
    citing: defaultdict[str, list[str]] = defaultdict(list)
    for slug, heading in headings.items():
        for entry_id in (full_id(game, cited) for cited in heading.cites):
            citing[entry_id].append(slug)
            if entry_id in state.replaced:
                citing[state.replaced[entry_id].id].append(slug)
    variants, explained = _neighbours(game, state.revision)
    offers = {}
    for entry_id in {*citing, *explained}:
        slugs = [slug for each in (entry_id, *explained.get(entry_id, ())) for slug in citing.get(each, ())]
        own = variants.get(entry_id)
        fitting = (standing.get(s, s) for s in slugs if s in standing or headings[s].variant == own)
        offers[entry_id] = [
            ChecklistOffer(id=slug, title=headings[slug].title, url=checklist_path(game, slug))
            for slug in dict.fromkeys(fitting)
        ]
    return offers


@lru_cache(maxsize=256)
def example_offers(game: str, revision: str) -> Mapping[str, list[ExampleOffer]]:
    """By entry id: the ready-made examples that illustrate it."""
    offers = defaultdict(list)
    for example in Game.objects.filter(slug=game).values_list("examples", flat=True).first() or ():
        for slug in example["illustrates"]:
            offer = ExampleOffer(id=example["id"], title=example["title"], verdict=example["verdict"])
            offers[full_id(game, slug)].append(offer)
    return dict(offers)


@lru_cache(maxsize=256)
def _headings(game: str, revision: str) -> dict[str, _Heading]:
    rows = models.Checklist.objects.filter(game=game).values_list(
        "id", "title", "variant", "replaces", "cites"
    )
    return {
        slug_of(id_): _Heading(title, variant and slug_of(variant), replaces, cites)
        for id_, title, variant, replaces, cites in rows
    }


@lru_cache(maxsize=256)
def _neighbours(game: str, revision: str) -> tuple[dict[str, str], dict[str, list[str]]]:
    """Of the cited entries and those that explain them: the variants, and which each explains."""
    cited = {full_id(game, slug) for heading in _headings(game, revision).values() for slug in heading.cites}
    variants: dict[str, str | None] = {}
    explained = defaultdict(list)
    for ids in batches(sorted(cited)):
        variants |= dict(Entry.objects.filter(id__in=ids).values_list("id", "variant"))
        links = Entry.links.through.objects.filter(to_entry__in=ids).exclude(from_entry__kind=Kind.RULE)
        for entry_id, variant, rule in links.order_by("id").values_list(
            "from_entry", "from_entry__variant", "to_entry"
        ):
            variants[entry_id] = variant
            explained[entry_id].append(rule)
    return {entry_id: slug_of(variant) for entry_id, variant in variants.items() if variant}, dict(explained)


@lru_cache(maxsize=64)
def _aids(game: str, revision: str) -> Aids:
    rows = models.Checklist.objects.filter(game=game).values_list("id", "definition")
    checklists = [Checklist(id=slug_of(id_), **definition) for id_, definition in rows]
    pads = [Scorepad(**row.definition) for row in models.Scorepad.objects.filter(game=game)]
    stored: list[Aid] = [*checklists, *pads]
    cited = {full_id(game, slug) for aid in stored for slug in cited_by(aid)}
    citable = Citable(
        {
            slug_of(row["id"]): row
            for ids in batches(cited)
            for row in Entry.objects.filter(id__in=ids).values("id", "kind", "columns", "rows")
        },
        [slug_of(id_) for id_ in models.Variant.objects.filter(game=game).values_list("id", flat=True)],
        {checklist.id: checklist.variant for checklist in checklists},
    )
    return Aids(
        game,
        revision,
        Game.objects.filter(slug=game).values_list("name", flat=True).first() or game,
        {checklist.id: citable.as_it_stands(checklist) for checklist in checklists},
        citable.as_it_stands(pads[0]) if pads else None,
    )
