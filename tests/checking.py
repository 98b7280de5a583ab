"""What the properties of random games have in common. `VOEVODA_GAMES=500` plays more of them than a usual run."""

import json
import os
import re

import voevoda
from voevoda import VoevodaError
from voevoda.locale import LANGUAGES
from voevoda.locale.catalogue import catalogue

GAMES = int(os.environ.get("VOEVODA_GAMES", "4"))


def state_of(game):
    """As text, since the order of fighters, sides and units is part of the state."""
    return json.dumps(game.system.dump(game.state))


def accepted(game, command, seat):
    try:
        game.send(command, seat)
    except VoevodaError:
        return False
    return True


def messages(data):
    if isinstance(data, dict):
        if data.keys() == {"kind", "facts"}:
            yield data
        data = list(data.values())
    for each in data if isinstance(data, list | tuple) else ():
        yield from messages(each)


def assert_worded(kind, facts):
    for lang in LANGUAGES:
        for message in messages({"kind": kind, "facts": facts}):
            area, _, key = message["kind"].partition(".")
            assert key in catalogue(lang, area), (lang, message)
        words = voevoda.say({"kind": kind, "facts": facts}, lang)
        assert words.strip()
        assert not re.search(r"\b(skirmish|war|game|part|usage|value|dice)\.[a-z_]{3}|\bNone\b", words), words
