"""Backups, restoring a home or a match, and homes that were put back by plain copying."""

import gzip
import io
import json
import shutil
import subprocess
import tarfile

import pytest

from host import SOURCE, Host, address, compose, git, turnpost

PAIR = ("ada", "bob")


def save(host):
    path = host.folder / "backup.tar.gz"
    host.call("backup", path)
    return path


def play(host, *turns):
    """Returns the mails that the players sent."""
    mails = []
    for turn in turns:
        mails += [host.reply(seat, f"seal {seat}-in-{turn}") for seat in PAIR]
        host.run(hours=1)
    return mails


def lose_match(host):
    shutil.rmtree(host.home / "private/matches/friday")
    shutil.rmtree(host.repository())


def check_history(host):
    git(host.repository(), "fsck", "--strict")
    turnpost("verify", host.clone())


def test_a_home_comes_back_whole_in_a_new_folder(host):
    host.new(seats=PAIR)
    play(host, 1)
    host.ask("ada", "seal quince\nwait")
    long_name = host.home / "templates" / ("long " * 30) / "notes"
    long_name.parent.mkdir()
    long_name.write_text("kept")
    (host.home / "hooks/quiet").write_text("#!/bin/sh\n")
    (host.home / "hooks/quiet").chmod(0o755)
    backup = save(host)
    assert backup.stat().st_mode & 0o777 == 0o600
    subprocess.run(["tar", "-tzf", backup], check=True, capture_output=True)
    before = {path: (path.stat().st_mode, path.is_file() and path.read_bytes())
              for path in host.home.rglob("*")}

    shutil.rmtree(host.home)
    host.call("restore", backup)
    changed = {str(path.relative_to(host.home)) for path, was in before.items()
               if not path.exists() or was != (path.stat().st_mode,
                                               path.is_file() and path.read_bytes())}
    assert {name for name in changed if not name.startswith(("private/due", "private/place"))} <= {
        "private/matches/friday/match.json", "private/run.lock", "private/settings.lock",
        "turnpost.log"}
    host.call("doctor")

    post = host.run()
    assert post.names == list(PAIR) and "restored from a backup" in post.only("bob")
    assert "seal quince" in post.only("ada") and "quince" not in post.only("bob")
    host.reply("ada", "done")
    assert "quince" in host.ask("bob", "pass")
    check_history(host)


def test_the_clock_starts_again(host):
    host.new("deadline=3d", seats=PAIR)
    backup = save(host)
    host.run(days=10)
    shutil.rmtree(host.home)
    host.call("restore", backup)
    host.run()
    assert (host.turn(), host.status()["deadline"]) == (1, "2030-01-20T12:00:00Z")


def test_mail_for_later_turns_waits_for_its_turn(host):
    host.new(seats=PAIR)
    backup = save(host)
    mails = play(host, 1)
    mails.append(host.reply("ada", "rekey"))
    host.run()
    mails += play(host, 2, 3)
    shutil.rmtree(host.home)
    host.call("restore", backup)
    for mail in mails[2:]:
        host.deliver(mail)
    assert host.run().names == list(PAIR) and host.run(hours=2) == []
    assert "5 mails wait in the inbox for a turn" in host.call("doctor").out

    for mail in mails[:2]:
        host.deliver(mail)
    for _ in range(4):
        host.run()
    assert host.turn() == 4 and not list(host.home.glob("inbox/*/*"))
    assert all(f"{seat}-in-{turn}" in git(host.repository(), "show", f"main:turns/{turn:04}.md")
               .replace("\\", "") for seat in PAIR for turn in (1, 2, 3))


def test_a_made_up_ticket_for_a_later_turn_does_not_wait(host):
    host.new(seats=PAIR)
    ticket = host.tickets[address("ada")].replace(".1.", ".2.")
    assert host.ask("ada", "seal quince", ticket=ticket).ticket == host.tickets[address("ada")]
    assert not list(host.home.glob("inbox/*/*")) and host.sheet("ada") == []


def test_a_lost_match_is_played_again_from_the_archive_and_others_are_untouched(host):
    host.new(match="other", seats=["cyd", "dee"])
    host.new(seats=PAIR)
    host.ask("ada", "press bob: hello there")
    backup = save(host)
    play(host, 1, 2)
    host.ask("cyd", "seal elsewhere")
    other = (host.home / "private/matches/other/match.json").read_bytes()
    lose_match(host)
    assert "4 later mails are back" in host.call("restore", backup, "Friday").out
    post = [mail for _ in range(3) for mail in host.run()]
    assert host.turn() == 3 and "bob-in-2" in post[-1]
    assert {mail.to for mail in post} == set(map(address, PAIR))
    assert (host.home / "private/matches/other/match.json").read_bytes() == other
    assert "friday" in host.ask("ada", "seal south", ticket="no ticket").ticket
    check_history(host)


@pytest.mark.parametrize("harm", ["file", "file and old pack", "file and packed tags"])
def test_a_match_goes_on_from_a_history_that_is_ahead_so_clones_can_pull(host, harm):
    host.new(seats=PAIR)
    play(host, 1)
    backup = save(host)
    play(host, 2)
    host.reply("ada", "always vote aye")
    play(host, 3)
    host.ask("bob", "seal open-turn\nwait")
    clone = host.folder / "clone"
    git(host.folder, "clone", "-q", "--no-local", host.repository(), clone)
    view, standing = host.view("--as", "ada"), host.sheet("ada")
    (host.home / "private/matches/friday/match.json").write_text("{")
    if "old pack" in harm:
        (host.repository() / "objects/pack/pack-turn-0001.pack").write_text("PACK")
    if "tags" in harm:
        git(host.repository(), "pack-refs", "--all")

    host.call("restore", backup, "friday")
    assert host.run().names == ["ada", "bob", "bob"]
    assert host.turn() == 4 and host.view("--as", "ada") == view
    assert host.sheet("ada") == standing == ["always vote aye"]
    assert "seal open-turn" in host.sheet("bob")
    host.play_turn("done", seats=PAIR)
    git(clone, "pull", "-q", "--ff-only")
    assert (clone / "turns/0004.md").exists()
    check_history(host)


def test_a_match_of_secrets_is_taken_up_in_mid_phase(host):
    host.new("pace=exact", game="mars", seats=PAIR)
    backup = save(host)
    for _ in range(4):
        host.moderate("resolve now")
        host.run()
    before = host.turn(), host.view("--as", "ada"), host.view("--as", "bob")
    shutil.rmtree(host.home / "private/matches/friday")
    host.call("restore", backup, "friday")
    assert (host.turn(), host.view("--as", "ada"), host.view("--as", "bob")) == before
    host.moderate("resolve now")
    host.run()
    host.moderate("end because enough")
    check_history(host)


def test_a_match_that_has_ended_since_stays_ended_and_mails_nobody(host):
    host.new("turns=1", seats=PAIR)
    backup = save(host)
    play(host, 1)
    host.call("retire", "friday")
    host.call("restore", backup)
    assert host.run() == [] and host.status()["state"] == "over"


def test_a_faulty_template_can_be_mended_in_mid_restore(host):
    host.new(seats=PAIR)
    template = host.home / "templates/report.md"
    template.write_text("{{#never closed")
    backup = save(host)
    shutil.rmtree(host.home)
    assert "report.md" in host.call("restore", backup, status=None).err
    assert "a restore was cut short" in host.call("doctor", status=78).out
    template.write_text("# Mended\n")
    assert "Mended" in host.run().only("ada")


def test_a_home_of_the_first_format_is_saved_and_restored(host):
    shutil.rmtree(host.home)
    subprocess.run(["tar", "--no-same-owner", "-xf", SOURCE / "tests/homes/format-1.tar.gz"],
                   cwd=host.folder, check=True)
    names = [path.stem for path in host.home.glob("public/*-exact.git")]
    before = [(host.turn(name), host.view(match=name)) for name in names]
    backup = save(host)
    shutil.rmtree(host.home)
    host.call("restore", backup)
    assert len(names) > 1 and [(host.turn(name), host.view(match=name)) for name in names] == before


def test_a_sound_match_that_has_moved_on_keeps_its_own_file(host):
    host.new(seats=PAIR)
    backup = save(host)
    play(host, 1)
    host.call("order", "friday", "ada", stdin=b"seal by-hand")
    assert "so it stays" in host.call("restore", backup).out
    assert (host.turn(), host.sheet("ada")) == (2, ["seal by-hand"])


def test_a_history_that_cannot_be_mended_is_kept_aside(host):
    host.new(seats=PAIR)
    backup = save(host)
    play(host, 1)
    (host.repository() / "objects/pack/pack-turn-0001.pack").write_text("PACK")
    assert "friday.git.damaged-1" in host.call("restore", backup, "friday").err
    host.run()
    assert host.turn() == 2 and (host.home / "public/friday.git.damaged-1/HEAD").exists()
    check_history(host)


def test_a_clone_gives_a_lost_home_its_later_turns(host):
    host.new(seats=PAIR)
    backup = save(host)
    play(host, 1, 2)
    clone = host.clone()
    shutil.rmtree(host.home)
    git(host.folder, "clone", "-q", "--bare", clone, host.repository())
    host.call("restore", backup)
    play(host, 3)
    git(clone, "pull", "-q", "--ff-only")
    assert (clone / "turns/0003.md").exists()


@pytest.mark.parametrize("form", ["gnu", "posix", "ustar"])
def test_a_backup_that_tar_made_restores_over_a_new_home(host, form):
    host.new(seats=PAIR)
    host.ask("ada", "seal quince")
    (host.home / "hooks/second-name").hardlink_to(host.home / "turnpost.conf")
    subprocess.run(["tar", f"--format={form}", "-czf", "b.tgz", "-C", "home", "."],
                   cwd=host.folder, check=True)
    new = Host(host.folder / "new", "other@example.net")
    new.call("restore", host.folder / "b.tgz")
    new.tickets = host.tickets
    assert (new.home / "hooks/second-name").read_text() == (host.home / "turnpost.conf").read_text()
    new.run()
    assert "quince" in new.ask("bob", "pass")


def altered(backup, change):
    """`change` is given each member and its contents, and yields those to put in its place."""
    out = io.BytesIO()
    with tarfile.open(backup) as old, tarfile.open(fileobj=out, mode="w:gz") as new:
        for member in old:
            data = old.extractfile(member).read() if member.isfile() else b""
            for info, contents in change(member, data):
                info.size = len(contents)
                new.addfile(info, io.BytesIO(contents))
    return out.getvalue()


def with_member(backup, *extras):
    def change(member, data):
        yield member, data
        if member.name == "private":
            yield from ((extra, b"x" * extra.isfile()) for extra in extras)
    return altered(backup, change)


def newer(backup, name):
    def change(member, data):
        is_it = member.name.endswith(name)
        yield member, json.dumps(json.loads(data) | {"format": 99}).encode() if is_it else data
    return altered(backup, change)


def link(name, target, kind):
    info = tarfile.TarInfo(name)
    info.type, info.linkname = kind, str(target)
    return info


def test_a_bad_file_is_named_and_changes_nothing(host):
    host.new(seats=PAIR)
    backup = save(host)
    good, outside = backup.read_bytes(), host.folder / "outside"
    plain = gzip.decompress(good)
    cases = [
        (b"", 65, "not a .tar.gz"),
        (b"hello", 65, "not a .tar.gz"),
        (gzip.compress(b"hello" * 999), 65, "cut short or damaged"),
        (good[:len(good) // 2], 65, "cut short or damaged"),
        (good[:-1], 65, "cut short or damaged"),
        (good[:-6] + bytes([good[-6] ^ 1]) + good[-5:], 65, "cut short or damaged"),
        (gzip.compress(plain[:-1024]), 65, "cut short or damaged"),
        (altered(backup, lambda m, d: [] if "home.json" in m.name else [(m, d)]), 65, "no backup"),
        (with_member(backup, tarfile.TarInfo("../../../../outside")), 65, "no plain path"),
        (with_member(backup, tarfile.TarInfo(str(outside))), 65, "no plain path"),
        (with_member(backup, link("x", backup, tarfile.LNKTYPE)), 65, "no plain path"),
        (newer(backup, "home.json"), 78, "format 99"),
        (newer(backup, "match.json"), 78, "format 99"),
    ]
    host.ask("ada", "seal quince")
    before = host.snapshot()
    for contents, status, message in cases:
        (host.folder / "bad").write_bytes(contents)
        for home in (host.home, host.folder / "new"):
            done = turnpost("--home", home, "restore", host.folder / "bad", status=status)
            assert message in done.err and "bad" in done.err and "restoring" not in done.err
    assert "no match" in host.call("restore", backup, "monday", status=66).err
    assert "no file" in host.call("restore", host.folder / "none", status=66).err
    assert host.snapshot() == before
    assert not outside.exists() and not (host.folder / "new").exists()


def test_a_link_in_a_backup_is_never_followed(host):
    host.new(seats=PAIR)
    outside = host.folder / "outside"
    outside.mkdir()
    (host.folder / "odd").write_bytes(with_member(
        save(host), link("games/x", outside, tarfile.SYMTYPE), tarfile.TarInfo("games/x/file")))
    assert "games/x is a link" in host.call("restore", host.folder / "odd", status=65).err
    assert list(outside.iterdir()) == []


def test_what_belongs_to_another_home_or_match_is_not_overwritten(host):
    host.new(seats=PAIR)
    backup = save(host)
    other = Host(host.folder / "other")
    other.new(seats=PAIR)
    lose_match(host)
    host.new(seats=PAIR)
    before = host.snapshot(), other.snapshot()
    assert "another home" in other.call("restore", backup, status=73).err
    assert "another match" in host.call("restore", backup, "friday", status=73).err
    assert (host.snapshot(), other.snapshot()) == before


def test_a_home_of_a_newer_format_is_not_restored_over(host):
    host.new(seats=PAIR)
    backup = save(host)
    path = host.home / "private/home.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format": 99}))
    before = host.snapshot()
    assert "format 99" in host.call("restore", backup, status=78).err
    assert host.snapshot() == before


def test_a_damaged_match_keeps_no_other_from_being_saved_or_restored(host):
    host.new(match="other", seats=["cyd", "dee"])
    host.new(seats=PAIR)
    (host.home / "private/matches/other/match.json").write_text("{")
    assert "other" in host.call("backup", host.folder / "b", status=65).err
    shutil.rmtree(host.home)
    assert "not restored: other" in host.call("restore", host.folder / "b", status=65).err
    assert host.turn() == 1 and host.repository("other").exists()


def test_a_backup_is_not_written_into_the_home_or_over_a_folder(host):
    before = host.snapshot()
    for path in (host.home / "public/b.tar.gz", host.folder, host.folder / "none/b.tar.gz"):
        assert str(path) in host.call("backup", path, status=73).err
    assert host.snapshot().keys() - before.keys() <= {host.home / "private/run.lock"}


def test_a_home_put_back_by_copying_fires_no_old_deadline_but_then_keeps_time(host):
    host.new("deadline=3d", "grace=0m", seats=PAIR)
    copy = shutil.copytree(host.home, host.folder / "copy")
    shutil.rmtree(host.home)
    shutil.copytree(copy, host.home)
    assert "seems to be a copy" in host.call("doctor").out
    assert "restored from a backup" in host.run(days=4).only("ada")
    assert (host.turn(), host.status()["deadline"]) == (1, "2030-01-14T12:00:00Z")

    subprocess.run(["chmod", "-R", "go-w", host.home], check=True)
    host.run(days=3)
    assert host.turn() == 2


def test_a_home_that_is_moved_or_saved_by_hard_links_is_no_copy(host):
    host.new("deadline=3d", "grace=0m", seats=PAIR)
    subprocess.run(["cp", "-al", host.home, host.folder / "links"], check=True)
    host.home = host.home.rename(host.folder / "moved")
    host.run(days=4)
    assert host.turn() == 2


def test_a_match_put_back_by_copying_goes_on_from_its_history(host):
    host.new(seats=PAIR)
    copy = shutil.copytree(host.home, host.folder / "copy")
    play(host, 1, 2)
    clone = host.clone()
    for part in ("private/matches/friday", "public/friday.git"):
        shutil.copytree(copy / part, host.home / part, dirs_exist_ok=True)
    host.deliver(compose(address("ada"), host.tickets[address("ada")], "seal quince"))
    host.run()
    assert "quince" in host.ask("bob", "pass") and host.turn() == 4
    git(clone, "pull", "-q", "--ff-only")
    check_history(host)
