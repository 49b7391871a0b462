"""Copying out the standard templates, the doctor's view of a host's own, and built-in sets."""

import pytest

from host import SOURCE, turnpost

STANDARD = SOURCE / "templates"


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def test_all_are_listed_and_copied_with_no_home(tmp_path):
    nowhere = ("--home", tmp_path / "none")
    assert turnpost(*nowhere, "templates").out.split() == sorted(files_in(STANDARD))
    turnpost(*nowhere, "templates", "--to", tmp_path / "copies")
    assert files_in(tmp_path / "copies") == files_in(STANDARD)


def test_a_copy_overrides_and_is_never_overwritten(host):
    host.call("templates", "report.md")
    path = host.home / "templates/report.md"
    path.write_text(path.read_text() + "\nBring biscuits.\n")
    assert "is there already" in host.call("templates", "--all").out
    assert "overridden" in host.call("templates").out
    host.call("doctor")
    assert "Bring biscuits." in host.new().only("ada")


def test_a_wrong_name_copies_nothing(host):
    done = host.call("templates", "report.md", "remindr.md", status=66)
    assert 'did you mean "reminder.md"' in done.err and files_in(host.home / "templates") == {}


@pytest.mark.parametrize("name, text, finding", [
    ("remindr.md", "# Soon\n", "did you mean reminder.md"),
    ("reminder.txt", "# Soon\n", "did you mean reminder.md"),
    ("help.md", "# Help\n", "did you mean pages/help.md"),
    ("biscuits.md", "# Soon\n", "biscuits.md overrides no template"),
    ("reminder.md", "# Soon\n\n{{dedline}}\n", ':3: there is no variable "dedline"; did you mean'),
    ("reminder.md", "# Soon\n{{#biscuits}}x{{/biscuits}}\n", 'no variable "biscuits"'),
])
def test_the_doctor_finds_a_slip(host, name, text, finding):
    (host.home / "templates" / name).write_text(text)
    assert finding in host.call("doctor", status=78).out


def test_the_doctor_allows_a_partial_of_the_hosts_own(host):
    (host.home / "templates/reminder.md").write_text("# {{match}}\n\n{{> footer.md}}\n")
    (host.home / "templates/footer.md").write_text("{{secret_hash}} {{grace_ends}}\n")
    assert "footer" not in host.call("doctor").out


def test_a_built_in_set_is_found_by_name(host):
    host.new("components=werewolf", seats=["ada", "bob", "cyd", "dee", "eve"])
    frozen = files_in(host.clone() / "components")
    wanted = files_in(SOURCE / "games/tabletop/sets/werewolf")
    assert wanted and wanted.items() <= frozen.items()
    done = host.call("new", "x", "tabletop", "--bot", "ada", "--bot", "bob",
                     "--set", "components=wolf", status=66)
    assert "the built-in sets are standard, auction, harbour, werewolf" in done.err
