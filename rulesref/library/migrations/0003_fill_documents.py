"""Works out, from a library's editions and history, the facts that the last migration made room for."""

import zlib
from collections import Counter
from typing import Any

import orjson
from django.db import migrations

from rulesref.library.documents import documents_of, in_one_language
from rulesref.library.snapshot import Record, completed
from rulesref.library.wording import digest, printed_beside, wording

ADDED_HERE = "Added in this library"


def fill(apps: Any, schema_editor: Any) -> None:
    tables = {
        name: apps.get_model("library", name).objects.using(schema_editor.connection.alias)
        for name in ("Game", "Variant", "Document", "Entry", "Edition", "Version")
    }
    for game in tables["Game"].values_list("slug", flat=True):
        _Game(tables, game).fill()


class _Game:
    def __init__(self, tables: dict[str, Any], game: str) -> None:
        self.tables, self.game = tables, game
        self.versions = tables["Version"].filter(game=game).exclude(action="offered").order_by("id")
        self.editions = tables["Edition"].filter(game=game).order_by("number")
        rows = tables["Entry"].filter(game=game).order_by("position")
        self.entries = {
            row["id"].partition(":")[2]: completed("entry", row)
            for row in rows.values("id", "kind", "title", "text", "source", "columns", "rows")
        }

    def fill(self) -> None:
        shipped = not self.editions.exclude(origin="shipped").exists()
        documents = (in_one_language if shipped else documents_of)(self.entries, {})
        for position, (slug, record) in enumerate(documents.items()):
            known = {name: record[name] for name in ("name", "language")}
            self.tables["Document"].create(
                id=f"{self.game}:{slug}", game_id=self.game, position=position, **known
            )
        self.mark_edited(self.sort_editions({record["name"]: slug for slug, record in documents.items()}))
        self.mark_outdated()
        self.mark_house_rules()

    def sort_editions(self, documents: dict[str, str]) -> dict[str, Record]:
        """Give each edition its documents. Return the entries as they were last published."""
        before: dict[str, Record] = {}
        published: dict[str, Record] = {}
        for number in self.editions.values_list("number", flat=True):
            edition = self.editions.get(number=number)
            entries = orjson.loads(zlib.decompress(edition.content))["entries"]
            changed = {
                record["source"]
                for one, other in ((entries, before), (before, entries))
                for slug, record in one.items()
                if record != other.get(slug)
            }
            # A rulebook's name may have changed since, so its surviving entries say which document it is.
            heirs = Counter(
                (record["source"], self.entries[slug]["source"])
                for slug, record in entries.items()
                if slug in self.entries and record["source"] in changed
            )
            names = {name: name for name in changed} | dict(pair for pair, _ in reversed(heirs.most_common()))
            edition.documents = [slug for name, slug in documents.items() if name in names.values()]
            edition.save(update_fields=["documents"])
            # An imported export is an edit of what came before it.
            published = entries | published if edition.origin == "pack" else published | entries
            before = entries
        return published

    def mark_edited(self, published: dict[str, Record]) -> None:
        for slug, record in self.entries.items():
            known = slug in published and record["source"] != ADDED_HERE
            if known and (printed := printed_beside(record, wording(completed("entry", published[slug])))):
                self.note(slug, printed=printed)

    def mark_outdated(self) -> None:
        """A ruling is outdated if, since it was last reworded, another document reworded its rule."""
        links = self.tables["Entry"].model.links.through.objects.using(self.versions.db)
        links = links.filter(from_entry__game=self.game, from_entry__kind__in=("clarification", "tip"))
        outdated: dict[str, dict[str, str]] = {}
        for pair in links.values_list("from_entry_id", "to_entry_id"):
            ruling, rule = (identifier.partition(":")[2] for identifier in pair)
            steps = self.rewordings(rule)
            if len(steps) < 2 or self.entries[ruling]["source"] == self.entries[rule]["source"]:
                continue
            written = max((step.id for step, _ in self.rewordings(ruling)), default=0)
            then = [said for step, said in steps if step.id < written]
            later = [step for step, _ in steps if step.id > written and step.edition]
            together = self.versions.filter(id=written, revision__in=[step.revision for step in later])
            if then and later and then[-1] != steps[-1][1] and not together.exists():
                outdated.setdefault(ruling, {})[rule] = then[-1]
        for slug, rules in outdated.items():
            self.note(slug, outdated=rules)

    def rewordings(self, slug: str) -> list[tuple[Any, str]]:
        steps: list[tuple[Any, str]] = []
        for version in self.versions.filter(part="entry", slug=slug):
            said = digest(completed("entry", version.content))
            if not steps or steps[-1][1] != said:
                steps.append((version, said))
        return steps

    def mark_house_rules(self) -> None:
        """Those are the variants that a person made here."""
        steps = self.versions.filter(part="variant")
        for variant in self.tables["Variant"].filter(game=self.game):
            own = list(steps.filter(slug=variant.id.partition(":")[2]))
            variant.kind = "house-rules" if own and own[0].origin == "edit" else "variant"
            variant.save(update_fields=["kind"])
            if own:
                own[-1].content["kind"] = variant.kind
                own[-1].save(update_fields=["content"])

    def note(self, slug: str, **facts: Any) -> None:
        """An entry's last version is what a rollback returns to, so it gets the facts too."""
        self.tables["Entry"].filter(id=f"{self.game}:{slug}").update(**facts)
        if last := self.versions.filter(part="entry", slug=slug).last():
            last.content |= facts
            last.save(update_fields=["content"])


class Migration(migrations.Migration):
    dependencies = [("library", "0002_documents_and_access")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
