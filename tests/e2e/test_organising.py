"""Making, filling and starting matches by mail, and passing the moderator's role on."""

import shutil

import pytest

from host import SEATS, Host, address

MODERATED = ["--moderator", address("mod")]
QUAY = f"create quay gavel\ninvite bob {address('bob')}\nbot cyd\n"


@pytest.fixture
def host(tmp_path):
    made = Host(tmp_path)
    made.configure({"club.organisers": address("ada")})
    return made


def exists(host, match="quay"):
    return host.call("status", match, status=None).returncode == 0


def seats(host, match="quay"):
    return [seat["name"] + "*" * seat["bot"] for seat in host.status(match)["seats"]]


def create(host, text=QUAY):
    """Has Ada propose and confirm a match, and returns the mail that follows."""
    assert "please confirm the new match" in host.write("ada", text).only("ada")
    host.reply("ada", "yes")
    return host.run()


def join(host, name, match="friday"):
    host.write(name, f"join {match} as {name}")
    host.reply(name, "yes")
    return host.run()


def test_an_organiser_makes_a_match_by_mail(host):
    (proposal,) = host.write("ada", f"Hello,\n{QUAY}set deadline = 2d\nset zone=Europe/Rome\nAda")
    assert address("bob") in proposal and "pace=balanced" in proposal and not exists(host)
    host.reply("ada", "yes")
    post = host.run()
    assert post.names == ["ada", "bob"] and host.status("quay")["state"] == "open"
    assert f"{address('ada')} invites you" in post.only("bob") and "2 days" in post.only("bob")
    assert "waits for its guests" in host.write("eve", "list").only("eve")
    assert "no such free seat" in host.write("eve", "join quay as bob").only("eve")
    assert host.run(days=30) == []

    host.reply("bob", "Count me in!")
    assert host.run().names == ["ada", "bob"] and seats(host) == ["ada", "cyd*", "bob"]
    assert '"pace": "balanced"' in host.everything_public("quay")
    assert "moves the deadline" in host.ask("ada", "extend 1d")
    assert "gets no preview" in host.ask("ada", "preview")


@pytest.mark.parametrize("setting, allowed", [
    ("example.org", True), ("@example.org", True), ("bob@example.com, EVE@example.org", True),
    ("ample.org", False), ("sub.example.org", False), (address("ada"), False)])
def test_only_an_organiser_may_create(host, setting, allowed):
    host.configure({"club.organisers": setting})
    (answer,) = host.write("eve", QUAY)
    assert bool(answer.ticket) == allowed and ("only the club's organisers" in answer) != allowed


def test_only_the_organisers_own_reply_confirms(host):
    host.write("ada", QUAY)
    host.reply("ada", "yes", sender=address("eve"))
    host.reply("ada", "yes", ticket="[quay.0.0123456789abcdef]")
    host.reply("ada", "yes", Auto_Submitted="auto-replied")
    assert host.run() == []
    assert "please confirm" in host.ask("ada", "I am out of the office until May.")
    host.run(days=14)
    host.reply("ada", "yes")
    assert host.run() == [] and not exists(host)


def test_a_proposal_can_be_amended_or_dropped(host):
    host.write("ada", QUAY)
    amended = host.ask("ada", f"invite bob {address('rob')}\nopen 1")
    assert address("rob") in amended and address("bob") not in amended and not exists(host)
    assert "you have said no" in host.ask("ada", "No, forget it")
    host.reply("ada", "yes")
    assert host.run() == [] and not exists(host)


@pytest.mark.parametrize("line, why", [
    ("set mirror=https://example.com/x.git", "no path or URL"),
    ("set link=https://example.com/", "no path or URL"),
    ("set components=/etc", "no path or URL"),
    ("set components=../games", "no path or URL"),
    ("set judged=yes", "cannot hold a seat"),
    ("set dedline=2d", 'did you mean "deadline"'),
    ("open 40", "seats, not 43"),
    ("invite dan", "invite NAME ADDR"),
    (f"invite dan {address('bob')}", "invited already"),
    ("invite dan judge@example.net", "orders are sent to"),
    ("bot bob", "bob"),
])
def test_a_bad_plan_is_refused_with_its_cause(host, line, why):
    (answer,) = host.write("ada", QUAY + line)
    assert "is not made" in answer and why in answer and not answer.ticket


def test_a_built_in_set_can_be_named_by_mail(host):
    bots = "".join(f"bot b{number}\n" for number in range(6))
    create(host, f"create den tabletop as lady\n{bots}set components=werewolf")
    assert seats(host, "den")[0] == "lady" and "seer" in host.everything_public("den")


def test_create_in_reply_to_a_report_leaves_that_match_alone(host):
    host.new(flags=["--moderator", address("ada")])
    before = host.status()
    assert "confirm the new match" in host.ask("ada", QUAY + "set deadline=1d")
    assert host.status() == before


def test_a_name_that_is_taken_meanwhile_is_refused(host):
    ticket = host.write("ada", QUAY).only("ada").ticket
    host.new(match="quay", seats=["dan", "eve"])
    assert "is not made" in host.ask("ada", "yes", ticket=ticket) and seats(host) == ["dan", "eve"]


def test_a_guest_who_declines_is_replaced(host):
    create(host)
    assert "is that a yes?" in host.ask("bob", "Sorry, I can't this month")
    host.reply("bob", "no")
    assert "bob has said no" in host.run().only("ada")
    host.reply("ada", f"invite dan {address('dan')}")
    assert "you are invited" in host.run().only("dan")
    host.ask("dan", "yes")
    assert seats(host) == ["ada", "cyd*", "dan"] and host.status("quay")["state"] == "running"


@pytest.mark.parametrize("text, outcome", [
    ("No worries, count me in", "running"), ("Hi Ada,\nI'd love to!", "running"),
    ("Why not", "running"), ("OK", "running"), ("Please remove me from this list", "declined"),
    ("No thanks", "declined"), ("Who is this?", "asked"), ("I'm not sure", "asked"),
    ("I'd love to, but I can't", "asked"), ("", "asked"), ("bid 1", "asked")])
def test_only_a_clear_yes_seats_a_guest(host, text, outcome):
    create(host)
    host.reply("bob", text)
    post = host.run()
    assert (host.status("quay")["state"] == "running") == (outcome == "running")
    assert ("is that a yes?" in post.only("bob")) == (outcome == "asked")
    assert any("has said no" in mail for mail in post.to("ada")) == (outcome == "declined")


def test_an_objection_to_a_proposal_makes_nothing(host):
    host.write("ada", QUAY + "bot dan")
    assert "not a clear yes" in host.ask("ada", "Wait, that's wrong") and not exists(host)
    assert address("bob") not in host.ask("ada", "remove bob")
    host.reply("ada", "No problem, go ahead")
    assert host.run().names == ["ada"] and seats(host) == ["ada", "cyd*", "dan*"]


def test_commands_may_come_with_a_yes(host):
    create(host)
    report = host.ask("bob", "Yes\nzone Asia/Tokyo\naway 2030-01-09 to 2030-01-20")
    assert "Skipped" not in report
    assert "JST" in report and host.status("quay")["deadline"] > "2030-01-20"


def test_only_the_yes_that_admits_goes_unremarked(host):
    create(host)
    report = host.ask("bob", "Yes\nzone Asia/Tokyo\nsure, lend me the harbour")
    assert "Skipped" in report and "sure, lend me the harbour" in report


def test_an_organiser_who_plays_gets_one_report_after_a_restore_with_the_news_on_top(host):
    create(host, "create quay gavel\nbot cyd\n")
    host.call("backup", host.folder / "backup")
    shutil.rmtree(host.home / "private/matches/quay")
    host.call("restore", host.folder / "backup")
    report = host.run().only("ada").text
    assert report.index("restored from a backup") < report.index("reply with")


def take_over(host, game, text):
    """Jo is invited to a bot's seat in a match that is under way, and answers so."""
    host.new(game=game, seats=["ada"], flags=["--bot", "bob"])
    host.moderate(f"invite bob {address('jo')}")
    host.run()
    return host.ask("jo", text)


def test_orders_that_come_with_a_yes_are_filed_or_refused(host):
    report = take_over(host, "tabletop", "yep!\nseal north\nadd 1 scroe")
    assert host.sheet("bob")[0] == "seal north" and "scroe" in report and "yep" not in report


def test_a_yes_with_pleasantries_gets_no_receipt(host):
    assert "Your last mail" not in take_over(host, "tabletop", "Yes\nThanks a lot!\nJo")


def test_a_bare_yes_or_no_is_not_taken_for_a_vote_on_a_draw(host):
    assert "Refused" not in take_over(host, "diplomacy", "yes\nzone Europe/Rome")
    assert "`draw" not in host.ask("jo", "Yes").text + host.ask("jo", "No").text


@pytest.mark.parametrize("text", ["Yes\nI'm away 2030-01-20 to 2030-01-25",
                                  "Yes\nMy time zone is Europe/Rome", "Yes! zone Europe/Rome"])
def test_a_setting_in_a_sentence_beside_a_yes_is_named_as_skipped(host, text):
    create(host)
    report = host.ask("bob", text)
    assert "Skipped" in report and text.splitlines()[-1] in report


def test_a_yes_from_another_address_is_pointed_out_to_the_guest(host):
    create(host)
    host.reply("bob", "yes", sender="bob@example.com")
    (note,) = host.run()
    assert note.to == address("bob") and "Only an answer from this address counts" in note
    assert "allow" not in note and "rekey" not in note and seats(host) == ["ada", "cyd*"]
    host.ask("bob", "yes")
    assert "bob" in seats(host)


def test_an_invitation_can_be_withdrawn_and_its_seat_offered_again(host):
    bots = "".join(f"bot bot{number}\n" for number in range(5))
    create(host, f"create quay diplomacy\ninvite bob {address('bob')}\n{bots}")
    assert "decline NAME" in host.ask("ada", f"invite hal {address('hal')}")
    host.reply("ada", f"decline bob\ninvite hal {address('hal')}")
    assert "withdrawn the invitation" in host.run().only("bob")
    host.reply("bob", "yes")
    host.reply("hal", "yes")
    host.run()
    assert "hal" in seats(host) and "bob" not in seats(host)


def test_an_invitation_to_no_seat_names_the_bots(host):
    host.new(seats=["ada"], flags=["--bot", "bob"])
    assert "a bot holds (bob)" in host.moderate(f"invite italy {address('jo')}", status=65).err


@pytest.mark.parametrize("text", ["Hi, can I watch friday?", "I would like to watch Friday."])
def test_a_sentence_that_asks_to_watch_is_the_command(host, text):
    host.new()
    assert "get the reports of friday" in host.write("ned", text).only("ned")


def test_a_new_judge_is_handed_the_turn_that_waits(host):
    host.new("judged=yes", flags=MODERATED)
    host.play_turn()
    host.moderate(f"handover {address('max')}")
    assert any("yours to judge" in mail for mail in host.run().to("max")) and host.turn() == 1


@pytest.mark.parametrize("text", ["Yes please, I would like to join friday as Ned",
                                  "Join friday as Ned please", "Hi!\njoin Friday as Ned. Thanks!"])
def test_a_sentence_that_names_a_match_asks_to_join_it(host, text):
    host.new(flags=["--open", "1"])
    assert "please confirm" in host.write("ned", text).only("ned")
    host.reply("ned", "yes")
    host.run()
    assert seats(host, "friday")[-1] == "Ned"


def test_a_guest_who_answers_late_takes_over_from_the_bot(host):
    create(host, QUAY + "open 1")
    host.ask("ada", "start with bots")
    assert seats(host) == ["ada", "cyd*", "bob*", "bot1*"]
    host.ask("bob", "yes")
    assert seats(host) == ["ada", "cyd*", "bob", "bot1*"]


def test_start_needs_enough_seats(host):
    host.new(seats=["ada"], flags=["--open", "3", *MODERATED])
    assert "only the moderator" not in host.ask("ada", "start") and not host.status()["turn"]
    assert "start with bots" in host.ask("mod", "start") and host.status()["open_seats"] == 3
    assert f"{address('bob')} has taken the seat" in join(host, "bob").only("mod")
    host.reply("mod", "start")
    assert host.run().names == ["ada", "bob", "mod"] and seats(host, "friday") == ["ada", "bob"]
    assert "free seats" not in host.write("eve", "list").only("eve")


def test_an_unlisted_match_is_found_only_by_its_name(host):
    host.new("listed=no", flags=["--open", "1"])
    assert "friday" not in host.write("eve", "list").only("eve")
    join(host, "eve")
    assert host.status()["state"] == "running"


def test_the_moderator_approves_or_declines_joiners(host):
    host.new("joining=approved", flags=["--open", "1", *MODERATED])
    for name in ("dan", "eve"):
        post = join(host, name)
        assert f"approve {name}" in post.only("mod") and "waiting for the" in post.only(name)
    assert host.status()["state"] == "open"
    host.reply("mod", "decline dan\napprove eve")
    post = host.run()
    assert "no seat this time" in post.only("dan") and seats(host, "friday") == [*SEATS, "eve"]


def test_only_the_moderator_sees_who_plays_and_watches(host):
    host.new(flags=MODERATED)
    host.write("eve", "watch friday")
    host.ask("eve", "yes")
    status = host.ask("mod", "status")
    assert f"{address('eve')} watches" in status and f"bob ({address('bob')}) plays" in status
    assert "example.org" not in host.ask("ada", "status")


def test_join_names_the_free_seats(host):
    host.new()
    host.ask("bob", "resign friday")
    for text in ("join", "join friday", "join friday as eve"):
        assert "join friday as bob" in host.write("eve", text).only("eve")


def test_the_moderators_role_is_handed_on_once_that_is_accepted(host):
    host.new(flags=MODERATED)
    old = host.tickets[address("mod")]
    host.reply("mod", f"handover {address('new')}")
    assert "take over that role" in host.run().only("new")
    host.reply("new", "yes")
    post = host.run()
    assert "no longer moderate" in post.only("mod") and "new moderator" in post.only("ada")
    host.reply("mod", "pause", ticket=old)
    assert host.run() == []
    assert "pauses the match" in host.ask("new", "pause")


def test_a_moderator_who_plays_cannot_get_the_secrets_by_handing_over(host):
    create(host, "create quay gavel\nbot bob\nbot cyd")
    host.reply("ada", f"handover {address('ada2')}")
    host.run()
    host.ask("ada2", "yes")
    assert "gets no preview" in host.ask("ada2", "preview")


def test_the_host_can_give_a_match_a_moderator(host):
    host.new()
    host.moderate("handover bob")
    assert "bob is now the moderator" in host.run().only("ada")
    assert "pauses the match" in host.ask("bob", "pause")


def test_rematch_invites_the_same_people_to_the_same_game(host):
    host.new("turns=1", "deadline=5d", "mirror=", flags=["--bot", "dan"])
    assert "Skipped as prose" in host.ask("bob", "Rematch?")
    host.play_turn()
    host.reply("bob", "Rematch?")
    (proposal,) = host.run()
    assert all(words in proposal for words in ("friday-2", "turns=1", "deadline=5d", "balanced"))
    host.reply("bob", "yes")
    assert host.run().names == list(SEATS)
    assert host.play_turn("yes", seats=["ada", "cyd"]).only("ada").ticket.startswith("[friday-2.1")
    assert seats(host, "friday-2") == ["bob", "dan*", "ada", "cyd"]


def test_the_host_can_keep_rematches_for_organisers(host):
    host.configure({"club.rematch": "no"})
    host.new("turns=1")
    host.play_turn()
    assert "only the club's organisers" in host.ask("bob", "rematch")
    assert "again: please confirm" in host.ask("ada", "rematch again")


def test_everyday_words_that_name_commands_are_still_chat(host):
    host.new()
    receipt = host.ask("ada", "Open season\nStart\ndecline nothing\nInvite friends\nCreate chaos")
    assert "Refused" not in receipt
