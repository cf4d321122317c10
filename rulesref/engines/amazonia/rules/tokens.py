"""The round that tokens make: bag, play area, boat, and bag again."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.schema import Seat
from rulesref.engines.amazonia.vocabulary import Token, tally
from rulesref.engines.phrases import counted, player_name


def without(tokens: Iterable[Token], removed: Iterable[Token]) -> list[Token]:
    return list((Counter(tokens) - Counter(removed)).elements())


def discard(seat: Seat, tokens: Iterable[Token]) -> None:
    if seat.boat is not None:
        seat.boat = [*seat.boat, *tokens]


def ask_for_play_area(ctx: MoveContext) -> None:
    question = f"Which tokens are in {player_name(ctx.player)}'s play area?"
    if ctx.seat.kept is not None:
        question += f" List the {ctx.printed.draw} drawn"
        question += f" and the {tally(ctx.seat.kept)} kept." if ctx.seat.kept else "."
    ctx.ask(ctx.pointer("play_area"), question)


def require_held(ctx: MoveContext, tokens: Sequence[Token], fault: Fault) -> None:
    """Check that the tokens lie in the play area, as far as it is known."""
    if ctx.seat.play_area is not None:
        if absent := without(tokens, ctx.seat.play_area):
            ctx.refuse(fault, f"The play area lacks {tally(absent)}.")
    elif tokens:
        ctx.assume(ctx.pointer("play_area"), f"The play area holds {tally(tokens)}.")


def tokens_to_draw(seat: Seat, wanted: int) -> int | None:
    """How many of the wanted tokens can come out, or None if the piles are not known well enough."""
    known = len(seat.bag or ()) + len(seat.boat or ())
    if known >= wanted or (seat.bag is not None and seat.boat is not None):
        return min(known, wanted)
    return None


def take_from_bag(seat: Seat, drawn: Sequence[Token]) -> str | None:
    """Take the drawn tokens out, refilling the bag if need be. Say what is wrong if they cannot come."""
    bag, boat = seat.bag, seat.boat
    if bag is None:
        # The boat may or may not have been poured in.
        seat.boat = None
    elif len(drawn) <= len(bag):
        if absent := without(drawn, bag):
            return f"The bag lacks {tally(absent)}; the boat goes back in only once the bag is empty."
        seat.bag = without(bag, drawn)
    elif skipped := without(bag, drawn):
        return f"The bag still holds {tally(skipped)}, which must come out before the boat goes back in."
    elif boat is not None and (absent := without(drawn, [*bag, *boat])):
        return f"The bag and the boat together lack {tally(absent)}."
    else:
        seat.bag, seat.boat = None if boat is None else without([*bag, *boat], drawn), []
    return None


def draw(ctx: MoveContext, seat: Seat, drawn: Sequence[Token], wanted: int) -> None:
    """Move the drawn tokens from the bag to the play area."""
    due = tokens_to_draw(seat, wanted)
    if due is None or seat.bag is None:
        ctx.assume(ctx.pointer("bag"), "The bag, refilled if need be, holds enough of the tokens to draw.")
    if len(drawn) != (due := wanted if due is None else due):
        ctx.refuse(Fault.DRAW_COUNT, f"The player must draw {counted(due, 'token')}, not {len(drawn)}.")
    refills = seat.bag is not None and len(drawn) > len(seat.bag)
    if fault := take_from_bag(seat, drawn):
        ctx.refuse(Fault.NOT_IN_BAG, fault)
    if refills:
        ctx.note(Note.BAG_REFILLED, "The bag runs out, so the boat is poured into it.")
    if due < wanted:
        ctx.note(Note.SHORT_DRAW, "The bag and the boat are both empty, so the draw stops short.")
    if seat.play_area is not None:
        seat.play_area = [*seat.play_area, *drawn]


def complete_draw(seat: Seat, wanted: int) -> str | None:
    """Account for a draw that was named late, through `play_area`. Say what is wrong with it, if anything."""
    if seat.kept is None or seat.play_area is None:
        return None
    if absent := without(seat.kept, seat.play_area):
        return f"The play area must include what was kept: {tally(absent)}."
    drawn, due = without(seat.play_area, seat.kept), tokens_to_draw(seat, wanted)
    if len(drawn) > wanted or due not in (None, len(drawn)):
        return f"Besides those kept, {wanted if due is None else due} tokens are drawn, not {len(drawn)}."
    seat.kept = None
    return take_from_bag(seat, drawn)
