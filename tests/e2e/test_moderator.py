"""The moderator's commands, by mail and by shell, and games that need one."""

import json
import re

import pytest

from host import SEATS, SOURCE, address, compose, git, turnpost

MODERATED = ["--moderator", address("mod")]
SETS = SOURCE / "games" / "tabletop" / "sets"
RULINGS = ["announce hello", "extend 2d", "deadline 2030-02-01 20:00", "pause", "resolve now",
           "replace bob bot", "set grace=1h", "adjust /seats/ada/counters/score 5 because why",
           "rollback 1 because why", "restart because why", "end because why", "ballot seats",
           "deal 1 pack", "shuffle pack", "out bob"]


def end_and_verify(host):
    host.moderate("end because enough")
    return turnpost("verify", host.clone()).out


def test_only_the_moderator_rules_and_only_with_the_current_ticket(host):
    old = host.new(flags=MODERATED).only("mod").ticket
    host.play_turn()
    before = host.status(), host.view()
    commands = "\n\n".join(RULINGS)
    host.reply("ada", commands + "\npreview\nresend all")
    host.reply("mod", commands, ticket=old)
    post = host.run()
    assert post.names == ["ada", "mod"] and (host.status(), host.view()) == before
    assert " ".join(post.only("ada").text.split()).count("only the moderator") == len(RULINGS) + 2
    assert " ".join(post.only("mod").text.split()).count("this turn's ticket") == len(RULINGS)


@pytest.mark.parametrize("by_mail", [True, False])
@pytest.mark.parametrize("ruling", RULINGS)
def test_every_ruling_is_public_and_replays(host, ruling, by_mail):
    host.new(flags=MODERATED)
    host.play_turn("roll 1d6")
    if by_mail:
        host.reply("mod", ruling)
    else:
        host.moderate(ruling)
    post = host.run()
    assert "The moderator" in post.only("ada") and "Refused" not in post.only("mod")
    if host.status()["state"] != "over":
        host.moderate("end because enough")
    page = git(host.repository(), "show", "main:turns/0002.md")
    assert page.count("The moderator") == 1 + ("enough" in page)
    turnpost("verify", host.clone())


@pytest.mark.parametrize("command, message", [
    ("extend 2", "like 15m, 36h, 3d"),
    ("deadline 01/02/2030 20:00", "2030-07-01 20:00"),
    ("deadline 2030-10-27 02:30 Europe/Rome", "twice or not at all"),
    ("deadline 2030-03-31 02:30 Europe/Rome", "twice or not at all"),
    ("deadline 2029-01-01 12:00", "is past"),
    ("resume", "not paused"),
    ("replace bob ada@example.org", "has a seat"),
    ("replace eve bot", 'no seat "eve"'),
    ("set pace=fast", "postal, exact or balanced"),
    ("set colour=red", 'no option "colour"'),
    ("adjust /seats/ada/counters/purse -1 because why", "from 0 to 999999"),
    ("adjust /seats/ada/hand/- joker because why", 'no card "joker"'),
    ("adjust /seats/eve/out true because why", "nothing at /seats/eve/out"),
    ("adjust /seats/ada/out true", "because TEXT"),
    ("rollback 5 because why", "from 1 to 1"),
    ("end", "end because TEXT"),
    ("deal 30 pack", "only 52 cards"),
    ("extnd 2d", 'did you mean "extend 2d"'),
])
def test_a_bad_command_changes_nothing(host, command, message):
    host.new()
    before = host.snapshot()
    assert message in host.moderate(command, status=65).err
    assert host.snapshot() == before


def test_only_the_host_may_point_a_match_at_a_mirror(host):
    host.new(flags=MODERATED)
    assert "only the host" in host.ask("mod", f"set mirror={host.folder}")


def test_the_clock_can_be_moved_and_stopped(host):
    host.new("zone=Europe/Rome", "remind=0m")
    host.moderate("extend 2d")
    assert host.status()["deadline"] == "2030-01-12T12:00:00Z"
    host.moderate("deadline 2030-01-09 13:00")
    assert host.status()["deadline"] == "2030-01-09T12:00:00Z"
    assert host.run(days=1).names == list(SEATS)

    host.moderate("pause")
    host.play_turn(seats=["ada"])
    assert host.run(days=30) == [] and host.status()["deadline"] is None
    host.moderate("resume")
    assert host.status()["deadline"] == "2030-02-08T12:00:00Z" and host.sheet("ada") == ["pass"]


def test_resolve_now_first_takes_the_mail_that_is_waiting(host):
    host.new()
    host.reply("ada", "seal just in time")
    host.moderate("resolve now")
    assert "just in time" in host.run().only("bob")


def test_the_moderators_report_says_who_was_late_and_what_bounced(host):
    report = host.new(flags=MODERATED).only("bob")
    host.deliver(b"Return-Path: <>\nFrom: MAILER-DAEMON@example.org\nSubject: Undelivered Mail\n"
                 b'Content-Type: multipart/report; report-type=delivery-status; boundary="b"\n\n'
                 b"--b\n\nFailed.\n--b\nContent-Type: message/delivery-status\n\n"
                 b"Reporting-MTA: dns; example.org\n\nFinal-Recipient: rfc822; bob@example.org\n"
                 b"Action: failed\nStatus: 5.1.1\n--b\nContent-Type: message/rfc822\n\n"
                 + report.raw + b"\n--b--\n")
    assert host.play_turn(seats=["ada", "cyd"]).names == ["ada", "cyd"] and host.sheet("bob") == []
    post = host.run(days=3)
    assert "bob was late" in post.only("mod") and "Mail to bob has bounced" in post.only("mod")
    assert "ada was late" not in post.only("mod") and "bounced" not in post.only("ada")
    assert "bounced" not in host.play_turn().only("mod")


def test_preview_shows_the_secrets_and_changes_nothing(host):
    host.new(flags=MODERATED)
    host.ask("ada", "secret quince\nroll 1d1000")
    preview = host.ask("mod", "preview")
    roll = re.search(r"ada rolls 1d1000: \d+\.", preview.text).group()
    assert "quince" in preview and host.turn() == 1
    assert roll in host.play_turn(seats=["bob", "cyd"]).only("bob")


def test_a_moderator_who_plays_sees_no_secrets(host):
    first = host.new(flags=["--moderator", address("ada")])
    tickets = [mail.ticket for mail in first.to("ada")]
    assert len(set(tickets)) == 2
    host.ask("bob", "secret quince\ndraw 1")
    for ticket in tickets:
        assert "gets no preview" in host.ask("ada", "preview", ticket=ticket)
    assert "gets no preview" in host.moderate("preview", status=65).err
    post = host.play_turn(seats=["ada", "cyd"])
    (card,) = host.view("--as", "bob")["seats"]["bob"]["hand"]
    post += [host.ask("ada", "report 1", ticket=ticket) for ticket in tickets]
    assert not any("quince" in mail or card in mail for mail in post.to("ada"))


def test_replace_drops_the_sheet_and_the_unsent_mail(host):
    host.new()
    host.ask("cyd", "always seal my plan\nvote aye")
    host.moderate("resend cyd")
    host.moderate(f"replace cyd {address('dee')}")
    post = host.run()
    assert "You play cyd" in post.only("dee") and "my plan" not in post.only("dee")
    assert "have been replaced" in post.only("cyd") and post.only("cyd").ticket is None
    assert host.sheet("cyd") == []


def test_adjust_acts_at_once_and_keeps_a_secret_value_secret(host):
    host.new()
    host.moderate("adjust /seats/ada/counters/purse 7 because a miscount")
    host.moderate("adjust /seats/bob/hand/- ace-of-spades because a misdeal")
    post = host.run()
    assert "sets /seats/ada/counters/purse to 7, because: a miscount" in post.only("cyd")
    assert "ace-of-spades" in post.only("bob") and "ace-of-spades" not in post.only("cyd")
    assert "only 7" in host.ask("ada", "bid 8")
    host.play_turn()
    assert "ace-of-spades" not in git(host.repository(), "show", "main:turns/0001.md")
    assert "changed the position 2 times" in end_and_verify(host)


def test_set_changes_the_games_options_and_the_matchs(host):
    host.new()
    host.moderate("set turns=2")
    host.moderate("set deadline=1d")
    host.moderate("set pace=exact")
    host.run()
    host.play_turn()
    assert host.status()["deadline"] == "2030-01-08T12:00:00Z"
    host.play_turn()
    assert host.status()["state"] == "over"
    turnpost("verify", host.clone())


def test_a_rollback_restores_the_position_and_the_dice(host):
    host.new()
    host.reply("ada", "always add 1 score")
    host.play_turn(seats=["bob", "cyd"])
    opened = host.view()
    first = host.play_turn("roll 1d1000\npay 9 purse").only("ada")
    host.ask("ada", "seal for the turn undone")
    host.moderate("rollback 2 because a mix-up")
    assert "a mix-up" in host.run().only("bob")
    assert host.turn() == 4 and host.view() == opened
    assert host.sheet("ada") == ["always add 1 score"]

    again = host.play_turn("roll 1d1000").only("ada")
    assert re.findall(r"1d1000: \d+", again.text) == re.findall(r"1d1000: \d+", first.text) != []
    end_and_verify(host)
    assert "the match is over" in host.moderate("rollback 1 because why", status=65).err


def test_rules_that_cannot_replay_pause_the_match_until_a_restart(host):
    host.new(flags=MODERATED)
    stored = host.home / "private/matches/friday/match.json"
    match = json.loads(stored.read_text())
    match["play"]["position"]["shown"]["turns_played"] = 9  # as if other rules had led here
    stored.write_text(json.dumps(match))
    for seat in SEATS:
        host.reply(seat, "seal kept")
    assert "restart because TEXT" in host.run(status=70).only("mod")
    assert host.status()["state"] == "paused" and host.turn() == 1

    host.moderate("restart because new rules")
    assert host.status()["state"] == "running" and host.sheet("ada") == ["seal kept"]
    assert any("ada sealed: kept" in mail for mail in host.run().to("bob"))
    end_and_verify(host)


def test_an_open_match_can_be_called_off(host):
    host.new(seats=["ada"], flags=["--open", "1"])
    host.moderate("end because nobody came")
    assert "nobody came" in host.run().only("ada") and host.status()["state"] == "over"


def test_werewolf_as_the_walk_through_has_it(host):
    names = ["ada", "bob", "cyd", "dee", "eli", "fay", "gus"]
    host.new(f"components={SETS / 'werewolf'}", "judged=yes", "waiting=hidden",
             "verbs=vote,secret", seats=names, flags=MODERATED)
    host.reply("mod", "deal 1 roles\nannounce Night falls.")
    post = host.run()
    roles = dict(re.findall(r"(\w+) gets (\w+)\.", post.only("mod").text))
    assert sorted(roles.values()) == ["seer"] + ["villager"] * 4 + ["werewolf"] * 2
    assert all(re.findall(r"(\w+) gets (\w+)\.", post.only(name).text) == [(name, roles[name])]
               for name in names)
    wolves = [name for name in names if roles[name] == "werewolf"]
    seer, victim = (next(name for name in names if roles[name] == role)
                    for role in ("seer", "villager"))
    assert "is not allowed" in host.ask(seer, "play seer")
    host.ask(seer, "cancel play")
    host.reply("mod", f"press {', '.join(wolves)}: You are the pack.")
    assert host.run().names == sorted([*wolves, "mod"])

    night = {"werewolf": f"secret kill {victim}", "seer": f"secret look at {wolves[0]}"}
    for name in names:
        host.reply(name, night.get(roles[name], "done"))
    assert f"kill {victim}" in host.run().only("mod") and host.turn() == 1
    assert "orders are closed" in host.ask(seer, "secret look at someone else")
    assert host.run(days=9).names == ["mod"]

    host.reply("mod", f"press {seer}: {wolves[0]} is a werewolf.\n\nout {victim}\n"
                      f"announce {victim} is found dead at dawn.")
    assert host.run().names == sorted([seer, "mod"])
    host.reply("mod", "resolve now")
    post = host.run()
    assert "found dead at dawn" in post.only(victim) and "nothing is asked" in post.only(victim)
    assert not any("kill" in post.only(name) for name in names if name not in wolves)

    host.reply("mod", "ballot Who hangs?: seats")
    assert f"vote {victim}" not in host.run().only(seer)
    host.play_turn(f"vote {wolves[0]}", seats=[name for name in names if name != victim])
    host.reply("mod", f"announce {wolves[0]} was a werewolf.\nresolve now")
    assert f'"{wolves[0]}" wins the vote' in host.run().only(victim)
    host.ask("mod", f"out {wolves[0]}")

    assert "kill" not in host.everything_public()
    end_and_verify(host)
    assert "werewolf" in turnpost("show", host.clone(), "--as", wolves[1], "--turn", 1).out


def test_an_auction_as_the_walk_through_has_it(host):
    host.new(f"components={SETS / 'auction'}", flags=MODERATED)
    host.ask("mod", "announce Lot 1: the brass telescope, worth 5 points.")
    for seat, bid in zip(SEATS, (12, 20, 19)):
        host.reply(seat, f"bid {bid}")
    assert "bob wins the auction and pays 20" in host.run().only("ada")

    host.ask("mod", "deal brass telescope to bob\n"
                    "adjust /seats/bob/counters/score 5 because lot 1\n"
                    "announce Lot 2: the ship's bell, worth 3 points.")
    assert "only 30" in host.ask("bob", "bid 31")
    host.ask("bob", "bid 31 else bid 4")
    host.play_turn("bid 9", seats=["ada"])
    host.play_turn("pass", seats=["cyd"])
    host.ask("mod", "deal ship’s bell to ada\nadjust /seats/ada/counters/score 3 because lot 2")

    assert "bob wins" in host.ask("mod", "end because all is sold")
    assert {name: seat["counters"]["purse"] for name, seat in host.view()["seats"].items()} == {
        "ada": 41, "bob": 30, "cyd": 50}
    turnpost("verify", host.clone())


def test_a_games_option_can_be_set_before_the_start(host):
    host.new(seats=["ada"], flags=["--open", "1"])
    assert "turns" in host.moderate("set turns=many", status=65).err
    host.moderate("set turns=1")
    host.deliver(compose(address("bob"), "hello", "join friday as bob"))
    host.run()
    host.ask("bob", "yes")
    host.play_turn(seats=["ada", "bob"])
    assert host.status()["state"] == "over"


def test_time_that_is_added_in_a_pause_is_there_after_it(host):
    host.new()
    host.run(days=1)
    host.moderate("pause")
    host.moderate("extend 1d")
    host.run(days=10)
    host.moderate("resume")
    assert host.status()["deadline"] == "2030-01-21T12:00:00Z"
