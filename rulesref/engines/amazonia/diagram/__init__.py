"""Positions drawn as SVG. `table.draw_table` is the way in."""
