"""A game's rulebook, the permalink of each entry, and the diagrams in them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rulesref.library.models import Part
from rulesref.library.queries import Scope
from rulesref.library.queries.aids import checklist_offers
from rulesref.library.queries.entries import find_entry
from rulesref.library.queries.in_force import in_force
from rulesref.library.queries.labels import SOURCED
from rulesref.packs.schema import Example
from rulesref.problems import NotFound, quote_input, unknown
from rulesref.referee import service as referee
from rulesref.web.blocks import Typesetter
from rulesref.web.checklists import offered
from rulesref.web.choices import choice_for, in_picker_order
from rulesref.web.labels import credited
from rulesref.web.outline import PAGE_ENTRIES, outline, outline_for
from rulesref.web.pages import game_context, page


@page
def book(request: HttpRequest, scope: Scope, slug: str) -> HttpResponse:
    game = scope.game(slug)
    variants = in_picker_order(in_force(scope, slug, game.revision).all_variants.values())
    choice = choice_for(request, slug, variants)
    for name in choice.dropped:
        if not (name.isprintable() and scope.versions(slug).filter(part=Part.VARIANT, slug=name).exists()):
            raise NotFound(unknown("variant", name, (variant.slug for variant in variants)))
    whole = outline(scope.with_variants(choice.variants), game)
    pages = {str(number): lines for number, lines in enumerate(whole.pages, 1)}
    number = request.GET.get("page") or "1"
    if number not in pages:
        raise NotFound(f"This rulebook has no page {quote_input(number)}; its last is page {len(pages)}.")
    context = {
        "choice": choice,
        "ticks": [(variant, credited(variant), choice.toggled(variant, variants)) for variant in variants],
        "documents": whole.book.documents,
        "contents": whole.contents,
        "blocks": Typesetter(whole, pages[number], choice.variant).blocks(pages[number]),
        "page": int(number),
        "pages": len(pages),
        "usual_label": whole.usual_label,
    }
    response = render(
        request, "rulesref/rulebook.html", game_context(game, "rulebook", choice.variant) | context
    )
    if "variant" in request.GET:
        choice.remember(response)
    return response


@page
def entry(request: HttpRequest, scope: Scope, entry_id: str) -> HttpResponse:
    found = find_entry(scope, entry_id)
    game = found.game
    choice = choice_for(request, game.slug, in_force(scope, game.slug, game.revision).all_variants.values())
    whole, node = outline_for(scope.with_variants(choice.variants), found)
    below = whole.below(entry_id)
    typesetter = Typesetter(whole, below[:PAGE_ENTRIES], choice.variant)
    item = typesetter.block(node)
    in_book = whole.line_of(entry_id) if whole.book.variants == choice.variants else None
    offers = checklist_offers(in_force(scope.with_variants(choice.variants), game.slug, game.revision))
    context = {
        "choice": choice,
        "offers": offered(game.slug, offers.get(entry_id, ()), choice.variant),
        "item": item,
        "above": [
            (line, line.node and typesetter.permalink(line.node.entry)) for line in whole.above(entry_id)
        ],
        "blocks": typesetter.blocks(below[:PAGE_ENTRIES]),
        "more": len(below[PAGE_ENTRIES:]),
        "place": in_book,
        "replaces": [(other, typesetter.permalink(other)) for other in found.replaces.all()],
        "replaced_by": [
            (other, credited(other.variant), typesetter.permalink(other))
            for other in found.replaced_by.select_related("variant")
            if other.variant and not (node.notice and node.notice.see == other.id)
        ],
        "usual_label": item.label if found.authority in SOURCED else None,
    }
    return render(request, "rulesref/entry.html", game_context(game, "", choice.variant) | context)


@page
def figure(request: HttpRequest, scope: Scope, slug: str, example_id: str) -> HttpResponse:
    examples = {example["id"]: example for example in scope.game(slug).examples}
    if example_id not in examples:
        raise NotFound(unknown("example", example_id, examples))
    drawing = referee.diagram(slug, Example.model_validate(examples[example_id]).request(), scope=scope)
    return HttpResponse(drawing, content_type="image/svg+xml")
