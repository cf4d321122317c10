"""Reads the games recorded by another implementation."""

import gzip
import json


def read_games(shared):
    with gzip.open(shared / "games" / "taluva-games.jsonl.gz", "rt") as file:
        return [json.loads(line) for line in file]


def start_of(game):
    return {"players": game["players"], "tiles": game["deck_size"]}


def as_placement(recorded, tile):
    *volcano, direction = recorded
    return {"type": "place", "volcano": volcano, "direction": direction, "terrains": tile}


def as_build(recorded):
    if recorded["kind"] == "expand":
        return {"type": "expand"} | {name: recorded[name] for name in ("settlement", "terrain", "hexes")}
    return {"type": recorded["kind"], "at": recorded["at"]}


def moves_of(game):
    moves = []
    for turn in game["turns"]:
        moves.append(as_placement(turn["placed"], turn["tile"]))
        if turn["built"]:
            moves.append(as_build(turn["built"]))
    return moves
