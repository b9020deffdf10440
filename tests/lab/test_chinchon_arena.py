import shlex
import sys
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from gin.chinchon.engine.rules import RULE_SETS, SPAIN
from gin.cli.chinchon.bot import ChinchonBot
from gin.cli.main import main
from gin.core.cards import NotationError
from gin.games.chinchon import KIND
from gin.lab.arena import Contest, Record, game_states, play_pairs, report
from gin.lab.bot_process import BotProcess
from gin.lab.chinchon.players import named_player

BOT = f"{shlex.quote(sys.executable)} -S -m gin chinchon bot"
DEAL = "deal -10 0 first 4b 1b 2b 3b 7o 7c 7e 12c"


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_player_splits_every_set_of_decks_with_itself(seats):
    rules = RULE_SETS["conga"].changed({"out_over": 30})
    first, *others = play_pairs(Contest(("greedy",) * seats, rules, seed=1), range(2))
    assert first.pairs == pytest.approx([1 / seats] * 2)
    assert first.counts["close"] > 0
    assert [other.counts for other in others] == [first.counts] * (seats - 1)


def test_negative_points_are_added_up():
    total, batch = Record(), Record()
    batch.counts["points"] = -10
    total.add(batch)
    assert total.counts["points"] == -10


def test_the_report_shows_each_player(capsys):
    players = ["greedy", "Beginner", "greedy"]
    assert main(["chinchon", "arena", *players, "--games", "4", "--option", "out_over=20"]) == 0
    heading, *lines = capsys.readouterr().out.splitlines()
    assert heading == "A: greedy   B: beginner   C: greedy   seed 0"
    assert all("of 6 games (95% interval" in line for line in lines[:3])
    assert sum(map(int, lines[4].removeprefix("Games won").split())) == 6


def never_closes(view, chance):
    """It draws from the stock, and throws any card."""
    moves = [move for move in view.legal_moves() if move.action in ("draw", "discard")]
    return moves[int(chance.random() * len(moves))]


def refereed(command, opponent, rules, seed):
    with closing(BotProcess(command, 60, KIND)) as bot:
        for game in game_states([bot, opponent], rules, seed):
            bot.observe(game.hand.view(0))
            yield game


def test_the_bot_follows_a_whole_game_with_reshuffles():
    # With a limit of 0 every close is clean, so the bot's total goes below zero.
    rules = SPAIN.changed({"close_limit": 0})
    command = f"{BOT} --level beginner --option close_limit=0"
    games = (list(refereed(command, never_closes, rules, str(seed)))[-1] for seed in range(20))
    game = next(game for game in games if any(hand.table.reshuffles for hand in game.earlier))
    assert game.sheet.winner == 0
    assert game.hand.table.sheet.totals[0] < 0


def test_the_referee_says_shuffle_before_the_turn_that_follows(tmp_path):
    script, log = tmp_path / "bot.py", tmp_path / "heard"
    script.write_text(
        "import sys\n"
        "with open(sys.argv[1], 'w') as log:\n"
        "    for line in sys.stdin:\n"
        "        print(line, end='', file=log, flush=True)\n"
        "        if line.startswith('drew'): card = line.split()[1]\n"
        "        if line == 'take?\\n': print('pass', flush=True)\n"
        "        if line == 'discard?\\n': print('discard', card, flush=True)\n"
    )
    command = shlex.join([sys.executable, "-S", str(script), str(log)])
    with closing(refereed(command, never_closes, SPAIN, "void")) as states:
        next(game for game in states if game.hand.over)
    heard = log.read_text().splitlines()
    draws = [line for line in heard if line.startswith(("drew", "opp stock", "shuffle"))]
    assert [at for at, line in enumerate(draws) if line == "shuffle"] == list(
        range(25, 50 * 26, 26)
    )
    after = {heard[at + 1] for at, line in enumerate(heard) if line == "shuffle"}
    assert after == {"take?", "opp stock"}


def test_a_level_plays_the_same_over_the_protocol():
    rules, greedy = RULE_SETS["conga"].changed({"out_over": 20}), named_player("greedy")
    level, own_chance = named_player("club"), Random(0)
    *_, inside = game_states([lambda view, _: level(view, own_chance), greedy], rules, "same")
    command = f"{BOT} --level club --rules conga --option out_over=20"
    *_, outside = refereed(command, greedy, rules, "same")
    assert outside == inside


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["greedy"], "two to four players, and got 1"),
        (["greedy"] * 5, "and got 5"),
        (["greedy", "greedy", "cmd:bot"], "two-handed only"),
        (["greedy", "simple"], "'simple' is neither"),
        (["greedy", "greedy", "--rules", "eaai"], "invalid choice: 'eaai'"),
    ],
)
def test_a_bad_match_is_refused(capsys, words, cause):
    assert main(["chinchon", "arena", *words]) == 2
    assert cause in capsys.readouterr().err


def test_the_bot_reads_cards_as_people_type_them():
    lines = ["DEAL −10 0 second Rey de Copas, 1b2b3b 7O 7C comodín 11o", "", "opp stock"]
    lines += ["opp discard joker", "take?"]
    assert next(ChinchonBot("club", RULE_SETS["conga"]).answers(lines)) == "take"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([DEAL[:-4]], "seven cards"),
        ([DEAL.replace("-10", "101")], "has ended the game"),
        ([DEAL.replace("-10", "ten")], "a total is a whole number"),
        ([DEAL.replace("12c", "9c")], "not in the pack of 40"),
        ([DEAL, "shuffle"], "line 2.*cannot happen"),
        ([DEAL, "drew 7o"], "7o is known to be elsewhere"),
        ([DEAL.replace("first", "second"), "opp pass"], "no opening offer"),
    ],
)
def test_the_bot_names_a_bad_line(lines, cause):
    with pytest.raises(NotationError, match=cause):
        list(ChinchonBot("club", SPAIN).answers(lines))


def test_the_report_gives_the_share_of_void_hands():
    counts = Counter({"hands": 6, "sat out": 2, "void": 1})
    contest = Contest(("club", "club"), RULE_SETS["spain"], 0)
    assert "Void hands: 12.5%" in report(contest, [Record([0.5], counts)] * 2).splitlines()
