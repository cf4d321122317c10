"""The eight actions."""

from collections import Counter
from collections.abc import Sequence

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.options import MIXED_REPEATS, REPEAT_BONUS_TIMING
from rulesref.engines.amazonia.rules import bonuses
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.free_hexes import find_room
from rulesref.engines.amazonia.rules.items import details, read_order
from rulesref.engines.amazonia.rules.placing import earn_hex_bonuses, lay_tile, named_hexes, place_life
from rulesref.engines.amazonia.rules.pricing import Order, pay_for
from rulesref.engines.amazonia.rules.refuge import take_meeples
from rulesref.engines.amazonia.rules.tokens import discard
from rulesref.engines.amazonia.rules.tracks import advance, check_track_room
from rulesref.engines.amazonia.schema import Item, Purchase
from rulesref.engines.amazonia.vocabulary import (
    ANIMALS,
    BONUSES,
    CARDS,
    KINDS,
    LIVES,
    TOKENS,
    TRACKS,
    Bonus,
    Kind,
    Life,
    Token,
    name,
    tally,
)
from rulesref.engines.phrases import ask, counted
from rulesref.engines.verdicts import Missing


def purchase(ctx: MoveContext, move: Purchase) -> None:
    order = read_order(move.items, KINDS[move.type])
    _check_one_action(ctx, move, order)
    pay = pay_for(ctx, order, move.pay)
    items = find_room(ctx, order)
    if pay is not None and (move.pay is None or items != move.items):
        ctx.judgement.move = move.model_copy(update={"items": items, "pay": pay})
    counts = Counter(kind for kind, _ in order)
    for track in TRACKS:
        if counts[track]:
            check_track_room(ctx, track, counts[track])

    waiting: list[int] = []
    for index, ((kind, asked), item) in enumerate(zip(order, items, strict=True)):
        _receive(ctx, kind, item, f"/move/items/{index}")
        if kind in LIVES and not named_hexes(asked) and (question := _site_question(ctx, kind, index)):
            ctx.may_have_earned(question)
        waiting.append(index)
        last = index == len(items) - 1
        if last or (item.bonuses and ctx.reading[REPEAT_BONUS_TIMING] == "after-each"):
            for earner in waiting:
                for place, use in enumerate(items[earner].bonuses or ()):
                    bonuses.claim(ctx, use, f"/move/items/{earner}/bonuses/{place}")
            waiting = []
    if counts["scenery"]:
        _keep_scenery(ctx, [item for kind, item in order if kind == "scenery"])
    for animal in ANIMALS:
        if counts[animal]:
            take_meeples(ctx, animal, counts[animal])


def _check_one_action(ctx: MoveContext, move: Purchase, order: Order) -> None:
    if strays := [kind for kind, _ in order if kind not in KINDS[move.type]]:
        message = f"A payment covers only one kind of action: pay separately for {tally(strays)}."
        ctx.refuse(Fault.MIXED_ACTIONS, message)
    elif not identical(order) and ctx.reading[MIXED_REPEATS] == "identical-only":
        message = f"One payment buys only identical items, not {tally(kind for kind, _ in order)}."
        ctx.refuse(Fault.MIXED_ITEMS, message)


def identical(order: Order) -> bool:
    """Nature cards have no names here, so two count as alike when their prices and effects are."""
    first_kind, first = order[0]
    return all(
        kind == first_kind
        and (kind not in ("scenery", "insect") or (item.price, item.effect) == (first.price, first.effect))
        for kind, item in order
    )


def _site_question(ctx: MoveContext, life: Life, index: int) -> Missing | None:
    """What would tell whether a piece with no hex named stands on a bonus."""
    if ctx.jungle is None:
        return ask(ctx.pointer("jungle"), "Which hexes of the jungle show a bonus?")
    if not any(cell.bonus for cell in ctx.jungle.values()):
        return None
    return ask(f"/move/items/{index}/hexes", f"Which hexes does the {name(life)} go on?")


def _receive(ctx: MoveContext, kind: Kind, item: Item, pointer: str) -> None:
    if kind in (*CARDS, "terrain"):
        ctx.assume(pointer, f"The {name(kind)} is among those on offer.")
    if kind in TOKENS:
        _buy_token(ctx, kind)
    elif kind in BONUSES:
        _buy_bonus(ctx, kind, item, pointer)
    elif kind in LIVES:
        _place(ctx, kind, item, pointer)
    elif kind == "terrain":
        lay_tile(ctx, item, pointer)
    elif kind == "insect":
        _resolve_insect(ctx, item, pointer)
    if kind in TRACKS:
        advance(ctx, kind)


def _buy_token(ctx: MoveContext, token: Token) -> None:
    if token not in ctx.printed.prices:
        ctx.refuse(Fault.TOKEN_NOT_FOR_SALE, f"A {name(token)} is not for sale.")
        return
    ctx.take_stock(token)
    discard(ctx.seat, [token])
    ctx.note(Note.TOKEN_GAINED, f"The new {name(token)} goes into the boat.")


def _buy_bonus(ctx: MoveContext, bonus: Bonus, item: Item, pointer: str) -> None:
    if bonus not in ctx.printed.prices:
        ctx.refuse(Fault.BONUS_NOT_FOR_SALE, f"The {name(bonus)} can be earned, but not bought.")
        return
    bought = ctx.position.bonuses_bought
    if bought is None:
        ctx.assume("/position/bonuses_bought", "No bonus has been bought earlier in this turn.")
    elif bonus in bought:
        ctx.refuse(Fault.BONUS_BOUGHT_TWICE, f"The {name(bonus)} can be bought only once in a turn.")
    ctx.position.bonuses_bought = [*(bought or ()), bonus]
    ctx.note(Note.BONUS_BOUGHT, f"The player buys the {name(bonus)}, and cannot do so again this turn.")
    if details(item):
        bonuses.use(ctx, bonus, item, pointer)
    else:
        ctx.pending.append(bonus)


def _place(ctx: MoveContext, life: Life, item: Item, pointer: str) -> None:
    if life not in ("tree", "flower"):
        ctx.animal_placed = life
    if life == "unique":
        _check_unique(ctx, item, pointer)
    if ctx.jungle is not None and not named_hexes(item):
        return
    if life in ("tree", "flower"):
        ctx.take_stock(life)
    if place_life(ctx, life, item, pointer) and ctx.jungle:
        earn_hex_bonuses(ctx, ctx.jungle, item)


def _check_unique(ctx: MoveContext, item: Item, pointer: str) -> None:
    placed = ctx.unique_placed()
    if placed:
        ctx.refuse(Fault.UNIQUE_ALREADY_PLACED, "The player's one Unique Animal is already in the jungle.")
    elif placed is None:
        ctx.assume(ctx.pointer("unique_placed"), "The Unique Animal has not been placed yet.")
    if item.condition_met is None:
        question = "Are the placement conditions on the Unique Animal's card met?"
        ctx.ask(f"{pointer}/condition_met", question, "boolean")
    elif not item.condition_met:
        ctx.refuse(Fault.UNIQUE_CONDITION, "The conditions on the Unique Animal's card are not met.")
    ctx.seat.unique_placed = True


def _keep_scenery(ctx: MoveContext, cards: Sequence[Item]) -> None:
    held, limit = ctx.seat.scenery, ctx.printed.scenery_limit
    if held is None:
        # Counting from the fewest possible lets later moves catch a fifth card.
        held = 1 if cards[0].discard else 0
        ctx.assume(ctx.pointer("scenery"), f"The player holds {counted(held, 'Scenery card')} so far.")
    for card in cards:
        if held and card.discard:
            ctx.note(Note.SCENERY_KEPT, "The new Scenery card takes the place of a discarded one.")
        elif held < limit:
            held += 1
            ctx.note(Note.SCENERY_KEPT, "The Scenery card is kept for final scoring.")
        else:
            ctx.refuse(
                Fault.SCENERY_LIMIT, f"A player holds at most {limit} Scenery cards: discard one first."
            )
    ctx.seat.scenery = held


def _resolve_insect(ctx: MoveContext, item: Item, pointer: str) -> None:
    if item.effect is None:
        ctx.assume(f"{pointer}/effect", "The Insect card's effect is carried out at the table.", needed=False)
        ctx.may_have_earned(ask(f"{pointer}/effect", "What does the card give?"))
        ctx.note(Note.INSECT_RESOLVED, "The Insect card takes effect at once, and is discarded.")
    else:
        gains = bonuses.apply_effect(ctx, item.effect)
        ctx.note(Note.INSECT_RESOLVED, f"The Insect card gives {gains}, and is discarded.")
