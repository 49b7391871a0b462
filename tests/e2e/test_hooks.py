"""Hooks, the sample hooks, mirrors, and the history as git shows it."""

import http.server
import json
import re
import shutil
import subprocess
import threading

import pytest

from host import SEATS, SOURCE, Host, git, turnpost


def add_hook(host, name, script):
    path = host.home / "hooks" / name
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def recorder(host):
    log = host.folder / "events"
    add_hook(host, "record it", f"jq -c --arg word \"$1\" '. + {{$word}}' >>'{log}'")
    return lambda: [json.loads(line) for line in log.read_text().splitlines()]


def test_hooks_hear_of_each_event_once_with_public_facts_only(host):
    events = recorder(host)
    (host.home / "hooks" / "notes.txt").write_text("not a program")
    host.new("turns=2")
    host.play_turn("secret quince\nvote aye")
    host.play_turn("add 1 score", seats=["ada"])
    host.play_turn(seats=["bob", "cyd"])
    host.run()
    assert [(event["word"], event["event"], event["turn"]) for event in events()] == [
        ("start", "start", 0), ("turn", "turn", 1), ("turn", "turn", 2), ("end", "end", 2)]
    assert events()[1]["headline"] == '"aye" wins the vote'
    assert events()[1]["commit"] == git(host.repository(), "rev-parse", "turn-1").strip()
    assert [seat["wins"] for seat in events()[3]["seats"]] == [True, False, False]
    assert "quince" not in str(events()) and "@" not in str(events())


@pytest.mark.parametrize("script, message", [("echo broken >&2; exit 3", "broken"),
                                             ("sleep 60", "1 second")])
def test_a_failing_hook_is_reported_and_the_turn_stands(host, script, message):
    host.new()
    host.call("config", "hooks.timeout", "1")
    events = recorder(host)
    add_hook(host, "faulty", f'[ "$1" = trouble ] || {{ {script}; }}')
    for seat in SEATS:
        host.reply(seat, "pass")
    done = host.call("run", status=None)
    assert done.returncode != 0 and "faulty" in done.err and message in done.err
    assert host.collect().names == list(SEATS)
    assert host.run() == [] and host.turn() == 2
    assert [event["event"] for event in events()] == ["turn", "trouble"]
    assert events()[1]["troubles"] == [{"kind": "hook", "match": "friday"}]


def test_a_hung_hook_is_called_once_a_run_and_hears_the_rest_later(host):
    host.call("config", "hooks.timeout", "1")
    events = recorder(host)
    calls = host.folder / "calls"
    add_hook(host, "hang", f"jq -r .match >>'{calls}'; [ ! -e hanging ] || exec sleep 60")
    (host.home / "hanging").touch()
    for name in ("east", "north", "west"):
        host.call("new", name, "tabletop", "--player", "ada <ada@example.org>", "--bot", "bob")
    assert host.call("run", status=None).err.count("hooks/hang") == 1
    assert calls.read_text().split() == ["east"]
    assert [event.get("match") for event in events()] == ["east", "north", "west", None]

    (host.home / "hanging").unlink()
    host.run()
    host.run()
    assert calls.read_text().split() == ["east", "north", "west", "null"]
    assert len(events()) == 4


def test_a_mirrors_server_that_hangs_is_tried_once_a_run(host, monkeypatch):
    calls = host.folder / "calls"
    ssh = host.folder / "ssh"
    ssh.write_text(f"#!/bin/sh\necho \"$*\" >>'{calls}'\nexec sleep 60\n")
    ssh.chmod(0o755)
    monkeypatch.setenv("GIT_SSH", str(ssh))
    host.call("config", "hooks.timeout", "1")
    for name in ("east", "west"):
        host.call("new", name, "tabletop", "--player", "ada <ada@example.org>", "--bot", "bob",
                  "--set", f"mirror=git@localhost:{name}.git")
    for _ in range(2):
        assert host.call("run", status=None).err.count("the mirror is behind") == 2
    assert re.findall(r"(\w+)\.git", calls.read_text()) == ["east", "west"]


def test_a_mirror_is_pushed_to_and_tried_again(host):
    mirror = host.folder / "mirror.git"
    events = recorder(host)
    host.call("new", "friday", "tabletop", "--player", "ada <ada@example.org>", "--bot", "bob",
              "--set", f"mirror={mirror}", "--set", "link=https://example.net/friday")
    for _ in range(2):
        assert "the mirror is behind" in host.call("run", status=None).err
    assert "https://example.net/friday" in host.collect().only("ada")
    assert [event["event"] for event in events()] == ["start", "trouble"]
    assert "mirror of friday is behind" in host.call("status").out

    git(host.folder, "init", "-q", "--bare", mirror)
    host.run()
    host.ask("ada", "done")
    assert git(mirror, "tag").split() == ["turn-0", "turn-1"]
    assert git(mirror, "rev-parse", "main") == git(host.repository(), "rev-parse", "main")
    assert str(mirror) not in host.everything_public()


@pytest.mark.parametrize("url", ["https://judge:hunter2@example.net/games/friday.git",
                                 "git@example.net:games/friday.git",
                                 "ssh://git@example.net:2222/games/friday"])
def test_reports_link_to_the_mirror_without_its_password(host, url):
    """No run is made, so nothing is pushed."""
    host.call("new", "friday", "tabletop", "--bot", "ada", "--bot", "bob", "--set", f"mirror={url}")
    report = host.call("show", "friday").out
    assert "<https://example.net/games/friday>" in report
    assert "hunter2" not in report + host.everything_public()


def test_the_log_reads_as_the_story_and_a_diff_as_the_turn(host):
    host.new("turns=2")
    host.play_turn("vote aye")
    host.reply("bob", "bid 7\nadd 1 score")
    host.play_turn(seats=["ada", "cyd"])
    assert git(host.repository(), "log", "--format=%s", "main").splitlines() == [
        "turn 2: bob wins the auction for 7; won by bob", 'turn 1: "aye" wins the vote',
        "turn 0: the match is set up"]
    diff = git(host.repository(), "diff", "-U0", "turn-1", "turn-2", "--", "state.json")
    added = [line for line in diff.splitlines() if line.startswith("+ ")]
    assert len(added) == 2 and '"bob": {"counters": {"purse": 93, "score": 1}' in added[0]
    assert "bid 7" in turnpost("show", host.clone(), "--as", "bob", "--turn", 2).out


def test_a_players_words_make_no_mention_or_link_in_a_commit(host):
    words = ("@octocat", "#1", "www.example.com", "GH-12", "deadbeef")
    host.new(f"turns={len(words) + 1}", seats=SEATS[:2])
    for word in words:
        host.play_turn(f"vote {word}", seats=SEATS[:2])
    report = host.play_turn("seal north\u202ehtuos", seats=SEATS[:2]).only("bob")
    messages = git(host.repository(), "log", "--format=%B")
    assert [word for word in words if word.lower() in messages.lower()] == []
    assert all(word.lower() in messages.replace("\u2060", "").lower() for word in words)
    assert "northhtuos" in report and "\u202e" not in host.everything_public()
    turnpost("verify", host.clone())


def test_a_history_stays_sound_when_git_has_indexed_its_packs(host):
    host.new(seats=["ada"], flags=["--bot", "bob"])
    for turn in range(1, 17):
        host.moderate("resolve now")
        host.call("run")
        if turn == 5:
            git(host.repository(), "multi-pack-index", "write")
    assert len(list(host.repository().glob("objects/pack/*.pack"))) == 2
    git(host.repository(), "fsck", "--strict")


def test_the_chat_sample_posts_each_turn(host, monkeypatch):
    posts = []

    class Chat(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), Chat) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        shutil.copy(SOURCE / "hooks" / "chat-webhook", host.home / "hooks")
        (host.home / "hooks/chat-webhook.url").write_text(
            f"http://127.0.0.1:{server.server_port}/\n"
        )
        host.new("turns=1")
        host.play_turn("vote @everyone")
        server.shutdown()
    assert [post["text"] for post in posts] == [
        "friday, turn 0: the match is set up", 'friday, turn 1: "everyone" wins the vote',
        "friday is over"]


def add_backup_sample(host):
    backups = host.folder / "backups"
    shutil.copy(SOURCE / "hooks" / "backup", host.home / "hooks")
    (host.home / "hooks/backup.folder").write_text(f"{backups}\n")
    return backups


def test_the_backup_sample_saves_a_home_that_plays_on(host, tmp_path):
    backups = add_backup_sample(host)
    host.new("turns=2")
    host.play_turn()
    saved = sorted(backups.glob("*.tar.gz"))
    assert len(saved) == 2 and saved[-1].stat().st_mode & 0o077 == 0

    restored = Host(tmp_path / "elsewhere")
    shutil.rmtree(restored.home)
    shutil.unpack_archive(saved[-1], restored.home)
    restored.collect()
    restored.tickets = host.tickets
    assert "The match is over" in restored.play_turn().only("ada")
    turnpost("verify", restored.clone())


def test_the_backup_sample_saves_once_a_run_and_keeps_older_days(host):
    backups = add_backup_sample(host)
    backups.mkdir()
    days = [f"2020{month:02}{day:02}" for month in (1, 2) for day in range(1, 21)]
    old = [f"turnpost-{day}T{hour}0000.0.tar.gz" for day in days for hour in (10, 20)]
    for name in [*old, "notes.txt"]:
        (backups / name).touch()
    for name in ("east", "west"):
        host.call("new", name, "tabletop", "--player", "ada <ada@example.org>", "--bot", "bob")
    host.run()
    kept = {path.name for path in backups.glob("[!.]*")}
    (new,) = kept - set(old) - {"notes.txt"}
    assert kept == {new, "notes.txt", *old[-9:], *old[::2][-29:]}


def test_the_pre_receive_sample_refuses_rewritten_history(host):
    mirror = host.folder / "mirror.git"
    git(host.folder, "init", "-q", "--bare", mirror)
    shutil.copy(SOURCE / "hooks" / "pre-receive", mirror / "hooks")
    host.new(f"mirror={mirror}")
    host.play_turn()
    honest = git(mirror, "show-ref")
    assert "turn-1" in honest

    clone = host.clone()
    git(clone, "commit", "-q", "--amend", "-m", "forged")
    for change in ("+main", "+main:refs/tags/turn-1", ":refs/tags/turn-0", "main:other"):
        push = subprocess.run(["git", "-C", clone, "push", mirror, change], capture_output=True)
        assert b"refused: a " in push.stderr
    assert git(mirror, "show-ref") == honest
