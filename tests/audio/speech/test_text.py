import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audio.speech.text import PUNCTUATION, speakable, split_sentences


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("Seer, open your eyes.", "Seer, open your eyes."),
        ("Jörg’s turn — „Zoë“ waits", "Jörg's turn, Zoë waits"),
        ("Дмитрий, Łukasz and 李明", "Dmitriy, Lukasz and LiMing"),
        ("🐺🐺, wake up.", "wolf, wake up."),
        ("Ana🐺 is dead.", "Ana is dead."),
        ("[[h@loU]]", "h loU"),
        ("xX_Leeeeeroy_Xx!!!", "xX Leroy Xx!"),
        ("𝓐𝓷𝓪 and Z\u0337a\u0338k and Be\u200bn", "Ana and Zak and Ben"),
        ("10000 votes", "10000 votes"),
        ("I call the Bodyguard.", "I call the Bodyguard."),
        ("...?!", ""),
    ],
)
def test_text_is_made_speakable(text, spoken):
    assert speakable(text, "en") == spoken


@pytest.mark.parametrize(
    ("language", "text", "spoken"),
    [
        ("fr", "Sœurs, debout\xa0! Qu’y a-t-il\xa0?", ["Soeurs, debout!", "Qu'y a-t-il?"]),
        ("fr", "On lit\xa0: «\xa0Fuyez.\xa0» 李明 dort.", ["On lit: Fuyez.", "LiMing dort."]),
        ("fr", "Zoé crie\xa0: «\xa0Au loup\xa0!\xa0»", ["Zoé crie: Au loup!"]),
        ("es", "¿Quién? «¡Iñaki!» Y Дима.", ["Quién?", "Iñaki!", "Y Dima."]),
    ],
)
def test_french_and_spanish_are_split_at_their_own_marks(language, text, spoken):
    assert [speakable(sentence, language) for sentence in split_sentences(text)] == spoken


def test_a_voice_of_another_language_keeps_its_own_letters():
    assert speakable("Дмитрий", "ru") == "Дмитрий"


@settings(derandomize=True, deadline=None, database=None)
@given(st.text())
def test_only_letters_and_plain_punctuation_reach_a_voice(text):
    for char in speakable(text, "de"):
        assert char <= "\xff" and (char.isalnum() or char in PUNCTUATION + " ")
