"""`turnpost check` passes a sound game, and tells the author of a broken one what to change."""

import re
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest

from host import turnpost

CASES = tomllib.loads(Path(__file__).with_name("check_cases.toml").read_text())

# Lua is added before these texts of the scaffold's script.
PLACES = {
    "top": "game.summary =",
    "question": "  verbs = {bid},",
    "bot": "    local worthy",
    "dealt": "end\n\n-- G2 to G4",
    "opening": "    local bids, played",
    "sold": "    if #g.unsold == 0 then return",
    "next_lot": '    return "auction"\n  end,',
    "hooks": "function game.score",
}
TWO_SEATS = ("{2, 6, usual = 3}", "{2, 2}")
ONCE = ("--seeds", 1)


@pytest.fixture
def game(tmp_path):
    turnpost("scaffold", tmp_path / "duel")
    return tmp_path / "duel"


def edit(game, uses=(), replace=(), at=None, says=None):
    for part in uses:
        edit(game, **CASES["parts"][part])
    additions = [(PLACES[place], f"{lua}\n{PLACES[place]}") for place, lua in (at or {}).items()]
    script = (game / "game.lua").read_text()
    for old, new in [*additions, *replace]:
        assert script.count(old) == 1, old
        script = script.replace(old, new)
    (game / "game.lua").write_text(script)


def change(game, **case):
    """The scenarios go, as they are for the old rules. One number of seats is quicker."""
    shutil.rmtree(game / "scenarios")
    edit(game, replace=[TWO_SEATS])
    edit(game, **case)


def verdicts(done, word):
    """Each verdict of that kind, with the lines under it."""
    return re.findall(rf"^{word} +(.*\n(?: .*\n)*)", done.out, re.MULTILINE)


def line_of(game, words):
    script = (game / "game.lua").read_text()
    return script[:script.index(words)].count("\n") + 1


def test_the_scaffold_passes_with_its_scenarios_in_order(game):
    done = turnpost("check", game, *ONCE)
    passed = verdicts(done, "ok")
    assert passed[:3] == [f"{path}\n" for path in sorted((game / "scenarios").iterdir())]
    assert done.out.endswith(f"\n{len(passed)} passed, 0 failed\n")


def test_a_game_is_found_by_name_but_a_folder_here_wins(game, tmp_path):
    assert "built-in" in verdicts(turnpost("check", "gavel", *ONCE, cwd=tmp_path), "note")[0]
    change(game)
    shutil.copytree(game, tmp_path / "home/games/mine")
    done = turnpost("--home", tmp_path / "home", "check", "mine")
    assert "--seeds 20" in verdicts(done, "note")[-1]
    assert "no scenarios" in verdicts(done, "note")[0]
    game.rename(tmp_path / "gavel")
    assert "no scenarios" in verdicts(turnpost("check", "gavel", *ONCE, cwd=tmp_path), "note")[0]


def test_bad_input_is_named(game, tmp_path):
    assert "has no game.lua" in turnpost("check", tmp_path, status=66).err
    assert "--seeds" in turnpost("check", game, "--seeds", 0, status=64).err
    assert "--match" in turnpost("check", game, "--match", -1, status=64).err
    change(game, at={"top": "this is not Lua"})
    assert f"game.lua:{line_of(game, 'this is not')}:" in turnpost("check", game, status=65).err


def test_a_failed_scenario_does_not_stop_the_rest(game):
    edit(game, replace=[("{2, 6, usual = 3}", "{2, 3}")])
    scenario = game / "scenarios/g2-default.scn"
    scenario.write_text(scenario.read_text().replace("= [9, 5]", "= [9, 3]"))
    done = turnpost("check", game, status=1)
    [failure] = verdicts(done, "FAILED")
    assert "g2-default.scn:10:" in failure and "turnpost scenario -v" in failure
    assert "every match ends, whoever plays\n" in verdicts(done, "ok")


def test_an_error_that_every_scenario_meets_is_reported_once(game):
    edit(game, at={"dealt": "g.lots.x = 1"})
    [failure] = verdicts(turnpost("check", game, status=1), "FAILED")
    assert f"game.lua:{line_of(game, 'g.lots.x')}:" in failure


def test_an_error_says_where_it_was_and_how_to_see_it_again(game):
    change(game, at={"sold": 'print("left", #g.unsold) assert(#g.unsold ~= 3, "no such luck")'})
    [failure] = verdicts(turnpost("check", game, status=1), "FAILED")
    assert f"game.lua:{line_of(game, 'no such luck')}: no such luck" in failure
    assert re.search(r"2 seats, postal pace, mixed bots, seed \d+, turn 3\.", failure)
    again = turnpost(*shlex.split(failure.split("To see that match: turnpost ")[1]), status=1)
    assert verdicts(again, "FAILED") == [failure]
    assert "(to the moderator) left 3" in again.out


def test_more_seeds_play_more_matches(game):
    change(game, at={"dealt": 'local mark = roll(1000000, "mark") print(mark)'})
    mark = re.search(r"moderator\) (\d+)", turnpost("check", game, "--match", 13).out)[1]
    edit(game, replace=[("print(mark)", f"assert(mark ~= {mark})")])
    turnpost("check", game, *ONCE)
    assert "--match 13" in turnpost("check", game, "--seeds", 2, status=1).out
    assert "--match 13" in turnpost("check", game, status=1).out  # A quick game plays on unasked.


def add_verb(game, name):
    change(game, replace=[("verbs = {bid},", f'verbs = {{bid, verb("{name}", {{check = '
                           'function() return "not now" end})},')])


@pytest.mark.parametrize("name", ["resign", "board", "status", "help", "press", "rules"])
def test_a_verb_that_hides_a_players_command_fails(game, name):
    add_verb(game, name)
    [failure] = verdicts(turnpost("check", game, *ONCE, status=1), "FAILED")
    assert f'The verb "{name}" hides the command "{name}' in failure


@pytest.mark.parametrize("name", ["resign", "pause", "reload"])
def test_a_ruling_that_hides_any_command_fails(game, name):
    change(game, at={"top": f'ruling("{name}", {{run = function() end}})'})
    [failure] = verdicts(turnpost("check", game, *ONCE, status=1), "FAILED")
    assert f'The ruling "{name}" hides the command "{name}' in failure


@pytest.mark.parametrize("name", ["history", "extend"])
def test_a_command_that_yields_or_is_the_moderators_gets_a_note(game, name):
    add_verb(game, name)
    notes = verdicts(turnpost("check", game, *ONCE), "note")
    assert any(f'"{name}" is the game\'s order' in note for note in notes)


@pytest.mark.parametrize("name", CASES["fails"])
def test_a_fault_fails_with_advice(game, name):
    case = CASES["fails"][name]
    change(game, **case)
    failures = verdicts(turnpost("check", game, status=1), "FAILED")
    assert any(all(words in failure for words in case["says"]) for failure in failures), failures


@pytest.mark.parametrize("name", CASES["warns"])
def test_a_suspicion_warns_and_does_not_fail(game, name):
    case = CASES["warns"][name]
    change(game, **case)
    [warning] = verdicts(turnpost("check", game, *ONCE), "warning")
    assert all(words in warning for words in case["says"]), warning


@pytest.mark.parametrize("name", CASES["passes"])
def test_what_the_rules_mean_to_show_is_no_leak(game, name):
    change(game, **CASES["passes"][name])
    assert verdicts(turnpost("check", game, *ONCE), "warning") == []
