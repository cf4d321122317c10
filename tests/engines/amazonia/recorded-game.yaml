# A whole Lightning game for two. Its meeple counts, tiles and card are made up, to keep it short.
variant: lightning
position:
  players: 2
  refuge: {woodpecker: 1, leaf-frog: 1, tamarin: 1, toucan: 1, macaw: 1, caiman: 1, giant-otter: 1, jaguar: 1}
moves:
  - type: setup
    seats:
      - draw: [fruit-2, currency-1, currency-1, leaf-1, leaf-1]
        starting_seed: true
        jungle: &start
          - {at: [0, 0], terrain: forest, bonus: seed}
          - {at: [1, 0], terrain: river}
          - {at: [0, 1], terrain: marsh}
          - {at: [-1, 1], terrain: forest}
      - draw: [currency-2, currency-2, currency-1, water-1, leaf-1]
        jungle: *start

  # First player: two Currency tokens stand in for the missing Fruit.
  - type: place-animal
    items: [{kind: woodpecker, at: [0, 0]}]
    pay: {tokens: [fruit-2, currency-1, currency-1, leaf-1]}
  - type: place-terrain
    items: [{tile: [{at: [1, 1], terrain: river}, {at: [0, 2], terrain: forest}, {at: [1, 2], terrain: marsh}]}]
    pay: {tokens: [leaf-1]}
  - {type: end-turn, draw: [currency-1, currency-2, currency-2, water-1, water-1]}

  # Second player: buys Fruit, plants a flower and keeps a token.
  - {type: buy-token, items: [{kind: fruit-2}], pay: {tokens: [currency-2, currency-2]}}
  - {type: place-flower, items: [{at: [1, 0]}], pay: {tokens: [water-1]}}
  - {type: end-turn, keep: [leaf-1], draw: [currency-1, currency-1, leaf-1, water-1, fruit-2]}

  # First player: an Insect card puts strong tokens into the boat, which refills the bag.
  - type: buy-nature-card
    items: [{kind: insect, price: {water: 2}, effect: {tokens: [fruit-4, fruit-4, fruit-4, fruit-4, fruit-4]}}]
    pay: {tokens: [water-1, water-1]}
  - {type: end-turn, draw: [fruit-4, fruit-4, fruit-4, fruit-4, fruit-4]}

  # Second player: the second card empties. The first tree covers a seed.
  - {type: place-tree, items: [{at: [0, 0]}], pay: {tokens: [leaf-1]}}
  - type: place-animal
    items: [{kind: leaf-frog, at: [0, 1]}]
    pay: {tokens: [fruit-2, water-1, currency-1, currency-1]}
  - {type: end-turn, draw: [fruit-2, fruit-2, currency-2, leaf-1, leaf-1]}

  # First player: two species in one payment, with two seeds as the toucan's Water.
  - type: place-animal
    items: [{kind: tamarin, at: [-1, 1]}, {kind: toucan, at: [0, 1]}]
    pay: {tokens: [fruit-4, fruit-4, fruit-4], seeds: 2}
  - {type: end-turn, keep: [fruit-4], draw: [fruit-2, water-1, water-1, leaf-1, leaf-1]}

  # Second player: passes.
  - {type: end-turn, draw: [currency-2, currency-1, currency-1, currency-1, water-1]}

  # First player: the caiman empties the fifth card.
  - type: place-animal
    items: [{kind: caiman, hexes: [[1, 0], [1, 1]]}]
    pay: {tokens: [fruit-4, fruit-2, water-1, water-1]}
  - {type: end-turn}

  # Second player's last turn.
  - {type: end-turn}

  # The free placements. Each special tile makes room for a flower.
  - type: place-free
    items: [{kind: tree, at: [0, 2]}, {kind: special-tile, at: [1, 2], terrain: river}, {kind: flower, at: [1, 2]}]
  - {type: end-turn}
  - type: place-free
    items: [{kind: tree, at: [-1, 1]}, {kind: special-tile, at: [2, 0], terrain: river}, {kind: flower, at: [2, 0]}]
  - {type: end-turn}

  # Tracks, seeds and the End Game Bonus come from the position: 19 points each, and four animals beat one.
  - type: score
    scorepad:
      - {animals: {woodpecker: 2, tamarin: 3, toucan: 4, caiman: 5}, scenery: 0}
      - {animals: {leaf-frog: 16}, scenery: 0}
