"""One module for each language, named by its code. Adding one here is all that it takes."""

from importlib import import_module
from pathlib import Path

from gin.text.locale import Locale

DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted({path.stem for path in Path(__file__).parent.glob("[a-z]*.py*")}))


def load_locale(language: str) -> Locale:
    locale: Locale = import_module(f"{__name__}.{language}").LOCALE
    return locale
