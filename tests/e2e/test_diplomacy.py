"""Diplomacy by mail: its year, its deadlines, press, votes, variants and replay."""

import json
import re

import pytest

from host import SOURCE, address, git, turnpost

RIVALS = ("austria", "italy")
FOLDER = SOURCE / "games/diplomacy"

# Italy takes Trieste in the Fall. Austria then has a retreat to make, and both have builds.
SPRING = {"austria": "A Bud - Ser, A Vie - Gal, F Tri H", "italy": "ven-tyr; rom-ven; nap-ion"}
FALL = {"austria": "A Ser H, A Gal - Rum, F Tri H",
        "italy": "A Ven - Tri\nA Tyr S A Ven - Tri\nF Ion - Tun"}
PLANS = {"austria": "plan F Tri R Alb else disband\nplan build A Vie",
         "italy": "plan if tri = 1 then build F Nap else waive\nplan build A Rom"}


def start(host, *options, seats=RIVALS, flags=()):
    return host.new(*options, game="diplomacy", seats=seats, flags=flags)


def send(host, *orders):
    """Each seat mails its lines from all the tables at once."""
    for seat in orders[0]:
        host.reply(seat, "\n".join(table[seat] for table in orders))
    return host.run()


def units(host, power):
    return sorted(f"{at['unit']} {name}" for name, at in host.view()["provinces"].items()
                  if at["power"] == power)


def check_year_was_played(host):
    assert units(host, "austria") == ["army rum", "army ser", "army vie", "fleet alb"]
    assert units(host, "italy") == ["army rom", "army tri", "army tyr", "fleet nap", "fleet tun"]


@pytest.mark.parametrize("pace", ["postal", "balanced", "exact"])
def test_with_plans_a_year_takes_two_mailings(host, pace):
    start(host, f"pace={pace}")
    assert "Fall 1901 moves" in send(host, SPRING).only("italy").subject
    post = send(host, FALL, PLANS)
    assert post.names == list(RIVALS)
    for report in post:
        assert "Spring 1902 moves" in report.subject
        for told in ("F Tri is dislodged by Italian A Ven, 2 to 1", "F Tri retreats to Alb",
                     "Italy takes Trieste (from Austria), Tunis", "Italy builds F Nap, A Rom"):
            assert told in report
    assert host.status()["deadline"] == "2030-01-10T12:00:00Z"
    check_year_was_played(host)
    turnpost("verify", host.clone())


def test_plans_need_no_deadline_of_their_own_where_turns_wait_for_theirs(host):
    start(host, "early=no")
    send(host, SPRING)
    host.run(days=3)
    assert all("Fall 1901 moves" in receipt.subject for receipt in send(host, FALL, PLANS))
    post = host.run(days=3)
    assert all("Spring 1902 moves" in post.only(seat).subject for seat in RIVALS)
    check_year_was_played(host)


def test_a_bots_retreats_and_builds_cost_no_mailing(host, tmp_path):
    position = {
        "year": 1901, "season": "fall",
        "units": [{"power": power, "unit": "army", "province": province} for power, province in
                  [("italy", "mar"), ("italy", "gas"), ("france", "spa"), ("turkey", "ank")]],
        "centres": [{"power": power, "province": province} for power, province in
                    [("italy", "rom"), ("italy", "nap"), ("france", "par"), ("turkey", "con")]]}
    (tmp_path / "start.json").write_text(json.dumps(position))
    start(host, f"components={tmp_path}", seats=["italy"],
          flags=["--bot", "france", "--bot", "turkey"])
    host.reply("italy", "A Mar - Spa, A Gas S A Mar - Spa\nplan build A Rom")
    (report,) = host.run()
    assert "Spring 1902 moves" in report.subject and "Italy builds A Rom" in report


def test_a_retreat_or_build_that_waits_has_the_short_deadline(host):
    start(host)
    send(host, SPRING)
    post = send(host, FALL)
    assert "Retreat or disband: F Tri" in post.only("austria")
    assert "nothing is asked of you" in post.only("italy")
    assert host.status()["deadline"] == "2030-01-08T12:00:00Z"

    post = send(host, {"austria": "F Tri - Alb"})
    assert "Winter 1901 builds" in post.only("italy").subject
    assert host.status()["deadline"] == "2030-01-08T12:00:00Z"
    send(host, {"austria": "A Vie B", "italy": "build F Nap, A Rom"})
    assert host.status()["deadline"] == "2030-01-10T12:00:00Z"
    check_year_was_played(host)


def test_a_plan_that_falls_short_is_waited_for_and_then_counts(host):
    start(host)
    send(host, SPRING)
    post = send(host, FALL, {**PLANS, "italy": "plan build A Rom"})
    assert "F Tri retreats to Alb" in post.only("italy")
    assert "Build or waive 2 units in all" in post.only("italy")
    report = host.run(days=1).only("italy")
    assert "Italy builds A Rom" in report and "Italy stays 1 unit short" in report


def test_missed_retreats_and_builds_get_the_defaults_and_no_autopilot(host):
    start(host, "quick=5h", "pace=exact")
    send(host, SPRING)
    send(host, FALL)
    assert "Austrian F Tri is disbanded" in host.run(hours=5).only("austria")
    assert "Austria stays 2 units short" in host.run(hours=5).only("austria")
    assert not any(seat["autopilot"] for seat in host.status()["seats"])


def test_a_receipt_tells_orders_from_talk_and_says_what_is_amiss(host):
    start(host)
    receipt = host.ask("austria", "Hi all,\n\nMunich looks weak\nvie-tyr\nBud S Vie - Gal\n\nBud")
    assert host.sheet("austria") == ["A Vie - Tyr", "A Bud S A Vie - Gal"]
    assert "it matches no order of yours" in receipt and "Order your units: F Tri" in receipt
    assert "refused" not in receipt.title

    receipt = host.ask("austria", "F Tri - Ser\nA Vie - Gallicia")
    assert "a fleet in Trieste cannot reach Serbia" in receipt
    assert "Did you mean `A Vie - Gal`?" in receipt
    assert "you are ready" in host.ask("austria", "F Tri - Alb, A Vie - Gal").title


def test_an_order_for_a_unit_that_is_not_there_is_settled_by_the_right_one(host):
    start(host)
    assert "you have no unit in Serbia" in host.ask("austria", "A Ser - Rum, A Vie H, F Tri H")
    assert "you are ready" in host.ask("austria", "A Bud - Rum").title


def test_press_goes_by_power_and_its_orders_are_not_filed(host):
    start(host, "components=france-vs-austria", seats=["ada", "france"])
    host.reply("france", "press Austria:\nA Par - Bur\n\nA Mar - Spa\nend\nF Bre H")
    press = host.run().only("ada")
    assert "France writes to Austria (ada)" in press and "A Mar - Spa" in press
    assert host.sheet("france") == ["F Bre H"]
    host.reply("ada", "press fra: agreed")
    assert "Austria (ada) writes to France" in host.run().only("france")
    assert "Refused" in host.ask("ada", "press turkey: hello")


def test_press_may_be_written_as_for_a_judge(host):
    start(host)
    host.reply("austria", "press to italy\nTry this:\n\nA Vie - Tyr\nendpress\n"
                          "press Italy\nA Bud - Gal\nend\nF Tri H\n"
                          "BROADCAST\nA Bud - Rum\nENDBROADCAST")
    told = " ".join(mail.text for mail in host.run().to("italy"))
    assert all(order in told for order in ("A Vie - Tyr", "A Bud - Gal", "A Bud - Rum"))
    assert "says to all" in told and "F Tri H" not in told
    assert host.sheet("austria") == ["F Tri H"]


def test_the_text_of_refused_press_is_never_filed(host):
    start(host)
    for header, closer, why in [("press to itly", "endpress", "itly"),
                                ("press to itly", "", "the rest of the mail was not read"),
                                ("press italy", "", "the rest of the mail was not read"),
                                ("press grey to italy", "endpress", "grey"),
                                ("pres italy:", "end", "did you mean"),
                                ("press", "endpress", 'finish with a line "end"')]:
        host.reply("austria", f"{header}\nHello\n\nA Vie - Tyr\n{closer}")
        (receipt,) = host.run()
        assert "refused" in receipt.title and why in receipt, header
        assert host.sheet("austria") == []
    host.ask("austria", "Press on!\nPress to the east, my friends\n\nA Vie - Gal")
    assert host.sheet("austria") == ["A Vie - Gal"]


def test_press_that_promises_orders_and_stops_short_of_them_is_remarked_on(host):
    start(host)
    assert "ends in a colon" in host.ask("austria", "press italy: I suggest:\n\nA Vie - Tyr")
    assert "ends in a colon" not in host.ask("austria", "press italy: I agree.\n\nA Vie - Gal")


def test_a_skipped_sentence_that_holds_an_order_is_flagged_with_advice_that_fits(host):
    start(host)
    talk = "Munich looks weak\nWhat if Italy plays A Ven - Tri?"
    assert host.ask("austria", f"{SPRING['austria']}\n{talk}").title.endswith("you are ready")
    receipt = host.ask("austria", "On reflection I prefer A Vie-Tyr")
    assert "a line was skipped" in receipt.title and "A Vie - Gal" in host.sheet("austria")
    assert "plan if bel = 1 then" in receipt and "first word" not in receipt


def test_votes_are_secret_until_they_end_the_match(host):
    def mentions(text):
        return len(re.findall("draw|conce|vote", text))

    seats = [*RIVALS, "turkey"]
    start(host, seats=seats)
    without_votes = host.play_turn("done", seats=seats).only("italy")
    before = mentions(host.everything_public())
    post = send(host, {"austria": "draw\ndone", "italy": "done", "turkey": "concede italy\ndone"})
    assert "not all the survivors voted so" in post.only("austria")
    assert mentions(post.only("italy").text) == mentions(without_votes.text)
    assert mentions(host.everything_public()) == before
    host.play_turn("concede turkey\ndone", seats=seats)
    assert host.status()["state"] == "over" and host.view()["winners"] == ["turkey"]


@pytest.mark.parametrize("name, date, power, forces, count", [
    ("standard", "Spring 1901", "italy", ["army rom", "army ven", "fleet nap"], 22),
    ("fleet-rome", "Spring 1901", "italy", ["army ven", "fleet nap", "fleet rom"], 22),
    ("1898", "Spring 1899", "england", ["fleet edi"], 7),
    ("france-vs-austria", "Spring 1901", "france", ["army mar", "army par", "fleet bre"], 6)])
def test_a_variant_is_picked_by_name(host, name, date, power, forces, count):
    assert date in start(host, f"components={name}", seats=["ada", "bob"]).only("ada").subject
    provinces = host.view()["provinces"].values()
    assert units(host, power) == forces and len(provinces) == 75
    assert sum(bool(at["unit"]) for at in provinces) == count
    assert sum(bool(at["owner"]) for at in provinces) == count


def refusal(host, *options, seats=RIVALS):
    players = [word for seat in seats for word in ("--player", f"{seat} <{address(seat)}>")]
    settings = [word for option in options for word in ("--set", option)]
    return host.call("new", "friday", "diplomacy", *players, *settings, status=65).err


def test_a_variant_for_two_takes_no_third(host):
    why = refusal(host, "components=france-vs-austria", seats=["ada", "bob", "cyd"])
    assert "2 powers, too few for 3 seats" in why


def test_a_seat_cannot_be_named_for_a_power_that_the_variant_lacks(host):
    why = refusal(host, "components=france-vs-austria", seats=["austria", "england"])
    assert 'the seat "england"' in why and "its powers are austria, france" in why
    start(host, "components=france-vs-austria", seats=["austria"], flags=["--open", "1"])
    (answer,) = host.write("ada", "join friday as england")
    assert "its powers are austria, france" in answer


@pytest.mark.parametrize("file, items, which, change, why", [
    ("map", "provinces", {"name": "par"}, {"army": ["bre", "bur", "gas", "pic", "mun"]},
     "one-way border: an army can go from par to mun, but not back"),
    ("map", "provinces", {"name": "bar"}, {"fleet": ["nwg", "nwy", "stp/nc", "stp/sc"]},
     "one-way border: a fleet can go from bar to stp"),
    ("map", "provinces", {"name": "mun"}, {"fleet": ["kie"]}, "mun is inland"),
    ("map", "provinces", {"name": "par"}, {"army": ["oz"]}, 'par borders "oz"'),
    ("start", "units", {"province": "mun"}, {"unit": "fleet"}, "mun is inland"),
    ("start", "units", {"province": "war"}, {"province": "mos"}, "two units in mos"),
    ("start", "units", {"province": "stp"}, {"coast": None}, "must name one"),
    ("start", "units", {"province": "par"}, {"province": "nth"}, "nth is a sea"),
    ("start", "centres", {"province": "par"}, {"province": "bur"}, "not a supply centre")])
def test_a_bad_map_or_position_is_refused_with_its_line(host, file, items, which, change, why):
    whole = json.loads((FOLDER / f"{file}.json").read_text())
    rows = whole.pop(items)
    (place,) = [place for place, row in enumerate(rows) if which.items() <= row.items()]
    rows[place].update(change)
    path = host.folder / f"{file}.json"
    lines = ",\n".join(map(json.dumps, rows))
    path.write_text(f'{json.dumps(whole)[:-1]}, "{items}": [\n{lines}]}}')
    told = refusal(host, f"components={host.folder}")
    assert f"{path}:{place + 2}:" in told and why in told


def test_the_history_and_the_replay_go_by_years(host):
    start(host, "components=france-vs-austria", seats=["austria"], flags=["--bot", "france"])
    for orders in ("A Bud - Ser", "plan waive", ""):
        host.ask("austria", f"{orders}\ndone")
    clone = host.clone()
    index = (clone / "README.md").read_text()
    assert "| Year |" in index and "| 1901 | Winter 1901" in index
    assert "| 1902 | Spring 1902" in index
    turnpost("site", clone, "--out", host.folder / "site")
    pages = " ".join(path.read_text() for path in host.folder.glob("site/**/*.html"))
    assert ">1901</span>" in pages and ">1902</span>" in pages and "Round 19" not in pages
    host.moderate("end because it is late")
    host.run()
    orders = git(host.repository(), "show", "main:orders.md")
    assert "`A Bud - Ser` — played as the story tells" in orders


def test_the_replay_names_each_seats_power(host):
    def front_page():
        turnpost("site", host.clone(), "--out", host.folder / "site")
        return (host.folder / "site/friday/index.html").read_text()

    start(host, "components=france-vs-austria", seats=["ada", "france"])
    host.play_turn("done", seats=["ada", "france"])
    page = front_page()
    assert "<bdi>Austria (ada)</bdi>" in page and ">No unit is dislodged.</span>" in page
    host.play_turn("concede austria\ndone", seats=["ada", "france"])
    assert "<b>Austria (ada)</b> wins" in front_page()
