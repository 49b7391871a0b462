"""What the measurements stand on: a stopwatch, a mail sink, and throwaway homes."""

import json
import os
import re
import shutil
import socket
import statistics
import subprocess
import tempfile
import threading
import time
import uuid
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from pathlib import Path

SEATS = ("ada", "bob", "cyd", "dee", "eli", "fay")
REPEATS = 11
Words = Sequence[object]


@dataclass
class Cost:
    seconds: float
    mebibytes: float


def measure(words: Words, stdin: Path | None = None) -> Cost:
    """Runs a program, which must succeed. GNU time keeps our own memory out of the count."""
    with tempfile.NamedTemporaryFile("r") as memory, open(stdin or os.devnull, "rb") as source:
        start = time.perf_counter()
        subprocess.run(["time", "-f", "%M", "-o", memory.name, *map(str, words)], stdin=source,
                       stdout=subprocess.DEVNULL, check=True)
        return Cost(time.perf_counter() - start, int(memory.read()) / 1024)


def seconds(words: Words) -> float:
    start = time.perf_counter()
    subprocess.run(list(map(str, words)), stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def compare(ours: Callable[[], float], theirs: Callable[[], float]) -> tuple[float, str]:
    """Times the two in turn, so that both meet the same noise. Gives the median ratio."""
    pairs = [(ours(), theirs()) for _ in range(REPEATS)]
    first, second = (1000 * statistics.median(times) for times in zip(*pairs))
    return statistics.median(a / b for a, b in pairs), f"{first:.0f} ms against {second:.0f} ms"


class Sink:
    """An SMTP server on loopback that counts mail and throws it away."""

    def __init__(self) -> None:
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.count = 0
        threading.Thread(target=self.serve, daemon=True).start()

    def serve(self) -> None:
        while True:
            with self.listener.accept()[0] as client:
                client.sendall(b"220 ready\r\n")
                while (command := client.recv(4096).upper()) and command != b"QUIT\r\n":
                    if command == b"DATA\r\n":
                        self.swallow(client)
                    client.sendall(b"250 taken\r\n")
                client.sendall(b"221 closing\r\n")

    def swallow(self, client: socket.socket) -> None:
        client.sendall(b"354 go on\r\n")
        tail = b""
        while not tail.endswith(b"\r\n.\r\n"):
            tail = tail[-5:] + client.recv(1 << 20)
        self.count += 1


def letter(seat: str, ticket: str, body: str, content_type: str = "text/plain") -> str:
    return (f"From: {seat}@example.org\nTo: judge@example.net\nSubject: Re: [{ticket}]\n"
            f"Message-ID: <{uuid.uuid4()}@example.org>\nContent-Type: {content_type}\n\n{body}\n")


class Home:
    def __init__(self, program: Path, path: Path) -> None:
        self.program, self.path = program, path
        self.now = datetime(2030, 1, 7, tzinfo=timezone.utc)
        self.tickets: dict[tuple[str, str], str] = {}
        self.watchers: set[str] = set()
        self.call("init", "--address", "judge@example.net")

    @property
    def command(self) -> list[object]:
        return [self.program, "--now", self.now.isoformat(), "--home", self.path]

    def call(self, *words: object) -> float:
        return seconds([*self.command, *words])

    def new(self, match: str, game: str = "tabletop", seats: Iterable[str] = SEATS) -> None:
        self.call("new", match, game, "--set=settle=0m",
                  *(f"--player={seat} <{seat}@example.org>" for seat in seats))

    def phase(self, match: str) -> str:
        status = subprocess.check_output([*map(str, self.command), "status", match, "--json"])
        return str(json.loads(status)["phase"])

    def run(self) -> str:
        """Runs with no server. Notes each new ticket, and gives the mail that was sent."""
        self.call("run")
        sent = []
        for path in sorted(self.path.glob("sent/new/*")):
            sent.append(path.read_text())
            path.unlink()
            seat, ticket = re.findall(r"(?s)^Envelope-To: (\w+).*?\[(.*?)\]", sent[-1])[0]
            self.tickets[ticket.split(".")[0], seat] = ticket
        return "".join(sent)

    def receive(self, mail: str) -> None:
        (self.path / "inbox" / "new" / uuid.uuid4().hex).write_text(mail)

    def add_watchers(self, match: str, count: int) -> None:
        """Each asks and confirms, in batches, since only so many may be waiting to."""
        for first in range(0, count, 50):
            names = [f"watcher{number}" for number in range(first, min(first + 50, count))]
            for name in names:
                self.receive(letter(name, "", f"watch {match}"))
            self.run()
            for name in names:
                self.receive(letter(name, self.tickets[match, name], "yes"))
            self.run()
            self.watchers.update(names)

    def reply_all(self, orders: str) -> None:
        self.now += timedelta(hours=1)
        for (_, seat), ticket in self.tickets.items():
            if seat not in self.watchers:
                self.receive(letter(seat, ticket, orders))

    def use(self, sink: Sink | None) -> None:
        self.call("config", "smtp.url", f"smtp://127.0.0.1:{sink.port}" if sink else "")

    def freeze(self, sink: Sink) -> Callable[[], float]:
        """Gives a way to time the next run, which must mail every seat, as often as you like."""
        self.use(sink)
        saved = shutil.copytree(self.path, f"{self.path}-{uuid.uuid4()}")
        command, seats = self.command[:-1], len(self.tickets)
        logged = len(Path(saved, "turnpost.log").read_text())
        self.use(None)

        def run_again() -> float:
            copy = shutil.copytree(saved, f"{saved}-copy")
            os.sync()  # or the run's first sync would pay for the copy
            before = sink.count
            taken = seconds([*command, copy, "run"])
            assert sink.count - before == seats
            assert "(turn) is commit" in Path(copy, "turnpost.log").read_text()[logged:]
            shutil.rmtree(copy)
            return taken
        return run_again
