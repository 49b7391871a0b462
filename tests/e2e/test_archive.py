"""The archive may be cleared, and the log is private."""

import shutil

import pytest

from host import address, compose


def test_mail_counts_once_after_the_archive_is_cleared(host):
    host.new()
    mails = [host.reply("ada", "seal north"), compose(address("eve"), "hello", "help")]
    host.deliver(mails[1])
    assert host.run().names == ["ada", "eve"]
    host.ask("ada", "seal south")
    shutil.rmtree(host.home / "archive")
    for mail in mails:
        host.deliver(mail)
    assert host.run() == [] and host.sheet("ada") == ["seal south"]


@pytest.mark.parametrize("cleared_before_the_upgrade", [False, True])
def test_so_does_mail_that_the_first_release_left_unmarked(host, cleared_before_the_upgrade):
    host.new()
    mail = host.reply("ada", "seal north")
    host.run()
    host.ask("ada", "seal south")
    shutil.rmtree(host.home / "private/forgotten")
    (host.home / "private/all-marked").unlink()
    if not cleared_before_the_upgrade:
        (host.home / "turnpost.log").unlink()
        host.run()
    shutil.rmtree(host.home / "archive")
    host.deliver(mail)
    assert host.run() == [] and host.sheet("ada") == ["seal south"]


def test_the_log_is_closed_to_other_users(host):
    host.new()
    log = host.home / "turnpost.log"
    assert log.stat().st_mode & 0o777 == 0o600
    log.chmod(0o644)
    host.run()
    assert log.stat().st_mode & 0o777 == 0o600
