"""Text of Django and its apps that our pages show, and that our catalogs have to word."""

from django.utils.translation import gettext_noop, ngettext_lazy

LACKING = [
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

# Their own wording needs the model's name in another case, or takes every name to be masculine.
UNGRAMMATICAL = [
    gettext_noop("Add %s"),
    gettext_noop("Add %(name)s"),
    gettext_noop("Change %s"),
    gettext_noop("View %s"),
    gettext_noop("Select %s to change"),
    gettext_noop("Select %s to view"),
    gettext_noop("The %(name)s “%(obj)s” was deleted successfully."),
    gettext_noop("The {name} “{obj}” was added successfully."),
    gettext_noop("The {name} “{obj}” was added successfully. You may add another {name} below."),
    gettext_noop("The {name} “{obj}” was changed successfully."),
    gettext_noop("The {name} “{obj}” was changed successfully. You may add another {name} below."),
    gettext_noop("The {name} “{obj}” was changed successfully. You may edit it again below."),
]

# On players' pages. Theirs has slips, Latin letters, or a formal address amid our informal one.
OUT_OF_TUNE = [
    gettext_noop("Are you sure you want to sign out?"),
    gettext_noop("Change Email"),
    gettext_noop("Current email"),
    gettext_noop("Email (optional)"),
    gettext_noop("Successfully signed in as %(name)s."),
    gettext_noop(
        "You currently do not have any email address set up. You should really add an email "
        "address so you can receive notifications, reset your password, etc."
    ),
    gettext_noop("You have signed out."),
    gettext_noop("You must type the same password each time."),
    gettext_noop("Your email address is still pending verification."),
]

# Bulgarian writes them with a small letter, and Django with a capital.
MONTHS = [
    gettext_noop("January"),
    gettext_noop("February"),
    gettext_noop("March"),
    gettext_noop("April"),
    gettext_noop("May"),
    gettext_noop("June"),
    gettext_noop("July"),
    gettext_noop("August"),
    gettext_noop("September"),
    gettext_noop("October"),
    gettext_noop("November"),
    gettext_noop("December"),
]
