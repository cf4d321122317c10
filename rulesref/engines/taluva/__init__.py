"""Taluva, and the Placement and Scoring Variant by Hermes Herbert Müller."""

from rulesref.engines.taluva.engine import Taluva

ENGINE = Taluva
