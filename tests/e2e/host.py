"""Drives a turnpost home from outside, as its host and its players do."""

import email
import email.policy
import json
import os
import re
import subprocess
import uuid
from datetime import datetime, timedelta, timezone
from email.message import EmailMessage
from pathlib import Path

import pytest

PROGRAM = Path(os.environ["BUILD_DIR"], "turnpost")
SEEDED = Path(os.environ["BUILD_DIR"], "tests/tools/turnpost_seeded")
SOURCE = Path(os.environ["SOURCE_DIR"])
JUDGE = "judge@example.net"
START = datetime(2030, 1, 7, 12, tzinfo=timezone.utc)
SEATS = ("ada", "bob", "cyd")


def address(name):
    return f"{name}@example.org"


def turnpost(*words, stdin=b"", status=0, prefix=(), program=PROGRAM, **options):
    """Runs the program. `status` is the exit status that it must have, or None for any."""
    done = subprocess.run([*prefix, program, *map(str, words)], input=stdin, capture_output=True,
                          timeout=120, **options)
    done.out, done.err = done.stdout.decode(), done.stderr.decode()
    assert "Sanitizer" not in done.err and "runtime error" not in done.err, done.err
    assert status is None or done.returncode == status, done.out + done.err
    return done


def git(repository, *words, stdin=None):
    identity = ["-c", "user.name=x", "-c", "user.email=x@example.com"]
    return subprocess.run(["git", "-C", repository, *identity, *map(str, words)], input=stdin,
                          capture_output=True, check=True).stdout.decode(errors="replace")


class Mail:
    """One mail of ours, as its reader sees it."""

    def __init__(self, raw):
        self.raw = raw
        self.message = email.message_from_bytes(raw, policy=email.policy.default)
        self.to = self.message["To"].addresses[0].addr_spec
        self.subject = str(self.message["Subject"])
        self.text = self.message.get_body(("plain",)).get_content()
        self.title = " ".join(self.text.partition("\n=")[0].split())
        self.html = self.message.get_body(("html",)).get_content()
        tags = re.findall(r"\[[^\]]+\]", self.subject)
        assert len(tags) <= 1
        self.ticket = tags[0] if tags else None

    def __contains__(self, words):
        """Whether the text has these words, however it is wrapped."""
        return " ".join(words.split()) in " ".join(self.text.split())

    def __repr__(self):
        return f"<to {self.to}: {self.subject}\n{self.text}>"


class Post(list):
    """The mails of one run."""

    def to(self, name):
        return [mail for mail in self if mail.to == address(name)]

    def only(self, name):
        (mail,) = self.to(name)
        return mail

    @property
    def names(self):
        return sorted(mail.to.partition("@")[0] for mail in self)


def compose(sender, subject, text, to=JUDGE, **headers):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = sender, to, subject
    mail["Message-ID"] = f"<{uuid.uuid4().hex}@example.org>"
    for name, value in headers.items():
        mail[name.replace("_", "-")] = value
    mail.set_content(text)
    return bytes(mail)


class Host:
    """A throwaway home, whose mail goes to its own sent/ folder."""

    program = PROGRAM
    founded = 0

    def __init__(self, folder, own_address=JUDGE):
        self.folder = folder
        self.address = own_address
        self.home = folder / "home"
        self.now = START
        self.tickets = {}
        self.seen = set()
        self.call("init", "--address", own_address)

    def call(self, *words, **options):
        options["program"] = self.program
        if words[:1] == ("new",) and self.program == PROGRAM and (seed := self.next_seed()):
            options["program"] = SEEDED
            options["env"] = {**options.get("env", os.environ), "TEST_SEED": seed}
        return turnpost("--home", self.home, "--now", self.now.isoformat(), *words, **options)

    def next_seed(self):
        """A seed of its own for each match of a test, the same in every run. None is for chance."""
        test = os.getenv("PYTEST_CURRENT_TEST", "").partition("::")[2]
        self.founded += 1
        return f"{test} {self.founded}" if test and not os.getenv("FRESH_DICE") else None

    def configure(self, settings):
        for key, value in settings.items():
            self.call("config", key, value)

    def new(self, *options, match="friday", seats=SEATS, game="tabletop", flags=()):
        """Makes a match with "KEY=VALUE" options, and returns its first mails."""
        players = [word for seat in seats for word in ("--player", f"{seat} <{address(seat)}>")]
        settings = [word for option in ("settle=0m", *options) for word in ("--set", option)]
        self.call("new", match, game, *players, *settings, *flags)
        return self.run()

    def collect(self):
        paths = sorted(set((self.home / "sent" / "new").iterdir()) - self.seen)
        self.seen.update(paths)
        post = Post(Mail(path.read_bytes()) for path in paths)
        self.tickets.update({mail.to: mail.ticket for mail in post if mail.ticket})
        return post

    def run(self, status=0, **later):
        """Runs once, after any time given as for timedelta, and returns the new mails."""
        self.now += timedelta(**later)
        done = self.call("run", status=status)
        assert status != 0 or done.out + done.err == ""
        return self.collect()

    def deliver(self, raw):
        self.call("deliver", stdin=raw)

    def reply(self, name, text, ticket=None, sender=None, **headers):
        subject = f"Re: orders {ticket or self.tickets[address(name)]}"
        raw = compose(sender or address(name), subject, text, **headers)
        self.deliver(raw)
        return raw

    def ask(self, name, text, **options):
        """Replies, runs, and returns the one answer to the sender."""
        self.reply(name, text, **options)
        return self.run().only(name)

    def write(self, name, text, subject="hello"):
        """Sends a mail with no ticket, and runs."""
        self.deliver(compose(address(name), subject, text))
        return self.run()

    def play_turn(self, text="pass", seats=SEATS):
        for seat in seats:
            self.reply(seat, text)
        return self.run()

    def moderate(self, command, match="friday", **options):
        return self.call("moderate", match, *command.split(" "), **options)

    def sheet(self, seat, match="friday"):
        return self.call("sheet", match, seat).out.splitlines()

    def status(self, match="friday"):
        return json.loads(self.call("status", match, "--json").out)

    def turn(self, match="friday"):
        return self.status(match)["turn"]

    def view(self, *flags, match="friday"):
        return json.loads(self.call("show", match, "--json", *flags).out)

    def repository(self, match="friday"):
        return self.home / "public" / f"{match}.git"

    def everything_public(self, match="friday"):
        return git(self.repository(match), "cat-file", "--batch-all-objects", "--batch")

    def clone(self, match="friday"):
        target = self.folder / uuid.uuid4().hex
        git(self.folder, "clone", "-q", self.repository(match), target)
        return target

    def snapshot(self):
        """Every file of the home, to show that a command has changed nothing."""
        return {path: path.is_file() and path.read_bytes() for path in self.home.rglob("*")}


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)
