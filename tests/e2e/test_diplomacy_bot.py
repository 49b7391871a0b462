"""Diplomacy's sensible bot, in seeded simulations. One refused line would fail any of them."""

import json

import pytest
from host import turnpost


def simulate(*flags):
    return json.loads(turnpost("simulate", "diplomacy", "--seed", 1, "--json", *flags).out)


@pytest.mark.parametrize("variant, seats, matches", [
    ("standard", 7, 21), ("1898", 7, 7), ("fleet-rome", 7, 7), ("france-vs-austria", 2, 8)])
def test_it_beats_random_bots_at_least_seven_times_in_ten(variant, seats, matches):
    result = simulate("--bots", "mixed", "--seats", seats, "--matches", matches,
                      "--set", f"components={variant}")
    assert result["wins_by_bot"]["sensible"] >= 0.7 * matches
    assert result["wins_by_bot"]["random"] <= 0.3 * matches


def test_seven_bots_fight_and_none_gives_up_in_the_opening():
    verbs = simulate("--matches", 4, "--set=last-year=1904", "--set=powers=preference")["verbs"]
    assert all(verbs[verb] > 0 for verb in ("support", "convoy", "build", "retreat", "remove"))
    assert verbs["prefer"] == 4 * 7
    assert verbs["draw"] == verbs["concede"] == verbs["waive"] == 0


def test_matches_with_no_last_year_end():
    result = simulate("--matches", 3, "--set", "last-year=0")
    assert result["finished"] == 3 and result["mailings"]["max"] <= 41 * 5


def play_on_own_map(folder, provinces, units, *flags):
    """The powers are named for the seats, and own their homes. A unit is "power kind place"."""
    places = [{"name": name, "title": name.title(), "outline": "0,0 9,0 9,9", "at": [5, 5],
               "label": [5, 5], **rest} for name, rest in provinces.items()]
    powers = [{"name": name, "title": name.title(), "adjective": name.title(), "colour": "#808080"}
              for name in ("ada", "bob")]
    (folder / "map.json").write_text(
        json.dumps({"size": [200, 200], "powers": powers, "provinces": places}))
    (folder / "start.json").write_text(json.dumps({
        "year": 1901, "season": "spring",
        "units": [dict(zip(("power", "unit", "province"), unit.split())) for unit in units],
        "centres": [{"power": place["home"], "province": place["name"]}
                    for place in places if "home" in place]}))
    return simulate("--seats", 2, "--set", f"components={folder}", *flags)


def centre(terrain="inland", **rest):
    return {"terrain": terrain, "centre": True, **rest}


def test_it_convoys_an_army_over_two_seas_to_a_centre_that_no_fleet_can_reach(tmp_path):
    result = play_on_own_map(tmp_path, {
        "isl": centre("coast", home="ada", fleet=["nea"]),
        "nea": {"terrain": "sea", "fleet": ["isl", "far"]},
        "far": {"terrain": "sea", "fleet": ["nea", "bea"]},
        "bea": {"terrain": "coast", "fleet": ["far"], "army": ["tow"]},
        "tow": centre(army=["bea"]),
        "kee": centre(home="bob"),
    }, ["ada army isl", "ada fleet nea", "ada fleet far", "bob army kee"],
        "--matches", 10, "--set", "last-year=1901")
    assert result["mean_score_by_seat"] == [2, 1]


def test_it_takes_a_held_centre_with_support(tmp_path):
    result = play_on_own_map(tmp_path, {
        "one": centre(home="ada", army=["kee"]),
        "two": centre(home="ada", army=["kee"]),
        "kee": centre(home="bob", army=["one", "two"]),
        "out": centre(home="bob"),
    }, ["ada army one", "ada army two", "bob army kee"], "--matches", 10, "--set", "last-year=1901",
        "--sheet", "bob=/dev/null")
    assert result["mean_score_by_seat"] == [3, 1]


def test_it_goes_back_to_guard_a_threatened_centre(tmp_path):
    (tmp_path / "raid").write_text("always A Pas - Hom\n")
    result = play_on_own_map(tmp_path, {
        "hom": centre(home="ada", army=["fie", "pas"]),
        "fie": {"terrain": "inland", "army": ["hom"]},
        "pas": {"terrain": "inland", "army": ["hom"]},
        "kee": centre(home="bob"),
    }, ["ada army fie", "bob army pas"], "--matches", 10, "--set", "last-year=1902",
        "--sheet", f"bob={tmp_path / 'raid'}")
    assert result["mean_score_by_seat"] == [1, 1]


def test_it_agrees_to_a_draw_only_after_three_years_of_deadlock(tmp_path):
    (tmp_path / "vote").write_text("always draw\n")
    result = play_on_own_map(tmp_path, {"hom": centre(home="ada"), "kee": centre(home="bob")},
                             ["ada army hom", "bob army kee"], "--matches", 1,
                             "--set", "last-year=0", "--sheet", f"bob={tmp_path / 'vote'}")
    assert result["wins_by_seat"] == [1, 1]
    assert result["mailings"]["max"] == 2 * 4 + 1, "1901, three more years, and then one vote"
