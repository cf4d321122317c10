"""A small game with a checklist and a scorepad, as the docs write them."""

from rulesref.packs.reader import read_documents
from rulesref.packs.yaml_data import read_yaml

GAME = "toll-road"
RULES = """\
game: {slug: toll-road, name: Toll Road}
defaults: {authority: rulebook, source: Rulebook}
variants: [{slug: short, name: Short game}]
rules:
  - {id: closed-gates, number: 1, title: Closed gates, text: Nobody may pass a closed gate.}
  - {id: paying-tolls, number: 2, title: Paying tolls, text: Pay one coin at each gate that you pass.}
  - {id: counting-up, number: 3, title: Counting up, text: Each 3 coins score 1 point.}
  - {id: short-tolls, variant: short, replaces: [paying-tolls], title: Short tolls, text: Pay at the last.}
clarifications:
  - {id: ajar, question: What about a barrier that is ajar?, answer: It is shut., see: [closed-gates]}
tables:
  - id: road-points
    title: Points for roads
    columns: [{key: length, label: Length}, {key: points, label: Points, type: integer}]
    rows: [{length: 2, points: 1}, {length: 3, points: 4}, {length: 4+, points: 8}]
"""
CHECKLISTS = """\
checklists:
  - id: pass-a-gate
    title: Passing a gate
    questions:
      - {key: open, ask: "Is the gate open?", legal_if: true, rule: closed-gates, otherwise: It is closed.}
      - {key: toll, ask: "Was the toll paid?", legal_if: true, rule: paying-tolls, otherwise: No toll.}
"""
SCOREPAD = """\
scorepad:
  lines:
    - {key: goods, label: Points for goods}
    - {key: coins, label: Coins, points: 1, per: 3, rule: counting-up}
    - {key: roads, label: Roads, table: road-points}
    - {key: fleet, label: Largest fleet, most: 10}
  tie_breaks: [coins]
"""
PACK = RULES + CHECKLISTS + SCOREPAD
SHEET = [
    {"goods": 12, "coins": 7, "roads": {"3": 2}, "fleet": 4},
    {"goods": 20, "coins": 2, "roads": {"2": 1, "5": 1}, "fleet": 1},
]


def read(text):
    return read_documents([read_yaml(text, "toll.yaml")])
