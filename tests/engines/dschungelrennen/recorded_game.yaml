# A two-player game on a made-up track, with made-up points for 2nd place.
# `team` is where the mover's animals stand on the track after the turn.
position:
  board: {length: 12, jokers: {"4": 2, "9": 1}}
  to_move: 0
  players: [{}, {}]
  points: {tiger: [10, 6], elephant: [8, 5], crocodile: [8, 5], bear: [6, 3], monkey: [6, 3]}
turns:
  - {roll: bear-monkey-2, steps: [monkey, monkey], team: {monkey: 2}}
  - {roll: bear-monkey-1, steps: [monkey], team: {monkey: 1}}
  - {roll: elephant-crocodile-2, steps: [crocodile, crocodile, monkey, crocodile], team: {crocodile: 5, monkey: 3}}
  - {roll: bear-monkey-1, steps: [bear], team: {bear: 2, monkey: 1}}
  - {roll: bear-monkey-1, steps: [monkey, crocodile, bear], team: {crocodile: 6, bear: 3, monkey: 4}}
  - {roll: tiger-2, steps: [tiger, tiger], team: {tiger: 7, bear: 2, monkey: 1}}
  - {roll: bear-monkey-1, steps: [bear], team: {crocodile: 6, bear: 5, monkey: 4}}
  - {roll: tiger-2, steps: [tiger, tiger, tiger], team: {tiger: 10, bear: 2, monkey: 1}}
  - {roll: elephant-crocodile-1, steps: [elephant], team: {elephant: 3, crocodile: 6, bear: 5, monkey: 4}}
  - {roll: bear-monkey-2, steps: [bear, bear], team: {tiger: 10, bear: 8, monkey: 1}}
  - {roll: elephant-crocodile-1, steps: [crocodile], team: {elephant: 3, crocodile: 7, bear: 5, monkey: 4}}
  - {roll: bear-monkey-1, steps: [monkey], team: {tiger: 10, bear: 8, monkey: 2}}
  - {roll: elephant-crocodile-1, steps: [crocodile, elephant], team: {elephant: 6, crocodile: 9, bear: 5, monkey: 4}}
  - {roll: bear-monkey-2, steps: [bear, monkey], team: {tiger: 10, bear: 11, monkey: 3}}
  - {roll: elephant-crocodile-1, steps: [elephant], team: {elephant: 7, crocodile: 9, bear: 5, monkey: 4}}
  - {roll: joker-3, steps: [tiger, monkey, tiger], team: {bear: 11, monkey: 6}}
  - {roll: elephant-crocodile-1, steps: [crocodile], team: {elephant: 7, crocodile: 10, bear: 5, monkey: 4}}
  - {roll: tiger-2, steps: [elephant, elephant], team: {elephant: 2, bear: 11, monkey: 6}}
  - {roll: joker-3, steps: [elephant, tiger, elephant, monkey], team: {tiger: 1, elephant: 9, crocodile: 10, bear: 5, monkey: 7}}
  - {roll: tiger-2, steps: [crocodile, crocodile, crocodile, monkey], team: {elephant: 2, crocodile: 8, bear: 11, monkey: 12}}
  - {roll: bear-monkey-2, steps: [bear, bear], team: {tiger: 1, elephant: 9, crocodile: 10, monkey: 7}}
  - {roll: elephant-crocodile-2, steps: [elephant, elephant, bear, monkey], team: {elephant: 4, crocodile: 8}}
  - {roll: bear-monkey-1, steps: [monkey], team: {tiger: 1, elephant: 9, crocodile: 10, monkey: 11}}
  - {roll: bear-monkey-1, steps: [elephant], team: {elephant: 5, crocodile: 8}}
  - {roll: tiger-2, steps: [tiger, tiger], team: {tiger: 3, elephant: 9, crocodile: 10, monkey: 11}}
  - {roll: tiger-2, steps: [elephant, elephant], team: {elephant: 7, crocodile: 8}}
  - {roll: elephant-crocodile-2, steps: [elephant, elephant], team: {tiger: 3, crocodile: 10, monkey: 11}}
  - {roll: tiger-2, steps: [elephant, elephant], team: {elephant: 12, crocodile: 8}}
  - {roll: elephant-crocodile-2, steps: [crocodile], team: {tiger: 3, monkey: 11}}
podiums: {tiger: [1], elephant: [0], crocodile: [0], bear: [0, 1], monkey: [1]}
totals: [22, 19]
winners: [0]
