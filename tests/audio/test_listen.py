import pytest

from scripts.listen import judge


@pytest.mark.parametrize(
    ("heard", "errors"),
    [
        ("Witch, two werewolves hunt at night.", 0),
        ("Which 2 werewolves hunt at knight", 0),
        ("Witch, two were wolves hunt at night.", 0),
        ("Witch, two werewolves hum at night.", 1),
        ("Witch, werewolves hunt at night again.", 2),
        ("", 6),
    ],
)
def test_word_errors_leave_out_homophones_and_spacing(heard, errors):
    hearing = judge("Witch, two werewolves hunt at night.", heard, "en")
    assert (hearing.words, hearing.errors) == (6, errors)
