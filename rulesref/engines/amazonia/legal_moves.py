"""Listing the moves open to a player."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice

from rulesref.engines.amazonia.affordable import PurchaseLister
from rulesref.engines.amazonia.rules import ending
from rulesref.engines.amazonia.rules.bonuses import lift, may_relocate
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.items import as_item
from rulesref.engines.amazonia.rules.jungle import Jungle
from rulesref.engines.amazonia.rules.placing import hex_fields
from rulesref.engines.amazonia.rules.setup import set_up
from rulesref.engines.amazonia.rules.tokens import ask_for_play_area, discard, draw, tokens_to_draw, without
from rulesref.engines.amazonia.schema import (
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
from rulesref.engines.amazonia.scoring import Scorer
from rulesref.engines.amazonia.vocabulary import KINDS, SPECIAL_STOCK, TERRAINS, TOKENS, Bonus, Token
from rulesref.engines.verdicts import LegalMoves
from rulesref.problems import InvalidInput

MAX_MOVES_OF_A_KIND = 1000


def list_moves(ctx: MoveContext, given: Given) -> LegalMoves[AnyMove]:
    moves: list[AnyMove] = []
    for kind in _kinds_of_move(ctx, given):
        moves += islice(kind, MAX_MOVES_OF_A_KIND)
        if next(kind, None):
            ctx.assume("/position", f"At most {MAX_MOVES_OF_A_KIND} moves of each kind are listed.")
    if not ctx.is_new_game:
        ctx.assume_the_turn()
    for fact in ctx.judgement.assumed:
        fact.decisive = False  # A list has no verdict to decide.
    return LegalMoves(moves=moves, missing=ctx.judgement.missing, assumed=ctx.judgement.assumed)


def _kinds_of_move(ctx: MoveContext, given: Given) -> Iterator[Iterator[AnyMove]]:
    phase = ctx.position.phase
    if phase == "scoring":
        yield _scorings(ctx, given)
    elif phase == "free-placements":
        yield free_placements(ctx)
    elif phase == "actions" and ctx.is_new_game:
        yield _setups(ctx, given)
    elif phase == "actions" and ctx.seat.play_area is None:
        ask_for_play_area(ctx)
    elif phase == "actions":
        for bonus in dict.fromkeys(ctx.pending):
            yield (UseBonus(type="use-bonus", items=[use]) for use in bonus_uses(ctx, bonus, given))
        lister = PurchaseLister(ctx, given)
        yield from map(lister.purchases, KINDS)
        yield _card_moves(ctx, given)
        yield turn_ends(ctx, given.draw)


def _setups(ctx: MoveContext, given: Given) -> Iterator[AnyMove]:
    move = Setup(type="setup", seats=given.seats)
    set_up(ctx, move, "/given")
    if violations := ctx.judgement.violations:
        raise InvalidInput.at("/given/seats", violations[0].message)
    if not ctx.judgement.missing:
        yield move


def _scorings(ctx: MoveContext, given: Given) -> Iterator[AnyMove]:
    held = given.scorepad is None and ctx.position.scorepad
    scorepad = held or given.scorepad
    scorer = Scorer(ctx.printed, ctx.solo, ctx.position, "/position/scorepad" if held else "/given/scorepad")
    ctx.judgement.missing += scorer.score(scorepad, ctx.players).missing
    if scorepad:
        yield ScoreGame(type="score", scorepad=scorepad)


def _card_moves(ctx: MoveContext, given: Given) -> Iterator[AnyMove]:
    if ctx.unique_placed() and not ctx.position.power_used:
        yield UsePower(type="use-power", effect=given.power)
    if ctx.solo and (turn := given.black_comet):
        unplaced = [t for t in ("tree", "flower") if getattr(ctx.position.black_comet, t, None) is None]
        if any(getattr(turn, track) for track in unplaced):
            ctx.ask("/position/black_comet", "Which spaces are Black Comet's two markers on?")
        else:
            yield CometMove(type="black-comet", **dict(turn))


def _draw_fault(
    ctx: MoveContext, drawn: Sequence[Token], wanted: int, discards: Iterable[Token] = ()
) -> str | None:
    trial = MoveContext(ctx.printed, ctx.position, ctx.reading)
    discard(trial.seat, discards)
    draw(trial, trial.seat, drawn, wanted)
    return next((violation.message for violation in trial.judgement.violations), None)


def turn_ends(ctx: MoveContext, drawn: list[Token] | None) -> Iterator[AnyMove]:
    """One for each choice of tokens to keep, from none upwards."""
    if ending.holder_is_missing(ctx):
        ending.ask_who_triggered(ctx)
        return
    hand, upgrades = sorted(ctx.seat.play_area or ()), ctx.space("storage")
    capacity = ctx.printed.capacities[ctx.lowest_space("storage")]
    if upgrades is None and len(hand) > capacity:
        ctx.ask_for_space("storage")
    faults = []
    for size in range(capacity + 1):
        for keep in dict.fromkeys(combinations(hand, size)):
            faults.append(
                drawn is not None and _draw_fault(ctx, drawn, ctx.printed.draw, without(hand, keep))
            )
            if not faults[-1]:
                yield EndTurn(type="end-turn", keep=list(keep), draw=drawn)
    if all(faults):
        raise InvalidInput.at("/given/draw", str(faults[0]))


def bonus_uses(ctx: MoveContext, bonus: Bonus, given: Given) -> Iterator[BonusUse]:
    seat, jungle = ctx.seat, ctx.jungle
    if bonus == "draw" and given.bonus_draw:
        if fault := _draw_fault(ctx, [given.bonus_draw], 1):
            raise InvalidInput.at("/given/bonus_draw", fault)
        yield BonusUse(kind=bonus, token=given.bonus_draw)
    elif bonus == "draw" and tokens_to_draw(seat, 1) != 0:
        ctx.ask("/given/bonus_draw", "Which token would the draw bonus bring?", "choice", TOKENS)
    elif bonus == "compost":
        if seat.boat is None:
            ctx.ask(ctx.pointer("boat"), "Which tokens are in the boat?")
        yield from (BonusUse(kind=bonus, token=t, source="boat") for t in sorted(set(seat.boat or ())))
        yield from (
            BonusUse(kind=bonus, token=t, source="play-area") for t in sorted(set(seat.play_area or ()))
        )
    elif bonus == "special-tile":
        sites = [None] if jungle is None else [*jungle.free(), *jungle.edge()]
        terrains = [terrain for terrain in TERRAINS if ctx.in_stock(SPECIAL_STOCK[terrain])]
        yield from (BonusUse(kind=bonus, at=at, terrain=terrain) for at in sites for terrain in terrains)
    elif bonus == "relocate" and jungle is not None:
        yield from _relocations(ctx, jungle)
    else:
        yield BonusUse(kind=bonus)


def _relocations(ctx: MoveContext, jungle: Jungle) -> Iterator[BonusUse]:
    footprints = ctx.printed.footprints
    for origin, cell in jungle.items():
        piece = cell.life and jungle.piece_at(origin, footprints)
        if cell.life and piece and origin == min(piece) and may_relocate(ctx, cell.life):
            rest = Jungle(jungle)
            lift(rest, piece)
            for spot in rest.spots(footprints.get(cell.life) or ["any"] * len(piece)):
                if set(spot) != set(piece):
                    yield BonusUse.model_validate({"kind": "relocate", "origin": origin, **hex_fields(spot)})


def free_placements(ctx: MoveContext) -> Iterator[AnyMove]:
    owed, jungle = ending.pieces_owed(ctx), ctx.jungle
    if ending.holder_is_missing(ctx):
        ending.ask_who_triggered(ctx)
    elif not any(ending.has_room_for(ctx, piece) for piece in owed):
        yield EndTurn(type="end-turn")
    for piece in reversed(owed):
        items: Iterable[Item] = ()
        if piece == "special-tile":
            items = (as_item(use) for use in bonus_uses(ctx, piece, Given()))
        elif ctx.in_stock(piece):
            sites = (
                [None] if jungle is None else [at for (at,) in jungle.spots(ctx.printed.footprints[piece])]
            )
            items = (Item(kind=piece, at=at) for at in sites)
        yield from (PlaceFree(type="place-free", items=[item]) for item in items)
