"""The tools that `rulesref mcp` gives an assistant. Their docstrings are what the assistant reads."""

from collections.abc import Callable
from functools import wraps
from importlib.metadata import version
from typing import Annotated, Any, Literal

from django.db import close_old_connections
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from rulesref.library.lookup import find_game
from rulesref.library.models import Entry, Game
from rulesref.library.models import Kind as EntryKind
from rulesref.outages import outage_of
from rulesref.problems import NotFound, RulesrefError, echo, near_miss, unknown
from rulesref.referee import service as referee
from rulesref.referee.judges import judge_for
from rulesref.referee.quotes import quoted
from rulesref.search.parameters import MAX_LIMIT
from rulesref.search.results import Kind
from rulesref.search.service import search

INSTRUCTIONS = """\
Settles questions about tabletop games' rules. Answer from what the tools return, and cite each entry's id.
Say so when an entry's authority is `editorial` (our reading) or `unknown` (the sources do not say), when a
search is not `confident`, and when a verdict has `depends_on` or `assumed`. A tip is advice, not a rule.
For an `undetermined` verdict, put the questions in `missing` to the players; do not guess the answers."""

Data = dict[str, Any]
Slug = Annotated[str, Field(description="A game's slug, from list_games.")]
Variant = Annotated[str | None, Field(description="A variant's slug. Leave it out for the base game.")]
Options = Annotated[dict[str, str] | None, Field(description="Choices between disputed readings.")]
Described = Annotated[Data, Field(description="Its shape is given by describe_referee.")]


def list_games() -> Data:
    """List the games, with their variants and whether a referee can judge their moves."""
    return {
        "games": [
            {
                "slug": game.slug,
                "name": game.name,
                "variants": [{"slug": variant.slug, "name": variant.name} for variant in game.variants.all()],
                "referee": referee.has_referee(game.slug),
            }
            for game in Game.objects.prefetch_related("variants")
        ]
    }


def search_rules(
    query: Annotated[str, Field(description="The question, as a player would say it.")],
    game: Slug | None = None,
    variant: Variant = None,
    kind: Kind | None = None,
    limit: Annotated[int, Field(ge=1, le=MAX_LIMIT)] = 5,
) -> Data:
    """Find the rules that answer a question. If `confident` is false, they probably do not answer it."""
    return dict(search(query, game=game, variant=variant, kind=kind, limit=limit))


def get_rule(id: Annotated[str, Field(description="An entry's id, as `game:slug`.")]) -> Data:
    """Read a rule or any other entry, with its clarifications and the variants' entries that replace it."""
    entry = Entry.objects.filter(id=id).first() if id.isprintable() else None
    if entry is None:
        ids = Entry.objects.values_list("id", flat=True)
        raise NotFound(f"No entry has the id {echo(id)}.{near_miss(id, ids)}")
    related = {
        "clarifications": entry.linked_from.filter(kind=EntryKind.CLARIFICATION),
        "children": entry.children.all(),
        "see": entry.links.all(),
        "replaces": entry.replaces.all(),
        "replaced_by": entry.replaced_by.all(),
    }
    return _cited(entry) | {name: [_cited(other) for other in others] for name, others in related.items()}


def describe_referee(game: Slug, question: Literal["validate", "legal_moves", "score"] = "validate") -> Data:
    """Learn how to write a game's positions and moves: a JSON schema, examples and the disputed readings."""
    return {
        "schema": getattr(judge_for(game).requests, question).model_json_schema(),
        "examples": [example for example in find_game(game).examples if example["dispute"]],
        "options": referee.options(game),
    }


def validate_move(
    game: Slug, position: Described, move: Described, variant: Variant = None, options: Options = None
) -> Data:
    """Judge a move as legal, illegal or undetermined, quoting each rule broken. A position may be partial."""
    return referee.validate(game, _body(position=position, move=move, variant=variant, options=options))


def legal_moves(
    game: Slug,
    position: Described,
    given: Annotated[Data | None, Field(description="What chance has dealt: a tile, a roll.")] = None,
    variant: Variant = None,
    options: Options = None,
) -> Data:
    """List the moves open to the player."""
    return referee.legal_moves(game, _body(position=position, given=given, variant=variant, options=options))


def score_game(
    game: Slug,
    position: Described | None = None,
    scorepad: Annotated[list[Data] | None, Field(description="One sheet for each player.")] = None,
    variant: Variant = None,
    options: Options = None,
) -> Data:
    """Add up each player's points from a position or a scorepad, citing the rule behind each line."""
    return referee.score(game, _body(position=position, scorepad=scorepad, variant=variant, options=options))


class StrictServer(MCPServer[Any]):
    """The SDK drops an unknown argument, so a misspelt `variant` would get the base game's ruling."""

    async def call_tool(self, name: str, arguments: Data, context: Any = None) -> Any:
        for tool in await self.list_tools():
            known = tool.input_schema["properties"]
            if tool.name == name and (strays := arguments.keys() - known):
                raise ToolError(unknown("argument", min(strays), known))
        return await super().call_tool(name, arguments, context)


def build_server() -> StrictServer:
    server = StrictServer(
        "rulesref", instructions=INSTRUCTIONS, version=version("rulesref"), log_level="WARNING"
    )
    harmless = ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
    for tool in (
        list_games,
        search_rules,
        get_rule,
        describe_referee,
        validate_move,
        legal_moves,
        score_game,
    ):
        server.add_tool(_explaining(tool), annotations=harmless)
    return server


def _cited(entry: Entry) -> Data:
    return quoted(entry) | {"variant": entry.variant_slug}


def _body(**fields: object) -> Data:
    return {name: value for name, value in fields.items() if value is not None}


def _explaining(tool: Callable[..., Data]) -> Callable[..., Data]:
    """The SDK hides the message of any error but its own."""

    @wraps(tool)
    def call(**arguments: Any) -> Data:
        close_old_connections()
        try:
            return tool(**arguments)
        except RulesrefError as error:
            raise ToolError(str(error)) from None
        except Exception as error:
            if outage := outage_of(error):
                raise ToolError(outage.message) from None
            raise

    return call
