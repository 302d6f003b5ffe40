"""What enemies and abilities are called, on pages that the server writes."""

from django.utils.translation import gettext_lazy as _

ENEMIES = {
    "young-wolf": _("Young wolf"),
    "grey-wolf": _("Grey wolf"),
    "black-alpha": _("Black alpha"),
    "hungry-wolf": _("Hungry wolf"),
    "infected-wolf": _("Infected wolf"),
    "carrion-wolf": _("Carrion wolf"),
    "infected-alpha": _("Infected alpha"),
    "dog": _("Dog"),
    "witch-hunter": _("The Witch Hunter"),
}

ABILITIES = {
    "stone": _("Stone"),
    "lightning": _("Lightning"),
    "ice_wind": _("Ice Wind"),
    "blight": _("Blight"),
    "charm": _("Charm"),
    "pyrokinesis": _("Pyrokinesis"),
    "dark_strike": _("Dark Strike"),
    "dark_totem": _("Dark Totem"),
    "sacrifice": _("Sacrifice"),
    "dash": _("Dash"),
    "haste": _("Haste"),
    "death_aura": _("Death Aura"),
    "foul_flesh": _("Foul Flesh"),
    "bark_skin": _("Bark Skin"),
    "quick_channel": _("Quick Channel"),
    "regeneration": _("Regeneration"),
}
