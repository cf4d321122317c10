"""How the base game ends, and who comes where."""

from rulesref.engines.options import Reading
from rulesref.engines.phrases import counted, listing, player_name, who_wins
from rulesref.engines.taluva.citations import Note
from rulesref.engines.taluva.options import LAST_PLAYER
from rulesref.engines.taluva.rules.ruleset import Ending
from rulesref.engines.taluva.rules.state import State
from rulesref.engines.taluva.vocabulary import KINDS, Kind
from rulesref.engines.verdicts import Missing, Outcome, PlayerScore, ScoreLine, Scores

KINDS_FOR_EARLY_VICTORY = 2
MEASURES: tuple[Kind, ...] = ("temple", "tower", "hut")


def ending(state: State, reading: Reading) -> Ending | None:
    """How the game has ended, if the position shows that it has."""
    still_in = state.still_in() if state.eliminated else range(state.players)
    for player in still_in:
        if has_won_early(state, player):
            kinds = listing(f"{kind}s" for kind in KINDS if state.built[player][kind] == state.pieces[kind])
            return _ending("early_victory", [player], Note.EARLY_VICTORY, f", having built all their {kinds}")
    if not still_in:
        return _ending("all_eliminated", [], Note.NOBODY_LEFT, ", as every player is out")
    if len(still_in) == 1 and reading[LAST_PLAYER] == "wins":
        return _ending("last_player_standing", [*still_in], Note.LAST_PLAYER, " as the only one left")
    if state.tiles_left != 0 or state.phase != "place":
        return None
    if missing := _counts_in_doubt(state):
        effect = Note.TILES_EXHAUSTED.found(f"The tiles have run out. {_why_asked(state, missing)}")
        return Ending(Outcome(reason="tiles_exhausted", winners=[]), effect, missing)
    winners, how = _leaders(state)
    return _ending("tiles_exhausted", winners, Note.TILES_EXHAUSTED, f"{how}, as the tiles have run out")


def has_won_early(state: State, player: int) -> bool:
    built, pieces = state.built[player], state.pieces
    spent = (built["hut"] == pieces["hut"]) + (built["temple"] == pieces["temple"])
    return spent + (built["tower"] == pieces["tower"]) >= KINDS_FOR_EARLY_VICTORY


def scores(state: State, ended: Ending | None) -> Scores:
    """The base game has no points, so a total is the number of temples and the other lines break ties."""
    sheets = [_sheet(state, player) for player in range(state.players)]
    if missing := list(ended.missing) if ended else _counts_in_doubt(state):
        return Scores(scores=sheets, winners=[], summary=_why_asked(state, missing), missing=missing)
    if ended:
        winners, summary = ended.outcome.winners, ended.effect.message
    else:
        winners, how = _leaders(state)
        summary = f"{who_wins(winners)}{how}."
    places = _places(state, winners)
    if all(_places(_at_best(state, player), winners) == places for player in range(state.players)):
        summary += f" Ranking: {places}."
    return Scores(scores=sheets, winners=winners, summary=summary)


def _ending(reason: str, winners: list[int], note: Note, why: str) -> Ending:
    return Ending(Outcome(reason=reason, winners=winners), note.found(f"{who_wins(winners)}{why}."))


def _merit(state: State, player: int) -> tuple[int, int, int]:
    built = state.built[player]
    return built["temple"], built["tower"], built["hut"]


def _best(state: State, measures: int) -> list[int]:
    merits = {player: _merit(state, player)[:measures] for player in state.still_in()}
    return [player for player, merit in merits.items() if merit == max(merits.values())]


def _leaders(state: State) -> tuple[list[int], str]:
    for count, measure in enumerate(MEASURES, 1):
        if len(best := _best(state, count)) == 1:
            return best, f" on {measure}s"
    return best, f", level on {listing(f'{measure}s' for measure in MEASURES)}"


def _doubtful_kinds(state: State, player: int) -> list[Kind]:
    """Unless some hexes are unknown, only huts can be hidden: under tiles."""
    kinds: tuple[Kind, ...] = ("hut",) if state.bare is None else MEASURES
    return [kind for kind in kinds if state.most_built(player, kind) > state.built[player][kind]]


def _at_best(state: State, player: int) -> State:
    return state.with_most_built(player, _doubtful_kinds(state, player))


def _counts_in_doubt(state: State) -> list[Missing]:
    """Ask for the first measure that could change the winners. More pieces only ever help their builder."""
    if not state.uncounted:
        return []
    leaders, _ = _leaders(state)
    rivals = []
    for player in state.still_in():
        best = _at_best(state, player)
        if ([player] if has_won_early(best, player) else _leaders(best)[0]) != leaders:
            rivals.append(player)
    contenders = sorted({*leaders, *rivals}) if rivals else []
    for kind in MEASURES:
        if asked := [state.ask_built(p, kind) for p in contenders if kind in _doubtful_kinds(state, p)]:
            return asked
    return []


def _why_asked(state: State, missing: list[Missing]) -> str:
    if missing[0].pointer.endswith("/hut") and len(_best(state, 2)) > 1:
        why = "Temples and towers are tied, so the huts built decide."
    else:
        why = "Who wins depends on pieces that are not shown."
    return " ".join([why, *(fact.question for fact in missing)])


def _places(state: State, winners: list[int]) -> str:
    def standing(player: int) -> tuple[int, ...]:
        if player in state.eliminated:
            return 0, state.eliminated.index(player)
        return 1 + (player in winners), *_merit(state, player)

    standings = [standing(player) for player in range(state.players)]
    places = sorted((1 + sum(other > own for other in standings), p) for p, own in enumerate(standings))
    return ", ".join(f"{place}. {player_name(player)}" for place, player in places)


def _sheet(state: State, player: int) -> PlayerScore:
    temples, towers, huts = _merit(state, player)
    lines = [
        ScoreLine(
            label=f"{counted(temples, 'temple')} built", points=temples, rule=Note.TILES_EXHAUSTED.rule
        ),
        ScoreLine(label=f"First tie-break: {counted(towers, 'tower')}", points=0, rule=Note.TIE_BREAK.rule),
        ScoreLine(label=f"Second tie-break: {counted(huts, 'hut')}", points=0, rule=Note.TIE_BREAK.rule),
    ]
    if player in state.eliminated:
        lines.append(ScoreLine(label="Eliminated, so cannot win", points=0, rule=Note.ELIMINATED.rule))
    return PlayerScore(player=player, total=temples, lines=lines)
