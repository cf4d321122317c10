import pytest

from rulesref.languages import detect_language


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", ""),
        ("en", "12 + 7 ***"),
        ("en", "A walrus naps."),
        ("en", "Zorg Vexa Quill Marta Orin"),
        ("en", "Crows steal seed. Pick 3 apples. A ladder stands."),
        ("en", "When you roll the dice, move your pawn."),
        ("de", "Der Würfel wird einmal geworfen. Jeder erhält drei Boote."),
        ("de", "DER SPIELER ZIEHT ZWEI KARTEN UND LEGT EINE AB"),
        ("nl", "Elke speler krijgt drie kaarten en gooit met de dobbelsteen."),
        ("es", "Cada jugador roba dos cartas y tira el dado."),
        ("pt", "Cada jogador compra duas cartas e não pode passar a vez."),
        ("fr", "Chaque joueur pioche deux cartes et lance le dé."),
        ("ru", "Каждый игрок берёт две карты."),
        ("ko", "주사위는 한 번만"),
        ("hi", "हर खिलाड़ी को तीन पत्ते मिलते हैं।"),
    ],
)
def test_a_text_s_language_is_detected(language, text):
    assert detect_language(text) == language


def test_an_english_preface_does_not_decide():
    preface = "This is the translation that you asked for, with the thanks of the club. " * 8
    assert detect_language(preface + "Jeder Spieler zieht zwei Karten und legt eine ab. " * 900) == "de"
