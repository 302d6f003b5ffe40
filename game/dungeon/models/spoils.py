"""What heroes win in the other games."""

from django.db import models

from game.dungeon.models.play import Hero, Item, Realm


class Reward(models.Model):
    """What one match or run paid one hero. It is written with the result, and never changed."""

    hero = models.ForeignKey(Hero, models.CASCADE, related_name="rewards")
    game = models.CharField(max_length=20)
    room = models.CharField(max_length=16)
    experience = models.PositiveBigIntegerField()
    withheld = models.CharField(max_length=20, blank=True)
    """Why there was no experience."""
    rival = models.CharField(max_length=30, blank=True)
    """In a duel: a player's id, or a computer's level."""
    item = models.ForeignKey(Item, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hero", "room"], name="one_reward_a_room")]
        indexes = [
            models.Index(fields=["hero", "at"], name="rewards_by_time"),
            models.Index(
                fields=["hero", "item"], condition=models.Q(item__isnull=False), name="prizes"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.room} {self.hero_id}"


class Wager(models.Model):
    """A duel that two heroes agreed to in a realm."""

    match = models.CharField(primary_key=True, max_length=16)
    realm = models.ForeignKey(Realm, models.SET_NULL, null=True, related_name="+")
    struck_at = models.DateTimeField(auto_now_add=True)
    settled_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.match


class Stake(models.Model):
    """One side of a wager. Until that is settled, the item is in escrow."""

    wager = models.ForeignKey(Wager, models.CASCADE, related_name="stakes")
    hero = models.ForeignKey(Hero, models.SET_NULL, null=True, related_name="stakes")
    item = models.ForeignKey(Item, models.PROTECT, null=True, related_name="+")
    won = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.wager_id} {self.hero_id}"
