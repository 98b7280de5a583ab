"""How fast a long roster is imported, and how fast a full data file answers.

Run it with the project's Python: `python benchmarks/library.py`. An import is one run of the program, from its start
to its exit, into an empty data folder. A page is one request to a real server on loopback.
"""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from random import Random
from urllib.parse import quote

from voevoda import library, rosters
from voevoda.engine.opening import begin
from voevoda.games import scenarios
from voevoda.rosters import writing
from voevoda.storage.store import Store

ROWS, GAMES = 5_000, 500
IMPORTS, REQUESTS = 5, 21
PROGRAM = [sys.executable, "-m", "voevoda"]


def messy_roster():
    """As Russian Excel saves it: mooks with their own damage, and one key character in five with two weapons."""
    pick = Random(1).choice
    lines = ["Бестиарий", "", "Имя;Кол-во;Ранг;Сражение;Мощь;Грация;Живучесть;Урон;Броня;Оружие;Тэги"]
    for number in range(ROWS):
        name = f"{pick(['Упырь', 'Стражник', 'Тварь Ночи', 'Латник'])} {number}"
        one, two, three = (pick("12345") for _ in range(3))
        numbers = f"{one};{two};;;;{three};1к6–{pick('12')}" if number % 5 else f";;{one};{two};{three};;"
        weapons = "" if number % 5 else f"{pick(['топор', 'длинный меч'])}, клык {number} (к6+1)"
        lines.append(f"{name};{numbers};{pick(['нет', 'лёгкая', 'Тяжёлая'])};{weapons};быстрый, стая {number % 97}")
    return "\r\n".join(lines).encode("cp1251")


def import_time(file):
    """The best time by the clock, and of the processor, which a busy machine sways less (0 on Windows)."""
    clock, processor = [], []
    for run in range(IMPORTS):
        environment = os.environ | {"VOEVODA_HOME": f"{file}-{run}"}
        began, used = time.perf_counter(), sum(os.times()[2:4])
        subprocess.run([*PROGRAM, "library", "import", file, "--yes"], env=environment, capture_output=True, check=True)
        clock.append(time.perf_counter() - began)
        processor.append(sum(os.times()[2:4]) - used)
    return min(clock), min(processor)


def fill(roster):
    store, alley = Store.at_home(), scenarios.read_file(scenarios.example("alley", "en"))
    with store.transaction():
        library.save_all(store, library.rows_of(roster.items))
        for number in range(GAMES):
            begin(store, alley, f"Game {number}")
    store.close()


def page_time(url):
    opener, times = urllib.request.build_opener(urllib.request.ProxyHandler({})), []
    for _ in range(REQUESTS):
        began = time.perf_counter()
        with opener.open(url) as response:
            response.read()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def report(what, seconds):
    print(f"{what:<60}{seconds:7.3f} s", flush=True)


def main(home):
    os.environ |= {"VOEVODA_HOME": home, "PYTHONPYCACHEPREFIX": str(Path(home, "bytecode"))}
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    roster = rosters.read(csv := messy_roster())
    assert len(roster.items) == ROWS
    xlsx = writing.write([(item.kind, item.sheet.normal_form()) for item in roster.items], "xlsx", "ru")
    for form, data in ("csv", csv), ("xlsx", xlsx):
        (file := Path(home, f"roster.{form}")).write_bytes(data)
        clock, processor = import_time(file)
        report(f"Importing {ROWS:,} rows of {form.upper()} ({processor:.2f} s of processor)", clock)

    fill(roster)
    print(f"With {GAMES} games and {ROWS:,} entries, the median of {REQUESTS} requests:")
    serve = [*PROGRAM, "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            link = next(line.strip() for line in server.stdout if line.startswith("http"))
            report("The home page", page_time(link))
            report("The library's page", page_time(f"{link}library"))
            for query in "а", "упырь 49", "long sword", "nothing like it":
                report(f"A search for “{query}”", page_time(f"{link}library/entries?q={quote(query)}"))
            report("A search from a fight", page_time(f"{link}games/1/library?q=axe"))
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
