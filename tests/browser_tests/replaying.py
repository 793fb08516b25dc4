"""The black box in a page: downloading its file, and replaying one there and on the desktop."""

import base64
import gzip
import json
import os
import subprocess
import tempfile
import threading
from pathlib import Path
from typing import Any

from selenium.webdriver.common.by import By

from . import demo
from .host import Host
from .page import PATIENCE, Page

PROGRAMS = Path(os.environ.get("CARGO_TARGET_DIR", "target")).resolve() / "debug"
# Holds keys for some seconds of the game's time, of which a slow frame has only so much. The page does it, since on a busy
# machine the driver's own keys come too late to steer by.
HOLD = """let [codes, left, done] = arguments, last;
const send = type => codes.forEach(code => document.querySelector('canvas').dispatchEvent(new KeyboardEvent(type, {code, key: code, bubbles: true})));
requestAnimationFrame(function step(now) {
  if (last) left -= Math.min(now - last, 250) / 1000; else send('keydown');
  last = now;
  if (left > 0) requestAnimationFrame(step); else done(send('keyup'));
});"""


def hold(page: Page, keys: str, seconds: float) -> None:
    page.browser.set_script_timeout(PATIENCE)
    page.browser.execute_async_script(HOLD, keys.split(), seconds)


def recording(page: Page) -> bytes:
    return base64.b64decode(page.script("btoa(Array.from(prosceniumReplays.file(), byte => String.fromCharCode(byte)).join(''))"))


def lines(file: bytes) -> list[Any]:
    return [json.loads(line) for line in gzip.decompress(file).splitlines()]


def frames(file: bytes) -> int:
    return sum("frame" in line for line in lines(file))


def play_the_demo(page: Page, host: Host, rounds: int) -> bytes:
    """Each round has about three seconds of keys and the mouse. Enter takes any card that is offered."""
    page.open(host.address)
    page.wait("the title", lambda: demo.shows_title(page))
    page.key("Enter")
    page.wait("the game", lambda: demo.shows_hearts(page))
    for round in range(rounds):
        for keys in ["KeyD", "KeyS KeyA", "KeyA KeyW", "KeyW KeyD"]:
            hold(page, keys, 0.6)
        pointer = {"x": 100 + 67 * round % 440, "y": 320, "button": "left"}
        for event in ["mouseMoved", "mousePressed", "mouseReleased"]:
            page.browser.execute_cdp_cmd("Input.dispatchMouseEvent", {"type": event, **pointer})
            hold(page, "", 0.2)
        page.key("Enter")
    return recording(page)


def the_demo_recorded_here_replays_on_the_desktop(page: Page, host: Host) -> None:
    file = play_the_demo(page, host, rounds=1)
    with tempfile.NamedTemporaryFile() as copy:
        Path(copy.name).write_bytes(file)
        command = [str(PROGRAMS / "demo-game"), "--headless", "--replay", copy.name]
        said = subprocess.check_output(command, env=os.environ | {"PROSCENIUM_STRICT_REPLAY": "1"})
    assert json.loads(said.splitlines()[-1])["frames"] == frames(file) > 30


def start(page: Page, address: str) -> None:
    page.open(address)
    page.wait("the game", lambda: page.logged("the map is here"))


def downloaded(page: Page, ask: Any) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        page.browser.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": folder})
        file = Path(folder) / "Late.replay"
        ask()
        page.wait("a download", lambda: file.exists() and file.stat().st_size)
        return file.read_bytes()


def press_save(page: Page) -> bytes:
    return downloaded(page, page.browser.find_element(By.CSS_SELECTOR, "button.save").click)


def a_failure_offers_a_file_that_replays_into_it_once_the_later_files_are_here(page: Page, host: Host) -> None:
    for key, text in [("F10", "an error on request"), ("KeyP", "a panic on request")]:
        start(page, Host(host.folder).address)
        page.key(key)
        page.wait("the failure", lambda: text in page.status())
        page.picture().save("target/browser-failure.png")
        file = press_save(page)
        crash = lines(file)[-1]["crash"]
        assert text in crash["error"] and crash["frame"] == crash["recorded"] == frames(file), crash

        # This host's files are in no cache yet.
        other = Host(host.folder)
        other.replaced["bug.replay"] = file
        other.held["assets/tiles.png"] = threading.Event()
        page.open(other.address + "?replay=bug.replay")
        page.wait("the later files asked for", lambda: "assets/tiles.png" in other.asked)
        page.frames(20)
        assert not page.logged("best at first"), "the replay ran ahead of a file"
        other.held["assets/tiles.png"].set()
        page.wait("the same failure", lambda: page.status().startswith("The game has stopped") and text in page.status())
        assert page.logged("the map is here") and page.logged("plain: level.tmx: it is marked"), page.logged()
        assert f"the recorded game failed in frame {crash['frame']}" in page.script("document.body.innerText")
        assert page.script("[localStorage.length, document.querySelector('button.save')]") == [0, None]


def the_page_and_the_game_can_ask_for_a_file_which_replays_when_chosen_or_dropped(page: Page, host: Host) -> None:
    start(page, host.address + "?record")
    first = press_save(page)
    second = downloaded(page, lambda: page.key("Insert"))
    assert frames(first) < frames(second) and "crash" not in lines(second)[-1]

    def choose(file: str) -> None:
        page.browser.find_element(By.CSS_SELECTOR, "input[type=file]").send_keys(file)

    def drop(file: str) -> None:
        for event in ["dragEnter", "dragOver", "drop"]:
            dragged = {"items": [], "files": [file], "dragOperationsMask": 1}
            page.browser.execute_cdp_cmd("Input.dispatchDragEvent", {"type": event, "x": 20, "y": 20, "data": dragged})

    for give, file in [(choose, first), (drop, second)]:
        with tempfile.NamedTemporaryFile() as copy:
            Path(copy.name).write_bytes(file)
            page.open(host.address + "?replay")
            page.wait("the question", lambda: page.status().startswith("Choose a recording"))
            give(copy.name)
            page.wait("the replay's end", lambda: page.status() == f"The replay has ended after {frames(file)} frames.")


def a_recording_that_cannot_be_had_or_played_is_named_on_the_page(page: Page, host: Host) -> None:
    header = b'{"proscenium_replay":1,"game":"Other","seed":1,"pixels":[8,8]}\n'
    host.replaced = {"other.replay": gzip.compress(header), "text.replay": b"not a recording at all"}
    elsewhere = Host(host.folder)
    for name, cause in [
        ("gone.replay", "the server answered 404"),
        ("text.replay", "not a recording"),
        ("other.replay", "it is a recording of another game"),
        (elsewhere.address + "x.replay", "a recording must be on the same site"),
    ]:
        page.open(f"{host.address}?replay={name}")
        page.wait(cause, lambda: page.status().startswith(f"The game cannot start: {name}: {cause}"))
    assert not elsewhere.asked


TESTS = [
    a_failure_offers_a_file_that_replays_into_it_once_the_later_files_are_here,
    the_page_and_the_game_can_ask_for_a_file_which_replays_when_chosen_or_dropped,
    a_recording_that_cannot_be_had_or_played_is_named_on_the_page,
]
