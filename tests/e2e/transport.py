"""Runs tests/tools/transport, and makes mail for it."""
import collections
import json
import os
import re
import subprocess
import time

from servers import PASSWORD, Maildir

TOOL = os.path.join(os.environ["BUILD_DIR"], "tests", "tools", "transport")
MEBIBYTE = 1024 * 1024

Result = collections.namedtuple("Result", "outcome reason taken")


def command_line(verb, *words, **options):
    argv = [TOOL, verb]
    for name, value in options.items():
        for each in value if isinstance(value, list) else [value]:
            argv += [f"--{name.replace('_', '-')}={each}"] if each is not None else []
    return [*argv, "--", *words]


def transport(verb, *words, **options):
    done = subprocess.run(command_line(verb, *words, **options), capture_output=True, text=True,
                          timeout=120)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    assert PASSWORD not in done.stdout, done.stdout
    return [Result(**json.loads(line)) for line in done.stdout.splitlines()]


def login(mailbox):
    return {"user": mailbox.address, "password_command": f"echo {PASSWORD}"}


def letter(to, subject, body="seal north\n", field="To"):
    return f"From: player@example.net\n{field}: {to}\nSubject: {subject}\n\n{body}".encode()


def filler(size):
    return ("x" * 63 + "\n") * (size // 64)


class Host:
    """One inbox and its cursor, set up an hour ago."""

    def __init__(self, folder, **options):
        self.inbox = Maildir(folder / "inbox")
        self.cursor = folder / "cursor.json"
        self.since = int(time.time()) - 3600
        self.options = dict(options, inbox=self.inbox.path, cursor=self.cursor, since=self.since)

    def fetch(self, **changes):
        [result] = transport("fetch", **self.options | changes)
        return result

    def fetch_all(self, **changes):
        """How many mails a fetch took that must be complete."""
        result = self.fetch(**changes)
        assert (result.outcome, result.reason) == ("complete", "")
        return result.taken

    def fetch_some(self, **changes):
        result = self.fetch(**changes)
        assert result.outcome == "incomplete"
        return result

    def subjects(self):
        return [re.search(rb"Subject: (.*?)\r?\n", mail)[1].decode() for mail in self.inbox.mails()]
