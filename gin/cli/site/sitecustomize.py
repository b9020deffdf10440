"""Goes into the page's library, where Python runs it before it imports much else."""

import sys
from zipimport import zipimporter


class _Importer(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The stock one reads the whole module for this, and then again to run it."""
        name = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
        return f"{self.archive}/{self.prefix}{name}.pyc"


sys.path_hooks.insert(0, _Importer)
sys.path_importer_cache.clear()
