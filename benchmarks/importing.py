"""Times `rulesref import`, from the start of the command until its rules are searchable by words.

Ten times the rules may take twelve times the time and memory, as a first import and as a new edition.
The Magic rules may take five times what plain Whoosh needs only to index them.
"""

import csv
import io
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import accumulate
from pathlib import Path

from benchmarks.harness import SHARED, ours, print_table
from benchmarks.search_peers import plain_whoosh
from tests.servers import RULESREF, data_folder, environment

SIZES = (3_000, 30_000)
ROUNDS = 3
GROWTH_TARGET = 12
WHOOSH_TARGET = 5
MAGIC = SHARED / "rulebooks" / "magic-comprehensive-rules.txt"


def two_editions(size):
    """Numbered text. The second edition drops, adds and rewords a tenth each, and so renumbers most."""
    chance = random.Random(size)
    words = ["".join(chance.choices("abcdefghiklmnoprstu", k=chance.randint(3, 9))) for _ in range(8_000)]
    zipf = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))

    def sentence(length):
        return chance.choices(words, cum_weights=zipf, k=length)

    first = [sentence(chance.randint(12, 50)) for _ in range(size)]
    fates = [lambda rule: [], lambda rule: [rule, sentence(20)], lambda rule: [rule[:-3] + sentence(3)]]
    second = [new for rule in first for new in chance.choice(fates + [lambda rule: [rule]] * 7)(rule)]
    return numbered(first), numbered(second)


def numbered(rules):
    numbers = (f"{100 + n // 50}" + (f".{n % 50}" if n % 50 else "") for n in range(len(rules)))
    return "".join(f"{n}. {' '.join(rule).capitalize()}.\n\n" for n, rule in zip(numbers, rules, strict=True))


def measured(env, path):
    """The import's seconds and peak megabytes."""
    start = time.perf_counter()
    command = [RULESREF, "import", path, "--game", "measured", "--verbosity", "0"]
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Importing {path} failed.")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def fresh_library(folder):
    return environment(data_folder(tempfile.mkdtemp(dir=folder)), RULESREF_MODEL="off")


def growth(folder):
    runs = {}
    for _ in range(ROUNDS):
        for size in SIZES:
            env = fresh_library(folder)
            for step, text in zip(("First import", "New edition"), two_editions(size), strict=True):
                path = Path(folder, "rules.txt")
                path.write_text(text)
                for unit, value in zip(("s", "MB"), measured(env, path), strict=True):
                    runs.setdefault(f"{step}, {unit}", {}).setdefault(size, []).append(value)
    return [
        (name, *map(statistics.median, by_size.values()), GROWTH_TARGET) for name, by_size in runs.items()
    ]


def seconds_until_found(server, game):
    """From starting `rulesref import` until the running server finds a rule. Embedding comes after."""
    began = time.perf_counter()
    command = [RULESREF, "import", MAGIC, "--game", game]
    with subprocess.Popen(command, env=server.env, stderr=subprocess.PIPE, text=True) as importing:
        indexed = any("searchable by words" in line for line in importing.stderr)
        reply = server.client.get("/api/v1/search/", params={"q": "mulligan", "game": game, "mode": "words"})
        seconds = time.perf_counter() - began
        importing.kill()
    if not (indexed and reply.raise_for_status().json()["results"]):
        sys.exit("The import did not become searchable.")
    return seconds


def against_whoosh():
    imports, plain = [], []
    with ours() as server:
        for game in (f"magic-{number}" for number in range(ROUNDS)):
            imports.append(seconds_until_found(server, game))
            export = server.run("export", game, "--format", "csv").stdout.removeprefix("\ufeff")
            rules = list(csv.DictReader(io.StringIO(export)))
            began = time.perf_counter()
            plain_whoosh(rules)
            plain.append(time.perf_counter() - began)
    return [("Magic rules, s", statistics.median(plain), statistics.median(imports), WHOOSH_TARGET)]


def report(columns, rows):
    """Print each pair with its ratio, and return whether all meet their targets."""
    table = [
        [
            name,
            f"{first:.2f}",
            f"{second:.2f}",
            f"{second / first:.2f}",
            target,
            "MISSED" * (second > target * first),
        ]
        for name, first, second, target in rows
    ]
    print_table(["Case", *columns, "Ratio", "At most", ""], table)
    return not any(row[-1] for row in table)


def main():
    if not MAGIC.exists():
        sys.exit("The benchmarks need the test data in ../shared.")
    with tempfile.TemporaryDirectory() as folder:
        quick = report(["Plain Whoosh", "rulesref import"], against_whoosh())
        linear = report([f"{size:,} rules" for size in SIZES], growth(folder))
    sys.exit(not (quick and linear))


if __name__ == "__main__":
    main()
