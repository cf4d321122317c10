"""The judge's answer. Its entry gains the questions as phrasings, so that search finds it first for them."""

import re
from collections.abc import Sequence

from django.utils import timezone

from rulesref.library.edits import editing
from rulesref.library.edits.locks import writing
from rulesref.library.models import Kind, Question, slug_of
from rulesref.library.queries import EVERYTHING
from rulesref.library.snapshot import Record
from rulesref.packs.schema import MAX_ASKED
from rulesref.problems import InvalidInput, quote_input


def answer_with_entry(questions: Sequence[Question], entry_id: str, *, author: str) -> None:
    """Point some questions of one game to the entry that answers them.

    Raises InvalidInput if the game has no such entry, or the entry has no room for more phrasings.
    """
    game = questions[0].game
    texts = {_words(question.text): question.text for question in questions}
    with writing(game):
        entries = EVERYTHING.entries().filter(game=game)
        if not (entry_id.isprintable() and (entry := entries.filter(id=entry_id).first())):
            raise InvalidInput.at("/answer", f"This game has no entry {quote_input(entry_id)}.")
        has = set(map(_words, entry.asked))
        asked = [*(text for words, text in texts.items() if words not in has), *entry.asked]
        if len(asked) > MAX_ASKED:
            raise InvalidInput.at(
                "/answer", f"An entry has {MAX_ASKED} phrasings at most. Remove some first."
            )
        # Another variant may rightly answer the same words otherwise.
        rivals = entries.filter(variant=entry.variant_id).exclude(id=entry_id).exclude(asked=[])
        for rival, known in list(rivals.values_list("id", "asked")):
            if (kept := [text for text in known if _words(text) not in texts]) != known:
                editing.update_entry(game, slug_of(rival), {"asked": kept}, author=author)
        editing.update_entry(game, entry.slug, {"asked": asked}, author=author)
        answered = Question.objects.filter(key__in=[question.key for question in questions])
        answered.update(answer=entry_id, answered=timezone.now())


def answer_with_ruling(questions: Sequence[Question], ruling: Record, *, author: str) -> str:
    """Store a clarification dated today as the answer, and return its id. Raises InvalidInput."""
    game = questions[0].game
    with writing(game):
        entry_id = editing.create_entry(game, None, ruling | {"kind": str(Kind.CLARIFICATION)}, author=author)
        answer_with_entry(questions, entry_id, author=author)
    return entry_id


def _words(text: str) -> str:
    """Search takes no notice of case, or of a sentence's punctuation."""
    return " ".join(re.findall(r"""[^\s?!.,;:¿¡？！。、"“”]+""", re.sub("['’]", "", text.casefold())))
