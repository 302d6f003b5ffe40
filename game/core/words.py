"""Marking text for translation where Django may not be imported."""


def gettext_noop(text: str) -> str:
    """`makemessages` finds calls by this name. Whoever shows the text translates it."""
    return text
