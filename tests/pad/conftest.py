from tests.app.conftest import visit

__all__ = ["visit"]
