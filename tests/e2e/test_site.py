"""The replay site as files: what is written and when, and what a stranger's clone cannot do."""

import html.parser
import json
import xml.etree.ElementTree as xml

import pytest

from host import SOURCE, address, git, turnpost
from tracing import traced

ATOM = "{http://www.w3.org/2005/Atom}"
TRAP = "</script><img src=x onerror=alert(1)>"


class Page(html.parser.HTMLParser):
    """The elements and the text of a page."""

    def __init__(self, path):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(path.read_text())
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, *names):
        return [found[name] for _, found in self.elements for name in names if name in found]


def times(folder):
    return {str(path.relative_to(folder)): path.stat().st_mtime_ns
            for path in folder.rglob("*") if path.is_file()}


def contents(folder):
    return {name: (folder / name).read_bytes() for name in times(folder) if name != ".style"}


def check_sound(site):
    """Every link leads to a file of the site, and no page has script but the site's own."""
    for path in site.rglob("*.html"):
        page = Page(path)
        for link in set(page.values("href", "src")) - {"data:,"}:
            target = (path.parent / link.partition("#")[0]).resolve()
            assert target.is_file() and site.resolve() in target.parents, (path, link)
        assert not [name for _, found in page.elements for name in found if name.startswith("on")]
        assert {found.get("src") for tag, found in page.elements if tag == "script"} <= {
            "turns.js", "../site.js"}
    for path in site.rglob("*.xml"):
        xml.parse(path)


@pytest.fixture
def site(host):
    folder = host.folder / "www"
    host.configure({"site.dir": folder, "site.url": "https://example.net/games/"})
    return folder


def test_a_running_matchs_site_has_only_what_is_public(host, site):
    host.new(flags=["--moderator", address("mod")])
    host.reply("ada", f"seal {TRAP}\nplan seal medlars\nsecret sloes\n\npress bob: quinces")
    host.play_turn("add 3 score", seats=["bob", "cyd"])
    check_sound(site)
    text = Page(site / "friday/turn-1.html").text
    assert TRAP in text and "bob 3" in text and "ada 0" in text
    everything = b" ".join(contents(site).values())
    assert not any(word in everything for word in (b"medlars", b"sloes", b"quinces", b"@ex"))
    assert b"<" not in (site / "friday/turns.js").read_bytes()


def test_a_run_writes_only_what_has_changed_and_reports_link_to_it(host, site):
    host.new()
    host.new(match="other", seats=["dan", "eve"])
    for _ in range(3):
        host.play_turn("add 1 score")
    before = times(site)
    host.run(minutes=5)
    assert times(site) == before

    report = host.play_turn("add 1 score").only("ada")
    assert "https://example.net/games/friday/turn-4.html" in report.html
    assert {name for name, time in times(site).items() if before.get(name) != time} == {
        ".style", "index.html", "friday/index.html", "friday/turn-3.html", "friday/turn-4.html",
        "friday/turns.js", "friday/feed.xml", "friday/summary.json"}


def test_the_site_that_runs_keep_is_the_one_that_is_made_afresh(host, site):
    host.new(flags=["--moderator", address("mod")])
    for step in ("", "", "rollback 2 because of a slip", "extend 1d", "end because enough"):
        if step:
            host.moderate(step)
            host.run()
        if not step.startswith("end"):
            host.play_turn("add 1 score")
        host.call("site", "--out", host.folder / "fresh")
        assert contents(site) == contents(host.folder / "fresh")
    assert "This turn was rolled back" in Page(site / "friday/turn-2.html").text
    assert "ruling" in Page(site / "friday/turn-5.html").values("class")
    assert "It holds" in Page(site / "friday/index.html").text


def test_an_unlisted_match_is_on_the_site_only_if_it_is_named(host, site):
    assert "example.net/games" not in host.new("listed=no", "turns=1").only("ada").html
    host.new(match="other", seats=["dan", "eve"])
    host.moderate("set listed=no", match="other")
    host.play_turn()
    host.call("retire", "friday")
    assert not (site / "other").exists()
    host.call("site")
    assert [path.name for path in site.iterdir() if path.is_dir()] == []
    host.call("site", "friday", "--out", host.folder / "own")
    assert (host.folder / "own/friday/turn-1.html").exists()


def test_a_failure_holds_up_no_turn_and_is_made_good(host, site):
    site.write_text("a file, where the folder should be")
    host.call("new", "friday", "tabletop", "--player", f"ada <{address('ada')}>", "--bot", "bob")
    host.run(status=None)
    host.reply("ada", "pass\ndone")
    assert "the site is behind" in host.call("run", status=None).err
    assert host.collect().names == ["ada"] and host.turn() == 2
    site.unlink()
    host.run()
    assert (site / "friday/turn-1.html").exists()


@pytest.mark.parametrize("folder", ["friday", "."])
def test_a_run_that_is_killed_while_it_writes_is_finished_by_the_next(host, site, folder):
    host.new("turns=1")
    for seat in ("ada", "bob", "cyd"):
        host.reply(seat, "pass")
    draft = (site / folder / ".draft").resolve()
    traced(host, "run", calls=["rename"], inject="signal=KILL:when=1", path=draft, status=-9)
    host.run(status=None)
    host.call("site", "--out", host.folder / "fresh")
    assert contents(site) == contents(host.folder / "fresh")


def test_a_hosts_template_is_used_at_the_next_run(host, site):
    host.new()
    host.call("templates", "site/banner.html")
    with (host.home / "templates/site/banner.html").open("a") as template:
        template.write("<p>{{club}} bids you welcome</p>")
    host.configure({"site.title": "Rook & Pawn"})
    host.run()
    assert "Rook & Pawn bids you welcome" in Page(site / "friday/turn-0.html").text


def test_the_clubs_page_lists_matches_and_results_and_each_has_a_feed(host, site):
    for match, winner in (("one", "ada"), ("two", "ada"), ("three", "bob")):
        host.new("turns=1", match=match, seats=["ada", "bob"])
        host.reply(winner, "add 1 score")
        host.play_turn(seats={"ada", "bob"} - {winner})
    host.call("retire", "one")
    host.new(game="gavel")
    text = Page(site / "index.html").text
    assert "friday" in text.partition("Finished")[0] and "Won by bob" in text
    assert "tabletop SeatWonPlayed ada23 bob13" in text

    entries = xml.parse(site / "two/feed.xml").findall(f"{ATOM}entry")
    assert [entry.find(f"{ATOM}link").get("href") for entry in entries] == [
        f"https://example.net/games/two/turn-{turn}.html" for turn in (1, 0)]


def test_luck_is_the_mean_of_each_seats_dice_in_the_turns_that_count(host, site):
    host.new(seats=["ada", "bob"])
    for _ in range(2):
        host.reply("ada", "roll 10d6")
        report = host.play_turn(seats=["bob"]).only("bob")
        if host.turn() == 2:
            total = int(report.text.replace("\n", " ").partition("making")[2].split()[0].strip("."))
    host.moderate("rollback 2 because of a slip")
    host.moderate("end because enough")
    host.run()
    assert f"ada10{(total - 10) * 2}%" in Page(site / "friday/index.html").text


@pytest.mark.parametrize("bundle", sorted(SOURCE.glob("tests/histories/format-1/*.bundle")),
                         ids=lambda path: path.stem)
def test_a_history_of_the_first_release_has_a_site_running_or_over(tmp_path, bundle):
    git(tmp_path, "clone", "-q", "-b", "main", bundle, "clone")
    turnpost("site", tmp_path / "clone", "--out", tmp_path / "over")
    git(tmp_path / "clone", "reset", "-q", "--hard", "HEAD~")
    turnpost("site", tmp_path / "clone", "--out", tmp_path / "running")
    check_sound(tmp_path / "over")
    (over,), (running,) = ((tmp_path / name).glob("*/turn-0.html") for name in ("over", "running"))
    assert "Orders, and what" in Page(over).text and "Orders, and what" not in Page(running).text
    assert "words" in Page(running).values("class")


@pytest.fixture
def forged(host):
    """Rewrites a new cave match's only commit, and makes a site of it."""
    host.new(game="cave")
    clone = host.clone()

    def make(files, message="turn 0: x", status=0):
        for name, text in files.items():
            (clone / name).write_text(text((clone / name).read_text()) if callable(text) else text)
        git(clone, "commit", "-qa", "--amend", "-m", message)
        done = turnpost("site", clone, "--out", host.folder / "deep/out", status=status)
        return done if status else host.folder / "deep/out"
    return make


def test_a_strangers_picture_and_pages_run_no_script(forged):
    svg = ('<svg width="9" height="9" onload="alert(1)"><script>alert(2)</script>'
           '<a href="javascript:alert(3)"><rect/></a><image href="https://example.com/x"/>'
           '<rect x="1" x="2" fill="url(https://example.com/y)" onclick="alert(4)"/>'
           '<text>&lt;script&gt;<tspan>alert(5)</tspan></text></svg>')
    page = (f"# x\n\n- {TRAP}\n\n<script>alert(6)</script>\n\n## The board\n\n"
            f"- [x](javascript:alert(7)) ![y](https://example.com/z)\n\n{TRAP}\n")
    site = forged({"boards/0000.svg": svg, "turns/0000.md": page,
                   "templates/history/turn.md": TRAP}, message=f"turn 0: {TRAP}\x01")
    check_sound(site)
    picture = xml.parse(site / "friday/board-0.svg").getroot()
    assert [(shape.tag.rpartition("}")[2], shape.attrib, shape.text) for shape in picture] == [
        ("rect", {"x": "1"}, None), ("text", {}, "<script>")]
    assert "onload" not in picture.attrib


@pytest.mark.parametrize("name", ["../escaped", "/tmp/escaped", ".", "", "index.html", "<b>"])
def test_a_strangers_name_for_the_match_writes_nothing(host, forged, name):
    done = forged({"match.json": lambda text: json.dumps(json.loads(text) | {"match": name})},
                  status=65)
    assert "name that no match can have" in done.err and not (host.folder / "deep").exists()


def test_a_history_that_does_not_verify_says_so(host):
    host.new("turns=1")
    host.play_turn("add 1 score")
    clone = host.clone()
    (clone / "turns/0001.md").write_text("# Turn 1\n\n- ada wins everything\n")
    git(clone, "commit", "-qa", "--amend", "--no-edit")
    turnpost("site", clone, "--out", host.folder / "out")
    text = Page(host.folder / "out/friday/index.html").text
    assert "does not verify" in text and "turns/0001.md has been changed" in text


def test_bad_operands_are_named_and_hold_up_no_other(host):
    host.new()
    assert "--out" in host.call("site", status=64).err
    done = host.call("site", "nowhere", "friday", host.clone(), "--out", host.folder / "out",
                     status=66)
    assert "nowhere: there is no such match" in done.err and "the same name" in done.err
    check_sound(host.folder / "out")
