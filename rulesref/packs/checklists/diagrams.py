"""Reduced ordered decision diagrams over variables that each have a few values.

Such a diagram tests a variable only if its value can change the outcome, which is just what a checklist
needs to know of a question.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from sys import maxsize

from rulesref.problems import RulesrefError

MAX_STEPS = 400_000


class TooIntricate(RulesrefError):
    """Building a diagram would take too long."""


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    variable: int
    children: tuple["Node", ...]
    """One for each of the variable's values."""
    support: int
    """A bit for each variable that is tested here or below."""


TRUE = Node(maxsize, (), 0)
FALSE = Node(maxsize, (), 0)


class Diagrams:
    """Builds nodes, so that equal functions are the same node. It never changes `base`, which may be shared.

    Raises TooIntricate after MAX_STEPS.
    """

    def __init__(self, base: "Diagrams | None" = None) -> None:
        self._base = base
        self._nodes: dict[tuple[int, tuple[Node, ...]], Node] = {}
        self._steps = 0

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise TooIntricate(
                "These conditions have too many combinations. Give the numbers a smaller `max`, "
                "put questions that are compared next to each other, or split the checklist."
            )

    def node(self, variable: int, children: Sequence[Node]) -> Node:
        distinct = set(children)
        if len(distinct) == 1:
            return children[0]
        key = variable, tuple(children)
        owner: Diagrams | None = self
        while owner:
            if known := owner._nodes.get(key):
                return known
            owner = owner._base
        support = 1 << variable
        for child in distinct:
            support |= child.support
        made = self._nodes[key] = Node(*key, support)
        return made

    def choose(self, test: Node, then: Node, otherwise: Node) -> Node:
        """`then` where `test` is true, and `otherwise` where it is not."""
        done: dict[tuple[Node, ...], Node] = {}

        def walk(nodes: tuple[Node, ...]) -> Node:
            test, then, otherwise = nodes
            if test is TRUE or then is otherwise:
                return then
            if test is FALSE:
                return otherwise
            if then is TRUE and otherwise is FALSE:
                return test
            if nodes not in done:
                top = min(nodes, key=lambda node: node.variable)
                width = len(top.children)
                self.spend(width)
                branches = (n.children if n.variable == top.variable else (n,) * width for n in nodes)
                done[nodes] = self.node(top.variable, [walk(each) for each in zip(*branches, strict=True)])
            return done[nodes]

        return walk((test, then, otherwise))

    def both(self, first: Node, second: Node) -> Node:
        return self.choose(first, second, FALSE)

    def either(self, first: Node, second: Node) -> Node:
        return self.choose(first, TRUE, second)

    def negated(self, node: Node) -> Node:
        return self.choose(node, FALSE, TRUE)

    def at_most_zero(self, constant: int, addends: Mapping[int, Sequence[int]]) -> Node:
        """Whether a sum is 0 or less. `addends` holds what each value of each variable adds to it."""
        variables = sorted(addends)
        least, most = [0], [0]
        for variable in reversed(variables):
            least.insert(0, least[0] + min(addends[variable]))
            most.insert(0, most[0] + max(addends[variable]))
        done: dict[tuple[int, int], Node] = {}

        def walk(level: int, total: int) -> Node:
            if total + most[level] <= 0:
                return TRUE
            if total + least[level] > 0:
                return FALSE
            if (level, total) not in done:
                steps = addends[variables[level]]
                self.spend(len(steps))
                done[level, total] = self.node(variables[level], [walk(level + 1, total + s) for s in steps])
            return done[level, total]

        return walk(0, constant)

    def given(self, values: Mapping[int, int]) -> Callable[[Node], Node]:
        """A function that returns what is left of a diagram once these variables have these values."""
        fixed = sum(1 << variable for variable in values)
        done: dict[Node, Node] = {}

        def walk(node: Node) -> Node:
            while node.variable in values:
                node = node.children[values[node.variable]]
            if not node.support & fixed:
                return node
            if node not in done:
                done[node] = self.node(node.variable, [walk(child) for child in node.children])
            return done[node]

        return walk
