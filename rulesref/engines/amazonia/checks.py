"""Refusing positions that no game could reach."""

from collections.abc import Sequence

from rulesref.engines.amazonia.printed import Printed
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.jungle import Jungle, in_one_piece
from rulesref.engines.amazonia.rules.tokens import complete_draw
from rulesref.engines.amazonia.schema import MAX_FOOTPRINT, CometTracks, JungleHex, Position, Seat
from rulesref.engines.amazonia.scoring import check_scorepad
from rulesref.engines.amazonia.vocabulary import ANIMALS, SOLO, TRACK_NAMES, TRACKS, name
from rulesref.engines.options import Reading
from rulesref.engines.phrases import counted, hex_name
from rulesref.problems import InvalidInput


def check_position(printed: Printed, position: Position, reading: Reading) -> None:
    _check_players(position, reading.variant == SOLO)
    for player, seat in enumerate(position.seats or ()):
        _check_seat(printed, seat, f"/position/seats/{player}")
    ctx = MoveContext(printed, position, reading)
    _check_stage(ctx)
    _check_refuge(ctx)
    _check_markers(printed, position.black_comet, "/position/black_comet")
    for field in ("bonuses_bought", "free_pieces"):
        if len(set(listed := getattr(position, field) or ())) < len(listed):
            raise InvalidInput.at(f"/position/{field}", "Each kind can be listed only once.")
    if position.scorepad:
        if len(position.scorepad) != ctx.players:
            raise InvalidInput.at("/position/scorepad", f"The game has {counted(ctx.players, 'player')}.")
        check_scorepad(printed, position.scorepad, ctx.solo, "/position/scorepad")


def _check_players(position: Position, solo: bool) -> None:
    if position.players is not None and (position.players == 1) != solo:
        detail = "A solo game has 1 player." if solo else "One player needs the variant 'solo'."
        raise InvalidInput.at("/position/players", detail)
    if players := 1 if solo else position.players:
        highest = {
            "seats": len(position.seats or ()) - 1,
            "to_move": position.to_move,
            "end_game_bonus": position.end_game_bonus or 0,
        }
        for field, player in highest.items():
            if player >= players:
                detail = f"The game has {counted(players, 'player')}, counted from 0."
                raise InvalidInput.at(f"/position/{field}", detail)


def _check_stage(ctx: MoveContext) -> None:
    position, turns = ctx.position, ctx.printed.solo_turns
    for field, impossible, detail in (
        ("turn", position.turn and not ctx.solo, "Turns are counted only in the variant 'solo'."),
        ("turn", (position.turn or 0) > turns, f"A solo game has {turns} turns."),
        ("black_comet", position.black_comet and not ctx.solo, "Black Comet plays in the variant 'solo'."),
        (
            "end_game_bonus",
            position.end_game_bonus is not None and ctx.solo,
            "A solo game has no such token.",
        ),
        (
            "phase",
            position.phase == "free-placements" and not ctx.lightning,
            "Free placements belong to the variant 'lightning'.",
        ),
    ):
        if impossible:
            raise InvalidInput.at(f"/position/{field}", detail)


def _check_refuge(ctx: MoveContext) -> None:
    refuge = ctx.position.refuge or {}
    for animal in ANIMALS:
        if refuge.get(animal, 0) > ctx.most_meeples_left(animal):
            meeples = counted(ctx.printed.meeples(animal, ctx.players), name(animal))
            detail = f"A game of {counted(ctx.players, 'player')} has only {meeples}, jungles included."
            if "players" not in ctx.stated and not ctx.solo:
                detail += " Give `players` if more are playing."
            field = f"refuge/{animal}" if animal in refuge else "seats"
            raise InvalidInput.at(f"/position/{field}", detail)
    stocked = sum(left > 0 for left in refuge.values())
    if ctx.position.end_game_bonus is not None and len(ANIMALS) - stocked < ctx.printed.cards_to_end:
        detail = f"Nobody holds this token until {ctx.printed.cards_to_end} Base Animal cards are empty."
        raise InvalidInput.at("/position/end_game_bonus", detail)


def _check_seat(printed: Printed, seat: Seat, pointer: str) -> None:
    if (seat.seeds or 0) > printed.seed_limit:
        raise InvalidInput.at(f"{pointer}/seeds", f"A player holds at most {printed.seed_limit} seeds.")
    if (seat.scenery or 0) > printed.scenery_limit:
        detail = f"A player holds at most {printed.scenery_limit} Scenery cards."
        raise InvalidInput.at(f"{pointer}/scenery", detail)
    if len(seat.kept or ()) > printed.capacities[-1]:
        raise InvalidInput.at(f"{pointer}/kept", f"A player keeps at most {printed.capacities[-1]} tokens.")
    _check_markers(printed, seat.tracks, f"{pointer}/tracks")
    check_jungle(seat.jungle or [], f"{pointer}/jungle")
    if seat.unique_placed is False and any(cell.life == "unique" for cell in seat.jungle or ()):
        raise InvalidInput.at(f"{pointer}/unique_placed", "The jungle shows the Unique Animal.")
    if fault := complete_draw(seat.model_copy(), printed.draw):
        raise InvalidInput.at(f"{pointer}/play_area", fault)


def _check_markers(printed: Printed, markers: CometTracks | None, pointer: str) -> None:
    for track in TRACKS:
        if (getattr(markers, track, None) or 0) > (last := printed.last_space(track)):
            detail = f"The {TRACK_NAMES[track]} runs from space 0 to space {last}."
            if track == "storage":
                detail += " Give the number of upgrades bought, not the number of tokens kept."
            raise InvalidInput.at(f"{pointer}/{track}", detail)


def check_jungle(hexes: Sequence[JungleHex], pointer: str) -> None:
    jungle = Jungle()
    for index, cell in enumerate(hexes):
        if cell.at in jungle:
            detail = f"The hex {hex_name(cell.at)} is listed twice, but it holds one terrain and one life."
            raise InvalidInput.at(f"{pointer}/{index}/at", detail)
        jungle[cell.at] = cell
    for index, cell in enumerate(hexes):
        ground = {"tree": "forest", "flower": "river"}.get(cell.life or "", cell.terrain)
        if ground != cell.terrain:
            raise InvalidInput.at(f"{pointer}/{index}/life", f"A {cell.life} stands only on {ground}.")
        if cell.covers and not _is_one_animal(jungle, cell):
            detail = "These must be adjacent hexes, this one included, that all show the same animal."
            raise InvalidInput.at(f"{pointer}/{index}/covers", detail)
    claimed = [at for covers in {frozenset(cell.covers or ()) for cell in hexes} for at in covers]
    if len(set(claimed)) < len(claimed):
        raise InvalidInput.at(pointer, "Two animals cover the same hex.")
    unique = [cell.at for cell in hexes if cell.life == "unique"]
    if unique and (len(unique) > MAX_FOOTPRINT or not in_one_piece(unique)):
        detail = f"A player has one Unique Animal, on at most {MAX_FOOTPRINT} adjacent hexes."
        raise InvalidInput.at(pointer, detail)


def _is_one_animal(jungle: Jungle, cell: JungleHex) -> bool:
    covers = cell.covers or []
    parts = [jungle.get(at) for at in covers]
    return (
        cell.life not in (None, "tree", "flower")
        and cell.at in covers
        and in_one_piece(covers)
        and all(part and part.life == cell.life for part in parts)
    )
