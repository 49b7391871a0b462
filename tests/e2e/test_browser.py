"""The replay in a real browser: from files, from a web server, and as one mailed page."""

import functools
import http.server
import os
import shutil
import threading

import pytest

from host import Mail, turnpost

webdriver = pytest.importorskip("selenium.webdriver")
ui = pytest.importorskip("selenium.webdriver.support.ui")
service = pytest.importorskip("selenium.webdriver.chrome.service")
Keys = webdriver.Keys
pytestmark = pytest.mark.skipif(not shutil.which("chromedriver"), reason="no chromedriver")

QUIET = ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
         "disable-background-networking", "disable-component-update")
PHONE, DESK = (390, 800), (1280, 800)


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    told = turnpost("--home", folder, "demo", "dynasties", "--seed", 1, "--seats", 3).out
    assert told.splitlines()[-1].endswith(f"{folder}/site/demo/index.html")
    last = Mail(max(folder.glob("sent/*/*"), key=lambda path: path.stat().st_size).read_bytes())
    (page,) = [part for part in last.message.walk() if part.get_filename() == "demo.html"]
    (folder / "demo.html").write_bytes(page.get_payload(decode=True))
    return folder


@pytest.fixture(scope="module")
def server(home):
    handler = functools.partial(Quiet, directory=home)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as listener:
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{listener.server_port}"
        listener.shutdown()


@pytest.fixture(scope="module")
def driver():
    options = webdriver.ChromeOptions()
    for flag in QUIET + ("no-sandbox",) * (os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(service=service.Service(shutil.which("chromedriver")),
                          options=options) as chrome:
        yield chrome


class Replay:
    def __init__(self, driver, base, is_one_file):
        self.driver, self.base, self.is_one_file = driver, base, is_one_file

    def open(self, page, size=PHONE):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": size == PHONE})
        self.driver.get("about:blank")
        self.driver.get(f"{self.base}#{page}" if self.is_one_file else f"{self.base}/{page}.html")

    def script(self, code, *arguments):
        return self.driver.execute_script(code, *arguments)

    def all(self, selector):
        """Those that the reader can see."""
        return self.script("return [...document.querySelectorAll(arguments[0])]"
                           ".filter(each => each.checkVisibility())", selector)

    def one(self, selector):
        (element,) = self.all(selector)
        return element

    def texts(self, selector):
        return self.script("return arguments[0].map(each => each.textContent)", self.all(selector))

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def drag(self, *points):
        moves = [("Move", point) for point in points[1:]]
        for kind, at in [("Start", points[0]), *moves, ("End", None)]:
            self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {
                "type": f"touch{kind}", "touchPoints": [{"x": at[0], "y": at[1]}] if at else []})

    def comes_to(self, turn):
        """Waits until that turn is shown, at its own address."""
        ending = f"#turn-{turn}" if self.is_one_file else f"turn-{turn}.html"
        ui.WebDriverWait(self.driver, 20, poll_frequency=0.05).until(lambda _: self.script(
            "const turn = document.querySelector('.turn:not([hidden])');"
            "return document.readyState == 'complete' && location.href.includes(arguments[0])"
            " && turn?.dataset.turn == arguments[1]", ending, turn))


@pytest.fixture(params=["files", "server", "one file"])
def replay(request, driver, home, server):
    bases = {"files": f"file://{home}/site/demo", "server": f"{server}/site/demo",
             "one file": f"file://{home}/demo.html"}
    yield Replay(driver, bases[request.param], request.param == "one file")
    assert driver.get_log("browser") == []


def test_buttons_and_keys_step_without_the_page_jumping(replay):
    replay.open("turn-3")
    replay.script("scrollTo(0, 300)")
    place = "return [scrollY, arguments[0].getBoundingClientRect().top]"
    before = replay.script(place, replay.one(".board"))
    replay.one(".next").click()
    replay.comes_to(4)
    for key, turn in ((Keys.ENTER, 5), (Keys.RIGHT, 6), (Keys.LEFT, 5)):
        replay.press(key)
        replay.comes_to(turn)
        assert replay.script(place, replay.one(".board")) == before and before[0] == 300
    replay.driver.back()
    replay.comes_to(6)


def test_a_swipe_steps_and_a_scroll_does_not(replay):
    replay.open("turn-3")
    replay.drag((200, 500), (230, 400), (270, 300))
    replay.drag((300, 400), (200, 405), (100, 410))
    replay.comes_to(4)


def test_the_slider_reaches_both_ends_by_keyboard(replay, home):
    last = len(list(home.glob("site/demo/turn-*.html"))) - 1
    replay.open("turn-3", DESK)
    replay.one(".slider").send_keys(Keys.END)
    replay.comes_to(last)
    for key, turn in ((Keys.HOME, 0), (Keys.RIGHT, 1)):
        replay.press(key)
        replay.comes_to(turn)


def test_the_chart_leads_to_a_turn(replay):
    replay.open("index", DESK)
    replay.all(".chart rect")[7].click()
    replay.comes_to(7)


def test_events_are_searched_and_filtered_by_seat(replay, home):
    replay.open("index")
    replay.one("[type=search]").send_keys("MARRY in")
    marriages = replay.texts(".found .text")
    assert len(marriages) > 3 and all("marry in" in text for text in marriages)
    assert replay.all(".turns.all") == []

    ui.Select(replay.one(".search select")).select_by_visible_text("bob")
    own = [text for text in marriages if "bob" in text]
    assert replay.texts(".found .text") == own != marriages
    turn, text = int(replay.texts(".found .number")[0]), replay.texts(".found .text")[0]
    replay.all(".found a")[0].click()
    replay.comes_to(turn)
    assert text in replay.texts(".turn")[0]


def test_a_seats_view_shows_its_secrets_alone_and_lasts_from_turn_to_turn(replay, home):
    replay.open("turn-0", DESK)
    assert replay.all(".secret") == [] and len(replay.all(".seat")) == 3
    ui.Select(replay.one(".viewer")).select_by_visible_text("bob")
    shown = turnpost("show", home / "public/demo.git", "--turn", 0, "--as", "bob").out
    told = " ".join(shown.split())
    (secret,) = replay.texts(".secret")
    assert secret.removeprefix("only bob ") in told

    replay.one(".next").click()
    replay.comes_to(1)
    assert replay.texts(".seat h3") == ["bob"] and replay.all(".seat dt")
    assert "bob's action cards" in replay.texts(".private h4")


def test_detail_is_folded_until_it_is_asked_for(replay):
    replay.open("turn-2")
    assert replay.all(".detail") and replay.all(".detail li") == []
    replay.one(".unfold").click()
    replay.press(Keys.RIGHT)
    replay.comes_to(3)
    assert replay.all(".detail li") and replay.all(".part:has(.detail) .brief") == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pages_fit_a_phone_and_follow_its_colours(replay, scheme):
    replay.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {
        "features": [{"name": "prefers-color-scheme", "value": scheme}]})
    for page in ("index", "rules", "turn-5"):
        replay.open(page)
        replay.script("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert replay.script("return document.documentElement.scrollWidth") == PHONE[0]
    ground = replay.script("return getComputedStyle(document.body).backgroundColor")
    assert (int(ground[4:].partition(",")[0]) > 128) == (scheme == "light")


def test_pages_read_without_script(replay):
    replay.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        replay.open("turn-3")
        replay.driver.find_element("css selector", "#turn-3 .next").click()
        turn = replay.driver.find_element("id", "turn-4")
        assert "Orders, and what came of them" in turn.text
        assert "turn-4" in replay.driver.current_url
        assert turn.find_element("class name", "board").size["height"] > 300
        assert not turn.find_element("class name", "slider").is_displayed()
    finally:
        replay.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
