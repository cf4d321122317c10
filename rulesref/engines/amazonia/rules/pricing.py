"""Pricing a purchase, and judging and explaining its payment."""

from collections.abc import Sequence

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.payment import Funds, Settlement, settle, total
from rulesref.engines.amazonia.rules.tokens import ask_for_play_area, discard, require_held, without
from rulesref.engines.amazonia.schema import Item, Pay
from rulesref.engines.amazonia.vocabulary import (
    ANIMALS,
    CARDS,
    TRACKS,
    Cost,
    Kind,
    Track,
    cost_words,
    name,
    tally,
)
from rulesref.engines.phrases import counted, listing

Order = Sequence[tuple[Kind, Item]]
"""A purchase's items, each with its kind filled in."""


class PriceRange:
    """The least and the most that an order can cost; they differ while a marker's space is not known."""

    def __init__(self, ctx: MoveContext, order: Order) -> None:
        self.unplaced_markers: list[Track] = []
        self.unpriced: list[int] = []
        known: list[Cost] = []
        for index, (kind, item) in enumerate(order):
            if item.price is not None:
                known.append(item.price)
            elif kind in CARDS:
                self.unpriced.append(index)
            else:
                known.append(ctx.printed.prices.get(kind, {}))
                if kind in ANIMALS:
                    ctx.assume(
                        f"/move/items/{index}/price",
                        f"The {name(kind)} costs {cost_words(known[-1])} (a fan's list, medium confidence).",
                    )
        least, most = list(known), list(known)
        for track in TRACKS:
            if steps := [item for kind, item in order if kind == track]:
                costs = _track_costs(ctx, track, steps)
                least.append(costs[0])
                most.append(costs[-1])
                if costs[0] != costs[-1]:
                    self.unplaced_markers.append(track)
        self.least, self.most = total(least), total(most)

    @property
    def exact(self) -> bool:
        return not (self.unplaced_markers or self.unpriced)


def _track_costs(ctx: MoveContext, track: Track, steps: Sequence[Item]) -> list[Cost]:
    """What the steps without a price of their own cost from each possible space, cheapest first."""
    spaces, reached = ctx.printed.tracks[track], ctx.space(track)
    lowest = ctx.lowest_space(track)
    starts = range(lowest, max(lowest + 1, len(spaces) - len(steps))) if reached is None else [reached]
    costs = (
        total(
            space.price for space, step in zip(spaces[start + 1 :], steps, strict=False) if step.price is None
        )
        for start in starts
    )
    return sorted(costs, key=lambda cost: sum(cost.values()))


def pay_for(ctx: MoveContext, order: Order, offered: Pay | None) -> Pay | None:
    """Settle the whole order, and return the payment made."""
    price_range = PriceRange(ctx, order)
    for index in price_range.unpriced:
        ctx.ask(f"/move/items/{index}/price", f"What price is printed on the {name(order[index][0])}?")
    pay = offered or _find_payment(ctx, price_range)
    if pay is None:
        return None
    _hand_over(ctx, pay)
    settlement = settle(price_range.least, pay.tokens, pay.seeds)
    if settlement.gap > 0:
        ctx.refuse(Fault.UNDERPAID, _shortfall(price_range, settlement, "payment"))
    elif price_range.exact:
        _explain(ctx, price_range.least, pay, settlement)
        if not price_range.least and any(kind != "unique" for kind, _ in order):
            ctx.note(Note.PAID, "No price is set, so no payment is checked.")
    elif settle(price_range.most, pay.tokens, pay.seeds).gap > 0:
        for track in price_range.unplaced_markers:
            ctx.ask_for_space(track)
    else:
        ctx.note(Note.PAID, f"The payment covers the highest possible price, {cost_words(price_range.most)}.")
    return pay


def _find_payment(ctx: MoveContext, price_range: PriceRange) -> Pay | None:
    seat = ctx.seat
    if price_range.exact and not price_range.least:
        return Pay()
    if seat.play_area is None:
        ask_for_play_area(ctx)
        return None
    everything = settle(price_range.least, seat.play_area, ctx.most_seeds())
    funds = Funds(seat.play_area, seat.seeds or 0)
    if everything.gap > 0:
        if ctx.most_seeds() + everything.gap <= ctx.printed.seed_limit:
            _assume_no_unseen_seeds(ctx)
        if seat.seeds is None:
            everything = settle(price_range.least, seat.play_area, 0)
        ctx.refuse(Fault.UNDERPAID, _shortfall(price_range, everything, "whole play area"))
    elif not price_range.exact:
        for track in price_range.unplaced_markers:
            ctx.ask_for_space(track)
    elif not funds.affords(price_range.least):
        ctx.ask(ctx.pointer("seeds"), "How many seeds does the player hold?", "integer")
    else:
        return funds.cheapest(price_range.least)
    return None


def _hand_over(ctx: MoveContext, pay: Pay) -> None:
    seat = ctx.seat
    require_held(ctx, pay.tokens, Fault.TOKEN_NOT_HELD)
    if seat.play_area is not None:
        seat.play_area = without(seat.play_area, pay.tokens)
    discard(seat, pay.tokens)
    held = ctx.most_seeds()
    if pay.seeds > held:
        if pay.seeds <= ctx.printed.seed_limit:
            _assume_no_unseen_seeds(ctx)
        holds = f"can hold at most {held}" if seat.seeds is None else f"holds {held}"
        ctx.refuse(
            Fault.SEEDS_NOT_HELD, f"The payment uses {counted(pay.seeds, 'seed')}; the player {holds}."
        )
    elif seat.seeds is not None:
        seat.seeds -= pay.seeds
    elif pay.seeds:
        ctx.assume(ctx.pointer("seeds"), "The player holds the seeds that are paid.")
        ctx.infer(max_seeds=held - pay.seeds)


def _assume_no_unseen_seeds(ctx: MoveContext) -> None:
    if ctx.inferred.unseen_seeds:
        ctx.assume(
            f"/position/inferred/{ctx.player}/unseen_seeds",
            "No hex, track space or card has given seeds besides those counted.",
        )


def _shortfall(price_range: PriceRange, settlement: Settlement, source: str) -> str:
    price = f"{'' if price_range.exact else 'at least '}{cost_words(price_range.least)}"
    sentences = [f"The price is {price}, and the {source} is {settlement.gap} short."]
    wilds = [
        counted(n, noun) for n, noun in ((settlement.pairs, "spare pair"), (settlement.seeds, "seed")) if n
    ]
    left = f"Matching tokens leave {cost_words(settlement.short)} unpaid"
    covered = settlement.pairs + settlement.seeds
    sentences.append(f"{left}, and {listing(wilds)} can cover only {covered}." if wilds else f"{left}.")
    if len(settlement.spare) % 2:
        sentences.append("A spare token is worth nothing without a second to pair it with.")
    if settlement.surplus:
        sentences.append(f"The extra {cost_words(settlement.surplus)} cannot pay for anything else.")
    return " ".join(sentences)


def _explain(ctx: MoveContext, price: Cost, pay: Pay, settlement: Settlement) -> None:
    if price:
        ctx.note(Note.PAID, f"The price of {cost_words(price)} is paid.")
    short = sum(settlement.short.values())
    pairs = min(settlement.pairs, short)
    if pairs:
        ctx.note(Note.PAIRS_USED, f"{pairs} of it comes from {counted(pairs, 'pair')} of tokens.")
    if seeds := short - pairs:
        ctx.note(Note.SEEDS_USED, f"{seeds} of it comes from {counted(seeds, 'seed')}.")
    if settlement.surplus:
        ctx.note(
            Note.SURPLUS_LOST, f"The extra {cost_words(settlement.surplus)} is lost: no change is given."
        )
    idle = [*settlement.spare[: len(settlement.spare) - 2 * pairs]]
    wasted = [tally(idle)] * bool(idle) + [counted(pay.seeds - seeds, "seed")] * (pay.seeds > seeds)
    if wasted:
        ctx.note(Note.NEEDLESS, f"Spent for nothing: {listing(wasted)}.")
