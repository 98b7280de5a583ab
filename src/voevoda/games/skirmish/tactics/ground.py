"""S24, S25, S29: where to stand, whom to cover, and which clock to work at."""

from voevoda.games.skirmish.rules import conditions, places
from voevoda.games.skirmish.rules.attacks import describe_check, describe_defence, most_dares
from voevoda.games.skirmish.rules.fight import Clock, Fight, Place
from voevoda.games.skirmish.rules.fighters import DOWN_AT, Fighter
from voevoda.games.skirmish.tactics.lookahead import expected
from voevoda.games.skirmish.tactics.play import clocks_to_fill, skill_for

GUARD = 0.6
"""In wounds: what a point of guard is likely to save."""


def shoots(fighter: Fighter) -> bool:
    return any(fighter.weapon(slot).ranged for slot in range(len(fighter.weapons)))


def vantage(fight: Fight, actor: Fighter, purse: int) -> Place | None:
    """The best place to be in, of those that so many successes would enter, if it is better than its own."""
    enemies = fight.enemies(actor)
    taken, afoot = {each.at for each in enemies}, not all(map(shoots, enemies))

    def worth(place: Place) -> int:
        gift = conditions.settings(fight, place.gives or "")
        shelter = place.effort if afoot and place.name not in taken else 0
        return -1 if gift.jams or place.gives == "disarmed" else gift.own - gift.attacks + shelter

    open_to_it = [each for each in fight.places.values() if places.effort(fight, actor, each) <= purse]
    best = max(open_to_it, key=lambda each: (worth(each), -each.effort), default=None)
    return best if best and actor.at and worth(best) > worth(fight.places[actor.at]) else None


def effort_to(fight: Fight, actor: Fighter, clock: Clock) -> int:
    return 0 if clock.at is None or clock.at == actor.at else places.effort(fight, actor, fight.places[clock.at])


def best_clock(fight: Fight, actor: Fighter) -> tuple[float, Clock | None]:
    """The share of a win that a turn's work would bring, and at which clock."""

    def share(clock: Clock) -> float:
        attempt, effort = (
            describe_check(fight, actor, skill_for(clock, actor), clock.vs),
            effort_to(fight, actor, clock),
        )
        dares = most_dares(fight, actor)
        # The success that pays the last of the effort counts as progress too.
        gained = expected(attempt.roll, attempt.modifier, max(0, effort - 1 - dares)) + max(0, dares - effort)
        return gained / (clock.size - clock.filled + effort)

    shares = [(share(clock), clock) for clock in clocks_to_fill(fight, actor)]
    return max(shares, key=lambda each: each[0], default=(0, None))


def ward(fight: Fight, actor: Fighter) -> str | None:
    """The friend or the place that most needs its guard."""
    friends = [each for each in fight.friends(actor) if each is not actor and each.at == actor.at]
    covered = {each.covers for each in friends if each.guard}
    attacked = fight.declaration.targets if fight.declaration else ()
    at_work = any(clock.at in (None, actor.at) for clock in clocks_to_fill(fight, actor))
    for friend in friends:
        if friend.name in attacked and friend.name not in covered and (at_work or friend.wounds >= DOWN_AT - 2):
            return friend.name
    enemies = fight.enemies(actor)
    outside = all(each.at != actor.at for each in enemies) and not all(map(shoots, enemies))
    if friends and outside and actor.at not in covered and (at_work or any(map(shoots, friends))):
        return actor.at
    return None


def guard_worth(fight: Fight, actor: Fighter) -> float:
    attempt = describe_defence(fight, actor)
    return GUARD * expected(attempt.roll, attempt.modifier, 0)
