"""Stores a home as this build writes it, for test_stored_homes.py to open in every later one.

Run it for each new format, with BUILD_DIR and SOURCE_DIR set. Once that format is released, never
change what it made:
    python3 tests/e2e/store_home.py tests/homes/format-N.tar.gz
"""

import html
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote

from host import SOURCE, Host, address

# Short matches, since each must be played to its end.
GAMES = {
    "cave": (["bob"], ["length=short"]),
    "diplomacy": (["bob", "cyd"], ["last-year=1904"]),
    "dynasties": (["bob", "cyd"], []),
    "exodus": (["bob"], ["combat-cards=yes"]),
    "gavel": (["bob"], []),
    "mars": (["bob"], []),
    "tabletop": (["bob"], ["turns=8"]),
    "werewolf": (["bob", "cyd", "dee", "eli", "fay", "gus", "hal", "ivy"], []),
}


def two_rounds_of_exodus(folder):
    start = json.loads((SOURCE / "games/exodus/start.json").read_text())
    (folder / "start.json").write_text(json.dumps(start | {"rounds": 2}))
    return f"components={folder}"


def examples(report):
    bodies = [unquote(html.unescape(body)) for body in re.findall(r'body=([^"]*)"', report.html)]
    return [body for body in bodies if body.strip() not in ("", "done")]


def play_some(host, match, game, pace):
    """Leaves ada asked in mid-match, with a ruling made, an order on file and a plan."""
    bots, options = GAMES[game]
    if (game, pace) == ("exodus", "exact"):
        options = [*options, two_rounds_of_exodus(host.folder)]
    flags = [word for bot in bots for word in ("--bot", bot)]
    post = host.new(f"pace={pace}", *options, match=match, game=game, seats=["ada"], flags=flags)
    for _ in range(1 if game == "werewolf" else 3):  # She might not live any longer.
        post = host.play_turn("\n".join([*examples(post[-1])[:1], "done"]), seats=["ada"])
    host.moderate("announce Half time.", match=match)
    host.reply("ada", "\n".join([*examples(post[-1])[:1], "wait"]))
    host.run()
    return {"ticket": host.tickets[address("ada")], "sheet": host.sheet("ada", match),
            "status": host.status(match), "view": host.view("--as", "ada", match=match)}


def main(archive):
    with tempfile.TemporaryDirectory() as folder:
        host = Host(Path(folder))
        matches = {f"{game}-{pace}": play_some(host, f"{game}-{pace}", game, pace)
                   for game in GAMES for pace in ("postal", "balanced", "exact")}
        host.call("new", "waiting", "tabletop", "--player", f"bob <{address('bob')}>", "--open", 1)
        host.reply("ada", "press all: This waited in the inbox.")
        for path in host.home.glob("sent/new/*"):
            path.unlink()
        (host.home / "private/place.txt").unlink()  # An upgrade is no restore.
        (host.folder / "matches.json").write_text(json.dumps(matches))
        subprocess.run(["tar", "--owner=0", "--group=0", "-czf", Path(archive).resolve(), "home",
                        "matches.json"], cwd=folder, check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
