"""Freezes this version as a release that later ones must honour: `python -m tests.releases.freeze`."""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from rulesref.packs.shipped import shipped_folders, shipped_pack
from tests.importers.files import column, pdf
from tests.referee import toll_road
from tests.releases.frozen import HERE, write
from tests.servers import serving
from tests.spec import SPEC_FILE

RULEBOOK = """# Pebbles
## 1. Setup
### 1.1 The pile
Heap {count} pebbles between the players.
## 2. Play
### 2.1 Taking
Take one, two or three pebbles from the pile of rule 1.1.
## Scoring
| Feat | Points |
|---|---|
| Last pebble | 5 |
## Glossary
**Pile**: The pebbles that nobody has taken.
## FAQ
Q: May I take none?

A: No, see rule 2.1.
"""
EDITED, HOUSE_RULE, DELETED = "taluva:no-building-on-volcanoes", "taluva:host-starts", "taluva:withdrawn"
EDITS = [
    ("PATCH", f"rules/{EDITED}/", {"text": "Nothing stands on lava, as the café crowd agreed."}),
    ("POST", "games/taluva/variants/", {"slug": "club", "name": "Club night"}),
    ("POST", "rules/", {"id": HOUSE_RULE, "variant": "club", "text": "The host starts.", "see": [EDITED]}),
    ("POST", "tips/", {"id": DELETED, "title": "Withdrawn", "text": "Advice that was taken back."}),
    ("DELETE", f"tips/{DELETED}/", None),
]
READS = [
    *(f"{kind}/?game=pebbles" for kind in ("rules", "clarifications", "scoring-tables", "terms")),
    *(f"rules/{HOUSE_RULE}/", f"rules/{HOUSE_RULE}/history/", f"tips/{DELETED}/history/"),
    *("games/pebbles/changes/", "games/pebbles/editions/", "games/taluva/variants/club/"),
]
SHELF = f"games/{toll_road.GAME}"
SHELF_READS = [
    *(
        f"{SHELF}/{path}/"
        for path in ("documents", "editions", "variants", "checklists", "scorepad", "questions")
    ),
    *(f"{kind}/?game={toll_road.GAME}" for kind in ("rules", "clarifications", "terms")),
]
CARDS = "name,text,cost\nCart,Carries two goods.,3\n"


def fill_a_shelf(server, folder, token):
    """A private game of several documents, with a checklist, a scorepad and an answered question."""
    files = {
        "toll-road.yaml": (toll_road.PACK.encode(), "--private"),
        "cards.csv": (CARDS.encode(), "--document", "Cards"),
        "harbours.pdf": (
            pdf(column(["1. Ships dock at a harbour.", "2. A harbour holds two ships."])),
            "--variant",
            "harbours",
        ),
    }
    for name, (content, *flags) in files.items():
        (folder / name).write_bytes(content)
        server.run("import", folder / name, "--game", toll_road.GAME, *flags)

    def send(method, path, **body):
        reply = server.client.request(method, f"/api/v1/{path}", json=body or None, headers=token)
        return reply.raise_for_status().json()

    send("PATCH", SHELF, takes_questions=True)
    key = send("POST", f"{SHELF}/questions", q="may I sneak through")["key"]
    send("PATCH", f"{SHELF}/questions/{key}", answer=f"{toll_road.GAME}:closed-gates")
    printed = send("GET", f"rules/?game={toll_road.GAME}&variant=harbours")["results"][0]
    return {
        "private_reads": {path: send("GET", path) for path in SHELF_READS},
        "pictures": [send("GET", f"rules/{printed['id']}")["page_image"]],
    }


def use(server, folder):
    """Do what users do, and return what they must still see later."""
    for count in (21, 30):
        (folder / "pebbles.md").write_text(RULEBOOK.format(count=count))
        server.run("import", folder / "pebbles.md", "--game", "pebbles")
    token = server.token("frozen")
    for method, path, body in EDITS:
        server.client.request(method, f"/api/v1/{path}", json=body, headers=token).raise_for_status()
    reads = {path: server.client.get(f"/api/v1/{path}").raise_for_status().json() for path in READS}
    reads[f"rules/{EDITED}/"] = EDITS[0][2]
    return {"token": token, "reads": reads} | fill_a_shelf(server, folder, token)


def saved_positions(server):
    """Each example's request, and the position that the referee returned for it."""
    for game in shipped_folders():
        for example in shipped_pack(game).examples:
            verdict = server.client.post(f"/api/v1/games/{game}/validate/", json=example.request()).json()
            yield {"game": game, "request": example.request(), "returned": verdict["position"]}


def database(server, folder):
    with closing(sqlite3.connect(server.data_dir / "library.sqlite3")) as live:
        live.execute("VACUUM INTO ?", [str(folder / "copy.sqlite3")])
    return (folder / "copy.sqlite3").read_bytes()


def freeze(release, folder):
    ids = [f"{game}:{entry.slug}" for game in shipped_folders() for entry in shipped_pack(game).entries]
    write(release, "entry-ids.txt", "\n".join(ids).encode())
    with serving(folder) as server:
        write(release, "positions.json", json.dumps(list(saved_positions(server))).encode())
        write(release, "expected.json", json.dumps(use(server, folder)).encode())
        write(release, "library.sqlite3", database(server, folder))
        server.run("backup", folder / "backup")
        write(release, "backup.sqlite3", (folder / "backup").read_bytes())
        for format_ in ("yaml", "json"):
            write(
                release,
                f"pebbles.{format_}",
                server.run("export", "pebbles", "--format", format_).stdout.encode(),
            )
    write(release, "openapi.yaml", SPEC_FILE.read_bytes())


if __name__ == "__main__":
    target = HERE / version("rulesref")
    if target.exists():
        sys.exit(f"{target.name} is frozen already. Raise the version in pyproject.toml and reinstall first.")
    with tempfile.TemporaryDirectory() as scratch:
        freeze(target, Path(scratch))
