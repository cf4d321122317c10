"""Short ways to put a question to the referee."""

from rulesref.referee import judge_for

JUDGE = judge_for("dschungelrennen")
ANIMALS = ("tiger", "elephant", "crocodile", "bear", "monkey")
ROLLS = (
    "bear-monkey-1",
    "bear-monkey-2",
    "elephant-crocodile-1",
    "elephant-crocodile-2",
    "tiger-2",
    "joker-3",
)
POINTS = {animal: [None, 4, 2] for animal in ANIMALS}


def race(mine=None, theirs=None, *, length=30, jokers=None, home="", won="", **fields):
    """Two players, the first to move. `home` names the first one's finished animals, `won` the other's."""
    podiums = {animal: [1] for animal in won.split()}
    for animal in home.split():
        podiums.setdefault(animal, []).append(0)
    board = {"length": length, "jokers": {str(space): steps for space, steps in (jokers or {}).items()}}
    return {"board": board, "to_move": 0, "players": [mine or {}, theirs or {}], "podiums": podiums, **fields}


def validate(position, move, options=None):
    return JUDGE.validate({"position": position, "move": move, "options": options}).to_json()


def play(position, roll, steps, options=None):
    return validate(position, {"roll": roll, "steps": steps.split()}, options)


def land(position, roll, options=None, **landed):
    return validate(position, {"roll": roll, "landed": landed}, options)


def legal_moves(position, roll, options=None, **given):
    return JUDGE.legal_moves(
        {"position": position, "given": {"roll": roll, **given}, "options": options}
    ).to_json()


def score(**body):
    return JUDGE.score(body).to_json()


def codes(verdict, field="violations"):
    return [finding["code"] for finding in verdict[field]]


def pointers(answer, field="missing"):
    return [fact["pointer"] for fact in answer[field]]


def team_after(verdict):
    assert verdict["verdict"] == "legal", verdict["summary"]
    return verdict["position"]["players"][0]


def standing(position, player):
    """A player's animals in the terms of `landed`."""
    podiums, team = position["podiums"], position["players"][player]
    return {a: "podium" if player in podiums.get(a, ()) else team.get(a, 0) for a in ANIMALS}


def random_race(rng):
    """A crowded short track, where hops, chains, substitutions and the end are all common."""
    length, seats = rng.randint(4, 16), rng.randint(2, 4)
    free = rng.sample(range(1, length + 1), length)
    players, podiums = [{} for _ in range(seats)], {}
    unwon, finished = rng.choice(ANIMALS), rng.choice((0.1, 0.3, 0.6))
    for player in rng.sample(range(seats), seats):
        for animal in ANIMALS:
            if animal != unwon and rng.random() < finished:
                podiums.setdefault(animal, []).append(player)
            elif len(free) > length // 3 and rng.random() < 0.6:
                players[player][animal] = free.pop()
    spaces = rng.sample(range(1, length + 1), 3)
    jokers = dict(zip(map(str, spaces), rng.choice(((1, 1, 1), (1, 2), (2, 1, 1), (3,))), strict=False))
    board = {"length": length, "jokers": jokers}
    return {"board": board, "to_move": rng.randrange(seats), "players": players, "podiums": podiums}
