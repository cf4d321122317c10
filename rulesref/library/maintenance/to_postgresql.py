"""Moves a library from a SQLite file into PostgreSQL."""

from pathlib import Path

from django.apps import apps
from django.contrib.auth import get_user_model
from django.core.management.color import no_style
from django.db import connection, transaction

from rulesref.library.batches import batches
from rulesref.library.edits.locks import setting_up
from rulesref.library.maintenance.setup import set_up
from rulesref.library.maintenance.upgrading import upgraded
from rulesref.library.models import Origin, Token, Version
from rulesref.problems import RulesrefError


def copy_from_sqlite(path: Path) -> None:
    """Fill every table from the file, in one transaction. The file is migrated first, so pass a copy."""
    set_up()
    with upgraded(path) as source, setting_up(), transaction.atomic():
        _check_unused()
        _copy_tables(source)


def _check_unused() -> None:
    """There is no file in which to keep what would be replaced."""
    has_edits = Version.objects.exclude(origin=Origin.SHIPPED).exists()
    if has_edits or Token.objects.exists() or get_user_model().objects.exists():
        raise RulesrefError("This PostgreSQL database has edits, tokens or users. Restore into a new one.")


def _copy_tables(source: str) -> None:
    models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    tables = [model._meta.db_table for model in models]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
    for model in models:
        for rows in batches(model._base_manager.using(source).iterator()):
            model._base_manager.bulk_create(rows)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
