"""The referee for Life of the Amazonia."""

from rulesref.engines.amazonia.engine import AmazoniaEngine

ENGINE = AmazoniaEngine
