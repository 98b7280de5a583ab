"""Behind a reverse proxy, as docs/hosting.md sets one up. The public name is only ever a header: all is on loopback."""

import re
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

import httpx2
import pytest
from faults.running import Served, heard, run, tap
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

HOST = "table.example.org"
PUBLIC = f"https://{HOST}"


@contextmanager
def proxy(port, keeps_host):
    def pour(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    class Forwarder(socketserver.BaseRequestHandler):
        def handle(self):
            head = b""
            while not head.endswith(b"\r\n\r\n"):
                head += self.request.recv(1) or b"\r\n\r\n"
            host = HOST if keeps_host else f"127.0.0.1:{port}"
            added = f"\r\nHost: {host}\r\nX-Forwarded-Proto: https".encode()
            with socket.create_connection(("127.0.0.1", port)) as table:
                table.sendall(re.sub(rb"(?i)\r\nhost: [^\r]*", added, head))
                threading.Thread(target=pour, args=[self.request, table], daemon=True).start()
                pour(table, self.request)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Forwarder) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()


def ask(method, url, origin=PUBLIC, **more):
    headers = {"origin": origin, "connection": "close"}
    return httpx2.request(method, url, headers=headers, trust_env=False, verify=False, timeout=60, **more)


@pytest.mark.parametrize("keeps_host", [True, False])
def test_players_from_afar_get_public_links_and_play_live(home, keeps_host):
    with Served(home, "--public-url", PUBLIC) as server, proxy(server.port, keeps_host) as front:
        game = ask("POST", f"http://{front}/s/{server.token}/examples/alley").json()["go"]
        link = re.search(rf"{PUBLIC}(/s/[\w-]+/)", ask("GET", f"http://{front}{game}/seats").text)[1]
        table = ask("GET", f"http://{front}{link}").headers["location"]
        assert table == f"{link}games/1"
        assert "127.0.0.1" not in ask("GET", f"http://{front}{table}").text
        with connect(f"ws://{front}{table}/live", origin=PUBLIC, proxy=None) as page:
            assert "from afar" in tap(page, "note from afar", "1")["html"]
            server.send(1, "note from home")
            heard(page, lambda message: "from home" in message.get("html", ""))

        assert ask("POST", f"http://{front}{game}/delete", "https://other.example.org").status_code == 403
        with pytest.raises(InvalidStatus), connect(f"ws://{front}{table}/live", origin="null", proxy=None):
            pass


def test_a_proxy_that_the_table_was_not_told_of_is_refused_with_the_cure(home):
    with Served(home) as server, proxy(server.port, keeps_host=True) as front:
        reply = ask("GET", f"http://{front}/s/{server.token}/")
    assert (reply.status_code, "--public-url" in reply.text) == (403, True)


def test_a_public_address_with_a_path_is_refused(home):
    assert "with no path" in run(home, "serve", "--no-browser", "--public-url", f"{PUBLIC}/table").stderr
