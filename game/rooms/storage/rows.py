"""The `UPDATE` that rooms run most. The ORM is slower to build it than the database to run it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django.db import connections, models

from game.core.contract import Json


def update_each(model: type[models.Model], changes: Mapping[int, Json]) -> None:
    """Give each row, by its key, the values for its own fields, in one statement.

    Not by `executemany`: PostgreSQL's time-outs spare a process that freezes amid that.
    """
    if not changes:
        return
    database = connections["default"]
    meta: Any = model._meta
    quote = database.ops.quote_name
    cases: defaultdict[str, list[Any]] = defaultdict(list)
    for key, values in changes.items():
        for name, value in values.items():
            field = meta.get_field(name)
            cases[quote(field.column)] += key, field.get_db_prep_save(value, database)
    key_column, keys = quote(meta.pk.column), ", ".join(["%s"] * len(changes))
    settings = ", ".join(
        f"{column} = CASE {key_column} {'WHEN %s THEN %s ' * (len(pairs) // 2)}ELSE {column} END"
        for column, pairs in cases.items()
    )
    with database.cursor() as cursor:
        cursor.execute(
            f"UPDATE {quote(meta.db_table)} SET {settings} WHERE {key_column} IN ({keys})",
            [*(it for pairs in cases.values() for it in pairs), *changes],
        )
