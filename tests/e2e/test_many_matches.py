"""So many matches in one run that it shares them among processes, if there are cores for that."""

import collections
import copy
import os
import re
import shutil
from datetime import timedelta

import pytest

from host import Host, address, compose
from tracing import traced

# Shares are dealt round, so two neighbours are never in the same process.
MATCHES = [f"m{number:03}" for number in range(104)]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Each match has a player of its own name, a bot, and a seat for the bot's successor."""
    host = Host(tmp_path_factory.mktemp("club"))
    for name in MATCHES:
        host.call("new", name, "tabletop", "--player", f"ada <{address(name)}>", "--bot", "bob",
                  "--moderator", address(name), "--set", "settle=0m")
    host.run()
    shutil.rmtree(host.home / "sent/new")
    (host.home / "private/place.txt").unlink()  # The copies are not restores.
    return host


@pytest.fixture
def host(club, tmp_path):
    host = copy.copy(club)
    host.folder, host.home = tmp_path, shutil.copytree(club.home, tmp_path / "home")
    host.seen, host.tickets = set(), dict(club.tickets)
    return host


def all_write(host, text):
    """Gives each one's mail in the inbox."""
    paths = {name: host.home / "inbox/new" / name for name in MATCHES}
    for name, path in paths.items():
        path.write_bytes(compose(address(name), host.tickets[address(name)], text))
    return paths


def played(host):
    return [name for name in MATCHES if (host.repository(name) / "refs/tags/turn-1").exists()]


def assert_all_played_once(host, but=()):
    expected = [name for name in MATCHES if name not in but]
    assert played(host) == expected
    reports = collections.Counter(mail.to for mail in host.collect()
                                  if "What happened in turn 1" in mail and "moderator" not in
                                  mail.subject)
    assert reports == {address(name): 1 for name in expected}


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="one core has one process")
@pytest.mark.parametrize("cause", ["mail", "deadline"])
def test_several_processes_play_each_match_once(host, cause):
    if cause == "mail":
        all_write(host, "pass")
    else:
        host.now += timedelta(days=4)
    told = traced(host, "run", "-v", calls=["rename"], status=0).out
    trace = (host.folder / "trace").read_text()
    assert len(set(re.findall(r"^(\d+) .*refs/tags/turn-1", trace, re.M))) > 1
    assert told.count("turn 1 (turn) is commit") == len(MATCHES)
    assert_all_played_once(host)
    assert host.run() == [] and not list(host.home.glob("inbox/new/*"))


@pytest.mark.parametrize("damaged", [MATCHES[:1], MATCHES[1:2], MATCHES[:4]])
def test_a_damaged_match_is_reported_once_and_holds_up_no_other(host, damaged):
    mails = all_write(host, "pass")
    host.now += timedelta(days=4)
    for name in damaged:
        (host.home / "private/matches" / name / "match.json").write_text("{")
    told = host.call("run", status=65).err
    assert sorted(re.findall(r"(m\d+)/match.json is damaged", told)) == damaged
    assert sorted(host.home.glob("inbox/new/*")) == [mails[name] for name in damaged]
    assert played(host) == [name for name in MATCHES if name not in damaged]


def test_a_mail_for_two_matches_leaves_the_inbox(host):
    all_write(host, "pass")
    host.deliver(compose(address("zed"), "hello", "watch m000\nwatch m001"))
    assert len(host.run().to("zed")) == 2 and not list(host.home.glob("inbox/new/*"))


def test_an_outsider_gets_five_mails_from_all_the_processes_together(host):
    all_write(host, f"invite bob {address('zed')}")
    assert len(host.run().to("zed")) == 5


def test_all_is_done_in_one_process_if_no_other_can_start(host):
    all_write(host, "pass")
    traced(host, "run", calls=["fork"], inject="error=EAGAIN", status=0)
    assert_all_played_once(host)


@pytest.mark.parametrize("name", MATCHES[40:42])
def test_the_next_run_finishes_after_any_process_is_killed(host, name):
    all_write(host, "pass")
    done = traced(host, "run", calls=["sync"], inject="signal=KILL",
                  path=host.repository(name) / "objects/pack")
    assert done.returncode == -9 and name not in played(host)
    host.call("run")
    assert_all_played_once(host)


@pytest.mark.parametrize("name", MATCHES[40:42])
def test_a_turn_that_always_crashes_pauses_its_match_alone(host, name):
    all_write(host, "pass")
    (index,) = host.repository(name).glob("objects/pack/*.idx")
    crash = {"calls": ["open"], "inject": "signal=SEGV", "path": index}
    assert traced(host, "run", **crash).returncode < 0
    assert f"{name}: the rules failed" in traced(host, "run", **crash).err
    assert host.status(name)["state"] == "paused"
    assert_all_played_once(host, but=[name])
