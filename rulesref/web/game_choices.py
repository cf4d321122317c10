"""What the search page's picker offers: every game, one game, or one variant of it."""

from dataclasses import dataclass

from rulesref.library.models import Game
from rulesref.library.queries import Scope
from rulesref.web.pages import Tab, game_tabs


@dataclass(frozen=True, slots=True)
class GameChoices:
    """One game on the search page."""

    game: Game
    scopes: dict[str, str]
    """The name of each scope, by `game` or `game:variant`."""
    tabs: dict[str, list[Tab]]
    """The game's pages under each scope."""


def game_choices(scope: Scope) -> list[GameChoices]:
    return [
        GameChoices(
            game,
            {game.slug: game.name}
            | {variant.id: f"{game.name}: {variant.name}" for variant in game.variants.all()},
            {game.slug: game_tabs(game)}
            | {variant.id: game_tabs(game, variant.slug) for variant in game.variants.all()},
        )
        for game in scope.games().prefetch_related("variants").order_by("name")
    ]
