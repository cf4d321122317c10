"""Turns a request under house rules into one that the engine understands."""

from dataclasses import dataclass, field
from typing import Any

from rulesref.engines.engine import AnyEngine
from rulesref.library.lookup import variant_chain
from rulesref.problems import InvalidInput, NotFound
from rulesref.referee.quotes import Quotes


@dataclass(frozen=True, slots=True)
class EngineRequest:
    body: object
    overridden: dict[str, str] = field(default_factory=dict)
    """For each cited entry that the house rules replace, the title of its replacement."""

    def add_caveats(self, reply: dict[str, Any]) -> None:
        """Say so where the engine enforced a rule that the house has rewritten: it cannot read that text."""
        for rule in {v["rule"]["id"]: v["rule"] for v in reply.get("violations", ())}.values():
            if rule["id"] in self.overridden:
                statement = (
                    f"The house rule “{self.overridden[rule['id']]}” replaces “{rule['title']}”. The referee "
                    "cannot apply its wording and judged by the replaced rule, so check it at the table."
                )
                reply["assumed"].append({"pointer": "/variant", "statement": statement, "decisive": True})
                reply["summary"] += f" {statement}"


def for_engine(body: object, engine: AnyEngine, quotes: Quotes) -> EngineRequest:
    """House rules become the variant that they build on plus their options; the request's own options win."""
    if (
        not isinstance(body, dict)
        or not isinstance(slug := body.get("variant"), str)
        or slug in engine.variants
    ):
        return EngineRequest(body)
    try:
        chain = variant_chain(quotes.variants, slug)
    except NotFound as error:
        raise InvalidInput.at("/variant", str(error)) from None
    base = next((variant.slug for variant in chain if variant.slug in engine.variants), None)
    presets = {name: value for variant in reversed(chain) for name, value in variant.options.items()}
    own = body.get("options")
    options = presets | (own or {}) if isinstance(own, dict | None) else own
    house = {variant.id for variant in chain if variant.slug not in engine.variants}
    overridden = {replaced: title for variant, title, replaced in quotes.replacements if variant in house}
    return EngineRequest({**body, "variant": base, "options": options}, overridden)
