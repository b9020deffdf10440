import pytest
from hypothesis import settings

from gin.cli.site.build import site_files

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site():
    return site_files()
