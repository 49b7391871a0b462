"""Retiring a match, and forgetting an address."""

import base64
import email
import json

from host import address, compose, git, turnpost

BOB = address("bob")


def holders(host, wanted=BOB):
    """The files of the home that have the address, whether plain or encoded in a mail."""
    found = []
    for path in filter(lambda path: path.is_file(), host.home.rglob("*")):
        raw = path.read_bytes()
        parts = email.message_from_bytes(raw).walk()
        texts = [raw, *(part.get_payload(decode=True) or b"" for part in parts)]
        if any(wanted.encode() in text.lower() for text in texts):
            found.append(str(path.relative_to(host.home)))
    return found


def test_a_retired_match_keeps_only_its_history(host):
    host.new("turns=1")
    assert "is not over" in host.call("retire", "friday", status=65).err
    host.play_turn()
    host.call("retire", "friday")
    assert "friday" not in host.call("status").out
    assert "a retired one's history is" in host.call("retire", "friday", status=66).err
    assert not [path for path in (host.home / "private").rglob("*friday*")]
    turnpost("verify", host.clone())
    host.reply("ada", "seal late")
    assert host.run() == []
    host.call("retire", "friday", status=66)
    host.call("doctor")

    host.call("backup", host.folder / "b")
    turnpost("--home", host.folder / "new", "restore", host.folder / "b")
    turnpost("verify", host.folder / "new/public/friday.git")


def test_a_reply_to_a_retired_match_is_not_taken_for_one_to_another(host):
    host.new("turns=1")
    host.play_turn()
    ticket = host.tickets[BOB]
    host.new(match="monday")
    host.call("retire", "friday")
    assert "friday has been put away" in host.ask("bob", "history", ticket=ticket)


def test_a_watcher_who_is_forgotten_is_counted(host):
    host.new(seats=["ada", "cyd"])
    host.write("bob", "watch friday")
    host.ask("bob", "yes")
    assert "friday: it has one watcher fewer" in host.call("forget", BOB).out


def test_a_match_is_not_retired_while_its_history_needs_it(host):
    mirror = host.folder / "mirror.git"
    host.call("new", "friday", "tabletop", "--player", f"bob <{BOB}>", "--bot", "ada",
              "--set", f"mirror={mirror}")
    host.moderate("end because enough")
    assert "mirror of friday is behind" in host.call("retire", "friday", status=75).err
    git(host.folder, "init", "-q", "--bare", mirror)
    host.run()
    (host.repository() / "objects/pack/pack-turn-0001.pack").write_text("PACK")
    assert "is damaged" in host.call("retire", "friday", status=65).err
    assert (host.home / "private/matches/friday/match.json").exists()


def test_an_address_goes_from_every_role_and_file_and_the_matches_play_on(host):
    host.new(match="ruled", seats=["dee", "eve"], flags=["--moderator", BOB])
    host.ask("dee", f"allow {BOB}")
    host.new(match="watched", seats=["fay", "gus"])
    host.ask("fay", f"seal write to {BOB.upper()}.\npress all: {BOB} may watch")
    host.deliver(compose(BOB, "hello", "watch watched"))
    host.run()
    host.new()
    old = host.reply("bob", "seal quince")
    host.deliver(b"From: eve@example.com\nContent-Transfer-Encoding: base64\n\n"
                 + base64.encodebytes(f"Do you know {BOB}?".encode()))
    host.run()
    unread = host.reply("bob", "help")
    host.moderate("resend bob")
    for folder in ("proposals", "relays"):
        (host.home / "private" / folder).mkdir(exist_ok=True)
        (host.home / "private" / folder / "his").write_text(json.dumps({"text": f"to\n{BOB}"}))

    out = host.call("forget", "<Bob@Example.org>").out
    assert "friday: the bot has bob's seat" in out and "ruled: it has no moderator" in out
    assert holders(host) == []
    assert host.sheet("fay", "watched") == ["seal write to (address removed)."]
    assert address("ada") in (host.home / "turnpost.log").read_text()

    host.deliver(old)
    host.deliver(unread)
    post = host.run()
    assert post.names == ["ada", "cyd"] and "bob has left" in post.only("cyd")
    host.play_turn("done", seats=["ada", "cyd", "fay", "gus"])
    for match in ("friday", "watched"):
        assert host.turn(match) == 2
        host.moderate("end because enough", match)
        assert BOB not in host.everything_public(match).lower()
        turnpost("verify", host.clone(match))


def test_longer_addresses_are_left_alone(host):
    others = [f"jim{BOB}", f"jim.{BOB}", f"{BOB}.uk"]
    host.call("new", "friday", "tabletop",
              *(f"--player=p{n} <{other}>" for n, other in enumerate(others)))
    host.run()
    before = host.snapshot()
    host.call("forget", BOB)
    assert host.snapshot() == before


def test_what_cannot_go_yet_is_named_and_nobody_elses_order_is_lost(host):
    host.new()
    host.reply("ada", "seal quince", Cc=BOB)
    (host.home / "hooks/notes").write_text(f"cc {BOB}\n")
    err = host.call("forget", BOB, status=75).err
    assert "inbox/new/" in err and "hooks/notes" in err and "still in 2 files" in err
    host.run()
    (host.home / "hooks/notes").unlink()
    host.call("forget", BOB)
    assert holders(host) == [] and host.sheet("ada") == ["seal quince"]


def test_a_wrong_address_is_refused(host):
    host.new()
    before = host.snapshot()
    for wrong in ("bob", "@example.org", host.address):
        host.call("forget", wrong, status=65)
    assert host.snapshot() == before


def test_an_organiser_is_forgotten_with_their_proposals(host):
    host.configure({"club.organisers": f"{address('ada')}, example.com"})
    host.write("ada", "create quay gavel\nbot bob\nbot cyd")
    host.call("forget", address("ada"))
    assert host.call("config", "club.organisers").out == "@example.com\n"
    assert not any(address("ada").encode() in (text or b"") for text in host.snapshot().values())


def test_an_unknown_address_is_said_to_be_so(host):
    assert host.call("forget", address("ada")).out == f"{address('ada')} is not in this home.\n"
