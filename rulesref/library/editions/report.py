"""What an import tells the person who asked for it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from rulesref.library.documents import by_source
from rulesref.library.editions.diff import Changes, compare
from rulesref.library.editions.store import Stored
from rulesref.library.models import full_id
from rulesref.library.snapshot import Record
from rulesref.packs.kinds import KINDS

NAME_WORDS = 10


@dataclass(frozen=True, slots=True)
class Link:
    """From one entry to another, each by its id and its first words."""

    id: str
    title: str
    rule: str
    rule_title: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    game: str
    dry_run: bool
    edition: int | None
    """None if the file brought nothing new."""
    document: str | None
    """The document's name, or None if the file holds several."""
    entries: dict[str, int]
    """How many of each kind the game has afterwards."""
    changes: Changes
    notes: list[str]
    """What was done about people's edits."""
    skipped: list[str]
    """What was left out of the file, or needs a look, such as a link that matches nothing."""
    outdated: list[Link]
    """The rulings whose rule it changes or removes."""
    proposed: list[Link]
    """From an expansion's rules to the base rules that seem to be on the same subjects."""
    losses: list[str]
    """For each document of which it removes over half, such as "149 of the 150 entries of Catan"."""

    @classmethod
    def of(
        cls, game: str, stored: Stored, *, document: str | None, skipped: list[str], dry_run: bool
    ) -> "Report":
        before, after = stored.before.entries, stored.after.entries
        kinds = Counter(record["kind"] for record in after.values())

        def gained(name: str) -> list[Link]:
            return [
                Link(
                    full_id(game, slug),
                    _name(record),
                    full_id(game, rule),
                    _name(after.get(rule) or before.get(rule)),
                )
                for slug, record in after.items()
                for rule in record[name]
                if slug not in before or rule not in before[slug][name]
            ]

        return cls(
            game=game,
            dry_run=dry_run,
            edition=stored.edition,
            document=document,
            entries={kind: kinds[kind] for kind in KINDS if kinds[kind]},
            changes=compare(game, stored.before, stored.after),
            notes=stored.notes,
            skipped=skipped,
            outdated=gained("outdated"),
            proposed=gained("proposed"),
            losses=[loss for name, held in by_source(before).items() if (loss := _loss(name, held, after))],
        )

    def summary(self) -> str:
        held = ", ".join(f"{n:,} {KINDS[kind].label}{'s' * (n != 1)}" for kind, n in self.entries.items())
        held = held or "no entries"
        if self.edition is None:
            return f"Nothing changed: {self.game} already has this edition, with {held}."
        verb = "Would import" if self.dry_run else "Imported"
        return f"{verb} {self.game}, edition {self.edition}: {held} ({self.changes.summary()})."

    def warning(self) -> str | None:
        """If it removes over half of a document: what goes, and what to do about it."""
        if not self.losses:
            return None
        lost = " and ".join(self.losses[:3])
        if self.dry_run:
            return f"This would remove {lost}. To add the file beside it, give it a document name of its own."
        return (
            f"This removed {lost}. If that was a mistake, `rulesref rollback {self.game}` undoes it, "
            "and a document name of its own adds the file beside it."
        )


def _name(record: Record | None) -> str:
    words = f"{record['number']} {record['title'] or record['text'][:200]}".split() if record else []
    return " ".join(words[:NAME_WORDS]) + " ..." * (len(words) > NAME_WORDS)


def _loss(name: str, held: Collection[str], after: Collection[str]) -> str | None:
    lost = sum(slug not in after for slug in held)
    if 2 * lost <= len(held):
        return None
    return (
        f"{lost:,} of the {len(held):,} entries of '{name}'"
        if len(held) > 1
        else f"the one entry of '{name}'"
    )
