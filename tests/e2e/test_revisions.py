"""A game's rules change under a running match. tests/tools/gavel_*.sed say how."""

import json
import re
import shutil
import subprocess

import pytest

from forger import HISTORIES, Forger, claim, clone_of, complaint, replace, rewrite
from host import PROGRAM, SOURCE, git, turnpost

ALIKE, CHANGED = (PROGRAM.parent / "tests" / "tools" / f"turnpost_{number}" for number in (2, 3))
SEATS = ("ada", "bob")


def begin(host, *options):
    """Leaves a match in turn 2, with an adjustment made and ada's bid on file."""
    host.new(*options, game="gavel", seats=SEATS)
    bid(host, *SEATS)
    host.moderate("adjust /seats/bob/points 50 because he is new")
    host.run()
    bid(host, "ada")
    return host.sheet("ada")


def bid(host, *seats):
    for seat in seats:
        host.reply(seat, f"bid {host.view('--as', seat)['seats'][seat]['hand'][-1]}")
    return host.run()


def play_out(host):
    for _ in range(8):
        bid(host, *SEATS)
        if host.status()["state"] == "over":
            return host.clone()
    pytest.fail(f"the match does not end: {host.status()}")


def test_a_renamed_field_and_a_new_option_leave_a_match_as_it_was(host):
    sheet = begin(host)
    host.program = ALIKE
    assert host.run() == [] and host.sheet("ada") == sheet != []
    assert host.view()["seats"]["bob"]["florins"] == 50 and host.view()["options"] == {"tax": 0}
    assert f"A {sheet[0].split()[1]}, from ada" in bid(host, "bob").only("ada")
    assert host.view("--turn", 1)["seats"]["ada"].keys() == {"florins", "hand"}

    for command in ("rollback 2 because we can", "restart because we can"):
        host.moderate(command)
        host.run()
    account = turnpost("verify", play_out(host), program=ALIKE).out
    assert "from turn 2 on, the rules are revision 2" in account and "is a rollback" in account


def test_a_match_that_has_yet_to_start_keeps_the_old_rules_too(host):
    host.call("new", "friday", "gavel", "--player", "ada <ada@example.org>", "--open", 1,
              "--set", "settle=0m")
    host.run()
    host.program = ALIKE
    host.reply("bob", "join friday as bob", ticket="none")
    host.run()
    host.ask("bob", "yes")
    assert host.view()["options"] == {"tax": 0}
    assert "Not compared" not in turnpost("verify", play_out(host), program=ALIKE).out


@pytest.mark.parametrize("pace", ["postal", "exact"])
def test_a_paused_phase_catches_up_by_itself_and_keeps_its_sheets(host, pace):
    sheet = begin(host, f"pace={pace}")
    before = host.view()["seats"]["ada"]["points"]
    host.program = CHANGED
    report = host.run(days=4).only("bob")
    assert "The rules have been updated" in report and host.status()["state"] == "running"
    assert host.sheet("ada") == sheet and host.view()["seats"]["bob"]["florins"] == 50
    assert host.view()["seats"]["ada"]["florins"] == before + 100
    assert f"A {sheet[0].split()[1]}, from ada" in bid(host, "bob").only("bob")

    host.moderate("rollback 1 because we can")
    assert "The rules have been updated" in host.run().only("ada")
    said = complaint(play_out(host), status=69, program=CHANGED)
    assert re.match(r"turnpost: turn 0, 1(, 2)?: played under other rules", said)


def test_an_older_program_refuses_a_newer_revision_untouched(host):
    begin(host)
    host.program = ALIKE
    bid(host, "bob")
    host.program = PROGRAM
    before = host.snapshot()
    assert "revision 2 of gavel" in host.call("moderate", "friday", "pause", status=78).err
    assert host.snapshot() == before


def test_the_home_and_histories_of_format_1_go_through_a_revision(host, tmp_path):
    for name in ("gavel", "gavel-exact"):
        clone = clone_of(HISTORIES / "format-1" / f"{name}.bundle", tmp_path)
        assert "this release tells" in turnpost("verify", clone, program=ALIKE).out

    shutil.rmtree(host.home)
    subprocess.run(["tar", "--no-same-owner", "-xf", SOURCE / "tests/homes/format-1.tar.gz"],
                   cwd=host.folder, check=True)
    was = json.loads((host.folder / "matches.json").read_text())["gavel-exact"]
    host.program = CHANGED
    host.reply("ada", "done", ticket=was["ticket"])
    host.run()
    log = git(host.repository("gavel-exact"), "log", "--format=%s").splitlines()
    assert log[1].endswith("the rules are updated")
    assert f"A {was['sheet'][0].split()[1]}, from ada" in git(
        host.repository("gavel-exact"), "show", f"main:turns/{len(log) - 1:04}.md")


@pytest.fixture
def upgraded(host):
    """A history whose turns 0 and 1 are of revision 1, and the rest of revision 2."""
    begin(host)
    host.program = ALIKE
    return play_out(host)


def test_revisions_start_at_the_matchs_and_never_fall(upgraded, tmp_path_factory):
    def said(change):
        return complaint(rewrite(upgraded, tmp_path_factory.mktemp("forged"), change),
                         program=ALIKE)

    assert "turn 3: it claims revision 1 of the rules, after a turn under 2" in said(
        claim(upgraded, [3], revision=1))
    assert "turn 0: its record claims revision 2" in said(
        Forger(upgraded, 0, edit_record=lambda record: record.update(revision=2)))


def test_an_earlier_revision_is_no_cover(upgraded, tmp_path_factory):
    def raise_a_score(tree):
        replace(tree / "state.json", '"points": ', '"points": 1')

    forged = rewrite(upgraded, tmp_path_factory.mktemp("forged"),
                     Forger(upgraded, 1, raise_a_score))
    assert "turn 1: state.json is not" in complaint(forged, program=ALIKE)
    complaint(forged, status=69, program=CHANGED)
