"""Sending to a real SMTP server, and to a sendmail program."""
import os

import pytest

from meddler import DROP, HANG, Meddler, Swap
from servers import BUSY, DOMAIN, LOOPBACK, PASSWORD, SIZE_LIMIT, Certificates, free_ports
from transport import Host, filler, letter, login, transport

US = f"turns@{DOMAIN}"
END_OF_BODY = rb"^\.\r\n"


@pytest.fixture
def send(tmp_path):
    def send(*recipients, body="Your move.\n", **options):
        path = tmp_path / "mail"
        path.write_bytes(letter(recipients[0], "report", body))
        return transport("send", path, *recipients, **{"address": US} | options)
    return send


@pytest.fixture
def meddler(smtp):
    with Meddler(smtp.open_url) as between:
        yield between


def outcomes(results):
    return [result.outcome for result in results]


def body_of(mail):
    return mail.split(b"\n\n", 1)[1].decode()


def test_many_mails_share_one_connection(send, mailbox, meddler):
    assert outcomes(send(*[mailbox.address] * 20, url=meddler.url)) == ["done"] * 20
    assert meddler.connections == 1
    assert meddler.heard[0] == f"EHLO {DOMAIN}\r\n".encode()
    assert all(f"Return-Path: <{US}>".encode() in mail for mail in mailbox.wait_for(20))


@pytest.mark.parametrize("body, wanted", [
    ("a\n.\n..\n.b\nc\n", "a\n.\n..\n.b\nc\n"),
    ("a\r\n.\r\nb\r.\rc", "a\n.\nb\n.\nc\n"),
    (".\n" * 100_000, ".\n" * 100_000),
], ids=["dots", "mixed line ends", "dots across buffers"])
def test_a_lone_dot_does_not_end_the_mail(send, smtp, mailbox, body, wanted):
    assert outcomes(send(mailbox.address, url=smtp.open_url, body=body)) == ["done"]
    assert body_of(mailbox.wait_for(1)[0]) == wanted


@pytest.mark.parametrize("which", ["url", "tls_url"])
def test_tls_needs_the_right_authority(send, site, smtp, mailbox, tmp_path, which):
    account = dict(login(mailbox), url=getattr(smtp, which))
    [result] = send(mailbox.address, ca_file=Certificates(tmp_path / "stranger").ca, **account)
    assert result.outcome == "halted" and "smtp.ca_file" in result.reason
    assert outcomes(send(mailbox.address, ca_file=site.certificates.ca, **account)) == ["done"]
    assert len(mailbox.wait_for(1)) == 1


def test_nothing_is_sent_when_starttls_is_withheld(send, site, mailbox, meddler):
    [result] = send(mailbox.address, url=meddler.url, ca_file=site.certificates.ca,
                    **login(mailbox))
    assert result.outcome == "halted" and "gives no TLS" in result.reason
    assert {line.split()[0] for line in meddler.heard} <= {b"EHLO", b"QUIT"}


@pytest.mark.parametrize("kind", ["password", "token"])
def test_a_failed_login_is_our_fault(send, smtp, mailbox, kind):
    account = {"url": smtp.url, "user": mailbox.address}
    [result] = send(mailbox.address, **account, **{f"{kind}_command": "echo hunter2"})
    assert result.outcome == "halted"
    assert "535" in result.reason and f"smtp.{kind}_command" in result.reason
    assert "hunter2" not in result.reason
    [result] = send(mailbox.address, **account, **{f"{kind}_command": f"echo {PASSWORD}"})
    assert result.outcome == "done"


def test_netrc_is_not_read(send, smtp, mailbox, tmp_path, monkeypatch):
    (tmp_path / ".netrc").write_text(f"default login {mailbox.address} password {PASSWORD}\n")
    monkeypatch.setenv("HOME", str(tmp_path))
    [result] = send(mailbox.address, url=smtp.url)
    assert result.outcome == "halted" and "smtp.user" in result.reason


def test_one_recipient_holds_up_no_other(send, smtp, mailbox):
    results = send(BUSY, mailbox.address, f"relay@{DOMAIN}", mailbox.address, url=smtp.open_url)
    assert outcomes(results) == ["maybe later", "done", "refused", "done"]
    assert results[0].reason.startswith("450 4.2.1")
    assert results[2].reason.startswith("550 5.1.1")
    assert len(mailbox.wait_for(2)) == 2


def test_refused_relaying_is_our_fault(send, smtp):
    [result] = send("ada@example.net", url=smtp.open_url)
    assert result.outcome == "halted" and "Relay access denied" in result.reason


def test_a_mail_that_is_too_big_is_refused(send, smtp, mailbox):
    [result] = send(mailbox.address, url=smtp.open_url, body=filler(2 * SIZE_LIMIT))
    assert result.outcome == "maybe refused" and result.reason.startswith("552")


def test_an_address_cannot_carry_a_command(send, mailbox, meddler):
    bad = f"{mailbox.address}>\r\nRCPT TO:<{BUSY}"
    assert outcomes(send(bad, url=meddler.url)) == ["refused"]
    assert outcomes(send(mailbox.address, address=bad, url=meddler.url)) == ["halted"]
    assert meddler.connections == 0


def test_a_server_that_is_down(send):
    [result] = send(BUSY, url=f"smtp://{LOOPBACK}:{free_ports(1)[0]}")
    assert result.outcome == "halted" and "cannot reach" in result.reason


@pytest.mark.parametrize("at, fault, outcome, words", [
    (rb"greeting", HANG, "halted", "did not answer within 1 second"),
    (END_OF_BODY, HANG, "halted", "did not answer within 1 second"),
    (rb"greeting", DROP, "halted", "dropped the connection"),
    (rb"^RCPT", DROP, "maybe later", "dropped the connection"),
    (rb"^Subject", DROP, "maybe later", "dropped the connection"),
    (END_OF_BODY, DROP, "maybe later", "dropped the connection"),
    (rb"^MAIL", b"550 5.7.1 not from you\r\n", "halted", "not from you"),
    (rb"^RCPT", b"530 5.7.0 log in first\r\n", "halted", "log in first"),
    (rb"^RCPT", b"550-no\x1b\xff\r\n550 such user\r\n", "maybe refused",
     "550-no\ufffd 550 such user"),
    (rb"^DATA", b"451 4.3.0 not now\r\n", "maybe later", "451 4.3.0 not now"),
    (END_OF_BODY, Swap(b"451 4.3.0 not now\r\n"), "maybe later", "451 4.3.0 not now"),
    (END_OF_BODY, Swap(b"554 5.7.1 spam\r\n"), "maybe refused", "554 5.7.1 spam"),
])
def test_a_fault_is_judged_and_spares_the_next(send, mailbox, meddler, at, fault, outcome, words):
    meddler.on(at, fault, times=[1])
    meddler.on(rb"^QUIT", b"221 bye\r\n")
    results = send(mailbox.address, mailbox.address, url=meddler.url,
                   timeout=1 if fault is HANG else None)
    assert results[0].outcome == outcome and words in results[0].reason
    assert results[1].outcome == "done"


@pytest.mark.parametrize("fault", [DROP, b"421 4.7.0 enough for one connection\r\n"])
def test_a_spent_connection_is_replaced(send, mailbox, meddler, fault):
    meddler.on(rb"^MAIL", fault, times=[2])
    assert outcomes(send(*[mailbox.address] * 3, url=meddler.url)) == ["done"] * 3
    assert meddler.connections == 2
    assert meddler.heard.count(b"DATA\r\n") == 3


def test_a_hang_at_quit_ends_too(send, mailbox, meddler):
    meddler.on(rb"^QUIT", HANG)
    assert outcomes(send(mailbox.address, url=meddler.url, timeout=1)) == ["done"]
    assert meddler.heard[-1] == b"QUIT\r\n"


def test_the_check_logs_in_and_sends_nothing(smtp, mailbox):
    def check(**options):
        return transport("check-sender", address=US, **login(mailbox) | options)[0]

    with Meddler(smtp.url) as meddler:
        assert check(url=meddler.url).outcome == "passed"
        assert not any(line.startswith(b"MAIL") for line in meddler.heard)
    assert "smtp.password_command" in check(url=smtp.url, password_command="echo wrong").reason
    assert "offers no login" in check(url=smtp.open_url).reason
    assert check(url=smtp.open_url, user=None, password_command=None).outcome == "passed"


def test_what_is_sent_can_be_fetched(send, smtp, imap, mailbox, tmp_path):
    host = Host(tmp_path, url=imap.url, address=mailbox.plus("turns"), **login(mailbox))
    # Both mails have the plain address in To, so only the envelope tells them apart.
    send(mailbox.address, mailbox.plus("turns"), url=smtp.open_url)
    mailbox.wait_for(2)
    assert host.fetch_all() == 1


@pytest.fixture
def sendmail(tmp_path):
    """Notes its arguments and input beside itself, and exits with its first argument."""
    path = tmp_path / "send mail"
    path.write_text('#!/bin/sh\nprintf "%s\\n" "$@" >"$0.argv"\ncat >"$0.input"\n'
                    'echo "it went badly" >&2\nexit "$1"\n')
    path.chmod(0o755)
    return path


def test_sendmail_gets_the_envelope_as_arguments(send, sendmail):
    to = "a`id`$x@example.org"
    assert outcomes(send(to, body=".\n", sendmail=f"'{sendmail}' 0")) == ["done"]
    assert sendmail.with_suffix(".argv").read_text().split() == ["0", "-i", "-f", US, "--", to]
    assert sendmail.with_suffix(".input").read_bytes() == letter(to, "report", ".\n")


@pytest.mark.parametrize("status, outcome", [
    (os.EX_TEMPFAIL, "maybe later"), (os.EX_NOUSER, "refused"), (os.EX_NOHOST, "maybe refused"),
    (os.EX_DATAERR, "maybe refused"), (os.EX_NOPERM, "halted"), (os.EX_CONFIG, "halted"),
    (1, "halted")])
def test_sendmail_statuses(send, sendmail, status, outcome):
    [result] = send(BUSY, sendmail=f"'{sendmail}' {status}")
    assert result.outcome == outcome and "it went badly" in result.reason


@pytest.mark.parametrize("command, words", [
    ("sh -c 'sleep 60'", "stopped after 1 second"), ("/no/sendmail", "not found"), ("'", "quote")])
def test_a_sendmail_that_cannot_do_its_work_is_our_fault(send, command, words):
    [result] = send(BUSY, sendmail=command, timeout=1)
    assert result.outcome == "halted"
    assert words in result.reason and "smtp.sendmail" in result.reason


def test_the_check_looks_for_sendmail_without_running_it(sendmail):
    assert outcomes(transport("check-sender", address=US, sendmail=f"'{sendmail}'")) == ["passed"]
    assert not sendmail.with_suffix(".argv").exists()
    assert outcomes(transport("check-sender", address=US, sendmail="/no/sendmail")) == ["failed"]
