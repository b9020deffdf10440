import re
import shutil
import subprocess
import sys
from string import Formatter
from typing import get_args

import pytest
from hypothesis import given, settings

from gin.ai.levels import LEVELS
from gin.app.games.gin.help import how_to_play
from gin.app.intents import Back, Open, PlayMove, Select, SetLanguage
from gin.app.navigation.places import PLACES
from gin.cli.site.build import ROOT
from gin.cli.site.languages import said_in
from gin.core.cards import each
from gin.core.coach.findings import Grade
from gin.core.french import parse_card, parse_cards
from gin.core.moves import DRAW, PASS, TAKE, Action
from gin.core.spanish import parse_card as parse_spanish_card
from gin.engine.game import Game
from gin.engine.rules import RULE_SETS, STANDARD
from gin.engine.showdown import Kind
from gin.saves.faults import Cause
from gin.saves.storage import Staleness
from gin.text.catalogue import Catalogue
from gin.text.keys import Key
from gin.text.locales import CHAPTERS, LANGUAGES, OVERLAYS, chapter_of, load_locale, load_text
from gin.text.messages import Day, Dialect, Number, TypedName, say
from tests.app.driver import Visit, wordings_in
from tests.helpers import any_rules
from tests.scenes import NOW, find_game, history, saved

ENGLISH, FRENCH, SPANISH = map(Catalogue, ("en", "fr", "es"))
OTHERS = [language for language in LANGUAGES if language != "en"]
PAGE = (ROOT / "index.html").read_text(encoding="utf-8")


def templates(language):
    return {
        (chapter, key, case): template
        for chapter in CHAPTERS + OVERLAYS
        for key, entry in load_text(language, chapter).items()
        for case, template in ({None: entry} if isinstance(entry, str) else entry).items()
    }


def names_in(template):
    """A form that only agrees with a number shows no value."""
    fields = Formatter().parse(template)
    return {name.lower() for _, name, form, _ in fields if name and "|" not in form}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_locale_has_every_key_and_case_and_shows_the_same_values(language):
    assert {key for _, key, _ in templates(language)} == set(get_args(Key))
    assert all(chapter in (chapter_of(key), *OVERLAYS) for chapter, key, _ in templates(language))
    shown = {place: names_in(template) for place, template in templates(language).items()}
    assert shown == {place: names_in(template) for place, template in templates("en").items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_regional_sentence_stands_in_for_one_that_shows_the_same_values(language):
    ours = (*CHAPTERS, "chinchon")  # The only game with regional rule sets.
    usual = {place[1:]: text for place, text in templates(language).items() if place[0] in ours}
    for name in {name for names in load_locale(language).regional.values() for name in names}:
        for key, entry in load_text(language, name).items():
            for case, text in ({None: entry} if isinstance(entry, str) else entry).items():
                assert (text != usual[key, case], names_in(text)) == (
                    True,
                    names_in(usual[key, case]),
                )


@pytest.mark.parametrize("language", OTHERS)
def test_no_sentence_is_left_in_english(language):
    english = re.compile(r"\b(the|you|your|and|with|is|of|to|hand|card|game)\b", re.IGNORECASE)
    literals = (text for t in templates(language).values() for text, *_ in Formatter().parse(t))
    assert list(filter(english.search, literals)) == []


def test_every_key_is_used_and_the_page_names_no_other():
    in_page = set(re.findall(r'data-(?:text|label|say)="([^":]+)', PAGE))
    sources = (
        p for p in (ROOT / "gin").rglob("*.py") if "locales" not in p.parts and p.stem != "keys"
    )
    quoted = set(
        re.findall(r"""["']([a-z.-]+)["']""", " ".join(p.read_text("utf-8") for p in sources))
    )
    assert in_page <= set(get_args(Key)) <= in_page | quoted


def test_an_unbuilt_checkout_says_what_the_locales_say():
    written = re.findall(r'data-say="([^"]+)"[^>]*>(<span.*</span>)', PAGE)
    assert written
    for name, markup in written:
        assert markup == "".join(said_in(code, name) for code in re.findall('lang="(.*?)"', markup))


@pytest.mark.parametrize(
    ("key", "cases"),
    [
        ("grade", get_args(Grade)),
        ("import.fault", get_args(Cause)),
        ("level", (*LEVELS, "even")),
        ("move", (*Action, "gin")),
        ("option", STANDARD.options()),
        ("paused.why", get_args(Staleness)),
        ("sheet.kind", (*get_args(Kind), "void")),
    ],
)
def test_each_value_has_its_case(key, cases):
    assert set(load_text("en", chapter_of(key))[key]) == set(cases)


def test_adding_a_language_takes_one_package(tmp_path):
    shutil.copytree(ROOT / "gin", tmp_path / "gin", ignore=shutil.ignore_patterns("__pycache__"))
    locales = tmp_path / "gin/text/locales"
    italian = shutil.copytree(locales / "es", locales / "it") / "__init__.py"
    italian.write_text(italian.read_text("utf-8").replace("Español", "Italiano"), "utf-8")
    build = f"""
from pathlib import Path
from gin.cli.site.languages import with_languages
paths = ("index.html", "static/app.webmanifest")
site = with_languages({{path: Path({str(ROOT)!r}, path).read_bytes() for path in paths}})
page = site["index.html"].decode()
print(*site, ">Italiano</option>" in page, '<article lang="it"' in page)
"""
    done = subprocess.run(
        [sys.executable, "-c", build], cwd=tmp_path, capture_output=True, check=True
    )
    assert done.stdout.split()[-3:] == [b"static/app.it.webmanifest", b"True", b"True"]


def test_french_has_its_own_indices_articles_spacing_and_plurals():
    assert [FRENCH.index(card) for card in each(parse_cards("Tc Jc Qc Kc"))] == [
        "10",
        "V",
        "D",
        "R",
    ]
    laid = say("result.layoff", "you", cards=parse_cards("Ah 2h Qs"), meld=0)
    assert "l’as de cœur, le\u00a02 de cœur et la\u00a0dame de pique" in FRENCH.text(laid)
    assert FRENCH.text(say("over.winner", "you")) == "Vous gagnez la partie\u00a0!"
    assert "0 point de" in FRENCH.text(say("help.knock", "limit", n=0))
    assert "2 points de" in FRENCH.text(say("help.knock", "limit", n=2))
    assert FRENCH.text(Number(-1.5, ".1f")) == "−1,5"


def test_spanish_has_its_own_cards_plurals_and_dates():
    said = SPANISH.text(say("reason", "no-meld", card=parse_card("Qh"), n=2, chance=6))
    assert said.startswith("La\u00a0reina de corazones no liga,")
    assert "quedan 0 puntos" in SPANISH.text(say("spoken.leaves", n=0))
    assert "queda 1 punto." in SPANISH.text(say("spoken.leaves", n=1))
    assert re.fullmatch("1[45] ene 2027", SPANISH.text(Day(NOW)))


def test_a_typed_name_is_never_changed_or_read_as_a_template():
    assert FRENCH.text(say("news.pass", "other", name="{card} : e.e.")) == "{card} : e.e. a passé."
    computer = say("seat.name", "expert")
    assert FRENCH.text(say("news.pass", "other", name=computer)) == "L’Expert a passé."


def test_the_sota_is_spoken_as_a_figure_and_written_as_a_number():
    words, sota = Catalogue("es", Dialect("chinchon")), parse_spanish_card("10o")
    assert words.text(say("move", "take", card=sota)) == "Tomar la\u00a0sota de oros"
    assert words.parts(say("move", "take", card=sota)) == ["Tomar ", "el\u00a0", sota]


def test_an_article_joins_the_word_before_it_unless_a_player_typed_it():
    expert = say("seat.name", "expert")
    assert SPANISH.text(say("table.hand", "other", name=expert)) == "Cartas del Experto"
    assert SPANISH.text(say("table.hand", "other", name=TypedName("el Tío"))) == "Cartas de el Tío"


def assert_reads(*parts, game="gin"):
    languages = [Catalogue(language, Dialect(game)) for language in LANGUAGES]
    for wording in wordings_in(parts):
        for words in languages:
            assert not re.search("[{}]|.None", words.text(wording))


@settings(max_examples=8)
@given(any_rules())
def test_everything_that_a_game_can_say_reads_in_every_language(rules):
    deck = find_game(lambda game: True).hand.deck
    player = Visit(saved(Game.start(rules, 0, deck), history(2), tips=True, memory_aid=True))
    while not player.game.over:
        assert_reads(player.screen, player.app.announcements(player.screen))
        hand = player.game.hand
        for move in (PASS, TAKE, DRAW):
            if hand.view(0).refusal(move):
                assert_reads(player.send(PlayMove(move)).table.status)
        assert_reads(player.send(Select(each(hand.held[0])[0])).table.status)
        player.step()
    assert_reads(player.screen, player.app.announcements(player.screen))
    for name in PLACES:
        assert_reads(player.send(Open(name)).screen.dialog)
        player.send(Back())


def test_the_language_is_kept_and_an_unknown_one_is_ignored(visit):
    player = visit().send(SetLanguage("es"), SetLanguage("xx"))
    assert (player.screen.language, player.profile.settings.language) == ("es", "es")


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("standard", "difference plus 25", "game bonus"),
        ("traditional", "difference plus 20", "spade"),
        ("oklahoma", "played to 150", "game bonus"),
        ("straight", "only gin ends a hand", "lay off"),
        ("hollywood", "Three games", "spade"),
    ],
)
def test_help_describes_the_rules_in_force(visit, name, said, unsaid):
    text = visit().says(how_to_play(RULE_SETS[name]))
    assert said in text
    assert unsaid not in text
