"""One package for each language, named by its code. Adding one here is all that it takes.

Its words come in chapters, each loaded when one of them is first said.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from gin.core.options import PACK_OF
from gin.text.locale import Locale, Templates

DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(module.name for module in iter_modules(__path__)))

# By the first word of their keys. Any other key is in `table`.
_SUBJECTS = {
    "coach": "analyse cost endings grade hint move reason report retry review watch",
    "dialogs": "chance choice data deal errors import keys layouts link look option setting "
    "settings setup speed stats",
    "help": "help",
    "pad": "pad",
    "study": "challenge compare daily duel idea leak lesson puzzle rating reading step",
}
_CHAPTER_OF = {word: chapter for chapter, words in _SUBJECTS.items() for word in words.split()}
CHAPTERS = ("table", *_SUBJECTS)
OVERLAYS = (*PACK_OF,)[1:]  # The chapters are the first game's. Each other adds or changes some.


def load_locale(language: str) -> Locale:
    locale: Locale = import_module(f"{__name__}.{language}").LOCALE
    return locale


def chapter_of(key: str) -> str:
    return _CHAPTER_OF.get(key.partition(".")[0], "table")


@cache
def load_text(language: str, chapter_or_overlay: str) -> Templates:
    text: Templates = import_module(f"{__name__}.{language}.{chapter_or_overlay}").TEXT
    return text
