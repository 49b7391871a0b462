"""dynasties through the office: its picture, its secrets, each pace, rulings and bad boxes."""

import json
import re
import xml.etree.ElementTree
from pathlib import Path

import pytest

from host import Mail, git, turnpost

BOX = Path(__file__).resolve().parents[2] / "games" / "dynasties"


def give_jokers(host, *seats):
    """Takes the jokers from wherever they were dealt, and makes each a seat's whole hand."""
    host.moderate("adjust /actions/draw [] because a test")
    for seat in ("ada", "bob", "cyd"):
        host.moderate(f"adjust /seats/{seat}/hand [] because a test")
    for seat in seats:
        host.moderate(f'adjust /seats/{seat}/hand ["joker"] because a test')
    host.run()


def test_the_board_is_a_picture_in_the_mail_and_the_history_and_a_table_in_the_text(host):
    report = host.new(game="dynasties").only("ada")
    (picture,) = [part for part in report.message.walk() if part.get_content_type() == "image/png"]
    assert picture.get_content().startswith(b"\x89PNG")
    assert "Moves that you can afford now" in report and "worth 0 now" in report
    assert max(map(len, report.text.splitlines())) <= 78

    drawing = xml.etree.ElementTree.fromstring(git(host.repository(), "show", "main:board.svg"))
    assert {"ada", "britannia", "london", "galleon", "pass track"} <= set(drawing.itertext())


def test_a_lap_is_one_mailing_and_moves_and_valuations_stay_secret(host):
    host.new(game="dynasties")
    give_jokers(host, "ada", "bob")
    public = host.everything_public(), host.view("--as", "bob")
    assert "you are ready" in host.ask("ada", "Trade on the cog.\nvalue black 77").title
    assert (host.everything_public(), host.view("--as", "bob")) == public

    host.reply("cyd", "pass")
    report = host.play_turn("trade 1", seats=["bob"]).only("cyd")
    assert "trades on the cog" in report and "which leaves" in report
    view = host.view()
    assert sum(sum(view["seats"][seat]["goods"].values()) for seat in ("ada", "bob")) == 15
    assert host.view("--as", "ada")["seats"]["ada"]["valuation"]["black"] == 77
    assert "black 77" not in report and b"black 77" not in host.everything_public().encode()


def pass_with_a_single(host, *options):
    """Ada passes among bots. Her singles may yet marry, so each lap still asks how she shares."""
    host.new(*options, game="dynasties", seats=["ada"], flags=["--bot", "bob", "--bot", "cyd"])
    for city in ("paris", "york", "madrid", "vienna"):  # more than the bots can marry in a lap
        host.moderate(f"adjust /cities/{city}/spaces/prince ada because a test")
    host.run()
    host.reply("ada", "pass\nvalue black 5\ndone")
    return host.run()


def test_laps_do_not_wait_for_a_seat_that_has_passed_and_tell_it_little(host):
    report = pass_with_a_single(host, "settle=15m").only("ada")
    assert host.turn() == 2 and host.status()["seats"][0]["asked"]
    assert host.run(minutes=14) == []
    reports = [report]
    for _ in range(10):  # more laps than the bots have cards for
        reports += host.run(minutes=15).to("ada")
    laps = [mail for mail in reports if "the families move" in mail.subject]
    assert len(laps) > 1 and any("Take a bonus action" in mail for mail in reports)
    for mail in laps:
        assert "What happened" in mail
        assert not any(part in mail for part in ("Characters", "Points to come", "Standings"))

    turn = host.turn()
    assert host.run(hours=1) == [] and host.turn() == turn


def test_a_seat_that_has_passed_may_still_have_the_full_time(host):
    pass_with_a_single(host, "settle=15m")
    host.ask("ada", "wait")
    assert host.run(hours=1) == [] and host.turn() == 2


def test_chat_is_no_order_though_it_uses_the_words_of_the_game(host):
    host.new(game="dynasties")
    give_jokers(host, "ada")
    chat = ["Good luck, everyone!", "Paris is lovely at this time of year.", "Play nice", "go on",
            "Bob took my poet again", "Shall we marry in York?", "Get well soon", "Call me"]
    receipt = host.ask("ada", "\n".join([*chat, "board the cog"]))
    assert "you are ready" in receipt.title
    assert host.call("sheet", "friday", "ada").out.split() == ["trade", "cog"]


def test_at_exact_pace_a_ruling_in_mid_split_is_audited_and_replays(host):
    host.new("pace=exact", game="dynasties")
    first = host.view()["first"]
    rival = "bob" if first == "ada" else "ada"
    give_jokers(host, first)
    cargo = '{"black":2,"white":2,"yellow":0,"blue":0,"pink":1}'
    host.moderate(f"adjust /ships/cog/goods {cargo} because a test")
    host.moderate(f"adjust /ships/cog/trader {rival} because a test")
    host.run()
    assert "Split the goods of the cog" in host.play_turn("trade cog", seats=[first]).only(first)

    for ruling, why in [("/ships/cog/goods/pink 0", "while they are being shared"),
                        ("/seats/ada/goods/pink 12", "more goods of a colour"),
                        ("/seats/ada/arms/france 7", "more coats of arms"),
                        ("/cities/york/children/ada 1", "only where it is married"),
                        ("/cities/nantes/spaces/prince ada", "only with 5 seats"),
                        ("/court []", "exactly one space"),
                        ('/track ["ada","ada"]', "on the pass track twice"),
                        ("/share/place york", "a dowry is three dice")]:
        refusal = host.moderate(f"adjust {ruling} because a test", status=65)
        assert why in refusal.out + refusal.err
    host.moderate(f"adjust /seats/{rival}/goods/pink 0 because a fine")
    host.run()

    assert "(1) 1 pink; (2) 2 black, 2 white" in host.play_turn("split pink", [first]).only(rival)
    host.play_turn("choose 1", seats=[rival])
    assert host.view()["seats"][rival]["goods"]["pink"] == 1
    host.moderate("end because enough")
    turnpost("verify", host.clone())


def asked(post):
    return sorted(mail.to.partition("@")[0] for mail in post if "stopped for your choice" in mail)


def test_at_balanced_pace_one_mailing_asks_the_splitter_and_the_chooser(host):
    host.new("pace=balanced", "first-player=listed", game="dynasties")
    give_jokers(host, "ada", "bob")
    cargo = '{"black":2,"white":2,"yellow":0,"blue":0,"pink":1}'
    for ruling in (f"/ships/cog/goods {cargo}", "/ships/cog/trader cyd",
                   "/cities/york/spaces/princess cyd"):
        host.moderate(f"adjust {ruling} because a test")
    host.run()
    host.reply("ada", "trade cog")
    host.reply("bob", "prince york")
    post = host.play_turn("pass", seats=["cyd"])
    assert asked(post) == ["ada", "cyd"]
    assert "split cog pink — 1 pink against 2 black, 2 white" in post.only("ada")
    assert post.only("ada").html.count("body=split%20cog") == 8 + 1  # each split, and the default
    assert "Rank what you want from the cog: 2 black, 2 white, 1 pink" in post.only("cyd")
    assert "body=rank%20cog%20pink" in post.only("cyd").html

    # An impossible split is refused, so `done` does not let the turn go on with the default.
    turn = host.turn()
    host.ask("cyd", "rank cog pink")
    receipt = host.ask("ada", "split 4 yellow\ndone")
    assert "what there is to split is" in receipt and "you are ready" not in receipt.title
    assert host.run(hours=1) == [] and host.turn() == turn
    host.ask("cyd", "wait")

    host.reply("ada", "split cog pink")
    post = host.play_turn("done", seats=["cyd"])
    goods = host.view()["seats"]["ada"]["goods"]
    assert goods == {"black": 3, "white": 3, "yellow": 1, "blue": 1, "pink": 1}
    assert asked(post) == ["bob", "cyd"] and "Split the dowry in york" in post.only("bob")

    # bob lets the short deadline pass, and cyd still gets two of the three dice.
    host.ask("cyd", "rank york most")
    report = host.run(days=2).only("cyd")
    assert re.search(r"cyd chooses [^,]+, [^,]+, which leaves bob", " ".join(report.text.split()))
    host.moderate("end because enough")
    turnpost("verify", host.clone())


def test_a_report_shows_no_form_for_a_move_that_the_seat_cannot_make(host):
    host.new(game="dynasties")
    host.moderate("adjust /seats/ada/goods/black 0 because a test")
    give_jokers(host, "ada")
    report = host.ask("ada", "report")
    assert report.text.index("Moves that you can afford") < report.text.index("princess CITY [with")
    assert "prince CITY [with CARD]" not in report and "special CARD" not in report


def test_the_history_names_what_each_lap_did_and_the_last_report_sums_up_each_seat(tmp_path):
    home = tmp_path / "home"
    turnpost("--home", home, "demo", "dynasties", "--seats", 3, "--seed", 2,
             "--set", "pace=balanced")
    (repository,) = home.glob("public/*.git")
    subjects = git(repository, "log", "--format=%s", "main")
    assert " marry in " in subjects and "the families move" not in subjects

    last = Mail(sorted(home.glob("sent/*/*"))[-1].read_bytes())
    scoring = last.text.partition("The final scoring")[2]
    assert re.findall(r" scores \d+(.)", scoring) == [":"] * 3


@pytest.mark.parametrize("sheet", sorted((BOX / "strategies").glob("*.txt")), ids=lambda p: p.stem)
def test_each_strategy_is_a_sheet_that_plays_a_match(sheet):
    done = turnpost("simulate", "dynasties", "--matches", "1", "--sheet", f"ada={sheet}", "--json")
    assert json.loads(done.out)["finished"] == 1


@pytest.mark.parametrize("file, item, change, why", [
    ("cities", 1, {"prince": 2}, "one space must cost less"),
    ("cities", 1, {"reward": {"kind": "child", "amount": 1}}, '"child" cannot be given here'),
    ("cities", 20, {"name": "york-2"}, "could not tell this from"),
    ("ships", 1, {"name": "with"}, "a word that orders use"),
    ("actions", 0, {"city": None}, "and a city, or neither"),
    ("scoring", 9, {"nation": "france"}, "not counted by nation"),
    ("characters", 0, {"most": 4}, 'only "marriage-points" can have'),
    ("bonuses", 1, {"power": {"kind": "placement", "amount": 1}}, "cannot be given here"),
])
def test_a_bad_component_is_refused_by_file_and_item(host, tmp_path, file, item, change, why):
    items = json.loads((BOX / f"{file}.json").read_text())
    items[item].update(change)
    folder = tmp_path / "box"
    folder.mkdir()
    (folder / f"{file}.json").write_text(json.dumps(items))
    done = host.call("new", "friday", "dynasties", "--player", "ada <ada@example.org>",
                     "--bot", "bob", "--bot", "cyd", "--set", f"components={folder}", status=65)
    assert f"{file}.json:1: /{item}: " in done.err and why in done.err
