"""How many corners cut from the recorded Taluva games are decided, and whether any is decided wrongly."""

import sys

from benchmarks.harness import SHARED, print_table
from tests.engines.taluva.corners import RADII, recorded_requests, survey
from tests.engines.taluva.records import read_games

MOVES = {"played": "As played", "illegal": "Illegal", "legal": "Legal, not played"}


def main():
    if not SHARED.is_dir():
        sys.exit("This benchmark needs the recorded games in ../shared.")
    counts = survey((body for game in read_games(SHARED) for body in recorded_requests(game)), seed=0)

    def total(moves, radii, results=("right", "asked", "wrong")):
        return sum(counts[moves, radius, result] for radius in radii for result in results)

    rows = [
        [
            label,
            total(moves, RADII),
            total(moves, RADII, ["wrong"]),
            *(
                f"{total(moves, radii, ['right']) / total(moves, radii):.2f}"
                for radii in [RADII, *zip(RADII)]
            ),
        ]
        for moves, label in MOVES.items()
    ]
    print_table(["Moves", "Corners", "Wrong", "Decided", *(f"Radius {radius}" for radius in RADII)], rows)
    sys.exit(any(wrong or float(decided) < 0.5 for _, _, wrong, decided, *_ in rows))


if __name__ == "__main__":
    main()
