"""The rules, one topic to a module. `turns.judge_move` is the way in."""
