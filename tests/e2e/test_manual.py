"""The manual against the program."""

import os
import re
import shutil
import subprocess

from host import JUDGE, PROGRAM, SOURCE, address, turnpost


def page(name):
    return (SOURCE / name).read_text()


def test_the_first_match_in_the_readme_plays(tmp_path):
    section = page("README.md").partition("## A first match")[2].partition("\n## ")[0]
    script = "\n".join(re.findall(r"^    (.*)", section, re.M))
    environment = {**os.environ, "TURNPOST_HOME": str(tmp_path / "home"),
                   "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-ec", script], env=environment, capture_output=True, check=True)
    assert b"What happened in turn 1" in done.stdout and b"ada rolls 2d6" in done.stdout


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


def test_the_code_in_writing_a_game_is_the_games_own():
    text, code = page("docs/writing-a-game.md"), page("games/gavel/gavel.c")
    excerpts = re.findall(r"```c\n(.*?)```", text, re.S)
    assert len(excerpts) > 3 and all(excerpt in code for excerpt in excerpts)
    assert len(code.splitlines()) < 200
    assert all((SOURCE / path).exists() for path in re.findall(r"`(games/[\w/]+\.c)`", text))


def test_every_setting_is_documented_with_its_default(host):
    listed = re.findall(r"^(\S+) = (.*)", host.call("config").out.replace(JUDGE, ""), re.M)
    rows = re.findall(r"^\| (`\w+\.\w+`.*?) \| (?:`(\S+)` )?\|", page("docs/hosting.md"), re.M)
    table = [(key, initial) for keys, initial in rows for key in re.findall("`(.*?)`", keys)]
    assert len(listed) > 20 and sorted(listed) == sorted(table)


def test_a_backup_restores_a_home_or_one_match(host):
    host.new()
    host.ask("ada", "seal north")
    (command,) = re.findall(r"^    (flock .*)", page("docs/promises.md"), re.M)
    subprocess.run(
        command.replace("~/.local/share/turnpost", "home"), shell=True, cwd=host.folder, check=True
    )
    for members in ([], ["./private/matches/friday", "./public/friday.git"]):
        for lost in [*members, "private/due"] if members else ["."]:
            shutil.rmtree(host.home / lost)
        host.home.mkdir(exist_ok=True)
        subprocess.run(["tar", "-xf", "../backup.tar.gz", *members], cwd=host.home, check=True)
        host.call("doctor")
        assert "north" in host.run(days=3).only("bob")
