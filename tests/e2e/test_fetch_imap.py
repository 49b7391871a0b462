"""Fetching from Dovecot."""
import base64
import shutil
import subprocess

import pytest

from meddler import CUT, DROP, HANG, TRICKLE, Meddler
from servers import LOOPBACK, PASSWORD, Certificates, free_ports, wait_until
from transport import MEBIBYTE, Host, command_line, filler, letter, login, transport

BODY_OF = rb"UID FETCH %d \(BODY.PEEK\[\]"


@pytest.fixture
def host(tmp_path, imap, mailbox):
    return Host(tmp_path, url=imap.url, address=mailbox.address, **login(mailbox))


@pytest.fixture
def meddler(imap, host):
    with Meddler(imap.url) as between:
        host.options["url"] = between.url
        yield between


def put(mailbox, *subjects):
    return [mailbox.put(letter(mailbox.address, each, filler(2000))) for each in subjects]


def test_each_mail_is_taken_once_and_whole(host, mailbox):
    assert host.fetch_all() == 0
    mail = letter(mailbox.address, "one", "T OK done\n* 1 FETCH {5}\n)\n.\nZoë\n")
    mailbox.put(mail)
    assert host.fetch_all() == 1
    assert host.inbox.mails() == [mail.replace(b"\n", b"\r\n")]

    # The range "2:*" matches mail 1 as well.
    written = host.cursor.stat().st_mtime_ns
    assert host.fetch_all() == 0
    assert host.cursor.stat().st_mtime_ns == written

    put(mailbox, "two")
    assert host.fetch_all() == 1
    assert host.subjects() == ["one", "two"]


@pytest.mark.parametrize("which", ["url", "tls_url"])
def test_tls_needs_the_right_authority_and_name(host, site, imap, mailbox, tmp_path, which):
    put(mailbox, "one")
    url = getattr(imap, which)
    stranger = Certificates(tmp_path / "stranger")
    for wrong in ({"url": url, "ca_file": stranger.ca},
                  {"url": url.replace(LOOPBACK, "localhost"), "ca_file": site.certificates.ca},
                  {"url": imap.tls_url}):
        assert "imap.ca_file" in host.fetch_some(**wrong).reason
    assert host.fetch_all(url=url, ca_file=site.certificates.ca) == 1


def test_no_login_is_sent_when_starttls_is_withheld(host, site, meddler):
    meddler.on(rb"CAPABILITY", b"* CAPABILITY IMAP4rev1 AUTH=PLAIN\r\n$TAG OK\r\n")
    assert "gives no TLS" in host.fetch_some(ca_file=site.certificates.ca).reason
    assert {line.split()[1] for line in meddler.heard} <= {b"CAPABILITY", b"STARTTLS", b"LOGOUT"}


def test_a_wrong_password_names_the_setting(host):
    reason = host.fetch_some(password_command="echo hunter2").reason
    assert "Authentication failed" in reason and "imap.password_command" in reason
    assert "hunter2" not in reason


@pytest.mark.parametrize("offer", [b"", b" SASL-IR AUTH=PLAIN"])
def test_a_server_that_repeats_the_login_does_not_leak_it(host, mailbox, meddler, offer):
    meddler.on(rb"CAPABILITY", b"* CAPABILITY IMAP4rev1%s\r\n$TAG OK\r\n" % offer)
    meddler.on(rb"LOGIN|AUTHENTICATE", b"$TAG NO what is $LINE\r\n")
    reason = host.fetch_some().reason
    assert "what is" in reason and "(hidden)" in reason
    assert base64.b64encode(f"\0{mailbox.address}\0{PASSWORD}".encode()).decode() not in reason


@pytest.mark.parametrize("mechanism", [b"OAUTHBEARER", b"XOAUTH2"])
def test_oauth2_is_used_though_cram_md5_is_offered(host, mailbox, meddler, mechanism):
    put(mailbox, "one")
    offer = b"* CAPABILITY IMAP4rev1 SASL-IR AUTH=CRAM-MD5 AUTH=%s\r\n$TAG OK\r\n" % mechanism
    meddler.on(rb"CAPABILITY", offer)
    host.options["password_command"] = None
    assert "imap.token_command" in host.fetch_some(token_command="echo expired").reason
    assert host.fetch_all(token_command=f"echo {PASSWORD}") == 1
    assert {line.split()[2] for line in meddler.heard if b" AUTHENTICATE " in line} == {mechanism}


def test_tls_is_still_required_after_a_drop(host, site, imap, mailbox):
    put(mailbox, "one", "two")[0].chmod(0)  # Dovecot hangs up on a mail that it cannot read.
    with Meddler(imap.url) as between:
        assert host.fetch_some(url=between.url, ca_file=site.certificates.ca).taken == 1
        assert b"".join(between.heard).count(b" STARTTLS\r\n") == between.connections > 1


def test_a_proxy_in_the_environment_is_ignored(host, imap, monkeypatch):
    with Meddler(imap.url) as proxy:
        monkeypatch.setenv("all_proxy", proxy.url.replace("imap", "socks5"))
        monkeypatch.delenv("no_proxy", raising=False)
        monkeypatch.delenv("NO_PROXY", raising=False)
        host.fetch_all(timeout=5)
        assert proxy.connections == 0


def test_a_server_that_is_down(host):
    reason = host.fetch_some(url=f"imap://{LOOPBACK}:{free_ports(1)[0]}").reason
    assert "cannot reach" in reason and "imap.url" in reason


@pytest.mark.parametrize("at, fault", [
    (rb"greeting", HANG), (rb"AUTHENTICATE", HANG), (rb"SEARCH", HANG), (rb"SEARCH", TRICKLE)])
def test_a_server_that_hangs(host, mailbox, meddler, at, fault):
    put(mailbox, "one")
    meddler.on(at, fault)
    assert "did not answer within 1 second" in host.fetch_some(timeout=1).reason


def test_a_server_that_hangs_on_every_mail_is_given_up(host, mailbox, meddler):
    put(mailbox, *range(20))
    meddler.on(rb"BODY.PEEK", HANG)
    assert "keeps hanging" in host.fetch_some(timeout=1).reason
    assert meddler.connections == 3
    meddler.rules.clear()
    assert host.fetch_all() == 20


def test_a_drop_in_a_mail_costs_neither_the_mail_nor_its_place(host, mailbox, meddler):
    put(mailbox, "one", "two", "three")
    meddler.on(BODY_OF % 2, CUT, times=[1])
    assert host.fetch_all() == 3
    assert meddler.connections == 2
    assert host.subjects() == ["one", "two", "three"]
    assert all(mail.count(b"x" * 63) == 2000 // 64 for mail in host.inbox.mails())


@pytest.mark.parametrize("fault", [CUT, DROP, b"$TAG NO [UNAVAILABLE] damaged\r\n", b"$TAG OK\r\n"])
def test_a_bad_mail_holds_up_no_other_and_is_not_forgotten(host, mailbox, meddler, fault):
    put(mailbox, "one", "two", "three")
    meddler.on(BODY_OF % 2, fault)
    assert 'UID 2 in "INBOX"' in host.fetch_some().reason
    assert host.fetch_some().taken == 0
    meddler.rules.clear()
    assert host.fetch_all() == 1
    assert host.subjects() == ["one", "three", "two"]


def test_a_mail_that_the_server_cannot_read_is_owed_until_it_is_removed(host, mailbox):
    put(mailbox, "one", "two", "three")[1].chmod(0)
    assert host.fetch_some().taken == 2
    mailbox.files()[1].unlink()
    assert host.fetch_all() == 0


def test_an_empty_mail_is_passed_over(host, mailbox):
    mailbox.put(b"")
    put(mailbox, "one")
    assert host.fetch_all() == 1


def test_mail_that_cannot_be_stored_is_fetched_again(host, mailbox):
    put(mailbox, "one", "two")
    (host.inbox.path / "tmp").rmdir()
    assert "cannot create" in host.fetch_some().reason
    (host.inbox.path / "tmp").mkdir()
    assert host.fetch_all() == 2


def test_a_kill_loses_nothing(host, mailbox, meddler):
    put(mailbox, *range(150))
    meddler.on(BODY_OF % 120, HANG, times=[1])
    with subprocess.Popen(command_line("fetch", **host.options)) as doomed:
        wait_until(lambda: meddler.rules[0]["seen"], "the fetch to reach mail 120")
        doomed.kill()
    assert host.fetch_all() < 150
    assert set(host.subjects()) == {str(number) for number in range(150)}


def test_a_damaged_cursor_only_fetches_again(host, mailbox):
    put(mailbox, "one")
    host.fetch_all()
    host.cursor.write_text('{"cut')
    assert host.fetch_all() == 1
    assert host.fetch_all() == 0


def test_folders_are_merged_in_order_of_arrival(host, mailbox):
    places = [mailbox.folder("Ind&AOk-sirables"), mailbox, mailbox.folder('R&-D 100% "x"'), mailbox]
    for number, place in enumerate(places):
        place.put(letter(mailbox.address, number), arrived=host.since + number)
    result = host.fetch_some(folder=["INBOX", "Missing", 'R&D 100% "x"', "Indésirables"])
    assert '"Missing"' in result.reason and "imap.folders" in result.reason
    assert host.subjects() == ["0", "1", "2", "3"]
    assert host.fetch_all(folder=["Indésirables", "INBOX"]) == 0


def test_spam_that_has_lain_unread_is_left_unless_its_folder_is_named(host, mailbox):
    host.options["since"] -= 9 * 86400
    mailbox.folder("Junk").put(letter(mailbox.address, "old"), arrived=host.since - 86400)
    assert [host.fetch_all(folder=["INBOX", r"\Junk"]) for _ in range(2)] == [0, 0]
    assert host.fetch_all(folder="Junk") == 1
    mailbox.folder("Junk").put(letter(mailbox.address, "new"))
    assert host.fetch_all(folder=["INBOX", r"\Junk"]) == 1


def test_a_renumbered_folder_loses_nothing(host, imap, mailbox):
    def validity():
        with imap.client(mailbox) as client:
            return client.status("Games", "(UIDVALIDITY)")

    for subject in ("one", "two", "three"):
        mailbox.folder("Games").put(letter(mailbox.address, subject))
    assert host.fetch_all(folder="Games") == 3
    before = validity()

    shutil.rmtree(mailbox.folder("Games").path)
    mailbox.folder("Games").put(letter(mailbox.address, "old"), arrived=host.since - 1)
    mailbox.folder("Games").put(letter(mailbox.address, "four"))
    assert validity() != before
    assert host.fetch_all(folder="Games") == 1
    assert host.subjects()[-1] == "four"


def test_a_folder_that_is_renumbered_during_the_fetch_is_left(host, mailbox, meddler):
    put(mailbox, "one")
    mailbox.folder("Spam")
    meddler.on(rb'EXAMINE "INBOX"', b"* OK [UIDVALIDITY 7]\r\n$TAG OK\r\n", times=[2, 3])
    assert "renumbered" in host.fetch_some(folder=["INBOX", "Spam"]).reason
    assert host.fetch_all() == 1


def test_each_account_has_its_own_cursor(host, site, mailbox):
    other = site.new_mailbox()
    put(mailbox, "one")
    other.put(letter(mailbox.address, "two"))
    assert [host.fetch_all(), host.fetch_all(**login(other)), host.fetch_all()] == [1, 1, 0]


def test_a_backlog(host, site, mailbox):
    subjects = [str(number) for number in range(3000)]
    put(mailbox, *subjects)
    assert host.fetch_all(ca_file=site.certificates.ca) == 3000
    assert host.subjects() == subjects


def test_a_shared_mailbox_is_left_as_it_was(host, imap, mailbox):
    us = host.options["address"] = mailbox.plus("turns")
    bounce = f"Return-Path: <>\nTo: {mailbox.address}\nSubject: %s\n\nIt failed.\n\nFrom: %s\n"
    mailbox.put(letter(us, "long before"), arrived=host.since - 10 * 86400)
    mailbox.put(letter(us, "just before"), arrived=host.since - 1)
    mailbox.put(letter(us, "at set-up"), arrived=host.since)
    mailbox.put(letter(mailbox.address, "private", body=f"To: {us}\n"))
    mailbox.put(letter(mailbox.plus("turnstile"), "near miss"))
    mailbox.put(letter(us, "blind copy", field="Delivered-To"))
    mailbox.put((bounce % ("our bounce", us)).encode())
    mailbox.put((bounce % ("own bounce", mailbox.address)).encode())
    read = mailbox.put(letter(us, "read already"))
    read.rename(mailbox.path / "cur" / f"{read.name}:2,S")
    files = mailbox.files()

    host.fetch_all()
    assert host.subjects() == ["at set-up", "blind copy", "our bounce", "read already"]
    assert mailbox.files() == files
    with imap.client(mailbox) as client:
        client.select()
        assert client.search(None, "UNSEEN") == ("OK", [b"1 2 3 4 5 6 7 8"])


def test_mending_the_address_brings_what_was_passed_over(host, mailbox):
    put(mailbox, "one")
    assert [host.fetch_all(address=mailbox.plus("slip")), host.fetch_all()] == [0, 1]


def test_only_the_header_of_an_oversize_mail_is_downloaded(host, mailbox, meddler):
    huge = letter(mailbox.address, "huge", filler(40 * MEBIBYTE)).replace(b"\n", b"\r\n")
    mailbox.put(huge)
    put(mailbox, "small")
    assert host.fetch_all() == 2
    header = huge[:huge.index(b"\r\n\r\n") + 4]
    assert host.inbox.mails()[0] == b"X-Turnpost-Oversize: %d\n" % len(huge) + header
    assert meddler.bytes_answered < MEBIBYTE


def test_a_mail_of_exactly_the_limit_is_whole(host, site, mailbox):
    mail = letter(mailbox.address, "big", filler(40 * MEBIBYTE)).replace(b"\n", b"\r\n")
    mail = mail[:40 * MEBIBYTE - 3] + b"x\r\n"
    mailbox.put(mail)
    assert host.fetch_all(ca_file=site.certificates.ca) == 1
    assert [hash(each) for each in host.inbox.mails()] == [hash(mail)]


def test_the_check_tries_the_login_and_the_folders(imap, mailbox):
    def check(**changes):
        return transport("check-imap", url=imap.url, **login(mailbox) | changes)[0]

    assert check().outcome == "passed"
    assert "imap.password_command" in check(password_command="echo wrong").reason
    assert "imap.password_command failed with status 1" in check(password_command="false").reason
    assert "imap.folders" in check(folder=["INBOX", "Spamm"]).reason
