"""Disputed readings of a rule, and the choice among them that one request is judged under."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    question: str
    values: Mapping[str, str]
    """Each reading's name and what it means. The first is the default."""
    rule: str
    """The slug of the clarification that sets out the dispute."""
    variants: tuple[str | None, ...] = (None,)
    """Where the option applies; None is the base game."""

    @property
    def default(self) -> str:
        return next(iter(self.values))


class Reading:
    """The variant and options in force. `reading[OPTION]` gives the chosen value.

    It notes each option consulted: one that was never read cannot have swayed the answer, so only the
    others need judging again for `depends_on`. Engines should read an option as late as they can.
    """

    def __init__(self, variant: str | None = None, chosen: Mapping[str, str] | None = None) -> None:
        self.variant = variant
        self._chosen = chosen or {}
        self._consulted: dict[str, Option] = {}
        self.times_consulted = 0

    def __getitem__(self, option: Option) -> str:
        self._consulted[option.name] = option
        self.times_consulted += 1
        return self._chosen.get(option.name, option.default)

    def alternatives(self) -> Iterator[tuple[Option, str, "Reading"]]:
        """Every reading that differs from this one in one consulted option."""
        for option in list(self._consulted.values()):
            for value in option.values:
                if value != self[option]:
                    yield option, value, Reading(self.variant, {**self._chosen, option.name: value})
