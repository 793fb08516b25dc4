"""The engine within the page: typing, shortcuts, fullscreen, a lost context, the safe area, sound and pace. They use `game/`."""

from typing import Any

from .host import Host
from .page import Page

MIDDLE = (300, 20, 340, 60)


def start(page: Page, host: Host, before: str = "") -> None:
    """`before` is run ahead of the page's own scripts."""
    script = page.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": before or ";"})
    page.open(host.address)
    page.wait("the game", lambda: page.logged("the map is here"))
    page.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)


def send(page: Page, command: str, **arguments: Any) -> None:
    page.browser.execute_cdp_cmd(command, arguments)


def a_text_field_takes_keys_an_input_method_and_a_phones_keyboard(page: Page, host: Host) -> None:
    def holds(text: str) -> None:
        page.wait(f"the text {text}", lambda: f"edited: {text}." in "".join(page.logged("edited: ")[-1:]))

    start(page, host)
    assert page.script("document.title") == "Late"
    page.key("F1")
    page.wait("a field with the focus", lambda: page.script("document.activeElement.tagName") == "INPUT")
    for event in ("keyDown", "keyUp"):
        send(page, "Input.dispatchKeyEvent", type=event, code="KeyA", key="a", text="a")
    holds("a")
    send(page, "Input.imeSetComposition", text="か", selectionStart=1, selectionEnd=1)
    page.wait("a composition", lambda: page.logged("composing: か."))
    send(page, "Input.insertText", text="課")
    holds("a課")
    # A phone's keyboard edits the field, and sends no key.
    send(page, "Input.insertText", text="xy")
    holds("a課xy")
    page.script("document.execCommand('delete')")
    holds("a課x")
    send(page, "Input.dispatchKeyEvent", type="keyDown", code="", key="Enter")
    page.wait("the canvas with the focus", lambda: page.script("document.activeElement.tagName") == "CANVAS")
    assert not page.logged("focus: false"), "the game was told that it had lost the focus"


def the_browser_keeps_its_shortcuts(page: Page, host: Host) -> None:
    def is_left(description: str) -> bool:
        event = f"new KeyboardEvent('keydown', {{bubbles: true, cancelable: true, {description}}})"
        return bool(page.script(f"document.querySelector('canvas').dispatchEvent({event})"))

    start(page, host)
    assert all(map(is_left, ["key: 'F5'", "key: 'F11'", "key: 'F12'", "key: 'r', ctrlKey: true", "key: '+', metaKey: true"]))
    assert not any(map(is_left, ["key: ' '", "key: 'ArrowDown'", "key: 'r'", "key: 'z', ctrlKey: true"]))


def fullscreen_is_read_back_and_a_browser_without_it_plays_on(page: Page, host: Host) -> None:
    def believes(is_fullscreen: str) -> bool:
        page.key("F4")
        page.frames(2)
        return is_fullscreen in "".join(page.logged("fullscreen: ")[-1:])

    start(page, host)
    page.key("F2")
    page.wait("fullscreen", lambda: page.script("document.fullscreenElement") and believes("true"))
    page.script("document.exitFullscreen()")
    page.wait("the game learn of its end", lambda: believes("false"))
    start(page, host, "delete Element.prototype.requestFullscreen; delete Element.prototype.webkitRequestFullscreen;")
    page.key("F2")
    page.wait("the game learn of a refusal", lambda: believes("false"))
    assert not page.status()


def a_lost_context_is_made_again(page: Page, host: Host) -> None:
    start(page, host)
    page.wait("the picture", lambda: page.count(MIDDLE, (0, 0, 255)) == 1600)
    page.script("document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
    page.wait("the warning", lambda: page.logged("the graphics device was lost"))
    page.wait("the picture again", lambda: page.count(MIDDLE, (0, 0, 255)) == 1600)
    page.key("F6")
    page.wait("the keys work", lambda: page.count(MIDDLE, (0, 255, 0)) == 1600)
    assert page.script("document.querySelectorAll('canvas').length") == 1 and not page.status()


def the_game_is_told_of_the_safe_area(page: Page, host: Host) -> None:
    start(page, host)
    send(page, "Emulation.setSafeAreaInsetsOverride", insets={"top": 40, "bottom": 20})
    page.resize(320, 320, phone=True)
    page.wait("the insets", lambda: page.logged("safe: [0, 4] [64, 56]"))
    send(page, "Emulation.setSafeAreaInsetsOverride", insets={})


def the_page_writes_the_stats_within_their_panel(page: Page, host: Host) -> None:
    columns = "[...document.querySelectorAll('pre')].map(pre => [pre.textContent, pre.getBoundingClientRect()])"
    start(page, host)
    page.key("F3")
    page.wait("two columns", lambda: len(page.script(columns)) == 2)
    (names, box), (values, same) = page.script(columns)
    assert names.startswith("FPS\nMPF\n") and values.count("\n") == names.count("\n") and box == same
    around = (round(box["left"]) - 4, round(box["top"]) - 4, round(box["right"]) + 4, round(box["bottom"]) + 4)
    page.wait("the panel behind them", lambda: page.count(around, (0, 0, 255)) == 0)
    page.key("F3")
    page.wait("them go", lambda: not page.script(columns))


def sound_starts_with_a_real_gesture_and_is_resumed_by_the_next(page: Page, host: Host) -> None:
    spy = """heard = []; levels = [];
    AudioContext = class extends AudioContext { constructor(o) { super(o); heard.push(this); } };
    const begin = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) { levels.push(this.buffer.getChannelData(0).at(-1)); begin.apply(this, when); };"""
    start(page, host, spy)
    page.key("Escape")
    page.key("F7")
    page.wait("the hum", lambda: page.script("heard.at(-1)?.state == 'running' && Math.abs(levels.at(-1) - 0.25) < 0.01"))
    page.script("heard.at(-1).suspend()")
    page.key("KeyA")
    page.wait("sound again", lambda: page.script("heard.at(-1).state == 'running'"))


def frames_follow_the_display_or_a_share_of_it(page: Page, host: Host) -> None:
    # The page's clock moves on by one refresh of a 90 Hz display at each animation frame, however slow the machine is.
    display = """let now = performance.now(); performance.now = () => now;
    (function tick() { now += 1000 / 90; requestAnimationFrame(tick); })();"""
    start(page, host, display)
    page.key("F9")
    page.wait("90 frames a second", lambda: page.logged("rate: 90."))
    page.key("F8")
    page.wait("30 frames a second", lambda: page.logged("rate: 30."))


TESTS = [
    a_text_field_takes_keys_an_input_method_and_a_phones_keyboard,
    the_browser_keeps_its_shortcuts,
    fullscreen_is_read_back_and_a_browser_without_it_plays_on,
    a_lost_context_is_made_again,
    the_game_is_told_of_the_safe_area,
    the_page_writes_the_stats_within_their_panel,
    sound_starts_with_a_real_gesture_and_is_resumed_by_the_next,
    frames_follow_the_display_or_a_share_of_it,
]
