"""Werewolf by mail: whole matches, press, what outsiders can tell, and the bots' balance."""

import json
import re

import pytest
from host import Host, git, turnpost

SEVEN = ("ada", "bob", "cyd", "dee", "eli", "fay", "gus")
VERBS = {"wolf": "kill", "seer": "see", "doctor": "protect", "hunter": "suspect",
         "villager": "suspect"}


def roles_in(post, seats=SEVEN):
    """Each seat's role, as its own first report gives it."""
    return {seat: re.search(r"You are (?:a|the) (\w+)\.", post.only(seat).text)[1]
            for seat in seats}


def cast_of(roles):
    """The seats in the order wolf, wolf, seer, doctor, hunter, villager, villager."""
    return sorted(roles, key=lambda seat: list(VERBS).index(roles[seat]))


def play(host, orders):
    for seat, text in orders.items():
        host.reply(seat, text)
    return host.run()


def test_a_match_runs_to_its_end_with_no_moderator(host):
    post = host.new(game="werewolf", seats=SEVEN)
    roles = roles_in(post)
    wolf, mate, seer, doctor, hunter, villager, other = cast_of(roles)
    assert sorted(roles.values()) == sorted([*VERBS, "wolf", "villager"])
    assert f"The pack: {wolf}, {mate}." in post.only(mate)

    post = play(host, dict.fromkeys(SEVEN, f"suspect {seer}") | {seer: f"see {wolf}"})
    assert f"{wolf} is a wolf" in post.only(seer) and "nobody has died" in post.only(other)
    post = play(host, dict.fromkeys(SEVEN, f"lynch {wolf}") | {wolf: "vote nobody"})
    assert f"{wolf} was a wolf" in post.only(other) and "nothing is asked" in post.only(wolf)
    for seat in set(SEVEN) - {wolf}:
        links = re.findall(r"body=(kill|see|protect|suspect)%20", post.only(seat).html)
        assert set(links) == {VERBS[roles[seat]]}
        assert re.findall(r"^(\w+) SEAT", post.only(seat).text, re.M) == [VERBS[roles[seat]]]

    play(host, dict.fromkeys((hunter, villager, other), f"suspect {mate}")
         | {mate: f"kill {hunter}", seer: f"see {other}", doctor: f"save {seer}"})
    assert "alone until" in host.ask(wolf, f"press {hunter}: shoot {seer}")
    last = play(host, {hunter: f"shoot {mate}"}).only(wolf)
    for line in ("The village wins", f"{doctor} was the doctor", f"{seer} looked at {wolf}",
                 f"{doctor} protected {seer}", f"The pack attacked {hunter}"):
        assert line in last
    turnpost("verify", host.clone())


def test_the_pack_and_the_dead_have_their_own_press(host):
    seats = (*SEVEN[:6], "pack")
    host.new("wolves=3", "hunter=no", game="werewolf", seats=(*seats, "hal", "ivy"))
    for seat in (*seats, "hal", "ivy"):
        is_wolf = seat in SEVEN[:3]
        known = '["ada","bob","cyd"]' if is_wolf else "[]"
        host.moderate(f"adjust /seats/{seat}/role {'wolf' if is_wolf else 'villager'} because why")
        host.moderate(f"adjust /seats/{seat}/wolves {known} because why")
    for seat in ("cyd", "dee", "eli"):
        host.moderate(f"adjust /seats/{seat}/fate hanged because why")
    host.run()

    def readers(seat, press):
        post = play(host, {seat: f"press {press}: psst"})
        return [name for name in post.names if name != seat], post.only(seat)

    assert "`press pack:`" in play(host, {"ada": "press pack: psst"}).only("bob")
    assert readers("ada", "pack")[0] == ["bob"]
    assert readers("fay", "pack")[0] == ["pack"]
    assert readers("dee", "dead")[0] == ["cyd", "eli"]
    for seat, to, why in (("cyd", "pack", "only to each other"),
                          ("cyd", "all", "only to each other"),
                          ("dee", "eli, fay", "only to each other"),
                          ("ada", "cyd", "cyd is dead"), ("fay", "dead", "no seat")):
        names, receipt = readers(seat, to)
        assert names == [] and why in receipt
    assert "psst" not in host.everything_public()

    host.play_turn("agree end", ("ada", "bob", "fay", "pack", "hal", "ivy"))
    assert host.status()["state"] == "over"


def seen_from_outside(folder, seed, pace):
    """Plays two nights with no death. Gives the roles, and all that an outsider has seen."""
    folder.mkdir()
    host = Host(folder)
    host.next_seed = lambda: seed
    roles = roles_in(host.new(f"pace={pace}", game="werewolf", seats=SEVEN))
    host.write("wes", "watch friday")
    seen = [host.ask("wes", "yes").text]

    watched = []

    def look(post):
        watched.extend(post.to("wes"))
        files = ("README.md", "state.json", "turns", "board.svg")
        seen.extend([post.names, [mail.text for mail in post.to("wes")],
                     host.call("status", "friday").out,
                     git(host.repository(), "grep", "-h", "", "main", "--", *files),
                     git(host.repository(), "log", "--format=%B", "main"),
                     git(host.repository(), "cat-file", "-s", f"main:sealed/{host.turn() - 1:04}")])

    def turn(orders):
        look(play(host, {seat: orders[seat] for seat in SEVEN[:6]}))
        look(host.run(hours=49))  # The last seat is reminded, and stays silent.
        look(host.run(hours=24))

    turn({seat: f"{'see' if roles[seat] == 'seer' else 'suspect'} gus" for seat in SEVEN})
    look(host.play_turn("vote nobody", SEVEN))
    turn({seat: f"{VERBS[roles[seat]]} gus" for seat in SEVEN})
    assert host.turn() == 4  # The doctor has saved gus.
    assert len(watched) == 3 and "nobody has died" in watched[-1]
    host.call("site", "friday", "--out", folder / "site")
    seen.append((folder / "site" / "friday" / "index.html").read_text())

    # Tickets, commits and the secret's hash differ between any two matches.
    return roles, re.sub(r"[0-9a-f]{40,}|\[friday[^\]]*\]", "", json.dumps(seen, indent=0))


@pytest.mark.parametrize("pace", ["postal", "balanced", "exact"])
def test_outsiders_cannot_tell_who_has_which_role(tmp_path, pace):
    roles, seen = seen_from_outside(tmp_path / "one", "2", pace)
    other_roles, other_seen = seen_from_outside(tmp_path / "two", "7", pace)
    assert all(roles[seat] != other_roles[seat] for seat in SEVEN)
    assert seen == other_seen


def test_a_silent_village_comes_to_an_end(tmp_path):
    (tmp_path / "empty").write_text("")
    sheets = [word for seat in SEVEN for word in ("--sheet", f"{seat}={tmp_path / 'empty'}")]
    done = turnpost("simulate", "werewolf", "--seats", 7, "--matches", 10, "--json", *sheets)
    assert sum(json.loads(done.out)["wins_by_seat"]) == 10 * 2  # Nobody hangs, so the pack wins.


@pytest.mark.parametrize("options, most", [(["wolves=4"], 3), (["wolves=3", "first-kill=yes"], 2)])
def test_too_many_wolves_are_refused(options, most):
    settings = [word for option in options for word in ("--set", option)]
    done = turnpost("simulate", "werewolf", "--seats", 7, *settings, status=65)
    assert f"could win before the first vote; set wolves={most} or fewer" in done.err


@pytest.mark.parametrize("seats, wolves, matches", [(6, 1, 400), (8, 2, 100)])
def test_each_side_wins_its_share_among_bots(seats, wolves, matches):
    done = turnpost("simulate", "werewolf", "--seats", seats, "--matches", matches, "--json")

    # A win for the pack has that many fewer winners than one for the village.
    fewer = matches * (seats - wolves) - sum(json.loads(done.out)["wins_by_seat"])
    assert 0.35 <= fewer / (seats - 2 * wolves) / matches <= 0.65
