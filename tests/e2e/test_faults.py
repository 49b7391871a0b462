"""A kill or a full disk at each durable step: one more run finishes the job, once."""

import re
from pathlib import Path

import pytest

from host import Mail, address, compose, git, turnpost
from servers import account
from tracing import each_fault, traced

PAIR = ("ada", "bob")


def check_sound(host, commits):
    git(host.repository(), "fsck", "--strict")
    assert git(host.repository(), "rev-list", "--count", "main") == f"{commits}\n"
    left = [path.name for path in host.home.glob("private/matches/friday/[!.]*")]
    assert sorted(left) == ["lock", "match.json"]
    assert [*host.home.glob("inbox/new/*"), *host.home.glob("outbox/*/*"),
            *host.home.glob("aside/new/*")] == []


def give_orders(host):
    for seat in PAIR:
        host.reply(seat, f"seal word-of-{seat}")


def check_reports(post):
    assert post.names == list(PAIR)
    assert all(f"word-of-{seat}" in mail for seat in PAIR for mail in post)


def test_new(host):
    words = ["new", "friday", "tabletop", "--player", f"ada <{address('ada')}>", "--bot", "bob"]
    for done in each_fault(host, *words):
        post = host.run()
        if not post:
            assert done.returncode != 0 and not host.repository().exists()
            host.call(*words)
            post = host.run()
        check_sound(host, 1)
        assert post.names == ["ada"]


def test_deliver(host):
    """The mail server tries again unless the status is 0."""
    host.new(seats=PAIR)
    mail = compose(address("ada"), host.tickets[address("ada")], "seal north")
    for done in each_fault(host, "deliver", stdin=mail):
        assert done.returncode in (75, -9)
        host.deliver(mail)
        assert host.run().names == ["ada"] and host.sheet("ada") == ["seal north"]


def test_fetching_and_filing(host, imap, mailbox):
    host.new(seats=PAIR)
    host.configure(account("imap", imap.url, mailbox) | {"smtp.sendmail": "/bin/true"})
    for text in ("seal north\nvote aye", "seal south"):
        mailbox.put(compose(address("ada"), host.tickets[address("ada")], text))
    for _ in each_fault(host, "run"):
        host.run()
        check_sound(host, 1)
        assert sorted(host.sheet("ada")) == ["seal south", "vote aye"]


def test_a_turn(host):
    host.new(seats=PAIR)
    give_orders(host)
    for _ in each_fault(host, "run"):
        if host.turn() == 1:
            assert "word-of" not in host.everything_public()
            assert not list(host.home.glob("outbox/new/*")) and host.collect() == []
        check_reports(host.run())
        check_sound(host, 2)


def test_a_rollback(host):
    host.new(seats=["ada"], flags=["--bot", "bob", "--moderator", address("mod")])
    before = host.view()
    host.play_turn("add 5 score", seats=["ada"])
    host.reply("mod", "rollback 1 because it was a slip")
    for _ in each_fault(host, "run"):
        post = host.run()
        check_sound(host, 3)
        assert post.names == ["ada", "mod"] and "it was a slip" in post.only("ada")
        assert host.view() == before


def test_the_last_turn_with_a_repack(host):
    host.new("turns=16", seats=PAIR)
    for _ in range(15):
        host.play_turn(seats=PAIR)
    for path in [*host.home.glob("sent/new/*"), *host.home.glob("archive/cur/*")]:
        path.unlink()
    give_orders(host)
    for _ in each_fault(host, "run", by_turns=True):
        files = git(host.repository(), "ls-tree", "--name-only", "main").split()
        assert "secret" not in files or host.status()["state"] == "over"
        check_reports(host.run())
        check_sound(host, 17)
        assert len(list(host.repository().glob("objects/pack/*.pack"))) == 2
    turnpost("verify", host.repository())


def test_a_match_that_is_made_by_mail(host):
    host.configure({"club.organisers": address("ada")})
    host.write("ada", f"create friday gavel\ninvite bob {address('bob')}\nbot cyd")
    host.reply("ada", "yes")
    for _ in each_fault(host, "run", by_turns=True):
        assert host.run().names == list(PAIR) and host.status()["open_seats"] == 1
        assert [*host.home.glob("inbox/new/*"), *host.home.glob("private/proposals/*")] == []


def test_a_proposal(host):
    host.configure({"club.organisers": address("ada")})
    host.deliver(compose(address("ada"), "hello", "create friday gavel\nbot bob\nbot cyd"))
    for _ in each_fault(host, "run", by_turns=True):
        assert len({mail.message["Message-ID"] for mail in host.run()}) == 1
        assert host.ask("ada", "yes").ticket.startswith("[friday.1.")


def test_a_command_that_is_given_everywhere(host):
    host.new(match="other", seats=["ada"], flags=["--bot", "bob"])
    host.new(seats=["ada"], flags=["--bot", "bob"])
    host.reply("ada", "away 2030-01-09 to 2030-01-12 everywhere")
    for _ in each_fault(host, "run", by_turns=True):
        assert len(host.run() + host.run()) == 2
        check_sound(host, 1)
        assert host.status("other")["deadline"] == "2030-01-13T12:00:00Z"
        assert list(host.home.glob("private/relays/*")) == []


def test_sending(host, site, smtp):
    boxes = [site.new_mailbox() for _ in PAIR]
    host.configure({"smtp.url": smtp.open_url, "smtp.per_hour": 100})
    host.call("new", "friday", "tabletop",
              *(f"--player={seat} <{box.address}>" for seat, box in zip(PAIR, boxes)))
    for _ in each_fault(host, "run"):
        host.run()
        check_sound(host, 1)
        log = (host.home / "turnpost.log").read_text()
        assert all(log.count(box.address) <= 1 for box in boxes)
    for box in boxes:
        assert len({Mail(mail).message["Message-ID"] for mail in box.wait_for(6)}) == 1


@pytest.mark.parametrize("command", ["deliver", "run"])
def test_what_a_power_cut_could_undo_is_synced_before_anything_rests_on_it(host, command):
    """A kill cannot show this, since the system's cache outlives it."""
    host.new(seats=PAIR)
    give_orders(host)
    trace = traced(
        host, command, calls=["write", "pwrite", "sync", "rename"], stdin=b"A: b\n"
    ).trace
    unsynced, commits = set(), 0
    for line in trace:
        call, paths = line.partition("(")[0], re.findall(rf'[<"]({host.home}/[^>"]*)', line)
        if not paths or re.search(r"run\.lock|turnpost\.log|/due/|/archive/|/sent/", line):
            continue
        if "write" in call:
            unsynced.add(paths[0])
        elif call == "fsync":
            unsynced.discard(paths[0])
        elif "/owed-" in paths[1]:  # from libgit2's own name for a pack
            unsynced = {path for path in unsynced if "/owed-" in path or "/pack" not in path}
            unsynced.add(paths[1])
        else:
            assert unsynced <= {str(Path(paths[1]).parent)}, line
            unsynced.add(str(Path(paths[1]).parent))
            commits += 1
    assert commits > 0 and unsynced == set()
