"""A game's entries as they stand in the base game or under a variant."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db.models import Q

from rulesref.library.lookup import variant_chain
from rulesref.library.models import Entry, Game, Kind


@dataclass(slots=True)
class Node:
    """An entry with its links, and for a rule what stands under it."""

    entry: Entry
    links: list[str]
    replaces: list[str]
    children: list["Node"] = field(default_factory=list)
    clarifications: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Rulebook:
    game: Game
    variant: str | None
    rules: list[Node]
    """The top of the tree."""
    nodes: dict[str, Node]
    """Every entry in force, by id, in reading order."""

    def of_kind(self, kind: str) -> list[Node]:
        return [node for node in self.nodes.values() if node.entry.kind == kind]


def rulebook(game: Game, variant: str | None = None) -> Rulebook:
    """Under a variant, its entries join the base game's and the entries that they replace drop out."""
    chain = variant_chain(game.variants.all(), variant) if variant else []
    entries = {entry.id: entry for entry in game.entries.filter(Q(variant=None) | Q(variant__in=chain))}
    links, replaces = _relation(game, "links"), _relation(game, "replaces")
    successor = {old: new for new in entries for old in replaces[new]}
    nodes = {id_: Node(entry, [], replaces[id_]) for id_, entry in entries.items() if id_ not in successor}
    for id_, node in nodes.items():
        node.links = [target for target in links[id_] if target in nodes]
        if node.entry.kind == Kind.CLARIFICATION:
            for target in node.links:
                nodes[target].clarifications.append(node)
    return Rulebook(game, variant, _tree(entries, nodes), nodes)


def _relation(game: Game, name: str) -> defaultdict[str, list[str]]:
    pairs = getattr(Entry, name).through.objects.filter(from_entry__game=game).order_by("id")
    related = defaultdict(list)
    for source, target in pairs.values_list("from_entry_id", "to_entry_id"):
        related[source].append(target)
    return related


def _tree(entries: dict[str, Entry], nodes: dict[str, Node]) -> list[Node]:
    def place(node: Node) -> Entry:
        """A replacement with no parent of its own takes the place of the rule that it replaces."""
        if node.entry.parent_id is None and node.replaces and node.replaces[0] in entries:
            return entries[node.replaces[0]]
        return node.entry

    rules = sorted((n for n in nodes.values() if n.entry.kind == Kind.RULE), key=lambda n: place(n).position)
    standing_for = {place(node).id: node for node in rules} | {node.entry.id: node for node in rules}
    roots: list[Node] = []
    for node in rules:
        parent = place(node).parent_id
        while parent in entries and standing_for.get(parent, node) is node:
            parent = entries[parent].parent_id
        (standing_for[parent].children if parent in standing_for else roots).append(node)
    return roots
