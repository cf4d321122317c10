"""Settling a dispute by a checklist, one question at a time. It needs no JavaScript."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rulesref.library.models import Game
from rulesref.library.queries import Scope
from rulesref.library.queries.aids import aids_of, standing_in
from rulesref.library.queries.in_force import in_force
from rulesref.web.checklists import Address, Link, Step, disputed, follow, links_in_play
from rulesref.web.choices import choice_for, in_picker_order
from rulesref.web.labels import credited
from rulesref.web.pages import engine_can, game_context, page


def disputes(request: HttpRequest, scope: Scope, game: Game) -> HttpResponse:
    """The referee page of a game that has checklists and no engine."""
    variants = in_picker_order(in_force(scope, game.slug, game.revision).all_variants.values())
    choice = choice_for(request, game.slug, variants)
    context = {
        "choice": choice,
        "checklists": links_in_play(scope, game.slug, choice.variant),
        "ticks": [
            Link(credited(each), f"?variant={choice.toggled(each, variants)}", each.slug in choice.variants)
            for each in variants
        ],
    }
    response = render(
        request, "rulesref/checklists/index.html", game_context(game, "referee", choice.variant) | context
    )
    if "variant" in request.GET:
        choice.remember(response)
    return response


@page
def checklist(request: HttpRequest, scope: Scope, slug: str, checklist_id: str) -> HttpResponse:
    game, aids = scope.game(slug), aids_of(scope, slug)
    asked = aids.checklist(checklist_id)
    variants = in_picker_order(in_force(scope, slug, game.revision).all_variants.values())
    choice = choice_for(request, slug, variants)
    state = in_force(scope.with_variants(choice.variants), slug, game.revision)
    if asked.variant and asked.variant not in state.variants:
        state = in_force(scope.with_variants([asked.variant, *choice.variants]), slug, game.revision)
    judging = aids.checklist(standing_in(state).get(asked.id, asked.id))

    address = Address.read(slug, asked.id, choice.variant, request.GET)
    known = {(option.name, side.value) for option in judging.options for side in option.values}
    address = replace(address, options=dict(pair for pair in address.options.items() if pair in known))
    progress = follow(scope, address)
    verdict = progress.verdict
    presets = {n: value for each in state.variants for n, value in state.all_variants[each].options.items()}
    readings = presets | dict(address.options)
    findings = verdict["violations"] or verdict["effects"]
    said = " ".join(finding["message"] for finding in findings)
    context = {
        "choice": choice,
        "checklist": judging,
        "asking": progress.asking,
        "answered": progress.answered,
        "verdict": verdict,
        # A summary that only repeats the findings is left out.
        "lead": "" if verdict["summary"] == said else verdict["summary"].removesuffix(said).strip(),
        "findings": findings,
        "hangs_on": [Step(question, address) for question in verdict["missing"] if question["unknown"]],
        "disputed": [
            found
            for option in judging.options
            if (found := disputed(option, readings.get(option.name), verdict, address))
        ],
        "in_play": [credited(each) for each in variants if each.slug in state.variants],
        "ticks": [
            Link(
                credited(each),
                replace(address, variant=choice.toggled(each, variants)).url,
                each.slug in choice.variants,
            )
            for each in variants
            if each.slug != asked.variant
        ],
        "restart": replace(address, answers={}).url,
        "has_board": engine_can(slug, "judge"),
    }
    context |= game_context(game, "referee", choice.variant)
    return render(request, "rulesref/checklists/checklist.html", context)
