"""What a host can bring to tabletop: a choice of verbs, texts, a rulebook and a board."""

import json
import re

import pytest

from host import SOURCE, address, git, turnpost

MODERATED = ["--moderator", address("mod")]
FOG = "No watchman finds your crates this turn."
HARBOUR = "Smugglers hide goods round a port"


def components(host, files):
    folder = host.folder / "set"
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    return f"components={folder}"


def refusal(host, setting):
    return host.call("new", "friday", "tabletop", "--bot", "ada", "--bot", "bob", "--set", setting,
                     status=65).err


def pictures(mail):
    return [part for part in mail.message.walk() if part.get_content_type() == "image/png"]


def stored_options(host):
    return json.loads(git(host.repository(), "show", "main:match.json"))["options"]


def end_and_verify(host):
    host.moderate("end because enough")
    return turnpost("verify", host.clone()).out


def test_other_verbs_are_refused_and_never_offered(host):
    report = host.new("verbs=Vote,\u00a0secret seal").only("ada")
    assert "seal my army" in report and "roll " not in report and "bid " not in report
    assert stored_options(host)["verbs"] == "seal,secret,vote"

    lines = ["bid 5", "always roll 2d6", "plan draw 1", "vote aye else bid 3", "play nonesuch"]
    receipt = host.ask("ada", "\n".join([*lines, "pass"]))
    assert " ".join(receipt.text.split()).count("is not allowed in this match") == len(lines)
    assert host.sheet("ada") == ["pass"]

    page = host.ask("ada", "help")
    assert "vote CHOICE" in page and "bid N" not in page and "play CARD" not in page


def test_the_moderator_changes_the_verbs_in_mid_turn(host):
    host.new("verbs=bid", flags=MODERATED)
    host.ask("ada", "bid 5")
    assert "The option is set" in host.ask("mod", "set verbs=seal roll")
    host.play_turn("seal north", seats=["bob", "cyd"])
    host.moderate("resolve now")
    report = host.run().to("ada")[-1]
    assert "bob sealed" in report and '"bid" is not allowed' in report
    assert host.view()["seats"]["ada"]["counters"]["purse"] == 100
    end_and_verify(host)


@pytest.mark.parametrize("value, cause", [("vote,sael", 'no verb "sael"'), (",", "write all")])
def test_a_wrong_verb_is_refused_with_the_choices(host, value, cause):
    message = refusal(host, f"verbs={value}")
    assert cause in message and "seal, secret, vote, bid" in message


def test_bots_alone_play_with_the_allowed_verbs(host):
    host.new("turns=1", "verbs=roll", seats=[], flags=["--bot", "ada", "--bot", "bob"])
    page = git(host.repository(), "show", "main:turns/0001.md")
    assert "ada rolls" in page and "sealed" not in page and "bids" not in page


def test_among_people_a_bot_only_passes(host):
    host.new(seats=["ada", "bob"], flags=["--bot", "cyd", *MODERATED])
    host.moderate("deal 5 pack")
    host.moderate("ballot seats")
    host.ask("bob", "autopilot on")
    before = host.view("--as", "moderator")["seats"]
    report = host.ask("ada", "pass")
    assert "bob passes" in report and "cyd passes" in report
    assert not re.search(r"(bob|cyd) (bids|votes|plays|rolls|sealed)", report.text)
    assert host.view("--as", "moderator")["seats"] == before


def test_a_match_with_texts_a_rulebook_and_a_board(host):
    first = host.new("components=harbour", flags=MODERATED).only("ada")
    assert "this match's own rules" in first and len(pictures(first)) == 1
    assert stored_options(host)["verbs"] == "draw,play,place,remove,reveal,add"
    for line in ("rules", "rules tabletop"):
        book = host.ask("bob", line)
        assert HARBOUR in book and f"fog (4 copies): {FOG}" in book
        assert "crate (2 for each seat)" in book and "score starts at 0" in book
        assert "cove (column 1, row 2): linked to lighthouse, marsh" in book
    assert HARBOUR not in host.write("zed", "rules tabletop").only("zed")

    host.moderate("deal fog to ada")
    host.run()
    post = host.play_turn("place watchman at quay")
    assert f"fog: {FOG}" in post.only("ada") and FOG not in post.only("bob")
    assert FOG not in git(host.repository(), "show", "main:turns/0001.md")
    hidden = git(host.repository(), "show", "main:board.svg")
    assert ">quay<" in hidden and ">W<" not in hidden

    host.reply("ada", "play fog\nreveal quay")
    assert f"ada plays fog: {FOG}" in host.play_turn(seats=["bob", "cyd"]).only("bob")
    assert git(host.repository(), "show", "main:board.svg").count(">W<") == 1
    end_and_verify(host)


def test_the_rulebook_is_frozen_and_stays_text_on_the_site(host):
    decks = json.dumps([{"name": "odd", "cards": [{"name": "imp", "text": "<b>Boo</b>\n# *x*"}]}])
    setting = components(host, {"rules.md": "# Imps\n\n<script>1</script>\n", "decks.json": decks})
    host.new(setting)
    components(host, {"rules.md": "# Changed\n"})
    assert "Imps" in host.ask("ada", "rules")
    assert git(host.repository(), "show", "main:components/RULES.md").startswith("# Imps")
    end_and_verify(host)
    turnpost("site", host.clone(), "--out", host.folder / "site")
    page = (host.folder / "site" / "friday" / "rules.html").read_text()
    assert "Imps" in page and "imp: &lt;b&gt;Boo&lt;/b&gt; # *x*" in page
    assert "<script>1" not in page


def test_a_copy_of_the_games_own_rulebook_is_not_the_hosts(host):
    older = (SOURCE / "games/tabletop/RULES.md").read_text().replace("T18", "T99")
    host.new(components(host, {"RULES.md": older}))
    assert "RULES.md" not in git(host.repository(), "ls-tree", "-r", "main")


def test_with_no_board_there_is_no_picture(host):
    report = host.new().only("ada")
    assert not pictures(report) and "<img" not in report.html and "own rules" not in report
    assert ".svg" not in git(host.repository(), "ls-tree", "-r", "main")
    assert "picture" not in end_and_verify(host)


def places(second):
    return '{"places": [\n{"name": "mill", "at": [1, 1]},\n' + second + "\n]}"


@pytest.mark.parametrize("name, text, line, cause", [
    ("board.json", places('{"name": "inn", "at": [1, 1]}'), 3, 'lies where "mill" does'),
    ("board.json", places('{"name": "inn", "at": [9, 1]}'), 3, "at most 8 columns"),
    ("board.json", places('{"name": "inn", "at": [2, 1], "links": ["x"]}'), 3, 'no place "x"'),
    ("board.json", places('{"name": "inn", "at": [2, 1], "colour": "teal"}'), 3, "white, grey"),
    ("board.json", '{\n"grid": [9, 2]}', 2, "at most 8 columns"),
    ("board.json", '{"grid": [2, 2], "places": [\n{"name": "b2", "at": [1, 1]}]}', 2, "[2, 2]"),
    ("options.json", '{"turns": 3,\n"verbs": ["vote", "sael"]}', 2, 'no verb "sael"'),
    ("options.json", '{\n"trns": 3}', 2, 'no option "trns"'),
    ("decks.json", '[{"name": "d", "cards": ["a",\n{"name": "b", "txt": ""}]}]', 2, 'key "txt"'),
    ("decks.json", '[\n{"name": "d", "cards": [{"name": "a", "text": "x"}, '
                   '{"name": "a", "text": "y"}]}]', 2, "two texts"),
])
def test_a_bad_file_is_refused_with_its_line(host, name, text, line, cause):
    message = refusal(host, components(host, {name: text}))
    assert f"{name}:{line}: " in message and cause in message
