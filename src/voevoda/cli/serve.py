"""Opening the table in a browser."""

from contextlib import suppress
from typing import Annotated

import typer

import voevoda
from voevoda.cli.app import app, command, lang, words
from voevoda.core.errors import Illegal


@app.callback(invoke_without_command=True)
def _with_no_command(ctx: typer.Context, version: Annotated[bool, typer.Option("--version")] = False) -> None:
    if version:
        print(words("settings.version", version=voevoda.__version__))
    elif ctx.invoked_subcommand is None:
        serve()


@command()
def serve(
    port: Annotated[int | None, typer.Option(min=0, max=65535)] = None,
    lan: Annotated[bool, typer.Option("--lan")] = False,
    public_url: str | None = None,
    telegram_api: str | None = None,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
    new_link: Annotated[bool, typer.Option("--new-link")] = False,
) -> None:
    import threading
    import webbrowser

    from voevoda.web.listeners import LOOPBACK, PORT, listen
    from voevoda.web.server import Server

    port = PORT if port is None else port
    try:
        listening = listen(LOOPBACK, port)
    except OSError as error:
        raise Illegal("serve.port_busy", port=port, other=port + 1) from error
    server = Server.at_home(listening.getsockname()[1], lang(), public_url, telegram_api)
    link = server.gm_link(renewed=new_link)

    def announce() -> None:
        urls = list(server.listeners.urls)
        print(words("serve.link"), link, sep="\n")
        print(words("serve.shared" if urls else "serve.local", urls=urls), flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    with suppress(KeyboardInterrupt):
        server.open_the_table(listening, lan, announce)
    print(words("serve.stopped"))
