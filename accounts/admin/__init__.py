from accounts.admin import moderation
from accounts.admin.players import SaysWhatProtects

__all__ = ["SaysWhatProtects", "moderation"]
