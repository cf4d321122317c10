"""What the referee took for granted where a position was silent, and whether that decided the result.

An assumption about a move is decisive if the move, judged again without it, gets another verdict.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from operator import attrgetter

from rulesref.engines.phrases import assume, hex_name, hex_names, listing, player_name, player_names
from rulesref.engines.taluva.options import BUILD_SITE, LAST_TURN_BUILD
from rulesref.engines.taluva.rules.board import footprint
from rulesref.engines.taluva.rules.ranking import has_won_early
from rulesref.engines.taluva.rules.ruleset import Ending, Ruleset
from rulesref.engines.taluva.rules.state import State
from rulesref.engines.taluva.schema import Build, Built, Expand, Move, Place
from rulesref.engines.taluva.vocabulary import KINDS, MAX_PLAYERS, Kind
from rulesref.engines.verdicts import Assumption, Ruling

_turn_of = attrgetter("players", "to_move", "phase", "tiles", "tiles_left")


def about_the_listing(rules: Ruleset) -> Iterator[Assumption]:
    """What a list of legal moves rests on."""
    state = rules.state
    yield from _about_the_turn(state)
    if state.phase == "build":
        yield from _pieces_shown_are_all(state, [state.mover])
        if rules.variant and state.last_tile is None:
            yield assume("/position/last_tile", "The hex that is built on belongs to the tile just laid.")
    if state.bare is not None:
        yield assume("/position/hexes", "The move is made on or beside the sketch.")
        if state.phase == "place":
            yield assume("/position/bare", "Any hex under the tile that is not sketched is bare table.")
    elif state.partial:
        yield _nothing_beyond_the_sketch()


def about_the_move(rules: Ruleset, move: Move, verdict: Ruling) -> Iterator[Assumption]:
    """What the verdict on a move rests on."""
    state, told, legal = rules.state, rules.state.told, verdict == "legal"
    if not (state.partial or state.uncounted or rules.variant) and None not in _turn_of(told):
        return
    if verdict == "undetermined":
        yield from _about_the_turn(state)
        return
    cautious = state
    if state.partial and state.bare is None:
        if rules.applied_to(_with_unknown_hexes(state)).verdict(move) == verdict:
            cautious = _with_unknown_hexes(state)
        else:
            yield _nothing_beyond_the_sketch(decisive=True)
    if state.partial and isinstance(move, Place):
        yield from _about_the_ground(rules, move, verdict, told_already=cautious.bare is None)
    seat_untold = told.to_move is None or (told.players is None and state.played > 1)
    # Whose tile it is matters only for the huts that it buries in the variant.
    anyones = isinstance(move, Place) and not (rules.variant and move.volcano in rules.board.cells)
    others = (
        _with_other_movers(cautious, counts=not isinstance(move, Place))
        if seat_untold and not anyones
        else ()
    )
    mover_decides = any(rules.applied_to(other).verdict(move) != verdict for other in others)
    yield from _about_the_turn(state, mover_decides=mover_decides, legal=legal)
    if legal and not state.played and _may_be_over(rules):
        yield assume("/position/tiles_left", "The game is not over.", decisive=True)
    if state.uncounted:
        yield from _about_the_supply(rules, move, verdict)
    if legal and rules.variant and isinstance(move, Build) and state.last_tile is None:
        statement = f"The hex at {hex_name(move.at)} is on the tile just laid."
        yield assume("/position/last_tile", statement, decisive=rules.reading[BUILD_SITE] == "new-tile")
    if legal and state.partial and isinstance(move, Place) and not rules.variant:
        yield assume("/position/partial", "The player can still build somewhere after laying the tile.")


def about_the_result(rules: Ruleset, ended: Ending | None, winners: list[int]) -> Iterator[Assumption]:
    """What the end of a game, or a score, rests on."""
    state, told = rules.state, rules.state.told
    reason = ended.outcome.reason if ended else None
    ranked = bool(winners) and reason in (None, "tiles_exhausted")
    if told.players is None:
        # On a whole island, a further player would have built nothing, and could at most tie with nothing.
        unseen_rival = state.partial or not all(any(state.built[player].values()) for player in winners)
        by_elimination = reason in ("last_player_standing", "all_eliminated")
        yield _players(state, decisive=by_elimination or (ranked and (unseen_rival or state.played > 2)))
    if told.to_move is None and not _is_new_game(state) and state.played:
        yield _first_mover(state, decisive=bool(winners))
    if reason == "tiles_exhausted" and told.tiles is None and told.tiles_left is None:
        yield _deck(state, decisive=True)
    if ranked and not rules.variant and told.eliminated is None and not _is_new_game(state):
        statement = f"Nobody {'else ' * bool(state.eliminated)}has been eliminated."
        yield assume("/position/eliminated", statement, decisive=True)
    if not ended:
        yield assume("/position/tiles_left", "The game ends with the island as it stands.", decisive=ranked)
    if not winners:
        return
    buried_huts_decide = rules.variant and any(
        rules.applied_to(state.with_most_built(player, [kind])).scores().winners != winners
        for player, kind in state.uncounted
        if kind == "hut"
    )
    if buried_huts_decide:
        yield assume("/position/built", "No other huts have been buried.", decisive=True)
    else:
        yield from _pieces_shown_are_all(state, range(state.players))
    if state.partial and state.bare is None:
        cautious = rules.applied_to(_with_unknown_hexes(state))
        yield _nothing_beyond_the_sketch(decisive=cautious.scores().winners != winners)


def about_the_next_turn(after: State) -> Iterator[Assumption]:
    """What the choice of the next player rests on."""
    if after.told.players is None:
        yield _players(after)


def _is_new_game(state: State) -> bool:
    return not (state.told.hexes or state.told.partial)


def _nothing_beyond_the_sketch(*, decisive: bool = False) -> Assumption:
    statement = "Every hex that the sketch does not show is bare table."
    return assume("/position/hexes", statement, decisive=decisive)


def _players(state: State, *, decisive: bool = False) -> Assumption:
    return assume("/position/players", f"There are {state.players} players.", decisive=decisive)


def _first_mover(state: State, *, decisive: bool) -> Assumption:
    mover = player_name((state.start or state).mover)
    return assume("/position/to_move", f"It is {mover}'s turn.", decisive=decisive)


def _deck(state: State, *, decisive: bool = False) -> Assumption:
    return assume("/position/tiles", f"The game is played with {state.tiles} tiles.", decisive=decisive)


def _about_the_turn(
    state: State, *, mover_decides: bool = False, legal: bool = False
) -> Iterator[Assumption]:
    told, new_game = state.told, _is_new_game(state)
    if told.players is None and (new_game or state.played > 1):
        yield _players(state, decisive=mover_decides and state.played > 1)
    if told.to_move is None and not new_game:
        yield _first_mover(state, decisive=mover_decides)
    if state.played:
        return
    if _phase_untold(state):
        laid = "is still to be laid" if state.phase == "place" else "has been laid"
        yield assume("/position/phase", f"This turn's tile {laid}.", decisive=legal)
    if state.tiles_left is None:
        yield assume("/position/tiles_left", "This is not the last turn of the game.")
    elif told.tiles is None and state.tiles:
        yield _deck(state)


def _phase_untold(state: State) -> bool:
    return state.told.phase is None and not state.told.last_tile and not _is_new_game(state)


def _may_be_over(rules: Ruleset) -> bool:
    """Whether something untold could have ended the game, unless taking the phase for granted denies it."""
    state, told = rules.state, rules.state.told
    if _is_new_game(state) or _phase_untold(state):
        return False
    tiles_untold = told.tiles_left is None and (told.tiles is None or state.partial)
    if rules.variant:
        return tiles_untold and (state.phase == "place" or rules.reading[LAST_TURN_BUILD] == "forbidden")
    if state.phase == "build":
        return False
    untold = {player for player, _ in state.uncounted}
    return tiles_untold or any(has_won_early(state.with_most_built(p, KINDS), p) for p in untold)


def _about_the_ground(
    rules: Ruleset, move: Place, verdict: Ruling, *, told_already: bool
) -> Iterator[Assumption]:
    """The unlisted hexes under a tile count as bare. That decides unless the listed ones forbid the tile."""
    state, board = rules.state, rules.board
    tile = footprint(move.volcano, move.direction)
    unlisted = [at for at in tile if at not in board.cells and at not in (state.bare or ())]
    if not unlisted or told_already or state.phase != "place":
        return
    listed = [board.cells[at] for at in tile if at in board.cells]
    forbidden = (
        len({cell["level"] for cell in listed}) > 1
        or (listed and any(at in (state.bare or ()) for at in tile))
        or (move.volcano in board.cells and not board.is_volcano(move.volcano))
        or any(board.buildings[at]["kind"] != "hut" for at in tile if at in board.buildings)
    )
    if state.bare is None:
        if not forbidden:
            yield _nothing_beyond_the_sketch(decisive=True)
    else:
        decisive = verdict == "legal" or len(unlisted) + len(listed) == len(tile)
        statement = f"The table is bare at {hex_names(unlisted)}."
        yield assume("/position/bare", statement, decisive=decisive and not forbidden)


def _about_the_supply(rules: Ruleset, move: Move, verdict: Ruling) -> Iterator[Assumption]:
    state, mover = rules.state, rules.state.mover
    others = () if isinstance(move, Place) else _with_other_counts(state)
    decisive = any(rules.applied_to(other).verdict(move) != verdict for other in others)
    # In the variant, the huts that allow a temple or tower are counted too, unless they were asked for.
    only_supply = not rules.variant or move.type == "hut" or state.bare is not None
    if decisive and verdict == "legal" and only_supply and isinstance(move, Build | Expand):
        enough = f"a {move.type}" if isinstance(move, Build) else "enough huts"
        yield assume("/position/built", f"{player_name(mover)} has {enough} left.", decisive=True)
    elif decisive:
        yield from _pieces_shown_are_all(state, [mover], decisive=True)
    if verdict == "legal" and state.bare is None and not state.played:
        # The returned position spells out every count.
        yield from _pieces_shown_are_all(state, range(state.players))


def _pieces_shown_are_all(
    state: State, players: Iterable[int], *, decisive: bool = False
) -> Iterator[Assumption]:
    untold = [(player, kind) for player in players for kind in KINDS if (player, kind) in state.uncounted]
    if untold:
        who = sorted({player for player, _ in untold})
        what = listing(sorted({f"{kind}s" for _, kind in untold}), "or")
        statement = (
            f"{player_names(who)} {'have' if len(who) > 1 else 'has'} built no {what} beyond those shown."
        )
        yield assume("/position/built", statement, decisive=decisive)


def _with_unknown_hexes(state: State) -> State:
    other = state.copy()
    other.bare = set()
    return other


def _with_other_counts(state: State) -> Iterator[State]:
    """The state with the mover's untold counts at their most, in every combination."""
    untold: list[Kind] = [kind for kind in KINDS if (state.mover, kind) in state.uncounted]
    for size in range(1, len(untold) + 1):
        for kinds in combinations(untold, size):
            yield state.with_most_built(state.mover, kinds)


def _with_other_movers(state: State, *, counts: bool) -> Iterator[State]:
    """The state with each other player to move, and one more if their number was not told.

    With `counts`, each also comes with that player's untold counts at their most.
    """
    seats = state.still_in()
    if state.told.players is None and state.players < MAX_PLAYERS:
        state, extra = state.copy(), state.players
        state.built = [*state.built, Built(hut=0, temple=0, tower=0)]
        if state.partial:
            state.uncounted = {**state.uncounted, **{(extra, kind): state.pieces[kind] for kind in KINDS}}
        seats.append(extra)
    for seat in seats:
        if seat != state.mover:
            other = state.copy()
            other.mover = seat
            yield other
            # Where the mover's own counts are untold, the assumption about them stands for everyone's.
            if counts and not any(player == state.mover for player, _ in state.uncounted):
                yield from _with_other_counts(other)
