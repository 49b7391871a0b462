"""A crowd of watchers, whose reports wait in the outbox as links to one file."""

import os
import signal

import pytest

from host import JUDGE, SEATS, Mail, Post, address, git
from tracing import each_fault, traced

CROWD = [f"watcher-{letter}" for letter in "abcdefghi"]
EVERYONE = sorted([*SEATS, *CROWD])

# The file "status", or one named for the recipient, has the status to exit with.
SENDMAIL = """#!/bin/sh
cd "$(dirname "$0")" || exit 70
status=$(cat "$5" 2>/dev/null || cat status)
[ "$status" = 0 ] || exit "$status"
cat >"$(mktemp mails/"$5".XXXXXX)"
"""


class Sendmail:
    def __init__(self, folder):
        self.folder = folder
        (folder / "mails").mkdir(parents=True)
        self.path = folder / "sendmail"
        self.path.write_text(SENDMAIL)
        self.path.chmod(0o755)
        self.answer(os.EX_OK)

    def answer(self, status, to="status"):
        (self.folder / to).write_text(str(status))

    def take(self):
        """What has come since the last time. Each mail's To is the one on its envelope."""
        post = Post()
        for path in sorted((self.folder / "mails").iterdir()):
            post.append(Mail(path.read_bytes()))
            assert post[-1].to == path.stem
            path.unlink()
        return post


@pytest.fixture
def sendmail(host):
    """All have replied to a match with a crowd, so the next run mails a turn."""
    host.new()
    for name in CROWD:
        host.write(name, "watch friday")
        host.reply(name, "yes")
    host.run()
    program = Sendmail(host.folder / "server")
    host.configure({"smtp.sendmail": str(program.path)})
    for seat in SEATS:
        host.reply(seat, "seal north")
    return program


def queue_the_turn(host, sendmail):
    sendmail.answer(os.EX_UNAVAILABLE)
    assert "mail waits in the outbox" in host.call("run", status=None).err
    sendmail.answer(os.EX_OK)
    links = sorted(path.stat().st_nlink for path in (host.home / "outbox/new").iterdir())
    assert links == [1] * len(SEATS) + [len(CROWD)] * len(CROWD)


def check_is_own_report(mail, name):
    assert mail.to == address(name) and "north" in mail and "turn 2" in mail.subject
    assert b"Envelope-For" not in mail.raw and mail.message["Reply-To"].endswith(f"<{JUDGE}>")
    assert not [other for other in CROWD if other != name and other.encode() in mail.raw]


def check_all_got_theirs(post, names=EVERYONE):
    assert sorted(post.names) == names
    assert len({mail.ticket for mail in post}) == len(names)
    for name in names:
        check_is_own_report(post.only(name), name)


def test_each_gets_a_mail_of_their_own(host, sendmail):
    queue_the_turn(host, sendmail)
    host.run()
    post = sendmail.take()
    check_all_got_theirs(post)
    assert not list((host.home / "outbox/new").iterdir())

    host.reply(CROWD[3], "unwatch", ticket=post.only(CROWD[3]).ticket)
    host.run()
    assert "no longer watch" in sendmail.take().only(CROWD[3])


def test_one_that_is_refused_or_put_off_holds_up_no_other(host, sendmail):
    refused, later = CROWD[:2]
    sendmail.answer(os.EX_NOUSER, address(refused))
    sendmail.answer(os.EX_TEMPFAIL, address(later))
    host.call("run", status=None)
    check_all_got_theirs(sendmail.take(), sorted({*EVERYONE} - {refused, later}))
    [aside] = (host.home / "aside/new").iterdir()
    check_is_own_report(Mail(aside.read_bytes()), refused)

    sendmail.answer(os.EX_OK, address(later))
    host.run(hours=1)
    check_all_got_theirs(sendmail.take(), [later])


def test_an_error_names_only_a_few_of_them(host, sendmail):
    sendmail.answer(os.EX_TEMPFAIL)
    error = host.call("run", status=os.EX_TEMPFAIL).err
    assert error.count("@example.org") == 3 and " others (smtp.sendmail failed" in error


def test_forgetting_one_leaves_the_others_their_mail(host, sendmail):
    queue_the_turn(host, sendmail)
    host.call("forget", address(CROWD[0]))
    assert not [path for path in host.home.rglob("*")
                if path.is_file() and address(CROWD[0]).encode() in path.read_bytes()]
    host.run()
    check_all_got_theirs(sendmail.take(), sorted({*EVERYONE} - {CROWD[0]}))


def test_in_the_sent_folder_each_stands_alone(host, sendmail):
    queue_the_turn(host, sendmail)
    host.configure({"smtp.sendmail": ""})
    check_all_got_theirs(host.run())


def test_a_damaged_file_is_set_aside(host, sendmail):
    queue_the_turn(host, sendmail)
    shared = max((host.home / "outbox/new").iterdir(), key=lambda path: path.stat().st_nlink)
    os.truncate(shared, 100)
    assert "does not name a recipient" in host.call("run", status=None).err
    check_all_got_theirs(sendmail.take(), sorted(SEATS))
    assert len(list((host.home / "aside/new").iterdir())) == len(CROWD)


def test_a_file_system_without_links_gets_copies(host, sendmail):
    assert traced(host, "run", calls=["link"], inject="error=EPERM", status=0).struck
    check_all_got_theirs(sendmail.take())


def test_links_that_a_power_cut_has_left_are_not_written_through(host, sendmail):
    folder = host.home / "private/matches/friday"
    (folder / "left").touch()
    for step in range(40):
        for index in range(20):
            os.link(folder / "left", folder / f"owed-{step}-{index}")
    host.run()
    check_all_got_theirs(sendmail.take())
    git(host.repository(), "fsck", "--strict")


def test_a_fault_while_they_are_queued_loses_none(host, sendmail):
    sendmail.answer(os.EX_UNAVAILABLE)
    for _ in each_fault(host, "run", alike=r"/(outbox/new|archive|inbox)/|/owed-", by_turns=True):
        sendmail.answer(os.EX_OK)
        host.run()
        check_all_got_theirs(sendmail.take())
        sendmail.answer(os.EX_UNAVAILABLE)


def test_a_refusal_is_heard_though_the_caller_ignores_its_children(host, sendmail):
    sendmail.answer(os.EX_UNAVAILABLE)
    host.call("run", status=None, preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN))
    sendmail.answer(os.EX_OK)
    host.run()
    check_all_got_theirs(sendmail.take())
