"""Three browser engines through Selenium. Run as a script, it prints the programs that are missing."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

PROGRAMS = {
    "chromium": ("chromedriver",),
    "firefox": ("firefox-esr", "geckodriver"),
    "webkit": ("WebKitWebDriver", "Xvfb"),
}
TOOLS = Path(sys.prefix, "browsers", "bin")  # where scripts/test puts what Debian lacks
QUIET_CHROMIUM = ("background-networking", "component-update", "quic", "sync")
QUIET_FIREFOX = {
    "network.dns.disabled": True,  # the table is at an address, and needs no names
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,",
}


def find(program):
    found = shutil.which(program) or shutil.which(program, path=TOOLS)
    return found or (shutil.which("firefox") if program == "firefox-esr" else None)


def missing(*engines):
    return [program for engine in engines for program in PROGRAMS[engine] if not find(program)]


@contextmanager
def browser(engine):
    """Each driver is named by its path, so Selenium never looks for one on the internet."""
    from selenium import webdriver

    assert not missing(engine), f"Not found: {missing(engine)}. On Debian, scripts/test installs them."
    with ExitStack() as running:
        if engine == "chromium":
            options = webdriver.ChromeOptions()
            for flag in "--headless", "--no-sandbox", *(f"--disable-{each}" for each in QUIET_CHROMIUM):
                options.add_argument(flag)
            driver = webdriver.Chrome(options, webdriver.ChromeService(find("chromedriver")))
        elif engine == "firefox":
            options = webdriver.FirefoxOptions()
            options.binary_location = os.path.realpath(find("firefox-esr"))
            options.add_argument("--headless")
            for name, value in QUIET_FIREFOX.items():
                options.set_preference(name, value)
            driver = webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver")))
        else:  # WebKitGTK has no background services, and no headless mode
            environment = os.environ | {"DISPLAY": running.enter_context(_screen()), "NO_AT_BRIDGE": "1"}
            service = webdriver.WebKitGTKService(find("WebKitWebDriver"), env=environment)
            driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
        running.callback(driver.quit)
        yield driver


@contextmanager
def _screen():
    command = [find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="ascii") as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


if __name__ == "__main__":
    print(*missing(*PROGRAMS))
