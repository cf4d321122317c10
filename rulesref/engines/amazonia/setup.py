"""Laying out a new game."""

from rulesref.engines.amazonia.checks import check_jungle
from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.moves import Opening, Setup
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.position import CometTracks, Seat, Tracks
from rulesref.engines.amazonia.refuge import ask_for_meeples
from rulesref.engines.amazonia.tokens import draw
from rulesref.engines.amazonia.vocabulary import ANIMALS, counted
from rulesref.problems import InvalidInput


def set_up(play: Play, move: Setup, root: str = "/move") -> None:
    if not play.is_new_game:
        play.refuse(Fault.ALREADY_SET_UP, "The players already have their bags and tiles.")
        return
    openings = move.seats or []
    if len(openings) > play.players:
        raise InvalidInput.at(f"{root}/seats", f"The game has {counted(play.players, 'player')}.")
    position = play.position
    for player in range(play.players):
        opening = openings[player] if player < len(openings) else Opening()
        play.seats[player] = _deal(play, player, opening, f"{root}/seats/{player}")
    refuge = {}
    for animal in ANIMALS:
        if (meeples := play.meeples_left(animal)) is None:
            ask_for_meeples(play, animal)
        refuge[animal] = meeples or 0
    position.refuge, position.bonuses_bought, position.power_used = refuge, [], False
    if play.solo:
        position.turn, position.black_comet = 1, position.black_comet or CometTracks(tree=0, flower=0)
    tokens = len(play.printed.starting_bag)
    play.note(
        Note.SET_UP, f"Each player has a bag of {tokens} tokens and a marker at the start of each track."
    )


def _deal(play: Play, player: int, opening: Opening, pointer: str) -> Seat:
    if any(cell.life for cell in opening.jungle or ()):
        raise InvalidInput.at(f"{pointer}/jungle", "Nothing lives on a starting tile yet.")
    check_jungle(opening.jungle or [], f"{pointer}/jungle")
    if opening.starting_seed is None:
        play.assume(f"{pointer}/starting_seed", "A Unique Animal card gives no starting seed, unless stated.")
    late = (player - play.player) % play.players >= 2
    seat = Seat(
        seeds=play.printed.late_seat_seeds * late + bool(opening.starting_seed),
        tracks=Tracks(terrain=0, tree=0, flower=0, storage=0),
        jungle=opening.jungle,
        bag=list(play.printed.starting_bag),
        boat=[],
        scenery=0,
        unique_placed=False,
    )
    if opening.draw is None:
        seat.kept = []
    else:
        seat.play_area = []
        draw(play, seat, opening.draw, play.printed.draw)
    return seat
