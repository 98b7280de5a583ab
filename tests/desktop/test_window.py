"""A double click, on a real screen: the system's own, or on Linux a virtual one."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, closing

import httpx2
import pytest

import voevoda
from voevoda.web.listeners import listen

# The program as a double click starts it, but it prints what it would open and show, and obeys typed words.
PROGRAM = """
import sys, threading, webbrowser
from voevoda.desktop import launcher, window
launcher.PORT = int(sys.argv[1])
webbrowser.open = lambda link: print("opens", link, flush=True)
say = window.Window._say
window.Window._say = lambda self, *what: (say(self, *what), print("shows", what[0], flush=True))
shown = window.Window("en")
acts = {"press": lambda: shown.main.invoke(), "quit": shown._quit}
threading.Thread(target=lambda: [shown._news.put(acts[line.strip()]) for line in sys.stdin], daemon=True).start()
shown.root.mainloop()
"""


@pytest.fixture
def double_click(monkeypatch):
    with ExitStack() as started:

        def start(*command, **pipes):
            process = started.enter_context(
                subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **pipes)
            )
            started.callback(process.kill)
            return process

        if sys.platform == "linux":
            assert shutil.which("Xvfb"), "scripts/test installs Xvfb"
            monkeypatch.setenv(
                "DISPLAY", ":" + start("Xvfb", "-displayfd", "1", "-nolisten", "tcp").stdout.readline().strip()
            )
        busy = started.enter_context(listen("127.0.0.1", 0)).getsockname()[1]
        yield lambda: start(sys.executable, "-X", "utf8", "-c", PROGRAM, str(busy), stdin=subprocess.PIPE)


def heard(program, start):
    return next(line for line in program.stdout if line.startswith(start)).split(maxsplit=1)[1].strip()


def do(program, act):
    print(act, file=program.stdin, flush=True)


def test_it_finds_a_free_port_a_second_click_opens_the_same_table_and_quit_closes_it(double_click):
    first = double_click()
    link = heard(first, "opens")
    assert httpx2.get(link, trust_env=False, timeout=60).status_code == 200
    second = double_click()
    assert (heard(second, "opens"), second.wait(30)) == (link, 0)
    do(first, "quit")
    assert first.wait(30) == 0
    with socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.1", httpx2.URL(link).port)) != 0


def test_a_damaged_file_is_said_in_words_and_cured_by_one_button(double_click, home):
    with closing(voevoda.load("alley", save_as="Our evening")) as game:
        game.send("note kept")
    (home / "voevoda.db").write_bytes(os.urandom(5000))
    program = double_click()
    assert "is damaged" in heard(program, "shows Voevoda could not start")
    do(program, "press")
    assert "Our evening" in httpx2.get(heard(program, "opens"), trust_env=False, timeout=60).text
