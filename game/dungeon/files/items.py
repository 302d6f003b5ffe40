"""Items to a sheet, and a sheet's plan into the database."""

from collections.abc import Callable
from typing import Any

import reversion
from django.core.serializers import serialize
from django.db import transaction
from django.utils.translation import gettext as _
from reversion.models import Version

from game.dungeon.disarming import disarm_outlevelled
from game.dungeon.files import item_plan
from game.dungeon.files.item_cells import FIELDS, VERSION, VERSION_COLUMN, tidy
from game.dungeon.files.item_plan import Plan
from game.dungeon.files.item_rows import Sheet
from game.dungeon.files.sheet_cells import Values
from game.dungeon.models import ItemKind, Revision
from game.languages.content import follow_rename


def exported() -> Values:
    # A name pasted into a form may hold a control character, which no sheet can.
    rows = ItemKind.objects.values_list(*FIELDS)
    tidied = ((slug, tidy(name), *rest, VERSION) for slug, name, *rest in rows)
    return [(*FIELDS, VERSION_COLUMN), *tidied]


def save(sheet: Sheet, user: Any = None, check: Callable[[Plan], None] | None = None) -> Plan:
    """All rows or none. `check` may stop it by raising."""
    with transaction.atomic():
        # Others' edits wait until the end. New items may still refer to these rows meanwhile.
        list(ItemKind.objects.select_for_update(no_key=True).values_list("pk"))
        plan = item_plan.make(sheet)
        if check:
            check(plan)
        if items := [change.item for change in plan.new + plan.changed]:
            _keep_originals(plan)
            # In bulk, since on SQLite the rooms cannot save while this transaction lasts.
            ItemKind.objects.bulk_create(
                items, update_conflicts=True, unique_fields=["slug"], update_fields=FIELDS[1:]
            )
            Revision.bump()
            disarm_outlevelled()
            for change in plan.changed:
                follow_rename(change.old.name if change.old else "", change.item.name)
            _record(items, _("Imported from a sheet."), user)
    return plan


def _keep_originals(plan: Plan) -> None:
    """History lacks what was shipped, so its first change could not be undone."""
    versions = Version.objects.get_for_model(ItemKind).order_by("pk")
    last = dict(versions.values_list("object_id", "serialized_data").iterator())
    originals = (change.old for change in plan.changed if change.old)
    _record([it for it in originals if last.get(it.slug) != serialize("json", [it])], "")


def _record(items: list[ItemKind], comment: str, user: Any = None) -> None:
    with reversion.create_revision():
        reversion.set_user(user)
        reversion.set_comment(comment)
        for item in items:
            reversion.add_to_revision(item)
