"""What "make install" gives: the program, its manual pages, its completion and its manual."""

import os
import re
import subprocess

import pytest

from host import PROGRAM, SOURCE, turnpost


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    stage = tmp_path_factory.mktemp("stage")
    subprocess.run(
        ["make", "-C", PROGRAM.parent, "install", "prefix=/opt/games", f"DESTDIR={stage}"],
        env=os.environ | {"MAKEFLAGS": ""},
        check=True,
        capture_output=True,
    )
    assert [path.name for path in stage.iterdir()] == ["opt"]
    return stage / "opt" / "games"


def test_the_program_plays_away_from_its_source(prefix, tmp_path):
    subprocess.run(
        [prefix / "bin/turnpost", "--home", "home", "demo", "gavel"], cwd=tmp_path, check=True
    )
    assert "turns 0 to 6" in turnpost("verify", tmp_path / "home/public/demo.git").out


def anchors_of(page):
    """As a forge makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text().lower(), re.M)
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_every_link_in_the_manual_leads_somewhere(prefix):
    manual = prefix / "share/doc/turnpost"
    pages = [manual / "README.md", *manual.glob("docs/*.md")]
    assert len(pages) == 1 + len(list(SOURCE.glob("docs/*.md")))
    for page in pages:
        for target, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text()):
            path = page.parent / (target or page.name)
            assert path.exists() and (not anchor or anchor in anchors_of(path)), (page, target)


def test_the_manual_pages_have_every_command_flag_and_setting(prefix, host):
    page = (prefix / "share/man/man1/turnpost.1").read_text()
    commands = re.findall(r"^([a-z]+)  +[A-Z]", turnpost("--help").out, re.M)
    assert sorted(re.findall(r"^\.It Ic (\w+)", page, re.M)) == sorted(commands)
    flags = {
        flag
        for command in commands
        for flag in re.findall(r"--([a-z-]+)", turnpost(command, "--help").out)
    }
    assert flags | {"now", "help", "version", "home"} == set(
        re.findall(r"(?:Fl|\|) -([a-z-]+)", page)
    )

    page = (prefix / "share/man/man5/turnpost.conf.5").read_text()
    keys = re.findall(r"\w+\.\w+", " ".join(re.findall(r"^\.It Ic (.*)", page, re.M)))
    assert sorted(keys) == sorted(re.findall(r"^\S+", host.call("config").out, re.M))


def example(prefix, page):
    return re.search(r"\.Bd -literal.*\n((?s:.*))\.Ed", (prefix / "share/man" / page).read_text())[
        1
    ]


def test_the_manual_pages_examples_work(prefix, host, tmp_path):
    subprocess.run(["sh", "-ec", example(prefix, "man1/turnpost.1")], check=True,
                   env={"PATH": prefix / "bin", "HOME": tmp_path}, executable="/bin/sh")
    host.new()
    host.call("order", "friday", "ada", stdin=example(prefix, "man7/turnpost-orders.7").encode())
    assert len(host.sheet("ada")) == 4
    (host.home / "turnpost.conf").write_text(example(prefix, "man5/turnpost.conf.5"))
    assert host.call("config", "imap.user").out == "you@example.org\n"


@pytest.mark.parametrize("typed, offered", [
    ("do", ["doctor"]),
    ("--now 2030-01-01T00 : 00 : 00Z sh", ["sheet", "show"]),
    ("rules ta", ["tabletop"]),
    ("new sunday ex", ["exodus"]),
    ("new sunday exodus --set mov", ["movement="]),
    ("new sunday exodus --set pace = exact --mod", ["--moderator"]),
    ("status ", ["friday", "monday"]),
    ("show --json f", ["friday"]),
    ("show friday --as ", ["ada", "bob", "cyd", "moderator"]),
    ("order friday b", ["bob"]),
    ("moderate friday ro", ["rollback"]),
    ("config smtp.p", ["smtp.password_command", "smtp.per_hour"]),
    ("simulate --fill-in wer", ["werewolf"]),
    ("verify ", []),
])
def test_completion(prefix, host, typed, offered):
    host.new()
    host.new(match="monday")
    script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _turnpost "$1" "${!#}"; '
              'echo "${COMPREPLY[@]}"')
    done = subprocess.run(
        [
            "bash",
            "-c",
            script,
            prefix / "share/bash-completion/completions/turnpost",
            PROGRAM,
            "--home",
            host.home,
            *typed.split(" "),
        ],
        capture_output=True,
        text=True,
    )
    assert (sorted(done.stdout.split()), done.stderr) == (offered, "")
