"""No one player can flood an outsider, swell our mail, or hold up another match."""

import re

import pytest

from host import SEATS, SOURCE, address, compose

MODERATED = ["--moderator", address("mod")]
MEBIBYTE = 1 << 20
SPEECH = "press all:\n" + "we shall say this again, and again, <b>and</b> again\n" * 70 + "end\n"


@pytest.mark.parametrize("sender, text", [
    ("ada", f"address {address('out')}"),
    ("mod", f"replace cyd {address('out')}\nresend cyd\npress cyd: hello"),
    ("mod", f"invite dan {address('out')}"),
    ("mod", f"handover {address('out')}"),
    ("out", "watch friday\n" * 200),
], ids=range(5))
def test_an_address_that_has_not_confirmed_gets_five_mails_a_day(host, sender, text):
    host.new(flags=["--bot", "dan", *MODERATED])
    host.ask("ada", f"allow {address('out')}") if sender == "out" else None
    ticket = host.tickets[address("ada" if sender == "out" else sender)]
    count = 0
    for number in range(8):
        host.deliver(compose(address(sender), ticket, f"{text}\n\nreport 0{number}"))
        count += len(host.run().to("out"))
    assert 0 < count <= 5


def test_plus_addresses_share_their_mailboxs_budget(host):
    assert sum(len(host.write(f"eve+{number}", "help")) for number in range(7)) == 5


def test_a_player_has_ten_new_addresses_written_to_in_a_day(host):
    host.new()
    posts = []
    for number in range(11):
        host.reply("ada", f"address {address(f'out{number}')}")
        posts.append(host.run())
    assert [len(post) for post in posts] == [2] * 10 + [1]
    assert "at most 10 new addresses" in posts[-1].only("ada")


def test_a_seat_that_was_named_by_mail_gets_all_its_mail_once_it_has_written(host):
    host.new(flags=MODERATED)
    host.reply("mod", f"replace cyd {address('dan')}")
    host.run()
    host.ask("dan", "status")
    host.reply("ada", "press cyd: hello\n\n" * 8)
    assert len(host.run().to("dan")) == 8


@pytest.mark.parametrize("text, limit", [
    ("autopilot off\n" * 51, "50 commands"),
    ("games\n" * 6, "5 pages"),
    ("".join(f"allow x{number}@example.com\n" for number in range(11)), "10 addresses"),
    ("press bob: hello\n\n" * 21, "20 pieces of press"),
    (SPEECH * 9, "32,000 bytes of press"),
    ("unabridged\n" * 3, "2 attachments"),
    ("zone UTC everywhere\n" * 6, "5 times"),
], ids=range(7))
def test_one_mail_has_limits_which_the_manual_states(host, text, limit):
    host.new()
    receipt = host.ask("ada", text)
    assert receipt.text.count("one mail may") == 1 and f"at most {limit}" in receipt
    assert f"| {limit.split()[0]} |" in (SOURCE / "docs/limits.md").read_text()


def test_a_seat_has_limits_over_its_mails_which_time_lifts_and_rekey_does_not(host):
    host.new("deadline=9d")
    for _ in range(2):
        assert "Refused" not in host.ask("ada", SPEECH * 8)
    host.ask("ada", "rekey")
    assert "at most 64,000 bytes" in host.ask("ada", SPEECH * 2)
    assert "Refused" not in host.ask("bob", SPEECH)
    host.run(days=1)
    assert "Refused" not in host.ask("ada", SPEECH)


def test_past_the_hourly_limit_only_a_real_rekey_is_read(host):
    host.new()
    for _ in range(61):
        host.reply("ada", "status")
    host.run()
    host.reply("ada", "vote aye\nsecret:\nrekey\nend")
    assert host.run() == []
    assert "tickets are void" in host.ask("ada", "vote aye\nrekey") and host.sheet("ada") == []


def test_strangers_cannot_use_up_the_players_answers(host):
    host.new()
    for number in range(501):
        (host.home / f"inbox/new/{number}").write_bytes(
            compose(f"x{number}@example.com", "hello", "games"))
    assert len(host.run()) == 500 and host.write("eve", "games") == []
    assert "tabletop" in host.write("ada", "games").only("ada")


def test_a_flood_of_press_is_shortened_and_can_be_had_whole(host):
    host.new("deadline=30d")
    for day in range(8):
        for half in range(2):
            host.reply("ada", (SPEECH * 8).replace("this", f"this{day}-{half}"))
        host.run(days=1)
    host.reply("bob", "press all: a quiet word")
    report = host.play_turn().only("cyd")
    assert len(report.raw) < MEBIBYTE and "a quiet word" in report and "unabridged" in report
    assert "<b>" not in report.html and "cyd, reply" in report

    (file,) = host.ask("cyd", "unabridged").message.iter_attachments()
    assert len(re.findall(r"say this\d", file.get_content())) == 8 * 2 * 8 * 70


def test_a_huge_sheet_does_not_make_every_receipt_huge(host):
    host.new()
    host.ask("ada", "".join(f"seal {number} " + "north " * 600 + "\n" for number in range(300)))
    assert len(host.ask("ada", "thanks").raw) < 64 * 1024
    (file,) = host.ask("ada", "unabridged").message.iter_attachments()
    assert "seal 299 north" in file.get_content()


@pytest.fixture
def sent(host, tmp_path):
    """Has a program take the host's mail. The result lists the recipients so far."""
    log, program = tmp_path / "recipients", tmp_path / "sendmail"
    program.write_text(f'#!/bin/sh\ncat >/dev/null\nfor to; do :; done\necho "$to" >>{log}\n'
                       f'[ ! -e {tmp_path}/kill ] || [ "$(wc -l <{log})" != 3 ] || kill -9 $PPID\n')
    program.chmod(0o755)

    def start(per_hour):
        host.configure({"smtp.sendmail": str(program), "smtp.per_hour": per_hour})
        return lambda: [line.partition("@")[0] for line in log.read_text().split()]
    return start


def test_under_the_hourly_limit_reports_go_first_and_matches_take_turns(host, sent):
    host.new()
    host.new(match="other", seats=["xen", "yan"])
    recipients = sent(6)
    host.reply("ada", "press bob, cyd: hello\n\n" * 20)
    host.run()
    host.reply("xen", "press yan: hello")
    host.deliver(compose(address("eve"), "hello", "help"))
    host.run(hours=1)
    assert {"xen", "yan"} <= set(recipients()[6:12]) and "eve" not in recipients()

    host.moderate("resolve now")
    host.run(minutes=30)
    host.run(minutes=30)
    assert sorted(recipients()[12:15]) == list(SEATS) and len(recipients()) == 18


def test_the_hourly_count_survives_a_kill(host, sent, tmp_path):
    recipients = sent(5)
    (tmp_path / "kill").touch()
    host.call("new", "friday", "tabletop",
              *(f"--player=s{number} <s{number}@example.org>" for number in range(9)))
    host.call("run", status=-9)
    host.call("run", status=None)
    assert len(recipients()) == 6  # the mail at which it was killed goes twice
