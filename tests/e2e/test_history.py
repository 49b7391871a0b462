"""The history as players get it: its pages in git, and the files that are mailed."""

import json
import posixpath
import re

import pytest

from host import SEATS, Host, address, git, turnpost

MODERATED = ["--moderator", address("mod")]


def show(repository, path):
    return git(repository, "show", f"main:{path}")


def files_of(mail):
    return {part.get_filename(): part.get_payload(decode=True)
            for part in mail.message.iter_attachments() if part.get_filename() != "deadline.ics"}


def clone_bundle(host, contents):
    """Follows the line that the mail gives."""
    (host.folder / "friday.bundle").write_bytes(contents)
    git(host.folder, "clone", "-q", "friday.bundle")
    return host.folder / "friday"


@pytest.fixture(scope="module")
def race(tmp_path_factory):
    home = tmp_path_factory.mktemp("race")
    turnpost("--home", home, "demo", "cave", "--seed", 1, "--set", "length=short")
    return home / "public/demo.git"


def test_each_turns_page_shows_its_own_board_and_links_both_ways(race):
    paths = git(race, "ls-tree", "-r", "--name-only", "main").split()
    pages = [path for path in paths if path.startswith("turns/")]
    for turn, page in enumerate(pages):
        links = [posixpath.normpath(f"turns/{link}")
                 for link in re.findall(r"\]\((\S+?)\)", show(race, page))]
        assert set(links) <= set(paths)
        assert set(pages[max(turn - 1, 0):turn + 2]) - {page} <= set(links)
        (board,) = {link for link in links if link.endswith(".svg")}
        assert show(race, board) == git(race, "show", f"turn-{turn}:board.svg")


def test_a_running_matchs_site_tells_the_story_that_its_sealed_records_do(race, tmp_path):
    """One is read back from the pages, and the other comes from the records."""
    git(tmp_path, "clone", "-q", race, "clone")
    git(tmp_path / "clone", "reset", "-q", "--hard", "HEAD~")
    events = []
    for source in (tmp_path / "clone", race):
        turnpost("site", source, "--out", tmp_path / "out")
        script = (tmp_path / "out/demo/turns.js").read_text()
        turns = json.loads(script.partition("=")[2].strip(";\n"))
        events.append([turn["events"] for turn in turns])
    assert events[0][1:] == events[1][1:-1] and len(events[0][2]) > 5


def test_the_index_gives_each_turns_round_and_headline(race):
    """At postal pace the cave plays a round a turn."""
    rows = re.findall(r"^\| \[(\d+)\]\S+ \| *(\d*) \| (.*) \|$", show(race, "README.md"), re.M)
    subjects = git(race, "log", "--reverse", "--format=%s").splitlines()
    assert [f"turn {turn}: {headline}" for turn, _, headline in rows] == subjects
    assert [number for _, number, _ in rows] == ["", *map(str, range(1, len(rows)))]


def test_the_index_marks_what_was_rolled_back_unless_that_was_itself_undone(host):
    def marked():
        return re.findall(r"\[(\d)\].*rolled back", show(host.repository(), "README.md"))
    host.new()
    for _ in range(3):
        host.play_turn()
    host.moderate("rollback 2 because of a slip")
    assert marked() == ["2", "3"]
    host.moderate("rollback 3 because that was too far")
    assert marked() == ["3", "4"]
    host.moderate("end because enough")
    turnpost("verify", host.repository())


def test_git_log_finds_events_and_no_secret(host):
    host.new()
    host.reply("ada", "seal quinces\nplan seal medlars\nsecret sloes")
    host.play_turn(seats=SEATS[1:])
    host.play_turn("bid 12")
    assert git(host.repository(), "log", "--grep=bob bids 12", "--format=%s").startswith("turn 2")
    first = git(host.repository(), "log", "-1", "--format=%B", "turn-1")
    assert "quinces" in first and "medlars" not in first and "sloes" not in first


def test_the_last_commit_tells_all_orders_and_secrets(host):
    host.new(flags=MODERATED)
    host.moderate("deal 1 pack to ada")
    host.run()
    (card,) = host.view("--as", "ada")["seats"]["ada"]["hand"]
    host.reply("ada", "always bid 999 else bid 7\nsecret sloes\n\npress bob: medlars")
    host.play_turn(seats=SEATS[1:])
    assert "orders.md" not in git(host.repository(), "ls-tree", "main")
    host.moderate("end because enough")
    page = show(host.repository(), "orders.md")
    assert "`always bid 999 else bid 7` — choice 2 was carried out" in page
    assert card in page.partition("Held in secret")[2]
    assert "sloes" not in page and "medlars" not in page


def test_history_mails_a_bundle_that_clones_and_verifies(host):
    host.new()
    host.reply("ada", "seal quinces\nplan seal medlars")
    host.play_turn(seats=SEATS[1:])
    mail = host.ask("bob", "history")
    files = files_of(mail)
    assert "git clone friday.bundle && turnpost verify friday" in mail
    assert b"quinces" in files["friday.html"] and b"medlars" not in files["friday.html"]
    clone = clone_bundle(host, files["friday.bundle"])
    assert "2 of 2 have their tag" in turnpost("verify", clone).out


def test_the_last_report_carries_the_whole_history_and_the_replay(host):
    host.new("turns=1", flags=MODERATED)
    host.write("eve", "watch friday")
    host.ask("eve", "yes")
    post = host.play_turn("plan seal medlars\npass")
    files = files_of(post.only("ada"))
    assert files_of(post.only("mod")) == files and b"medlars" in files["friday.html"]
    assert files_of(post.only("eve")) == {} and "Reply `history`" in post.only("eve")
    clone = clone_bundle(host, files["friday.bundle"])
    assert git(clone, "rev-parse", "HEAD") == git(host.repository(), "rev-parse", "main")
    assert "opens every sealed turn" in turnpost("verify", clone).out


def test_the_host_can_keep_the_last_reports_small(host):
    host.configure({"history.attach": "no"})
    host.new("turns=1")
    assert files_of(host.play_turn().only("ada")) == {}
    assert set(files_of(host.ask("ada", "history"))) == {"friday.bundle", "friday.html"}


def test_a_broken_replay_costs_only_its_attachment(host):
    host.new("turns=1")
    (host.home / "templates/site").mkdir(parents=True)
    (host.home / "templates/site/replay.html").write_text("{{#turns}}")
    assert set(files_of(host.play_turn().only("ada"))) == {"friday.bundle"}


def test_new_matches_get_a_mirror_from_the_pattern(tmp_path):
    host = Host(tmp_path)
    assert "{match}" in host.call("config", "history.mirror", "/srv/all.git", status=78).err
    host.configure({"history.mirror": f"{tmp_path}/{{match}}.git"})
    git(tmp_path, "init", "-q", "--bare", "friday.git")
    host.new()
    host.new("mirror=", match="quiet")
    head = git(host.repository(), "rev-parse", "main")
    assert git(tmp_path / "friday.git", "rev-parse", "main") == head


def test_a_mirror_can_be_set_after_the_end(host):
    host.new("turns=1")
    host.play_turn()
    git(host.folder, "init", "-q", "--bare", "late.git")
    host.moderate(f"set mirror={host.folder}/late.git")
    assert host.run() == [] and "secret" in git(host.folder / "late.git", "ls-tree", "main")
    assert "is over" in host.moderate("set deadline=1d", status=65).err
