"""Draws a race as SVG."""

from rulesref.engines.dschungelrennen.diagram.drawing import draw, draw_move

__all__ = ["draw", "draw_move"]
