"""Headless Chromium, from PATH, that can reach no network."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

CHROMIUM = shutil.which("chromium")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


@contextmanager
def open_browser() -> Iterator[Browser]:
    if not CHROMIUM:
        raise SystemExit("Chromium is not on PATH. Install it with: apt-get install chromium")
    with sync_playwright() as playwright:
        # Chromium's sandbox cannot run as root.
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE, chromium_sandbox=os.geteuid() != 0)
