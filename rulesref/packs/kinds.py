"""The kinds of entry, and what each is called wherever it appears."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["rule", "clarification", "scoring-table", "term", "tip"]


@dataclass(frozen=True, slots=True)
class KindInfo:
    name: Kind
    section: str
    """The section of a pack that holds such entries."""
    heading: str
    """What they stand under in a rulebook."""
    title_field: str = "title"
    """What a pack calls the title."""
    text_field: str = "text"

    @property
    def label(self) -> str:
        """Such as "scoring table"."""
        return self.name.replace("-", " ")

    @property
    def route(self) -> str:
        """Its collection in the API, such as "scoring-tables"."""
        return f"{self.name}s"


KINDS: dict[str, KindInfo] = {
    kind.name: kind
    for kind in (
        KindInfo("rule", "rules", "Rules"),
        KindInfo("clarification", "clarifications", "Questions and answers", "question", "answer"),
        KindInfo("scoring-table", "tables", "Scoring tables"),
        KindInfo("term", "terms", "Glossary", "term", "definition"),
        KindInfo("tip", "tips", "Tips"),
    )
}
"""By name, in the order of a pack's sections."""
