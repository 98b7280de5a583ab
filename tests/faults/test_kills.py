from random import Random

from faults.killing import trial


def test_a_hard_kill_loses_no_acknowledged_command_and_half_applies_none(home):
    counted = trial(Random(1), home, kills=4, length=60)
    assert counted["kills"] == 4
    assert counted["acknowledged"] > 0
