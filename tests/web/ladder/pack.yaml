game: {slug: ladder, name: Ladder}
defaults: {authority: rulebook, source: The box lid}
rules:
  - {id: climbing, number: "1", title: Climbing, text: "Climb one or two rungs. <b>No</b> more."}
clarifications:
  - {id: leaping, question: "May I leap?", answer: We think not., authority: editorial, see: [climbing]}
examples:
  - {id: leap, title: A leap of three, dispute: true, position: {at: 0}, move: {to: 3}, verdict: illegal}
