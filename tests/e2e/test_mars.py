"""mars through the office: its picture, its secrets, rulings in mid-turn, and bad components."""

import html
import json
import re
import xml.etree.ElementTree
from urllib.parse import unquote

import pytest
from host import SOURCE, git, turnpost


def found_colonies(host, changes, *options):
    host.new(*options, game="mars", seats=["ada", "bob"])
    for pointer, value in changes.items():
        host.moderate(f"adjust {pointer} {json.dumps(value)} because the test needs it")
    host.run()
    host.reply("ada", "draft water carbon\ntake carbon oxygen silicon")
    host.play_turn("draft oxygen silicon\ntake 3 water", seats=["bob"])


def test_the_colonies_are_a_picture_in_the_mail_and_the_history(host):
    report = host.new(game="mars").only("ada")
    (picture,) = [part for part in report.message.walk() if part.get_content_type() == "image/png"]
    assert picture.get_content().startswith(b"\x89PNG")
    assert "habitation 1 (CWOS)" in report and max(map(len, report.text.splitlines())) <= 78

    drawing = xml.etree.ElementTree.fromstring(git(host.repository(), "show", "main:board.svg"))
    assert {"ada", "bob", "cyd"} <= set(drawing.itertext())


def test_a_round_is_one_mailing_and_a_failed_build_says_what_was_short(host):
    found_colonies(host, {"/events/draw": []})
    assert host.view("--as", "bob")["seats"]["bob"]["first_materials"]["water"] == 3
    assert "first_materials" not in host.view("--as", "ada")["seats"]["bob"]

    host.reply("ada", "build habitation")
    report = host.play_turn("build power", seats=["bob"]).only("bob")
    assert "ada builds habitation 1" in report and "you are short of 2 carbon" in report
    assert host.view()["round"] == 2
    assert [seat["score"] for seat in host.status()["seats"]] == [1, 0]


def test_only_its_owner_is_told_that_a_building_is_left_idle(host):
    found_colonies(host, {"/events/draw": []})
    host.moderate("adjust /seats/ada/built/research 1 because the test needs it")
    host.moderate("adjust /seats/ada/built/military 1 because the test needs it")
    host.run()
    post = host.play_turn("pass", seats=["ada", "bob"])
    assert "leaves idle: 1 military" in " ".join(post.only("ada").text.split())
    assert "leaves idle" not in " ".join(post.only("bob").text.split())


def test_at_exact_pace_a_ruling_between_two_stakes_replays(host):
    found_colonies(host, {"/events/draw": ["minor-military-conflict"],
                          "/seats/ada/hand": ["carbon", "carbon"], "/seats/bob/hand": ["oxygen"]},
                   "pace=exact")
    assert host.view()["conflict"]["kind"] == "military"

    host.moderate('adjust /seats/ada/hand ["water"] because a fine')
    host.run()
    host.reply("ada", "stake 2")
    host.play_turn("stake 0", seats=["bob"])
    host.reply("bob", "report")
    report = host.run().only("bob")
    assert "ada 1 (1 staked)" in report and "ada wins" in report
    host.moderate("end because enough")
    turnpost("verify", host.clone())


def links(mail):
    bodies = re.findall(r'href="mailto:[^"]*body=([^"]*)"', mail.html)
    return [unquote(html.unescape(body)).strip() for body in bodies]


def test_at_balanced_pace_short_mails_show_the_cards_and_the_attack(host):
    found_colonies(host, {"/first": "ada", "/events/draw": [],
                          "/research/2/draw": ["ark", "railgun"],
                          "/seats/ada/built/research": 2, "/seats/ada/hand": ["water"],
                          "/seats/ada/in_play": ["solar-array"],
                          "/seats/bob/cards": ["depot", "militia"],
                          "/seats/bob/hand": ["oxygen", "oxygen"]}, "pace=balanced")
    host.moderate("adjust /seats/ada/active/research 2 because the test needs it")
    host.run()
    host.reply("ada", "research 2\nattack bob research\npass")
    post = host.play_turn("pass", seats=["bob"])
    cards = post.only("ada")
    assert {"pick ark", "pick railgun"} <= set(links(cards)) and "gain 2 colonists" in cards
    assert not any("railgun" in mail for mail in post.to("bob"))

    attack = host.play_turn("pick ark", seats=["ada"]).only("bob")
    assert {"stake 0", "stake 1", "stake 2"} <= set(links(attack))
    assert "your 0 against ada's 2" in attack and "spends 2 oxygen, and ties" in attack

    loss = host.play_turn("stake 0", seats=["bob"]).only("bob")
    assert {"pick depot", "pick militia"} <= set(links(loss))
    report = host.play_turn("pick militia", seats=["bob"]).only("bob")
    assert "You lose militia" in report and "Supply: " in report
    assert host.view("--as", "bob")["seats"]["bob"]["cards"] == ["depot"]
    host.moderate("end because enough")
    turnpost("verify", host.clone())


def simulate(*flags):
    return json.loads(turnpost("simulate", "mars", "--seed", 1, "--json", *flags).out)


@pytest.mark.parametrize("sheet", sorted((SOURCE / "games/mars/strategies").glob("*.txt")),
                         ids=lambda path: path.stem)
def test_no_sample_strategy_wins_far_more_than_its_share(sheet):
    result = simulate("--seats", 3, "--matches", 24, "--sheet", f"ada={sheet}")
    assert result["mean_score_by_seat"][0] > 0
    assert result["wins_by_seat"][0] <= 1.5 * 24 / 3


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_match_lasts_ten_rounds_after_the_founding(seats):
    assert simulate("--seats", seats, "--matches", 21)["mailings"]["median"] >= 1 + 10


def test_chat_and_denials_are_not_read_as_orders(host):
    found_colonies(host, {"/events/draw": []})
    chat = ["Good luck everyone!", "Nice mine, bob", "I need more water", "Thanks for the swap",
            "bob has too much power", "Keep up the good work", "wow", "no silo",
            "don't build power", "don't attack bob", "W"]
    host.reply("ada", "\n".join([*chat, "pass"]))
    assert "you are ready" in host.run().only("ada").title
    report = host.play_turn("pass", seats=["bob"]).only("ada")
    assert "Carried out: `pass`\n" in report.text and "not carried out" not in report


def test_done_is_not_taken_when_a_skipped_line_may_be_the_needed_order(host):
    found_colonies(host, {"/events/draw": []})
    host.reply("bob", "Good luck everyone!\ndone")
    receipt = host.ask("ada", "Something with silicon would suit this colony\ndone")
    assert "not ready" in receipt.title and "was not taken" in receipt and host.turn() == 2
    host.reply("ada", "Something with silicon would suit this colony\npass\ndone")
    host.run()
    assert host.turn() == 3


@pytest.mark.parametrize("line", ["pow pow", "pow 2", "2 of those", "barracks would be my wish"])
def test_done_is_not_taken_after_a_short_label_or_a_synonym(host, line):
    found_colonies(host, {"/events/draw": []})
    host.reply("bob", "See you on Friday\nBob\ndone")
    receipt = host.ask("ada", f"{line}\ndone")
    assert "Skipped as prose" in receipt and "was not taken" in receipt and host.turn() == 2
    host.reply("ada", "done")
    host.run()
    assert host.turn() == 3


def test_dealt_cards_lead_the_report_and_the_short_mail(host):
    found_colonies(host, {"/events/draw": [], "/seats/ada/built": {"research": 1},
                          "/seats/ada/active": {"research": 1}}, "pace=balanced")
    host.reply("ada", "report")
    report = host.run().only("ada").text
    assert report.index("- pick ") < report.index("Build, or pass (needed)")
    assert "(after income)" in report

    asked = host.ask("ada", "pass").text.partition("You will be asked")[2]
    assert "Which drawn card you keep" in asked
    short = host.play_turn("pass", seats=["bob"]).only("ada").text
    assert "stopped for your choice" in short and "(in hand now)" in " ".join(short.split())
    assert short.index("- pick ") < short.index("habitation 1 (CWOS")


def test_staff_lines_that_add_up_are_not_called_replaced(host):
    found_colonies(host, {"/events/draw": []})
    receipt = host.ask("ada", "staff mine 4\nstaff habitation 3\npass")
    assert "staff mine 4 habitation 3" in receipt and "Replaced" not in receipt


@pytest.mark.parametrize("first", ["ada", "bob"])
def test_a_swap_that_is_tried_in_two_turns_has_one_outcome(host, first):
    found_colonies(host, {"/events/draw": [], "/first": first})
    host.reply("ada", "swap 1 carbon for 1 water with bob\npass")
    post = host.play_turn("swap 1 water for 1 silicon with ada\npass", seats=["bob"])
    for seat in ("ada", "bob"):
        outcomes = post.only(seat).text.partition("What became of your orders")[2]
        assert outcomes.count("not carried out") == 1 and "gave no answer" not in outcomes


def test_a_later_report_has_prices_beside_the_build_and_no_reference(host):
    found_colonies(host, {"/events/draw": []})
    host.reply("ada", "pass")
    text = host.play_turn("pass", seats=["bob"]).only("ada").text
    assert text.index("(needed)") < text.index("habitation 1 (CWOS)") < text.index("What happened")
    assert "A turn is an event" not in text and "produces" not in text


def test_the_bots_swap_with_each_other():
    assert simulate("--matches", 10)["used"]["swap matched"] > 0


@pytest.mark.parametrize("change, file, reason", [
    ("/basics/drafted_mines 5", "basics", "may not be above mine_slots"),
    ("/buildings/silo/levels []", "buildings", "silo needs at least one level"),
    ("/events/0/material null", "events", 'this effect needs a "material"'),
    ("/events/5/kind silo", "events", "a conflict is military, communication or research"),
    ("/cards/0/effect bunker", "cards", 'this effect takes no "material"'),
    ("/cards/0/name water", "cards", 'could not tell "water" from another name'),
])
def test_bad_components_are_refused_with_the_file_and_the_reason(tmp_path, change, file, reason):
    path = tmp_path / "trial.scn"
    path.write_text(f"# M5: a trial\ngame mars\nseats 2\ncomponent {change}\nexpect /round = 1\n")
    said = turnpost("scenario", path, status=1).err
    assert f"{file}.json" in said and reason in said


def test_a_ruling_cannot_make_an_impossible_colony(host):
    host.new(game="mars")
    for change, reason in [("built/spaceport 2", "above its highest level"),
                           ("built/water-mine 5", "more tiles of a building than there are"),
                           ("active/silo 1", "active without being built"),
                           ("extra/mine 8", "more colonists than it has"),
                           ('stored ["water"]', "must be in the hand too"),
                           ('in_play ["survey"]', "only a permanent card")]:
        done = host.call("moderate", "friday", f"adjust /seats/ada/{change} because of a slip",
                         status=65)
        assert reason in " ".join((done.out + done.err).split())
