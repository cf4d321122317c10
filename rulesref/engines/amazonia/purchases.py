"""The eight actions."""

from collections import Counter
from collections.abc import Sequence

from rulesref.engines.amazonia import bonuses
from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.items import details, read_order
from rulesref.engines.amazonia.moves import Item, Purchase
from rulesref.engines.amazonia.paying import Order, pay_for
from rulesref.engines.amazonia.placing import earn_hex_bonuses, lay_tile, named_hexes, place_life
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.readings import MIXED_REPEATS, REPEAT_BONUS_TIMING
from rulesref.engines.amazonia.refuge import take_meeples
from rulesref.engines.amazonia.room import find_room
from rulesref.engines.amazonia.tokens import discard
from rulesref.engines.amazonia.tracks import advance, check_track_room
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
    counted,
    name,
    tally,
)
from rulesref.engines.verdicts import Missing


def purchase(play: Play, move: Purchase) -> None:
    order = read_order(move.items, KINDS[move.type])
    _check_one_action(play, move, order)
    pay = pay_for(play, order, move.pay)
    items = find_room(play, order)
    if pay is not None and (move.pay is None or items != move.items):
        play.judgement.move = move.model_copy(update={"items": items, "pay": pay})
    counts = Counter(kind for kind, _ in order)
    for track in TRACKS:
        if counts[track]:
            check_track_room(play, track, counts[track])

    waiting: list[int] = []
    for index, ((kind, asked), item) in enumerate(zip(order, items, strict=True)):
        _receive(play, kind, item, f"/move/items/{index}")
        if kind in LIVES and not named_hexes(asked):
            play.doubt = play.doubt or _site_question(play, kind, index)
        waiting.append(index)
        last = index == len(items) - 1
        if last or (item.bonuses and play.reading[REPEAT_BONUS_TIMING] == "after-each"):
            for earner in waiting:
                for place, use in enumerate(items[earner].bonuses or ()):
                    bonuses.claim(play, use.kind, use, f"/move/items/{earner}/bonuses/{place}")
            waiting = []
    if counts["scenery"]:
        _keep_scenery(play, [item for kind, item in order if kind == "scenery"])
    for animal in ANIMALS:
        if counts[animal]:
            take_meeples(play, animal, counts[animal])


def _check_one_action(play: Play, move: Purchase, order: Order) -> None:
    if strays := [kind for kind, _ in order if kind not in KINDS[move.type]]:
        message = f"A payment covers only one kind of action: pay separately for {tally(strays)}."
        play.refuse(Fault.MIXED_ACTIONS, message)
    elif not identical(order) and play.reading[MIXED_REPEATS] == "identical-only":
        message = f"One payment buys only identical items, not {tally(kind for kind, _ in order)}."
        play.refuse(Fault.MIXED_ITEMS, message)


def identical(order: Order) -> bool:
    """Nature cards have no names here, so two count as alike when their prices and effects are."""
    first_kind, first = order[0]
    return all(
        kind == first_kind
        and (kind not in ("scenery", "insect") or (item.price, item.effect) == (first.price, first.effect))
        for kind, item in order
    )


def _site_question(play: Play, life: Life, index: int) -> Missing | None:
    """What would tell whether a piece with no hex named stands on a bonus."""
    if play.jungle is None:
        return Missing(pointer=play.pointer("jungle"), question="Which hexes of the jungle show a bonus?")
    if not any(cell.bonus for cell in play.jungle.values()):
        return None
    return Missing(pointer=f"/move/items/{index}/hexes", question=f"Which hexes does the {name(life)} go on?")


def _receive(play: Play, kind: Kind, item: Item, pointer: str) -> None:
    if kind in (*CARDS, "terrain"):
        play.assume(pointer, f"The {name(kind)} is among those on offer.")
    if kind in TOKENS:
        _buy_token(play, kind)
    elif kind in BONUSES:
        _buy_bonus(play, kind, item, pointer)
    elif kind in LIVES:
        _place(play, kind, item, pointer)
    elif kind == "terrain":
        lay_tile(play, item, pointer)
    elif kind == "insect":
        _resolve_insect(play, item, pointer)
    if kind in TRACKS:
        advance(play, kind)


def _buy_token(play: Play, token: Token) -> None:
    if token not in play.printed.prices:
        play.refuse(Fault.TOKEN_NOT_FOR_SALE, f"A {name(token)} is not for sale.")
        return
    play.take_stock(token)
    discard(play.seat, [token])
    play.note(Note.TOKEN_GAINED, f"The new {name(token)} goes into the boat.")


def _buy_bonus(play: Play, bonus: Bonus, item: Item, pointer: str) -> None:
    if bonus not in play.printed.prices:
        play.refuse(Fault.BONUS_NOT_FOR_SALE, f"The {name(bonus)} can be earned, but not bought.")
        return
    bought = play.position.bonuses_bought
    if bought is None:
        play.assume("/position/bonuses_bought", "No bonus has been bought earlier in this turn.")
    elif bonus in bought:
        play.refuse(Fault.BONUS_BOUGHT_TWICE, f"The {name(bonus)} can be bought only once in a turn.")
    play.position.bonuses_bought = [*(bought or ()), bonus]
    play.note(Note.BONUS_BOUGHT, f"The player buys the {name(bonus)}, and cannot do so again this turn.")
    if details(item):
        bonuses.use(play, bonus, item, pointer)
    else:
        play.pending.append(bonus)


def _place(play: Play, life: Life, item: Item, pointer: str) -> None:
    if life == "unique":
        _check_unique(play, item, pointer)
    if play.jungle is not None and not named_hexes(item):
        return
    if life in ("tree", "flower"):
        play.take_stock(life)
    if place_life(play, life, item, pointer) and play.jungle:
        earn_hex_bonuses(play, play.jungle, item)


def _check_unique(play: Play, item: Item, pointer: str) -> None:
    placed = play.unique_placed()
    if placed:
        play.refuse(Fault.UNIQUE_ALREADY_PLACED, "The player's one Unique Animal is already in the jungle.")
    elif placed is None:
        play.assume(play.pointer("unique_placed"), "The Unique Animal has not been placed yet.")
    if item.condition_met is None:
        question = "Are the placement conditions on the Unique Animal's card met?"
        play.ask(f"{pointer}/condition_met", question, "boolean")
    elif not item.condition_met:
        play.refuse(Fault.UNIQUE_CONDITION, "The conditions on the Unique Animal's card are not met.")
    play.seat.unique_placed = True


def _keep_scenery(play: Play, cards: Sequence[Item]) -> None:
    held, limit = play.seat.scenery, play.printed.scenery_limit
    if held is None:
        # Counting from the fewest possible lets later moves catch a fifth card.
        held = 1 if cards[0].discard else 0
        play.assume(play.pointer("scenery"), f"The player holds {counted(held, 'Scenery card')} so far.")
    for card in cards:
        if held and card.discard:
            play.note(Note.SCENERY_KEPT, "The new Scenery card takes the place of a discarded one.")
        elif held < limit:
            held += 1
            play.note(Note.SCENERY_KEPT, "The Scenery card is kept for final scoring.")
        else:
            play.refuse(
                Fault.SCENERY_LIMIT, f"A player holds at most {limit} Scenery cards: discard one first."
            )
    play.seat.scenery = held


def _resolve_insect(play: Play, item: Item, pointer: str) -> None:
    if item.effect is None:
        play.assume(f"{pointer}/effect", "The Insect card's effect is carried out at the table.")
        play.doubt = play.doubt or Missing(pointer=f"{pointer}/effect", question="What does the card give?")
        play.note(Note.INSECT_RESOLVED, "The Insect card takes effect at once, and is discarded.")
    else:
        gains = bonuses.apply_effect(play, item.effect)
        play.note(Note.INSECT_RESOLVED, f"The Insect card gives {gains}, and is discarded.")
