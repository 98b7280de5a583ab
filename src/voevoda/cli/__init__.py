"""The command line. Each module here adds its commands to `app`, and imports what is heavy only inside them."""

import sys
from importlib import import_module
from pkgutil import iter_modules

from voevoda.cli.app import run


def main() -> None:
    for module in iter_modules(__path__):
        if not module.ispkg:
            import_module(f"{__name__}.{module.name}")
    sys.exit(run(sys.argv[1:]))
