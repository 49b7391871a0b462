"""Mail in, one commit, reports out."""

import re
import urllib.parse
from html import unescape

from host import JUDGE, SEATS, Mail, address, compose, git, turnpost
from tracing import traced

HOSTILE = "<b>bold</b> ``` [x](http://example.com/) {{turn}} %s%n | # @everyone"


def test_a_match_is_played_to_its_end_and_verifies(host):
    first = host.new("turns=2")
    assert first.names == list(SEATS)
    assert len({mail.ticket for mail in first}) == 3
    assert "orders become public when the match ends" in first.only("ada")

    host.reply("ada", "Hello!\n\nSeal: march on Zanzibar\nvote aye\n")
    host.reply("bob", "roll 2d6")
    assert host.run().names == ["ada", "bob"]
    assert host.turn() == 1

    host.reply("cyd", "pass")
    reports = host.run()
    assert reports.names == list(SEATS)
    commit = git(host.repository(), "rev-parse", "turn-1").strip()
    assert all("march on Zanzibar" in mail and commit in mail for mail in reports)
    assert "Your last mail" in reports.only("cyd") and "Your last mail" not in reports.only("ada")

    assert "The match is over" in host.play_turn().only("bob")
    clone = host.clone()
    assert git(clone, "tag").split() == ["turn-0", "turn-1", "turn-2"]
    assert "replaying the orders" in turnpost("verify", clone).out
    digest = re.search(r"\b[0-9a-f]{64}\b", first.only("ada").text).group()
    assert digest in (clone / "match.json").read_text()


def test_a_receipt_accounts_for_every_line(host):
    host.new()
    host.ask("ada", "vote aye\nroll 1d6")
    receipt = host.ask("ada", "Good morning\nvote nay\nsael the gate\nbid 500\ncancel roll")
    assert "Replaced: - vote aye" in receipt
    assert "Cancelled: - roll 1d6" in receipt
    assert "Did you mean `seal the gate`?" in receipt
    assert "bid 500 — your purse is only 100" in receipt
    assert "Skipped as prose: - Good morning" in receipt
    assert "Thu 10 Jan 2030, 12:00 UTC" in receipt
    assert host.sheet("ada") == ["vote nay", "bid 500"]
    assert not host.status()["seats"][0]["ready"]


def test_each_mail_gets_a_receipt_and_the_later_one_counts(host):
    host.new()
    host.reply("ada", "vote aye", Date="Mon, 07 Jan 2030 12:00:00 +0000")
    host.reply("ada", "vote nay", Date="Mon, 01 Jan 2001 12:00:00 +0000")
    assert host.run().names == ["ada", "ada"]
    assert host.sheet("ada") == ["vote nay"]


def test_a_mail_counts_once_even_after_the_archive_has_dropped_it(host):
    host.new("deadline=none")
    host.call("config", "keep.days", "2")
    raw = host.reply("ada", "press bob: once")
    host.deliver(b"Received: again\n" + raw)
    assert host.run().names == ["ada", "bob"]
    host.run(days=3)
    assert not list((host.home / "archive" / "cur").iterdir())
    host.deliver(raw)
    assert host.run() == []


def test_a_ticket_is_found_by_its_thread_or_on_a_line(host):
    report = host.new().only("ada")
    host.deliver(
        compose(address("ada"), "hi", "vote aye", In_Reply_To=report.message["Message-ID"])
    )
    host.deliver(compose(address("ada"), "hi", f"ticket {report.ticket}\nroll 1d6"))
    receipts = host.run()
    assert host.sheet("ada") == ["vote aye", "roll 1d6"]
    assert all(report.message["Message-ID"] in mail.message["References"] for mail in receipts)


def test_a_good_ticket_from_another_address_changes_nothing(host):
    host.new()
    host.reply("ada", "vote forged", sender="eve@example.com", Reply_To="eve@example.com")
    post = host.run()
    assert post.names == ["ada"] and "`allow eve@example.com`" in post[0] and "rekey" in post[0]

    host.reply("ada", "vote forged", sender=address("bob"))
    post = host.run()
    assert post.names == ["ada"] and "allow" not in post[0] and address("bob") not in post[0]
    assert host.sheet("ada") == host.sheet("bob") == []


def test_no_ticket_brings_a_fresh_one_and_a_stranger_nothing(host):
    ticket = host.new().only("ada").ticket
    host.deliver(compose(address("ada"), "orders", "vote aye"))
    host.deliver(compose(address("ada"), "[friday.1.aaaaaaaaaaaaaaaa]", "vote aye"))
    host.deliver(compose("eve@example.com", "orders", "vote aye"))
    post = host.run()
    assert post.names == ["ada", "ada"] and {mail.ticket for mail in post} == {ticket}
    assert host.sheet("ada") == []


def test_forged_mail_cannot_use_up_a_seats_hourly_limit(host):
    host.new()
    for _ in range(70):
        host.deliver(compose(address("ada"), "orders", "vote nay"))
    assert len(host.run()) == 10
    host.ask("ada", "vote aye")
    assert host.sheet("ada") == ["vote aye"]


def test_an_earlier_turns_orders_are_not_applied(host):
    old = host.new().only("ada").ticket
    current = host.play_turn().only("ada").ticket
    receipt = host.ask("ada", "seal too late\nzone Europe/Rome", ticket=old)
    assert receipt.ticket == current and "earlier turn" in receipt and "Europe/Rome" in receipt
    assert host.sheet("ada") == []


def test_a_ticket_is_good_for_one_match_only(host):
    host.new()
    code = host.tickets[address("ada")].rpartition(".")[2]
    host.new(match="monday")
    host.ask("ada", "vote aye", ticket=f"[monday.1.{code}")
    assert host.sheet("ada", "monday") == []


def test_a_receipt_warns_of_other_recipients(host):
    host.new()
    assert "also went to other people" in host.ask("ada", "pass", Cc=address("bob"))


def test_players_text_stays_text(host):
    host.new()
    host.reply("ada", f"seal {HOSTILE}\nroll 1d6 {HOSTILE}\nvote x*y*|[z")
    report = host.play_turn(seats=["bob", "cyd"]).only("bob")
    assert report.text.count("{{turn}}") == 2 and HOSTILE in report.text
    assert "<b>bold" not in report.html and "x*y*|[z" in report.html
    assert 'href="http://example.com' not in report.html
    page = git(host.repository(), "show", "main:turns/0001.md")
    assert f"````\n{HOSTILE}\n````" in page


def test_nothing_private_reaches_the_history_even_sealed(host):
    host.new("turns=1", flags=["--moderator", address("mod")])
    ticket = host.tickets[address("ada")].strip("[]")
    code = ticket.rpartition(".")[2]
    host.reply("ada", f"secret quince\nseal mine is <{ticket}@example.net> or {code}, at "
                      f"{address('ada')}\n\npress bob: quarry")
    post = host.play_turn(seats=["bob", "cyd"])
    assert "quince" in post.only("mod")
    assert not any("quince" in mail or code in mail for mail in post.to("bob") + post.to("cyd"))

    opened = "".join(turnpost("show", host.clone(), "--as", viewer, "--turn", 1).out
                     for viewer in ("ada", "bob", "moderator"))
    assert "seal mine is" in opened
    everything = opened + host.everything_public() + (host.home / "turnpost.log").read_text()
    assert not any(word in everything for word in ("quince", "quarry", code))
    assert "@example" not in opened + host.everything_public()


def test_sealed_files_are_one_size_whatever_was_ordered(host):
    host.new()
    host.play_turn()
    host.play_turn("seal " + "long " * 700 + "\ndraw 9")
    sizes = {
        git(host.repository(), "cat-file", "-s", f"main:sealed/000{turn}") for turn in range(3)
    }
    assert len(sizes) == 1


def test_every_link_in_a_report_opens_a_reply_that_is_taken(host):
    host.new("early=no")
    host.reply("ada", "draw 2\nplace spy at mill")
    report = host.run(days=3).only("ada")
    links = [unescape(link) for link in re.findall(r'href="(mailto:[^"]+)"', report.html)]
    assert len(links) > 15
    for link in links:
        url = urllib.parse.urlsplit(link)
        fields = dict(urllib.parse.parse_qsl(url.query))
        assert url.path == JUDGE and fields["body"] in report
        # Each is legal alone, but a card that one plays cannot be discarded by the next.
        host.deliver(compose(address("ada"), fields["subject"], "cancel all\n" + fields["body"]))
    receipts = host.run()
    assert len(receipts) == len(links)
    assert not any("Refused" in mail or "would not be carried" in mail for mail in receipts)


def test_the_block_form_keeps_its_lines(host):
    host.new()
    host.ask("ada", "seal:\nfirst\n\nvote inside\nend\nroll 1d6")
    assert host.sheet("ada") == ["seal first ↵  ↵ vote inside", "roll 1d6"]
    receipt = host.ask("bob", "seal:\nnever closed\nvote aye")
    assert 'a line "end"' in receipt and host.sheet("bob") == []
    host.reply("bob", "done")
    assert "    first\n\n    vote inside\n" in host.play_turn(seats=["cyd"]).only("cyd").text


def test_order_prints_the_receipt_and_fails_on_a_refusal(host):
    host.new()
    assert "vote aye" in host.call("order", "FRIDAY", "Ada", stdin=b"VOTE aye.\n").out
    assert "Did you mean" in host.call("order", "friday", "bob", stdin=b"vot aye", status=65).out
    assert "its seats are: ada, bob, cyd" in host.call("order", "friday", "eve", status=65).err
    for seat in ("bob", "cyd"):
        host.call("order", "friday", seat, stdin="vote sì".encode("utf-16"))
    assert '"sì" wins' in host.run().only("ada")


def test_seats_may_be_named_in_any_script(host):
    host.call("new", "friday", "tabletop", "--player", "Zoë <ada@example.org>",
              "--player", "Борис <bob@example.org>", "--set", "settle=0m")
    assert host.run().only("bob").message["To"].addresses[0].display_name == "Борис"
    host.reply("bob", "pay 5 purse to ZOE")
    host.play_turn(seats=["ada"])
    assert host.view()["seats"]["Zoë"]["counters"]["purse"] == 105


def test_bots_are_not_waited_for(host):
    assert host.new(seats=["ada"], flags=["--bot", "bob"]).names == ["ada"]
    assert host.turn() == 1
    assert "bob passes" in host.ask("ada", "pass")


def test_show_gives_each_viewer_its_own(host):
    host.new()
    host.play_turn("draw 1")
    (card,) = host.view("--as", "ada")["seats"]["ada"]["hand"]
    assert host.view()["seats"]["ada"]["hand"] == {"count": 1}
    host.play_turn()
    assert host.view("--as", "ada", "--turn", 0)["seats"]["ada"]["hand"] == []
    assert card in host.call("show", "friday", "--as", "ada", "--turn", 1).out
    for flags in ([], ["--as", "bob"], ["--turn", 1], ["--html"]):
        assert card not in host.call("show", "friday", *flags).out
    assert "sealed until" in turnpost("show", host.clone(), "--as", "ada", status=65).err


def test_a_turn_loads_only_the_libraries_that_it_uses(host):
    def opened_by_a_turn():
        host.reply("ada", "pass\ndone")
        turn = host.turn()
        trace = traced(host, "run", calls=["open"], status=0).trace
        assert host.collect() and host.turn() == turn + 1
        return " ".join(trace)

    host.new(seats=["ada"], flags=["--bot", "bob"])
    opened = opened_by_a_turn()
    assert "libgit2" not in opened and "libcairo" not in opened
    git(host.repository(), "gc", "--quiet")
    for path in host.repository().glob("objects/pack/pack-turn-*"):
        path.unlink()
    assert "libgit2" in opened_by_a_turn()


def test_a_long_history_stays_in_few_packs(host):
    host.new("turns=35", seats=[], flags=["--bot", "ada", "--bot", "bob"])
    assert host.status()["state"] == "over"
    packs = sorted(path.stem for path in host.repository().glob("objects/pack/*.pack"))
    assert packs == [f"pack-turn-{turn:04}" for turn in (0, 16, 32, 33, 34, 35)]
    git(host.repository(), "fsck", "--strict")
    turnpost("verify", host.clone())

    # git's own index of our pack is ours to the byte, and the folders of 15 turns are deltas.
    pack = host.repository() / "objects/pack/pack-turn-0032.pack"
    git(host.repository(), "index-pack", "--strict", "-o", host.folder / "theirs.idx", pack)
    assert (host.folder / "theirs.idx").read_bytes() == pack.with_suffix(".idx").read_bytes()
    assert "chain length = 1: 30 objects" in git(host.repository(), "verify-pack", "-s", pack)


def test_a_damaged_pack_is_not_joined_to_sound_ones(host):
    host.new(seats=["ada"], flags=["--bot", "bob"])
    damaged = host.repository() / "objects/pack/pack-turn-0003.pack"
    for turn in range(1, 17):
        host.moderate("resolve now")
        host.call("run")
        if turn == 5:
            whole = damaged.read_bytes()
            damaged.write_bytes(whole[:100] + bytes([whole[100] ^ 1]) + whole[101:])
    assert len(list(host.repository().glob("objects/pack/*.pack"))) == 3
    damaged.write_bytes(whole)
    git(host.repository(), "fsck", "--strict")


def test_the_demo_plays_through_mail_files(tmp_path):
    for name in ("one", "two"):
        done = turnpost("--home", tmp_path / name, "demo", "tabletop", "--seats", 4, "--seed", 7)
        assert "last-report.html" in done.out
    mails = [Mail(path.read_bytes()) for path in (tmp_path / "one" / "sent" / "cur").iterdir()]
    assert len(mails) == 4 * 7 and len(list(tmp_path.glob("one/archive/cur/*"))) == 4 * 6
    states = [git(tmp_path / name / "public/demo.git", "show", "main:state.json")
              for name in ("one", "two")]
    assert states[0] == states[1]
    turnpost("verify", tmp_path / "one" / "public" / "demo.git")
