"""Traits and checks, described for people."""

from voevoda.core.messages import Message, message
from voevoda.games.skirmish.rules.formula import PRESETS, Formula, terms_of
from voevoda.games.skirmish.rules.traits import Trait


def trait_effects(trait: Trait) -> list[Message]:
    """What it does, and then when."""
    said = [
        message(f"scene.effect_{effect}", value=value, skill=trait.skill) for effect, value in trait.effects.items()
    ]
    return [*said, message(f"scene.when_{trait.when}")] if said and trait.when != "always" else said


def check_in_words(formula: Formula) -> Message:
    preset = next((name for name, each in PRESETS.items() if each == formula), None)
    bands = [
        message("scene.band", floor=each.start is None, start=each.start, hits=each.successes, snags=each.complications)
        for each in formula.bands
    ]
    return message(
        "scene.formula",
        preset=preset,
        dice=formula.dice,
        sides=formula.sides,
        keep=formula.keep,
        success_on=formula.success_on,
        bands=bands,
        every=formula.every,
        complication_on=formula.complication_on,
        add=formula.add if any(terms_of(formula.add)) else None,
    )
