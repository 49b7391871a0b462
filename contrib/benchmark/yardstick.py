"""What a careful moderator might script for one turn: read, commit with syncs, and send.

Usage: yardstick.py MAIL_FOLDER REPOSITORY SMTP_PORT
"""

import os
import smtplib
import subprocess
import sys
import time
from email import message_from_binary_file, policy
from email.message import EmailMessage


def read_orders(folder: str) -> dict[str, str]:
    orders = {}
    for entry in os.scandir(folder):
        with open(entry, "rb") as file:
            mail = message_from_binary_file(file, policy=policy.default)
        assert isinstance(mail, EmailMessage)
        body = mail.get_body(["plain"])
        assert isinstance(body, EmailMessage)
        orders[str(mail["From"])] = body.get_content()
    return orders


def commit(repository: str, story: str) -> None:
    for page in ("README.md", "state.json", "turn.md"):
        with open(os.path.join(repository, page), "w") as file:
            print(page, time.time_ns(), story, file=file)
    for words in ("add --all", "commit --quiet --message=turn"):
        subprocess.run(["git", "-c", "core.fsync=all", *words.split()], cwd=repository, check=True)


def main(folder: str, repository: str, port: str) -> None:
    orders = read_orders(folder)
    story = "\n".join(orders.values())
    commit(repository, story)
    with smtplib.SMTP("127.0.0.1", int(port), "localhost") as server:
        for player in orders:
            server.sendmail("judge@example.net", player, f"Subject: the turn\n\n{story}")


if __name__ == "__main__":
    main(*sys.argv[1:])
