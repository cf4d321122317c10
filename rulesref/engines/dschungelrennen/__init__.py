"""Dschungelrennen: a dice race in which animals leapfrog each other."""

from rulesref.engines.dschungelrennen.engine import Dschungelrennen

ENGINE = Dschungelrennen
