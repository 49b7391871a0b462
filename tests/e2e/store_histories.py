"""Stores a finished history of each game, for test_rewording.py to verify with every later build.

Run it once for each release, with BUILD_DIR and SOURCE_DIR set, and never change what it made:
    python3 tests/e2e/store_histories.py tests/histories/format-N
"""

import sys
import tempfile
from pathlib import Path

from host import Host, git, turnpost

GAMES = ["cave", "diplomacy", "dynasties", "exodus", "gavel", "mars", "tabletop", "werewolf"]


def play_demo(folder, game, *flags):
    turnpost("--home", folder / game, "demo", game, "--seed", 1, *flags)
    (repository,) = (folder / game / "public").iterdir()
    return repository


def play_eventful_match(folder):
    """Turn 2 has a ruling and an adjustment, turn 3 is a rollback, and turn 4 a restart."""
    host = Host(folder)
    host.new("turns=3")

    def play_turn():
        for seat, bid, vote in (("ada", 3, "north"), ("bob", 12, "north"), ("cyd", 7, "south")):
            host.reply(seat, f"roll 1d1000\nbid {bid}\nvote {vote}\ndraw 1\nseal {seat} was here")
        host.run()

    play_turn()
    host.moderate("deal 2 pack")
    host.moderate("adjust /seats/ada/counters/score 5 because she asked nicely")
    play_turn()
    for command in ("rollback 2 because of a slip", "restart because of another"):
        host.moderate(command)
        host.run()
    play_turn()
    host.moderate("adjust /seats/bob/counters/score 9 because he did too")
    play_turn()
    return host.repository()


def play_match_of_odd_words(folder):
    """Its players write mentions, links and direction overrides."""
    host = Host(folder)
    host.new("turns=3")
    host.reply("ada", "press all: look \u202e *behind* you")
    host.play_turn("vote @octocat\nseal north \u202ehtuos\u202c")
    host.play_turn("vote a\u202eb\nseal \u2067# one\u2069")
    host.play_turn("vote www.example.com")
    return host.repository()


def main(target):
    target = Path(target).resolve()
    target.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        histories = {game: play_demo(folder, game) for game in GAMES}
        histories["gavel-exact"] = play_demo(folder / "exact", "gavel", "--set", "pace=exact")
        histories["eventful"] = play_eventful_match(folder)
        histories["odd-words"] = play_match_of_odd_words(folder / "odd")
        for name, repository in histories.items():
            git(repository, "bundle", "create", target / f"{name}.bundle", "--all")


if __name__ == "__main__":
    main(*sys.argv[1:])
