"""Joining, watching, leaving, addresses and press."""

import urllib.parse

import pytest

from host import SEATS, address, compose, turnpost

MODERATED = ["--moderator", address("mod")]


@pytest.mark.parametrize("text, answer", [
    ("help", "join MATCH as SEAT"),
    ("games", "tabletop (2 to 64 seats)"),
    ("rules tabletop", "T17."),
    ("list", "`join club as NAME`"),
    ("rules zanzibar", "lists them"),
    ("watch zanzibar", "no such match"),
    ("join club as zanzibar!", "letters, digits and hyphens"),
])
def test_a_stranger_is_answered_without_an_echo(host, text, answer):
    host.new(match="club", flags=["--open", "1"])
    (mail,) = host.write("eve", f"Dear zanzibar\n{text}", subject="zanzibar")
    assert mail.to == address("eve") and answer in mail
    assert "zanzibar" not in mail.subject + mail.text + mail.html


def test_a_stranger_is_answered_five_times_a_day(host):
    assert [len(host.write("eve", "", subject="Help")) for _ in range(7)] == [1] * 5 + [0] * 2
    assert len(host.write("fay", "help")) == 1
    host.run(days=1)
    assert len(host.write("eve", "help")) == 1
    assert host.write("gus", "Help me move a fortune\nJoin our great team today") == []
    assert host.write("gus", "Watch out") == []
    assert "join MATCH as SEAT" in host.write("gus", "join club as Mary Ann").only("gus")


def test_a_question_does_not_hide_that_orders_came_without_a_ticket(host):
    host.new()
    answer, ticket = sorted(host.write("ada", "vote aye\ngames"), key=lambda m: bool(m.ticket))
    assert "tabletop" in answer and "changed nothing" in ticket


def test_sentences_that_start_like_commands_are_prose(host):
    host.new(flags=MODERATED)
    chat = ("Report back when you can\nWatch out\nSet your alarms\nAddress: 12 High Street\n"
            "End of message\nOut of luck\nPress on!\n")
    receipt = host.ask("ada", f"{chat}vote aye\npress bob: hello\nReport back soon")
    assert "Refused" not in receipt and "You are ready" in receipt and "sent to bob" in receipt
    assert "Watch out (the command is `watch MATCH`)" in receipt and "`set" not in receipt
    assert "Refused" not in host.ask("mod", chat)
    host.ask("bob", "Press F to mourn\nvote nay\n\npress ada shall we\nbid 1")
    assert host.sheet("bob") == ["vote nay"]
    assert host.ask("ada", "extend 2d\ndeal 2 cards").text.count("only the moderator") == 2


def test_a_moderator_who_plays_hears_news_once_and_not_who_was_late_if_that_is_hidden(host):
    host.new("waiting=hidden", flags=["--moderator", address("ada")])
    host.reply("bob", "press all: hello")
    assert host.run().names == list(SEATS)
    host.reply("ada", "resolve now")
    reports = host.run().to("ada")
    assert len(reports) == 2 and not any("was late" in report for report in reports)


def test_a_match_starts_when_its_open_seats_are_confirmed(host):
    assert "waiting for players" in host.new(seats=["ada"], flags=["--open", "2"]).only("ada")
    assert "taken" in host.write("eve", "join friday as ADA").only("eve")
    assert "has a seat" in host.write("ada", "join friday as twin").only("ada")
    for name in ("bob", "cyd", "dee"):
        assert "please confirm" in host.write(name, f"Join Friday as {name}.").only(name)
    assert len(host.status()["seats"]) == 1

    host.reply("bob", "yes", sender=address("eve"))
    assert host.run() == []
    assert "You have the seat bob" in host.ask("bob", "yes")
    assert host.play_turn("yes", seats=["cyd"]).names == list(SEATS)
    assert "no such free seat" in host.ask("dee", "yes")
    host.play_turn()
    assert host.turn() == 2


def test_a_vacation_reply_confirms_nothing(host):
    host.new(seats=["ada"], flags=["--open", "1"])
    host.write("eve", "join friday as eve")
    host.reply("eve", "I am away", Auto_Submitted="auto-replied")
    assert host.run() == [] and host.status()["state"] == "open"


def test_a_watcher_gets_the_public_report_until_unsubscribing(host):
    host.new()
    host.write("eve", "watch friday")
    assert host.play_turn().names == list(SEATS)
    assert "The board" in host.ask("eve", "yes")

    report = host.play_turn("draw 1\nsecret quince").only("eve")
    assert "ada draws 1" in report and "-of-" not in report and "quince" not in report
    assert "only a player" in host.ask("eve", "press all: hello")
    host.play_turn()
    assert "You replied to a mail" not in host.ask("eve", "status", ticket=report.ticket)

    link = urllib.parse.urlsplit(report.message["List-Unsubscribe"].strip("<> "))
    subject = dict(urllib.parse.parse_qsl(link.query))["subject"]
    assert "no longer watch" in host.write("eve", "", subject=subject).only("eve")
    assert host.play_turn().names == list(SEATS)


def test_a_resigned_seat_goes_to_the_bot_and_then_to_a_joiner(host):
    host.new()
    old = host.tickets[address("cyd")]
    host.ask("cyd", "always seal my plan")
    assert '"resign friday"' in host.ask("cyd", "resign")
    host.reply("cyd", "resign friday\nseal after leaving")
    post = host.run()
    assert post.only("cyd").ticket is None and "cyd resigns" in post.only("ada")
    assert host.sheet("cyd") == []
    assert host.play_turn(seats=["ada", "bob"]).names == ["ada", "bob"]
    host.reply("cyd", "seal from the grave", ticket=old)
    assert host.run() == []

    assert "`join friday as cyd`" in host.write("dee", "list").only("dee")
    host.write("dee", "join friday as cyd")
    assert "You play cyd" in host.ask("dee", "yes")
    assert host.play_turn(seats=["ada", "bob", "dee"]).names == ["ada", "bob", "dee"]


def test_allow_adds_a_sender_but_no_recipient(host):
    host.new()
    assert "has a seat" in host.ask("ada", f"allow {address('bob')}")
    host.ask("ada", "allow Work@example.com <mailto:work@example.com>")
    host.reply("ada", "vote aye", sender="work@example.com")
    assert host.run().names == ["ada"] and host.sheet("ada") == ["vote aye"]


def test_a_new_address_counts_once_it_has_replied(host):
    old = host.new().only("ada").ticket
    host.ask("ada", f"address {address('new')}\nvote aye")
    assert host.ask("ada", "roll 1d6").ticket == old

    host.reply("new", "yes")
    post = host.run()
    assert post.only("ada").ticket is None and post.only("new").ticket != old
    host.reply("ada", "vote nay", ticket=old)
    assert host.run() == []
    host.ask("new", "bid 1")
    assert host.sheet("ada") == ["vote aye", "roll 1d6", "bid 1"]


def test_rekey_voids_old_tickets_and_a_thiefs_change_of_address(host):
    old = host.new().only("ada").ticket
    host.ask("ada", f"address {address('eve')}")
    assert host.ask("ada", "rekey").ticket != old
    assert "no good ticket" in host.ask("ada", "vote aye", ticket=old)
    host.reply("eve", "yes")
    assert host.run() == [] and host.sheet("ada") == []


@pytest.mark.parametrize(
    "command", ["allow x@example.com", "address x@example.com", "resign friday"]
)
def test_some_commands_need_the_current_ticket(host, command):
    old = host.new().only("ada").ticket
    host.play_turn()
    host.reply("ada", command, ticket=old)
    (receipt,) = host.run()
    assert "needs this turn's ticket" in receipt


def test_a_match_ends_when_all_players_agree(host):
    host.new(flags=["--bot", "dee"])
    host.play_turn("agree end", seats=["ada", "bob"])
    host.ask("bob", "agree continue")
    host.ask("cyd", "agree end")
    assert host.status()["state"] == "running"
    assert "All players agree" in host.ask("bob", "agree end")
    assert host.status()["state"] == "over"
    turnpost("verify", host.clone())
    assert "the match is over" in host.ask("ada", "vote aye")


def test_a_report_is_sent_again(host):
    host.new()
    host.play_turn("seal in the first")
    host.play_turn("seal in the second")
    assert "in the second" in host.ask("ada", "report")
    assert "in the first" in host.ask("ada", "report 1")
    assert "from 0 to 2" in host.ask("ada", "report 9")


@pytest.mark.parametrize("waiting, shown", [("shown", True), ("hidden", False)])
def test_who_is_ready_can_be_hidden(host, waiting, shown):
    host.new(f"waiting={waiting}", flags=MODERATED)
    host.ask("bob", "pass")
    assert ("bob player ready" in host.ask("ada", "status")) == shown
    assert "bob player ready" in host.ask("mod", "status")


def test_private_press_reaches_only_its_addressees(host):
    host.new(flags=[*MODERATED, "--player", "dee <dee@example.org>"])
    host.reply("ada", f"press Bob, cyd: meet me\nat the quarry, {address('ada')}\n\nvote aye")
    post = host.run()
    assert post.names == list(SEATS)
    press = post.only("bob")
    assert "ada writes to bob, cyd: meet me at the quarry" in press
    assert address("ada").encode() not in press.raw and address("ada") not in press.text
    assert press.ticket == host.tickets[address("bob")] and host.sheet("ada") == ["vote aye"]
    host.run(days=3)
    assert "quarry" not in host.everything_public()


def test_public_press_is_mailed_at_once_and_enters_the_history(host):
    host.new()
    host.reply("ada", "press all:\nPeace!\n\nvote aye, all of you\nend")
    post = host.run()
    assert post.names == list(SEATS) and "ada says to all: Peace!" in post.only("bob")
    assert host.sheet("ada") == []
    host.play_turn()
    assert "vote aye, all of you" in host.everything_public()


@pytest.mark.parametrize("order", ["seal attack bob", "sael attack bob", "resign friday"])
def test_press_that_runs_into_an_order_is_refused_with_it(host, order):
    host.new()
    host.reply("ada", f"pass\npress bob: friends?\n{order}")
    (receipt,) = host.run()
    assert "nothing was sent" in receipt and "could be an order or more press" in receipt
    assert host.sheet("ada") == ["pass"]


@pytest.mark.parametrize("policy, private, public", [
    ("open", "ada writes", "ada says"),
    ("anonymous", "Someone writes", "Someone says"),
    ("public", None, "ada says"),
    ("none", None, None),
])
def test_press_follows_the_matchs_option(host, policy, private, public):
    host.new(f"press={policy}", flags=MODERATED)
    for target, wanted in (("bob", private), ("all", public)):
        host.reply("ada", f"press {target}: hello")
        post = host.run()
        if wanted:
            assert wanted in post.only("bob")
            assert policy != "anonymous" or "ada" not in post.only("bob").text
        else:
            assert post.names == ["ada"] and "Refused" in post[0]
    host.reply("ada", "press moderator: a question")
    assert "ada writes to the moderator" in host.run().only("mod")
    host.reply("mod", "press ada: an answer")
    assert "The moderator writes" in host.run().only("ada")


def test_rekey_gets_past_a_thief_who_has_used_up_the_hourly_limit(host):
    host.new()
    for number in range(62):
        (host.home / f"inbox/new/{number}").write_bytes(
            compose(address("ada"), host.tickets[address("ada")], "status")
        )
    assert len(host.run()) == 61
    assert "Your earlier tickets are void" in host.ask("ada", "rekey")
    assert "you are ready" in host.ask("ada", "pass").title
