from django.db import models


class SiteKey(models.Model):
    """The one row by which a site's processes agree on the secret key."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    fingerprint = models.CharField(max_length=64)
    generated = models.TextField(blank=True)
    """The key itself, unless it comes from the environment."""

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.fingerprint[:8]
