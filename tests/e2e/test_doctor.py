"""The doctor finds each fault, and what it prescribes mends it."""

import os
import pty
import re
import shutil
import subprocess

import pytest

from host import PROGRAM, Host, address
from servers import IS_ROOT, LOOPBACK, OWNER, PASSWORD, free_ports


def faults(host, *flags):
    text = host.call("doctor", *flags, status=None)
    found = re.findall(r"^FAULT +(.*(?:\n {7}.*)*)", text.out, re.M)
    assert text.returncode == (78 if found else 0) and PASSWORD not in text.out + text.err
    return found


def test_a_sound_home_has_no_fault_and_is_told_of_cron_until_it_runs(hosted):
    assert f"--home '{hosted.home}' run" in hosted.call("doctor").out
    hosted.run()
    assert {line.split()[0] for line in hosted.call("doctor").out.splitlines()} == {"ok"}


def test_the_cron_line_and_the_unit_name_the_real_program_and_home(tmp_path):
    program = tmp_path / "my bin" / "turnpost"
    program.parent.mkdir()
    shutil.copy(PROGRAM, program)
    host = Host(tmp_path / "100% $mine")
    host.call("new", "friday", "tabletop", "--player", f"ada <{address('ada')}>", "--bot", "bob")

    def doctor(*flags):
        return subprocess.run(["turnpost", "--home", "home", "doctor", *flags], cwd=host.folder,
                              env={"PATH": str(program.parent)}, stdout=subprocess.PIPE,
                              text=True).stdout

    assert f'ExecStart="{program}" --home "{tmp_path}/100%% $$mine/home" run\n' in doctor()
    (line,) = re.findall(r"\*/5 \* \* \* \* (.*)", doctor())
    assert not re.search(r"(?<!\\)%", line)  # cron would end the command there
    subprocess.run(line.replace(r"\%", "%"), shell=True, env={}, check=True)
    assert host.collect().names == ["ada"]
    assert line not in doctor() and line in doctor("--timer")


def test_the_test_mail_is_not_a_run(hosted):
    hosted.call("doctor", "--test-mail")
    assert "has not run yet" in hosted.call("doctor").out


def test_the_test_mail_comes_back_and_is_not_answered(hosted, mailbox):
    assert faults(hosted, "--test-mail") == []
    hosted.run()
    assert len(mailbox.mails()) == len(list(hosted.home.glob("archive/cur/*"))) == 1
    assert "sent a mail" not in (hosted.home / "turnpost.log").read_text()


def test_the_doctor_says_that_it_waits_only_to_a_terminal(hosted):
    assert "waiting up to" not in hosted.call("doctor", "--test-mail").out
    screen, terminal = pty.openpty()
    subprocess.run([hosted.program, "--home", hosted.home, "doctor", "--test-mail", "--wait", "20"],
                   stdout=terminal, check=False)
    assert b"waiting up to 20 seconds" in os.read(screen, 1 << 16)
    os.close(terminal)
    os.close(screen)


def test_a_test_mail_that_goes_to_another_mailbox_is_missed(hosted, site):
    hosted.configure({"mail.address": site.new_mailbox().address})
    (fault,) = faults(hosted, "--test-mail", "--wait", 1)
    assert "has not come back" in fault and "mail.address" in fault


@pytest.mark.parametrize("key, value, named", [
    ("imap.password_command", "echo wrong", "imap.password_command"),
    ("smtp.password_command", "echo wrong", "smtp.password_command"),
    ("smtp.password_command", "/no/such/program", "smtp.password_command"),
    ("imap.folders", "INBOX, Spma", "imap.folders"),
    ("imap.ca_file", "/etc/ssl/certs/ca-certificates.crt", "imap.ca_file"),
    ("smtp.url", "closed", "smtp.url"),
    ("smtp.url", "", "smtp.sendmail"),
    ("mail.maildir", "/no/such/folder", "mail.maildir"),
])
def test_a_wrong_setting_is_named(hosted, key, value, named):
    closed = f"smtp://{LOOPBACK}:{free_ports(1)[0]}"
    hosted.configure({key: closed if value == "closed" else value})
    (fault,) = faults(hosted)
    assert named in fault


@pytest.mark.parametrize("path, mode", [("private", 0o755), ("inbox", 0o750), ("hooks", 0o777),
                                        ("turnpost.conf", 0o666), ("public/friday.git", 0o555)])
def test_the_prescription_mends_the_rights(host, path, mode):
    host.new()
    (host.home / path).chmod(mode)
    (fault,) = faults(host)
    assert str(host.home / path) in fault
    subprocess.run(fault.splitlines()[-1], shell=True, check=True)
    assert faults(host) == []


@pytest.mark.skipif(not IS_ROOT, reason="only root can give a file away")
def test_another_users_file_is_found(host):
    host.new()
    os.chown(host.repository() / "refs", OWNER.pw_uid, -1)
    (fault,) = faults(host)
    assert "friday.git/refs belongs to another user" in fault and "chown -R" in fault


def test_stuck_mail_and_damaged_files_are_each_named(host):
    host.new()
    host.new(match="monday")
    host.deliver(b"not a mail")
    host.run()
    host.call("new", "sunday", "tabletop", "--player", f"ada <{address('ada')}>", "--bot", "bob")
    host.reply("ada", "pass")
    assert len(faults(host)) == 1

    (host.home / "private/matches/monday/match.json").write_text("{")
    next(host.repository().glob("objects/pack/*.pack")).unlink()
    (host.home / "templates/report.md").write_text("{{#open}}")
    (host.home / "games/tabletop").mkdir()
    (host.home / "games/tabletop/decks.json").write_text("[1]")
    host.now = host.now.replace(hour=14)
    wanted = ["report.md:1", "decks.json:1", "friday.git", "monday/match.json", "in the inbox",
              "in the outbox", "This is not a mail"]
    assert all(words in fault for words, fault in zip(wanted, faults(host), strict=True))
