"""The download's program."""

from voevoda.desktop import main

main()
