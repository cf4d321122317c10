"""Pricing a purchase, and judging and explaining its payment."""

from collections.abc import Sequence

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.moves import Item, Pay
from rulesref.engines.amazonia.payment import Purse, Settlement, settle, total
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.tokens import ask_for_play_area, discard, require_held, without
from rulesref.engines.amazonia.vocabulary import (
    ANIMALS,
    CARDS,
    TRACKS,
    Cost,
    Kind,
    Track,
    cost_words,
    counted,
    joined,
    name,
    tally,
)

Order = Sequence[tuple[Kind, Item]]
"""A purchase's items, each with its kind filled in."""


class Bill:
    """The least and the most that an order can cost; they differ while a marker's space is not known."""

    def __init__(self, play: Play, order: Order) -> None:
        self.unplaced_markers: list[Track] = []
        self.unpriced: list[int] = []
        known: list[Cost] = []
        for index, (kind, item) in enumerate(order):
            if item.price is not None:
                known.append(item.price)
            elif kind in CARDS:
                self.unpriced.append(index)
            else:
                known.append(play.printed.prices.get(kind, {}))
                if kind in ANIMALS:
                    play.assume(
                        f"/move/items/{index}/price",
                        f"The {name(kind)} costs {cost_words(known[-1])}, as in a fan's list "
                        "(medium confidence). Check the card.",
                    )
        least, most = list(known), list(known)
        for track in TRACKS:
            if steps := [item for kind, item in order if kind == track]:
                costs = _track_costs(play, track, steps)
                least.append(costs[0])
                most.append(costs[-1])
                if costs[0] != costs[-1]:
                    self.unplaced_markers.append(track)
        self.least, self.most = total(least), total(most)

    @property
    def exact(self) -> bool:
        return not (self.unplaced_markers or self.unpriced)


def _track_costs(play: Play, track: Track, steps: Sequence[Item]) -> list[Cost]:
    """What the steps without a price of their own cost from each possible space, cheapest first."""
    spaces, reached = play.printed.tracks[track], play.space(track)
    starts = range(max(1, len(spaces) - len(steps))) if reached is None else [reached]
    costs = (
        total(
            space.price for space, step in zip(spaces[start + 1 :], steps, strict=False) if step.price is None
        )
        for start in starts
    )
    return sorted(costs, key=lambda cost: sum(cost.values()))


def pay_for(play: Play, order: Order, offered: Pay | None) -> Pay | None:
    """Settle the whole order, and return the payment made."""
    bill = Bill(play, order)
    for index in bill.unpriced:
        play.ask(f"/move/items/{index}/price", f"What price is printed on the {name(order[index][0])}?")
    pay = offered or _find_payment(play, bill)
    if pay is None:
        return None
    _hand_over(play, pay)
    settlement = settle(bill.least, pay.tokens, pay.seeds)
    if settlement.gap > 0:
        play.refuse(Fault.UNDERPAID, _shortfall(bill, settlement, "payment"))
    elif bill.exact:
        _explain(play, bill.least, pay, settlement)
    elif settle(bill.most, pay.tokens, pay.seeds).gap > 0:
        for track in bill.unplaced_markers:
            play.ask_for_space(track)
    else:
        play.note(Note.PAID, f"The payment covers the highest possible price, {cost_words(bill.most)}.")
    return pay


def _find_payment(play: Play, bill: Bill) -> Pay | None:
    seat = play.seat
    if bill.exact and not bill.least:
        return Pay()
    if seat.play_area is None:
        ask_for_play_area(play)
        return None
    most_seeds = play.printed.seed_limit if seat.seeds is None else seat.seeds
    everything = settle(bill.least, seat.play_area, most_seeds)
    purse = Purse(seat.play_area, seat.seeds or 0)
    if everything.gap > 0:
        if seat.seeds is None:
            everything = settle(bill.least, seat.play_area, 0)
        play.refuse(Fault.UNDERPAID, _shortfall(bill, everything, "whole play area"))
    elif not bill.exact:
        for track in bill.unplaced_markers:
            play.ask_for_space(track)
    elif not purse.affords(bill.least):
        play.ask(play.pointer("seeds"), "How many seeds does the player hold?", "integer")
    else:
        return purse.cheapest(bill.least)
    return None


def _hand_over(play: Play, pay: Pay) -> None:
    seat = play.seat
    require_held(play, pay.tokens, Fault.TOKEN_NOT_HELD)
    if seat.play_area is not None:
        seat.play_area = without(seat.play_area, pay.tokens)
    discard(seat, pay.tokens)
    held = play.printed.seed_limit if seat.seeds is None else seat.seeds
    if pay.seeds > held:
        holds = f"can hold at most {held}" if seat.seeds is None else f"holds {held}"
        play.refuse(
            Fault.SEEDS_NOT_HELD, f"The payment uses {counted(pay.seeds, 'seed')}; the player {holds}."
        )
    elif seat.seeds is not None:
        seat.seeds -= pay.seeds
    elif pay.seeds:
        play.assume(play.pointer("seeds"), f"The player holds at least {counted(pay.seeds, 'seed')}.")


def _shortfall(bill: Bill, settlement: Settlement, source: str) -> str:
    price = f"{'' if bill.exact else 'at least '}{cost_words(bill.least)}"
    sentences = [f"The price is {price}, and the {source} is {settlement.gap} short."]
    wilds = [
        counted(n, noun) for n, noun in ((settlement.pairs, "spare pair"), (settlement.seeds, "seed")) if n
    ]
    left = f"Matching tokens leave {cost_words(settlement.short)} unpaid"
    covered = settlement.pairs + settlement.seeds
    sentences.append(f"{left}, and {joined(wilds)} can cover only {covered}." if wilds else f"{left}.")
    if len(settlement.spare) % 2:
        sentences.append("A spare token is worth nothing without a second to pair it with.")
    if settlement.surplus:
        sentences.append(f"The extra {cost_words(settlement.surplus)} cannot pay for anything else.")
    return " ".join(sentences)


def _explain(play: Play, price: Cost, pay: Pay, settlement: Settlement) -> None:
    if price:
        play.note(Note.PAID, f"The price of {cost_words(price)} is paid.")
    short = sum(settlement.short.values())
    pairs = min(settlement.pairs, short)
    if pairs:
        play.note(Note.PAIRS_USED, f"{pairs} of it comes from {counted(pairs, 'pair')} of tokens.")
    if seeds := short - pairs:
        play.note(Note.SEEDS_USED, f"{seeds} of it comes from {counted(seeds, 'seed')}.")
    if settlement.surplus:
        play.note(
            Note.SURPLUS_LOST, f"The extra {cost_words(settlement.surplus)} is lost: no change is given."
        )
    idle = [*settlement.spare[: len(settlement.spare) - 2 * pairs]]
    wasted = [tally(idle)] * bool(idle) + [counted(pay.seeds - seeds, "seed")] * (pay.seeds > seeds)
    if wasted:
        play.note(Note.NEEDLESS, f"Spent for nothing: {joined(wasted)}.")
