"""Finding a scenario, by its path or an example's name, and reading it."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from voevoda.core.errors import ScenarioError
from voevoda.core.names import nearest
from voevoda.games import registry
from voevoda.games.system import Scenario as Scenario
from voevoda.locale import LANGUAGES, meaning, spellings
from voevoda.sheets import values
from voevoda.sheets.sheet import pointing_at, within
from voevoda.sheets.source import decode, parse_yaml, read_bytes, vet_size
from voevoda.sheets.values import Problem

EXAMPLES = ("alley", "horde", "boss", "evening", "valley", "world", "strait")
_EXAMPLES_FOLDER = Path(__file__).parent.parent / "examples"


def example(name: str, lang: str) -> Path:
    return _EXAMPLES_FOLDER / (lang if lang in LANGUAGES else "en") / f"{name}.yaml"


@cache
def read_example(name: str, lang: str) -> Scenario:
    """Shared among all who ask, so copy it before changing it."""
    return read_file(example(name, lang))


def locate(source: str | Path, lang: str) -> Path:
    """A file, or else the example of that name in this language."""
    file = Path(source)
    with suppress(OSError, ValueError):  # a path that the system rejects is reported when it is read
        if isinstance(source, str) and not file.is_file():
            if name := meaning("example", source, EXAMPLES):
                return example(name, lang)
            if not file.exists():
                names = [form for name in EXAMPLES for form in spellings("example", name)]
                names += [str(each) for each in file.parent.glob("*.y*ml")]
                raise ScenarioError("scenario.no_scenario", file=source, examples=EXAMPLES, hint=nearest(source, names))
    return file


def read_file(file: Path) -> Scenario:
    return read_text(read_bytes(file), str(file))


def read_text(source: str | bytes, file: str) -> Scenario:
    vet_size(source, file)
    with pointing_at(file):
        data = parse_yaml(source if isinstance(source, str) else decode(source))
    return read_data(data, file)


def read_data(data: object, file: str = "") -> Scenario:
    with pointing_at(file, data):
        if not isinstance(data, dict):
            raise Problem("value.not_a_scenario")
        key = next((key for key in data if meaning("field", str(key), ("game",))), None)
        if key is None or data[key] is None:
            raise Problem("value.not_a_scenario")
        with within(key):
            game = values.choice("value", registry.NAMES)(data[key])
        return registry.system(game).read_scenario(data)
