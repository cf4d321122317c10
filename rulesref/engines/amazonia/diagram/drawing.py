"""The moving player's side of the table as SVG: tokens, price and tracks above, the jungle below."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from rulesref.engines.amazonia.diagram.artwork import MOVE, MUTED, WRONG, badge, label, seed_face, token_face
from rulesref.engines.amazonia.diagram.jungle import draw_jungle
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.pricing import PriceRange
from rulesref.engines.amazonia.schema import AnyMove, EndTurn, Pay, Position, Purchase
from rulesref.engines.amazonia.vocabulary import KINDS, TRACKS, Token, cost_words, name, tally
from rulesref.engines.engine import Judgement
from rulesref.engines.phrases import player_name
from rulesref.engines.svg import Markup, document, element

MIN_WIDTH = 330
MARGIN = 12
CELL = 51
ROW = 62
LINE = 20
CAPTION_LENGTH = 42


def draw_table(ctx: MoveContext, move: AnyMove | None, judgement: Judgement[Position, AnyMove]) -> Markup:
    move = judgement.move or move
    jungle, (left, top, jungle_width, jungle_height) = draw_jungle(ctx, move, judgement.violations)
    width = max(MIN_WIDTH, jungle_width)
    panel = _Panel(width)
    panel.tokens(ctx, move)
    panel.tracks(ctx)
    if move is not None:
        panel.caption(_caption(ctx, move), judgement)
    height = panel.bottom + jungle_height + MARGIN
    shift = f"translate({(width - jungle_width) / 2 - left:.1f} {panel.bottom + MARGIN / 2 - top:.1f})"
    return document(
        f"{player_name(ctx.player)} in Life of the Amazonia",
        (0, 0, width, height),
        element("rect", width=float(width), height=float(height), rx=12, fill="#e9efd9"),
        *panel.parts,
        element("g", *jungle, transform=shift),
    )


def _caption(ctx: MoveContext, move: AnyMove) -> list[str]:
    if isinstance(move, EndTurn):
        return [f"End the turn, keeping {len(move.keep) or 'none'}"]
    if not isinstance(move, Purchase):
        return [move.type.replace("-", " ").capitalize()]
    order = [(item.kind or KINDS[move.type][0], item) for item in move.items]
    price_range = PriceRange(ctx, order)
    lines = [tally(kind for kind, _ in order)]
    if price_range.least or not price_range.exact:
        lines.append(f"Price: {cost_words(price_range.least) if price_range.exact else 'not known'}")
    return lines


class _Panel:
    """Rows that are laid out from the top down."""

    def __init__(self, width: float) -> None:
        self.width = width
        self.bottom = 0.0
        self.parts: list[Markup] = []

    def tokens(self, ctx: MoveContext, move: AnyMove | None) -> None:
        pay, word = Pay(), "paid"
        if isinstance(move, Purchase):
            pay = move.pay or pay
        elif isinstance(move, EndTurn):
            pay, word = Pay(tokens=move.keep), "kept"
        held = pay.tokens if ctx.seat.play_area is None else ctx.seat.play_area
        seeds = min(pay.seeds, ctx.printed.seed_limit) if ctx.seat.seeds is None else ctx.seat.seeds
        pieces = [*_token_pieces(held, pay.tokens, word), *_seed_pieces(seeds, pay.seeds)]
        if not pieces and ctx.jungle is not None and ctx.seat.play_area is None:
            return
        heading = f"{player_name(ctx.player)}'s play area"
        self.bottom += LINE + 2
        self.parts.append(label(heading, MARGIN, self.bottom, 13, font_weight=600, text_anchor="start"))
        if not pieces:
            empty = "No tokens given" if ctx.seat.play_area is None else "Empty"
            self.parts.append(label(empty, self.width / 2, self.bottom + 38, 13, fill=MUTED))
        across = int((self.width - 2 * MARGIN) // CELL)
        for index, piece in enumerate(pieces):
            x, y = MARGIN + CELL * (index % across + 0.5), self.bottom + 31 + ROW * (index // across)
            self.parts.append(element("g", piece, transform=f"translate({x:g} {y:g})"))
        self.bottom += ROW * max(1, ceil(len(pieces) / across)) + 6

    def tracks(self, ctx: MoveContext) -> None:
        known = [(track, space) for track in TRACKS if (space := ctx.space(track)) is not None]
        step = (MIN_WIDTH - 2 * MARGIN) / len(TRACKS)
        for index, (track, space) in enumerate(known):
            x, y, last = MARGIN + index * step, self.bottom + 18, ctx.printed.last_space(track)
            self.parts.append(label(f"{track.title()} {space}/{last}", x, y, 11, text_anchor="start"))
            for share, fill in ((1, "#d9d2bb"), (space / last, "#2f6b45")):
                bar = element("rect", x=x, y=y + 4, width=(step - 10.0) * share, height=5, rx=2.5, fill=fill)
                self.parts.append(bar)
        self.bottom += 32 * bool(known)

    def caption(self, lines: Sequence[str], judgement: Judgement[Position, AnyMove]) -> None:
        sign, colour = {"legal": ("✓", "#1c7a3f"), "illegal": ("✕", WRONG)}.get(
            judgement.verdict, ("?", MUTED)
        )
        middle = self.bottom + 6 + LINE * len(lines) / 2
        self.parts.append(badge(sign, MARGIN + 11, middle, colour, radius=11))
        for index, line in enumerate(lines):
            text = line if len(line) <= CAPTION_LENGTH else f"{line[: CAPTION_LENGTH - 1]}…"
            self.bottom += LINE
            weight = None if index else 600
            self.parts.append(
                label(text, MARGIN + 30, self.bottom, 13, font_weight=weight, text_anchor="start")
            )
        self.bottom += 6


def _piece(face: Markup, spot: str | None, words: str, mark: str) -> Markup:
    colour = MOVE if spot else WRONG
    marks = [
        element("circle", r=23, fill="none", stroke=colour, stroke_width=3),
        element("rect", x=-22, y=17, width=44, height=14, rx=7, fill=colour),
        label(mark, 0, 27.5, 10, fill="#fff", font_weight=600),
    ]
    return element(
        "g",
        element("circle", r=24, fill="transparent"),
        face,
        *(marks if mark else ()),
        data_spot=spot,
        aria_label=spot and f"{words}{', ' * bool(mark)}{mark}",
    )


def _token_pieces(held: Sequence[Token], chosen: Sequence[Token], word: str) -> Iterator[Markup]:
    unmatched = Counter(chosen)
    for index, token in enumerate(held):
        yield _piece(token_face(token), f"token-{index}", name(token), word * (unmatched[token] > 0))
        unmatched[token] -= 1
    yield from (_piece(token_face(token), None, name(token), "absent") for token in unmatched.elements())


def _seed_pieces(held: int, paid: int) -> Iterator[Markup]:
    for index in range(held):
        yield _piece(seed_face(), f"seed-{index}", "Seed", "paid" * (index < paid))
    if paid > held:
        yield _piece(seed_face(), None, "Seed", "absent")
