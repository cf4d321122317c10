"""The disputed readings. Each cites the clarification that bears its name."""

from rulesref.engines.options import Option


def _option(name: str, question: str, values: dict[str, str]) -> Option:
    return Option(name=name, question=question, values=values, rule=name)


ENTRY_LIMIT_SCOPE = _option(
    "entry-limit-scope",
    "Does the limit of one new animal cover bonus steps?",
    {"whole-turn": "Yes, it covers the whole turn.", "roll-only": "No, bonus steps are exempt."},
)
COMBO_ONE_FINISHED = _option(
    "combo-one-finished",
    "Who moves when one animal of the rolled pair has finished?",
    {
        "partner": "The other animal of the pair must take all the steps.",
        "partner-or-rearmost": "The rearmost animal may take steps in place of the finished one.",
    },
)
LEFTOVER_STEPS = _option(
    "leftover-steps",
    "What becomes of a step when the animal that had to take it has just finished?",
    {"lost": "The step is lost.", "rearmost": "It passes to the rearmost animal."},
)
SUBSTITUTE_FIXED = _option(
    "substitute-fixed",
    "Is the rearmost animal worked out again after each step?",
    {
        "fixed": "No, the animal that was last at the roll takes all the steps.",
        "recheck": "Yes, each step goes to whichever animal is then last.",
    },
)
BONUS_MANDATORY = _option(
    "bonus-mandatory",
    "May a bonus be declined?",
    {"mandatory": "No, every bonus step must be taken.", "optional": "Yes, wholly or in part."},
)
RESTING_ON_JOKER = _option(
    "resting-on-joker",
    "Does an animal that was already sitting on a joker space earn its bonus?",
    {"no-bonus": "No, it must move onto the space.", "bonus": "Yes, standing there is enough."},
)
ENTRANT_KEEPS_MOVING = _option(
    "entrant-keeps-moving",
    "May the animal that has just left the start take further joker or bonus steps?",
    {"allowed": "Yes, it is racing now.", "forbidden": "No, they go to animals that were already out."},
)
MUST_USE_ALL_STEPS = _option(
    "must-use-all-steps",
    "Must all three steps of a joker roll be taken?",
    {"all": "Yes, while any animal can take one.", "up-to-three": "No, one or two are enough."},
)
BONUS_CHAIN = _option(
    "bonus-chain",
    "Can bonus steps earn a further bonus?",
    {"chains": "Yes, on a joker space that has not paid this turn.", "roll-only": "No, only the roll can."},
)
GAME_END_TIMING = _option(
    "game-end-timing",
    "When the last 1st place is taken in the middle of a turn, when does play stop?",
    {"immediate": "On that very step.", "end-of-turn": "When the player has completed the turn."},
)

OPTIONS = (
    ENTRY_LIMIT_SCOPE,
    COMBO_ONE_FINISHED,
    LEFTOVER_STEPS,
    SUBSTITUTE_FIXED,
    BONUS_MANDATORY,
    RESTING_ON_JOKER,
    GAME_END_TIMING,
    ENTRANT_KEEPS_MOVING,
    MUST_USE_ALL_STEPS,
    BONUS_CHAIN,
)
