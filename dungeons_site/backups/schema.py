"""The tables as a set of migrations leaves them, which need not be as today's models have them."""

from collections.abc import Iterable
from typing import Any

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState
from django.db.models import Field, Model

Key = tuple[str, str]
"""An app, and the name of one of its migrations."""
Models = dict[str, type[Model]]
"""By the names of their tables."""


def applied() -> list[Key]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def unknown(migrations: Iterable[Key]) -> str | None:
    """The name of one that this release does not have."""
    on_disk = MigrationLoader(None).disk_migrations
    known = {*on_disk, *(tuple(key) for it in on_disk.values() for key in it.replaces)}
    return next((".".join(key) for key in migrations if key not in known), None)


def present_models() -> Models:
    loader = MigrationLoader(connection)
    nodes = [key for key in loader.applied_migrations if key in loader.graph.nodes]
    return _models(loader.project_state(nodes)) if nodes else {}


def columns(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    fields = model._meta.local_concrete_fields
    return {str(field.column): field for field in fields if not field.generated}


def rebuild(migrations: list[Key]) -> Models:
    """Drop the site's tables, and make them anew and empty, as these migrations leave them."""
    with connection.schema_editor() as editor:
        for table in present_models():
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
    recorder = MigrationRecorder(connection)
    recorder.ensure_schema()
    recorder.flush()
    # Django chooses between a squashed migration and its parts by what is on record.
    for key in migrations:
        recorder.record_applied(*key)
    executor = _executor()
    recorder.flush()
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    state = ProjectState(real_apps=executor.loader.unmigrated_apps)
    for migration, _ in everything:
        if (migration.app_label, migration.name) in executor.loader.applied_migrations:
            state = executor.apply_migration(state, migration)
    state.clear_delayed_apps_cache()
    models = _models(state)
    with connection.cursor() as cursor:
        for table in models:  # A migration may have made rows, and the backup has those.
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")
    return models


def catch_up() -> None:
    executor = _executor()
    executor.migrate(executor.loader.graph.leaf_nodes())


def _executor() -> MigrationExecutor:
    def settle(action: str, *details: Any) -> None:
        # All migrations share one transaction here, and PostgreSQL alters no table that has
        # checks waiting for the commit.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()

    return MigrationExecutor(connection, settle)


def _models(state: ProjectState) -> Models:
    return {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }
