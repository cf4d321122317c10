"""The contract that every engine keeps, as checks that any test runner can call."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from rulesref.engines.engine import AnyEngine, Engine
from rulesref.engines.judge import Judge
from rulesref.engines.options import Reading
from rulesref.engines.phrases import using_names
from rulesref.packs.content import Pack
from rulesref.packs.reader import read_folder
from rulesref.problems import InvalidInput, parse

Body = dict[str, Any]

NAMES = [f"<b>Seat & {letter}" for letter in "ABCDEFGH"]
MOVES_CHECKED = 20


def check_engine(engine: type[AnyEngine], pack: Path | str, requests: Iterable[Body] = ()) -> None:
    """Raise AssertionError, naming the broken promise, unless the engine keeps the contract.

    `pack` is the folder of the game's pack. The engine is tried on the pack's examples and on `requests`,
    which are further bodies for `validate/`. There must be at least one of either.
    """
    content = read_folder(Path(pack))
    check_citations(engine, content)
    judge = Judge(engine(content.tables()))
    cases = [(e.request(), e.verdict) for e in content.examples] + [(body, None) for body in requests]
    _require(cases, "There is nothing to try: give the pack some examples, or pass requests.")
    for body, verdict in cases:
        check_request(judge, content, body, verdict)


def check_citations(engine: type[AnyEngine], pack: Pack) -> None:
    """Raise AssertionError unless the pack has all that the engine cites, and its variants."""
    _require(engine.game == pack.game.slug, f"The engine is for {engine.game}, not {pack.game.slug}.")
    quotable = {entry.slug for entry in pack.entries if entry.text and entry.kind != "tip"}
    absent = sorted(engine.cited_rules() - quotable)
    _require(not absent, f"The engine cites entries that the pack lacks, or that have no text: {absent}.")
    absent = sorted(set(engine.variants) - {variant.slug for variant in pack.variants})
    _require(not absent, f"The engine has variants that the pack lacks: {absent}.")
    for option in engine.options:
        _require(len(option.values) > 1, f"The option {option.name} offers no choice.")
        _require(set(option.variants) <= {None, *engine.variants}, f"{option.name} has an unknown variant.")


def check_request(judge: Judge, pack: Pack, body: Body, verdict: str | None = None) -> None:
    """Raise AssertionError unless the ruling on one `validate/` body keeps the contract and is `verdict`."""
    try:
        reply = judge.validate(body).to_json()
        _require(verdict in (None, reply["verdict"]), f"The verdict is {reply['verdict']}, not {verdict}.")
        _check_purity(judge, body, reply)
        _check_rules_in_force(pack, body, reply)
        _check_dependencies(judge, body, reply)
        _check_returned_data(judge, body, reply)
        _check_questions(judge, body, reply)
        _check_names(judge, body, reply)
    except (AssertionError, InvalidInput) as error:
        raise AssertionError(f"{error} The request: {body}") from error


def answered(body: Mapping[str, Any], pointer: str, value: object) -> Body:
    """A copy of a request with `value` set at a JSON pointer, as a client answers a question.

    Objects that are absent on the way are made. Raises IndexError where a list is too short.
    """
    *path, last = (step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:])
    result = deepcopy(dict(body))
    node: Any = result
    for step in path:
        key: Any = int(step) if isinstance(node, list) else step
        if (node[key] if isinstance(node, list) else node.get(key)) is None:
            node[key] = {}
        node = node[key]
    node[int(last) if isinstance(node, list) else last] = value
    return result


def _require(condition: object, broken_promise: str) -> None:
    if not condition:
        raise AssertionError(broken_promise)


def _check_purity(judge: Judge, body: Body, reply: Body) -> None:
    request = parse(judge.requests.validate, deepcopy(body))
    before = request.model_dump()
    with using_names(request.names):
        judge.engine.judge(request.position, request.move, Reading(request.variant, request.options))
    _require(request.model_dump() == before, "Judging changed the position or the move that it was given.")
    _require(judge.validate(body).to_json() == reply, "The same request got two different replies.")


def _check_rules_in_force(pack: Pack, body: Body, reply: Body) -> None:
    variant = body.get("variant")
    in_force = {entry.slug for entry in pack.entries if entry.variant in (None, variant)}
    in_force -= {slug for entry in pack.entries if entry.variant == variant for slug in entry.replaces}
    cited = {item["rule"] for field in ("violations", "effects", "depends_on") for item in reply[field]}
    _require(cited <= in_force, f"It cites entries that are not in force: {sorted(cited - in_force)}.")


def _check_dependencies(judge: Judge, body: Body, reply: Body) -> None:
    flips = set()
    for option in judge.engine.options:
        for value in option.values:
            try:
                other = judge.validate(
                    body | {"options": {**(body.get("options") or {}), option.name: value}}
                )
            except InvalidInput:
                continue
            if other.verdict != reply["verdict"]:
                flips.add((option.name, value, other.verdict))
    listed = {(flip["option"], flip["value"], flip["verdict"]) for flip in reply["depends_on"]}
    _require(listed == flips, f"depends_on is wrong about {sorted(listed ^ flips)}.")


def _check_returned_data(judge: Judge, body: Body, reply: Body) -> None:
    table = {field: value for field, value in body.items() if field != "move"}
    given = {key: value for key, value in body["move"].items() if key in judge.engine.given_type.model_fields}
    listed = judge.legal_moves(table | {"given": given or None}).to_json()["moves"]
    for move in [*reply["suggestions"], *listed[:MOVES_CHECKED]]:
        _require(judge.validate(table | {"move": move}).verdict == "legal", f"It offers {move}, not legal.")
    if (position := reply["position"]) is not None:
        again = judge.replay(table | {"position": position, "moves": []}).to_json()["position"]
        _require(again == position, "The position that it returns changes when it is sent back.")


def _check_questions(judge: Judge, body: Body, reply: Body) -> None:
    _require(reply["missing"] or reply["verdict"] != "undetermined", "It is undetermined, yet asks nothing.")
    for fact in reply["missing"]:
        answers = {"boolean": [True, False], "choice": fact["choices"]}.get(fact["expects"], [])
        _require(answers or fact["expects"] != "choice", f"“{fact['question']}” offers no choices.")
        for value in answers:
            asked = judge.validate(answered(body, fact["pointer"], value)).to_json()["missing"]
            _require(fact not in asked, f"“{fact['question']}” is asked again after the answer {value}.")


def _check_names(judge: Judge, body: Body, reply: Body) -> None:
    named = body | {"names": NAMES}
    _require(judge.validate(named).verdict == reply["verdict"], "Naming the players changes the verdict.")
    if type(judge.engine).diagram is Engine.diagram:
        return
    try:
        drawing = ElementTree.fromstring(judge.diagram(named))
    except ElementTree.ParseError as error:
        raise AssertionError(f"The diagram is not well formed: {error}.") from error
    _require(drawing.tag == "{http://www.w3.org/2000/svg}svg", "The diagram is not SVG.")
    _require(not any("style" in part.attrib for part in drawing.iter()), "Pages block a `style` attribute.")
