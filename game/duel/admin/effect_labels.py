"""The vocabulary of effects, as the card form's lists name it."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

PARTS = {
    "when": pgettext_lazy("effect", "When"),
    "do": pgettext_lazy("effect", "What"),
    "on": pgettext_lazy("effect", "On whom"),
    "only": pgettext_lazy("effect", "Only if it is"),
    "card": pgettext_lazy("effect", "Which card"),
    "ability": pgettext_lazy("effect", "Which ability"),
    "amount": pgettext_lazy("effect", "Amount"),
    "attack": pgettext_lazy("effect", "More attack"),
    "health": pgettext_lazy("effect", "More health"),
    "per": pgettext_lazy("effect", "For each"),
}
ABILITIES = {
    "taunt": _("Taunt"),
    "breakthrough": _("Breakthrough"),
    "stealth": _("Stealth"),
    "flying": _("Flying"),
    "archer": _("Archer"),
    "area": _("Area"),
    "healer": _("Healer"),
    "shield": _("Shield"),
    "poison": _("Poison"),
    "rebirth": _("Rebirth"),
}
WHEN = {
    "played": _("It is played"),
    "dies": _("It dies"),
    "attacks": _("It attacks"),
    "hurt": _("It is hurt"),
    "turn_start": _("Your turn starts"),
    "turn_end": _("Your turn ends"),
    "on_board": _("While it is on the board"),
    "friend_arrives": _("A friend arrives"),
    "friend_dies": _("A friend dies"),
    "enemy_dies": _("An enemy creature dies"),
    "friend_healed": _("A friend or your hero is healed"),
    "spell_cast": _("You cast a spell"),
    "enemy_draws": _("The enemy draws a card"),
}
DO = {
    "damage": _("Deal damage"),
    "heal": _("Restore health"),
    "boost": _("Add attack and health"),
    "weaken": _("Lower attack"),
    "grant": _("Grant an ability"),
    "poison": _("Poison it"),
    "freeze": _("Freeze it"),
    "destroy": _("Destroy it"),
    "bounce": _("Return it to the hand"),
    "silence": _("Silence it"),
    "ready": _("Let it attack at once"),
    "transform": _("Turn it into another creature"),
    "steal": _("Take control of it"),
    "copy": _("Summon a copy of it"),
    "summon": _("Summon creatures"),
    "give": _("Put new cards in the hand"),
    "raise": _("Raise dead creatures"),
    "draw": _("Draw cards"),
    "bury": _("Bury cards from the deck"),
    "reserve": _("Add mana to the reserve"),
    "peek": _("Look at cards in the hand"),
}
ON = {
    "chosen_enemy": _("A chosen enemy, creature or hero"),
    "chosen_enemy_creature": _("A chosen enemy creature"),
    "chosen_friend": _("A chosen friend"),
    "random_enemy": _("A random enemy, creature or hero"),
    "random_enemy_creature": _("A random enemy creature"),
    "random_friend": _("A random friend"),
    "strongest_enemy": _("The strongest enemy creature"),
    "itself": _("This creature"),
    "that": _("The other one involved"),
    "neighbours": _("Its neighbours"),
    "friends": _("All its friends"),
    "enemy_creatures": _("All enemy creatures"),
    "other_creatures": _("All other creatures"),
    "own_hero": _("Your hero"),
    "enemy_hero": _("The enemy hero"),
}
ONLY = {
    "frozen": pgettext_lazy("only if it is", "Frozen"),
    "poisoned": pgettext_lazy("only if it is", "Poisoned"),
    "wounded": pgettext_lazy("only if it is", "Wounded"),
    "flying": pgettext_lazy("only if it is", "Flying"),
    "small": pgettext_lazy("only if it is", "Small: 3 attack or less"),
}
PER = {
    "friend": pgettext_lazy("for each", "Friend on the board"),
    "enemy_creature": pgettext_lazy("for each", "Enemy creature on the board"),
    "death": pgettext_lazy("for each", "Creature that you have lost"),
    "spell": pgettext_lazy("for each", "Spell that you have cast"),
}
LISTS = {"when": WHEN, "do": DO, "on": ON, "only": ONLY, "ability": ABILITIES, "per": PER}
