"""Finds a Chromium for the tests. Run as a script, it prints the path, or fails."""

import os
import shutil
import sys
from pathlib import Path


def find(playwright):
    on_path = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    candidates = [os.environ.get("VOEVODA_CHROMIUM"), *on_path, playwright.chromium.executable_path]
    return next((each for each in candidates if each and Path(each).exists()), None)


if __name__ == "__main__":
    from playwright.sync_api import sync_playwright

    with sync_playwright() as started:
        path = find(started)
    sys.exit(print(path) if path else 1)
