"""Checklists and scorepads over the library: the rules in play, the readings and the quotes.

Each function raises NotFound for an unknown game or aid, and InvalidInput for a bad body.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, cast

from rulesref.engines.registry import engine_classes
from rulesref.library.aids import SCOREPAD, Aid, cited_by, options_of, table_of
from rulesref.library.batches import batches
from rulesref.library.edits.aids import checked_aid
from rulesref.library.edits.rows import current_snapshot
from rulesref.library.models import Entry, Kind, Part, Version, full_id, slug_of
from rulesref.library.queries import EVERYTHING, PUBLIC, Scope
from rulesref.library.queries.aids import Aids, aids_of, checklist_path, standing_in
from rulesref.library.queries.in_force import InForce, in_force
from rulesref.packs.checklists.checks import check_options
from rulesref.packs.checklists.logic import Logic
from rulesref.packs.checklists.schema import Checklist
from rulesref.packs.scorepads import MAX_ENTRY, Scorepad
from rulesref.problems import InvalidInput, NotFound, parse
from rulesref.referee.checklists import ChecklistJudge, ChecklistRequest
from rulesref.referee.in_play import RulesInPlay, Successor
from rulesref.referee.quotes import Quotes, quoted_in
from rulesref.referee.scorepads.lines import LineScorer
from rulesref.referee.scorepads.scorer import PadRequest, PadScorer

Reply = dict[str, Any]


def checklists(game: str, variant: str | None = None, *, scope: Scope = PUBLIC) -> list[Checklist]:
    """All of the game's, or with `variant`, even an empty one, those that judge with it."""
    aids = aids_of(scope, game)
    if variant is None:
        return list(aids.checklists.values())
    in_play = dict.fromkeys(standing_in(_state(scope, aids, variant)).values())
    return [aids.checklists[slug] for slug in in_play if slug in aids.checklists]


def described_checklist(game: str, checklist: Checklist) -> Reply:
    return checklist.model_dump() | {"url": checklist_path(game, checklist.id)}


def checklist(game: str, slug: str, body: object, *, scope: Scope = PUBLIC) -> Reply:
    """The verdict on the answers so far. A variant's checklist is judged with that variant in play."""
    aids = aids_of(scope, game)
    asked = aids.checklist(slug)
    request = parse(ChecklistRequest, body)
    state = _state(scope, aids, request.variant, asked.variant)
    return _verdict(*_judge(aids, state, standing_in(state).get(asked.id, asked.id)), aids, state, request)


def preview_checklist(game: str, fields: Reply, body: object, *, scope: Scope = PUBLIC) -> Reply:
    """The same by a checklist that is not stored. With the `id` of one that is, `fields` change that."""
    aids, key = aids_of(scope, game), (Part.CHECKLIST, fields.get("id") or "preview")
    draft = cast(Checklist, checked_aid(current_snapshot(game), key, fields))
    request = parse(ChecklistRequest, body)
    state = _state(scope, aids, request.variant, draft.variant)
    rules, quotes = _in_play(draft, state)
    return _verdict(ChecklistJudge(draft, rules), quotes, aids, state, request)


def scorepad(game: str, variant: str | None = None, *, scope: Scope = PUBLIC) -> Reply:
    """The pad in the pack's form, and under `in_play` its lines as they are filled in with these variants."""
    aids = aids_of(scope, game)
    scorer, quotes = _scorer(aids, _state(scope, aids, variant))
    return scorer.pad.model_dump() | {"in_play": [_described_line(line, quotes) for line in scorer.lines]}


def score(game: str, body: object, *, scope: Scope = PUBLIC) -> Reply:
    aids = aids_of(scope, game)
    request = parse(PadRequest, body)
    check_options(request.options or {}, _options(aids))
    scorer, quotes = _scorer(aids, _state(scope, aids, request.variant))
    return scorer.score(request).to_reply(quotes.rule)


def preview_score(game: str, fields: Reply, body: object, *, scope: Scope = PUBLIC) -> Reply:
    """The same on a pad that is not stored."""
    aids, request = aids_of(scope, game), parse(PadRequest, body)
    draft = cast(Scorepad, checked_aid(current_snapshot(game), SCOREPAD, fields))
    rules, quotes = _in_play(draft, _state(scope, aids, request.variant))
    return PadScorer(draft, rules).score(request).to_reply(quotes.rule)


def preview_lines(game: str, fields: Reply, variant: str | None, *, scope: Scope = PUBLIC) -> list[Reply]:
    """The lines in play on a pad that is not stored, as `scorepad` describes them."""
    draft = cast(Scorepad, checked_aid(current_snapshot(game), SCOREPAD, fields))
    rules, quotes = _in_play(draft, _state(scope, aids_of(scope, game), variant))
    return [_described_line(line, quotes) for line in PadScorer(draft, rules).lines]


def _state(scope: Scope, aids: Aids, variant: str | None, own: str | None = None) -> InForce:
    try:
        state = in_force(scope.with_variants(variant), aids.game, aids.revision)
        if own and own not in state.variants:
            state = in_force(scope.with_variants([own, variant or ""]), aids.game, aids.revision)
    except NotFound as error:
        raise InvalidInput.at("/variant", str(error)) from None
    return state


def _verdict(
    judge: ChecklistJudge, quotes: Quotes, aids: Aids, state: InForce, request: ChecklistRequest
) -> Reply:
    """House rules preset the options, and the request's own win."""
    if request.options:
        check_options(request.options, {**_options(aids), **options_of([judge.checklist])})
    presets = {n: value for slug in state.variants for n, value in state.all_variants[slug].options.items()}
    return judge.judge(request.answers, presets | (request.options or {})).to_reply(quotes.rule)


@lru_cache(maxsize=64)
def _options(aids: Aids) -> Mapping[str, list[str]]:
    """Every reading that the game has, so that a table can send the same options to each route."""
    engine = engine_classes().get(aids.game)
    known = {option.name: list(option.values) for option in engine.options} if engine else {}
    return options_of(aids.checklists.values()) | known


@lru_cache(maxsize=256)
def _logic(aids: Aids, slug: str) -> Logic:
    return Logic(aids.checklist(slug))


@lru_cache(maxsize=512)
def _judge(aids: Aids, state: InForce, slug: str) -> tuple[ChecklistJudge, Quotes]:
    rules, quotes = _in_play(aids.checklist(slug), state)
    return ChecklistJudge(aids.checklist(slug), rules, _logic(aids, slug)), quotes


@lru_cache(maxsize=256)
def _scorer(aids: Aids, state: InForce) -> tuple[PadScorer, Quotes]:
    rules, quotes = _in_play(aids.pad(), state)
    return PadScorer(aids.pad(), rules), quotes


def _in_play(aid: Aid, state: InForce) -> tuple[RulesInPlay, Quotes]:
    game, cited = state.game, cited_by(aid)
    notices = {slug: state.notices.get(full_id(game, slug)) for slug in cited}
    successors = {slug: n.see for slug, n in notices.items() if n and n.code == "overridden" and n.see}
    entries = {
        entry.slug: entry
        for ids in batches({*(full_id(game, slug) for slug in cited), *successors.values()})
        for entry in Entry.objects.filter(id__in=ids)
    }

    def successor(entry: Entry) -> Successor:
        variant = state.all_variants.get(entry.variant_slug or "")
        return Successor(entry.slug, f"With {variant.name}" if variant else "By an erratum")

    tables = {slug: entry for slug, entry in entries.items() if entry.kind == Kind.SCORING_TABLE}
    removed = set(cited) - entries.keys()
    variants = _last_variants(game, removed) | {slug: e.variant_slug for slug, e in entries.items()}
    rules = RulesInPlay(
        variants=state.variants,
        out_of_play={slug for slug, variant in variants.items() if variant not in (None, *state.variants)},
        removed=removed,
        amended=_amended(cited, state),
        replaced={
            old: successor(entries[slug_of(new)])
            for old, new in successors.items()
            if slug_of(new) in entries
        },
        headings={slug: entry.title or str(entry) for slug, entry in entries.items()},
        tables={slug: table_of({"columns": e.columns, "rows": e.rows}) for slug, e in tables.items()},
    )
    quoted = {slug: quoted_in(EVERYTHING, entry, state.revision) for slug, entry in entries.items()}
    return rules, Quotes(game, state.revision, quoted)


def _last_variants(game: str, removed: Collection[str]) -> dict[str, str | None]:
    """Deleting a variant's entry must not bring what cites it into the base game."""
    versions = Version.objects.filter(game=game, part=Part.ENTRY).order_by("id")
    return {
        version.slug: version.content.get("variant")
        for slugs in batches(removed)
        for version in versions.filter(slug__in=slugs)
    }


def _amended(cited: Collection[str], state: InForce) -> dict[str, str]:
    pairs = Entry.amends.through.objects.select_related("from_entry").order_by("id")
    return {
        slug_of(pair.to_entry_id): str(new)
        for ids in batches([full_id(state.game, slug) for slug in cited])
        for pair in pairs.filter(to_entry__in=ids)
        if (new := pair.from_entry).slug not in cited and state.holds(new.id, new.variant_slug)
    }


def _described_line(scorer: LineScorer, quotes: Quotes) -> Reply:
    line = scorer.line
    return line.model_dump(include={"key", "label", "help", "once"}) | {
        "kind": scorer.kind,
        "min": -MAX_ENTRY if scorer.may_be_negative else scorer.least,
        "max": scorer.most,
        "rows": [{"name": name, "points": points} for name, points in scorer.rows.items()],
        "takes_a_name": scorer.takes_a_name,
        "rule": quotes.rule(line.rule) if line.rule else None,
    }
