"""Runs the program under strace, which can fail or kill it at any one system call."""

import itertools
import os
import re
import shutil

from host import PROGRAM

# LeakSanitizer cannot work under a tracer, and the only crashes are of our own making.
TRACEABLE = {**os.environ, "ASAN_OPTIONS": "detect_leaks=0:handle_segv=0"}
EVERY_FAULT = "EVERY_FAULT" in os.environ
IS_SANITIZED = b"__asan_init" in PROGRAM.read_bytes()

# Some processors have only the newer names.
CALLS = {"write": "write", "pwrite": "pwrite64", "sync": "fsync", "open": "openat",
         "rename": "?rename,?renameat,?renameat2", "unlink": "?unlink,unlinkat",
         "mkdir": "?mkdir,mkdirat", "link": "?link,linkat", "sleep": "clock_nanosleep",
         "fork": "clone"}


def traced(host, *words, calls, inject=None, path=None, status=None, stdin=b""):
    """The result has the lines of its `trace` too, and whether the fault `struck`."""
    log = host.folder / "trace"
    names = ",".join(CALLS[call] for call in calls)
    strace = ["strace", "-f", "-y", "-o", log, "-e", f"trace={names}"]
    strace += ["-e", f"inject={names}:{inject}"] if inject else []
    strace += [] if "signal" in (inject or "") else ["--seccomp-bpf"]  # faster, but sends none
    strace += ["-P", path] if path else []
    done = host.call(*words, prefix=strace, status=status, stdin=stdin, env=TRACEABLE)
    text = log.read_text(errors="replace")
    first_process = text.splitlines()[-1].split()[0]  # it ends last
    done.trace = re.findall(rf"^{first_process} +(\w+\(.*)", text, re.M)
    done.struck = done.returncode == -9 or "INJECTED" in text
    return done


def changes(host, trace):
    """The numbers of the calls that change the home. Of a long row of writes, only its ends."""
    numbers = []
    for target, row in itertools.groupby(enumerate(trace, 1), lambda call: call[1].split(",")[0]):
        row = [nth for nth, line in row if str(host.home) in line and "ENOENT" not in line]
        if not re.search(r"run\.lock|turnpost\.log", target):
            numbers += (
                row if EVERY_FAULT or "write" not in target else sorted({*row[:2], *row[-2:]})
            )
    return numbers


def thin_out(trace, numbers, alike):
    """Of the calls whose last path fits the pattern `alike`, keeps only the first and the last."""
    row = [nth for nth in numbers
           if alike and re.search(alike, re.findall(r'[<"](/[^>"]*)', trace[nth - 1])[-1])]
    return [nth for nth in numbers if EVERY_FAULT or nth not in row[1:-1]]


def each_fault(host, *words, stdin=b"", alike=None, by_turns=False):
    """
    Kills the command before each change that it makes to the home, and then fills the disk at each,
    always starting from the same home. Yields the result each time. A sanitized build is slow, so
    it takes a sample. `by_turns` is for a command with many steps: each gets one of the two faults.
    With $EVERY_FAULT set, nothing is left out.
    """
    saved = shutil.copytree(host.home, host.folder / "saved")
    (saved / "private/place.txt").unlink(missing_ok=True)  # These copies are not restores.
    seen = set(host.seen)

    def attempt(call, inject=None):
        shutil.rmtree(host.home)
        shutil.copytree(saved, host.home)
        host.seen = set(seen)
        return traced(host, *words, calls=[call], inject=inject, stdin=stdin)

    points = []
    for call in ("write", "pwrite", "sync", "rename", "unlink", "mkdir", "link"):
        # A kill at a write leaves what one at the sync or rename after it would, but less.
        faults = ["error=ENOSPC"] if "write" in call else ["error=ENOSPC", "signal=KILL"]
        trace = attempt(call).trace
        for index, nth in enumerate(thin_out(trace, changes(host, trace), alike)):
            chosen = [faults[index % len(faults)]] if by_turns and not EVERY_FAULT else faults
            points += [(call, f"{fault}:when={nth}") for fault in chosen]
    assert len(points) > 5
    for call, inject in points[::9] if IS_SANITIZED and not EVERY_FAULT else points:
        print(call, inject)
        done = attempt(call, inject)
        assert done.struck
        yield done
