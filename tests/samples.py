"""Requests that these tests share."""

GAME = "dschungelrennen"
VALIDATE = f"/api/v1/games/{GAME}/validate/"
RULES = "/api/v1/rules/"

POSITION = {"board": {"length": 30, "jokers": {}}, "to_move": 0, "players": [{"bear": 4}, {}]}
LEGAL = {"position": POSITION, "move": {"roll": "tiger-2", "steps": ["tiger", "tiger"]}}
ILLEGAL = {"position": POSITION, "move": {"roll": "tiger-2", "steps": ["bear", "bear"]}}
UNDETERMINED = {"position": {"players": [{"bear": 4}, {}]}, "move": LEGAL["move"]}

RULE_ID = "taluva:no-covering-temples-or-towers"
RULE = f"{RULES}{RULE_ID}/"


def problem(response, status):
    """The detail of a problem+json reply, from either test client."""
    assert response.status_code == status, response.content
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.json()["status"] == status
    return response.json()["detail"]


def found(server, word):
    """The ids that a search for one word gives."""
    reply = server.client.get("/api/v1/search/", params={"q": word, "mode": "words"})
    return [hit["id"] for hit in reply.raise_for_status().json()["results"]]
