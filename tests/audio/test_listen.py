import pytest

from scripts.listen import Line, judge, read_lines, report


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
    hearing = judge(Line("Witch, two werewolves hunt at night."), heard, "en")
    assert (hearing.words, hearing.errors) == (6, errors)


@pytest.mark.parametrize(
    ("heard", "missed"),
    [
        ("Which and toughguy, wake up.", ()),
        ("Switch and tough guy, wake up.", ("witch",)),
        ("Witch and guy tough, wake up.", ("tough guy",)),
    ],
)
def test_a_missed_word_fails_the_run_whatever_the_limit(heard, missed, capsys):
    (line,) = read_lines("\nWitch and Tough Guy, wake up. | witch, tough guy\r\n")
    hearing = judge(line, heard, "en")
    assert hearing.missed == missed
    assert report([hearing], limit=100, worst=0) == (not missed)
    assert (heard in capsys.readouterr().out) == bool(missed)


def test_too_many_wrong_words_fail_the_run():
    hearings = [judge(Line("Please close your eyes."), "Please close your pies.", "en")]
    assert [report(hearings, limit, worst=1) for limit in (24, 25)] == [False, True]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Hello.\nWake up. | seer", "line 2 does not say 'seer'"), ("...", "no words")],
)
def test_a_mistake_in_the_file_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_lines(text)
