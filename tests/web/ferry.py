"""A game without an engine, with every kind of question and of line, and markup in all its texts."""

GAME = "ferry"
MARKUP = "<img src=x>"
PACK = f"""\
game: {{slug: ferry, name: Ferry}}
defaults: {{authority: rulebook, source: Rulebook}}
variants: [{{slug: night, name: Night crossing}}, {{slug: storm, name: Storm}}]
rules:
  - {{id: ramps, number: 1, title: Ramps, text: "Nobody boards while the ramp is up. {MARKUP}"}}
  - {{id: fares, number: 2, title: Fares, text: A rider pays 1 coin. A cart pays 2 for each horse.}}
  - {{id: counting, number: 3, title: Counting up, text: Most points win.}}
  - {{id: night-fares, variant: night, replaces: [fares], title: Night fares, text: All pay double.}}
clarifications:
  - {{id: half-down, question: Is a ramp that is half down up?, answer: Tables differ., see: [ramps]}}
tables:
  - id: routes
    title: Routes
    columns: [{{key: length, label: Length}}, {{key: points, label: Points, type: integer}}]
    rows: [{{length: 2, points: 1}}, {{length: 3, points: 4}}, {{length: 4+, points: 8}}]
  - id: ranks
    title: Ranks
    columns: [{{key: rank, label: Rank}}, {{key: points, label: Points, type: integer}}]
    rows: [{{rank: Mate, points: 2}}, {{rank: Captain, points: 6}}]
checklists:
  - id: board
    title: "Boarding {MARKUP}"
    options:
      - name: half
        question: Does half down count?
        values: [{{value: strict, label: It must be right down}}, {{value: loose, label: Half will do}}]
        rule: half-down
    questions:
      - key: ramp
        ask: "Where is the ramp? {MARKUP}"
        choices: [down, {{value: "a&b", label: "Half {MARKUP}"}}, up]
        legal_if: ramp is down or (ramp is not up and half is loose)
        rule: ramps
        otherwise: The ramp is not down.
      - {{key: cart, ask: "Is it a cart?"}}
      - {{key: horses, ask: "How many horses?", when: cart, min: 1, max: 4}}
      - key: paid
        ask: How many coins were paid?
        max: 40
        legal_if: paid >= 1 and paid >= 2 * horses
        rule: fares
        otherwise: The fare was not paid.
scorepad:
  rule: counting
  lines:
    - {{key: goods, label: Goods}}
    - {{key: coins, label: Coins, points: 1, per: 3, rule: fares}}
    - {{key: routes, label: Routes, table: routes}}
    - {{key: longest, label: Longest route, table: routes, look_up: true}}
    - {{key: rank, label: Rank, table: ranks, look_up: true}}
    - {{key: fleet, label: Largest fleet, most: [10, 5], ties: split}}
    - {{key: flag, label: "Flag {MARKUP}", bonus: 7, once: true}}
    - {{key: wrecks, label: Wrecks, points: -2, variant: storm}}
  tie_breaks: [coins]
"""
