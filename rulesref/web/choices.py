"""The game and the variants that a table has chosen, which a cookie carries from page to page."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

from rulesref.library.models import Variant, VariantKind
from rulesref.library.queries import PUBLIC
from rulesref.library.queries.scope import MAX_VARIANTS

COOKIE = "rulesref-game"
"""Holds the game's slug and then each variant's, joined by colons. `js/search.js` writes it too."""
COOKIE_SECONDS = 365 * 24 * 3600
# The later variant wins a conflict, and house rules have the last word.
_KIND_ORDER = (VariantKind.EXPANSION, VariantKind.VARIANT, VariantKind.HOUSE_RULES)


@dataclass(frozen=True, slots=True)
class Choice:
    game: str = ""
    """Empty for all games."""
    variants: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()
    """What the address named and the game lacks. A link outlives its variants."""

    @property
    def variant(self) -> str | None:
        """The variants as one `variant` parameter."""
        return ",".join(self.variants) or None

    def toggled(self, variant: Variant, variants: Iterable[Variant]) -> str:
        """The `variant` parameter with this one of `variants` ticked or unticked."""
        return ",".join(each.slug for each in variants if (each.slug in self.variants) != (each == variant))

    def remember(self, response: HttpResponse) -> None:
        response.set_cookie(COOKIE, ":".join((self.game, *self.variants)), COOKIE_SECONDS, samesite="Lax")


def remembered(request: HttpRequest) -> Choice:
    game, *variants = request.COOKIES.get(COOKIE, "").split(":")
    return Choice(game, tuple(variants[:MAX_VARIANTS]))


def choice_for(request: HttpRequest, game: str, known: Iterable[Variant], *more: str) -> Choice:
    """The variants that the address names or, if it has no `variant`, those last chosen for this game."""
    slugs = {variant.slug for variant in known}
    if "variant" in request.GET or more:
        named = PUBLIC.with_variants([*more, *request.GET.getlist("variant")]).variants
        return Choice(game, tuple(s for s in named if s in slugs), tuple(s for s in named if s not in slugs))
    last = remembered(request)
    return Choice(game, tuple(slug for slug in last.variants if slug in slugs and last.game == game))


def in_picker_order(variants: Iterable[Variant]) -> list[Variant]:
    return sorted(variants, key=lambda variant: _KIND_ORDER.index(variant.kind))
