"""The shapes of requests: the scorepad, the position, the moves, and what chance and the cards supply."""

from typing import Annotated, Literal

from pydantic import Field

from rulesref.engines.amazonia.vocabulary import (
    Action,
    Animal,
    Bonus,
    Card,
    FreePiece,
    Habitat,
    Kind,
    Life,
    Resource,
    Stock,
    Terrain,
    Token,
)
from rulesref.engines.hexgrid import HexField
from rulesref.engines.model import Model

MAX_PLAYERS = 4
MAX_POINTS = 9999
MAX_COUNT = 200
MAX_PLAY_AREA = 30
MAX_TOKENS = 300
MAX_JUNGLE = 200
MAX_FOOTPRINT = 4
MAX_PENDING = 60
MAX_ITEMS = 20
MAX_TILE = 8
MAX_OFFERS = 8

Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]
SignedPoints = Annotated[int, Field(ge=-MAX_POINTS, le=MAX_POINTS)]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
Player = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Hand = Annotated[list[Token], Field(max_length=MAX_PLAY_AREA)]
Pile = Annotated[list[Token], Field(max_length=MAX_TOKENS)]
Hexes = Annotated[list[HexField], Field(min_length=1, max_length=MAX_FOOTPRINT)]
Phase = Literal["actions", "free-placements", "scoring", "over"]
Price = dict[Resource, Annotated[int, Field(ge=0, le=100)]]
Footprint = Annotated[list[Habitat], Field(min_length=1, max_length=MAX_FOOTPRINT)]


class CometPoints(Model):
    """The points printed under Black Comet's two markers."""

    tree: Points | None = None
    """Points on the Tree track."""
    flower: Points | None = None
    """Points on the Flower track."""


class TrackPoints(CometPoints):
    """The points printed under a player's markers, not the numbers of the spaces."""

    terrain: Points | None = None
    """Points on the Terrain Tile track."""


class Targets(Model):
    """A solo scenario's target scores."""

    gold: SignedPoints | None = None
    """The score that earns gold."""
    silver: SignedPoints | None = None
    """The score that earns silver."""
    bronze: SignedPoints | None = None
    """The score that earns bronze; anything lower loses."""


class ScorepadColumn(Model):
    """One player's lines. A blank line is taken from the position, if there is one, or else is 0."""

    animals: dict[Animal, Points] = {}
    """Points for each species, worked out from its card."""
    scenery: Points | None = None
    """Points for all Scenery cards together."""
    tracks: TrackPoints = TrackPoints()
    """Points for the three scoring tracks."""
    seeds: Count | None = None
    """Seeds left over."""
    end_game_bonus: bool | None = None
    """Whether this player holds the End Game Bonus token. Left out, it is asked for if it could change the
    winners. It does not count in a solo game."""
    animal_count: Count | None = None
    """Animals in the jungle, with the Unique Animal. Needed only to break a tie."""
    black_comet: CometPoints | None = None
    """Solo: Black Comet's track points, which are subtracted."""
    scenario: SignedPoints | None = None
    """Solo: the points that the scenario adds or, if negative, takes away."""
    targets: Targets | None = None
    """Solo: the scenario's targets, which decide the medal."""


Scorepad = Annotated[list[ScorepadColumn], Field(min_length=1, max_length=MAX_PLAYERS)]


class TileHex(Model):
    """One hex of a tile."""

    at: HexField
    """Axial coordinates."""
    terrain: Terrain
    """`wetland` is another name for `marsh`."""
    bonus: Bonus | None = None
    """The bonus printed on it."""


Tile = Annotated[list[TileHex], Field(min_length=1, max_length=MAX_TILE)]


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


class Inferred(Model):
    """What earlier moves have shown about the facts that a seat leaves out. A stated fact prevails."""

    max_seeds: Count | None = None
    """The most seeds that the player can still hold."""
    min_tracks: Tracks | None = None
    """The lowest space that each marker can be on."""
    min_animals: dict[Animal, Count] | None = None
    """Lightning Mode: animals placed in a jungle that is not listed, from cards that were not counted."""
    unseen_seeds: bool | None = None
    """Whether a hex, a space or a card that was not described may have given seeds."""


class Seat(Model):
    """One player's belongings. Whatever is left out is not known."""

    play_area: Hand | None = None
    """The tokens that can be spent. An empty list says that there are none."""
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
    unseen_bonuses: bool | None = None
    """Whether a card, a hex or a space that was not described may have given further bonuses just now."""
    inferred: Annotated[list[Inferred], Field(max_length=MAX_PLAYERS)] | None = None
    """For each player, written by the referee so that one move cannot undo what another has shown."""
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


class Pay(Model):
    """What is handed over."""

    tokens: Hand = []
    """Tokens from the play area."""
    seeds: Count = 0
    """Seeds, each worth 1 of any resource."""


class CardEffect(Model):
    """What a card gives, read off the table. For any other effect, edit the position."""

    bonuses: Annotated[list[Bonus], Field(max_length=10)] | None = None
    """Bonuses gained, seeds included."""
    tokens: Annotated[list[Token], Field(max_length=10)] | None = None
    """Tokens gained, which go into the boat."""


class Choices(Model):
    """Where a piece goes and how a bonus is used."""

    at: HexField | None = None
    """The hex for a piece of one hex. With no hex named, the referee looks for room."""
    hexes: Hexes | None = None
    """The hexes for a larger animal, in place of `at`."""
    footprint: Footprint | None = None
    """The terrain that an animal's card asks of each of its hexes. It overrides the pack's."""
    terrain: Terrain | None = None
    """Special tile: its terrain."""
    origin: HexField | None = None
    """Relocate: a hex of the living thing that moves."""
    life: Life | None = None
    """Relocate: what moves, if `origin` is not given."""
    token: Token | None = None
    """Draw: the token that came out of the bag. Compost: the token to remove."""
    source: Literal["boat", "play-area", "bag"] | None = None
    """Compost: where the token lies. Left out, the boat is tried first."""
    replace: Count | None = None
    """Renew: how many tiles and cards are replaced."""


class BonusUse(Choices):
    """A bonus, and what is done with it."""

    kind: Bonus
    """Which bonus."""
    granted: bool | None = None
    """Whether a card, a hex or a space that was not described gave this bonus. The referee asks for it."""


class Item(Choices):
    """One thing bought or placed. A bonus bought with no choices waits in `pending_bonuses`."""

    kind: Kind | None = None
    """A token, an animal (`unique` for the Unique Animal), a card or a bonus. The four track actions
    need none."""
    price: Price | None = None
    """The price as read off the table. It overrides the pack's, and Nature cards need it."""
    tile: Tile | None = None
    """Terrain Tile: its hexes, where they are to lie."""
    condition_met: bool | None = None
    """Unique Animal: whether the placement conditions on its card hold."""
    discard: bool | None = None
    """Scenery card: whether a held one is given up to make room."""
    effect: CardEffect | None = None
    """Insect card: what it gives."""
    bonuses: Annotated[list[BonusUse], Field(max_length=6)] | None = None
    """Bonuses that this item earns and that are used before the next item. Others are left pending."""


class PlayerMove(Model):
    player: Player | None = None
    """Who makes the move. Left out, it is the player to move."""


class Purchase(PlayerMove):
    """One of the eight actions, once or repeated, under one payment."""

    type: Action
    items: Annotated[list[Item], Field(min_length=1, max_length=MAX_ITEMS)] = [Item()]
    """What is bought, in order."""
    pay: Pay | None = None
    """Left out, the referee finds the payment that wastes the least."""


class UseBonus(PlayerMove):
    """Take pending bonuses."""

    type: Literal["use-bonus"]
    items: Annotated[list[BonusUse], Field(min_length=1, max_length=MAX_ITEMS)]
    """The bonuses, in the order in which they are used."""


class UsePower(PlayerMove):
    """Use the Unique Animal's power."""

    type: Literal["use-power"]
    effect: CardEffect | None = None
    """What the power gives."""


class PlaceFree(PlayerMove):
    """Lightning Mode: place free pieces after the last turn."""

    type: Literal["place-free"]
    items: Annotated[list[Item], Field(min_length=1, max_length=MAX_ITEMS)]
    """Each is a `tree`, a `flower` or a `special-tile`."""


class EndTurn(PlayerMove):
    """Clean up and draw, or finish the free placements."""

    type: Literal["end-turn"]
    keep: Hand = []
    """The unused tokens that stay in the play area."""
    draw: Hand | None = None
    """The tokens drawn. Left out, the referee asks for the play area when this player next acts."""


class Opening(Model):
    """What one player is dealt at setup."""

    draw: Hand | None = None
    """The five tokens drawn. Left out, the referee asks for the play area when this player first acts."""
    jungle: JungleHexes | None = None
    """The hexes of the starting tile. Left out, placements are not checked."""
    starting_seed: bool | None = None
    """Whether the chosen Unique Animal's card shows a seed."""


Openings = Annotated[list[Opening], Field(max_length=MAX_PLAYERS)]


class Setup(Model):
    """Start a new game: fill the bags and the Animal Refuge, and put the markers on the tracks."""

    type: Literal["setup"]
    seats: Openings | None = None
    """What each player is dealt, in turn order."""


class CometTurn(Model):
    """What the Automa card and tokens dictate."""

    removes: Annotated[list[Animal], Field(max_length=MAX_ITEMS)] | None = None
    """Animals taken out of the Animal Refuge."""
    tree: Count | None = None
    """Spaces gained on the Tree track."""
    flower: Count | None = None
    """Spaces gained on the Flower track."""
    effect: CardEffect | None = None
    """What the Automa card gives the player."""


class CometMove(CometTurn):
    """Solo: record what Black Comet does."""

    type: Literal["black-comet"]


class ScoreGame(Model):
    """Hand in the scorepad of a game that has ended."""

    type: Literal["score"]
    scorepad: Scorepad
    """One column for each player. Tracks, seeds and the End Game Bonus may be left to the position."""


AnyMove = Purchase | UseBonus | UsePower | PlaceFree | EndTurn | Setup | CometMove | ScoreGame
Move = Annotated[AnyMove, Field(discriminator="type")]


class CardOffer(Model):
    """A face-up Nature card."""

    kind: Card
    """Which deck it is from."""
    price: Price
    """Its printed price."""
    effect: CardEffect | None = None
    """What an Insect card gives."""


class Given(Model):
    """What chance dealt and what the cards say. Moves that need an absent part are not listed."""

    seats: Openings | None = None
    """A new game: what each player is dealt."""
    draw: Hand | None = None
    """The tokens that would be drawn at the end of this turn."""
    bonus_draw: Token | None = None
    """The token that a pending draw bonus would bring."""
    tiles: Annotated[list[Tile], Field(max_length=MAX_OFFERS)] | None = None
    """The shapes of the Terrain Tiles on offer, at any coordinates. Every turn and shift is tried."""
    cards: Annotated[list[CardOffer], Field(max_length=MAX_OFFERS)] | None = None
    """The Nature cards on offer."""
    prices: dict[Animal, Price] | None = None
    """Animal prices that differ from the pack's."""
    unique: Footprint | None = None
    """The Unique Animal's footprint. Give it when the animal's placement conditions hold."""
    power: CardEffect | None = None
    """What the Unique Animal's power gives."""
    black_comet: CometTurn | None = None
    """Solo: what Black Comet does now."""
    scorepad: Scorepad | None = None
    """A game that has ended: its scorepad."""


class Scoring(Model):
    """A scorepad, a position, or both."""

    scorepad: Scorepad | None = None
    """One column for each player."""
    position: Position | None = None
    """It supplies the tracks, seeds, End Game Bonus and animal counts that the scorepad leaves blank."""
