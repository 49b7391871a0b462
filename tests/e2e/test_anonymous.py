"""Anonymous matches: nothing ties a person to a seat until the end."""

import re
import shutil

import pytest

from host import Host, address, turnpost

# No mail or page has these letters by chance.
PEOPLE = ("quilla", "xavier", "zuleika")


def start(host, *options, game="tabletop", flags=()):
    """Returns each person's seat, as their own first report tells it."""
    post = host.new("anonymous=yes", *options, game=game, seats=PEOPLE, flags=flags)
    return {name: seat_in(post.to(name)) for name in PEOPLE}


def seat_in(mails):
    (seat,) = {seat for mail in mails for seat in re.findall(r"You play (\S+) in", mail.text)}
    return seat


def named(text):
    return {name for name in PEOPLE if name in text.lower()}


def check_mail(post):
    """A mail may name its own reader, and nobody else."""
    assert post
    for mail in post:
        parts = [part.get_content() for part in mail.message.walk()
                 if part.get_content_maintype() == "text"]
        assert named(" ".join([*mail.message.values(), *parts])) <= named(mail.to), mail
    return post


def check_published(host):
    assert named(host.everything_public()) == set()
    assert named(host.call("show", "friday").out + str(host.status())) == set()


@pytest.mark.parametrize("game, pattern", [
    ("diplomacy", "austria|england|france|germany|italy|russia|turkey"),
    ("tabletop", "player-[123]")])
def test_nobody_is_named_until_the_end(host, game, pattern):
    site = host.folder / "site"
    host.configure({"site.dir": site})
    seats = start(host, game=game, flags=["--moderator", address("quilla")])
    assert all(re.fullmatch(pattern, seat) for seat in seats.values())
    host.write("wat", "watch friday")
    host.reply("wat", "yes")
    host.reply("xavier", f"press {seats['zuleika']}: hello\n\npress all: hello\n\nagree pause")
    host.reply("zuleika", "away 2030-02-01 to 2030-02-03")
    assert "wat" in check_mail(host.run()).names
    check_mail(host.play_turn("done", seats=PEOPLE))
    check_mail(host.play_turn("status\nboard\nreport 1\nmatches\nhistory", seats=PEOPLE[:2]))
    check_mail(host.write("stranger", "list"))
    check_published(host)
    pages = [path.read_bytes().decode(errors="replace") for path in site.rglob("*")
             if path.is_file()]
    assert len(pages) > 3 and named(" ".join(pages)) == set()

    host.moderate("end because enough")
    post = host.run()
    for name, seat in seats.items():
        told = f"{seat} was played by {name}"
        assert told in post.only("wat") and told in host.everything_public()
    turnpost("verify", host.clone())


def test_the_seats_are_dealt_by_lot_and_new_does_not_tell_them(host):
    players = [word for name in PEOPLE for word in ("--player", f"{name} <{address(name)}>")]
    places = set()
    for number in range(6):
        told = host.call("new", f"m{number}", "gavel", *players, "--set", "anonymous=yes").out
        assert "player-" not in told and re.findall(r"(\w+)@example.org", told) == list(PEOPLE)
        places.add(seat_in(host.run().to("quilla")))
    assert len(places) > 1


def test_gunboat_has_no_press(host):
    seats = start(host, "press=none", game="diplomacy")
    host.reply("quilla", f"press {seats['xavier']}: hello\n\npress all: hello")
    (receipt,) = host.run()
    assert "Refused" in receipt and "hello" not in host.everything_public()


@pytest.mark.parametrize("options, hidden", [((), True), (("waiting=shown",), False)])
def test_readiness_is_hidden_unless_it_is_asked_for_since_it_would_show_the_bots(
        host, options, hidden):
    start(host, *options, game="diplomacy", flags=["--bot", "robot"])
    status = host.ask("quilla", "status").text
    assert len(re.findall(r"hidden\W+hidden", status)) == (3 if hidden else 0)


def test_a_match_that_is_made_anonymous_before_its_start_hides_readiness_too(host):
    host.new(seats=PEOPLE[:2], flags=["--open", "1"])
    host.moderate("set anonymous=yes")
    host.moderate("start with bots")
    host.run()
    assert len(re.findall(r"hidden\W+hidden", host.ask("quilla", "status").text)) == 2


def test_an_agreement_is_counted_and_names_nobody(host):
    seats = start(host, "press=none", game="diplomacy")
    told = ""
    for name, line in [("quilla", "agree pause"), ("xavier", "agree pause"),
                       ("xavier", "agree continue")]:
        host.reply(name, line)
        told += host.run().only("zuleika").text
    assert all(part in told for part in ("(1 so far)", "(2 so far)", "A player wants to play on"))
    assert seats["quilla"] not in told.lower() and seats["xavier"] not in told.lower()


def test_a_name_is_no_way_to_find_a_seat(host):
    start(host, game="diplomacy", flags=["--moderator", address("quilla")])
    lines = ("press xavier: hello", "resend xavier", "replace xavier bot", "concede xavier")
    host.reply("quilla", "\n\n".join(lines))
    (receipt,) = host.run()
    assert all(f"{line} —" in receipt for line in lines), receipt
    assert "Refused" in receipt and host.sheet("quilla") == []
    host.moderate("set anonymous=no", status=65)


def test_a_moderator_who_plays_learns_nothing_when_a_seat_changes_hands(host):
    seat = start(host, flags=["--moderator", address("quilla")])["xavier"]
    check_mail([host.ask("quilla", "status")])
    host.reply("xavier", "resign friday")
    assert f"{seat} resigns" in check_mail(host.run()).only("quilla")
    host.write("newcomer", f"join friday as {seat}")
    host.reply("newcomer", "yes")
    post = host.run()
    assert seat_in(post.to("newcomer")) == seat
    mails = [*post.to("quilla"), host.ask("quilla", "status")]
    assert not any("newcomer" in mail for mail in mails)


def test_the_host_and_a_moderator_who_does_not_play_can_use_players_names(host):
    seats = start(host, flags=["--moderator", address("mod")])
    assert f"xavier ({address('xavier')}) plays" in host.ask("mod", "status")
    host.call("order", "friday", "quilla", stdin=b"bid 1")
    assert host.sheet("quilla") == host.sheet(seats["quilla"]) == ["bid 1"]
    host.reply("mod", f"replace xavier {address('newcomer')}")
    assert seat_in(host.run().to("newcomer")) == seats["xavier"]
    host.moderate("replace zuleika bot")
    check_published(host)
    host.moderate("end because enough")
    report = host.run().to("quilla")[-1]
    assert f"{seats['xavier']} was played by a later player" in report
    assert f"{seats['zuleika']} was played by the bot" in report


def test_a_late_guest_takes_over_their_bot_unnoticed(tmp_path):
    host = Host(tmp_path)
    host.configure({"club.organisers": address("quilla")})
    invitations = "".join(f"invite {name} {address(name)}\n" for name in PEOPLE[1:])
    host.write("quilla", f"create friday gavel\n{invitations}set anonymous=yes\nset settle=0m")
    host.play_turn("yes", seats=["quilla"])
    host.play_turn("yes", seats=["xavier"])
    host.play_turn("start with bots", seats=["quilla"])
    post = host.play_turn("yes", seats=["zuleika"])
    seat = seat_in(post.to("zuleika"))
    assert post.names == ["zuleika"]
    reports = host.play_turn("done", seats=PEOPLE)
    assert reports and not any(f"takes the seat {seat}" in mail for mail in reports)
    host.moderate("end because enough")
    assert f"{seat} was played by zuleika" in host.run().only("xavier")


def test_with_preferences_the_seats_are_numbered_and_press_goes_by_power(host):
    seats = start(host, "powers=preference", game="diplomacy")
    for name, power in zip(PEOPLE, ("turkey", "france", "italy")):
        host.reply(name, f"prefer {power}")
    assert f"{seats['quilla']} plays Turkey" in check_mail(host.run()).only("xavier")
    host.reply("quilla", "press france: hello")
    assert f"Turkey ({seats['quilla']}) writes" in check_mail(host.run()).only("xavier")
    check_published(host)


def test_a_restored_match_is_still_anonymous_and_a_rematch_has_the_same_people(host):
    seats = start(host, "turns=1")
    host.call("backup", host.folder / "backup.tar.gz")
    shutil.rmtree(host.home)
    host.call("restore", host.folder / "backup.tar.gz")
    check_mail(host.run())
    post = host.play_turn("done", seats=PEOPLE)
    assert f"{seats['xavier']} was played by xavier" in post.only("quilla")

    assert "anonymous=yes" in host.ask("quilla", "rematch")
    host.play_turn("yes", seats=PEOPLE[:1])
    post = host.play_turn("yes", seats=PEOPLE[1:])
    assert len({seat_in(post.to(name)) for name in PEOPLE}) == len(PEOPLE)
    host.moderate("end because enough", match="friday-2")
    assert named(host.run().only("xavier").text) == set(PEOPLE)
