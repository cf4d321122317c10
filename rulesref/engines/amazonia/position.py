"""The table, or as much of it as matters to a dispute."""

from typing import Annotated, Literal

from pydantic import Field

from rulesref.engines.amazonia.scorepad import MAX_PLAYERS, Count, Scorepad
from rulesref.engines.amazonia.vocabulary import Animal, Bonus, FreePiece, Life, Stock, Terrain, Token
from rulesref.engines.hexgrid import HexField
from rulesref.engines.model import Model

MAX_PLAY_AREA = 30
MAX_TOKENS = 300
MAX_JUNGLE = 200
MAX_FOOTPRINT = 4
MAX_PENDING = 60

Player = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Hand = Annotated[list[Token], Field(max_length=MAX_PLAY_AREA)]
Pile = Annotated[list[Token], Field(max_length=MAX_TOKENS)]
Hexes = Annotated[list[HexField], Field(min_length=1, max_length=MAX_FOOTPRINT)]
Phase = Literal["actions", "free-placements", "scoring", "over"]


class TileHex(Model):
    """One hex of a tile."""

    at: HexField
    """Axial coordinates."""
    terrain: Terrain
    """`wetland` is another name for `marsh`."""
    bonus: Bonus | None = None
    """The bonus printed on it."""


class JungleHex(TileHex):
    """One hex of a jungle."""

    life: Life | None = None
    """The animal or plant on it. An animal of several hexes is named on each of them."""
    covers: Hexes | None = None
    """All the hexes of that animal. Needed only to tell neighbours of one species apart."""
    special: bool | None = None
    """Whether it is a Special Terrain Tile."""
    bonus_taken: bool | None = None
    """Whether its bonus has been earned before. Left out, it has if something stands here."""


JungleHexes = Annotated[list[JungleHex], Field(max_length=MAX_JUNGLE)]


class CometTracks(Model):
    """The spaces that Black Comet's markers have reached."""

    tree: Count | None = None
    """The space on the Tree track; markers start on 0."""
    flower: Count | None = None
    """The space on the Flower track; markers start on 0."""


class Tracks(CometTracks):
    """The spaces that a player's markers have reached. A track that is left out is not known."""

    terrain: Count | None = None
    """The space on the Terrain Tile track; markers start on 0."""
    storage: Count | None = None
    """Storage upgrades bought: 0 lets the player keep one token, 1 two, and 2 three."""


class Seat(Model):
    """One player's belongings. Whatever is left out is not known."""

    play_area: Hand | None = None
    """The tokens that can be spent."""
    seeds: Count | None = None
    """Seeds held."""
    tracks: Tracks | None = None
    """Where the four markers stand."""
    jungle: JungleHexes | None = None
    """The jungle's hexes. A hex that is not listed is bare table."""
    bag: Pile | None = None
    """The tokens in the bag, in any order."""
    boat: Pile | None = None
    """The discarded and newly bought tokens."""
    kept: Hand | None = None
    """Present while the player's draw has not been named: the tokens kept at clean-up. Set `play_area`
    to these and the tokens drawn, and the referee takes the drawn ones out of the bag."""
    scenery: Count | None = None
    """Scenery cards held."""
    unique_placed: bool | None = None
    """Whether the Unique Animal is in the jungle."""


class Position(Model):
    """A game of Life of the Amazonia. With no `seats` it is a new game, ready for the `setup` move."""

    players: Annotated[int, Field(ge=1, le=MAX_PLAYERS)] | None = None
    """2 to 4, or 1 in the solo variant."""
    to_move: Player = 0
    """Whose turn it is, counted from 0. Left out, it is the move's `player`, or else the first."""
    seats: Annotated[list[Seat], Field(max_length=MAX_PLAYERS)] | None = None
    """One for each player, in turn order."""
    refuge: dict[Animal, Count] | None = None
    """Meeples left on each Base Animal card. A species that is left out has all those that no jungle
    shows; in Lightning Mode its number is not known."""
    supply: dict[Stock, Count] | None = None
    """Pieces left in the vaults and the supply. Those left out do not run short."""
    bonuses_bought: Annotated[list[Bonus], Field(max_length=6)] | None = None
    """The bonuses bought so far in this turn."""
    pending_bonuses: Annotated[list[Bonus], Field(max_length=MAX_PENDING)] | None = None
    """Bonuses just earned or bought. `use-bonus` takes them; the player's next other move declines them."""
    power_used: bool | None = None
    """Whether the Unique Animal's power has been used in this turn."""
    end_game_bonus: Player | None = None
    """The player who triggered the end. The last turn is that of the player before them."""
    phase: Phase = "actions"
    """After the last turn come Lightning Mode's `free-placements`, then `scoring`, then `over`."""
    free_pieces: Annotated[list[FreePiece], Field(max_length=3)] | None = None
    """Lightning Mode: the free pieces that the player to move has yet to place."""
    turn: Annotated[int, Field(ge=1, le=1000)] | None = None
    """Solo: the number of this turn."""
    black_comet: CometTracks | None = None
    """Solo: the opponent's markers."""
    scorepad: Scorepad | None = None
    """The final scorepad, one column for each player. It names the winners once the game has ended."""
