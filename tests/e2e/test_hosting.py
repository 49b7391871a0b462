"""The hosting guide and its recipes, and whole matches, through real mail servers."""

import os
import pty
import re
import shutil
import smtplib
import subprocess
import termios

import pytest

from host import PROGRAM, SOURCE, Host, Mail, compose, turnpost
from servers import (ALIAS_DOMAIN, BUSY, IS_ROOT, LOOPBACK, OWNER, PASSWORD, PATIENCE,
                     find_program, free_ports, hand_over, wait_until)
from transport import MEBIBYTE, filler

needs_postfix = pytest.mark.skipif(not IS_ROOT, reason="only root can start Postfix")

MUTTRC = """\
set folder=~ from={address} use_envelope_from record="" ssl_force_tls=no ssl_starttls=no
set spoolfile={imap}/INBOX imap_user={address} imap_pass={password} imap_authenticators=login
set smtp_url={smtp} editor={editor} fast_reply include=yes sort=mailbox-order sleep_time=0
push <last-entry><reply><send-message><exit>
"""


def recipe(name, replacements=None):
    text = (SOURCE / "contrib" / "recipes" / name).read_text()
    for old, new in (replacements or {}).items():
        assert old in text
        text = text.replace(old, str(new))
    return text


def as_a_user(folder):
    """An environment with `folder` for its home folder, and turnpost installed."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(folder), "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}",
                   "TURNPOST_HOME": ""}


def submit(smtp, sender, to, subject, text):
    with smtplib.SMTP(LOOPBACK, smtp.open_port, "localhost", PATIENCE) as client:
        client.sendmail(sender, to, compose(sender, subject, text, to).replace(b"\n", b"\r\n"))


def latest(mailbox, count):
    mails = mailbox.wait_for(count)
    assert len(mails) == count
    return Mail(mails[-1])


def reply_with_mutt(folder, imap, smtp, mailbox, text):
    """mutt reads the newest mail by IMAP, quotes it, and sends the reply by SMTP."""
    (folder / "typed").write_text(text)
    editor = folder / "editor"
    # mutt stops to ask if the file's time is its old one, or a tick ahead of mutt's own clock.
    editor.write_text(f'#!/bin/sh\ncat {folder}/typed "$1" >"$1.new" && mv "$1.new" "$1"\n'
                      'touch -d "1 hour ago" "$1"\n')
    editor.chmod(0o755)
    (folder / "muttrc").write_text(
        MUTTRC.format(
            address=mailbox.address,
            password=PASSWORD,
            imap=imap.url,
            smtp=smtp.open_url,
            editor=editor,
        )
    )
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))  # Debian 13's curses refuses a screen of no size.
    drain = subprocess.Popen(["tee", folder / "screen"], stdin=screen, stdout=subprocess.DEVNULL,
                             stderr=subprocess.DEVNULL)
    try:
        subprocess.run(
            ["mutt", "-n", "-F", folder / "muttrc"],
            stdin=terminal,
            stdout=terminal,
            env={
                "HOME": str(folder),
                "TERM": "vt100",
                "LANG": "C.UTF-8",
                "PATH": os.environ["PATH"],
            },
            timeout=PATIENCE,
            check=True,
        )
    finally:
        os.close(terminal)
        os.close(screen)
        drain.wait()


def start(host, *options, **addresses):
    flags = [word for name, address in addresses.items() for word in (
        ["--moderator", address] if name == "mod" else ["--player", f"{name} <{address}>"])]
    settings = [word for option in ("settle=0m", *options) for word in ("--set", option)]
    host.call("new", "friday", "tabletop", *flags, *settings)


def test_a_whole_match_goes_through_the_servers(hosted, site, imap, smtp, mailbox):
    ada, bob = site.new_mailbox(), site.new_mailbox()
    start(hosted, "turns=2", ada=ada.address, bob=bob.address)
    hosted.run()
    submit(smtp, bob.address, mailbox.address, "Lunch?", "seal not for the judge\n")
    submit(smtp, bob.address, hosted.address, f"Re: {latest(bob, 1).subject}", "seal south\n")
    mailbox.wait_for(2)
    hosted.run()
    assert "you are ready" in latest(bob, 2).title

    ada.wait_for(1)
    reply_with_mutt(hosted.folder, imap, smtp, ada, "seal über the Alps\nroll 2d6\n\n")
    assert b"\n> Sent by turnpost" in mailbox.wait_for(3)[-1]
    hosted.run()
    report = latest(bob, 3)
    assert "über the Alps" in report and "ada rolls 2d6" in report and "not for the" not in report
    assert "Skipped" not in latest(ada, 2) and "Refused" not in latest(ada, 2)

    for player, count in ((ada, 2), (bob, 3)):
        submit(smtp, player.address, hosted.address, latest(player, count).subject, "roll 1d6\n")
    mailbox.wait_for(5)
    hosted.run()
    assert "The secret is now in the history" in latest(ada, 3)
    assert "replaying the orders" in turnpost("verify", hosted.clone()).out
    assert not any("S" in path.name.partition(":2,")[2] for path in mailbox.files())
    assert PASSWORD not in (hosted.home / "turnpost.log").read_text()


def test_a_busy_or_unknown_recipient_holds_up_no_other(hosted, site):
    ada, mod = site.new_mailbox(), site.new_mailbox()
    start(hosted, mod=mod.address, bob=BUSY, cyd="nobody@example.org", ada=ada.address)
    done = hosted.call("run", status=67)
    assert "nobody@example.org is set aside" in done.err and BUSY not in done.err
    assert "ada, reply" in latest(ada, 1)
    assert any("cyd" in Mail(mail) and "550" in Mail(mail) for mail in mod.wait_for(2))

    # The moderator's mail went first, so only the next run shows that it is bob who is busy.
    for minutes, tries in ((0, 1), (4, 1), (1, 2), (9, 2), (1, 3)):
        hosted.run(minutes=minutes)
        assert (hosted.home / "turnpost.log").read_text().count(f"{BUSY} is put off") == tries
    assert (
        len(list(hosted.home.glob("aside/new/*"))) == len(list(hosted.home.glob("outbox/*/*"))) == 1
    )


def test_a_failed_login_keeps_the_mail_and_the_deadline(hosted, site):
    ada, bob = site.new_mailbox(), site.new_mailbox()
    hosted.configure({"smtp.password_command": "echo wrong"})
    start(hosted, ada=ada.address, bob=bob.address)
    assert "smtp.password_command" in hosted.call("run", status=None).err
    hosted.run(days=4, status=None)
    hosted.configure({"smtp.password_command": f"echo {PASSWORD}"})
    hosted.run()
    assert hosted.turn() == 1 and hosted.status()["deadline"] == "2030-01-14T12:00:00Z"
    assert any("went out late" in Mail(mail) for mail in ada.wait_for(2))


def test_no_deadline_passes_while_the_mailbox_cannot_be_read(hosted, site, imap, smtp, mailbox):
    ada, bob = site.new_mailbox(), site.new_mailbox()
    start(hosted, ada=ada.address, bob=bob.address)
    hosted.run()
    submit(smtp, ada.address, hosted.address, latest(ada, 1).subject, "seal in good time\n")
    mailbox.wait_for(1)
    hosted.configure({"imap.url": f"imap://{LOOPBACK}:{free_ports(1)[0]}"})
    hosted.run(days=4, status=69)
    assert hosted.turn() == 1
    hosted.configure({"imap.url": imap.url})
    hosted.run()
    assert "in good time" in latest(bob, 2)


def test_no_more_is_sent_in_an_hour_than_the_limit(hosted, site):
    players = {name: site.new_mailbox() for name in ("ada", "bob", "cyd")}
    hosted.configure({"smtp.per_hour": 2})
    start(hosted, **{name: box.address for name, box in players.items()})
    for minutes, left in ((0, 1), (59, 1)):
        hosted.run(minutes=minutes)
        assert len(list(hosted.home.glob("outbox/new/*"))) == left
    hosted.run(minutes=1)
    assert any("cyd, reply" in Mail(mail) for mail in players["cyd"].wait_for(1))


def test_a_fetched_mail_past_the_size_limit_is_refused_by_name(hosted, site, mailbox):
    ada, bob = site.new_mailbox(), site.new_mailbox()
    start(hosted, ada=ada.address, bob=bob.address)
    hosted.run()
    orders = compose(ada.address, latest(ada, 1).subject, "pass\n", hosted.address)
    mailbox.put(orders + filler(40 * MEBIBYTE).encode())
    hosted.run()
    assert "limit of 40 MiB" in latest(ada, 2) and hosted.sheet("ada") == []


def test_two_hosts_do_not_answer_each_other(host, tmp_path):
    other = Host(tmp_path / "other", "ada@example.org")
    other.call("new", "monday", "tabletop", "--player", "judge <judge@example.net>", "--bot", "bob")
    for ours, theirs in zip(host.new().to("ada"), other.run(), strict=True):
        other.deliver(ours.raw)
        host.deliver(theirs.raw)
    assert host.run() == other.run() == []


def guide(section):
    text = (SOURCE / "docs" / "hosting.md").read_text().partition(f"## {section}")[2]
    return "\n".join(re.findall(r"^ {4,}(\S.*)", text.partition("\n## ")[0], re.M))


def test_the_guide_for_a_hosted_mailbox(tmp_path, site, imap, smtp, mailbox):
    ada, bob = site.new_mailbox(), site.new_mailbox()
    trust = "".join(
        f"turnpost config {each}.ca_file {site.certificates.ca}\n" for each in ("imap", "smtp")
    )
    script = guide("With any other hosted mailbox")
    for old, new in {
        "THE PASSWORD": PASSWORD,
        "you+turnpost@example.org": mailbox.plus("turnpost"),
        "you@example.org": mailbox.address,
        "imaps://imap.example.org": imap.tls_url,
        "smtps://smtp.example.org": smtp.tls_url,
        "ada@example.org": ada.address,
        "bob@example.org": bob.address,
        "turnpost doctor": trust + "turnpost doctor",
    }.items():
        assert old in script
        script = script.replace(old, new)
    done = subprocess.run(
        ["sh", "-ec", script], env=as_a_user(tmp_path), capture_output=True, text=True
    )
    assert done.returncode == 0 and "was sent, and came back" in done.stdout, done
    assert "ada, reply" in latest(ada, 1)


@needs_postfix
def test_the_guide_for_ones_own_server(tmp_path, site, smtp):
    ada = site.new_mailbox()
    script = guide("With your own mail server").replace(
        "/usr/sbin/sendmail", f"'{find_program('sendmail')} -C {smtp.folder}'")
    script += (
        f"\nturnpost new friday tabletop --player 'ada <{ada.address}>' --bot bob; turnpost run"
    )
    subprocess.run(["sh", "-ec", script], env=as_a_user(tmp_path), check=True)
    assert "ada, reply" in latest(ada, 1)


@needs_postfix
def test_the_postfix_alias(site, smtp):
    folder = site.folder / "judge"
    folder.mkdir()
    hand_over(folder)
    program = shutil.copy(PROGRAM, folder)  # where its user can reach it
    smtp.set_aliases(recipe("aliases", {"/usr/local/bin/turnpost": program,
                                        "/home/judge/.local/share/turnpost": folder / "home"}))

    def as_judge(*words):
        return subprocess.run([program, "--home", folder / "home", *words], user=OWNER.pw_uid,
                              group=OWNER.pw_gid, check=True, capture_output=True, text=True).stdout

    as_judge("init", "--address", f"judge@{ALIAS_DOMAIN}")
    as_judge("config", "smtp.url", smtp.open_url)
    assert "came back" in as_judge("doctor", "--test-mail")
    ada = site.new_mailbox()
    submit(smtp, ada.address, f"judge@{ALIAS_DOMAIN}", "Hello", "games\n")
    wait_until(lambda: len(list(folder.glob("home/inbox/new/*"))) == 2, "the mail")
    as_judge("run")
    assert "tabletop" in latest(ada, 1)

    done = turnpost("--home", folder / "home", "run", status=77)
    assert f"belongs to {OWNER.pw_name}" in done.err


def test_the_procmail_recipe(tmp_path):
    rules = tmp_path / "procmailrc"
    rules.write_text(f"PATH={PROGRAM.parent}:/usr/bin:/bin\nTURNPOST_HOME={tmp_path}/home\n"
                     f"SHELL=/bin/sh\n{recipe('procmailrc')}:0\n{tmp_path}/personal\n")

    def procmail(to):
        return subprocess.run(["procmail", "-m", rules], capture_output=True,
                              input=compose("ada@example.org", "Hello", "games\n", to)).returncode

    assert procmail("you+turnpost@example.org") == 75  # there is no home yet
    host = Host(tmp_path, "you+turnpost@example.org")
    assert procmail("You <you+turnpost@example.org>") == procmail("you@example.org") == 0
    assert "tabletop" in host.run().only("ada")
    assert (tmp_path / "personal").read_text().count("Subject: Hello") == 1


@pytest.mark.parametrize("name, pattern", [("crontab", r"^\*/5 \* \* \* \* (.*)"),
                                           ("turnpost.service", r"^ExecStart=(.*)")])
def test_the_timers_command_needs_no_environment(tmp_path, name, pattern):
    home = tmp_path / ".local" / "share" / "turnpost"
    turnpost("--home", home, "init", "--address", "judge@example.net")
    turnpost(
        "--home", home, "new", "friday", "exodus", "--player", "zoë <z@example.org>", "--bot", "bob"
    )
    (command,) = re.findall(pattern, recipe(name), re.M)
    (tmp_path / ".local" / "bin").mkdir()
    (tmp_path / ".local" / "bin" / "turnpost").symlink_to(PROGRAM)
    path = re.findall(r"^Environment=PATH=(.*)", recipe(name), re.M) or ["/usr/bin:/bin"]
    done = subprocess.run(
        ["/bin/sh", "-c", command],
        env={"HOME": tmp_path, "PATH": path[0].replace("%h", str(tmp_path))},
        capture_output=True,
        check=True,
    )
    (report,) = home.glob("sent/new/*")
    assert done.stdout + done.stderr == b"" and "zoë, reply" in Mail(report.read_bytes())
