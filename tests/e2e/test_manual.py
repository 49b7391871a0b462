"""The manual against the program."""

import os
import re
import shlex
import subprocess
import textwrap

from host import JUDGE, PROGRAM, SOURCE, address, git, turnpost


def page(name):
    return (SOURCE / name).read_text()


def test_the_first_match_in_the_readme_plays(tmp_path):
    section = page("README.md").partition("## A first match")[2].partition("\n## ")[0]
    script = "\n".join(re.findall(r"^    (.*)", section, re.M))
    environment = {**os.environ, "TURNPOST_HOME": str(tmp_path / "home"),
                   "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-ec", script], env=environment, cwd=tmp_path, text=True,
                          capture_output=True, check=True, timeout=120)
    assert "Lay a cave card" in done.stdout
    assert re.search(r"ada (passes|fails) .* roll \d", done.stdout.rpartition("on file")[2])
    receipts = done.stdout.split("Your orders on file")[1:]
    assert len(receipts) >= 2 and "refused" not in done.stdout
    assert re.search(r"lay \S+ (left|right)\s+fly easier", receipts[0])


def test_the_exchange_in_the_readme_is_real(host):
    report, reply, receipt = re.findall(r":\n\n((?:(?:    .*)?\n)+)", page("README.md"))[:3]
    assert report in host.new(game="exodus").only("ada")
    assert receipt in host.ask("ada", reply)


def test_the_example_in_playing_is_taken(host):
    host.new()
    (reply,) = re.findall(r"\n\n((?:    .*\n+)+)", page("docs/playing.md"))
    host.reply("ada", reply)
    assert "share the bridge" in host.run().only("bob") and len(host.sheet("ada")) == 2


def test_the_commands_in_moderating_and_history_run(host):
    (make,) = re.findall(r"^    turnpost (new .*?[^\\])$", page("docs/moderating.md"), re.M | re.S)
    host.call(*shlex.split(make.replace("\\\n", "")))
    host.run()
    for _ in range(4):
        host.play_turn("add 1 score", seats=["ada", "bob"])
        host.run(minutes=15)
    host.moderate("end because enough")
    clone = host.clone()
    commands = re.findall(r"^    (git|turnpost) (.*?)  ", page("docs/history.md"), re.M)
    for program, words in commands:
        words = words.replace("./clone", str(clone)).split()
        assert git(clone, *words) if program == "git" else "turn 4" in host.call(*words).out
    assert len(commands) == 5


def test_the_scenario_in_the_manual_holds(tmp_path):
    example = re.search(r"^    # T6.*?\n(?=\S)", page("docs/scenarios.md"), re.M | re.S)[0]
    (tmp_path / "example.scn").write_text(textwrap.dedent(example))
    turnpost("scenario", tmp_path / "example.scn")


def test_every_match_option_is_documented_with_its_default():
    listed = re.findall(r"^- (\w+)=(\S*) —", turnpost("rules", "tabletop").out, re.M)
    table = re.findall(r"^\| `(\w+)` \| (?:`(\S+)` )?\|", page("docs/moderating.md"), re.M)
    assert len(listed) > 10 and sorted(listed) == sorted(table)


def test_every_command_by_mail_is_documented(host):
    host.new(flags=["--moderator", address("mod")])
    for name, heading, manual in (("ada", "Your commands", "playing"),
                                  ("mod", "The moderator's commands", "moderating")):
        text = host.ask(name, "help").text.partition(heading)[2]
        commands = set(re.findall(r"^- ([a-z]+)", text, re.M))
        known = (
            page(f"docs/{manual}.md") + page("docs/playing.md") + page("games/tabletop/RULES.md")
        )
        assert (
            len(commands) > 15 and {word for word in commands if f"`{word}" not in known} == set()
        )


def test_the_manual_pages_have_every_command_by_mail_and_every_match_option(host):
    host.new(game="gavel", flags=["--moderator", address("mod")])
    items = " ".join(re.findall(r"^\.It (.*)", page("docs/man/turnpost-orders.7"), re.M))
    for name, heading in (("ada", "Your commands"), ("mod", "The moderator's commands")):
        text = host.ask(name, "help").text.partition(heading)[2]
        commands = set(re.findall(r"^- ([a-z]+)", text, re.M))
        assert len(commands) > 15 and commands - set(re.findall(r"Ic (\w+)", items)) == set()

    listed = re.findall(r"^- (\w+)=\S* —", turnpost("rules", "gavel").out, re.M)
    items = " ".join(re.findall(r"^\.It Cm (.*)", page("docs/man/turnpost.1"), re.M))
    assert len(listed) > 10 and sorted(listed) == sorted(re.findall(r"\w+", items))


def test_the_code_in_writing_a_game_is_the_scaffolds_own():
    text, code = page("docs/writing-a-game.md"), page("data/scaffold/game.lua")
    excerpts = re.findall(r"```lua\n(.*?)```", text, re.S)
    assert len(excerpts) > 3 and len(code.splitlines()) < 80
    assert all(piece in code for excerpt in excerpts for piece in excerpt.split("\n\n"))


def test_the_reference_and_the_annotations_have_all_that_a_script_gets():
    runtime = "".join(page(f"src/lua/{name}.lua") for name in ("types", "declare", "playing"))
    given = set(re.findall(r'(?:\benv\.|^teller\(")(\w+)', runtime, re.M)) - {"table", "print"}
    linted = set(re.findall(r'"(\w+)"', page("data/scaffold/.luacheckrc"))) - {"lua54"}
    annotated = re.findall(r"^(?:function )?(\w+)(?: =|\()", page("data/scaffold/turnpost.d.lua"),
                           re.M)
    assert given | {"components"} == linted == set(annotated)
    shown_in_examples = {"state", "option", "each_seat", "verb", "question", "phase"}
    assert {name for name in given if f"`{name}" not in page("docs/lua.md")} <= shown_in_examples


def test_the_code_in_games_in_c_is_the_games_own():
    text, code = page("docs/games-in-c.md"), page("games/gavel/gavel.c")
    excerpts = re.findall(r"```c\n(.*?)```", text, re.S)
    assert len(excerpts) > 3 and all(excerpt in code for excerpt in excerpts)
    assert len(code.splitlines()) < 200
    assert all((SOURCE / path).exists() for path in re.findall(r"`(games/[\w/]+\.c)`", text))


def defines(code, function):
    return re.search(rf"^(#define |\w[^\n(]*\b){function}\(", code, re.M)


def test_the_files_and_functions_in_architecture_exist():
    text = page("docs/architecture.md")
    paths = set(re.findall(r"`((?:src|tests|contrib|\.ci)/[^` ]+)", text))
    if not (SOURCE / ".ci").exists():  # It works only in a git checkout, so no tarball has it.
        paths = {path for path in paths if not path.startswith(".ci/")}
    assert len(paths) > 40 and {path for path in paths if not (SOURCE / path).exists()} == set()

    placed = re.findall(r"^\| `(\w+)\(\)` \| `(\S+)` \|", text, re.M)
    assert len(placed) > 20
    assert [(name, path) for name, path in placed if not defines(page(path), name)] == []

    code = "\n".join(path.read_text() for path in SOURCE.glob("src/**/*.[ch]"))
    assert {name for name in re.findall(r"`(\w+)\(\)`", text) if not defines(code, name)} == set()


def test_architecture_describes_every_folder():
    text = page("docs/architecture.md")
    folders = {path.parent.relative_to(SOURCE) for path in SOURCE.glob("src/**/*.[ch]")}
    assert folders and {folder for folder in folders if f"`{folder}`" not in text} == set()


def test_every_setting_is_documented_with_its_default(host):
    listed = re.findall(r"^(\S+) = (.*)", host.call("config").out.replace(JUDGE, ""), re.M)
    rows = re.findall(r"^\| (`\w+\.\w+`.*?) \| (?:`(\S+)` )?\|", page("docs/hosting.md"), re.M)
    table = [(key, initial) for keys, initial in rows for key in re.findall("`(.*?)`", keys)]
    assert len(listed) > 20 and sorted(listed) == sorted(table)


def test_the_housekeeping_commands_in_hosting_run(host):
    host.new()
    host.moderate("end because enough")
    host.run()
    commands = re.findall(r"^    turnpost ((?:backup|restore|retire|forget) .*)",
                          page("docs/hosting.md"), re.M)
    for command in commands:
        host.call(*shlex.split(command.replace("~", str(host.folder)), comments=True))
    assert len(commands) == 5 and "friday" not in host.call("status").out
