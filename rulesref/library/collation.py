"""Makes SQLite and PostgreSQL compare and sort text alike, whatever the server's locale."""

import re
from collections import defaultdict
from functools import cache
from typing import Any

from django.db import connections
from django.db.models import lookups

LAST_CASED_LETTER = 0x1E943
NOT_BY_CODE_POINT = """
    SELECT table_name, column_name, data_type, character_maximum_length FROM information_schema.columns
    WHERE table_schema = current_schema() AND table_name = ANY(%s)
        AND data_type IN ('text', 'character varying') AND collation_name IS DISTINCT FROM 'C'
"""


def collate_by_code_point(app_config: Any, using: str, **signal_arguments: Any) -> None:
    """Give the app's text columns in PostgreSQL the order that SQLite has. It runs after every `migrate`.

    A field's `db_collation` will not do, since the two databases have no name for that order in common.
    """
    connection = connections[using]
    if connection.vendor != "postgresql":
        return
    tables = [model._meta.db_table for model in app_config.get_models(include_auto_created=True)]
    quote, changes = connection.ops.quote_name, defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(NOT_BY_CODE_POINT, [tables])
        for table, column, kind, length in cursor.fetchall():
            sized = f"{kind}({length})" if length else kind
            changes[table].append(f'ALTER COLUMN {quote(column)} TYPE {sized} COLLATE "C"')
        for table, clauses in changes.items():
            cursor.execute(f"ALTER TABLE {quote(table)} {', '.join(clauses)}")


class IContains(lookups.IContains):
    """Ignores case in every alphabet. With that collation, each database does so by itself only in ASCII."""

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        if not isinstance(self.rhs, str) or self.rhs.isascii():
            return super().as_sql(compiler, connection)
        cases = _cases()
        pattern = "".join(
            f"[{cases[char.casefold()]}]" if char.casefold() in cases else re.escape(char)
            for char in self.rhs
        )
        return compiler.compile(lookups.Regex(self.lhs, pattern))


@cache
def _cases() -> dict[str, str]:
    """The letters that differ only in case, by their folded form."""
    groups: dict[str, str] = defaultdict(str)
    for letter in filter(str.isalpha, map(chr, range(LAST_CASED_LETTER + 1))):
        if letter.swapcase() != letter:
            groups[letter.casefold()] += letter
    return dict(groups)
