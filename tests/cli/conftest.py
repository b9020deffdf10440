import pytest

from gin.cli.main import main


@pytest.fixture
def run(capsys):
    def succeed(*words):
        assert main(list(words)) == 0
        return capsys.readouterr().out

    return succeed


@pytest.fixture
def refusal(capsys):
    """Runs a command that must fail, and gives its one line of error."""

    def fail(*words):
        assert main(list(words)) == 2
        [line] = capsys.readouterr().err.splitlines()
        return line

    return fail
