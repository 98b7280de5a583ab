"""The one offer that a good GM, or a player in a hurry, would take next. The default tactic chooses whom to attack."""

from voevoda.core.messages import message
from voevoda.core.names import quote
from voevoda.core.seats import Seat
from voevoda.games.skirmish import striking
from voevoda.games.skirmish.offers.parts import Chooser
from voevoda.games.skirmish.rules import attacks, risks
from voevoda.games.skirmish.rules.fight import Fight, Turn
from voevoda.games.skirmish.rules.fighters import Fighter
from voevoda.games.skirmish.shown import Act
from voevoda.games.skirmish.tactics import DEFAULT, TACTICS
from voevoda.notation.autopilot import rng_for


def mark_main(fight: Fight, seat: Seat, offers: list[Act]) -> None:
    """A move that is worth suggesting, but would take a form to say, is added to the offers."""
    if best := _Adviser(fight, seat, offers).best():
        if not any(each is best for each in offers):
            offers.insert(0, best)
        best["main"] = True


class _Adviser:
    def __init__(self, fight: Fight, seat: Seat, offers: list[Act]) -> None:
        self.fight, self.seat, self.offers = fight, seat, offers

    def first(self, *actions: str, actor: str | None = None, target: str | None = None) -> Act | None:
        fitting = [each for each in self.offers if actor in (None, each["actor"]) and target in (None, each["target"])]
        return next((each for action in actions for each in fitting if each["action"] == action), None)

    def best(self) -> Act | None:
        fight = self.fight
        if fight.free:
            return self.first("allow", "deny", "asked_check") or self.outside_rounds()
        if fight.turn is not None:
            return self.in_turn(fight.turn) if self.first("end") else None
        if fight.declaration is not None:
            asked = self.first("pass")
            interrupt = asked and self.first("interrupt", actor=asked["actor"])
            return self.first("reveal") or interrupt or self.first("resolve_strike", "resolve", "resolve_with", "foil")
        return self.next_turn()

    def outside_rounds(self) -> Act | None:
        """Work at the clocks that win nothing, and then begin the fight, unless it has been had."""
        fight = self.fight
        if fight.outcome is not None:
            return self.first("calm")
        talk = [each for each in self.offers if (clock := fight.clocks.get(each["target"] or "")) and not clock.wins]
        if advance := next((each for each in talk if each["action"] == "advance"), None):
            return advance
        checks = [each for each in talk if each["action"] == "clock_check" and each["by"]]
        if checks := [each for each in checks if self.promise(each) > 0]:
            return max(checks, key=self.promise)
        had = fight.ending or any(clock.spent for clock in fight.clocks.values())
        return self.next_turn() if self.seat.is_gm and not had else None

    def promise(self, check: Act) -> int:
        """The successes that the best dice would give."""
        actor, clock = self.fight.fighters[check["actor"] or ""], self.fight.clocks[check["target"] or ""]
        attempt = attacks.describe_check(self.fight, actor, clock.skill or "", clock.vs)
        return attempt.roll.read([attempt.roll.sides] * attempt.roll.dice)[0] + attempt.modifier

    def next_turn(self) -> Act | None:
        if (waiting := self.first("declare_defend")) is None:
            return self.first("turn")
        declarer = self.fight.fighters[waiting["actor"] or ""]
        return self.first("reveal", actor=declarer.name) or self.advised(declarer)

    def advised(self, actor: Fighter) -> Act | None:
        """What the tactic would do with this fighter's turn, as an offer."""
        fight, chooser, name = self.fight, Chooser(self.fight, self.seat, actor), actor.name
        choice = TACTICS[DEFAULT].choose(fight, actor, rng_for((fight.round, name)))
        declare = "" if actor.role == "hero" else "declare_"
        if choice.goal != "attack":
            return self.first(choice.goal, f"{declare}defend", actor=name)
        target = choice.targets[0]
        if not choice.slot:
            return self.first(f"{declare}attack", actor=name, target=target.name)
        attack = f"attack {quote(target.name)} with {choice.slot + 1}"
        return chooser.offer(
            f"{declare}attack_with",
            f"declare {chooser.name} {attack}" if declare else attack,
            subject=name if declare else None,
            target=target.name,
            label=message("acts.attack_with", target=target.name, weapon=actor.weapon(choice.slot).name),
            hint=chooser.storm_hint(target, choice.slot),
        )

    def in_turn(self, turn: Turn) -> Act | None:
        if turn.request is not None:
            return self.first("allow", "deny")
        actor = self.fight.actor
        if turn.check is None:
            return self.advised(actor) if self.first("hold") else self.first("reload", "clock_check", "end")
        if turn.check.purpose == "defend":
            return self.first("end")
        if strike := self.first("strike"):
            return strike
        if 0 < (striking.lacking(self.fight, turn, self.seat) or 0) <= risks.dares_left(self.fight, turn):
            return self.first("dare")
        if striking.tempted(self.fight, turn, self.seat):
            return self.first("karma")
        upright = [name for name in turn.targets if "prone" not in self.fight.fighters[name].conditions]
        knock = next(filter(None, (self.first("knock", target=name) for name in upright)), None)
        return self.first("advance", "reload") or knock or self.first("steady", "end")
