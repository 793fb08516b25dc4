"""Playing the demo: with keys, on a phone by touch alone, and in Firefox."""

import gzip
import itertools
import time

from PIL import Image, ImageChops
from selenium.webdriver import ActionChains, Keys

from .host import Host
from .page import Box, Page

GOLD, RED = (0xF4, 0xD5, 0x6E), (0xE5, 0x48, 0x4D)
# Keeps each audio context where the test can see it.
SPY = "window.heard = []; AudioContext = class extends AudioContext { constructor(o) { super(o); heard.push(this); } };"
# A little over what the manual states, since the size varies with the compiler and its paths.
MOST_BYTES = 3_050_000
# What `--replays` adds, with which the tests pack the demo.
BLACK_BOX_BYTES = 50_000
LATER = {f"assets/{name}.wav" for name in ["title", "night", "roar", "win", "lose", "level"]}


def saved_settings(page: Page) -> str:
    return str(page.script("localStorage['last-light/settings.ron']"))


def shows_title(page: Page) -> bool:
    return page.count((140, 20, 500, 75), GOLD) > 2500


def shows_hearts(page: Page) -> bool:
    return page.count((0, 10, 80, 27), RED) > 20


def change(page: Page, before: Image.Image, box: Box = (0, 60, 110, 300)) -> float:
    """The share of the ground, away from the keeper's flickering light, that differs from an earlier picture."""
    difference = ImageChops.difference(before, page.picture()).crop(box).getdata()
    return float(sum(pixel != (0, 0, 0) for pixel in difference) / len(difference))


def with_keys(page: Page, host: Host) -> None:
    browser = page.browser
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": SPY})
    page.open(host.address)
    page.wait("the title", lambda: shows_title(page))
    assert page.script("heard.length") == 0, "sound started before a gesture"
    page.wait("the music and the long sounds fetched", lambda: LATER <= set(host.asked))
    first = [host.folder / name for name in set(host.asked) - LATER]
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in first)
    print(f"  the download is {size} bytes gzipped")
    assert size - BLACK_BOX_BYTES <= MOST_BYTES

    # The music starts at 0.7, and each round takes it a step down from what was saved.
    for volume in ["music: 0.6", "music: 0.5"]:
        page.tap(320, 276)
        page.wait("the settings", lambda: not shows_title(page))
        page.frames(12)
        page.wait("sound", lambda: page.script("heard[0]?.state == 'running'"))
        page.key("ArrowLeft")
        page.key("Escape")
        page.wait(f"a save with {volume}", lambda: volume in saved_settings(page))
        browser.refresh()
        page.wait("the title", lambda: shows_title(page))

    page.key("Enter")
    page.wait("the game", lambda: shows_hearts(page))
    # The camera follows the keeper, so it is the ground that moves.
    page.wait("the end of the fade", lambda: change(page, page.picture()) < 0.03)
    before = page.picture()
    page.key("KeyD", "keyDown")
    page.wait("the keeper walk", lambda: change(page, before) > 0.15 and shows_hearts(page))
    page.key("KeyD", "keyUp")

    tab = browser.current_window_handle
    browser.switch_to.new_window("tab")
    time.sleep(1)
    browser.switch_to.window(tab)
    page.wait("the pause menu, after the tab was hidden", lambda: page.count((260, 115, 380, 160), GOLD) > 350)
    page.resize(1280, 720)
    page.wait("the canvas follow the page", lambda: page.count((520, 230, 760, 320), GOLD) > 1500)
    assert not page.logged(level="SEVERE"), page.logged()


def on_a_phone_by_touch_alone(page: Page, host: Host) -> None:
    """The phone is 360 by 780, so a pixel of the page is a unit of the game."""
    page.resize(360, 780, phone=True)
    page.open(host.address)
    page.wait("the title, upright", lambda: page.count((0, 100, 360, 155), GOLD) > 2500)
    page.picture().save("target/browser-title.png")
    page.tap(180, 601)
    page.wait("the game", lambda: shows_hearts(page))
    ground = (0, 560, 360, 780)
    page.wait("the end of the fade", lambda: change(page, page.picture(), ground) < 0.03)
    before = page.picture()
    page.finger("touchStart", (300, 390))
    page.wait("the keeper follow a finger", lambda: change(page, before, ground) > 0.15)

    # Gems fall where enemies die, so he goes round and round over his own tracks.
    round_trip = itertools.cycle([(180, 500), (60, 390), (180, 280), (300, 390)])

    def shows_cards() -> bool:
        return page.count((50, 265, 310, 305), GOLD) > 500

    def levels_up() -> bool:
        page.finger("touchMove", next(round_trip))
        time.sleep(0.7)
        return shows_cards()

    page.wait("a level-up", levels_up)
    page.finger("touchEnd")
    page.frames(45)
    page.picture().save("target/browser-cards.png")
    page.tap(60, 370)
    page.wait("a card taken", lambda: not shows_cards())

    page.tap(336, 70)
    page.wait("the pause menu", lambda: page.count((120, 325, 240, 370), GOLD) > 350)
    page.resize(780, 360, phone=True)
    page.wait("the menu turn with the phone", lambda: page.count((330, 115, 450, 160), GOLD) > 350)
    page.picture().save("target/browser-turned.png")
    page.tap(390, 197)
    page.wait("the settings", lambda: page.count((320, 40, 460, 78), GOLD) > 500)
    page.frames(12)
    page.picture().save("target/browser-settings.png")
    page.tap(366, 92)
    page.tap(330, 308)
    page.wait("the music saved as silent", lambda: "music: 0.0" in saved_settings(page))
    assert not page.logged(level="SEVERE"), page.logged()


def in_firefox(page: Page, host: Host) -> None:
    def press(*keys: str) -> None:
        for key in keys:
            ActionChains(page.browser).send_keys(key).perform()
            page.frames(12)

    page.browser.set_window_size(800, 600)
    width, height = page.script("[outerWidth - innerWidth, outerHeight - innerHeight]")
    page.browser.set_window_size(640 + width, 360 + height)
    page.open(host.address)
    page.wait("the title", lambda: shows_title(page))
    press(Keys.DOWN, Keys.ENTER)
    page.wait("the settings", lambda: not shows_title(page))
    press(Keys.LEFT, Keys.ESCAPE)
    page.wait("a save", lambda: "music: 0.6" in saved_settings(page))
    page.wait("the page kept", lambda: page.script("caches.match('index.html').then(Boolean)"))

    host.online = False
    page.open(host.address)
    page.wait("the title, offline", lambda: shows_title(page))
    press(Keys.ENTER)
    page.wait("the game", lambda: shows_hearts(page))
    page.wait("the end of the fade", lambda: change(page, page.picture()) < 0.03)
    before = page.picture()
    ActionChains(page.browser).key_down("d").perform()
    page.wait("the keeper walk", lambda: change(page, before) > 0.15 and shows_hearts(page))
