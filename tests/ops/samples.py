"""Requests that these tests share."""

GAME = "dschungelrennen"
VALIDATE = f"/api/v1/games/{GAME}/validate/"
RULES = "/api/v1/rules/"

POSITION = {"board": {"length": 30, "jokers": {}}, "to_move": 0, "players": [{"bear": 4}, {}]}
LEGAL = {"position": POSITION, "move": {"roll": "tiger-2", "steps": ["tiger", "tiger"]}}
ILLEGAL = {"position": POSITION, "move": {"roll": "tiger-2", "steps": ["bear", "bear"]}}
