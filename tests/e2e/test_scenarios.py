"""Every game's scenarios hold, and between them they show every rule."""

import os
import re
import subprocess
from pathlib import Path

import pytest

GAMES = Path(__file__).resolve().parents[2] / "games"
RULE = r"[A-Z]+[0-9]+"


def run_scenarios(*paths):
    program = Path(os.environ["BUILD_DIR"]) / "turnpost"
    return subprocess.run([program, "scenario", *paths], capture_output=True, text=True)


def rules_in(rulebook):
    return set(re.findall(rf"^(?:- )?\**({RULE})\**[.:]", rulebook.read_text(), re.MULTILINE))


def rules_shown_by(scenario):
    heading = re.match(rf"# ({RULE}(?:, {RULE})*): \S", scenario.read_text())
    assert heading, f"{scenario} must start like '# T5, T6: what this shows'"
    return set(heading[1].split(", "))


each_game = pytest.mark.parametrize(
    "game", sorted(path.parent.name for path in GAMES.glob("*/game.am")))


@each_game
def test_the_scenarios_hold(game):
    paths = sorted(GAMES.glob(f"{game}/scenarios/*.scn"))
    result = run_scenarios(*paths)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == f"{len(paths)} passed, 0 failed\n"


@each_game
def test_every_rule_has_a_scenario(game):
    rules = rules_in(GAMES / game / "RULES.md")
    shown = set().union(*map(rules_shown_by, GAMES.glob(f"{game}/scenarios/*.scn")))
    assert rules
    assert shown == rules


def test_a_failure_is_located_and_the_other_files_still_run(tmp_path):
    wrong = tmp_path / "wrong.scn"
    wrong.write_text("game tabletop\nexpect /seats/ada/counters/purse = 99\n")
    right = tmp_path / "saved-by-notepad.scn"
    right.write_bytes(b"\xef\xbb\xbfgame tabletop\r\nexpect /seats/ada/counters/purse = 100\r\n")

    result = run_scenarios(wrong, tmp_path / "missing.scn", right)

    assert (result.returncode, result.stdout) == (1, "1 passed, 2 failed\n")
    assert f"{wrong}:2: " in result.stderr
    assert "missing.scn" in result.stderr
