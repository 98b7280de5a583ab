import sys

import pytest
from faults.running import Served, capped, run
from limits.excess import GIGABYTE, laid_before, refusal

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")


def test_what_is_past_a_limit_is_refused_in_words_within_a_gigabyte(home):
    with Served(home, under=capped("AS", GIGABYTE)) as server:
        replies = [(each.what, each.refusal, refusal(server, each)) for each in laid_before(server)]
        assert [
            (what, reply.text) for what, words, reply in replies if not reply.is_client_error or words not in reply.text
        ] == []
        assert len(server.http.get("/api/games").json()["games"]) == 2


@pytest.mark.parametrize("command", ["play", "import", "library import"])
def test_a_file_larger_than_the_memory_is_refused_unread(home, tmp_path, command):
    with (huge := tmp_path / "huge").open("wb") as file:
        file.truncate(2 * GIGABYTE)
    done = run(home, *command.split(), huge, under=capped("AS", GIGABYTE))
    assert (done.returncode, " MB" in done.stderr) == (1, True)
