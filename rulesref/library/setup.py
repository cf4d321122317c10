"""Makes a data folder ready to use."""

from django.conf import settings
from django.core.management import call_command
from filelock import FileLock

from rulesref.library.storing import store_pack
from rulesref.packs.shipped import shipped_folders, shipped_pack


def set_up() -> None:
    """Migrate and load the shipped packs. Safe to repeat, and to run in several processes at once."""
    with FileLock(settings.DATA_DIR / "setup.lock"):
        call_command("migrate", verbosity=0, interactive=False)
        load_shipped_packs()


def load_shipped_packs() -> None:
    for game in shipped_folders():
        store_pack(shipped_pack(game))
