"""Checking and carrying out what one player asks for her own heroine."""

from game.core.contract import Refusal
from game.forest.rules import abilities
from game.forest.rules.commands import Choose, SetCasting
from game.forest.rules.heroine import Heroine
from game.forest.rules.run import Run


def cast(run: Run, heroine: Heroine, ability: str) -> None:
    _need(heroine, ability)
    if not heroine.standing:
        raise Refusal("fallen", "The fallen can only wait for a friend.")
    if heroine.ready_at.get(ability, 0) > run.world.now:
        raise Refusal("cooling_down", "That ability is not ready.")
    abilities.cast_by_key(run.world, heroine, ability)


def set_casting(heroine: Heroine, command: SetCasting) -> None:
    _need(heroine, command.ability)
    if command.ability == "dash":
        raise Refusal("always_manual", "Dash is always on its key.")
    others = [it for it in heroine.build.manual if it != command.ability]
    heroine.build.manual = others + [command.ability] * command.manual


def choose(run: Run, heroine: Heroine, command: Choose) -> None:
    if heroine.index not in run.saved.choosing:
        raise Refusal("not_choosing", "There is nothing for you to choose now.")
    offer = run.offer(heroine.index)
    if command.active not in offer.actives or command.passive not in offer.passives:
        raise Refusal("not_offered", "The totem does not offer that.")
    run.choose(heroine.index, command.active, command.passive)


def _need(heroine: Heroine, ability: str) -> None:
    if ability not in heroine.build.actives:
        raise Refusal("unknown_ability", "She does not have that active ability.")
