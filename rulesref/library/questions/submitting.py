"""Takes in a player's question. Nothing else that players type is stored."""

from rulesref.library.edits.locks import writing
from rulesref.library.errors import Conflict, NotAllowed
from rulesref.library.models import Question
from rulesref.library.queries import Scope
from rulesref.library.queries.in_force import in_force
from rulesref.library.queries.questions import open_questions
from rulesref.packs.schema import MAX_PHRASING
from rulesref.problems import InvalidInput, NotFound

MAX_OPEN = 500
"""Of one game."""


def submit_question(scope: Scope, slug: str, text: str) -> Question:
    """Store a question that was asked under the scope's variants.

    Raises NotFound, NotAllowed if the game takes no questions, InvalidInput, and Conflict past MAX_OPEN.
    """
    game = scope.game(slug)
    if not game.takes_questions:
        raise NotAllowed(f"{game.name} takes no questions here.")
    if len(text) > MAX_PHRASING:
        raise InvalidInput.at("/q", f"A question for the judge may have at most {MAX_PHRASING} characters.")
    text = " ".join(text.split())
    if not any(map(str.isalnum, text)) or any(_is_control(character) for character in text):
        raise InvalidInput.at("/q", "Type a question, in plain text.")
    try:
        in_force(scope, slug, game.revision)
    except NotFound as error:
        raise InvalidInput.at("/variant", str(error)) from None
    with writing(slug):
        if open_questions().filter(game=slug).count() >= MAX_OPEN:
            raise Conflict(f"{MAX_OPEN} questions are waiting for the judge already. Ask again later.")
        return Question.objects.create(game=slug, text=text, variant=",".join(scope.variants))


def _is_control(character: str) -> bool:
    """Joiners and direction marks are part of some scripts, so only true controls and surrogates count."""
    return character < " " or "\x7f" <= character <= "\x9f" or "\ud800" <= character <= "\udfff"
