"""Laying out a new game."""

from rulesref.engines.amazonia.checks import check_jungle
from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.refuge import ask_for_meeples
from rulesref.engines.amazonia.rules.tokens import draw
from rulesref.engines.amazonia.schema import CometTracks, Opening, Seat, Setup, Tracks
from rulesref.engines.amazonia.vocabulary import ANIMALS
from rulesref.engines.phrases import counted, player_name
from rulesref.problems import InvalidInput


def set_up(ctx: MoveContext, move: Setup, root: str = "/move") -> None:
    if not ctx.is_new_game:
        ctx.refuse(Fault.ALREADY_SET_UP, "The players already have their bags and tiles.")
        return
    ctx.assume_players()
    openings = move.seats or []
    if len(openings) > ctx.players:
        raise InvalidInput.at(f"{root}/seats", f"The game has {counted(ctx.players, 'player')}.")
    position = ctx.position
    for player in range(ctx.players):
        opening = openings[player] if player < len(openings) else Opening()
        ctx.seats[player] = _deal(ctx, player, opening, f"{root}/seats/{player}")
    refuge = {}
    for animal in ANIMALS:
        if (meeples := ctx.meeples_left(animal)) is None:
            ask_for_meeples(ctx, animal)
        refuge[animal] = meeples or 0
    position.refuge, position.bonuses_bought, position.power_used = refuge, [], False
    if ctx.solo:
        position.turn, position.black_comet = 1, position.black_comet or CometTracks(tree=0, flower=0)
    tokens = len(ctx.printed.starting_bag)
    ctx.note(
        Note.SET_UP, f"Each player has a bag of {tokens} tokens and a marker at the start of each track."
    )


def _deal(ctx: MoveContext, player: int, opening: Opening, pointer: str) -> Seat:
    if any(cell.life for cell in opening.jungle or ()):
        raise InvalidInput.at(f"{pointer}/jungle", "Nothing lives on a starting tile yet.")
    check_jungle(opening.jungle or [], f"{pointer}/jungle")
    if opening.starting_seed is None:
        ctx.assume(
            f"{pointer}/starting_seed", f"{player_name(player)}'s Unique Animal shows no starting seed."
        )
    late = (player - ctx.player) % ctx.players >= 2
    seat = Seat(
        seeds=ctx.printed.late_seat_seeds * late + bool(opening.starting_seed),
        tracks=Tracks(terrain=0, tree=0, flower=0, storage=0),
        jungle=opening.jungle,
        bag=list(ctx.printed.starting_bag),
        boat=[],
        scenery=0,
        unique_placed=False,
    )
    if opening.draw is None:
        seat.kept = []
    else:
        seat.play_area = []
        draw(ctx, seat, opening.draw, ctx.printed.draw)
    return seat
