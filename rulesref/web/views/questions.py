"""Sending the judge a question, and the page on which its answer appears."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt

from rulesref.library.queries import Scope
from rulesref.library.queries.entries import find_entry
from rulesref.library.queries.questions import as_it_stands, find_question, game_questions
from rulesref.library.questions.submitting import submit_question
from rulesref.web.blocks import Typesetter
from rulesref.web.choices import Choice
from rulesref.web.outline import outline_for
from rulesref.web.pages import form_target, game_context, page


# The API takes the same from anyone, and a guest's cookie does not go with another site's form.
@csrf_exempt
@form_target
def send(request: HttpRequest, scope: Scope, slug: str) -> HttpResponse:
    question = submit_question(
        scope.with_variants(request.POST.get("variant")), slug, request.POST.get("q", "")
    )
    return redirect("web:question", slug, question.key)


@page
def question(request: HttpRequest, scope: Scope, slug: str, key: str) -> HttpResponse:
    game, found = scope.game(slug), as_it_stands(find_question(game_questions(scope, slug), key))
    known = {variant.slug for variant in game.variants.all()}
    choice = Choice(slug, tuple(name for name in found.variant.split(",") if name in known))
    context = game_context(game, "", choice.variant) | {"question": found}
    if found.answer:
        whole, node = outline_for(scope.with_variants(choice.variants), find_entry(scope, found.answer))
        context["item"] = Typesetter(whole, [], choice.variant).block(node)
    response = render(request, "rulesref/question.html", context)
    response["Cache-Control"] = "private, no-cache"
    return response
