"""The cave race through the office: solo by mail, secrets, options, components and rulings."""

import json
import re
import xml.etree.ElementTree

import pytest
from host import SOURCE, git, turnpost

ADA = ["--player", "ada <ada@example.org>"]
BOB = ["--player", "bob <bob@example.org>"]


def test_one_seat_plays_a_solo_match_to_its_end_by_mail(host):
    report = host.new("length=short", game="cave", seats=["ada"]).only("ada")
    assert host.view()["options"]["mode"] == "solo"
    assert "To win, be out of the cave by the end of round 10" in report
    assert max(map(len, report.text.splitlines())) <= 78
    (picture,) = [part for part in report.message.walk() if part.get_content_type() == "image/png"]
    assert picture.get_content().startswith(b"\x89PNG")

    card = next(card for card in host.view("--as", "ada")["fliers"]["ada"]["hand"]
                if card != "dust-veil")
    report = host.ask("ada", f"lay {card} right\nbuy a missile\nfly to 2 right")
    assert f"ada lays {card} at 3 right" in report and "ada buys 1 missile for 2" in report
    for _ in range(9):
        if host.status()["state"] == "running":
            report = host.ask("ada", "done")

    assert "The race is over" in report
    drawing = xml.etree.ElementTree.fromstring(git(host.repository(), "show", "main:board.svg"))
    assert any(text.startswith("ada: ") for text in drawing.itertext())
    turnpost("verify", host.clone())


def test_a_hand_is_in_its_own_report_only(host):
    post = host.new("clouds=0", game="cave", seats=["ada", "bob"])
    hand = host.view("--as", "ada")["fliers"]["ada"]["hand"]
    assert len(hand) == 3
    for card in hand:
        assert card in post.only("ada") and card not in post.only("bob")
        assert card not in git(host.repository(), "show", "main:README.md", "main:state.json")


@pytest.mark.parametrize("third, examples", [
    ("hive", ["lay depot left", "lay narrows left", "lay hive left"]),
    ("dust-veil", ["lay depot left", "lay narrows left", "lay cloud"]),
])
def test_examples_are_shared_among_the_subjects_that_have_any(host, third, examples):
    """Laying is asked about a card and about a cloud. With no cloud, cards get all three."""
    host.new("clouds=1", game="cave", seats=["ada"])
    host.moderate(f'adjust /fliers/ada/hand ["depot","narrows","{third}"] because a test')
    host.run()
    report = host.call("show", "friday", "--as", "ada").out
    assert re.findall(r"^- (lay .*)", report, re.M) == examples


def test_at_exact_pace_a_ruling_in_mid_turn_replays_and_an_impossible_one_is_refused(host):
    host.new("pace=exact", "clouds=0", game="cave", seats=["ada"], flags=["--bot", "bob"])
    short = host.ask("ada", "done")
    assert "Buy and repair" in short and "You have: credits 11," in short
    for ruling, why in (("/fliers/ada/position 5", "where no card has been laid"),
                        ("/fliers/ada/missiles 5", "than it can carry"),
                        ('/finishers ["bob"]', "each flier at the exit"),
                        ("/cave/9/left/card geyser", "unbroken line"),
                        ("/beasts/acid-ooze/position 14", "beyond the end"),
                        ("/clouds/dust-veil/before 9", "between two positions")):
        assert why in host.moderate(f"adjust {ruling} because why not", status=65).err

    host.moderate("adjust /fliers/ada/credits 12 because a gift")
    host.run()
    assert "ada buys 3 boosters for 12" in host.ask("ada", "buy booster 3")
    host.moderate("end because enough")
    turnpost("verify", host.clone())


def test_at_balanced_pace_all_see_the_new_cards_and_then_fly(host):
    host.new("pace=balanced", "clouds=0", game="cave", seats=["ada", "bob", "cyd"])
    for ruling in ("/start ada", "/fliers/ada/position 2", '/market ["turbine"]',
                   '/fliers/ada/hand ["rockfall"]', '/fliers/bob/hand ["hairpin"]',
                   '/fliers/cyd/hand ["fog-bank"]'):
        host.moderate(f"adjust {ruling} because a test")
    host.run()
    host.reply("ada", "lay rockfall left\nbuy turbine\ndone")
    host.reply("bob", "lay hairpin right\ndone")
    host.reply("cyd", "lay fog-bank left\nspeed on\ndone")
    post = host.run()

    # The yellow die has 3 or more on four faces, and with the turbine 2 or more on five will do.
    short = post.only("ada")
    assert "fly left — rockfall (67% for 1 fame)" in short
    assert "fly right — hairpin (83% for 2 fame)" in short
    assert "4 left fog-bank" in short and "Price" not in short
    links = re.findall(r'href="mailto:[^"]*body=([^"]*)"',
                       short.message.get_body(("html",)).get_content())
    assert {"fly%20left", "fly%20right", "hover"} <= set(links)
    assert "stopped for your choice" in post.only("bob")
    assert not any("stopped for your choice" in mail for mail in post.to("cyd"))

    host.reply("ada", "fly right\ndone")
    host.reply("bob", "hover\ndone")
    post = host.run()
    assert "ada flies to 3 right" in post.only("cyd") and "Round 2" in post.only("cyd")
    host.moderate("end because enough")
    turnpost("verify", host.clone())


def test_a_flight_that_is_on_file_is_not_asked_for_again(host):
    host.new("pace=balanced", "clouds=0", game="cave", seats=["ada", "bob", "cyd"])
    host.reply("ada", "hover\ndone")
    host.reply("bob", "done")
    host.run()
    host.reply("cyd", "hover\ndone")
    post = host.run()
    assert "Fly or hover" in post.only("bob") and not post.to("ada")

    # The reply that stopped the turn is owed a receipt, and no more.
    receipt = post.only("cyd")
    assert "your orders on file answer" in receipt and "Fly or hover" not in receipt


@pytest.mark.parametrize("options, together", [
    (["pace=balanced"], True), (["fly-together=no", "pace=balanced"], False), ([], False)])
def test_flying_together_is_the_default_only_at_balanced_pace(host, options, together):
    host.new(*options, game="cave", seats=["ada", "bob"])
    assert host.view()["options"]["fly_together"] is together


@pytest.mark.parametrize("players, options, message", [
    (ADA, "mode=coop", "one seat plays mode=solo"),
    (ADA + BOB, "mode=solo", "mode=solo is for one seat"),
    (ADA + BOB, "target=9", "a target is for mode=solo or mode=coop"),
    (ADA, "length=short clouds=2", "too many clouds"),
    (ADA, "red-cards=yes clouds=4", "too many clouds"),
    (ADA, "length=extended red-cards=no clouds=4", "need red-cards=yes"),
])
def test_options_beyond_the_limits_are_refused(host, players, options, message):
    settings = [word for option in options.split() for word in ("--set", option)]
    assert message in host.call("new", "friday", "cave", *players, *settings, status=65).err


@pytest.mark.parametrize("option, subject", [("factions", "faction abilities"), ("ooze", "beasts")])
def test_some_expansions_bring_a_warning_in_a_short_game_only(host, option, subject):
    def make(length):
        return host.call("new", length, "cave", *ADA, "--set", f"{option}=yes",
                         "--set", f"length={length}").err

    assert f"warning: {subject} are not recommended in a short game" in make("short")
    assert make("standard") == ""


@pytest.mark.parametrize("name, damage, message", [
    ("cards", lambda cards: cards[0].pop("test"), "rockfall needs a test"),
    ("cards", lambda cards: cards[0].update(station=True), "rockfall is a station"),
    ("cards", lambda cards: cards[0].update(name="cloud-bank"), '"cloud-bank"'),
    ("cards", lambda cards: cards.__delitem__(slice(11)), "yellow deck has 13 cards"),
    ("upgrades", lambda upgrades: upgrades[0].update(name="missile-rack"), '"missile-rack"'),
    ("clouds", list.reverse, "list the clouds by colour"),
    ("dice", lambda dice: dice.pop("red"), "the red die is missing"),
    ("lengths", lambda lengths: lengths.pop("short"), '"short" is missing'),
    ("basics", lambda basics: basics["prices"].pop("repair"), "a repair needs a price"),
    ("abilities", lambda abilities: abilities[0]["gives"].update(effect=None), "needs an effect"),
    ("endgame", lambda endgame: endgame["services"][0]["gives"].update(effect="credits"),
     "navigator needs an effect other than credits"),
])
def test_a_bad_component_is_named(host, tmp_path, name, damage, message):
    parts = json.loads((SOURCE / "games" / "cave" / f"{name}.json").read_text())
    damage(parts)
    (tmp_path / f"{name}.json").write_text(json.dumps(parts))
    made = host.call("new", "friday", "cave", *ADA, "--set", f"components={tmp_path}", status=65)
    assert f"{name}.json" in made.err and message in made.err


def test_chat_is_no_order_and_holds_up_nothing(host):
    host.new(game="cave", seats=["ada", "bob"])
    chat = ["Good luck everyone!", "Go easy on me, bob", "Stay safe out there", "Right, here goes",
            "Keep it up", "Get well soon", "Shoot, I forgot", "Play nice", "Go on", "bob", "R"]
    receipt = host.ask("ada", "\n".join(["hover", *chat, "done"]))
    assert "you are ready" in receipt.title
    assert [line for line in host.sheet("ada") if line != "done"] == ["hover"]


def test_the_market_is_shown_only_to_a_seat_that_can_buy(host):
    host.new("clouds=0", game="cave", seats=["ada", "bob"])
    for ruling in ("/cave/3/left/card geyser", "/fliers/ada/position 3"):
        host.moderate(f"adjust {ruling} because a test")
    host.run()
    host.reply("ada", "hover\ndone")
    host.reply("bob", "hover\ndone")
    post = host.run()
    assert "Price" in post.only("bob") and "Price" not in post.only("ada")
    assert "Price" in host.ask("ada", "board")
