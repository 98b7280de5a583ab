"""Voevoda by a double click: a small window in place of a console."""

import sys
from multiprocessing import freeze_support


def main() -> None:
    freeze_support()  # in the download a worker is this same program, and here it turns off to its work
    if sys.argv[1:]:
        from voevoda import cli

        return cli.main()
    from voevoda.desktop.window import show

    return show()
