"""Each stated limit, from both sides, with the memory capped at 512 MiB."""

import pytest

from host import JUDGE, address
from tracing import IS_SANITIZED

MEBIBYTE = 1024 * 1024
CAP = [] if IS_SANITIZED else ["prlimit", f"--as={512 * MEBIBYTE}"]  # its shadow takes terabytes
PLAIN = "Content-Type: text/plain\n\n"


def mixed(*parts, boundary="b"):
    inner = "".join(f"--{boundary}\n{part}\n" for part in parts)
    return f"Content-Type: multipart/mixed; boundary={boundary}\n\n{inner}--{boundary}--\n"


def nested(levels):
    part = PLAIN + "pass"
    for level in range(levels - 1):
        part = mixed(part, boundary=f"level{level}x")
    return part


def with_picture(size):
    return mixed(PLAIN + "pass", "Content-Type: image/png\n\n" + ("A" * 63 + "\n") * (size // 64))


LIMITS = {
    "40 MiB": lambda past: with_picture(40 * MEBIBYTE + (1024 if past else -1024)),
    "32": lambda past: nested(32 + 2 * past),
    "500 parts": lambda past: mixed(PLAIN + "pass", *[PLAIN] * (498 + 2 * past)),
    "2 MiB": lambda past: PLAIN + "pass\n" + ("> " + "x" * 61 + "\n") * (32 * 1024 - 1 + past),
    "500": lambda past: "Content-Type: text/html\n\n" + "<div>" * (500 + past) + "pass",
    "50,000 lines": lambda past: PLAIN + "pass\n" + "> x\n" * (49_999 + past),
    "1,000 order lines": lambda past: PLAIN + "pass\n" * (1000 + past),
    "4,000": lambda past: PLAIN + "seal " + "x" * (3995 + past),
}


def send(host, body):
    header = f"From: {address('ada')}\nTo: {JUDGE}\nSubject: {host.tickets[address('ada')]}\n"
    host.call("deliver", stdin=(header + body).encode(), prefix=CAP)
    host.call("run", prefix=CAP)
    return host.collect().only("ada")


@pytest.mark.parametrize("limit", LIMITS)
def test_a_mail_past_a_limit_is_refused_by_name_and_one_within_it_is_read(host, limit):
    host.new()
    assert limit in send(host, LIMITS[limit](True)) and host.sheet("ada") == []
    assert "you are ready" in send(host, LIMITS[limit](False)).title


def test_a_mail_larger_than_the_memory_is_refused_too(host):
    host.new()
    path = host.home / "inbox/new/huge"
    path.write_text(f"From: {address('ada')}\nSubject: {host.tickets[address('ada')]}\n\npass\n")
    with open(path, "r+") as mail:
        mail.truncate(1024 * MEBIBYTE)
        host.call("run", prefix=CAP)
    assert "40 MiB" in host.collect().only("ada")


def test_orders_from_the_shell_have_the_limit_of_text(host):
    host.new()
    done = host.call("order", "friday", "ada", stdin=b"pass\n" + b"\n" * 2 * MEBIBYTE, status=65)
    assert "2 MiB" in done.err and host.sheet("ada") == []
