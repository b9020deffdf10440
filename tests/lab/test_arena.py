import shlex
import subprocess
import sys

import pytest

from gin.cli.gin.bot import GinBot
from gin.cli.main import main
from gin.core.cards import NotationError
from gin.engine.rules import RULE_SETS
from gin.lab.arena import Contest, play_pairs
from gin.lab.figures import interval

PYTHON = shlex.quote(sys.executable)
DEAL = "deal 0 0 first 9d 2c 3c 4c 7d 8d Jh Js Jc Ks Ah"


def results(first, second, pairs):
    records = play_pairs(Contest((first, second), RULE_SETS["eaai"], seed=1), range(pairs))
    return [(record.pairs, record.counts) for record in records]


def test_a_player_splits_every_mirrored_pair_with_itself():
    (pairs, counts), (_, other_counts) = results("casual", "casual", 5)
    assert (pairs, counts) == ([0.5] * 5, other_counts)


def test_a_level_plays_the_same_over_the_protocol():
    outside = f"cmd:{PYTHON} -S -m gin bot --level expert"
    assert results(outside, "simple", 1) == results("expert", "simple", 1)


def test_the_interval_narrows_with_pairs_and_is_never_empty():
    assert interval([0.0, 0.5, 0.5, 1.0] * 1000) == pytest.approx((0.489, 0.511), abs=0.001)
    assert interval([1.0] * 3)[0] < 0.6


def test_the_report(capsys):
    assert main(["arena", "club", "beginner", "--games", "8", "--rules", "straight"]) == 0
    text = capsys.readouterr().out
    assert "of 8 games (95% interval" in text
    assert ["Winning", "knocks", "0", "0"] in map(str.split, text.splitlines())


def test_players_are_named_in_any_case(capsys):
    bot = f"{PYTHON} -S -m gin bot --level Club"
    assert main(["arena", "Expert", f"CMD:{bot}", "--games", "2"]) == 0
    assert f"A: expert   B: cmd:{bot}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("script", "problem"),
    [
        ("import time; time.sleep(60)", "did not answer"),
        ("pass", "stopped without answering"),
        ("while True: print('discard As', flush=True)", "illegal"),
        ("while True: print('x' * 999, end='')", "is not a move"),
    ],
)
def test_a_bad_bot_is_reported_by_name(capsys, script, problem):
    bot = f"cmd:{PYTHON} -c {shlex.quote(script)}"
    assert main(["arena", "casual", bot, "--games", "2", "--timeout", "2"]) == 2
    error = capsys.readouterr().err
    assert bot in error
    assert problem in error


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["casual", "genius"], "'genius' is neither"),
        (["casual", "cmd:python", "bot.py"], "put a command in quotes"),
        (["casual", "cmd:./no-such-bot"], "could not be started"),
        (["casual", "cmd:x", "--rules", "classic"], "only the eaai rules"),
        (["expert", "club", "--weights", "README.md"], "not a weights file"),
    ],
)
def test_a_bad_match_is_refused(capsys, words, cause):
    assert main(["arena", *words]) == 2
    assert cause in capsys.readouterr().err


def test_the_bot_reads_lines_as_an_editor_saves_them():
    text = f"\ufeff{DEAL.upper()}\r\n\r\ntake?\r\ndiscard?\r\n".encode()
    done = subprocess.run(
        [sys.executable, "-S", "-m", "gin", "bot", "--level", "club"],
        input=text,
        capture_output=True,
    )
    assert (done.returncode, done.stdout.split()) == (0, [b"take", b"knock", b"Ks"])


def test_the_bot_reads_cards_as_people_type_them():
    typed = "deal 0 0 first ♦9 [2c-3c-4c, 7♦8♦, V❤️ V♠ V♣, king of spades, Ah]"
    assert list(GinBot("gin", "club").answers([typed, "take?", "discard?"])) == ["take", "knock Ks"]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["take?"], "line 1, 'take\\?': a hand begins with deal"),
        ([DEAL[:-3]], "ten cards"),
        ([DEAL.replace("Ah", "9d")], "listed twice"),
        ([DEAL.replace("0 0", "0 120")], "scores run from 0 to 99"),
        ([DEAL, "discard?"], "line 2.*cannot happen"),
        ([DEAL, "opp take"], "illegal here"),
        ([DEAL.replace("first", "second"), "opp take", "opp discard Ks"], "Ks is known"),
        ([DEAL, "hello"], "not a line of the protocol"),
    ],
)
def test_the_bot_names_a_bad_line(lines, cause):
    with pytest.raises(NotationError, match=cause):
        list(GinBot("gin", "casual").answers(lines))
