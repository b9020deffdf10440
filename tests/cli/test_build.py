import json
import shutil
import subprocess
import sys

import pytest

from gin.cli.site import build
from gin.cli.site.build import ROOT, write_site
from gin.cli.site.release import packed, sealed
from gin.cli.site.single_file import single_file
from gin.errors import CommandError


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def fill(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def assert_refused(site, folder, obstacle):
    before = contents(folder)
    with pytest.raises(CommandError, match="nothing was written") as refusal:
        write_site(site, folder)
    assert str(refusal.value).startswith(f"{folder / obstacle} is not")
    assert contents(folder) == before


@pytest.mark.slow
def test_a_checkout_with_crlf_line_ends_builds_the_same_site_and_single_file(site, tmp_path):
    checkout = tmp_path / "checkout"
    for folder in ("gin", "static"):
        shutil.copytree(ROOT / folder, checkout / folder, ignore=shutil.ignore_patterns("*.pyc"))
    for name in ("index.html", "pyscript.toml", "package.json", "LICENSE", "NOTICES.md"):
        shutil.copy(ROOT / name, checkout)
    texts = {path: text for path, text in contents(checkout).items() if b"\0" not in text}
    fill(checkout, {path: b"\r\n".join([*text.splitlines(), b""]) for path, text in texts.items()})
    (checkout / "node_modules").symlink_to(ROOT / "node_modules")
    command = [sys.executable, "-m", "gin", "build", "--out", tmp_path / "site"]
    subprocess.run(command, cwd=checkout, check=True)
    built = contents(tmp_path / "site")
    assert [path for path in built | site if built.get(path) != site.get(path)] == []
    assert hash(single_file(built)) == hash(single_file(site))


def test_the_same_files_make_the_same_release(site):
    again = sealed(site)
    assert [path for path in again if again[path] != site[path]] == []


def test_the_command_refuses_a_page_that_is_not_ours(refusal, site, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "site_files", lambda: site)  # Building again would take seconds.
    fill(tmp_path, {"index.html": b"<title>Gin Rummy club</title>"})
    assert "index.html is not from a build" in refusal("build", "--out", str(tmp_path))
    assert list(contents(tmp_path)) == ["index.html"]


@pytest.mark.parametrize(
    "path", ["service-worker.js", "static/style.css", "static/release.json", "static", "licences"]
)
def test_no_other_file_is_overwritten_either(site, tmp_path, path):
    fill(tmp_path, {path: b"mine"})
    assert_refused(site, tmp_path, path)


def test_a_page_put_in_the_place_of_ours_is_kept(site, tmp_path):
    fill(tmp_path, site | {"index.html": b"mine"})
    assert_refused(site, tmp_path, "index.html")


def test_another_checkout_is_not_taken_for_a_site(site, tmp_path):
    sources = ("index.html", "static/loader.js", "static/service-worker.js")
    fill(tmp_path, {path: (ROOT / path).read_bytes() for path in sources})
    assert_refused(site, tmp_path, "index.html")


def test_a_build_replaces_an_earlier_one_and_leaves_other_files(site, tmp_path):
    earlier = sealed(site | packed({"static/gin.zip": b"old", "static/old/gone.css": b"old"}))
    theirs = {"CNAME": b"example.org", "static/photo.png": b"mine"}
    write_site(earlier, tmp_path)
    fill(tmp_path, theirs)
    write_site(site, tmp_path)
    assert contents(tmp_path).keys() == (site | theirs).keys()
    assert contents(tmp_path)["index.html"] == site["index.html"]
    assert not (tmp_path / "static/old").exists()


@pytest.mark.parametrize(
    "record", [b"[]", b"\xff", b'{"files": ["diary"]}', b'{"id": "v2", "files": ["diary"]}']
)
def test_another_program_s_record_is_not_taken_for_ours(site, tmp_path, record):
    fill(tmp_path, {"diary": b"mine", "static/release.json": record})
    assert_refused(site, tmp_path, "static/release.json")


def test_a_record_cannot_remove_a_file_outside_the_folder(site, tmp_path):
    record = json.dumps({"id": "0" * 12, "files": ["../diary", "static/release.json"]})
    fill(tmp_path, {"diary": b"mine", "site/static/release.json": record.encode()})
    write_site(site, tmp_path / "site")
    assert (tmp_path / "diary").exists()


def test_the_single_file_replaces_only_its_own_kind(site, tmp_path):
    one_file = {"gin-rummy.html": single_file(site)}
    fill(tmp_path, site | {"index.html": b"mine", "gin-rummy.html": b"mine"})
    assert_refused(one_file, tmp_path, "gin-rummy.html")
    fill(tmp_path, {"gin-rummy.html": one_file["gin-rummy.html"] + b"older"})
    write_site(one_file, tmp_path)
    assert contents(tmp_path).keys() == (site | one_file).keys()


def test_npm_packages_of_other_versions_are_refused(tmp_path, monkeypatch):
    pins = json.loads((ROOT / "package.json").read_bytes())["dependencies"] | {"pyodide": "0.1"}
    versions = {name: json.dumps({"version": pin}).encode() for name, pin in pins.items()}
    fill(tmp_path, {f"{name}/package.json": about for name, about in versions.items()})
    monkeypatch.setattr(build, "PACKAGES", tmp_path)
    with pytest.raises(CommandError, match=r"pyodide is 0\.1, not the pinned .* run 'npm ci'"):
        build.site_files()
