import runpy
import sys
import tomllib

import pytest

from gin.cli.main import main
from gin.cli.site.build import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("tally a:25 --jsno", "unknown flag --jsno for tally: did you mean --json?"),
        ("tally a:25 -json", "did you mean --json?"),
        ("tally a:25 \u2014json", "did you mean --json?"),
        ("score --rule classic 3d 4d", "unknown flag --rule for score: did you mean --rules?"),
        ("score --upcrd=3d", "did you mean --upcard?"),
        ("arena club club --GAMES 2", "did you mean --games?"),
        ("--json tally a:25", "put --json after the command, tally"),
        ("--verison", "did you mean --version?"),
        ("bot --quiet", "unknown flag --quiet for bot: it has --help, --level"),
        ("score 3d 4d 5d 7h 8h", "got 5 arguments: put each hand in quotes"),
        ("score 3d 4d --json 5d", "put each hand in quotes"),
        ("chinchon", "chinchon needs a command: one of score, tally, advise, bot"),
        ("Chinchón Tally -10,31 --jsno", "unknown flag --jsno for tally: did you mean --json?"),
        ("chinchon --rules conga tally 1,2", "put --rules after the command, tally"),
        ("--json Chinchon tally 1,2", "put --json after the command, chinchon tally"),
        ("chinchon scor", "invalid choice: 'scor'"),
        ("chinchon bot club", "unrecognized arguments: club"),
        ("chinchon tally 1,2 --option target=50", "target is not one of out_over"),
    ],
)
def test_a_slip_is_named(refusal, words, cause):
    assert cause in refusal(*words.split())


@pytest.mark.parametrize("empty", ["", " "])
@pytest.mark.parametrize("words", ["build --out", "train --out", "arena club club --weights"])
def test_an_empty_path_is_not_the_current_folder(refusal, monkeypatch, tmp_path, words, empty):
    monkeypatch.chdir(tmp_path)
    assert f"{words.split()[-1]}: is empty" in refusal(*words.split(), empty)
    assert list(tmp_path.iterdir()) == []


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["--version"])
    assert capsys.readouterr().out == f"gin-rummy {PROJECT['version']}\n"


def test_an_old_python_is_told_the_version_needed(monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 6))
        with pytest.raises(SystemExit, match=r"^2$"):
            runpy.run_module("gin", run_name="__main__")
    needed = PROJECT["requires-python"].removeprefix(">=")
    expected = f"gin-rummy: needs Python {needed} or later, and {sys.executable} is Python 3.9\n"
    assert capsys.readouterr().err == expected


def test_a_missing_package_is_named_with_where_it_cannot_be_had(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    line = refusal("bench", "Solver")
    assert "pip install '.[bench]'" in line
    assert "Intel Macs" in line
