from django.db import models
from django.utils.translation import gettext_lazy as _


class Upload(models.Model):
    """A picture that an admin brought. In the database, so that a backup is whole."""

    digest = models.CharField(primary_key=True, max_length=32)
    png = models.BinaryField()
    created_at = models.DateTimeField(_("time"), auto_now_add=True)

    class Meta:
        ordering = ["created_at"]
        verbose_name = _("uploaded picture")
        verbose_name_plural = _("uploaded pictures")

    def __str__(self) -> str:
        return self.digest


class Shipped(models.Model):
    """A piece of starting content that has been loaded. It never is again, so edits last."""

    key = models.CharField(primary_key=True, max_length=100)

    def __str__(self) -> str:
        return self.key
