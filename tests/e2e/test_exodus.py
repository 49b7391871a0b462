"""A board game through the office: its picture, its paces, rulings and silent seats."""

import json
import re
import xml.etree.ElementTree

from host import SOURCE, Post, git, turnpost


def test_the_board_is_a_picture_in_the_mail_and_the_history_and_a_table_in_the_text(host):
    report = host.new(game="exodus").only("ada")
    (picture,) = [part for part in report.message.walk() if part.get_content_type() == "image/png"]
    assert picture.get_content().startswith(b"\x89PNG")
    assert f'src="cid:{picture["Content-ID"].strip("<>")}"' in report.html
    assert "High Council" in report and max(map(len, report.text.splitlines())) <= 78

    drawing = xml.etree.ElementTree.fromstring(git(host.repository(), "show", "main:board.svg"))
    assert any(text.startswith("ada") for text in drawing.itertext())
    assert "](board.svg)" in git(host.repository(), "show", "main:README.md")


def test_the_picture_marks_a_cloaked_ship_and_says_how(host):
    host.new(game="exodus")
    assert "cloaked" not in git(host.repository(), "show", "main:board.svg")
    host.moderate("adjust /seats/ada/ships/R2/cloaked true because it hides")
    host.run(days=3)
    drawing = xml.etree.ElementTree.fromstring(git(host.repository(), "show", "main:board.svg"))
    texts = list(drawing.itertext())
    assert "(R)" in texts and any("in brackets if cloaked" in text for text in texts)


def put_up_for_vote(host, card):
    """Replaces the cards dealt, since some would change the prices that a test expects."""
    docket = ["missile-ban", card, "weapons-test"]
    deck = json.loads((SOURCE / "games/exodus/politics.json").read_text())
    politics = host.view()["politics"] | {
        "docket": [{"card": name, "cp": 0} for name in docket],
        "draw": [each["name"] for each in deck if each["name"] not in docket]}
    host.moderate(f"adjust /politics {json.dumps(politics)} because a test")
    host.run()


def test_an_order_with_no_heading_does_not_fall_under_the_heading_of_another(host):
    more = host.new(game="exodus").only("ada").text.partition("More orders you can give")[2]
    assert more.index("seat NUMBER") < more.index("Choose your starting colony")


def test_a_vote_stays_secret_until_all_have_voted(host):
    host.new(game="exodus")
    card = "prize-money"
    put_up_for_vote(host, card)
    public = host.everything_public(), host.view("--as", "bob")
    assert "To be ready, you still need" in host.ask("ada", f"vote {card} 3")
    assert "You are ready" in host.ask("ada", "bid 1")
    assert (host.everything_public(), host.view("--as", "bob")) == public

    report = host.run(days=3).only("bob")
    assert f"CP on {card}: ada 3." in report and f"The council passes {card}" in report
    assert host.status()["phase"] == "actions"


def test_chat_about_the_game_is_no_order(host):
    host.new(game="exodus")
    council = ["Good luck everyone", "I think dividend is bad for all of us", "Back on Monday"]
    conquest = ["Sorry for the delay", "Nice move, bob", "Stay safe", "Going home now",
                "See you at the council"]
    receipt = host.ask("ada", "\n".join(["abstain", "no bid", *council]))
    assert "You are ready" in receipt and "Refused" not in receipt
    host.run(days=3)
    host.play_turn("done")
    assert host.status()["phase"] == "conquest"
    receipt = host.ask("ada", "\n".join(conquest))
    assert "You have no orders on file" in receipt and "Refused" not in receipt


def test_at_exact_pace_rulings_in_mid_phase_replay(host):
    host.new("pace=exact", game="exodus")
    cards = [motion["card"] for motion in host.view()["politics"]["docket"]]
    host.reply("bob", f"vote {cards[0]} 2")
    host.play_turn(f"vote {cards[1]} 0", seats=["ada", "cyd"])
    status = host.status()
    (asked,) = [seat["name"] for seat in status["seats"] if seat["asked"]]
    assert status["phase"] == "council" and asked == host.view()["turn_order"][1]

    paused = host.view()
    host.moderate("adjust /seats/ada/goods/cp 40 because a gift")
    host.run()
    host.play_turn("done", seats=[asked])
    assert host.view()["seats"]["ada"]["goods"]["cp"] == 40
    host.moderate("rollback 2 because too generous")
    assert host.view() == paused

    host.run()
    host.play_turn("done", seats=[asked])
    host.moderate("end because enough")
    turnpost("verify", host.clone())


def test_bots_answer_at_once_at_exact_pace(host):
    host.new("pace=exact", game="exodus", seats=["ada"], flags=["--bot", "bob", "--bot", "cyd"])
    for _ in range(3):
        turn = host.turn()
        assert host.status()["seats"][0]["asked"]
        host.play_turn("done", seats=["ada"])
        assert host.turn() > turn


def test_at_exact_pace_turns_that_ask_only_bots_share_a_report(host):
    host.new("pace=exact", game="exodus", seats=["ada"], flags=["--bot", "bob", "--bot", "cyd"])
    mails = []
    while host.status()["phase"] == "council":
        post = host.play_turn("done", seats=["ada"])
        assert len(post) <= 2
        mails += post
    assert "What happened in turns " in mails[-1] and "reply with your orders" in mails[-1]

    # Rivals' votes, bids and picks are detail, which a report sums up. The rest is word for word.
    detail = r"puts \d+ CP|bids \d+ CP|(bob|cyd) (abstains|takes turn order|gets|loses|scores)"
    for turn in range(1, host.turn()):
        review = host.call("show", "friday", "--turn", turn).out.partition("The board")[0]
        for event in re.findall(r"^- (.*)", review, re.M):
            assert re.search(detail, event) or any(event in mail for mail in mails)
        for seat, bid in re.findall(r"(\w+) bids (\d+) CP", review):
            assert re.search(rf"The bids, in CP: .*{seat} {bid}\b", mails[-1].text)


def test_blocking_is_refused_with_hidden_movement(host):
    words = ["new", "friday", "exodus", "--bot", "ada", "--bot", "bob", "--set", "blocking=yes"]
    assert "movement=reverse" in host.call(*words, status=65).err
    host.call(*words, "--set", "movement=reverse")


def short_mails(post, seats):
    """The mail that stops the turn for each of these seats. No other seat may have one."""
    short = Post(mail for mail in post if "has stopped for your choice" in mail)
    assert len(short) == len(seats)
    return [short.only(seat) for seat in seats]


def test_at_balanced_pace_the_turn_stops_for_the_bids_and_for_the_reactions(host):
    host.new("pace=balanced", game="exodus")
    chancellor, vice, third = host.view()["turn_order"]
    card = "prize-money"
    put_up_for_vote(host, card)
    host.reply(chancellor, f"vote {card} 1")
    host.reply(vice, "vote none\noffer mining move")
    host.reply(third, "vote none\nspeed on\nbid 0")
    to_chancellor, to_vice = short_mails(host.run(), [chancellor, vice])
    for mail in to_chancellor, to_vice:
        assert f"The vote passed {card}" in mail and "in play: mining, move" in mail
        assert "body=bid%200" in mail.html and "<img" not in mail.html
    assert "enact move — the conquest gets a third step" in to_chancellor
    assert "enact move" not in to_vice

    host.reply(chancellor, "enact move\nbid 0")
    host.reply(vice, "bid 1")
    bids = re.search(r"The bids, in CP: (.*)\.", host.run().only(third).text)[1]
    assert set(bids.split(", ")) == {f"{chancellor} 0", f"{vice} 1", f"{third} 0"}
    assert host.view()["bonus"] == "move" and host.view()["turn_order"][0] == vice

    host.reply(vice, "action upgrade nothing\naction mine nothing")
    post = host.play_turn("action build nothing\naction mine nothing", seats=[chancellor, third])
    to_chancellor, to_vice = short_mails(post, [chancellor, vice])
    assert "react 1 bank — for 1 cube: +4 CP" in to_vice
    assert "react 1 bank — for 2 cubes: +4 CP" in to_chancellor
    assert "body=react%201%20none" in to_vice.html

    before = host.view()["seats"]
    host.reply(vice, "react bank\nreact 2 none")
    host.reply(chancellor, "react 1 none\nreact 2 none")
    host.run()
    after = host.view()["seats"]
    assert host.status()["phase"] == "conquest"
    assert after[vice]["goods"]["cp"] == before[vice]["goods"]["cp"] + 4
    assert (after[vice]["reacted"], after[chancellor]["reacted"]) == (1, 0)

    host.moderate("end because enough")
    turnpost("verify", host.clone())


def test_every_strategy_is_a_sheet_that_simulate_takes():
    sheets = sorted((SOURCE / "games/exodus/strategies").glob("*.txt"))
    assert len(sheets) >= 6
    for sheet in sheets:
        done = turnpost("simulate", "exodus", "--matches", 1, "--sheet", f"ada={sheet}", "--json")
        assert json.loads(done.out)["finished"] == 1


def test_a_report_has_its_readers_dice_and_only_the_result_of_other_battles(host):
    host.new(game="exodus")
    while host.status()["phase"] != "conquest":
        host.play_turn("done")
    hex_of_ada = host.view()["seats"]["ada"]["ships"]["R1"]["hex"]
    host.moderate(f"adjust /seats/bob/ships/R1/hex {hex_of_ada} because a test")
    host.run()
    post = host.play_turn("hold")
    for seat, rival in ("ada", "bob"), ("bob", "ada"):
        assert re.search(rf"{seat} rolled [1-6]", post.only(seat).text)
        assert f"{rival} rolled" not in post.only(seat)
    assert "The battle of" in post.only("cyd") and " rolled " not in post.only("cyd")
    assert "Volley 1" not in post.only("cyd")
    assert "Volley 1" in host.ask("cyd", f"report {host.turn() - 1}")


def test_an_example_move_into_an_enemy_says_so(host):
    host.new(game="exodus")
    while host.status()["phase"] != "conquest":
        host.play_turn("done")
    around = ["B2", "B3", "C4", "D4"]
    blockade = {ship: {"hex": at} for ship, at in zip(["R1", "R2", "F1", "F2"], around)}
    host.moderate(f"adjust /seats/bob/ships {json.dumps(blockade)} because a test")
    host.moderate('adjust /seats/ada/ships {"R1": {"hex": "C3"}} because a test')
    host.run()
    examples = re.findall(r"^- move R1 .*", host.ask("ada", "report").text, re.MULTILINE)
    assert examples and all(re.search("— (rival|Centaurian) there$", each) for each in examples)
