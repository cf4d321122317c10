"""Fits the regression behind `confident`, and tries it on questions that the fit has not seen."""

from dataclasses import dataclass, replace
from unittest import mock

import numpy as np

from benchmarks.search_sets import Labelled
from rulesref.search import service
from rulesref.search.ranking import confidence
from rulesref.search.ranking.signals import Signals, reads_meaning

FOLDS = 5
RIDGE = 0.1
LACKS_ACTION = -1.0
"""Set and not fitted: too few questions lack their action and still score well."""


@dataclass(frozen=True)
class Trial:
    question: Labelled
    reply: dict
    confident: bool
    weight: float
    signals: Signals | None = None
    """None where the regression has no say: for a named entry, one with a notice, or no result."""
    with_meaning: bool = False
    threshold: float = 0.0

    @property
    def place(self):
        """Of the first right result, or None."""
        is_right = self.question.is_right or (lambda result: False)
        return next((place for place, hit in enumerate(self.reply["results"], 1) if is_right(hit)), None)


def try_question(question, mode, weight=1):
    def ask():
        return service.search(question.q, game=question.game, variant=question.variant, mode=mode)

    reply = ask()
    trial = Trial(question, reply, reply["confident"], weight)
    with mock.patch.object(confidence, "is_sure", return_value=True) as is_sure:
        if not (ask()["confident"] and is_sure.called):
            return trial
    first, signals = is_sure.call_args.args
    return replace(
        trial, signals=signals, with_meaning=reads_meaning(first), threshold=confidence.threshold(first)
    )


def fit(trials, *, with_meaning):
    """Ridge logistic regression by Newton's method."""
    own = [trial for trial in trials if trial.signals and trial.with_meaning == with_meaning]
    signals = np.array([[1, *trial.signals[:-1]] for trial in own])
    fixed = np.array([LACKS_ACTION * trial.signals.lacks_action for trial in own])
    right, counts = np.array([[trial.place == 1, trial.weight] for trial in own], float).T
    weights = np.zeros(signals.shape[1])
    for _ in range(20):
        chances = 1 / (1 + np.exp(-signals @ weights - fixed))
        curvature = signals.T * (counts * chances * (1 - chances)) @ signals + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, signals.T @ (counts * (right - chances)) - RIDGE * weights)
    intercept, *rest = weights.round(1).tolist()
    return confidence.Calibration(intercept, Signals(*rest, lacks_action=LACKS_ACTION))


def cross_validated(sets):
    """The same sets of trials, each judged by weights that were fitted without its fifth of the questions."""
    questions = sorted({trial.question.q for trials in sets.values() for trial in trials})
    folds = {question: number % FOLDS for number, question in enumerate(questions)}
    fits = {}
    for fold in range(FOLDS):
        others = [trial for trials in sets.values() for trial in trials if folds[trial.question.q] != fold]
        fits |= {(fold, meaning): fit(others, with_meaning=meaning) for meaning in (False, True)}

    def judged(trial):
        if trial.signals is None:
            return trial
        log_odds = fits[folds[trial.question.q], trial.with_meaning].log_odds(trial.signals)
        return replace(trial, confident=log_odds >= trial.threshold)

    return {name: list(map(judged, trials)) for name, trials in sets.items()}
