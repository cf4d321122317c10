"""A small invented game, with a variant and house rules on top of it."""

from rulesref.library.editions.importing import import_file
from rulesref.library.edits import editing
from rulesref.library.models import Entry, Game, new_revision
from rulesref.search.service import search

GAME = "orchard"
PACK = """
game: {slug: orchard, name: Orchard Rivals, aliases: [Obstgarten]}
defaults: {authority: rulebook, source: The box}
variants:
  - {slug: winter, name: Winter, aliases: [cold snap]}
  - {slug: club, name: Club rules, based_on: winter}
rules:
  - id: harvest
    number: "1"
    title: Harvest
    rules:
      - {id: picking, number: "1.1", title: Picking, text: "You may pick 3 apples in a turn."}
      - {id: ladders, number: "1.2", title: Ladders, text: "A ladder cannot stand on a pond.", see: [ponds]}
      - {id: baskets, number: "1.10", title: Baskets, text: "A basket holds five pears of one colour."}
  - id: land
    number: "2"
    title: Land
    rules:
      - {id: ponds, number: "2.1", title: Ponds, text: "🦆 The café’s ducks swim there. They may not fly."}
      - id: scarecrows
        number: "2.2"
        text: "A scarecrow has these powers when it is bought at the market:"
        rules:
          - {id: scare, number: "2.2.a", text: "It frightens crows."}
      - {id: crows, number: "2.3", text: "Crows steal seed."}
  - {id: winter-picking, variant: winter, replaces: [picking], title: Frozen fruit, text: "Pick 1 apple."}
  - {id: sledges, variant: winter, title: Sledges, text: "A sledge slides along the ice."}
  - {id: club-picking, variant: club, replaces: [winter-picking], title: Greed, text: "Help yourself."}
clarifications:
  - {id: stilts, question: "Do stilts help in water?", answer: "No, they sink.", see: [ladders]}
  - {id: price, question: "What does a barn cost?", answer: "Look on the board.", authority: unknown}
tables:
  - id: fruit-points
    title: Fruit points
    columns: [{key: fruit, label: Fruit}, {key: points, label: Points, type: integer}]
    rows: [{fruit: quince, points: 7}]
terms:
  - id: term-basket
    term: Basket
    definition: Where fruit is carried.
    aliases: {en: [trug], es: [cesta], fr: [panier], de: [Korb], pt: [cesto]}
  - id: term-pear
    term: Pear
    definition: A green fruit.
    aliases: {es: [pera], fr: [poire], de: [Birne], pt: [pera]}
tips:
  - {id: ladder-tip, title: Ladders, text: "A ladder cannot stand on a pond."}
"""


def load_orchard():
    import_file(PACK.encode(), "orchard.yaml", game=GAME)


def add(slug, text, **fields):
    editing.create_entry(GAME, slug, {"kind": "rule", "text": text, **fields}, author="")


def edit(slug, **fields):
    editing.update_entry(GAME, slug, fields, author="")


def reword(slug, text):
    edit(slug, text=text)


def reword_without_history(slug, text):
    """As a restored backup would: search cannot tell what changed."""
    Entry.objects.filter(id=f"{GAME}:{slug}").update(text=text)
    Game.objects.filter(slug=GAME).update(revision=new_revision())


def ask(query, *, game=GAME, mode="words", **filters):
    return search(query, game=game, mode=mode, **filters)


def found(query, **filters):
    return [result["id"].partition(":")[2] for result in ask(query, **filters)["results"]]
