"""The browsers, and a game's page as a player sees and works it."""

import contextlib
import io
import os
import shutil
import sys
import time
from collections.abc import Callable
from typing import Any

from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.chrome.service import Service as ChromeService
from selenium.webdriver.firefox.service import Service as FirefoxService

PATIENCE = 120
Box = tuple[int, int, int, int]
Color = tuple[int, int, int]


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is missing; `tests/run all` installs it")


def chromium() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    flags = ["--headless", "--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--mute-audio", "--disable-quic", "--no-first-run"]
    flags += ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    for flag in flags + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options=options, service=ChromeService(program("chromedriver")))


def firefox() -> webdriver.Firefox:
    """It needs a display, since it has no WebGL when it is headless."""
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.set_preference("webgl.force-enabled", True)
    options.set_preference("media.volume_scale", "0.0")
    return webdriver.Firefox(options=options, service=FirefoxService(program("geckodriver"), log_path="target/geckodriver.log"))


class Page:
    """Places are in the page's pixels, from the top left. Sizes, touches and the console are only Chromium's."""

    def __init__(self, browser: Any) -> None:
        self.browser = browser
        self.console: list[dict[str, str]] = []

    def open(self, address: str) -> None:
        self.browser.get("about:blank")
        if isinstance(self.browser, webdriver.Chrome):
            self.browser.get_log("browser")
        self.console.clear()
        self.browser.get(address)

    def script(self, source: str) -> Any:
        return self.browser.execute_script(f"return {source}")

    def resize(self, width: int, height: int, phone: bool = False) -> None:
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": phone})
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone})

    def picture(self) -> Image.Image:
        # The driver waits only ten seconds for a frame, and a busy machine can take longer to compile the shaders.
        for _ in range(PATIENCE // 10):
            with contextlib.suppress(TimeoutException):
                return Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB")
        sys.exit("the page draws no frames")

    def count(self, box: Box, color: Color) -> int:
        colors = self.picture().crop(box).getcolors(1 << 24) or []
        return sum(count for count, seen in colors if max(abs(a - b) for a, b in zip(seen, color)) < 4)

    def status(self) -> str:
        """What the page itself says, if it says anything."""
        return str(self.script("document.querySelector('#status:not([hidden]) p')?.textContent ?? ''"))

    def logged(self, text: str = "", level: str | None = None) -> list[str]:
        self.console += self.browser.get_log("browser")
        return [line["message"] for line in self.console if text in line["message"] and level in (None, line["level"])]

    def wait(self, what: str, test: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not test():
            if time.monotonic() > deadline:
                self.picture().save("target/browser.png")
                console = self.logged() if isinstance(self.browser, webdriver.Chrome) else ""
                sys.exit(f"gave up waiting for {what}; see target/browser.png. {self.status()} {console}")
            time.sleep(0.1)
        print("  saw", what, flush=True)

    def frames(self, count: int) -> None:
        """Lets the game run, however slow the machine is."""
        self.browser.set_script_timeout(PATIENCE)
        self.browser.execute_async_script("let [left, done] = arguments; (function step() { left-- ? requestAnimationFrame(step) : done(); })()", count)

    def key(self, code: str, *events: str) -> None:
        for event in events or ("keyDown", "keyUp"):
            self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": event, "code": code, "key": code})

    def finger(self, event: str, *places: tuple[int, int]) -> None:
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": event, "touchPoints": [{"x": x, "y": y} for x, y in places]})

    def tap(self, x: int, y: int) -> None:
        self.finger("touchStart", (x, y))
        self.finger("touchEnd")
