"""The command line. Each module here adds its commands to `app`, and imports what is heavy only inside them."""

import gc
import os
import sys


def main() -> None:
    # A start is nearly all imports: collecting garbage among them, or looking for pydantic's plugins, only slows it.
    gc.set_threshold(50_000)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from voevoda.cli.app import run

    code = run(sys.argv[1:])
    gc.freeze()  # nor need it be collected on the way out
    sys.exit(code)
