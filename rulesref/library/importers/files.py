"""Picks the reader for a file."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PureWindowsPath

from rulesref.library.importers.assembling import assemble, name_from
from rulesref.library.importers.csv_file import read_csv
from rulesref.library.importers.decoding import decode
from rulesref.library.importers.draft import Reading
from rulesref.library.importers.limits import MAX_FILE_BYTES
from rulesref.packs.content import Pack
from rulesref.packs.errors import PackError
from rulesref.packs.json_data import read_json
from rulesref.packs.reader import read_documents
from rulesref.packs.schema import GameInfo
from rulesref.packs.yaml_data import read_yaml


@dataclass(frozen=True, slots=True)
class Imported:
    pack: Pack
    skipped: list[str]
    """What was left out or needs a look, each with its place in the file."""
    has_ids: bool
    """Whether the file carries permanent ids. If not, the slugs are made from the words."""


def read_rulebook(
    content: bytes,
    filename: str,
    *,
    game: str,
    name: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Imported:
    """Read a rulebook or an exported pack as the game `game`, or raise PackError with the cause."""
    path = PureWindowsPath(filename)
    if len(content) > MAX_FILE_BYTES:
        raise PackError(f"{path.name}: The file is over the limit of {MAX_FILE_BYTES // 2**20} MB.")
    reading = Reading(filename=path.name, progress=progress or (lambda _: None))
    text = decode(content, path.name)
    if path.suffix in (".yaml", ".yml", ".json"):
        pack = read_documents([(read_json if path.suffix == ".json" else read_yaml)(text, path.name)])
        pack.game = pack.game.model_copy(update={"slug": game, "name": name or pack.game.name})
        return Imported(pack, [], has_ids=True)
    read_csv(text, reading)
    pack = assemble(reading, GameInfo(slug=game, name=name or name_from(game)))
    return Imported(pack, reading.skipped(), reading.has_ids)
