"""Short ways to write positions and moves."""

from rulesref.referee import judge_for

GAME = "life-of-the-amazonia"
RESOURCES = {"C": "currency", "L": "leaf", "W": "water", "F": "fruit"}
ANIMALS = ["woodpecker", "leaf-frog", "tamarin", "toucan", "macaw", "caiman", "giant-otter", "jaguar"]
END_TURN = {"type": "end-turn"}


def judge():
    return judge_for(GAME)


def tokens(text):
    """ "F2 L1" is a Fruit token of value 2 and a Leaf token of value 1."""
    return [f"{RESOURCES[word[0]]}-{word[1]}" for word in text.split()]


def cell(q, r, terrain, life=None, **fields):
    return {"at": [q, r], "terrain": terrain, **({"life": life} if life else {}), **fields}


def position(seat=None, **fields):
    return {"players": 2, "seats": [seat or {}], **fields}


def buy(action, items, paid, seeds=0):
    items = [{"kind": item} if isinstance(item, str) else item for item in items]
    return {"type": action, "items": items, "pay": {"tokens": tokens(paid), "seeds": seeds}}


def use(kind, **choices):
    return {"type": "use-bonus", "items": [{"kind": kind, **choices}]}


def validate(position, move, **request):
    return judge().validate({"position": position, "move": move, **request}).to_json()


def legal(position, move, **request):
    verdict = validate(position, move, **request)
    assert verdict["verdict"] == "legal", verdict["summary"]
    return verdict


def legal_moves(position, given=None, **request):
    return judge().legal_moves({"position": position, "given": given, **request}).to_json()


def seat_after(verdict, player=0):
    return verdict["position"]["seats"][player]


def codes(findings):
    return [finding["code"] for finding in findings]


def pointers(facts):
    return [fact["pointer"] for fact in facts]


def set_at(body, pointer, value):
    *path, last = (int(step) if step.isdigit() else step for step in pointer.split("/")[1:])
    for step in path:
        body = body[step] if isinstance(step, int) else body.setdefault(step, {})
    body[last] = value
