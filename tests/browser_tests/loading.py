"""The page itself: its progress bar, its errors, later assets, playing offline and in a sandbox. They use `game/`."""

import re
import threading

from .host import Host
from .page import Page

KEPT = "caches.match('index.html').then(page => page?.text() ?? '')"


def the_bar_shows_how_much_has_come(page: Page, host: Host) -> None:
    host.held["game_bg.wasm"] = threading.Event()
    page.open(host.address)
    page.wait("the bar part of the way", lambda: 0 < page.script("document.querySelector('progress').position") < 0.5)
    assert page.status() == "Loading…"
    host.held["game_bg.wasm"].set()
    page.wait("the status go", lambda: not page.status())
    page.key("KeyP")
    page.wait("a panic on the page", lambda: "a panic on request" in page.status())


def a_missing_file_is_named_on_the_page(page: Page, host: Host) -> None:
    for name in ["game.js", "game_bg.wasm", "assets/hero.png"]:
        host = Host(host.folder)
        host.missing = {name}
        page.open(host.address)
        page.wait(f"an error for {name}", lambda: f"{name}: the server answered 404" in page.status())
    # Some hosts answer every unknown address with their front page.
    host.missing = set()
    host.replaced = {"assets/hero.png": b"<!doctype html>"}
    page.open(host.address)
    page.wait("an error for a page in its place", lambda: "hero.png: the server answered with a web page" in page.status())


def a_missing_gpu_is_told_on_the_page(page: Page, host: Host) -> None:
    source = "HTMLCanvasElement.prototype.getContext = () => null; delete Navigator.prototype.gpu;"
    script = page.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": source})
    page.open(host.address)
    page.wait("an error for the GPU", lambda: page.status().startswith("The game cannot start"))
    page.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)


def later_assets_come_with_the_files_they_name_and_are_tried_again(page: Page, host: Host) -> None:
    host.missing = {"assets/tiles.png"}
    page.open(host.address)
    page.wait("a failed fetch", lambda: page.logged("tiles.png: it could not be fetched: the server answered 404"))
    assert page.logged("early: Ok") and page.logged("plain: level.tmx: it is marked to be fetched later"), page.logged()
    host.missing = set()
    page.wait("the map", lambda: page.logged("the map is here"))
    assert "level.tmx" in page.logged("loaded: ")[0] and page.logged("loaded: hero.png"), "loads finished out of order"
    assert host.asked.count("assets/level.tmx") == 1
    assert not [name for name in host.asked if name.endswith(".wav") or "adventure" in name], host.asked


def it_installs_plays_offline_and_takes_a_new_build(page: Page, host: Host) -> None:
    def plays(what: str) -> None:
        page.open(host.address + "?from=home")
        page.wait(what, lambda: page.logged("the map is here"))

    plays("the first visit")
    page.wait("the page kept", lambda: page.script(KEPT) and page.script("navigator.serviceWorker.ready.then(() => true)"))
    assert not page.browser.execute_cdp_cmd("Page.getAppManifest", {})["errors"]
    assert not page.browser.execute_cdp_cmd("Page.getInstallabilityErrors", {})["installabilityErrors"]
    host.online = False
    plays("the game offline")
    assert page.logged("best at first: Some(2)")

    # The new build differs in one asset.
    hero = (host.folder / "assets/tiles.png").read_bytes()
    checksum = 0x811C9DC5
    for byte in hero:
        checksum = (checksum ^ byte) * 0x01000193 % 2**32
    html = (host.folder / "index.html").read_text()
    html = re.sub(r'"checksum":\d+(?=[^}]*"assets/hero.png")', f'"checksum":{checksum}', html).replace('"build-', '"build-new')
    host.replaced = {"index.html": html.encode(), "assets/hero.png": hero}
    host.asked.clear()
    host.online = True
    plays("the new build")
    assert [name for name in host.asked if name.startswith(("assets", "game"))] == ["assets/hero.png"], host.asked
    heroes = "caches.keys().then(([name]) => caches.open(name)).then(cache => cache.keys()).then(all => all.filter(file => file.url.includes('hero')).length)"
    page.wait("the new build kept in place of the old", lambda: "build-new" in page.script(KEPT) and page.script(heroes) == 1)
    host.online = False
    plays("the new build offline")
    assert page.script("prosceniumFiles.get('assets/hero.png').byteLength") == len(hero)


def it_plays_and_saves_in_a_sandboxed_frame(page: Page, host: Host) -> None:
    # The frame has a process of its own, whose console the driver does not read.
    spy = "<script>said = []; console.warn = console.error = line => said.push(String(line));</script>"
    host.replaced = {"index.html": ((host.folder / "index.html").read_text() + spy).encode()}
    page.open(host.root + "frame.html")
    page.browser.switch_to.frame(0)
    page.wait("the game in a sandbox", lambda: "the map is here" in page.script("globalThis.said ?? []"))
    said = page.script("said")
    assert "best at first: None" in said and "best at last: Some(2)" in said, said
    assert sum("storage is blocked" in line for line in said) == 1, said
    page.browser.switch_to.default_content()


TESTS = [
    later_assets_come_with_the_files_they_name_and_are_tried_again,
    a_missing_file_is_named_on_the_page,
    it_installs_plays_offline_and_takes_a_new_build,
    it_plays_and_saves_in_a_sandboxed_frame,
    the_bar_shows_how_much_has_come,
    a_missing_gpu_is_told_on_the_page,
]
