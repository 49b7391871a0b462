"""People who are in several matches, and what they can arrange for themselves."""

import re
import urllib.parse

import pytest

from host import SEATS, address, compose


@pytest.fixture
def north(host):
    """Ada plays in north and south. This is her ticket for north."""
    ticket = host.new(match="north", seats=["ada", "bob"]).only("ada").ticket
    host.new(match="south", seats=["ada", "cyd"])
    return ticket


def test_matches_lists_what_each_needs_with_a_way_to_write(host, north):
    host.ask("ada", "pass", ticket=north)
    (mail,) = host.write("ada", "Hi,\nmatches\nThanks")
    waiting, others = mail.text.split("Your other matches")
    assert mail.to == address("ada") and "south" in waiting and "You still need" in waiting
    assert "north" in others and "needs nothing from you" in others

    link = re.search(r'href="mailto:[^"]*subject=([^"]*south[^"]*)"', mail.html)[1]
    host.write("ada", "vote aye", subject=urllib.parse.unquote(link))
    line = re.search(r"ticket north\S+?(?=`|\s)", mail.text)[0]
    host.write("ada", f"{line}\nbid 3")
    assert host.sheet("ada", "south") == ["vote aye"] and "bid 3" in host.sheet("ada", "north")


def test_the_list_goes_only_to_the_address_on_file(host, north):
    host.ask("ada", f"allow {address('work')}", ticket=north)
    assert host.write("work", "matches").names == ["ada"]
    host.ask("bob", f"allow {address('cyd')}")
    mail = host.write("cyd", "matches").only("cyd")
    assert "south" in mail and "north" not in mail
    assert "in no open or running match" in host.write("eve", "matches").only("eve")


def test_a_mail_with_no_ticket_gets_one_answer_however_many_matches(host, north):
    (mail,) = host.write("ada", "vote aye")
    assert "changed nothing" in mail and "north" in mail and "south" in mail
    assert host.sheet("ada", "north") == host.sheet("ada", "south") == []
    assert sum(len(host.write("ada", f"thanks {count}")) for count in range(12)) == 9


def test_away_and_zone_cover_one_match_unless_they_say_everywhere(host, north):
    receipt = host.ask("ada", "zone Europe/Rome", ticket=north)
    assert "north alone. To cover south too" in receipt
    host.reply("ada", "zone Asia/Tokyo everywhere\naway 2030-01-09 to 2030-01-29, everywhere",
               ticket=north)
    post = host.run()
    assert "The same goes for south" in post.to("ada")[0] and "is away" in post.only("cyd")
    for match in ("north", "south"):
        assert host.status(match)["deadline"].startswith("2030-01-30")
    assert host.write("ada", "matches").only("ada").text.count("JST") == 2


def test_a_match_that_refuses_what_was_said_everywhere_says_so(host, north):
    host.moderate("set away=5d", match="south")
    host.run()
    host.reply("ada", "away 2030-01-09 to 2030-01-20 everywhere", ticket=north)
    (refusal,) = [mail for mail in host.run().to("ada") if "south." in mail.ticket]
    assert "at most 5 days" in refusal and host.status("south")["deadline"] < "2030-01-11"


@pytest.mark.parametrize("heading", [
    "south:", "South", "== SOUTH ==", "And for the south game", "In south: bid 7",
    "ticket {south}"])
def test_a_line_that_names_another_match_stops_the_reading(host, north, heading):
    heading = heading.format(south=host.tickets[address("ada")].strip("[]"))
    receipt = host.ask("ada", f"vote aye\n\n{heading}\nbid 40\nautopilot on", ticket=north)
    assert "names your match south" in receipt and "Autopilot is on" not in receipt
    assert host.sheet("ada", "north") == ["vote aye"] and host.sheet("ada", "south") == []


@pytest.mark.parametrize("text", [
    "seal march south\nbid 40", "Greetings from the sunny south!\nbid 40", "southern fried\nbid 40",
    "press bob: see you in south\n\nbid 40", "bid 40\nSee you in south.\nAda"])
def test_other_uses_of_a_matchs_name_stop_nothing(host, north, text):
    assert "names your match" not in host.ask("ada", text, ticket=north)
    assert "bid 40" in host.sheet("ada", "north")


def test_a_match_is_named_by_its_game_but_not_by_a_date(host, north):
    host.new(seats=["ada", "dan"], game="gavel")
    host.ask("ada", "Sorry, I was busy on Friday.\nbid 17", ticket=north)
    receipt = host.ask("ada", "And for my gavel match:\nbid 3", ticket=north)
    assert "names your match friday" in receipt and host.sheet("ada", "north") == ["bid 17"]


def test_a_match_that_is_not_the_senders_is_just_a_word(host, north):
    assert "names your match" not in host.ask("bob", "south:\nbid 40")


def miss_two_turns(host):
    for _ in range(2):
        host.play_turn(seats=["ada", "bob"])
        host.run(days=3)
    assert host.status()["seats"][2]["autopilot"]


@pytest.mark.parametrize("text", ["unsubscribe", "Please unsubscribe me.", "UNSUBSCRIBE ME NOW"])
def test_unsubscribe_explains_resign_and_leaves_autopilot_on(host, text):
    host.new()
    miss_two_turns(host)
    assert "resign friday" in host.ask("cyd", text) and host.status()["seats"][2]["autopilot"]


@pytest.mark.parametrize("why", ["autopilot", "out"])
def test_a_seat_that_no_longer_plays_blocks_no_agreement(host, why):
    host.new()
    assert "Still to agree: bob, cyd" in host.ask("ada", "agree end")
    host.ask("bob", "agree end")
    assert host.status()["state"] == "running"
    host.reply("cyd", "autopilot on") if why == "autopilot" else host.moderate("out cyd")
    host.run()
    assert host.status()["state"] == "over"


def test_players_can_agree_to_pause_and_any_one_can_end_that(host):
    host.new()
    host.run(days=1)
    assert "All players agree" in host.play_turn("agree pause").only("ada")
    assert host.status()["state"] == "paused" and host.run(days=10) == []
    host.ask("bob", "agree continue")
    assert host.status()["deadline"] == "2030-01-20T12:00:00Z"

    host.moderate("pause")
    host.run()
    host.ask("bob", "agree continue")
    assert host.status()["state"] == "paused"


def test_a_digest_gathers_a_days_public_press(host):
    host.new("deadline=9d")
    host.ask("ada", "digest on")
    for word in ("apples", "pears"):
        host.reply("bob", f"press all: {word}")
        assert host.run(hours=6).names == ["bob", "cyd"]
    host.reply("bob", "press ada: plums")
    assert "plums" in host.run().only("ada")
    (digest,) = host.run(hours=18)
    assert digest.to == address("ada") and "apples" in digest and "pears" in digest

    host.moderate("extend 1d")
    assert host.run().names == list(SEATS)


@pytest.mark.parametrize("text", [
    "Hi, can I join the open game?", "How do I join", "I'm new and need some help.",
    "Help me please", "Hello!\nMay I join you for a match?\nFay"])
def test_a_newcomers_sentence_brings_the_help_once(host, text):
    host.new(match="club", flags=["--open", "1"])
    mail = host.write("fay", text).only("fay")
    assert "join MATCH as SEAT" in mail and "join club as NAME" in mail
    assert host.write("fay", text + " Hello?") == []


@pytest.mark.parametrize("text", [
    "I need your help to move some funds", "We can help you grow", "Join thousands of happy users",
    "Can you join? https://example.com/win", "Help! Win $500", "please help " + "word " * 400])
def test_spam_gets_nothing(host, text):
    assert host.write("gus", text) == []


def test_allowing_the_moderators_address_gives_a_player_no_power(host):
    host.new(flags=["--moderator", address("mod")])
    host.ask("ada", f"allow {address('mod')}")
    host.deliver(compose(address("mod"), host.tickets[address("ada")], "pause"))
    assert "only the moderator" in host.run().only("ada")
    assert "holds a seat" not in host.ask("mod", "preview")
