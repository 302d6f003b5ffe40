"""Text of Django and django-reversion that our pages show, and that they lack in Bulgarian."""

from django.utils.translation import gettext_noop, ngettext_lazy

TEXTS = [
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
    gettext_noop("Add link"),
    gettext_noop("After you’ve created a user, you’ll be able to edit more user options."),
    gettext_noop("Change or view list link"),
    gettext_noop("Choose a date from the list below to recover a deleted version of an object."),
    gettext_noop("Error:"),
    gettext_noop("Forgotten your login credentials?"),
    gettext_noop("Model name"),
    gettext_noop("Recover deleted %(name)s"),
    gettext_noop("There are no deleted objects to recover."),
]
