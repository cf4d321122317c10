"""One move in progress: a working copy of the position, and what has been found so far."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.printed import Printed
from rulesref.engines.amazonia.rules.jungle import Jungle
from rulesref.engines.amazonia.schema import (
    MAX_COUNT,
    MAX_JUNGLE,
    MAX_PENDING,
    MAX_PLAY_AREA,
    MAX_TOKENS,
    AnyMove,
    Position,
    Seat,
    Tracks,
)
from rulesref.engines.amazonia.vocabulary import (
    LIGHTNING,
    SOLO,
    TRACK_NAMES,
    Animal,
    Bonus,
    Stock,
    Track,
    counted,
    name,
    player_name,
)
from rulesref.engines.engine import Judgement
from rulesref.engines.hexgrid import Hex
from rulesref.engines.options import Reading
from rulesref.engines.verdicts import Assumption, Missing
from rulesref.problems import InvalidInput

Expects = Literal["integer", "boolean", "choice", "other"]


def player_count(position: Position, variant: str | None) -> int:
    if position.players is not None:
        return position.players
    if variant == SOLO:
        return 1
    named = max(position.to_move, position.end_game_bonus or 0) + 1
    return max(2, named, len(position.seats or ()), len(position.scorepad or ()))


class MoveContext:
    """Rules change `position`, `seat` and `jungle` by assigning fields; the lists in them are shared."""

    def __init__(
        self, printed: Printed, position: Position, reading: Reading, actor: int | None = None
    ) -> None:
        """`actor` is the player that the move names, who is to move unless the position says otherwise."""
        self.printed, self.reading = printed, reading
        self.solo, self.lightning = reading.variant == SOLO, reading.variant == LIGHTNING
        self.judgement: Judgement[Position, AnyMove] = Judgement()
        self.stated = position.model_fields_set
        if actor is not None and "to_move" not in self.stated:
            position = position.model_copy(update={"to_move": actor})
        self.players = player_count(position, reading.variant)
        if (actor or 0) >= self.players:
            raise InvalidInput.at("/move/player", f"The game has {counted(self.players, 'player')}.")
        self.player = position.to_move
        self.is_new_game = position.seats is None
        self.seats = list(position.seats or ())
        self.seats += [Seat() for _ in range(self.players - len(self.seats))]
        self.seat = self.seats[self.player] = self.seats[self.player].model_copy()
        settled = {"players": self.players, "to_move": self.player, "phase": position.phase}
        self.position = position.model_copy(update={**settled, "seats": self.seats})
        self.pending: list[Bonus] = list(position.pending_bonuses or ())
        self.bonus_question: Missing | None = None
        """An absent fact through which this move may have earned a bonus that is not in `pending`."""
        if position.players is None and not self.solo:
            self.assume("/position/players", f"The game has {self.players} players.")

    @cached_property
    def jungle(self) -> Jungle | None:
        return None if self.seat.jungle is None else Jungle.of(self.seat.jungle)

    def pointer(self, field: str) -> str:
        """Where a field of the moving player's seat belongs in the request."""
        return f"/position/seats/{self.player}/{field}"

    def refuse(self, fault: Fault, message: str, *where: Hex) -> None:
        if (finding := fault.found(message, *where)) not in self.judgement.violations:
            self.judgement.violations.append(finding)

    def note(self, note: Note, message: str, *where: Hex) -> None:
        self.judgement.effects.append(note.found(message, *where))

    def assume(self, pointer: str, statement: str) -> None:
        if all(known.statement != statement for known in self.judgement.assumed):
            self.judgement.assumed.append(Assumption(pointer=pointer, statement=statement))

    def ask(
        self, pointer: str, question: str, expects: Expects = "other", choices: Sequence[str] = ()
    ) -> None:
        if all(known.pointer != pointer for known in self.judgement.missing):
            fact = Missing(pointer=pointer, question=question, expects=expects, choices=list(choices))
            self.judgement.missing.append(fact)

    def assume_the_turn(self) -> None:
        if "phase" not in self.stated:
            self.assume("/position/phase", "The game is still on.")
        if "to_move" not in self.stated and not self.solo:
            self.assume("/position/to_move", f"It is {player_name(self.player)}'s turn.")

    def ask_for_jungle(self) -> None:
        self.ask(self.pointer("jungle"), "Which hexes does the jungle have there, and what stands on them?")

    def assume_whole_jungle(self) -> None:
        self.assume(self.pointer("jungle"), "The jungle has no hexes besides those listed.")

    def space(self, track: Track) -> int | None:
        reached: int | None = getattr(self.seat.tracks, track, None)
        return reached

    def set_space(self, track: Track, space: int) -> None:
        self.seat.tracks = (self.seat.tracks or Tracks()).model_copy(update={track: space})

    def space_question(self, track: Track) -> Missing:
        question = f"Which space of the {TRACK_NAMES[track]} is the marker on? The start is 0."
        if track == "storage":
            question = "How many storage upgrades has the player bought?"
        return Missing(pointer=self.pointer(f"tracks/{track}"), question=question, expects="integer")

    def ask_for_space(self, track: Track) -> None:
        fact = self.space_question(track)
        self.ask(fact.pointer, fact.question, fact.expects)

    def in_stock(self, piece: Stock) -> bool:
        return (self.position.supply or {}).get(piece) != 0

    def take_stock(self, piece: Stock, words: str = "") -> None:
        supply, words = self.position.supply or {}, words or name(piece)
        if piece not in supply:
            self.assume(f"/position/supply/{piece}", f"The supply has not run out of {words}s.")
        elif supply[piece]:
            self.position.supply = {**supply, piece: supply[piece] - 1}
        else:
            self.refuse(Fault.SUPPLY_EMPTY, f"The supply has no {words} left.")

    def return_stock(self, piece: Stock) -> None:
        if piece in (supply := self.position.supply or {}):
            self.position.supply = {**supply, piece: min(supply[piece] + 1, MAX_COUNT)}

    @cached_property
    def animals_shown(self) -> dict[str, int]:
        """The meeples that stood in all the listed jungles before the move."""
        shown: dict[str, int] = {}
        for seat in self.seats:
            for life, meeples in Jungle.of(seat.jungle or ()).animals(self.printed.footprints).items():
                shown[life] = shown.get(life, 0) + meeples
        return shown

    def meeples_left(self, animal: Animal) -> int | None:
        """None only in Lightning Mode, whose numbers the pack does not have."""
        if animal in (refuge := self.position.refuge or {}):
            return refuge[animal]
        return None if self.lightning else self.most_meeples_left(animal)

    def most_meeples_left(self, animal: Animal) -> int:
        return self.printed.meeples(animal, self.players) - self.animals_shown.get(animal, 0)

    def unique_placed(self) -> bool | None:
        if any(cell.life == "unique" for cell in (self.jungle or {}).values()):
            return True
        return self.seat.unique_placed

    def finish(self) -> Judgement[Position, AnyMove]:
        """Hand back the next position, unless a rule was broken or a fact is missing."""
        if self.judgement.violations or self.judgement.missing:
            return self.judgement
        if self.jungle is not None:
            self.seat.jungle = list(self.jungle.values())
        self.position.pending_bonuses = self.pending
        seat = self.seat
        for size, limit, what in (
            (len(seat.jungle or ()), MAX_JUNGLE, "hexes in a jungle"),
            (len(seat.play_area or ()), MAX_PLAY_AREA, "tokens in a play area"),
            (max(len(seat.bag or ()), len(seat.boat or ())), MAX_TOKENS, "tokens in a bag or boat"),
            (len(self.pending), MAX_PENDING, "pending bonuses"),
        ):
            if size > limit:
                raise InvalidInput.at("/move", f"The move would pass the limit of {limit} {what}.")
        self.judgement.position = self.position
        return self.judgement
