"""The arithmetic of paying: whether tokens meet a price, and which tokens waste the least."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, product

from rulesref.engines.amazonia.schema import Pay
from rulesref.engines.amazonia.vocabulary import FACES, RESOURCES, Cost, Resource, Token

Offer = tuple[int, int, tuple[Token, ...]]
"""Face value, number of tokens and the tokens, so that the smallest offer sorts first."""


@dataclass(frozen=True, slots=True)
class Settlement:
    """How a payment divides against a price."""

    short: Cost
    """What the matching tokens leave unpaid."""
    surplus: Cost
    """What the matching tokens pay beyond the price."""
    spare: list[Token]
    """Tokens that count only in pairs."""
    seeds: int

    @property
    def pairs(self) -> int:
        return len(self.spare) // 2

    @property
    def gap(self) -> int:
        """How much is still unpaid after pairs and seeds; the price is met when this is 0 or less."""
        return sum(self.short.values()) - self.pairs - self.seeds


def total(costs: Iterable[Cost]) -> Cost:
    amounts: Counter[Resource] = Counter()
    for cost in costs:
        amounts.update(cost)
    return +amounts


def settle(price: Cost, tokens: Iterable[Token], seeds: int) -> Settlement:
    """Largest first is exact: a matching token pays at least 1, where as a spare it is half of 1."""
    owed, spare = dict(price), []
    for token in sorted(tokens, reverse=True):
        resource, value = FACES[token]
        if owed.get(resource, 0) > 0:
            owed[resource] -= value
        else:
            spare.append(token)
    return Settlement(
        short={resource: amount for resource, amount in owed.items() if amount > 0},
        surplus={resource: -amount for resource, amount in owed.items() if amount < 0},
        spare=spare,
        seeds=seeds,
    )


class Funds:
    """A play area and seeds, from which payments are drawn."""

    def __init__(self, tokens: Sequence[Token], seeds: int) -> None:
        self.tokens, self.seeds = tokens, seeds
        self._selections: dict[Resource, list[tuple[Offer, list[int]]]] = {}
        self._offers: dict[tuple[Resource, int], dict[int, Offer]] = {}

    def affords(self, price: Cost) -> bool:
        return settle(price, self.tokens, self.seeds).gap <= 0

    def cheapest(self, price: Cost) -> Pay:
        """The payment of least face value for a price that the funds cover.

        A seed counts as 1. Among equals it takes the fewest seeds, then the fewest tokens.
        """
        # A spare token adds 1 to the balance, a seed 2, and each unpaid resource takes 2 away.
        best: dict[int, Offer] = {0: (0, 0, ())}
        for resource in RESOURCES:
            offers = self._offers_towards(resource, price.get(resource, 0))
            merged: dict[int, Offer] = {}
            for (balance, held), (more, added) in product(best.items(), offers.items()):
                offer = held[0] + added[0], held[1] + added[1], held[2] + added[2]
                merged[balance + more] = min(offer, merged.get(balance + more, offer))
            best = merged
        _, seeds, _, tokens = min(
            (value + seeds, seeds, size, tokens)
            for balance, (value, size, tokens) in best.items()
            if (seeds := max(0, -(balance // 2))) <= self.seeds
        )
        return Pay(tokens=list(tokens), seeds=seeds)

    def _offers_towards(self, resource: Resource, amount: int) -> dict[int, Offer]:
        """The smallest offer of one resource's tokens for each balance that they can strike."""
        if (resource, amount) not in self._offers:
            offers = self._offers[resource, amount] = {}
            for offer, sums in self._selections_of(resource):
                direct = bisect_left(sums, amount)
                balance = offer[1] - direct if direct < len(sums) else 2 * (offer[0] - amount)
                offers.setdefault(balance, offer)
        return self._offers[resource, amount]

    def _selections_of(self, resource: Resource) -> list[tuple[Offer, list[int]]]:
        """Every choice among one resource's tokens, smallest first, with its running totals."""
        if resource not in self._selections:
            held = Counter(sorted((t for t in self.tokens if FACES[t][0] == resource), reverse=True))
            selections = []
            for groups in product(*([(token,) * n for n in range(most + 1)] for token, most in held.items())):
                tokens = sum(groups, ())
                sums = list(accumulate((FACES[token][1] for token in tokens), initial=0))
                selections.append(((sums[-1], len(tokens), tokens), sums))
            self._selections[resource] = sorted(selections)
        return self._selections[resource]
