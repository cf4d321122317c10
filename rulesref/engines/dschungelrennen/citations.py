"""Everything that the referee can report, with the entry of the pack that it cites."""

from rulesref.engines.verdicts import Citation


class Fault(Citation):
    GAME_OVER = "game-over", "game-end"
    STEP_AFTER_END = "step-after-end", "game-end"
    WRONG_ANIMAL = "wrong-animal", "roll-and-move"
    TIGER_MUST_MOVE = "tiger-must-move", "single-animal-roll"
    PARTNER_MUST_MOVE = "partner-must-move", "combo-one-finished"
    NOT_REARMOST = "not-rearmost", "rolled-animal-finished"
    SUBSTITUTE_CHANGED = "substitute-changed", "substitute-fixed"
    ANIMAL_FINISHED = "animal-finished", "podiums"
    SECOND_ENTRY = "second-entry", "one-new-animal-per-turn"
    STEPS_UNUSED = "steps-unused", "roll-and-move"
    BONUS_UNUSED = "bonus-unused", "joker-space-bonus"
    TOO_MANY_STEPS = "too-many-steps", "roll-and-move"
    LEFTOVER_STEP = "leftover-step", "leftover-steps"
    BONUS_TOO_EARLY = "bonus-too-early", "bonus-after-roll"
    JOKER_SPACE_PASSED = "joker-space-passed", "joker-space-must-stop"
    JOKER_SPACE_SPENT = "joker-space-spent", "joker-space-once-per-turn"
    JOKER_SPACE_RESTING = "joker-space-resting", "resting-on-joker"
    MOVES_BACKWARD = "moves-backward", "forward-only"
    SPACE_OCCUPIED = "space-occupied", "one-animal-per-space"
    OUT_OF_REACH = "out-of-reach", "hop-over-occupied-spaces"


class Note(Citation):
    MOVES = "moves", "hop-over-occupied-spaces"
    ENTERS = "enters", "one-new-animal-per-turn"
    SUBSTITUTES = "substitutes", "rolled-animal-finished"
    BONUS_EARNED = "bonus-earned", "joker-space-bonus"
    BONUS_CHAINED = "bonus-chained", "bonus-chains"
    BONUS_DECLINED = "bonus-declined", "bonus-mandatory"
    NO_SECOND_BONUS = "no-second-bonus", "joker-space-once-per-turn"
    STEP_LOST = "step-lost", "leftover-steps"
    STEPS_LAPSE = "steps-lapse", "no-usable-step"
    FINISHES = "finishes", "podiums"
    SHARES_THIRD = "shares-third", "shared-third-place"
    GAME_ENDS = "game-ends", "game-end"
    PLACE_POINTS = "place-points", "points-by-place"
    POINTS_UNKNOWN = "points-unknown", "second-and-third-place-points"
    UNFINISHED = "unfinished", "unfinished-score-nothing"
