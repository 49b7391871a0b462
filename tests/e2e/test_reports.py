"""What a report and a receipt hold, whatever the game."""

import html
import re
import urllib.parse

from host import address, compose, git


def tap(host, name, mail):
    """Sends what the mail's first link opens, as it is."""
    link = html.unescape(re.search(r'href="(mailto:[^"]*)"', mail.html)[1])
    fields = urllib.parse.parse_qs(urllib.parse.urlsplit(link).query)
    host.deliver(compose(address(name), fields["subject"][0], fields["body"][0]))


def topic(mail):
    """What a mail program that threads by subject goes by."""
    return re.sub(r"^(Re: )+", "", mail.subject)


def test_the_first_link_sends_the_defaults_and_makes_a_seat_ready(host):
    report = host.new(game="gavel").only("ada")
    lowest = min(host.view("--as", "ada")["seats"]["ada"]["hand"])
    tap(host, "ada", report)
    assert "you are ready" in host.run().only("ada").title
    assert host.sheet("ada") == [f"bid {lowest}"]


def test_a_turns_mails_have_one_subject(host):
    report = host.new("deadline=3d", "remind=1d").only("ada")
    mails = [host.ask("ada", "bdi 5"), host.ask("ada", "status"), host.ask("ada", "report")]
    host.reply("bob", "press ada: hello")
    mails += [host.run().only("ada"), host.run(days=2, hours=1).only("ada")]
    assert {topic(mail) for mail in mails} == {report.subject}
    assert "a line is refused" in mails[0].title
    assert topic(host.run(days=2).only("ada")) != report.subject


def test_a_receipt_forecasts_and_shows_how_a_line_was_read(host):
    host.new()
    receipt = host.ask("ada", "I will pay 30 purse to bob")
    assert "as `pay 30 purse to bob`" in receipt
    assert "purse: 30 spent, 70 left" in receipt


def test_a_receipt_names_the_default_that_will_apply(host):
    host.new(game="gavel")
    lowest = min(host.view("--as", "ada")["seats"]["ada"]["hand"])
    assert f"Bid for the lot: `bid {lowest}`" in host.ask("ada", "wait")


def test_an_order_that_can_never_be_legal_is_refused_and_one_that_may_be_is_not(host):
    host.new()
    receipt = host.ask("ada", "pay 5 purse to ada")
    assert "a line is refused" in receipt.title and "you cannot pay yourself" in receipt
    assert host.sheet("ada") == []
    receipt = host.ask("ada", "pay 500 purse")
    assert "a line may fail" in receipt.title and host.sheet("ada") == ["pay 500 purse"]


def test_a_resent_line_takes_the_place_of_the_refused_one(host):
    host.new()
    host.ask("ada", "pay 1 purse\npay 2 prse\npay 3 purse")
    assert "you are ready" in host.ask("ada", "pay 2 purse").title
    assert host.sheet("ada") == ["pay 1 purse", "pay 2 purse", "pay 3 purse"]


def test_a_new_list_that_was_refused_at_first_still_replaces_the_old_one(host):
    host.new()
    host.ask("ada", "pay 1 purse")
    host.ask("ada", "pay 2 prse")
    host.ask("ada", "pay 2 pruse")
    host.ask("ada", "pay 2 purse")
    assert host.sheet("ada") == ["pay 2 purse"]


def test_prose_that_may_have_been_an_order_is_pointed_out(host):
    host.new()
    assert "skipped" not in host.ask("ada", "Morning all\npay 1 purse").title
    receipt = host.ask("ada", "Another 5 from my purse should go too\npay 1 purse")
    assert "you are ready, but a line was skipped" in receipt.title


def test_a_list_that_is_sent_again_whole_replaces_the_old_one(host):
    host.new()
    host.ask("ada", "pay 1 purse\npay 2 prse\npay 3 purse")
    host.ask("ada", "pay 1 purse\npay 2 purse\npay 3 purse")
    assert host.sheet("ada") == ["pay 1 purse", "pay 2 purse", "pay 3 purse"]


def test_a_line_that_names_an_own_card_is_refused_but_chat_holds_up_nothing(host):
    host.new()
    host.play_turn("draw 1 pack")
    (card,) = host.view("--as", "ada")["seats"]["ada"]["hand"]
    assert "you are ready" in host.ask("ada", "pass\nLovely weather here.").title
    assert "a line is refused" in host.ask("ada", f"burn {card}").title


def test_after_done_no_time_for_second_thoughts_is_promised(host):
    host.new("settle=15m")
    assert "15 minutes" in host.ask("ada", "pass")
    assert "15 minutes" not in host.ask("bob", "done")


def test_last_turns_orders_appear_once(host):
    host.new()
    assert host.play_turn("pay 17 purse").only("ada").text.count("pay 17 purse") == 1


def test_reference_comes_first_and_then_on_request(host):
    """The map as a table is the only place that names the planet of each hex."""
    def has_map(mail):
        return all(name in mail for name in ("Altair", "Botein", "Electra"))

    assert has_map(host.new(game="exodus").only("ada"))
    assert not has_map(host.play_turn("done").only("ada"))
    assert has_map(host.ask("ada", "board"))
    host.ask("ada", "board always")
    post = host.play_turn("done")
    assert has_map(post.only("ada")) and not has_map(post.only("bob"))
    host.ask("ada", "board off")
    assert not has_map(host.play_turn("done").only("ada"))
    assert "Botein" in git(host.repository(), "show", "main:README.md")
    assert "Skipped as prose" in host.ask("ada", "Board games are fun")


def test_a_line_whose_first_choice_served_is_recalled_by_that_choice(host):
    host.new()
    host.reply("ada", "bid 7 else bid 5\ndone")
    report = host.play_turn("done", seats=["bob", "cyd"]).only("ada")
    assert "Carried out: `bid 7`" in report and "else bid 5" not in report
