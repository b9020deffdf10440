from tests.app.conftest import visit
from tests.cli.conftest import refusal, run

__all__ = ["refusal", "run", "visit"]
