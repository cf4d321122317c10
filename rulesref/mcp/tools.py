"""The tools that `rulesref mcp` gives an assistant. Their docstrings are what the assistant reads."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import Field

from rulesref.library.models import Entry
from rulesref.library.models import Kind as EntryKind
from rulesref.library.queries import Scope
from rulesref.library.queries.aids import checklist_offers, with_aid_flags
from rulesref.library.queries.entries import find_entry
from rulesref.library.queries.in_force import in_force
from rulesref.library.queries.labels import label_of
from rulesref.mcp import brevity
from rulesref.packs.kinds import Kind
from rulesref.problems import NotFound, unknown
from rulesref.referee import aids
from rulesref.referee import service as referee
from rulesref.referee.quotes import quoted
from rulesref.search.parameters import MAX_LIMIT
from rulesref.search.service import search
from rulesref.turns import take_turn

INSTRUCTIONS = """\
Settles questions about tabletop games' rules. Answer from what the tools return, and cite each entry's id.
Say so when an entry's authority is `editorial` (our reading) or `unknown` (the sources do not say), when a
search is not `confident`, and when a verdict has `depends_on` or `assumed`. A tip is advice, not a rule.
An entry with a `notice` may not be true at this table: pass the notice on. `label` says whose word it is.
With `ocr`, the text was read from a scan and may be misread; `page_image` is the path of the printed page.
For an `undetermined` verdict, put the questions in `missing` to the players; do not guess the answers.
When a hit has `checklists`, answer_checklist settles such a dispute by a few questions, with no position."""

Data = dict[str, Any]
Slug = Annotated[str, Field(description="A game's slug, from list_games.")]
Variant = Annotated[
    str | None, Field(description="Variants' slugs, separated by commas. Leave it out for the base game.")
]
Options = Annotated[dict[str, str] | None, Field(description="Choices between disputed readings.")]
Described = Annotated[Data, Field(description="Its shape is given by describe_referee.")]
Full = Annotated[bool, Field(description="Give the whole reply, where the short one leaves something out.")]
Names = Annotated[list[str] | None, Field(description="The players' names, for the ruling to use.")]


class Tools:
    def __init__(self, get_scope: Callable[[], Scope]) -> None:
        self._get_scope = get_scope

    @property
    def scope(self) -> Scope:
        return self._get_scope()

    def all(self) -> list[Callable[..., Data]]:
        return [
            *(self.list_games, self.search_rules, self.get_rule),
            *(self.describe_referee, self.validate_move, self.legal_moves, self.score_game),
            *(self.list_checklists, self.answer_checklist, self.describe_scorepad),
        ]

    def list_games(self) -> Data:
        """List the games, with their variants, documents and whether a referee can judge their moves."""
        return {
            "games": [
                {
                    "slug": game.slug,
                    "name": game.name,
                    "variants": [
                        {"slug": variant.slug, "name": variant.name, "kind": variant.kind}
                        for variant in game.variants.all()
                    ],
                    "documents": [document.name for document in game.documents.all()],
                    "referee": referee.has_referee(game.slug),
                    **{flag: getattr(game, flag) for flag in ("has_checklists", "has_scorepad")},
                }
                for game in with_aid_flags(self.scope.games()).prefetch_related("variants", "documents")
            ]
        }

    def search_rules(
        self,
        query: Annotated[str, Field(description="The question, as a player would say it.")],
        game: Slug | None = None,
        variant: Variant = None,
        kind: Kind | None = None,
        limit: Annotated[int, Field(ge=1, le=MAX_LIMIT)] = 5,
        full: Full = False,
    ) -> Data:
        """Find the passages that answer a question: each hit's `excerpt` is a range of its `text`.

        Unless `confident`, read them to see whether one answers it. A hit that is `cut` has only its excerpt.
        """
        found: Data = dict(
            search(query, game=game, variant=variant, kind=kind, limit=limit, scope=self.scope)
        )
        return found if full else found | {"results": list(map(brevity.brief_hit, found["results"]))}

    def get_rule(
        self,
        id: Annotated[str, Field(description="An entry's id, as `game:slug`.")],
        variant: Variant = None,
        full: Full = False,
    ) -> Data:
        """Read a rule or any other entry, with its clarifications and the entries that replace it.

        An entry with a `notice` may not be true under these variants.
        """
        entry = find_entry(self.scope, id)
        state = in_force(self.scope.with_variants(variant or entry.variant_slug), entry.game_id)

        def described(entry: Entry) -> Data:
            notice = state.notice(entry.id, entry.variant_slug)
            facts = {
                name: value
                for name in ("page", "page_image", "ocr", "date", "attributes")
                if (value := getattr(entry, name))
            }
            return quoted(entry, label_of(entry, state)) | facts | {"notice": notice and asdict(notice)}

        related = {
            "clarifications": entry.linked_from.filter(kind=EntryKind.CLARIFICATION),
            "children": entry.children.all(),
            "see": entry.links.all(),
            "replaces": entry.replaces.all(),
            "replaced_by": entry.replaced_by.all(),
            "amended_by": entry.amended_by.all(),
        }
        lists = {name: list(map(described, others)) for name, others in related.items()}
        offers = {"checklists": checklist_offers(state).get(entry.id, [])}
        return described(entry) | offers | (lists if full else brevity.brief_related(lists))

    def describe_referee(
        self,
        game: Slug,
        question: Literal["validate", "legal_moves", "score"] = "validate",
        part: Annotated[str | None, Field(description="A name in `$defs`, to get it with its help.")] = None,
        full: Full = False,
    ) -> Data:
        """Learn how to write a game's positions and moves: a JSON schema, examples, disputed readings.

        The short reply has one example, and the outline of the schema without the help on each field.
        """
        examples = [example for example in self.scope.game(game).examples if example["dispute"]]
        schema = getattr(referee.judge_in(self.scope, game).requests, question).model_json_schema()
        if part:
            if part not in schema["$defs"]:
                raise NotFound(unknown("part", part, schema["$defs"]))
            return {"schema": schema["$defs"][part]}
        options = referee.options(game, scope=self.scope)
        if full:
            return {"schema": schema, "examples": examples, "options": options}
        return {
            "schema": brevity.brief_schema(schema),
            "examples": examples[:1],
            "options": list(map(brevity.brief_option, options)),
        }

    def validate_move(
        self,
        game: Slug,
        position: Described,
        move: Described,
        variant: Variant = None,
        options: Options = None,
        names: Names = None,
    ) -> Data:
        """Judge a move as legal, illegal or undetermined, quoting each rule broken.

        A position may be partial.
        """
        body = _body(position=position, move=move, variant=variant, options=options, names=names)
        return referee.validate(game, body, scope=self.scope)

    def legal_moves(
        self,
        game: Slug,
        position: Described,
        given: Annotated[Data | None, Field(description="What chance has dealt: a tile, a roll.")] = None,
        variant: Variant = None,
        options: Options = None,
        full: Full = False,
    ) -> Data:
        """List the moves open to the player. `left_out` counts those that a short reply lacks."""
        body = _body(position=position, given=given, variant=variant, options=options)
        with take_turn():
            reply = referee.legal_moves(game, body, scope=self.scope)
        moves = reply["moves"] if full else reply["moves"][: brevity.MAX_MOVES]
        return reply | {"moves": moves, "left_out": len(reply["moves"]) - len(moves)}

    def score_game(
        self,
        game: Slug,
        position: Described | None = None,
        scorepad: Annotated[list[Data] | None, Field(description="One sheet for each player.")] = None,
        variant: Variant = None,
        options: Options = None,
        names: Names = None,
        full: Full = False,
        rounds: Annotated[list[Any] | None, Field(description="For a game in rounds, each round's.")] = None,
    ) -> Data:
        """Add up each player's points from a position or a scorepad, citing the rule behind each line.

        For a game that `has_scorepad`, describe_scorepad gives the lines.
        """
        body = _body(position=position, scorepad=scorepad, variant=variant, options=options, names=names)
        reply = referee.score(game, body | _body(rounds=rounds), scope=self.scope)
        return reply if full else brevity.brief_scores(reply)

    def list_checklists(self, game: Slug, variant: Variant = None) -> Data:
        """List the kinds of move that can be judged by a few questions, with no position."""
        found = aids.checklists(game, variant or "", scope=self.scope)
        return {"checklists": [each.model_dump(include={"id", "title", "summary"}) for each in found]}

    def answer_checklist(
        self,
        game: Slug,
        id: Annotated[str, Field(description="A checklist's id, from list_checklists or a search hit.")],
        answers: Annotated[
            Data | None, Field(description='All so far, by key; null is "don\'t know".')
        ] = None,
        variant: Variant = None,
        options: Options = None,
        full: Full = False,
    ) -> Data:
        """Judge a move by a checklist. Start with no answers, and put `missing[0]` to the players each time.

        It ends in a verdict, or with `missing[0].unknown`: then the verdict hangs on what nobody knows.
        """
        reply = aids.checklist(
            game, id, _body(answers=answers, variant=variant, options=options), scope=self.scope
        )
        return reply if full else brevity.brief_verdict(reply)

    def describe_scorepad(self, game: Slug, variant: Variant = None) -> Data:
        """Learn the keys of the sheets that score_game takes for a game that `has_scorepad`.

        A `table` line takes a count for each row's name, a `bonus` true or false, a line that `takes_a_name`
        a row's name, and any other a number. Leave out what is not known.
        """
        pad = aids.scorepad(game, variant, scope=self.scope)
        shown = ("key", "label", "help", "kind", "once", "rows", "takes_a_name")
        lines = [{name: line[name] for name in shown if line[name]} for line in pad["in_play"]]
        return {"lines": lines, "rounds": pad["rounds"]}


def _body(**fields: object) -> Data:
    return {name: value for name, value in fields.items() if value is not None}
