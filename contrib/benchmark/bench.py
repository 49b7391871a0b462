"""Measures turnpost against its targets. docs/speed.md has the method and the figures.

Usage: bench.py PROGRAM [MEASUREMENT...]
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rig import REPEATS, SEATS, Cost, Home, Sink, compare, letter, measure, seconds

ORDERS = "seal my army marches north\nvote aye\nroll 2d6"
PROSE = "We met at the quarry and nobody said a word about the bridge.\n"
FIRST_LINE = "Sent by turnpost. Type your reply above this line.\n"
MEBIBYTE = 1024 * 1024
CAPPED = ["prlimit", f"--as={512 * MEBIBYTE}"]


class Bench:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder = program, folder
        self.sink = Sink()
        self.missed = 0
        for seat in SEATS:
            (folder / "mail").mkdir(exist_ok=True)
            (folder / "mail" / seat).write_text(letter(seat, "ticket", ORDERS))
        subprocess.run(
            "git init -q repository && cd repository && git config user.name script && "
            "git config user.email script@example.net",
            shell=True,
            cwd=folder,
            check=True,
        )

    def home(self) -> Home:
        return Home(self.program, Path(tempfile.mkdtemp(dir=self.folder)))

    def yardstick(self) -> float:
        return seconds([sys.executable, Path(__file__).with_name("yardstick.py"),
                        self.folder / "mail", self.folder / "repository", self.sink.port])

    def report(self, what: str, figure: float, most: float, detail: str = "") -> None:
        self.missed += figure > most
        print(
            f"{what:<58} {figure:6.2f} {'>' if figure > most else '≤'} {most:<5} {detail}",
            flush=True,
        )

    def report_ratio(self, what: str, ours: Callable[[], float], theirs: Callable[[], float],
                     most: float) -> None:
        ratio, detail = compare(ours, theirs)
        self.report(what, ratio, most, detail)


def turn(bench: Bench) -> None:
    home = bench.home()
    home.new("friday")
    home.run()
    home.reply_all(ORDERS)
    bench.report_ratio(
        "a turn of tabletop, of the script", home.freeze(bench.sink), bench.yardstick, 0.45
    )


def exodus(bench: Bench) -> None:
    """The bot writes the orders, so that the board fills as in a real match."""
    home = bench.home()
    home.new("friday", "exodus")
    for number in range(1, 17):
        home.run()
        home.reply_all("autopilot on\ndone")
        if number > 12:
            bench.report_ratio(f"turn {number} of Exodus, of the script", home.freeze(bench.sink),
                               bench.yardstick, 1.5 if number == 16 else 0.9)


def watchers(bench: Bench) -> None:
    turns = []
    for count in (200, 0):
        home = bench.home()
        home.new("friday", "exodus")
        home.run()
        home.add_watchers("friday", count)
        for _ in range(14):
            home.run()
            home.reply_all("autopilot on\ndone")
        turns.append(home.freeze(bench.sink))
    bench.report_ratio("turn 14 of Exodus with 200 watchers, of none", turns[0], turns[1], 3)


def diplomacy(bench: Bench) -> None:
    """As for Exodus. It times the turns in which all units move, and turn 16, which repacks."""
    home = bench.home()
    home.new("friday", "diplomacy", (*SEATS, "gus"))
    for number in range(1, 17):
        home.run()
        home.reply_all("autopilot on\ndone")
        phase = home.phase("friday")
        if number == 16 or (number > 10 and phase == "movement"):
            bench.report_ratio(f"turn {number} of Diplomacy for 7 ({phase}), of the script",
                               home.freeze(bench.sink), bench.yardstick, 1.5)


def adjudicator(bench: Bench) -> None:
    result = json.loads(subprocess.check_output(
        [bench.program.parent / "contrib" / "benchmark" / "adjudication"]))
    assert result["supports"] and result["convoys"]
    rate = result["phases"] / result["seconds"]
    bench.report("50,000 full-board phases of Diplomacy, in seconds", 50_000 / rate, 1,
                 f"{rate:,.0f} a second, over {result['positions']} positions")


def lua(bench: Bench) -> None:
    """The scaffold is gavel in Lua."""
    turns = []
    subprocess.run([bench.program, "scaffold", bench.folder / "auction"], check=True,
                   stdout=subprocess.DEVNULL)
    for game in (str(bench.folder / "auction"), "gavel"):
        home = bench.home()
        home.new("friday", game)
        home.run()
        home.reply_all("bid 12 else 11 else 10\ndone")
        turns.append(home.freeze(bench.sink))
    bench.report_ratio("a turn of gavel in Lua, of one in C", turns[0], turns[1], 1.5)


def crowded_home(bench: Bench, matches: int, seats: int) -> Home:
    home = bench.home()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: home.new(f"match-{n}", seats=SEATS[:seats]), range(matches)))
    home.run()
    return home


def many(bench: Bench) -> None:
    home = crowded_home(bench, 1000, len(SEATS))
    home.reply_all(ORDERS)
    home.use(bench.sink)
    os.sync()
    scripts = [bench.yardstick() for _ in range(REPEATS)]
    before = bench.sink.count
    cost = measure([*home.command, "run"])
    assert bench.sink.count - before == 1000 * len(SEATS)
    script = statistics.median(scripts + [bench.yardstick() for _ in range(REPEATS)])
    bench.report(
        "each of 1,000 turns in one run, of the script",
        cost.seconds / 1000 / script,
        0.18,
        f"{cost.seconds:.1f} ms against {1000 * script:.0f} ms",
    )
    bench.report("the memory of that run, in MiB", cost.mebibytes, 64)


def idle(bench: Bench) -> None:
    home = crowded_home(bench, 10_000, 2)
    os.sync()
    bench.report_ratio("an idle run with 10,000 matches, of --version", lambda: home.call("run"),
                       lambda: seconds([bench.program, "--version"]), 1.5)


def long(bench: Bench) -> None:
    home = bench.home()
    home.new("friday")
    frozen = {}
    for number in range(1, 1025):
        home.run()
        home.reply_all(ORDERS)
        if number in (10, 256, 1000, 1024):
            frozen[number] = home.freeze(bench.sink)
    bench.report_ratio("turn 1,000, of turn 10", frozen[1000], frozen[10], 1.5)
    for number in (256, 1024):
        bench.report_ratio(f"turn {number:,} of tabletop, which repacks, of the script",
                           frozen[number], bench.yardstick, 1.5)


def simulate(bench: Bench) -> None:
    def rate(jobs: int) -> float:
        words = f"simulate exodus --seats 6 --matches 500 --bots random --jobs {jobs} --json"
        result = json.loads(subprocess.check_output([bench.program, *words.split()]))
        return float(result["decisions"] / result["seconds"])

    one, two = (statistics.median(rate(jobs) for _ in range(3)) for jobs in (1, 2))
    bench.report("300,000 random decisions of Exodus, in seconds", 300_000 / one, 1,
                 f"{one:,.0f} a second, and {two:,.0f} with two jobs")


def verify(bench: Bench) -> None:
    home = bench.home()
    home.call("demo", "exodus", "--seats", 6, "--seed", 1)
    times = [home.call("verify", home.path / "public" / "demo.git") for _ in range(REPEATS)]
    bench.report("verify of a whole match of Exodus for 6, in seconds", statistics.median(times), 1)


def site(bench: Bench) -> None:
    def writing(*demo: object) -> Callable[[], float]:
        home = bench.home()
        home.call("demo", "--seats", 6, "--seed", 1, *demo)
        return lambda: home.call("site", "demo", "--out", tempfile.mkdtemp(dir=bench.folder))

    exodus_site = writing("exodus")
    bench.report("the site of a whole match of Exodus for 6, in seconds",
                 statistics.median(exodus_site() for _ in range(REPEATS)), 1)
    bench.report_ratio("the site of 350 turns of tabletop, of 35 turns",
                       writing("tabletop", "--set=turns=350"),
                       writing("tabletop", "--set=turns=35"), 12)


def take_mail(bench: Bench, body: str, content_type: str, copies: int = 1) -> tuple[Cost, str]:
    """The cost of delivering ada's mail and running, with capped memory, and the answer."""
    home = bench.home()
    home.new("friday")
    home.run()
    mail = bench.folder / "large"
    for _ in range(copies - 1):
        home.receive(letter("ada", home.tickets["friday", "ada"], body, content_type))
    mail.write_text(letter("ada", home.tickets["friday", "ada"], body, content_type))
    os.sync()
    costs = [
        measure([*CAPPED, *home.command, "deliver"], mail),
        measure([*CAPPED, *home.command, "run"]),
    ]
    return Cost(sum(c.seconds for c in costs), max(c.mebibytes for c in costs)), " ".join(
        home.run().split()
    )


def limits(bench: Bench) -> None:
    plain, mixed = "text/plain", "multipart/mixed; boundary=0"
    nest = "".join(
        f"--{n}\nContent-Type: multipart/mixed; boundary={n + 1}\n\n" for n in range(10_000)
    )
    for what, body, content_type, copies, refusal in [
        ("a mail of 100 MiB", ("x" * 63 + "\n") * (100 * MEBIBYTE // 64), plain, 1, "40 MiB"),
        ("10,000 levels of MIME", nest, mixed, 1, "32"),
        ("1,000,000 parts of MIME", "--0\n\nx\n" * 1_000_000, mixed, 1, "500"),
        ("30 MiB of text", "pass\n" * (6 * MEBIBYTE), plain, 1, "2 MiB"),
        ("HTML nested 400,000 deep", "<div>" * 400_000, "text/html", 1, "500"),
        ("900,000 short lines", "x\n" * 900_000, plain, 1, "50,000 lines"),
        ("49,000 order lines", "roll 1d6\n" * 49_000, plain, 1, "1,000 order"),
        ("an order of 2,000,000 characters", "seal " + "x " * 1_000_000, plain, 1, "4,000"),
        ("600 mails from one seat", "pass", plain, 600, "60 mails"),
    ]:
        cost, answer = take_mail(bench, body, content_type, copies)
        assert refusal in answer.replace("= ", ""), what
        bench.report(f"refusing {what}, in seconds", cost.seconds, 1, f"{cost.mebibytes:.0f} MiB")
    for what, body in [
        ("2 MiB quoted above our first line", f"> {PROSE}" * 32_000 + f"> {FIRST_LINE}"),
        ("49,000 short lines", "x\n" * 49_000),
        ("49,000 lines like headers", "> Name: turnpost\n" * 49_000 + f"> {FIRST_LINE}"),
    ]:
        cost, answer = take_mail(bench, "pass\n" + body, plain)
        assert answer and "could not be read" not in answer, what
        bench.report(f"reading {what}, in seconds", cost.seconds, 1, f"{cost.mebibytes:.0f} MiB")


def growth(bench: Bench) -> None:
    """Each at a tenth of its limit and near the limit. In step with size is a ratio up to 10."""
    for what, unit, count, content_type in [
        ("prose", PROSE, 3000, "text/plain"),
        ("quoted text", "> " + PROSE, 3000, "text/plain"),
        ("HTML", f"<div><b>Hello</b> {PROSE}</div>", 2000, "text/html"),
        ("order lines", "roll 1d6 for luck\n", 100, "text/plain"),
        ("MIME parts", f"--0\n\n{PROSE}", 49, "multipart/mixed; boundary=0"),
    ]:
        small, large = (take_mail(bench, unit * count * times, content_type) for times in (1, 10))
        assert "could not be read" not in large[1], what
        bench.report(
            f"ten times the {what}: time",
            large[0].seconds / small[0].seconds,
            10,
            f"{large[0].seconds:.2f} s; memory {large[0].mebibytes / small[0].mebibytes:.1f} times",
        )


MEASUREMENTS = {each.__name__: each for each in (
    turn, exodus, watchers, diplomacy, adjudicator, lua, many, idle, long, simulate, verify, site,
    limits, growth)}


def main(arguments: list[str]) -> int:
    if not arguments or not set(arguments[1:]) <= set(MEASUREMENTS):
        sys.exit(f"{__doc__}The measurements are: {', '.join(MEASUREMENTS)}")
    program = Path(arguments[0]).resolve()
    # Beside the program, since /tmp is often in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(prefix="bench-", dir=program.parent) as folder:
        bench = Bench(program, Path(folder))
        for name in arguments[1:] or MEASUREMENTS:
            MEASUREMENTS[name](bench)
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
