"""The languages that the site speaks. The settings read this, so it imports no Django."""

SOURCE = "en"
NAMES = {"en": "English", "bg": "Български", "ru": "Русский"}
PLURAL_FORMS = {
    "bg": "nplurals=2; plural=(n != 1);",
    "ru": "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
}
"""For each language that has a catalog, as gettext writes them."""
