"""Fetching from a Maildir that another program fills."""
import os

import pytest

from servers import Maildir
from transport import MEBIBYTE, Host, filler, letter

US = "ada+turns@example.org"


@pytest.fixture
def source(tmp_path):
    return Maildir(tmp_path / "Mail")


@pytest.fixture
def host(tmp_path, source):
    return Host(tmp_path, address=US, maildir=source.path)


def test_only_our_new_mail_is_taken_and_nothing_is_changed(host, source):
    source.put(letter(US, "before"), arrived=host.since - 1)
    source.put(letter(US, "second"), arrived=host.since + 1)
    source.put(letter(US, "first"), arrived=host.since)
    source.put(letter("ada@example.org", "private", body=f"To: {US}\n"))
    source.put(letter("ada@example.org", "private", body=f"To: {US}\n").replace(b"\n", b"\r\n"))
    source.put(b"")
    os.mkfifo(source.path / "new" / "pipe")
    files = source.files()

    assert host.fetch_all() == 2
    assert host.inbox.mails() == [letter(US, "first"), letter(US, "second")]
    assert source.files() == files


def test_a_mail_is_known_under_every_name_that_it_gets(host, source):
    path = source.put(letter(US, "one"))
    name = path.name
    assert host.fetch_all() == 1
    for later in (f"cur/{name}:2,", f"cur/{name}:2,RS", f"cur/{name},U=7:2,RS", f"new/{name},U=7"):
        path = path.rename(source.path / later)
        assert host.fetch_all() == 0


def test_a_name_that_is_not_utf8_is_remembered(host, source):
    source.put(letter(US, "one")).rename(source.path / "new" / os.fsdecode(b'caf\xe9 "1"'))
    assert [host.fetch_all(), host.fetch_all()] == [1, 0]


def test_a_mail_that_is_synced_late_is_taken(host, source):
    source.put(letter(US, "newer"))
    host.fetch_all()
    source.put(letter(US, "older"), arrived=host.since + 1)
    assert host.fetch_all() == 1


def test_mail_that_has_gone_is_forgotten(host, source):
    host.fetch_all()
    empty = host.cursor.read_text()
    paths = [source.put(letter(US, number)) for number in range(20)]
    assert host.fetch_all() == 20
    for path in paths:
        path.unlink()
    host.fetch_all()
    assert host.cursor.read_text() == empty


def test_a_maildir_that_is_away_is_not_taken_for_empty(host, source, tmp_path):
    source.put(letter(US, "one"))
    host.fetch_all()
    source.path.rename(tmp_path / "away")
    assert str(source.path) in host.fetch_some().reason
    (tmp_path / "away").rename(source.path)
    assert host.fetch_all() == 0


def test_mail_that_cannot_be_stored_is_fetched_again(host, source):
    source.put(letter(US, "one"))
    (host.inbox.path / "tmp").rmdir()
    assert "cannot create" in host.fetch_some().reason
    (host.inbox.path / "tmp").mkdir()
    assert host.fetch_all() == 1


@pytest.mark.skipif(os.geteuid() == 0, reason="root can read any file")
def test_an_unreadable_mail_holds_up_no_other(host, source):
    bad = source.put(letter(US, "one"))
    source.put(letter(US, "two"))
    bad.chmod(0)
    assert bad.name in host.fetch_some().reason
    bad.chmod(0o600)
    host.fetch_all()
    assert host.subjects() == ["two", "one"]


def test_an_oversize_mail_leaves_its_header(host, source):
    huge = letter(US, "huge", filler(40 * MEBIBYTE))
    source.put(huge)
    assert host.fetch_all() == 1
    assert host.inbox.mails() == [b"X-Turnpost-Oversize: %d\n" % len(huge) + letter(US, "huge", "")]
