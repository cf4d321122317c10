"""Listing the moves open to a player."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice

from rulesref.engines.amazonia import ending
from rulesref.engines.amazonia.bonuses import lift, may_relocate
from rulesref.engines.amazonia.jungle import Jungle
from rulesref.engines.amazonia.market import Market
from rulesref.engines.amazonia.moves import (
    AnyMove,
    BonusUse,
    CometMove,
    EndTurn,
    Given,
    Item,
    PlaceFree,
    ScoreGame,
    Setup,
    UseBonus,
    UsePower,
)
from rulesref.engines.amazonia.placing import hex_fields
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.scoring import Scorer
from rulesref.engines.amazonia.setup import set_up
from rulesref.engines.amazonia.tokens import ask_for_play_area, discard, draw, tokens_to_draw, without
from rulesref.engines.amazonia.vocabulary import KINDS, SPECIAL_STOCK, TERRAINS, TOKENS, Bonus, Token
from rulesref.engines.verdicts import LegalMoves
from rulesref.problems import InvalidInput

MAX_MOVES_OF_A_KIND = 1000


def list_moves(play: Play, given: Given) -> LegalMoves[AnyMove]:
    moves: list[AnyMove] = []
    for kind in _kinds_of_move(play, given):
        moves += islice(kind, MAX_MOVES_OF_A_KIND)
        if next(kind, None):
            play.assume("/position", f"At most {MAX_MOVES_OF_A_KIND} moves of each kind are listed.")
    if not play.is_new_game:
        play.assume_the_turn()
    return LegalMoves(moves=moves, missing=play.judgement.missing, assumed=play.judgement.assumed)


def _kinds_of_move(play: Play, given: Given) -> Iterator[Iterator[AnyMove]]:
    phase = play.position.phase
    if phase == "scoring":
        yield _scorings(play, given)
    elif phase == "free-placements":
        yield free_placements(play)
    elif phase == "actions" and play.is_new_game:
        yield _setups(play, given)
    elif phase == "actions" and play.seat.play_area is None:
        ask_for_play_area(play)
    elif phase == "actions":
        for bonus in dict.fromkeys(play.pending):
            yield (UseBonus(type="use-bonus", items=[use]) for use in bonus_uses(play, bonus, given))
        market = Market(play, given)
        yield from map(market.purchases, KINDS)
        yield _card_moves(play, given)
        yield turn_ends(play, given.draw)


def _setups(play: Play, given: Given) -> Iterator[AnyMove]:
    move = Setup(type="setup", seats=given.seats)
    set_up(play, move, "/given")
    if violations := play.judgement.violations:
        raise InvalidInput.at("/given/seats", violations[0].message)
    if not play.judgement.missing:
        yield move


def _scorings(play: Play, given: Given) -> Iterator[AnyMove]:
    held = given.scorepad is None and play.position.scorepad
    scorepad = held or given.scorepad
    scorer = Scorer(
        play.printed, play.solo, play.position, "/position/scorepad" if held else "/given/scorepad"
    )
    play.judgement.missing += scorer.score(scorepad, play.players).missing
    if scorepad:
        yield ScoreGame(type="score", scorepad=scorepad)


def _card_moves(play: Play, given: Given) -> Iterator[AnyMove]:
    if play.unique_placed() and not play.position.power_used:
        yield UsePower(type="use-power", effect=given.power)
    if play.solo and (turn := given.black_comet):
        unplaced = [t for t in ("tree", "flower") if getattr(play.position.black_comet, t, None) is None]
        if any(getattr(turn, track) for track in unplaced):
            play.ask("/position/black_comet", "Which spaces are Black Comet's two markers on?")
        else:
            yield CometMove(type="black-comet", **dict(turn))


def _draw_fault(
    play: Play, drawn: Sequence[Token], wanted: int, discards: Iterable[Token] = ()
) -> str | None:
    trial = Play(play.printed, play.position, play.reading)
    discard(trial.seat, discards)
    draw(trial, trial.seat, drawn, wanted)
    return next((violation.message for violation in trial.judgement.violations), None)


def turn_ends(play: Play, drawn: list[Token] | None) -> Iterator[AnyMove]:
    """One for each choice of tokens to keep, from none upwards."""
    if ending.holder_is_missing(play):
        ending.ask_who_triggered(play)
        return
    hand, upgrades = sorted(play.seat.play_area or ()), play.space("storage")
    capacity = play.printed.capacities[upgrades or 0]
    if upgrades is None and len(hand) > capacity:
        play.ask_for_space("storage")
    faults = []
    for size in range(capacity + 1):
        for keep in dict.fromkeys(combinations(hand, size)):
            faults.append(
                drawn is not None and _draw_fault(play, drawn, play.printed.draw, without(hand, keep))
            )
            if not faults[-1]:
                yield EndTurn(type="end-turn", keep=list(keep), draw=drawn)
    if all(faults):
        raise InvalidInput.at("/given/draw", str(faults[0]))


def bonus_uses(play: Play, bonus: Bonus, given: Given) -> Iterator[BonusUse]:
    seat, jungle = play.seat, play.jungle
    if bonus == "draw" and given.bonus_draw:
        if fault := _draw_fault(play, [given.bonus_draw], 1):
            raise InvalidInput.at("/given/bonus_draw", fault)
        yield BonusUse(kind=bonus, token=given.bonus_draw)
    elif bonus == "draw" and tokens_to_draw(seat, 1) != 0:
        play.ask("/given/bonus_draw", "Which token would the draw bonus bring?", "choice", TOKENS)
    elif bonus == "compost":
        if seat.boat is None:
            play.ask(play.pointer("boat"), "Which tokens are in the boat?")
        yield from (BonusUse(kind=bonus, token=t, source="boat") for t in sorted(set(seat.boat or ())))
        yield from (
            BonusUse(kind=bonus, token=t, source="play-area") for t in sorted(set(seat.play_area or ()))
        )
    elif bonus == "special-tile":
        sites = [None] if jungle is None else [*jungle.free(), *jungle.edge()]
        terrains = [terrain for terrain in TERRAINS if play.in_stock(SPECIAL_STOCK[terrain])]
        yield from (BonusUse(kind=bonus, at=at, terrain=terrain) for at in sites for terrain in terrains)
    elif bonus == "relocate" and jungle is not None:
        yield from _relocations(play, jungle)
    else:
        yield BonusUse(kind=bonus)


def _relocations(play: Play, jungle: Jungle) -> Iterator[BonusUse]:
    footprints = play.printed.footprints
    for origin, cell in jungle.items():
        piece = cell.life and jungle.piece_at(origin, footprints)
        if cell.life and piece and origin == min(piece) and may_relocate(play, cell.life):
            rest = Jungle(jungle)
            lift(rest, piece)
            for spot in rest.spots(footprints.get(cell.life) or ["any"] * len(piece)):
                if set(spot) != set(piece):
                    yield BonusUse.model_validate({"kind": "relocate", "origin": origin, **hex_fields(spot)})


def free_placements(play: Play) -> Iterator[AnyMove]:
    owed, jungle = ending.pieces_owed(play), play.jungle
    if ending.holder_is_missing(play):
        ending.ask_who_triggered(play)
    elif not any(ending.has_room_for(play, piece) for piece in owed):
        yield EndTurn(type="end-turn")
    for piece in reversed(owed):
        items: Iterable[Item] = ()
        if piece == "special-tile":
            items = (Item(**dict(use)) for use in bonus_uses(play, piece, Given()))
        elif play.in_stock(piece):
            sites = (
                [None] if jungle is None else [at for (at,) in jungle.spots(play.printed.footprints[piece])]
            )
            items = (Item(kind=piece, at=at) for at in sites)
        yield from (PlaceFree(type="place-free", items=[item]) for item in items)
