"""Runs an engine and attaches the stored rules that its verdict cites.

`judge_for` needs no Django; `rulesref.referee.service` adds the library.
"""

from rulesref.referee.judges import judge_for

__all__ = ["judge_for"]
