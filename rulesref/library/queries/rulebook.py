"""A game's entries as they stand in the base game or under its variants."""

from collections import defaultdict
from dataclasses import dataclass, field

from rulesref.library.models import Document, Entry, Game, Kind
from rulesref.library.queries.in_force import InForce, Notice, in_force
from rulesref.library.queries.scope import Scope


@dataclass(slots=True)
class Node:
    """An entry with its links, and for a rule what stands under it."""

    entry: Entry
    links: list[str]
    replaces: list[str]
    notice: Notice | None = None
    children: list["Node"] = field(default_factory=list)
    clarifications: list["Node"] = field(default_factory=list)
    amended_by: list["Node"] = field(default_factory=list)
    """The entries in force that come before it on the same subject, as confirmed or as an import proposed."""


@dataclass(slots=True)
class Rulebook:
    game: Game
    variants: tuple[str, ...]
    """The slugs that were asked for."""
    in_force: InForce
    documents: list[Document]
    rules: list[Node]
    """The top of the tree."""
    nodes: dict[str, Node]
    """Every entry in force, by id, in reading order."""

    @property
    def variant(self) -> str | None:
        """The variants as one `variant` parameter."""
        return ",".join(self.variants) or None

    def of_kind(self, kind: str) -> list[Node]:
        """In reading order, but those that explain a replaced rule come last."""
        return sorted((node for node in self.nodes.values() if node.entry.kind == kind), key=_is_overridden)


def rulebook(scope: Scope, game: Game) -> Rulebook:
    """The entries of the scope's variants join the base game's, and the entries that they replace drop out.

    Raises NotFound for an unknown variant.
    """
    state = in_force(scope, game.slug)
    entries = {entry.id: entry for entry in scope.entries().filter(game=game)}
    links, replaces = related_ids(game.slug, "links"), related_ids(game.slug, "replaces")
    nodes = {
        id_: Node(entry, [], replaces[id_], state.notice(id_, entry.variant_slug))
        for id_, entry in entries.items()
        if state.holds(id_, entry.variant_slug)
    }
    for id_, node in sorted(nodes.items(), key=lambda item: _is_overridden(item[1])):
        node.links = [target for target in links[id_] if target in nodes]
        if node.entry.kind == Kind.CLARIFICATION:
            # An answer about a replaced rule stands under the new rule, after the answers that still hold.
            new_rule = [node.notice.see] if node.notice and _is_overridden(node) else []
            for target in dict.fromkeys(filter(nodes.__contains__, [*node.links, *new_rule])):
                nodes[str(target)].clarifications.append(node)
    for relation in ("amends", "proposed") if state.variants else ("amends",):
        for id_, targets in related_ids(game.slug, relation).items():
            for target in targets if id_ in nodes else ():
                if target in nodes:
                    nodes[target].amended_by.append(nodes[id_])
    return Rulebook(
        game, scope.variants, state, list(game.documents.all()), _tree(entries, nodes, state), nodes
    )


def related_ids(game: str, relation: str) -> defaultdict[str, list[str]]:
    """For each entry of a game that a scope has given, the ids in one of its relations, in order."""
    pairs = getattr(Entry, relation).through.objects.filter(from_entry__game=game).order_by("id")
    related = defaultdict(list)
    for source, target in pairs.values_list("from_entry_id", "to_entry_id"):
        related[source].append(target)
    return related


def _is_overridden(node: Node) -> bool:
    return node.notice is not None and node.notice.code == "overridden"


def _tree(entries: dict[str, Entry], nodes: dict[str, Node], state: InForce) -> list[Node]:
    def place(node: Node) -> Entry:
        """A replacement with no parent of its own takes the place of the rule that it replaces."""
        old = entries.get(node.replaces[0]) if node.replaces and node.entry.parent_id is None else None
        return old if old and old.variant_slug in (None, *state.variants) else node.entry

    rules = sorted((n for n in nodes.values() if n.entry.kind == Kind.RULE), key=lambda n: place(n).position)
    standing_for = {place(node).id: node for node in rules} | {node.entry.id: node for node in rules}
    roots: list[Node] = []
    for node in rules:
        parent = place(node).parent_id
        while parent in entries and standing_for.get(parent, node) is node:
            parent = entries[parent].parent_id
        (standing_for[parent].children if parent in standing_for else roots).append(node)
    return roots
