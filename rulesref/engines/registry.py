"""Finds the engines: each folder beside this file, and each `rulesref.engines` entry point."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

import rulesref.engines
from rulesref.engines.engine import AnyEngine


@cache
def engine_classes() -> dict[str, type[AnyEngine]]:
    """Every engine, by its game's slug. A built-in game's package names its class `ENGINE`."""
    folders = [module.name for module in pkgutil.iter_modules(rulesref.engines.__path__) if module.ispkg]
    packages = [import_module(f"rulesref.engines.{folder}") for folder in folders]
    found = [package.ENGINE for package in packages if hasattr(package, "ENGINE")]
    found += [point.load() for point in entry_points(group="rulesref.engines")]
    return {engine.game: engine for engine in sorted(found, key=lambda engine: engine.game)}
