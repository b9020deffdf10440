"""Puts the built site in the wheel, so that an installed game needs neither Node nor a checkout."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        if not Path(self.root, "node_modules").exists():
            npm = shutil.which("npm")
            if npm is None:
                raise RuntimeError("building gin-rummy needs Node 20 or later; a wheel does not")
            subprocess.run([npm, "ci"], cwd=self.root, check=True)
        self._folder = TemporaryDirectory()
        site = Path(self._folder.name, "site")
        subprocess.run(
            [sys.executable, "-m", "gin", "build", "--out", site], cwd=self.root, check=True
        )
        archive = shutil.make_archive(str(site), "zip", site)
        build_data["force_include"][archive] = "gin/cli/site/built.zip"
