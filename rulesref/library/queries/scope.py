"""Who may see a game is decided here, and nowhere else."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from django.db.models import Q, QuerySet

from rulesref.library.models import Edition, Entry, Game, Part, Variant, Version
from rulesref.library.queries.compiled import CompiledQuery, argument
from rulesref.problems import InvalidInput, NotFound, unknown

MAX_VARIANTS = 50


@dataclass(frozen=True, slots=True)
class Scope:
    """The games that a caller may see, and the variants that they play with.

    A game outside the scope is treated as one that does not exist. A scope is hashable, so caches key on it.
    """

    private_games: frozenset[str] | None = frozenset()
    """The slugs of the private games that may be seen beside the public ones. None means all."""
    variants: tuple[str, ...] = ()
    """Slugs. Where two variants conflict, the later one wins."""

    def with_variants(self, variants: str | Iterable[str] | None) -> "Scope":
        """The same caller under other variants. Each string may hold several slugs, separated by commas.

        Raises InvalidInput for more than MAX_VARIANTS.
        """
        listed = variants if isinstance(variants, str) else ",".join(variants or ())
        if not (listed or self.variants):
            return self
        slugs = tuple(dict.fromkeys(filter(None, map(str.strip, listed.split(",")))))
        if len(slugs) > MAX_VARIANTS:
            raise InvalidInput.at("/variant", f"At most {MAX_VARIANTS} variants can be in play at once.")
        return replace(self, variants=slugs)

    def games(self) -> QuerySet[Game]:
        return Game.objects.filter(self._visible())

    def _visible(self, path: str = "") -> Q:
        """The condition on a game, or on the game that `path` leads to."""
        if self.private_games is None:
            return Q()
        return Q((f"{path}private", False)) | Q((f"{path}slug__in", sorted(self.private_games)))

    def game(self, slug: str) -> Game:
        """Raises NotFound, which suggests only games in this scope."""
        if slug.isprintable() and (game := self.games().filter(slug=slug).first()):
            return game
        raise self.unknown_game(slug)

    def unknown_game(self, slug: str) -> NotFound:
        return NotFound(unknown("game", slug, self.revisions()))

    def hides(self, slug: str) -> bool:
        """Whether a game of this slug is stored, or was until its deletion, and is outside the scope."""
        if self.private_games is None or slug in self.private_games or not slug.isprintable():
            return False
        if Game.objects.filter(slug=slug).exists():
            return not self.games().filter(slug=slug).exists()
        last = Version.objects.filter(game=slug, part=Part.GAME).last()
        return bool(last and last.content.get("private"))

    def refuse_hidden(self, slug: str) -> None:
        """Raise NotFound if the scope hides this game. One that never existed passes."""
        if self.hides(slug):
            raise self.unknown_game(slug)

    def revision(self, game: str) -> str | None:
        """The game's revision, or None if the scope has no such game. Cheap enough for every request."""
        rows = _revision_query(self).rows(game) if game.isprintable() else None
        return str(rows[0][0]) if rows else None

    def revisions(self) -> dict[str, str]:
        """The revision of each game, by slug."""
        return dict(_revisions_query(self).rows())

    def all_variants(self) -> QuerySet[Variant]:
        """Every variant of the games in scope, in force or not."""
        return Variant.objects.filter(self._visible("game__"))

    def entries(self) -> QuerySet[Entry]:
        """Every entry of the games in scope, in force or not."""
        return Entry.objects.filter(self._visible("game__"))

    def editions(self, game: str) -> QuerySet[Edition]:
        """A game's editions, oldest first. Raises NotFound for an unknown game."""
        return Edition.objects.filter(game=self.game(game).slug).defer("content", "previous")

    def versions(self, game: str) -> QuerySet[Version]:
        """The history of a game and all its parts, newest first. A deleted game keeps its history."""
        if not game.isprintable() or self.hides(game):
            return Version.objects.none()
        return Version.objects.filter(game=game).order_by("-id")


PUBLIC = Scope()
"""What a stranger sees."""
EVERYTHING = Scope(private_games=None)
"""For the commands, the admin and writes."""


@lru_cache(maxsize=256)
def _revision_query(scope: Scope) -> CompiledQuery:
    return CompiledQuery.of(scope.games().filter(slug=argument(0)).order_by().values_list("revision"))


@lru_cache(maxsize=256)
def _revisions_query(scope: Scope) -> CompiledQuery:
    return CompiledQuery.of(scope.games().values_list("slug", "revision"))
