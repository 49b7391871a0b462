"""Signatures with no separator, and the word that a line which reads as an order was left out."""

import textwrap

import pytest

from host import JUDGE, address

WROTE = f"On Mon, 7 Jan 2030 at 12:00, turnpost <{JUDGE}> wrote:"


def quoted(text):
    return WROTE + "\n" + textwrap.indent(text, "> ", lambda line: True)


@pytest.mark.parametrize("closing", [
    "Kind regards\nDr A. Lindqvist",
    "Cheers, Ada\n",
    "Mit freundlichen Grüßen\n\nAda Lindqvist\n",
    "Warmest wishes,\nMum and the dog",
    "Tot ziens,\nAda",
    "- Lindqvist",
])
def test_an_order_in_a_signature_is_not_filed_and_is_told_of(host, closing):
    host.new()
    text = f"bid 3\n\n{closing}\nPress Officer\nSecret Garden Tea Rooms\nAddress: 1 Mill Lane"
    receipt = host.ask("ada", text, sender=f"Ada Lindqvist <{address('ada')}>")
    assert host.sheet("ada") == ["bid 3"] and host.status()["seats"][0]["ready"]
    assert "a line was left out" in receipt.title and "ready" not in receipt.title
    assert "reads as an order: - Secret Garden Tea Rooms" in receipt and "Refused" not in receipt


@pytest.mark.parametrize("text, sheet", [
    ("Thanks!\nSeal the gate", ["seal the gate"]),
    ("pass\nThanks, Bob!\nSeal the gate", ["pass", "seal the gate"]),
    ("pass\nCheers,\nAda\nBid 3", ["pass", "bid 3"]),
    ("pass\nCheers,\nAda\n\nseal the gate\nSeal the mill",
     ["pass", "seal the gate", "seal the mill"]),
    ("press bob: truce?\nRegards,\nAda\n\nSeal the gate", ["seal the gate"]),
    ("pass\nBest wishes,\nAda\nBid Manager\nPlay Street, Leeds", ["pass"]),
])
def test_orders_around_a_closing_are_filed(host, text, sheet):
    host.new()
    assert "you are ready" in host.ask("ada", text).title
    assert host.sheet("ada") == sheet


def test_a_slip_after_the_signature_is_refused(host):
    host.new()
    assert "Did you mean `bid 3`" in host.ask("ada", "pass\nCheers,\nAda\n\nbdi 3")


@pytest.mark.parametrize("write, line", [
    (lambda old: "pass\n-- \nAda\nvote aye", "vote aye"),
    (lambda old: f"pass\n\n{old}\nvote aye", "vote aye"),
    (lambda old: f"pass\n\n{old}\ndone", "done"),
    (lambda old: "pass\n" + quoted(old.replace("- bid 1\n", "- bid 14\n")), "bid 14"),
    (lambda old: f"pass\n\n> bid 14\n\n{quoted(old)}", "bid 14"),
])
def test_an_order_in_or_below_the_quote_is_told_of(host, write, line):
    receipt = host.ask("ada", write(host.new().only("ada").text))
    assert host.sheet("ada") == ["pass"] and "ready" not in receipt.title
    told = receipt.text.partition("reads as an order:")[2].partition("If you meant")[0]
    assert told.replace("`", "").replace("-", "").split() == line.split()


def test_an_earlier_mail_of_the_players_own_is_not(host):
    first = "bid 3\n\n" + quoted(host.new().only("ada").text)
    host.ask("ada", first)
    receipt = host.ask("ada", "bid 4\n\nOn 7 Jan 2030 at 12:01, Ada wrote:\n" + first)
    assert host.sheet("ada") == ["bid 4"] and "you are ready" in receipt.title


def test_a_report_that_carries_the_receipt_tells_of_it(host):
    host.new()
    host.play_turn(seats=["bob", "cyd"])
    report = host.ask("ada", "pass\n-- \nbid 14")
    assert host.turn() == 2 and "bid 14" in report and "The turn was played without" in report
    assert "bid 14" not in host.everything_public()
