"""Import and Export on the list of item kinds."""

from django.contrib import admin

from game.dungeon.models import ItemKind


class ItemSheets(admin.ModelAdmin[ItemKind]):
    pass
