"""A home that an earlier release stored opens whole, and each of its matches plays to the end."""

import json
import shutil
import subprocess

import pytest

from host import SOURCE, compose, git, turnpost

HOMES = sorted(SOURCE.glob("tests/homes/*.tar.gz"))


def within(old, new):
    """Later releases may add keys."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


@pytest.fixture(params=HOMES, ids=lambda path: path.name)
def matches(request, host):
    shutil.rmtree(host.home)
    subprocess.run(["tar", "--no-same-owner", "-xf", request.param], cwd=host.folder, check=True)
    return json.loads((host.folder / "matches.json").read_text())


def test_this_format_has_a_stored_home(host):
    version = json.loads((host.home / "private/home.json").read_text())["format"]
    assert [path.name for path in HOMES] == [f"format-{n + 1}.tar.gz" for n in range(version)]


def test_it_is_marked_as_of_this_format_only_once_it_is_changed(host, matches):
    before = host.snapshot()
    host.call("status")
    assert {path: data for path, data in host.snapshot().items() if path in before} == before
    host.run()
    assert json.loads((host.home / "private/home.json").read_text())["format"] == len(HOMES)


def test_its_queued_mail_is_dealt_with(host, matches):
    post = host.run()
    assert "This waited in the inbox" in post.only("ada") and "waiting" in post.only("bob").title
    host.deliver(compose("eve@example.org", "Hello", "list"))
    assert all(match in answer for answer in [host.run().only("eve")] for match in matches)


def test_each_match_is_as_it_was_and_plays_to_its_end(host, matches):
    host.run()
    for match, was in matches.items():
        assert host.sheet("ada", match) == was["sheet"] != []
        assert within(was["status"], host.status(match))
        assert within(was["view"], host.view("--as", "ada", match=match))
        host.reply("ada", "done", ticket=was["ticket"])
    host.run()
    for match, was in matches.items():
        assert host.turn(match) > was["status"]["turn"]
        if host.status(match)["state"] != "over":  # With ada hanged, the bots finish at once.
            host.moderate("set deadline=1h", match=match)
            host.moderate("replace ada bot", match=match)

    for _ in range(200):
        host.run(days=3)
        states = {
            each["match"]: each["state"]
            for each in json.loads(host.call("status", "--json").out)["matches"]
        }
        if "running" not in states.values():
            break
    for match in matches:
        assert states[match] == "over"
        git(host.repository(match), "fsck", "--strict")
        assert "replaying the orders" in turnpost("verify", host.repository(match)).out
