"""Kill the terminal and the server at random moments of play, and check the data file after each kill.

Run it with the project's Python: `python benchmarks/kills.py [--kills 200] [--seed 1]`. It stops at the first
command that is lost or half applied. The trial itself is in `tests/faults/killing.py`.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from faults.killing import trial

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        counted = trial(Random(asked.seed), Path(home), asked.kills)
    print(f"{counted['kills']} kills, {counted['acknowledged']} commands acknowledged: none lost, none half applied.")
    print(f"{counted['saved_unacknowledged']} kills fell between saving a command and acknowledging it.")
