"""Bad input gets an error with its place and its remedy, and changes nothing."""

import json
import os
import re
import shlex

import pytest

from host import address, compose, turnpost

TWO = ["--player", "ada <ada@example.org>", "--player", "bob <bob@example.org>"]


def refused(host, *words, status=65):
    before = host.snapshot()
    done = host.call(*words, status=status)
    assert host.snapshot() == before and done.out == ""
    return done.err


@pytest.mark.parametrize("words, status, message", [
    (["friday", "chess", *TWO], 65, 'no game "chess"; choose'),
    (["../x", "tabletop", *TWO], 65, "cannot name a match"),
    (["friday", "tabletop", *TWO[:2]], 65, "takes 2 to 64 seats, not 1"),
    (["friday", "tabletop", *TWO, "--bot", "ADA"], 65, 'already a seat "ada"'),
    (["friday", "tabletop", *TWO, "--bot", "a b"], 65, "letters, digits and hyphens"),
    (["friday", "tabletop", *TWO, "--player", "cyd <ADA@example.org>"], 65, "has a seat"),
    (["friday", "tabletop", *TWO, "--player", "cyd <judge@example.net>"], 65, "plus-address"),
    (["friday", "tabletop", *TWO, "--player", "cyd <c@example.org> CET"], 65, "Europe/Rome"),
    (["friday", "tabletop", *TWO, "--moderator", "mod"], 65, "--moderator"),
    (["friday", "tabletop", *TWO, "--set", "dedline=2d"], 65, 'did you mean "deadline"'),
    (["friday", "tabletop", *TWO, "--set", "deadline=2"], 65, "such as 3d"),
    (["friday", "tabletop", *TWO, "--set", "deadline=sun 8:00"], 65, "24-hour time"),
    (["friday", "tabletop", *TWO, "--set", "pace=fast"], 65, "write postal, exact or balanced"),
    (["friday", "tabletop", *TWO, "--set", "turns=many"], 65, "whole number from 0"),
    (["friday", "tabletop", *TWO, "--set", "mirror=ext::sh -c true"], 65, "git URL"),
    (["friday", "tabletop", *TWO, "--set", "turns"], 65, "KEY=VALUE"),
    (["friday", "tabletop", *TWO, "--set", "components=/nowhere"], 66, "no folder /nowhere"),
    (["friday", "tabletop", *TWO, "--set", "judged=yes", "--moderator", "ada@example.org"], 65,
     "cannot hold a seat"),
    (["friday", "tabletop", "--players", "/nowhere"], 66, "no file /nowhere"),
    (["friday", "tabletop", "--playr", "x"], 64, "turnpost new --help"),
    (["friday"], 64, "turnpost new MATCH GAME"),
])
def test_a_bad_match_is_not_made(host, words, status, message):
    assert message in refused(host, "new", *words, status=status)


def test_names_are_not_used_twice(host):
    host.new()
    assert "already a match" in refused(host, "new", "FRIDAY", "tabletop", *TWO, status=73)
    assert "a home already" in refused(host, "init", "--address", "x@example.net", status=73)


@pytest.mark.parametrize(
    "name, text, message",
    [
        (
            "counters.json",
            '[\n{"name": "a"},\n{"name": "b", "start": -1}\n]',
            "counters.json:3: /1/start: write a whole number from 0 to 999999",
        ),
        (
            "counters.json",
            '[\n{"name": "a", "strat": 1}\n]',
            "counters.json:2: /0/strat: there is no key",
        ),
        ("counters.json", '[\n{"name": "a"}\n{"name": "b"}]', "counters.json:3: this is not JSON"),
        (
            "decks.json",
            '[{"name": "a", "cards": ["x"]},\n{"name": "b", "cards": ["x"]}]',
            'decks.json:2: /1: the card "x" is in two decks',
        ),
        ("deck.json", "[]", "which are decks.json, tokens.json, counters.json"),
    ],
)
def test_a_bad_component_file_is_named_with_its_line(host, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    said = refused(host, "new", "friday", "tabletop", *TWO, "--set", f"components={tmp_path}")
    assert message in said and str(tmp_path) in said


def test_the_homes_components_override_and_are_frozen(host):
    own = host.home / "games" / "tabletop"
    own.mkdir()
    (own / "counters.json").write_bytes('[{"name": "gold", "start": 7}]\r\n'.encode("utf-8-sig"))
    host.new()
    (own / "counters.json").write_text("broken")
    host.play_turn("add 1 gold")
    assert host.view()["seats"]["ada"]["counters"] == {"gold": 8}


def test_a_spreadsheets_player_list_reads_like_a_clean_one(host, tmp_path):
    clean, saved = tmp_path / "clean.txt", tmp_path / "saved.csv"
    clean.write_text("Zoë <ada@example.org> Europe/Rome\nbob <bob@example.org>\n")
    saved.write_bytes("Name;E-mail;Zone\r\n;;\r\nZoë;ada@example.org;Europe/Rome\r\n"
                      "bob;bob@example.org;\r\n;;\r\n".encode("utf-8-sig"))
    outputs = [host.call("new", name, "tabletop", "--players", path).out.splitlines()[1:]
               for name, path in (("one", clean), ("two", saved))]
    assert outputs[0] == outputs[1] and "Europe/Rome" in outputs[0][0]

    clean.write_text("ada <ada@example.org>\n\nAda <bob@example.org>\n")
    assert f"{clean}:3: " in refused(host, "new", "three", "tabletop", "--players", clean)


@pytest.mark.parametrize("key, value, message", [
    ("smtp.ulr", "x", 'did you mean "smtp.url"'),
    ("smtp.password", "x", "smtp.password_command"),
    ("keep.days", "a week", "whole number"),
    ("imap.url", "http://127.0.0.1", "imap"),
    ("mail.address", "", "needs a value"),
])
def test_a_bad_setting_is_not_saved(host, key, value, message):
    host.call("config", "keep.days", "30")
    assert message in refused(host, "config", key, value, status=78)


def test_config_keeps_the_comments_and_can_mend_a_broken_file(host):
    conf = host.home / "turnpost.conf"
    original = conf.read_text()
    host.call("config", "smtp.user", "judge")
    assert host.call("config", "smtp.user").out == "judge\n"
    assert host.call("config", "imap.user").out == ""
    host.call("config", "smtp.user", "")
    assert conf.read_text() == original

    conf.write_text(original + "days = soon\n")
    line = original.count("\n") + 1
    assert f"{conf}:{line}: keep.days: " in refused(host, "run", status=78)
    host.deliver(compose(address("ada"), "still", "taken"))
    host.call("config", "keep.days", "7")
    host.run()


def test_a_template_in_the_home_overrides_and_a_bad_one_loses_nothing(host):
    host.new()
    own = host.home / "templates" / "receipt.md"
    own.write_text("# Got it, {{name}}\n\n{{#sheet}}\nunclosed\n")
    host.reply("ada", "vote aye")
    assert f"{own}:3: " in host.call("run", status=78).err
    assert host.collect() == [] and host.sheet("ada") == []
    assert f"{own}:3: " in refused(host, "new", "monday", "tabletop", *TWO, status=78)

    own.write_text("# Got it, {{name}} [really]\n")
    assert host.run().only("ada").subject.startswith("Got it, ada (really) [friday.1.")
    assert host.sheet("ada") == ["vote aye"]


@pytest.mark.parametrize("name", ["private/home.json", "private/matches/friday/match.json"])
def test_a_newer_format_is_refused_untouched(host, name):
    host.new()
    stored = json.loads((host.home / name).read_text())
    (host.home / name).write_text(json.dumps({**stored, "format": stored["format"] + 1}))
    assert "install a newer one" in refused(host, "moderate", "friday", "pause", status=78)


def test_a_damaged_match_holds_up_no_other(host):
    host.new()
    host.reply("ada", "pass")
    host.new(match="monday")
    damaged = host.home / "private/matches/friday/match.json"
    damaged.write_text(damaged.read_text()[:500])
    host.now = host.now.replace(day=11)
    assert f"{damaged} is damaged" in host.call("run", status=65).err
    assert host.turn("monday") == 2


def test_deliver_asks_to_be_tried_again(tmp_path):
    assert "no home" in turnpost("--home", tmp_path, "deliver", stdin=b"x", status=75).err


def test_the_home_is_found_by_the_environment(tmp_path):
    plain = {key: value for key, value in os.environ.items() if key != "TURNPOST_HOME"}
    turnpost("init", "--address", "a@example.net", env={**plain, "XDG_DATA_HOME": str(tmp_path)})
    home = tmp_path / "turnpost"
    assert (home / "private").stat().st_mode & 0o777 == 0o700
    done = turnpost("config", "mail.address", env={**plain, "TURNPOST_HOME": str(home)})
    assert done.out == "a@example.net\n"


def test_every_command_has_help_with_an_example():
    examples = re.findall(r"^ +turnpost (\w+.*)$", turnpost("--help").out, re.M)
    names = [shlex.split(example)[0] for example in examples]
    assert {"init", "config", "new", "run", "deliver", "order", "sheet", "status", "show", "verify",
            "moderate", "games", "rules", "demo", "simulate", "scenario"} <= set(names)
    for name, example in zip(names, examples):
        assert f"turnpost {example}" in turnpost(name, "--help").out
    assert 'did you mean "status"' in turnpost("stauts", status=64).err
    assert "2030-03-31T18:00:00Z" in turnpost("--now", "tomorrow", "games", status=64).err
    assert re.fullmatch(r"turnpost [\d.]+\n", turnpost("--version").out)


def test_rules_and_simulate_need_no_home():
    rules = turnpost("rules", "tabletop").out
    assert all(words in rules for words in ("T17.", "give CARD to SEAT", "ballots=open", "pace="))
    runs = [json.loads(turnpost("simulate", "tabletop", "--matches", 9, "--bots", "mixed", "--set",
                                "turns=4", "--json").out) for _ in range(2)]
    assert runs[0]["finished"] == 9 and runs[0]["mailings"] == {"median": 4, "max": 4}
    assert runs[0]["verbs"] == runs[1]["verbs"] and runs[0]["verbs"]["seal"] >= 9 * 4


def test_simulate_compares_the_one_sensible_bot_with_each_random_one():
    words = ["simulate", "gavel", "--seats", 3, "--matches", 20, "--bots", "mixed", "--seed", 1]
    wins = json.loads(turnpost(*words, "--json").out)["wins_by_bot"]
    assert (f"The one sensible bot won {wins['sensible']}, and each random one "
            f"{wins['random'] / 2:.0f} on average") in turnpost(*words).out


def test_simulate_gives_the_same_results_and_failures_with_any_number_of_jobs(tmp_path):
    def results(jobs):
        done = turnpost("simulate", "cave", "--matches=7", "--bots=mixed", "--json", "--jobs", jobs)
        return {**json.loads(done.out), "seconds": 0}
    assert results(1) == results(3) == results(9) and results(1)["matches"] == 7
    assert "from 1 to 256" in turnpost("simulate", "cave", "--jobs", 0, status=64).err

    # The sensible seat is the second only in the second match, which the second job plays.
    turnpost("scaffold", tmp_path / "duel")
    script = tmp_path / "duel/game.lua"
    script.write_text(script.read_text().replace(
        "    local worthy =", "    assert(me.number ~= 2, 'not the second')\n    local worthy ="))
    done = turnpost("simulate", script.parent, "--matches=2", "--bots=mixed", "--jobs=2", status=70)
    assert "match 2 of seed 1" in done.err and "not the second" in done.err


def test_a_comment_may_follow_a_setting(host):
    with open(host.home / "turnpost.conf", "a") as settings:
        settings.write("[imap]\nuser = judge  # the short name\nfolders = INBOX, #shared/games\n")
    assert host.call("config", "imap.user").out == "judge\n"
    assert host.call("config", "imap.folders").out == "INBOX, #shared/games\n"
    assert "comment" in host.call("config", "mail.name", "judge # 2", status=78).err


def test_a_list_of_components_may_have_to_be_filled(host, tmp_path):
    (tmp_path / "lots.json").write_text("[]")
    done = host.call(
        "new",
        "sale",
        "gavel",
        "--bot",
        "ada",
        "--bot",
        "bob",
        "--set",
        f"components={tmp_path}",
        status=65,
    )
    assert "lots.json:1: this list is empty" in done.err


def test_status_lists_the_mail_that_is_stuck(host):
    host.call("new", "friday", "tabletop", "--player", "ada <ada@example.org>", "--bot", "bob")
    host.deliver(b"not a mail")
    text = host.call("status").out
    assert "1 mail waits in the outbox" in text and "1 mail waits in the inbox" in text
    host.run()
    text = host.call("status").out
    assert "waits in" not in text and "Set aside" in text and "This is not a mail" in text


def test_simulate_prints_the_wins_that_its_json_has():
    words = ["simulate", "gavel", "--matches", 20, "--bots", "mixed"]
    wins = json.loads(turnpost(*words, "--json").out)["wins_by_seat"]
    rows = [line.split() for line in turnpost(*words).out.splitlines()]
    assert [int(row[1]) for row in rows if row and row[0] in ("ada", "bob", "cyd")] == wins
