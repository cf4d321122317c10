"""What a player can do, and what chance and the cards contribute."""

from typing import Annotated, Literal

from pydantic import Field

from rulesref.engines.amazonia.position import (
    MAX_FOOTPRINT,
    Hand,
    Hexes,
    JungleHexes,
    Player,
    Position,
    TileHex,
)
from rulesref.engines.amazonia.scorepad import MAX_PLAYERS, Count, Scorepad
from rulesref.engines.amazonia.vocabulary import (
    Action,
    Animal,
    Bonus,
    Card,
    Habitat,
    Kind,
    Life,
    Resource,
    Terrain,
    Token,
)
from rulesref.engines.hexgrid import HexField
from rulesref.engines.model import Model

MAX_ITEMS = 20
MAX_TILE = 8
MAX_OFFERS = 8

Price = dict[Resource, Annotated[int, Field(ge=0, le=100)]]
Footprint = Annotated[list[Habitat], Field(min_length=1, max_length=MAX_FOOTPRINT)]
Tile = Annotated[list[TileHex], Field(min_length=1, max_length=MAX_TILE)]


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
