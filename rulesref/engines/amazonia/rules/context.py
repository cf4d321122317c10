"""One move in progress: a working copy of the position, and what has been found so far."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.printed import Printed
from rulesref.engines.amazonia.rules.assumptions import mark_decisive
from rulesref.engines.amazonia.rules.jungle import Jungle
from rulesref.engines.amazonia.schema import (
    MAX_COUNT,
    MAX_JUNGLE,
    MAX_PENDING,
    MAX_PLAY_AREA,
    MAX_TOKENS,
    AnyMove,
    Inferred,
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
    Life,
    Stock,
    Track,
    name,
)
from rulesref.engines.engine import Judgement
from rulesref.engines.hexgrid import Hex
from rulesref.engines.options import Reading
from rulesref.engines.phrases import ask, assume, counted, player_name
from rulesref.engines.verdicts import Expects, Missing
from rulesref.problems import InvalidInput

_NOTHING_INFERRED = Inferred()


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
        self.mover_guessed = actor is None and "to_move" not in self.stated and len(position.seats or ()) > 1
        self.players_guessed = position.players is None and not self.solo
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
        self.animal_placed: Life | None = None
        """The latest animal of this move, whose card may give a bonus."""
        self.unseen_bonuses = bool(position.unseen_bonuses)
        if self.players_guessed:
            self.assume("/position/players", f"The game has {self.players} players.", needed=False)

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

    def assume(self, pointer: str, statement: str, *, needed: bool = True) -> None:
        """Take a fact for granted. It is `needed` if a legal verdict rests on it."""
        self.judgement.assumed.append(assume(pointer, statement, decisive=needed))

    def assume_for_later(self, pointer: str, statement: str, *, needed: bool = False) -> None:
        """Take for granted a fact that the next position rests on."""
        self.assume(pointer, statement, needed=needed)
        self.judgement.carried.append(assume(pointer, statement, decisive=True))

    def ask(
        self, pointer: str, question: str, expects: Expects = "other", choices: Sequence[str] = ()
    ) -> None:
        self.require(ask(pointer, question, expects, choices))

    def require(self, fact: Missing) -> None:
        if all(known.pointer != fact.pointer for known in self.judgement.missing):
            self.judgement.missing.append(fact)

    def assume_players(self, *, needed: bool = True) -> None:
        if self.players_guessed:
            self.assume_for_later("/position/players", f"The game has {self.players} players.", needed=needed)

    def players_question(self) -> Missing:
        return ask("/position/players", "How many are playing?", "integer")

    @property
    def inferred(self) -> Inferred:
        return self._inferred_of(self.player)

    def _inferred_of(self, player: int) -> Inferred:
        known = self.position.inferred or ()
        return known[player] if player < len(known) else _NOTHING_INFERRED

    def infer(self, **facts: object) -> None:
        known = [self._inferred_of(player) for player in range(self.players)]
        known[self.player] = self.inferred.model_copy(update=facts)
        self.position.inferred = known

    def most_seeds(self) -> int:
        """The seeds held, or the most that can be."""
        if self.seat.seeds is not None:
            return self.seat.seeds
        limit, most = self.printed.seed_limit, self.inferred.max_seeds
        return limit if most is None else min(most, limit)

    def may_have_earned(self, question: Missing, *, seeds: bool = True) -> None:
        """Note that the answer to `question` could reveal a bonus, perhaps of seeds."""
        self.bonus_question = self.bonus_question or question
        if seeds:
            self.infer(unseen_seeds=True)

    def assume_the_turn(self) -> None:
        turn_untold = "to_move" not in self.stated and not self.solo
        if "phase" not in self.stated:
            free = self.position.phase == "free-placements"
            statement = "Everyone has had their last turn." if free else "The game is still on."
            # Saying whose turn it is says this too, unless free placements could follow the game.
            self.assume("/position/phase", statement, needed=self.lightning or not turn_untold)
        if turn_untold:
            self.assume("/position/to_move", f"It is {player_name(self.player)}'s turn.")

    def ask_for_jungle(self) -> None:
        self.ask(self.pointer("jungle"), "Which hexes does the jungle have there, and what stands on them?")

    def assume_whole_jungle(self) -> None:
        self.assume(self.pointer("jungle"), "The jungle has no hexes besides those listed.")

    def space(self, track: Track) -> int | None:
        reached: int | None = getattr(self.seat.tracks, track, None)
        return reached

    def lowest_space(self, track: Track) -> int:
        """The marker's space, or the lowest that it can be on."""
        if (reached := self.space(track)) is not None:
            return reached
        return min(getattr(self.inferred.min_tracks, track, None) or 0, self.printed.last_space(track))

    def set_space(self, track: Track, space: int) -> None:
        self.seat.tracks = (self.seat.tracks or Tracks()).model_copy(update={track: space})

    def space_question(self, track: Track) -> Missing:
        question = f"Which space of the {TRACK_NAMES[track]} is the marker on? The start is 0."
        if track == "storage":
            question = "How many storage upgrades has the player bought?"
        return ask(self.pointer(f"tracks/{track}"), question, "integer")

    def ask_for_space(self, track: Track) -> None:
        self.require(self.space_question(track))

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
        for player, seat in enumerate(self.seats):
            animals: Iterable[tuple[str, int]] = ()
            if seat.jungle is not None:
                animals = Jungle.of(seat.jungle).animals(self.printed.footprints).items()
            elif placed := self._inferred_of(player).min_animals:
                animals = placed.items()
            for life, meeples in animals:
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
        if self.judgement.violations:
            mark_decisive(self.judgement, mover_guessed=self.mover_guessed)
        if self.judgement.violations or self.judgement.missing:
            return self.judgement
        if self.jungle is not None:
            self.seat.jungle = list(self.jungle.values())
        self.position.pending_bonuses = self.pending
        self.position.unseen_bonuses = (
            bool(self.unseen_bonuses or self.bonus_question or self.animal_placed) or None
        )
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
