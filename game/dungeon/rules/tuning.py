"""The numbers that an admin may change, and the formulas that use them."""

from dataclasses import dataclass, field
from typing import Any

from game.core.words import gettext_noop as _


def _number(default: float, low: float, high: float, meaning: str) -> Any:
    return field(default=default, metadata={"low": low, "high": high, "meaning": meaning})


@dataclass(frozen=True, slots=True)
class Tuning:
    step_seconds: float = _number(0.12, 0.02, 2, _("Time for one step"))
    waiting_steps: int = _number(4, 1, 16, _("Early steps that may wait their turn"))

    blow_seconds: float = _number(0.8, 0.05, 10, _("Time between one fighter's blows"))
    damage_spread_percent: int = _number(10, 0, 90, _("How far damage varies either way"))
    spell_defence_percent: int = _number(50, 0, 100, _("Share of defence that meets a spell"))
    calm_seconds: float = _number(5, 0, 60, _("Time after a fight before a hero can leave"))

    level_experience: int = _number(50, 1, 10_000, _("Level n to n + 1 takes this × n × (n + 1)"))
    minion_experience: int = _number(20, 1, 10_000, _("Experience for a minion, per its level"))
    hero_experience: int = _number(30, 1, 10_000, _("Experience for a hero, per their level"))
    battle_experience: int = _number(2, 1, 10_000, _("Experience for a lost or broken-off battle"))
    treasure_experience: int = _number(10, 1, 10_000, _("Experience for a fresh treasure"))
    repeat_seconds: float = _number(300, 0, 86_400, _("Time before the same opponent pays again"))

    duel_win_experience: int = _number(100, 1, 10_000, _("A duel won pays this × the hero’s level"))
    duel_loss_experience: int = _number(40, 1, 10_000, _("Any other duel pays this × the level"))
    totem_experience: int = _number(40, 1, 10_000, _("A totem in the Forest pays this × the level"))
    hunter_experience: int = _number(200, 1, 10_000, _("The Witch Hunter pays this × the level"))

    minion_health: int = _number(40, 1, 10_000, _("A minion's health before levels"))
    minion_health_per_level: int = _number(20, 0, 1000, _("Health that a level adds to a minion"))
    minion_attack: int = _number(17, 1, 10_000, _("A minion's attack before levels"))
    minion_attack_per_level: int = _number(8, 0, 1000, _("Attack that a level adds to a minion"))
    minion_defence: int = _number(12, 0, 10_000, _("A minion's defence before levels"))
    minion_defence_per_level: int = _number(8, 0, 1000, _("Defence that a level adds to a minion"))
    minion_heal_seconds: float = _number(10, 0, 3600, _("Time until a minion left alone is whole"))

    treasure_seconds: float = _number(20, 0, 86_400, _("Time until collected treasure is replaced"))
    dropped_seconds: float = _number(600, 1, 604_800, _("How long a dropped item lies"))

    return_seconds: float = _number(5, 0, 600, _("Time until a dead hero returns"))
    safe_seconds: float = _number(5, 0, 600, _("Safety from heroes after the first step"))
    killer_safe_seconds: float = _number(120, 0, 3600, _("Safety from one's last killer"))
    rest_percent: int = _number(3, 0, 100, _("Health and mana regained a second out of a fight"))

    grace_seconds: float = _number(20, 1, 600, _("How long a hero stays after a connection drops"))
    idle_seconds: float = _number(600, 1, 86_400, _("Time without a command that frees a slot"))

    adventure_step_seconds: float = _number(0.2, 0.02, 2, _("Adventure: time for one step"))
    dodge_seconds: float = _number(0.35, 0, 1, _("Adventure: how late a dodge may arrive"))
    potion_seconds: float = _number(10, 0, 600, _("Adventure: time between two potions"))
    adventure_rest_percent: int = _number(
        12, 0, 100, _("Adventure: health and mana regained a second")
    )
    fight_mana_percent: int = _number(4, 0, 100, _("Adventure: mana regained a second in a fight"))
    raise_seconds: float = _number(3, 0.1, 60, _("Adventure: time to raise a friend"))
    raised_percent: int = _number(40, 1, 100, _("Adventure: the health of a raised hero"))
    realm_seconds: float = _number(600, 0, 86_400, _("Adventure: how long an empty realm lasts"))

    monster_health: int = _number(130, 1, 10_000, _("A monster's health before levels"))
    monster_health_per_level: int = _number(34, 0, 1000, _("Health that a level adds to a monster"))
    monster_attack: float = _number(17, 1, 10_000, _("A monster's attack before levels"))
    monster_attack_per_level: float = _number(
        2.3, 0, 1000, _("Attack that a level adds to a monster")
    )
    monster_defence: int = _number(16, 0, 10_000, _("A monster's defence before levels"))
    monster_defence_per_level: int = _number(
        4, 0, 1000, _("Defence that a level adds to a monster")
    )
    pack_growth_percent: int = _number(90, 0, 200, _("Health that a further hero adds to a pack"))
    boss_growth_percent: int = _number(100, 0, 200, _("Health that a further hero adds to a boss"))
    boss_fury_percent: int = _number(60, 0, 200, _("Damage that a fallen hero adds to a boss"))
    elite_percent: int = _number(10, 0, 100, _("Share of packs that have an elite"))
    monster_gold: int = _number(6, 0, 10_000, _("Gold for a monster of level 1"))
    rare_percent: float = _number(22, 0, 100, _("Share of gear that is rare"))
    epic_percent: float = _number(7, 0, 100, _("Share of gear that is epic"))
    legendary_percent: float = _number(1, 0, 100, _("Share of gear that is legendary"))

    arena_damage_percent: int = _number(25, 1, 100, _("Arena: share of damage that heroes take"))
    arena_round_seconds: float = _number(90, 5, 3600, _("Arena: the longest round"))
    arena_rounds: int = _number(3, 1, 20, _("Arena: rounds that win a match"))

    def experience_for(self, level: int) -> int:
        """The total with which a hero reaches `level`: the sum of all the steps below it."""
        return self.level_experience * (level - 1) * level * (level + 1) // 3


def mean_damage(attack: float, defence: float) -> float:
    # Subtraction would let two new heroes do each other no harm.
    return attack * attack / (attack + defence)
