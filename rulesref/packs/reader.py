"""Turns pack files into a checked Pack."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from rulesref import problems
from rulesref.packs import schema
from rulesref.packs.checklists.schema import KEY_PATTERN, MAX_CHECKLISTS, Checklist
from rulesref.packs.checks import Locate, check_pack
from rulesref.packs.content import DETAILS, Pack, PackEntry
from rulesref.packs.errors import PackError
from rulesref.packs.kinds import KINDS, KindInfo
from rulesref.packs.scorepads import Scorepad
from rulesref.packs.yaml_data import Document, read_yaml

_PLAINER = {
    f"String should match pattern '{schema.SLUG_PATTERN}'.": (
        "An id is lower-case letters and digits joined by hyphens, such as 'first-turn'."
    ),
    f"String should match pattern '{KEY_PATTERN}'.": "A key is letters and digits, joined by - or _.",
    "Input should be a valid string.": "This must be text. Fill it in, or put it in quotes.",
}


class PackFile(schema.Part):
    """One file. A pack may be spread over many, of which exactly one holds `game`."""

    format: Literal[1] = 1
    game: schema.GameInfo | None = None
    variants: list[schema.VariantInfo] = []
    documents: list[schema.DocumentInfo] = []
    defaults: schema.Provenance = schema.Provenance()
    rules: list[schema.RuleFields] = []
    clarifications: list[schema.ClarificationFields] = []
    tables: list[schema.TableFields] = []
    terms: list[schema.TermFields] = []
    tips: list[schema.TipFields] = []
    examples: list[schema.Example] = []
    checklists: Annotated[list[Checklist], Field(max_length=MAX_CHECKLISTS)] = []
    scorepad: Scorepad | None = None
    order: list[schema.Slug] = []
    """The reading order of this file's entries, when it is not the order in which they are written."""


def read_folder(folder: Path) -> Pack:
    """Read a folder's YAML files as one pack, in the order of their names."""
    paths = sorted(path for path in folder.iterdir() if path.suffix in (".yaml", ".yml"))
    if not paths:
        raise PackError(f"{folder}: The folder holds no YAML files.")
    return read_documents([read_yaml(_text(path), f"{folder.name}/{path.name}") for path in paths])


def read_documents(documents: Sequence[Document]) -> Pack:
    files = [(document, _parse(document)) for document in documents]
    games = [(document, file.game) for document, file in files if file.game]
    if not games:
        raise PackError(f"{documents[0].locate(())}: A pack needs a `game` section with its slug and name.")
    if len(games) > 1:
        raise PackError(f"{games[1][0].locate(('game',))}: A pack has only one `game` section.")
    pack = Pack(game=games[0][1])
    origins: dict[tuple[str, str], str] = {}
    places: dict[str | None, Locate] = {}
    for document, file in files:
        if file.scorepad and pack.scorepad:
            raise PackError(f"{document.locate(('scorepad',))}: A pack has only one `scorepad` section.")
        if file.scorepad:
            pack.scorepad, places[None] = file.scorepad, _locator(document, "scorepad")
        for index, checklist in enumerate(file.checklists):
            pack.checklists.append(checklist)
            places[checklist.id] = _locator(document, "checklists", index)
        pack.variants += file.variants
        pack.documents += file.documents
        pack.examples += file.examples
        for index, variant in enumerate(file.variants):
            origins["variant", variant.slug] = document.locate(("variants", index))
        for index, info in enumerate(file.documents):
            origins["document", info.name] = document.locate(("documents", index))
        for index, example in enumerate(file.examples):
            origins["example", example.id] = document.locate(("examples", index))
        entries = [
            entry
            for kind in KINDS.values()
            for entry in _entries(document, (kind.section,), kind, getattr(file, kind.section), file.defaults)
        ]
        order = {slug: place for place, slug in enumerate(file.order)}
        pack.entries += sorted(entries, key=lambda entry: order.get(entry.slug, len(file.order)))
    check_pack(pack, origins, places)
    return pack


def _locator(document: Document, *start: str | int) -> Locate:
    return lambda path: document.locate((*start, *path))


def _text(path: Path) -> str:
    content = path.read_bytes()
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise PackError(f"{path.parent.name}/{path.name}:{line}: Save the file as UTF-8.") from None


def _parse(document: Document) -> PackFile:
    data = {} if document.data is None else document.data
    if isinstance(data, dict) and data.get("format", schema.FORMAT_VERSION) != schema.FORMAT_VERSION:
        raise PackError(
            f"{document.locate(('format',))}: format: This version of rulesref reads only "
            f"`format: {schema.FORMAT_VERSION}`, written as a number."
        )
    try:
        return PackFile.model_validate(data)
    except ValidationError as error:
        faults = (
            f"{document.locate(path)}: {_field(path)}: {_PLAINER.get(detail, detail)}"
            for path, detail in problems.explain(error, PackFile, data)
        )
        raise PackError(*faults) from None


def _field(path: problems.Path) -> str:
    return next((step for step in reversed(path) if isinstance(step, str)), "pack")


def _entries(
    document: Document,
    path: problems.Path,
    kind: KindInfo,
    items: Sequence[schema.EntryFields],
    inherited: schema.Provenance,
    parent: str | None = None,
) -> Iterator[PackEntry]:
    for index, item in enumerate(items):
        for name in schema.Provenance.model_fields.keys() - item.model_fields_set:
            setattr(item, name, getattr(inherited, name))
        origin = document.locate((*path, index))
        if item.authority is None or item.source is None:
            raise PackError(
                f"{origin}: Give '{item.id}' an authority and a source, here or under `defaults`."
            )
        yield PackEntry(
            slug=item.id,
            number=item.number,
            authority=item.authority,
            source=item.source,
            page=item.page,
            variant=item.variant,
            parent=item.parent or parent,
            links=list(dict.fromkeys(item.see)),
            replaces=list(dict.fromkeys(item.replaces)),
            origin=origin,
            kind=kind.name,
            title=getattr(item, kind.title_field),
            text=getattr(item, kind.text_field),
            **_optional_fields(item),
        )
        if isinstance(item, schema.RuleFields):
            yield from _entries(document, (*path, index, "rules"), kind, item.rules, item, item.id)


def _optional_fields(item: schema.EntryFields) -> dict[str, Any]:
    given = item.model_fields_set & {*DETAILS, "columns", "rows", "aliases", "attributes"}
    fields = {name: getattr(item, name) for name in given}
    fields |= {name: list(dict.fromkeys(fields[name])) for name in given & {"amends", "proposed"}}
    return fields | ({"printed": item.printed.model_dump()} if item.printed else {})
