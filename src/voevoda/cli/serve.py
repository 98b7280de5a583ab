"""Opening the table in a browser."""

import re
from typing import Annotated

import typer

from voevoda.cli.app import app, command, lang, words
from voevoda.core.errors import Illegal, Unreadable

PORT = 8642


@app.callback(invoke_without_command=True)
def _with_no_command(ctx: typer.Context) -> None:
    if ctx.invoked_subcommand is None:
        serve()


@command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535)] = PORT,
    lan: Annotated[bool, typer.Option("--lan")] = False,
    public_url: str | None = None,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
    new_link: Annotated[bool, typer.Option("--new-link")] = False,
) -> None:
    import threading
    import webbrowser

    from voevoda.app.seating import gm_token
    from voevoda.storage.store import Store, data_folder
    from voevoda.web.app import create_app
    from voevoda.web.listeners import Listeners, listen
    from voevoda.web.server import Server

    if public_url is not None and not re.fullmatch(r"https?://[\w.-]+(:\d+)?/?", public_url):
        raise Unreadable("serve.bad_public_url", value=public_url)
    store = Store.at_home()
    try:
        door = listen("127.0.0.1", port)
    except OSError as error:
        raise Illegal("serve.port_busy", port=port, other=port + 1) from error
    listeners = Listeners(door.getsockname()[1], public_url, data_folder() / "invited")
    link = f"{listeners.local_url}/s/{gm_token(store, renewed=new_link)}/"

    def announce() -> None:
        print(words("serve.link"), link, sep="\n")
        print(words("serve.shared" if listeners.urls else "serve.local", urls=listeners.urls), flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    try:
        Server(create_app(store, listeners, lang())).open_the_table(door, lan, announce)
    except KeyboardInterrupt:
        print(words("serve.stopped"))
    finally:
        store.close()
