from django.db import models
from django.utils.translation import gettext_lazy as _


class Phrase(models.Model):
    """An admin's translation of a piece of content's text, wherever that text is used."""

    LONGEST = 400

    language = models.CharField(max_length=10)
    source = models.CharField(max_length=LONGEST)
    text = models.CharField(max_length=LONGEST)

    class Meta:
        default_permissions = ["change"]
        verbose_name = _("translation")
        verbose_name_plural = _("translations")
        constraints = [
            models.UniqueConstraint(fields=["language", "source"], name="one_phrase_a_language")
        ]

    def __str__(self) -> str:
        return self.text
