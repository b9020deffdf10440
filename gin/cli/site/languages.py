"""Writes into the site, in every language, what must be readable before Python runs."""

import json
import re
from html import escape
from typing import Any

from gin.app.blocks import Fold, Text, walk
from gin.core.options import GameName
from gin.games.registry import GAMES, kind_named
from gin.text.catalogue import Catalogue
from gin.text.locales import DEFAULT_LANGUAGE, LANGUAGES, load_locale
from gin.text.messages import Dialect, Message, say

_MANIFEST = "static/app.webmanifest"
_SAID = re.compile(r'(<(\w+)[^<>]* data-say="([^"]+)"[^<>]*>).*?(</\2>)')


def _manifest_path(language: str) -> str:
    return _MANIFEST if language == DEFAULT_LANGUAGE else f"static/app.{language}.webmanifest"


def _in_language(tag: str, language: str, html: str) -> str:
    """The loader shows the player's language, and hides the others."""
    hidden = "" if language == DEFAULT_LANGUAGE else " hidden"
    return f'<{tag} lang="{language}" data-language{hidden}>{html}</{tag}>'


def said_in(language: str, name: str) -> str:
    """The markup for a `data-say`, which is a key and perhaps a case."""
    key: Any = name.partition(":")[0]
    text = Catalogue(language).text(Message(key, name.partition(":")[2], {}))
    return _in_language("span", language, escape(text, quote=False))


def _how_to_play(game: GameName, language: str) -> str:
    words = Catalogue(language, Dialect(game))
    lines = [f"<h2>{escape(words.text(say('button.help')))}</h2>"]
    for block in walk(kind_named(game).help.how_to_play(kind_named(game).default_rules)):
        if isinstance(block, Fold):
            lines.append(f"<h3>{escape(words.text(block.summary), quote=False)}</h3>")
        elif isinstance(block, Text) and block.tone == "plain":
            lines.append(f"<p>{escape(words.text(block.wording), quote=False)}</p>")
    return _in_language("article", language, "".join(lines))


def _help_for(game: GameName) -> str:
    """The loader shows that of the game asked for."""
    articles = "\n".join(_how_to_play(game, language) for language in LANGUAGES)
    return f'<div data-help="{game}"{"" if game == GAMES[0] else " hidden"}>{articles}</div>'


def _option(language: str) -> str:
    description = escape(Catalogue(language).text(say("site.description")))
    return (
        f'<option value="{language}" lang="{language}" data-manifest="{_manifest_path(language)}" '
        f'data-description="{description}">{escape(load_locale(language).name)}</option>'
    )


def _page(page: str) -> str:
    def fill(found: re.Match[str]) -> str:
        return found[1] + "".join(said_in(language, found[3]) for language in LANGUAGES) + found[4]

    description = escape(Catalogue(DEFAULT_LANGUAGE).text(say("site.description")))
    return (
        _SAID.sub(fill, page)
        .replace("<!-- how to play -->", "\n".join(map(_help_for, GAMES)))
        .replace("<!-- languages -->", "".join(map(_option, LANGUAGES)))
        .replace('name="description" content=""', f'name="description" content="{description}"')
    )


def with_languages(site: dict[str, bytes]) -> dict[str, bytes]:
    manifests = {
        _manifest_path(language): json.dumps(
            json.loads(site[_MANIFEST])
            | {"lang": language, "description": Catalogue(language).text(say("site.description"))}
        ).encode()
        for language in LANGUAGES
    }
    return site | manifests | {"index.html": _page(site["index.html"].decode()).encode()}
