"""WebKitGTK, on a virtual screen of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

PACKAGES = {"Xvfb": "xvfb", "WebKitWebDriver": "webkit2gtk-driver"}


def program(name):
    advice = f": on Debian or Ubuntu, install {PACKAGES[name]}" if name in PACKAGES else ""
    return shutil.which(name) or pytest.skip(f"{name} is not on the PATH{advice}")


@contextmanager
def virtual_screen():
    """Xvfb picks a free display, and prints its number once it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as xvfb:
        try:
            number = xvfb.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit():
    driver = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with virtual_screen() as display:
        environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser
