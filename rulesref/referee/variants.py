"""Turns a request under house rules, or several variants, into one that the engine understands."""

from dataclasses import dataclass
from typing import Any

from rulesref.engines.engine import AnyEngine
from rulesref.library.models import VariantKind
from rulesref.library.queries import Scope
from rulesref.library.queries.in_force import InForce, in_force, variant_order
from rulesref.problems import InvalidInput, NotFound
from rulesref.referee.quotes import Quotes


@dataclass(frozen=True, slots=True)
class EngineRequest:
    body: object
    state: InForce | None = None

    def add_caveats(self, reply: dict[str, Any], engine: AnyEngine) -> None:
        """Say so where the engine enforced a rule that has been rewritten: it cannot read the new text."""
        if not (self.state and self.state.replaced):
            return
        for rule in {v["rule"]["id"]: v["rule"] for v in reply.get("violations", ())}.values():
            if (new := self.state.replaced.get(rule["id"])) and new.variant not in engine.variants:
                statement = (
                    f"The {'house rule' if new.variant else 'erratum'} “{new.heading}” replaces "
                    f"“{rule['title']}”. The referee cannot apply its wording and judged by the replaced "
                    "rule, so check it at the table."
                )
                reply["assumed"].append({"pointer": "/variant", "statement": statement, "decisive": True})
                reply["summary"] += f" {statement}"


def for_engine(scope: Scope, body: object, engine: AnyEngine, quotes: Quotes) -> EngineRequest:
    """House rules become the variant that they build on plus their options; the request's own options win.

    Raises InvalidInput for an unknown variant, and for a combination that the engine cannot judge.
    """
    if not (quotes.revision and isinstance(body, dict) and isinstance(body.get("variant"), str | None)):
        return EngineRequest(body)
    chosen = body.get("variant")
    try:
        state = in_force(scope.with_variants(chosen), quotes.game, quotes.revision)
    except NotFound as error:
        raise InvalidInput.at("/variant", str(error)) from None
    if not state.variants or chosen in engine.variants:
        return EngineRequest(body, state)
    presets = {
        name: value for slug in state.variants for name, value in state.all_variants[slug].options.items()
    }
    own = body.get("options")
    options = presets | (own or {}) if isinstance(own, dict | None) else own
    return EngineRequest({**body, "variant": _engine_variant(state, engine), "options": options}, state)


def _engine_variant(state: InForce, engine: AnyEngine) -> str | None:
    """An engine judges one of its own variants at a time, and no expansion that it does not know."""
    for variant in map(state.all_variants.__getitem__, state.variants):
        if variant.kind == VariantKind.EXPANSION and variant.slug not in engine.variants:
            raise InvalidInput.at("/variant", f"The referee cannot judge games with {variant.name}.")
    known = [slug for slug in state.variants if slug in engine.variants]
    if others := [slug for slug in known if slug not in variant_order(state.all_variants, known[-1:])]:
        names = " together with ".join(state.all_variants[slug].name for slug in (others[0], known[-1]))
        raise InvalidInput.at("/variant", f"The referee cannot judge {names}. Choose one of them.")
    return known[-1] if known else None
