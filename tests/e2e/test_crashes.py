"""A kill or a full disk at each sync and rename: the next run finishes the job, once."""

import itertools
import os
import shutil

import pytest

from host import SEATS, address, git

# LeakSanitizer cannot work under a tracer.
TRACEABLE = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0"}
FAULTS = [("fsync", "signal=KILL"), ("fsync", "error=ENOSPC"), ("rename", "signal=KILL"),
          ("rename", "error=ENOSPC")]


def each_failure(host, call, fault, *words):
    """Yields after the command has failed at each such call in turn, from the same home."""
    saved, log = host.folder / "saved", host.folder / "trace"
    shutil.copytree(host.home, saved)
    seen = set(host.seen)
    calls = {"rename": "?rename,?renameat,?renameat2"}.get(call, call)
    for nth in itertools.count(1):
        shutil.rmtree(host.home)
        shutil.copytree(saved, host.home)
        host.seen = set(seen)
        strace = ["strace", "-o", log, "-e", f"trace={calls}",
                  "-e", f"inject={calls}:{fault}:when={nth}"]
        host.call(*words, prefix=strace, status=None, env=TRACEABLE)
        if "INJECTED" not in log.read_text() and "SIGKILL" not in log.read_text():
            assert nth > 5
            return
        yield


def check_sound(host, commits):
    git(host.repository(), "fsck", "--strict")
    assert git(host.repository(), "rev-list", "--count", "main") == f"{commits}\n"
    assert sorted(path.name for path in (host.home / "private/matches/friday").glob("[!.]*")) == [
        "lock", "match.json"]


@pytest.mark.parametrize("call, fault", FAULTS)
def test_a_turn_happens_once(host, call, fault):
    host.new()
    for seat in SEATS:
        host.reply(seat, f"seal word-of-{seat}")
    for _ in each_failure(host, call, fault, "run"):
        if host.turn() == 1:
            assert "word-of" not in host.everything_public()
            assert not list(host.home.glob("outbox/new/*")) and host.collect() == []
        post = host.run()
        check_sound(host, 2)
        assert post.names == list(SEATS)
        assert all(f"word-of-{seat}" in mail for seat in SEATS for mail in post)


@pytest.mark.parametrize("call, fault", FAULTS[::3])
def test_a_match_is_made_wholly_or_not_at_all(host, call, fault):
    words = ["new", "friday", "tabletop", "--player", f"ada <{address('ada')}>", "--bot", "bob"]
    for _ in each_failure(host, call, fault, *words):
        post = host.run()
        if not post:
            assert not host.repository().exists()
            host.call(*words)
            post = host.run()
        check_sound(host, 1)
        assert post.names == ["ada"]


def test_a_lost_index_is_rebuilt(host):
    host.new()
    shutil.rmtree(host.home / "private" / "due")
    assert host.run(days=3).names == list(SEATS)


def test_an_idle_run_opens_no_match(host):
    host.new()
    log = host.folder / "trace"
    host.call("run", prefix=["strace", "-o", log, "-e", "trace=%file"], env=TRACEABLE)
    assert "private/due" in log.read_text() and "matches/" not in log.read_text()


def test_a_second_run_leaves_quietly(host):
    host.new()
    host.reply("ada", "pass")
    done = host.call("run", prefix=["flock", host.home / "private" / "run.lock"])
    assert done.err == "" and host.collect() == []
    assert host.run().names == ["ada"]
