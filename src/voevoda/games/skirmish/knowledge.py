"""The fight as the players know it, for their odds and their tactics."""

from dataclasses import replace

from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import Fighter


def known(fight: Fight, own: Fighter | None = None) -> Fight:
    """Without the hidden fighters and clocks, and with `ordinary` ones for those whose numbers are secret.

    `own` is left as it is. The result shares all else with the fight: treat it as read-only.
    """
    secrets = [each for each in fight.fighters.values() if each.secret != "nothing" and each is not own]
    if not secrets and not (fight.clocks and any(clock.secret for clock in fight.clocks.values())):
        return fight
    fighters = dict(fight.fighters)
    for each in secrets:
        if each.secret == "everything":
            del fighters[each.name]
        else:
            fighters[each.name] = ordinary(each)
    return replace(
        fight, fighters=fighters, clocks={name: each for name, each in fight.clocks.items() if not each.secret}
    )


def ordinary(fighter: Fighter) -> Fighter:
    """A middling fighter who looks the same."""
    rank, skills = (2, {"might": 2}) if fighter.is_mook else (None, {"fighting": 3, "might": 3})
    return Fighter(
        fighter.name,
        fighter.role,
        rank,
        skills,
        armour=fighter.armour,
        count=fighter.standing,
        conditions=fighter.conditions,
        acted=fighter.acted,
        at=fighter.at,
    )
