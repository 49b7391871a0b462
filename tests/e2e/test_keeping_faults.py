"""A kill or a full disk at each durable step of the housekeeping commands."""

import shutil
import tarfile

from host import address, git
from test_backup import PAIR, play, save
from test_faults import check_sound
from test_forget import holders
from test_hooks import add_hook
from tracing import each_fault, traced

UNPACKED = "private/restoring"

# The files of folders on which nothing rests yet, and the empty folders that any run makes.
ALIKE = (r"restoring(\.draft|/home)/|\.git\.draft/|/(inbox|outbox|sent|archive)(/tmp|/new|/cur)?$"
         r"|/home(/templates|/hooks|/games)?$|/private/(directory|due)")


def finish_restore(host, *words):
    """A restore that has happened is finished by a run. One that has not is given again."""
    if not any((host.home / path).exists() for path in (UNPACKED, "private/matches/friday")):
        host.call(*words)
    post = host.run()
    assert not (host.home / UNPACKED).exists()
    return post


def test_backup(host):
    host.new(seats=PAIR)
    backup = save(host)
    host.ask("ada", "seal quince")
    old = backup.read_bytes()
    for call, nth in (("write", 1), ("write", 2), ("sync", 1), ("rename", 1)):
        for fault in ("error=ENOSPC", "signal=KILL"):
            done = traced(host, "backup", backup, calls=[call], inject=f"{fault}:when={nth}")
            assert done.struck and done.returncode in (75, -9) and backup.read_bytes() == old
    with tarfile.open(save(host)) as new:
        assert b"seal quince" in new.extractfile("private/matches/friday/match.json").read()
    assert not list(host.folder.glob(".*"))


def test_restoring_a_home(host):
    host.new(seats=PAIR)
    host.ask("ada", "seal quince")
    words = ["restore", save(host)]
    shutil.rmtree(host.home)
    host.home.mkdir()
    for _ in each_fault(host, *words, alike=ALIKE, by_turns=True):
        assert finish_restore(host, *words).names == list(PAIR)
        check_sound(host, 1)
        assert host.sheet("ada") == ["seal quince"]
        assert len(list(host.home.glob("archive/cur/*"))) == 1


def test_restoring_a_match_behind_its_damaged_history(host):
    host.new(seats=PAIR)
    words = ["restore", save(host), "friday"]
    play(host, 1)
    host.ask("ada", "seal quince")
    head = git(host.repository(), "rev-parse", "main")
    shutil.rmtree(host.home / "private/matches/friday")
    (host.repository() / "objects/pack/pack-turn-0000.pack").write_text("PACK")
    for _ in each_fault(host, *words, alike=ALIKE, by_turns=True):
        assert finish_restore(host, *words).names == ["ada", "ada", "bob"]
        check_sound(host, 2)
        assert git(host.repository(), "rev-parse", "main") == head
        assert host.sheet("ada") == ["seal quince"]


def test_retire(host):
    host.new("turns=1", seats=PAIR)
    play(host, 1)
    for _ in each_fault(host, "retire", "friday"):
        assert host.run() == [] and host.call("retire", "friday", status=None).returncode in (0, 66)
        assert "friday" not in host.call("status").out
        assert git(host.repository(), "rev-list", "--count", "main") == "2\n"


def test_forget(host):
    host.new(seats=PAIR)
    mail = host.reply("bob", "help")
    host.run()
    for _ in each_fault(host, "forget", address("bob"), by_turns=True):
        host.call("forget", address("bob"))
        assert holders(host) == []
        host.deliver(mail)
        assert host.run().names == ["ada"]
        check_sound(host, 1)


def test_keeping_events_for_a_hook_that_has_hung(host):
    host.call("config", "hooks.timeout", "1")
    add_hook(host, "hang", "[ ! -e hanging ] || exec sleep 60; cat >>heard")
    (host.home / "hanging").touch()
    for name in ("east", "west"):
        host.call("new", name, "tabletop", "--player", f"ada <{address('ada')}>", "--bot", "bob")
    (host.home / "private/events").rename(host.folder / "events")
    host.run()
    (host.folder / "events").rename(host.home / "private/events")
    for _ in each_fault(host, "run", alike="^(?!.*/(backlogs|events))", by_turns=True):
        (host.home / "hanging").unlink()
        host.run()
        assert '"west"' in (host.home / "heard").read_text()
