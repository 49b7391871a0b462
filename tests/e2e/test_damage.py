"""Damage, crashes and mishaps: each is repaired or named, and the other matches go on."""

import fcntl
import os
import shutil
import subprocess
import time
import zlib
from datetime import timedelta

import pytest

from host import SEATS, address, git, turnpost
from tracing import traced


@pytest.fixture
def host(host):
    """friday is about to resolve, and so is monday, which must not be held up."""
    host.new(match="monday")
    for seat in SEATS:
        host.call("order", "monday", seat, stdin=b"pass\nwait")
    host.new(flags=["--moderator", address("mod")])
    host.now += timedelta(days=3)
    for seat in SEATS:
        host.reply(seat, f"seal word-of-{seat}")
    return host


def cut_short(path):
    contents = path.read_bytes()
    path.unlink()
    path.write_bytes(contents[:len(contents) // 2])


@pytest.mark.parametrize("pattern, named", [
    ("private/matches/friday/match.json", "friday/match.json is damaged"),
    ("public/friday.git/objects/pack/*.pack", "friday.git"),
    ("public/friday.git/objects/pack/*.idx", "friday.git"),
])
def test_a_truncated_file_is_named_and_its_matchs_mail_waits_for_the_backup(host, pattern, named):
    (path,) = host.home.glob(pattern)
    whole = path.read_bytes()
    cut_short(path)
    done = host.call("run", status=None)
    assert done.returncode != 0 and named in done.err and "backup" in done.err
    assert host.turn("monday") == 2

    path.write_bytes(whole)
    assert "word-of-ada" in host.run().to("bob")[-1]


def unpack(repository):
    """As a clone over some transports has it."""
    for pack in list(repository.glob("objects/pack/*.pack")):
        contents = pack.read_bytes()
        pack.unlink()
        pack.with_suffix(".idx").unlink()
        git(repository, "unpack-objects", stdin=contents)


def loose_object(repository, digits):
    digits = digits.strip()
    return repository / "objects" / digits[:2] / digits[2:]


def test_a_truncated_loose_object_is_named(host):
    """libgit2 1.5 reads one for ever."""
    unpack(host.repository())
    for name in ("main", "main^{tree}"):
        path = loose_object(host.repository(), git(host.repository(), "rev-parse", name))
        whole = path.read_bytes()
        cut_short(path)
        assert path.name in turnpost("verify", host.repository(), status=65).err
        assert path.name in host.call("run", status=None).err and host.turn("monday") == 2
        path.write_bytes(zlib.compress(zlib.decompress(whole)))
    assert "word-of-ada" in host.run().to("bob")[-1]


def test_a_truncated_loose_file_is_named_by_verify(host):
    host.run()
    host.call("moderate", "friday", "resolve", "now")
    host.run()
    unpack(host.repository())
    for name in ("match.json", "turns/0001.md", "turns/0002.md"):
        digits = git(host.repository(), "rev-parse", f"main:{name}")
        path = loose_object(host.repository(), digits)
        whole = path.read_bytes()
        cut_short(path)
        assert f"{path.name} is damaged" in turnpost("verify", host.repository(), status=65).err
        path.write_bytes(whole)


def test_a_truncated_loose_object_that_nothing_needs_is_not_read(host):
    digits = git(host.repository(), "hash-object", "-w", "--stdin", stdin=b"a stray note")
    cut_short(loose_object(host.repository(), digits))
    host.run()
    assert "turns 0 to 1" in turnpost("verify", host.repository()).out


@pytest.mark.parametrize("offset", [0x100000, 0x7FFFFFF0])
def test_an_index_that_points_outside_its_pack_is_named(host, offset):
    host.run()
    index = host.repository() / "objects/pack/pack-turn-0001.idx"
    contents = index.read_bytes()
    count = int.from_bytes(contents[1028:1032], "big")
    offsets = offset.to_bytes(4, "big") * count
    index.write_bytes(contents[:-40 - len(offsets)] + offsets + contents[-40:])
    assert "pack-turn-0001.idx is damaged" in host.call("verify", host.repository(), status=65).err


def test_a_history_that_git_has_tidied_goes_on(host):
    git(host.repository(), "gc", "--quiet")
    for _ in range(17):
        host.run()
        host.call("moderate", "friday", "resolve", "now")
    git(host.repository(), "fsck", "--strict")
    assert "turns 0 to 17" in turnpost("verify", host.repository()).out


def test_lock_files_that_were_left_behind_block_nothing(host):
    (host.repository() / "refs/heads/main.lock").touch()
    (host.home / "private/run.lock").write_bytes(os.urandom(1000))
    (host.home / "private/matches/friday/lock").write_text("12345")
    host.run()
    assert host.turn() == host.turn("monday") == 2


def test_a_stopped_process_holds_up_only_the_match_that_it_has_locked(host):
    with open(host.home / "private/matches/friday/lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        done = traced(host, "run", calls=["sleep"], inject="retval=0", status=75)
    assert "another process holds" in done.err and "friday/lock" in done.err
    assert (host.turn(), host.turn("monday")) == (1, 2)
    assert "word-of-ada" in host.run().to("bob")[-1]


def test_a_second_run_leaves_quietly_unless_the_first_has_stood_still_for_hours(host):
    path = host.home / "private/run.lock"
    with open(path) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert host.run() == []
        os.utime(path, (0, time.time() - 3 * 3600))
        assert "run.lock" in host.call("run", status=75).err
    assert len(host.run()) == 7


@pytest.mark.parametrize("lost", ["private/due", "outbox", "inbox/tmp", "archive", "sent", "hooks"])
def test_a_lost_folder_is_made_again(host, lost):
    shutil.rmtree(host.home / lost)
    host.reply("ada", "vote aye")
    assert len(host.run()) == 7


@pytest.mark.parametrize("words", [
    ["status"], ["status", "friday"], ["show", "friday"], ["doctor"], ["run"],
    ["moderate", "friday", "replace", "ada", "bot"],
])
def test_a_command_works_after_a_backup_has_dropped_the_empty_folders(host, words):
    host.run()
    for folder, _, _ in os.walk(host.home, topdown=False):
        if not os.listdir(folder):
            os.rmdir(folder)
    assert not (host.home / "outbox").exists() and not (host.home / "inbox").exists()
    assert host.call(*words).err == ""


def test_a_command_that_only_reads_leaves_the_folders_alone(host):
    shutil.rmtree(host.home / "archive")
    host.call("sheet", "friday", "ada")
    host.call("status")
    assert not (host.home / "archive").exists()


def test_an_idle_run_opens_no_match(host):
    host.run()
    trace = "".join(traced(host, "run", calls=["open"], status=0).trace)
    assert "private/due" in trace and "matches/" not in trace


def test_the_index_keeps_nothing_of_the_past(host):
    for _ in range(3):
        host.run(days=3)
    host.run(minutes=5)
    assert len(list(host.home.glob("private/due/*/*"))) == 2
    assert len(list(host.home.glob("private/due/*"))) <= 4


def test_a_clock_that_is_set_back_shortens_no_turn(host):
    host.run()
    right = host.now
    host.now -= timedelta(days=400)
    for seat in SEATS:
        host.call("order", "friday", seat, stdin=b"pass")
    assert "friday: the clock has gone back" in host.call("run").err
    host.now = right + timedelta(hours=1)
    host.run()
    assert (host.turn(), host.status()["deadline"]) == (3, "2030-01-13T12:00:00Z")


def test_a_clock_that_had_run_ahead_is_put_right_by_a_deadline(host):
    host.run(days=400)
    host.now -= timedelta(days=400)
    host.moderate("deadline 2030-01-11 12:00")
    host.run(days=1)
    assert (host.turn(), host.status()["deadline"]) == (3, "2030-01-14T12:00:00Z")


def crash_at(host, path):
    """A run in which every attempt to open that file is a crash."""
    return traced(host, "run", calls=["open"], inject="signal=SEGV", path=path)


def test_a_mail_that_crashes_the_program_is_set_aside(host):
    before = set(host.home.glob("inbox/new/*"))
    host.reply("ada", "seal fatal")
    (fatal,) = set(host.home.glob("inbox/new/*")) - before
    assert crash_at(host, fatal).returncode < 0 and host.turn() == 1

    done = crash_at(host, fatal)
    assert done.returncode == 70 and f"{fatal.name} crashes turnpost" in done.err
    assert "word-of-ada" in host.collect().to("bob")[0] and host.turn("monday") == 2
    assert b"fatal" in (host.home / "aside/new" / fatal.name).read_bytes()
    assert host.run() == []


def test_a_run_that_is_killed_after_a_crash_leaves_no_process_with_its_lock(host):
    """Such a run works in a child process, which here waits for a match that is locked."""
    crash_at(host, next(host.home.glob("inbox/new/*")))
    with open(host.home / "private/matches/friday/lock") as match_lock:
        fcntl.flock(match_lock, fcntl.LOCK_EX)
        run = subprocess.Popen([host.program, "--home", host.home, "--now", host.now.isoformat(),
                                "run"])
        while b"match friday" not in (host.home / "private/run.lock").read_bytes():
            assert run.poll() is None
        run.kill()
        run.wait()
        subprocess.run(["flock", "--wait", "10", host.home / "private/run.lock", "true"],
                       check=True)
    assert any("word-of-ada" in mail for mail in host.run().to("bob"))


def test_a_turn_that_crashes_the_program_pauses_its_match_with_all_orders_kept(host):
    (index,) = host.repository().glob("objects/pack/*.idx")
    assert crash_at(host, index).returncode < 0
    assert "friday: the rules failed" in crash_at(host, index).err
    assert "crashes turnpost" in host.collect().only("mod")
    assert host.status()["state"] == "paused" and host.turn("monday") == 2
    assert crash_at(host, index).returncode == 0

    host.reply("mod", "resolve now")
    assert "word-of-ada" in host.run().to("bob")[-1] and host.status()["state"] == "running"


def test_a_match_that_cannot_even_be_opened_is_left_alone_on_every_run(host):
    path = host.home / "private/matches/friday/match.json"
    assert crash_at(host, path).returncode < 0
    for _ in range(2):
        done = crash_at(host, path)
        assert done.returncode == 70 and "friday: it crashes turnpost" in done.err
    assert host.turn("monday") == 2
    assert "word-of-ada" in host.run().to("bob")[-1]


def test_a_stage_that_crashes_the_program_is_left_out_and_no_deadline_passes(host):
    host.configure({"mail.maildir": host.home / "archive", "smtp.sendmail": "/bin/true"})
    crash_at(host, host.home / "archive/new")
    assert "fetching crashes turnpost" in crash_at(host, host.home / "archive/new").err
    assert (host.turn(), host.turn("monday")) == (1, 1)
    assert host.sheet("ada") == ["seal word-of-ada"]


def test_a_lost_match_file_is_named_and_its_mail_waits(host):
    file = host.home / "private/matches/friday/match.json"
    saved = file.read_bytes()
    file.unlink()
    assert "match.json is lost" in host.call("run", status=65).err
    assert all("is lost" in host.call(word, status=None).out for word in ("status", "doctor"))
    file.write_bytes(saved)
    assert any("word-of-ada" in mail for mail in host.run().to("bob"))
