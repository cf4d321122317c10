"""The Animal Refuge, whose empty cards end the game."""

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.vocabulary import ANIMALS, Animal, counted, name, player_name


def empty_cards(play: Play) -> int:
    return sum(play.meeples_left(animal) == 0 for animal in ANIMALS)


def ask_for_meeples(play: Play, animal: Animal) -> None:
    question = f"How many {name(animal)}s are on their card? The rulebook has the table for Lightning Mode."
    play.ask(f"/position/refuge/{animal}", question, "integer")


def set_meeples(play: Play, animal: Animal, left: int) -> None:
    if animal not in (refuge := play.position.refuge or {}):
        statement = f"The only {name(animal)}s taken so far are those shown in a jungle."
        play.assume(f"/position/refuge/{animal}", statement)
    play.position.refuge = {**refuge, animal: left}


def take_meeples(play: Play, animal: Animal, wanted: int) -> None:
    left = play.meeples_left(animal)
    most = play.most_meeples_left(animal) if left is None else left
    if wanted > most:
        stock = f"at most {counted(most, 'meeple')} left, not {wanted}" if most else "no meeple left"
        play.refuse(Fault.ANIMAL_SOLD_OUT, f"The {name(animal)} card has {stock}.")
    elif left is not None:
        set_meeples(play, animal, left - wanted)
        if left == wanted:
            _card_emptied(play, animal)
    elif wanted + play.animals_shown.get(animal, 0) > 1:
        ask_for_meeples(play, animal)
    else:
        play.assume(f"/position/refuge/{animal}", f"The {name(animal)} card has meeples to spare.")


def _card_emptied(play: Play, animal: Animal) -> None:
    play.note(Note.CARD_EMPTIED, f"That was the last {name(animal)}: its card gets a Complete token.")
    if play.solo or play.position.end_game_bonus is not None:
        return
    empty = empty_cards(play)
    if empty == play.printed.cards_to_end:
        play.position.end_game_bonus = play.player
        play.note(
            Note.END_TRIGGERED,
            f"With {empty} cards empty, {player_name(play.player)} takes the End Game Bonus and finishes "
            "the turn; everyone else gets one more.",
        )
    elif len(play.position.refuge or ()) < len(ANIMALS):
        play.assume("/position/refuge", "No other Base Animal card is empty, besides those shown to be.")
