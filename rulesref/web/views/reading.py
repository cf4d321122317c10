"""A game's rulebook, the permalink of each entry, and the diagrams in them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rulesref.library.models import Authority
from rulesref.library.queries import Scope
from rulesref.library.queries.entries import find_entry
from rulesref.library.queries.in_force import in_force
from rulesref.library.queries.rulebook import Node
from rulesref.packs.schema import Example
from rulesref.problems import NotFound, echo, unknown
from rulesref.referee import service as referee
from rulesref.web.blocks import Typesetter
from rulesref.web.outline import PAGE_ENTRIES, SOURCED, outline
from rulesref.web.pages import game_context, page


@page
def book(request: HttpRequest, scope: Scope, slug: str) -> HttpResponse:
    game = scope.game(slug)
    whole = outline(scope.with_variants(request.GET.getlist("variant")), game)
    variant = whole.book.variant
    pages = {str(number): lines for number, lines in enumerate(whole.pages, 1)}
    number = request.GET.get("page") or "1"
    if number not in pages:
        raise NotFound(f"This rulebook has no page {echo(number)}; its last is page {len(pages)}.")
    context = {
        "variant": next((each for each in game.variants.all() if each.slug == variant), None),
        "contents": whole.contents,
        "blocks": Typesetter(whole, pages[number]).blocks(pages[number]),
        "page": int(number),
        "pages": len(pages),
        "usual_authority": whole.usual_authority,
        "usual_label": dict(Authority.choices).get(whole.usual_authority),
    }
    return render(request, "rulesref/rulebook.html", game_context(game, "rulebook", variant) | context)


@page
def entry(request: HttpRequest, scope: Scope, entry_id: str) -> HttpResponse:
    found = find_entry(scope, entry_id)
    # A link outlives the variants that it names.
    known = in_force(scope, found.game_id).all_variants
    chosen = [slug for slug in scope.with_variants(request.GET.getlist("variant")).variants if slug in known]
    whole = outline(scope.with_variants(chosen or found.variant_slug), found.game)
    if entry_id not in whole.book.nodes:
        whole = outline(scope.with_variants(found.variant_slug), found.game)
    below = whole.below(entry_id)
    typesetter = Typesetter(whole, below[:PAGE_ENTRIES])
    context = {
        "item": typesetter.block(whole.book.nodes.get(entry_id) or Node(found, [], [])),
        "above": [
            (line, line.node and typesetter.permalink(line.node.entry)) for line in whole.above(entry_id)
        ],
        "blocks": typesetter.blocks(below[:PAGE_ENTRIES]),
        "more": len(below[PAGE_ENTRIES:]),
        "place": whole.line_of(entry_id),
        "variant": whole.book.variant,
        "replaces": found.replaces.all(),
        "replaced_by": found.replaced_by.select_related("variant"),
        "usual_authority": found.authority if found.authority in SOURCED else "",
    }
    tabs = game_context(found.game, "", whole.book.variant)
    return render(request, "rulesref/entry.html", tabs | context)


@page
def figure(request: HttpRequest, scope: Scope, slug: str, example_id: str) -> HttpResponse:
    examples = {example["id"]: example for example in scope.game(slug).examples}
    if example_id not in examples:
        raise NotFound(unknown("example", example_id, examples))
    drawing = referee.diagram(slug, Example.model_validate(examples[example_id]).request(), scope=scope)
    return HttpResponse(drawing, content_type="image/svg+xml")
