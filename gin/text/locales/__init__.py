"""One module for each language, named by its code. Adding one here is all that it takes."""

from importlib import import_module
from pkgutil import iter_modules

from gin.text.locale import Locale

DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(module.name for module in iter_modules(__path__)))


def load_locale(language: str) -> Locale:
    locale: Locale = import_module(f"{__name__}.{language}").LOCALE
    return locale
