import os
from pathlib import Path

import pytest
from hypothesis import settings

from rulesref.library.maintenance.setup import load_shipped_packs

pytest_plugins = ["tests.selection", "tests.web.browser"]

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """The test database starts with the shipped packs."""
    with django_db_blocker.unblock():
        load_shipped_packs()


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party test data, which is not part of the repository."""
    if not SHARED.is_dir():
        pytest.skip("needs the third-party test data in ../shared")
    return SHARED


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI provides everything, so nothing may skip: {report.longrepr}"
    return report
