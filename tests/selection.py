"""Picks parts of the suite by what each test uses, so that a new test sorts itself."""

from tests import servers

HEAVY_FIXTURES = {"chromium", "node_project", "postgres", "shared"}
DATABASE_FIXTURES = {"db", "transactional_db", "django_db_setup"}


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out tests marked `long`, and those that need a browser, a server, a command or ../shared",
    )
    parser.addoption("--database-only", action="store_true", help="run only tests that use the test database")


def pytest_configure(config):
    config.addinivalue_line("markers", "long: takes seconds of CPU, so `make test-quick` leaves it out")
    servers.may_start_processes = not config.getoption("quick")


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        fixtures = set(item.fixturenames)
        if config.getoption("quick") and (fixtures & HEAVY_FIXTURES or item.get_closest_marker("long")):
            return False
        uses_database = fixtures & DATABASE_FIXTURES or item.get_closest_marker("django_db")
        return bool(uses_database) or not config.getoption("database_only")

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)
