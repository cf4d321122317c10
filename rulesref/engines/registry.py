"""Finds the engines: each folder beside this file, and each `rulesref.engines` entry point."""

import logging
import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from inspect import isabstract

import rulesref.engines
from rulesref.engines.engine import AnyEngine, Engine
from rulesref.engines.requests import RequestTypes
from rulesref.packs.shipped import shipped_folders, shipped_pack

logger = logging.getLogger(__name__)


@cache
def engine_classes() -> dict[str, type[AnyEngine]]:
    """Every engine, by its game's slug. A plug-in that cannot be loaded is logged and left out.

    A built-in game's package names its class `ENGINE`.
    """
    folders = [module.name for module in pkgutil.iter_modules(rulesref.engines.__path__) if module.ispkg]
    packages = [import_module(f"rulesref.engines.{folder}") for folder in folders]
    found = [*(package.ENGINE for package in packages if hasattr(package, "ENGINE")), *_plugins()]
    return {engine.game: engine for engine in sorted(found, key=lambda engine: engine.game)}


def _plugins() -> Iterator[type[AnyEngine]]:
    for point in entry_points(group="rulesref.engines"):
        try:
            engine = _checked(point.load())
        except (Exception, SystemExit):
            logger.exception("The engine plug-in %s (%s) failed to load.", point.name, point.value)
        else:
            yield engine


def _checked(engine: object) -> type[AnyEngine]:
    """Fail now on what would otherwise fail while the routes and the schema of every game are built."""
    if not (isinstance(engine, type) and issubclass(engine, Engine)) or isabstract(engine):
        raise TypeError("An engine is a subclass of Engine with check_position, judge and legal_moves.")
    if not isinstance(engine.game, str):
        raise TypeError("An engine's `game` is its game's slug.")
    engine.cited_rules()
    RequestTypes.of(engine)
    has_pack = engine.game in shipped_folders()
    if not has_pack and entry_points(group="rulesref.packs", name=engine.game):
        raise LookupError("The engine's pack failed to load.")
    engine(shipped_pack(engine.game).tables() if has_pack else {})
    return engine
