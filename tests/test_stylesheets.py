"""The styles use nothing newer than the README's oldest browsers, going by MDN's data."""

import json
import re

import pytest

from gin.cli.site.build import PACKAGES, ROOT

OLDEST = {"chrome": "120", "firefox": "121", "safari": "17.2", "safari_ios": "17.2"}
# Each is missing only where it would have nothing to do.
HARMLESS = {
    "forced-color-adjust",  # Safari has no forced colours.
    "-webkit-tap-highlight-color",  # For phones.
    "-webkit-text-size-adjust",  # For phones.
    "cursor",  # Not for phones.
}


@pytest.fixture(scope="module")
def features():
    return json.loads((PACKAGES / "@mdn/browser-compat-data/data.json").read_bytes())["css"]


def release(version):
    return [int(part) for part in re.findall(r"\d+", version or "")] or [9999]


def lacking(feature, prefixes=(None,)):
    def works(way, oldest):
        since, until = release(way["version_added"]), release(way.get("version_removed"))
        plain = way.get("prefix") in prefixes and not way.keys() & {"flags", "alternative_name"}
        return plain and since <= release(oldest) < until

    def ways(browser):
        support = feature["__compat"]["support"][browser]
        return support if isinstance(support, list) else [support]

    return [
        name for name, oldest in OLDEST.items() if not any(works(w, oldest) for w in ways(name))
    ]


def named(tree, word):
    """The nearest features of that name. MDN joins some names, as in `safe_unsafe`."""
    branches = {key: branch for key, branch in tree.items() if key != "__compat"}
    if word in branches:
        return [branches[word]]
    return [
        feature
        for key, branch in branches.items()
        for feature in ([branch] if key == f"{word}_un{word}" else named(branch, word))
    ]


def used(css, features):
    """Each at-rule, query, selector, function, unit, property and keyword, with its data."""
    css = re.sub(r'/\*.*?\*/|".*?"', "", css, flags=re.S)
    rules, types = features["at-rules"], features["types"]
    for prelude in re.findall(r"([^{};]*)\{", css):
        if rule := re.match(r"\s*@([\w-]+)", prelude):
            yield f"@{rule[1]}", [rules[rule[1]]]
            for query in re.findall(r"\((?:min-|max-)?([a-z-]+)", prelude):
                yield query, named(rules[rule[1]], query)
        else:
            for name in re.findall(r":([a-z-]+)", prelude) + ["nesting"] * ("&" in prelude):
                yield f":{name}", [features["selectors"][name]]
    for name, value in re.findall(r"([\w-]+):([^{};]*)(?=[;}])", css):
        for function in re.findall(r"([a-z-]+)\(", value):
            yield f"{function}()", named(types, function)[:1]
        for unit in re.findall(r"\d([a-z]+)\b", value):
            families = {"cq": "container_query_length_units"}
            families["dv"] = "viewport_percentage_units_dynamic"
            yield unit, named(types["length"], families.get(unit[:2], unit))
        if name in features["properties"]:
            for word in re.findall(r"(?<![\w-])[a-z][a-z-]+", value):
                yield f"{name}: {word}", named(features["properties"][name], word)
            yield name, [features["properties"][name]]


def too_new(css, features):
    found = set()
    for name, matches in used(css, features):
        subject = name.split(":")[0]
        twinned = css.count(f" {subject}:") == css.count(f"-webkit-{subject}:")
        prefixes = (None, "-webkit-") if twinned else (None,)
        if subject not in HARMLESS and any(lacking(feature, prefixes) for feature in matches):
            found.add(name)
    return found


@pytest.mark.parametrize("sheet", sorted((ROOT / "static").glob("*.css")), ids=lambda p: p.name)
def test_the_oldest_browsers_know_every_style(sheet, features):
    assert too_new(sheet.read_text(encoding="utf-8"), features) == set()


@pytest.mark.parametrize(
    ("css", "name"),
    [
        ("@property --card { inherits: true; }", "@property"),
        ("p { justify-content: safe center; }", "justify-content: safe"),
        ("p { user-select: text; }", "user-select"),
        ("p { text-wrap: balance; }", "text-wrap"),
        ("p { color: light-dark(red, blue); }", "light-dark()"),
        ("p { height: 1rcap; }", "rcap"),
        ("select:open { color: red; }", ":open"),
    ],
)
def test_the_check_sees_what_is_too_new(css, name, features):
    assert name in too_new(css, features)
