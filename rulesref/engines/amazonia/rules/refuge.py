"""The Animal Refuge, whose empty cards end the game."""

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.schema import MAX_PLAYERS
from rulesref.engines.amazonia.vocabulary import ANIMALS, Animal, name
from rulesref.engines.phrases import counted, player_name


def empty_cards(ctx: MoveContext) -> int:
    return sum(ctx.meeples_left(animal) == 0 for animal in ANIMALS)


def ask_for_meeples(ctx: MoveContext, animal: Animal) -> None:
    question = f"How many {name(animal)}s are on their card? The rulebook has the table for Lightning Mode."
    ctx.ask(f"/position/refuge/{animal}", question, "integer")


def set_meeples(ctx: MoveContext, animal: Animal, left: int) -> None:
    if animal not in (refuge := ctx.position.refuge or {}):
        # The exact count matters to this move only if it empties the card.
        ctx.assume_players(needed=not left)
        statement = f"No {name(animal)} has been taken besides any shown in a jungle."
        ctx.assume_for_later(f"/position/refuge/{animal}", statement, needed=not left)
    ctx.position.refuge = {**refuge, animal: left}


def take_meeples(ctx: MoveContext, animal: Animal, wanted: int) -> None:
    left = ctx.meeples_left(animal)
    most = ctx.most_meeples_left(animal) if left is None else left
    if wanted > most and _more_players_would_do(ctx, animal, wanted - most):
        ctx.require(ctx.players_question())
    elif wanted > most:
        stock = f"at most {counted(most, 'meeple')} left, not {wanted}" if most else "no meeple left"
        ctx.refuse(Fault.ANIMAL_SOLD_OUT, f"The {name(animal)} card has {stock}.")
    elif left is not None:
        if left > wanted and animal not in (ctx.position.refuge or {}):
            _assume_meeples(ctx, animal, wanted)
        set_meeples(ctx, animal, left - wanted)
        if left == wanted:
            _card_emptied(ctx, animal)
    elif wanted + ctx.animals_shown.get(animal, 0) > 1:
        ask_for_meeples(ctx, animal)
    else:
        _assume_meeples(ctx, animal, wanted)
        if ctx.jungle is None:
            ctx.infer(min_animals={**(ctx.inferred.min_animals or {}), animal: wanted})


def _assume_meeples(ctx: MoveContext, animal: Animal, wanted: int) -> None:
    enough = f"A {name(animal)} is" if wanted == 1 else f"Enough {name(animal)}s are"
    ctx.assume(f"/position/refuge/{animal}", f"{enough} left on the card.")


def _more_players_would_do(ctx: MoveContext, animal: Animal, short: int) -> bool:
    extra = ctx.printed.meeples(animal, MAX_PLAYERS) - ctx.printed.meeples(animal, ctx.players)
    return ctx.players_guessed and animal not in (ctx.position.refuge or {}) and extra >= short


def _card_emptied(ctx: MoveContext, animal: Animal) -> None:
    ctx.note(Note.CARD_EMPTIED, f"That was the last {name(animal)}: its card gets a Complete token.")
    if ctx.solo or ctx.position.end_game_bonus is not None:
        return
    empty = empty_cards(ctx)
    if empty == ctx.printed.cards_to_end:
        ctx.position.end_game_bonus = ctx.player
        ctx.note(
            Note.END_TRIGGERED,
            f"With {empty} cards empty, {player_name(ctx.player)} takes the End Game Bonus and finishes "
            "the turn; everyone else gets one more.",
        )
    elif len(ctx.position.refuge or ()) < len(ANIMALS):
        ctx.assume("/position/refuge", "No Base Animal card is empty besides those shown to be.")
