"""How the entries that a checklist or a scorepad cites stand at one table."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from rulesref.engines.phrases import assume, listing
from rulesref.engines.verdicts import Assumption
from rulesref.packs.scorepads import Table


@dataclass(frozen=True, slots=True)
class Successor:
    slug: str
    cause: str
    """As in "With Lightning" or "By an erratum"."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RulesInPlay:
    """All by slug. The defaults describe a base game in which every cited entry holds."""

    variants: Collection[str] = ()
    out_of_play: Collection[str] = ()
    """Entries of the variants that are not in play."""
    removed: Collection[str] = ()
    replaced: Mapping[str, Successor] = field(default_factory=dict)
    amended: Mapping[str, str] = field(default_factory=dict)
    """The heading of an entry in play that comes before each, and that the aid does not cite."""
    headings: Mapping[str, str] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)

    def holds(self, slug: str) -> bool:
        return not (slug in self.out_of_play or slug in self.removed or slug in self.replaced)

    def name(self, slug: str) -> str:
        return f"“{self.headings.get(slug, slug)}”"

    def replacement(self, slug: str) -> str:
        """As in "With Lightning, “Old” gives way to “New”", with no full stop."""
        new = self.replaced[slug]
        return f"{new.cause}, {self.name(slug)} gives way to {self.name(new.slug)}"

    def reworded(self, slugs: Iterable[str], subject: str, pointer: str) -> list[Assumption]:
        """The warnings for those of the entries that hold, which were reworded or are amended."""
        names = listing(self.name(slug) for slug in slugs if self.holds(slug))
        statement = f"The {subject} still fits {names}, which a later edition has reworded."
        statements = [statement] if names else []
        statements += [
            f"The {subject} still fits {self.name(slug)}, which “{heading}” amends."
            for slug, heading in self.amended.items()
            if self.holds(slug)
        ]
        return [assume(pointer, each, decisive=True) for each in statements]
