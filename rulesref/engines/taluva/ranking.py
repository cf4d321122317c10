"""How the base game ends, and who comes where."""

from rulesref.engines.options import Reading
from rulesref.engines.taluva.board import KINDS
from rulesref.engines.taluva.findings import Note
from rulesref.engines.taluva.numbers import Numbers
from rulesref.engines.taluva.options import LAST_PLAYER
from rulesref.engines.taluva.position import Position
from rulesref.engines.taluva.ruleset import Ending
from rulesref.engines.taluva.state import State
from rulesref.engines.taluva.wording import counted, listing, player_name, who_wins
from rulesref.engines.verdicts import Missing, Outcome, PlayerScore, ScoreLine, Scores

KINDS_FOR_EARLY_VICTORY = 2
MEASURES = ("temples", "towers", "huts")


def ending(state: State, numbers: Numbers, reading: Reading) -> Ending | None:
    still_in, pieces = state.still_in(), numbers.pieces
    for player in still_in:
        built = state.built[player]
        spent = [kind for kind in KINDS if built[kind] == pieces[kind]]
        if len(spent) >= KINDS_FOR_EARLY_VICTORY:
            kinds = listing([f"{kind}s" for kind in spent])
            return _ending("early_victory", [player], Note.EARLY_VICTORY, f", having built all their {kinds}")
    if not still_in:
        return _ending("all_eliminated", [], Note.NOBODY_LEFT, ", as every player is out")
    if len(still_in) == 1 and reading[LAST_PLAYER] == "wins":
        return _ending("last_player_standing", still_in, Note.LAST_PLAYER, " as the only one left")
    if state.tiles_left == 0 and state.phase == "place":
        winners, how = _leaders(state)
        return _ending("tiles_exhausted", winners, Note.TILES_EXHAUSTED, f"{how}, as the tiles have run out")
    return None


def scores(position: Position, state: State, ended: Ending | None) -> Scores:
    """The base game has no points, so a total is the number of temples and the other lines break ties."""
    sheets = [_sheet(state, player) for player in range(state.players)]
    ranked = ended is None or ended.outcome.reason == "tiles_exhausted"
    if ranked and (missing := _huts_in_doubt(position, state)):
        summary = "Temples and towers are tied, so the huts built decide, buried ones included."
        return Scores(scores=sheets, winners=[], summary=summary, missing=missing)
    if ended:
        winners, result = ended.outcome.winners, ended.effect.message
    else:
        winners, how = _leaders(state)
        result = f"{who_wins(winners)}{how}."
    return Scores(scores=sheets, winners=winners, summary=f"{result} Ranking: {_places(state, winners)}.")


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
            return best, f" on {measure}"
    return best, f", level on {listing(MEASURES)}"


def _huts_in_doubt(position: Position, state: State) -> list[Missing]:
    tied, given = _best(state, 2), position.built or []
    if len(tied) < 2 or not (state.partial or state.board.stacked > len(state.board.cells)):
        return []
    return [
        Missing(
            pointer=f"/position/built/{player}/hut",
            question=f"How many huts has {player_name(player)} built, buried ones included?",
            expects="integer",
        )
        for player in tied
        if player >= len(given) or "hut" not in given[player]
    ]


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
