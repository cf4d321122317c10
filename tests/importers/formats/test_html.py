from email.message import EmailMessage

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesref.packs.errors import PackError
from tests.importers.files import links, named, of_kind, outline, pairs, read, refusal

RULES = "<h1>Otter Court</h1><h2>Setup</h2><p>Deal five shells to each player at the table.</p>"
RULES += '<h2 id="navigation">Navigation</h2><p>Otters swim downstream, and never against the current.</p>'
LINKS = '<a href="/">Home</a> <a href="/shop">Shop</a> <a href="/blog">Blog</a>'


def page(html):
    return read(html.encode(), "a.html")


@pytest.mark.parametrize(
    "frame",
    [
        f"<header><h1>Games Ltd</h1>{LINKS}</header><main>{{}}</main><p>All rights reserved.</p>",
        f"<nav>{LINKS}</nav>{{}}<footer>All rights reserved.</footer><script>let a = '<p>x'</script>",
        f'<form><div class="top-menu">{LINKS}</div><div id="cookie-banner">We use cookies.</div>{{}}</form>',
        f"<table><tr><td>{LINKS}</td><td>{{}}</td></tr></table>",
        '<article>{}</article><div id="comments"><article><p>Great game!</p></article></div>',
    ],
)
def test_a_page_is_read_without_its_site(frame):
    imported = page(frame.format(RULES))
    assert imported.pack.game.name == "Otter Court"
    assert outline(imported) == outline(page(RULES))
    assert [title for title, _ in pairs(imported, "rule")] == ["Setup", "Navigation"]
    assert "a.html:1: Left out a menu" in imported.skipped[0]


def test_a_list_of_linked_components_and_a_boxed_example_stay():
    parts = "".join(f'<li><a href="/wiki/{name}">{name}</a></li>' for name in ("Wood", "Clay", "Ore"))
    imported = page(f"{RULES}<h2>Goods</h2><ul>{parts}</ul><aside>Example: Ana pays ore.</aside>")
    assert named(imported, "Goods").text == "- Wood\n- Clay\n- Ore\n\nExample: Ana pays ore."


def test_lists_have_the_numbers_that_a_browser_shows():
    imported = page(
        '<h2>1. Turns</h2><ol start="3"><li>Do both steps.<ol type="a"><li>Draw.<li>Play.</ol>'
        "<li><s>Sing a song.</s><li hidden>Dance.<li>End your turn.</ol>"
    )
    assert [(number, text) for number, _, text, _ in outline(imported)] == [
        ("1", ""),
        ("1.3", "Do both steps."),
        ("1.3a", "Draw."),
        ("1.3b", "Play."),
        ("1.5", "End your turn."),
    ]


def test_css_counters_number_the_rules():
    css = 'ol{counter-reset:n;list-style:none} li::before{counter-increment:n;content:counters(n,".") " "}'
    imported = page(
        f"<style>{css}</style><ol><li>Turns<ol><li>Draw a shell.<li>Play a shell.</ol>"
        "<li>End<ol><li>Count the pearls.</ol></ol>"
    )
    assert [(number, parent) for number, _, _, parent in outline(imported)] == [
        ("1", None),
        ("1.1", "1"),
        ("1.2", "1"),
        ("2", None),
        ("2.1", "2"),
    ]


def test_the_pages_own_styles_give_headings_and_strike_out():
    css = ".c1{font-size:18pt}.c2{text-decoration:line-through}.c3{vertical-align:super}"
    css += "p .c4{display:inline}.c4{display:none}@media print{p{display:none}}"
    imported = page(
        f'<style>{css}</style><p><span class="c1">Toll</span></p><p>Do <span class="c2">not </span>pay '
        '2<span class="c3">3</span> <span class="c4">coins</span>.</p>'
        '<p class="c1">End</p><p>Stop at dusk.</p>'
    )
    assert pairs(imported, "rule") == [("Toll", "Do pay 2³ coins."), ("End", "Stop at dusk.")]


@pytest.mark.parametrize(
    "item",
    [
        "<details><summary>{}</summary><p>{}</p></details>",
        "<dl><dt>{}<dd>{}</dl>",
        "<p><b>Q:</b> {}<br><b>A:</b> {}</p>",
        '<h3><button aria-controls="x">{}<i class="fa fa-plus"></i></button></h3><div id="x" hidden>{}</div>',
        '<button>{}</button><div class="panel" style="display:none">{}</div>',
    ],
)
def test_questions_are_read_folded_or_not(item):
    asked = [("May I pass?", "Yes, once."), ("May I swim?", "No, never.")]
    assert (
        pairs(page("<h1>Otter help</h1>" + "".join(item.format(*p) for p in asked)), "clarification") == asked
    )


def test_tables_keep_their_headers_and_every_row():
    imported = page(
        "<h2>Scoring</h2><table><tr><th rowspan=2>Place<th colspan=2>Points<tr><th>Duel<th>Team"
        "<tr><td>First<td>5<td>7<tr><td>Second<td colspan=2>1<tr hidden><td>Third<td>9<td>9</table>"
        "<h2>Hands</h2><table><tr><td>2 players<td>7 cards<tr><td>3 players<td>5 cards</table>"
    )
    assert of_kind(imported, "scoring-table")[0].rows == [
        {"place": "First", "points-duel": 5, "points-team": 7},
        {"place": "Second", "points-duel": 1, "points-team": 1},
    ]
    first, second = named(imported, "Hands").text.split("\n")
    assert "7 cards" in first
    assert "7 cards" not in second


def test_a_link_to_a_heading_is_a_cross_reference():
    imported = page(
        f'{RULES}<h2>End</h2><p>Then <a href="https://example.org/r#navigation">swim</a> home.</p>'
    )
    assert links(imported, named(imported, "End")) == ["Navigation"]


@pytest.mark.parametrize(
    ("text", "saved", "declared"),
    [
        ("Ход: 2 шага.", "koi8-r", "koi8-r"),
        ("Pay 5 € – once.", "cp1252", "iso-8859-1"),
        ("一枚引く。", "shift_jis", "Shift_JIS"),
        ("Wähle zwei.", "utf-8", "windows-1252"),
        ("Wähle zwei.", "utf-16", "utf-8"),
        ("Wähle zwei.", "cp1252", "nonsense"),
    ],
)
def test_the_declared_encoding_is_used_unless_the_file_was_saved_anew(text, saved, declared):
    html = f'<meta http-equiv="Content-Type" content="text/html; charset={declared}"><p>{text}'
    assert pairs(read(html.encode(saved), "a.htm"), "rule") == [("", text)]


def test_a_single_file_archive_is_read_with_its_style_sheets():
    archive = EmailMessage()
    archive["From"] = "saved@example.org"
    archive.set_content('<p>Zähle <span class="x">nicht </span>mit.</p>', "html", cte="quoted-printable")
    archive.add_related(".x{text-decoration:line-through}", "css")
    assert pairs(read(archive.as_bytes(), "a.mhtml"), "rule") == [("", "Zähle mit.")]


def test_a_google_docs_page_keeps_its_notes_and_loses_its_header_and_comments():
    imported = page(
        '<body class="doc-content"><div><p>Draft 3</p></div><p class="title">Otter Court</p><h1>Turns</h1>'
        '<p>Draw.<sup><a href="#ftnt1" id="r1">[1]</a></sup><sup><a href="#cmnt1" id="r2">[a]</a></sup></p>'
        '<div><p><a href="#r1" id="ftnt1">[1]</a> Blind.</p><p>Always.</p></div>'
        '<div><p><a href="#r2" id="cmnt1">[a]</a>Is it so?</p><p>I think so.</p></div>'
    )
    assert imported.pack.game.name == "Otter Court"
    assert pairs(imported, "rule") == [("Turns", "Draw.\nNote: Blind. Always.")]


def test_an_old_page_may_leave_its_tags_open():
    imported = page("<font size=3><p>Roll a die." * 300 + "<s><p>Roll again.</p></s>")
    text = " ".join(entry.text for entry in imported.pack.entries)
    assert (text.count("Roll a die."), text.count("again")) == (300, 0)


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: '<div id="app"></div><script src="app.js"></script>', "holds no text"),
        (lambda: "<div>" * 100_000, "nested more than 200 deep"),
        (lambda: '<p><a href="#fn1">1</a>' * 300 + '<p id="fn1">' + "Roll." * 20_000, "limit of 20,000,000"),
        (lambda: "<ul><li>a" * 21, "nested more than 20 deep"),
        (lambda: "<br>" * 1_000_001, "limit of 1,000,000 elements"),
        (lambda: "<table><tr><td>a<td colspan=999>b", "limit of 200 columns"),
    ],
)
def test_a_page_that_cannot_be_read_is_refused_with_the_cause(build, cause):
    assert cause in refusal(build().encode(), "a.html")


PIECES = [
    "Roll.",
    "1.",
    "Why?",
    " ",
    "<br>",
    "<img>",
    '<a href="#fn1">1</a>',
    '<li id="fn1">',
    "<td rowspan=2>",
]
PIECES += [
    f"<{end}{tag}>"
    for tag in ("p", "h2", "ol", "li", "table", "tr", "td", "s", "sup", "dt")
    for end in ("", "/")
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=25), st.sampled_from(["a.html", "a.md"]))
def test_any_jumble_of_tags_is_read_or_refused_and_shows_no_block_tag(pieces, name):
    try:
        entries = read("".join(pieces).encode(), name).pack.entries
    except PackError:
        return
    assert not any(tag in entry.text for entry in entries for tag in ("<p>", "<td", "<li", "<br"))


def test_a_real_glossary_becomes_terms(shared):
    imported = read((shared / "books" / "arkham-rules.html").read_bytes(), "rules.html")
    assert len(of_kind(imported, "term")) > 200
    assert "2 arcane slots" in named(imported, "Slots").text
    assert named(imported, "2.2.1").parent == named(imported, "2.2").slug
    assert not any("<" in entry.text or "{%" in entry.text for entry in imported.pack.entries)
