"""What a hero can look like. The pictures are in art/heroes."""

from django.utils.translation import gettext_lazy as _

LOOKS = {
    "knight": _("Knight"),
    "ranger": _("Ranger"),
    "mage": _("Mage"),
    "rogue": _("Rogue"),
    "cleric": _("Cleric"),
    "barbarian": _("Barbarian"),
    "bard": _("Bard"),
    "witch": _("Witch"),
    "dwarf": _("Dwarf"),
}
