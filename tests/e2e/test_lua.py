"""Games in Lua: the interface, and a match of one from its folder to its history."""

import json
import shutil

import pytest

from host import SEATS, SOURCE, address, git, turnpost

MARKET = SOURCE / "tests/e2e/lua_games/market"
MODERATED = ("--moderator", address("mod"))


@pytest.fixture
def duel(tmp_path):
    turnpost("scaffold", tmp_path / "duel")
    return tmp_path / "duel"


def edit(folder, old, new):
    """Changes the script, and returns the line of the change."""
    script = (folder / "game.lua").read_text()
    assert script.count(old) == 1
    (folder / "game.lua").write_text(script.replace(old, new))
    return script.partition(old)[0].count("\n") + 1


def scenario(tmp_path, text, game=MARKET, status=0):
    (tmp_path / "a.scn").write_text(f"game {game}\n{text}")
    return turnpost("scenario", tmp_path / "a.scn", status=status)


def test_the_scaffold_plays_exactly_as_gavel_in_c_does(duel):
    def results(game):
        done = turnpost("simulate", game, "--matches", 30, "--seats", 4, "--json")
        return {**json.loads(done.out), "seconds": 0}
    assert results(duel) == results("gavel")


def test_scaffold_writes_over_nothing(duel):
    edit(duel, "A short auction with secret cards.\"", "Mine.\"")
    assert "is there already" in turnpost("scaffold", duel, status=73).err
    assert "Mine." in (duel / "game.lua").read_text()


def test_a_form_is_a_parser(tmp_path):
    scenario(tmp_path, """
        ada: Give Red Queen to B for 3
        ada: rent north high
        ada: rent south low
        ada: say 100% sure, or else
        ada: show ace knave
        bob: hand ace to cyd
        cyd: if gold > 5 then give ace to ada else keep
        expect ada filed give red queen to bob for 3
        expect ada foreseen gold: 4 spent, 1 left
        resolve
        expect /parcels/0 = {"card": "red queen", "to": "bob", "weight": 3}
        expect /parcels/1 = {"card": "ace", "to": "cyd", "weight": 0}
        expect /parcels counts 2
        expect /rents = {"north": 2, "south": 1}
        expect everyone told 100% sure, or else
        expect everyone told ada shows ace and knave.
        expect bob told ada sends you the red queen.
        expect cyd not told red queen
        expect bob sees /parcels/0/card = red queen
        expect cyd cannot see /parcels/0/card
    """)


def test_wrong_orders_get_their_reasons(tmp_path):
    scenario(tmp_path, """
        ada: give ace to ada
        expect ada refused that is you
        bob: give aec to ada
        expect bob refused give ace to ada
        cyd: give knave to ada
        expect cyd warned you hold no knave
        expect cyd offered give ace to ada
        expect cyd not offered give ace to cyd
        expect cyd not offered give knave
        expect cyd shown hand: ace, red queen
        expect cyd shown deck: 3 hidden
        expect everyone not shown friend
    """)


def test_a_last_word_stands_for_its_name_unless_another_name_has_it(tmp_path):
    scenario(tmp_path, """
        ada: give queen to bob
        expect ada filed give red queen to bob
        bob: Give Cyd the queen
        expect bob filed give red queen to cyd
    """)
    scenario(tmp_path, """
        component /cards/- {"name": "black queen"}
        ada: give queen to bob
        expect ada refused queen
    """)


def test_a_prompt_loses_its_full_stop(tmp_path, duel):
    edit(duel, '"Bid for the lot", {', '"Bid now.", {explain = function(_, me) '
         'return ({"Bid, ada.", "Well..."})[me.number] end,')
    scenario(tmp_path, """
        expect ada asked Bid, ada
        expect ada not asked Bid, ada.
        expect bob asked Well...
        expect cyd asked Bid now
        expect cyd not asked Bid now.
    """, game=duel)


def test_a_script_can_tell_that_it_is_asked_ahead(tmp_path, duel):
    edit(duel, "verbs = {bid},", 'verbs = {bid}, explain = function() '
         'return asked_ahead() and "If you bid" or "Bid now" end,')
    scenario(tmp_path, "expect ada asked If you bid", game=duel)
    scenario(tmp_path, "option pace=exact\nexpect ada asked Bid now", game=duel)


@pytest.mark.parametrize("pace, is_early", [("postal", True), ("exact", False)])
def test_an_error_in_an_early_call_says_so(tmp_path, duel, pace, is_early):
    line = edit(duel, "verbs = {bid},", 'verbs = {bid}, explain = function() error("oops") end,')
    done = scenario(tmp_path, f"option pace={pace}\nexpect ada asked Bid", game=duel, status=1)
    assert f"game.lua:{line}: oops" in done.err
    assert ("asked_ahead()" in done.err) == is_early


@pytest.mark.parametrize("default", ['"wave"',
                                     'function() for _ = 1, 9999 do end return "wave" end'])
def test_a_loop_of_questions_is_blamed_on_its_own_line(tmp_path, duel, default):
    edit(duel, "local bidding =",
         f'local waving = question("Wave", {{verbs = {{verb("wave")}}, default = {default}}})\n'
         "local bidding =")
    edit(duel, "asks = {bidding}", "asks = {bidding, waving}")
    line = edit(duel, "if #g.unsold == 0 then",
                "while true do ask(waving, g.seats[1]) end if #g.unsold == 0 then")
    done = scenario(tmp_path, "resolve\nexpect phase auction", game=duel, status=1)
    assert f"game.lua:{line}: the script runs for too long" in done.err


def test_refuse_knows_whether_an_order_is_for_later(tmp_path, duel):
    edit(duel, '"bid CARD", {', '"bid CARD", {refuse = function(_, _, _, is_for_later) '
         'return is_for_later and "not for later" or "not for now" end,')
    scenario(tmp_path, """
        ada: bid 3
        expect ada refused not for now
        bob: always bid 3
        expect bob refused not for later
    """, game=duel)


def small_game(tmp_path, declarations, run="", asks="asking"):
    """A game of one turn. Its declarations must have the questions that it asks."""
    (tmp_path / "game.lua").write_text(f"""game.seats = {{2}}
        local SHIP = kind("SHIP", one_of {{"ark", "brig"}})
        {declarations}
        phase("play", {{asks = {{{asks}}}, run = function(g) {run} return OVER end}})""")
    return tmp_path


def test_an_optional_list_that_is_left_out_is_empty_and_is_spelled_so(tmp_path):
    game = small_game(tmp_path, """
        local go = verb("go [with SHIP...]")
        local asking = question("Go", {verbs = {go}})""", """
        for seat, order in pairs(ask_all(asking)) do
          tell("%s names %d: <%s>", seat, #order.ship, go(order.ship))
        end""")
    scenario(tmp_path, """
        ada: go
        bob: go with ark brig
        resolve
        expect everyone told ada names 0: <go>
        expect everyone told bob names 2: <go with ark brig>
    """, game=game)


@pytest.mark.parametrize("form, values, words", [
    ("go SHIP...", "{}", "needs the ship, but argument 1 of go(…) is an empty list"),
    ("go [with SHIP to SEAT]", '"ark"', "needs the seat, but argument 2 of go(…) is nil"),
])
def test_an_order_is_not_spelled_with_a_gap(tmp_path, form, values, words):
    game = small_game(tmp_path, f"""local go = verb("{form}") go({values})""")
    assert words in turnpost("rules", game, status=65).err


def test_a_part_in_brackets_is_offered_whole_or_not_at_all(tmp_path):
    game = small_game(tmp_path, """
        local asking = question("Go", {verbs = {verb("go [with SHIP to SEAT]")}})""",
                      "ask_all(asking)")
    scenario(tmp_path, """
        expect ada offered go with brig to bob
        expect ada not offered go with to
    """, game=game)


def test_a_verb_can_answer_with_a_subject_and_without(tmp_path):
    game = small_game(tmp_path, """
        local fire = verb("fire SHIP")
        local each = question("Each", {verbs = {fire}, about = SHIP})
        local any = question("Any", {verbs = {fire}})
        phase("first", {asks = {any}, run = function(g)
          tell("First the %s.", ask(any, g.seats[1]).ship)
        end})""", """
        tell("Then %s and %s.", ask(each, g.seats[1], "ark").ship, ask(each, g.seats[1], "brig"))
        """, asks="each")
    scenario(tmp_path, """
        expect ada offered fire ark
        expect ada offered fire brig
        ada: fire brig
        resolve
        expect everyone told First the brig.
        ada: fire ark
        resolve
        expect everyone told Then ark and nil.
    """, game=game)


@pytest.mark.parametrize("form, first, second, line", [
    ("fire SHIP at SEAT", "SHIP", "SEAT", 5),
    ("fire SHIP", "SEAT", "SHIP", 4),
])
def test_a_verb_cannot_have_subjects_of_two_kinds(tmp_path, form, first, second, line):
    game = small_game(tmp_path, f"""local fire = verb("{form}")
        local one = question("One", {{verbs = {{fire}}, about = {first}}})
        local two = question("Two", {{verbs = {{fire}}, about = {second}}})""", asks="one, two")
    error = turnpost("rules", game, status=65).err
    assert f'game.lua:{line}: "fire" answers another question, about the ship' in error


def test_a_ruling_in_mid_phase_reaches_the_tables_that_the_phase_holds(tmp_path):
    scenario(tmp_path, """
        option pace=exact
        phase guess
        set /deck ["ace"]
        open
        expect ada asked Guess the top card of 1
        expect bob not asked
        set /seats/ada/gold 40
        moderator: silence bob
        ada: guess ace
        resolve
        expect everyone told ada has 41 gold.
        expect /seats/bob/silenced = true
    """)


def test_what_a_seat_owns_about_other_seats_is_its_own(tmp_path, duel):
    edit(duel, "each_seat { ", "each_seat { trust = owned(map(SEAT, number(0, 9))), ")
    edit(duel, "  if me and",
         '  if me then page:item("Trust %d.", me.trust[g.seats[2]]) end\n  if me and')
    scenario(tmp_path, """
        set /seats/ada/trust/bob 7
        expect ada shown Trust 7.
        expect bob shown Trust 0.
    """, game=duel)


def test_a_seat_that_is_not_asked_gets_no_default(tmp_path, duel):
    edit(duel, "verbs = {bid},", "verbs = {bid}, when = function(_, s) return s.number ~= 2 end,")
    scenario(tmp_path, """
        resolve
        expect everyone told ada bids
        expect everyone not told bob bids
    """, game=duel)


def test_components_can_be_replaced_and_options_refused(tmp_path):
    scenario(tmp_path, 'component /cards/- {"name": "joker"}\nada: show joker\n'
                       "expect ada filed show joker")
    done = scenario(tmp_path, "seats 2\noption tax=yes\nexpect /round = 1", status=1)
    assert "tax needs three seats" in done.err


@pytest.mark.parametrize("pace", ["postal", "balanced", "exact"])
def test_a_history_verifies_and_replays_without_the_folder(tmp_path, pace):
    shutil.copytree(MARKET, tmp_path / "My Market")
    turnpost("--home", tmp_path / "home", "demo", tmp_path / "My Market", "--set", f"pace={pace}")
    shutil.rmtree(tmp_path / "My Market")
    git(tmp_path, "clone", "-q", "home/public/demo.git", "clone")

    account = turnpost("verify", tmp_path / "clone").out

    assert "a match of my-market" in account and "not one of this release's" in account
    assert (tmp_path / "clone/components/game.lua").read_text() == (MARKET / "game.lua").read_text()
    assert "Round &lt;3&gt;" in (tmp_path / "clone/board.svg").read_text()
    assert (tmp_path / "home/site/demo/index.html").exists()


def test_a_game_says_who_may_press_whom(host):
    host.new(game=MARKET, flags=MODERATED)
    host.moderate("silence cyd")
    host.run()

    host.reply("ada", "press friends: Psst")
    host.reply("cyd", "press ada: Let me in\n\npress all: Hear me")
    post = host.run()

    assert "Psst" in post.only("bob") and "Psst" not in post.only("cyd")
    assert "you are silenced" in post.only("cyd") and "hush" in post.only("cyd")
    assert not any("Let me in" in mail for mail in post.to("ada"))


def test_a_folder_in_the_home_is_known_by_name_and_no_mail_names_a_path(host, duel):
    shutil.copytree(duel, host.home / "games/duel")
    host.configure({"club.organisers": address("ada")})

    assert "duel" in host.write("zed", "games").only("zed")
    assert "bid CARD" in host.write("yan", "rules duel").only("yan")
    assert "bid CARD" not in host.write("xia", f"rules {duel}").only("xia")
    assert "there is no game" in host.write("ada", f"create one {duel}\nbot bob").only("ada")
    host.write("ada", "create two duel\nbot bob")
    host.reply("ada", "yes")
    host.run()
    assert host.status("two")["game"] == "duel"


def test_a_match_keeps_its_own_script(host, duel):
    host.new(game=duel)
    shutil.rmtree(duel)
    assert "bids" in host.play_turn("done").only("ada")
    assert "bid CARD" in host.ask("ada", "rules duel")


FAULTS = {
    "phase": ("if #g.unsold == 0 then", "if #g.unsold + nil == 0 then"),
    "state": ("g.lot = table.remove(g.unsold, 1)\n    return", "g.lots = 1\n    return"),
    "describe": ("if me and #me.hand > 0 then", "if me and #me.hand < 6 and me.hand.x.y then"),
    "limit": ('tell("The %s goes', 'while pcall(function() end) do end tell("The %s goes'),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_an_error_pauses_its_match_alone_until_the_script_is_mended(host, duel, fault):
    good = (duel / "game.lua").read_text()
    line = edit(duel, *FAULTS[fault])
    host.new(game="gavel", match="other", seats=("dee", "eli"))
    host.new(game=duel, flags=MODERATED)
    for seat in (*SEATS, "dee", "eli"):
        host.reply(seat, "done")

    told = host.run(status=70).only("mod")

    assert f"game.lua:{line}:" in told and "reload because" in told
    assert (host.status()["state"], host.turn(), host.turn("other")) == ("paused", 1, 2)
    assert git(host.repository(), "rev-list", "--count", "main") == "1\n"
    assert "the match has already" in host.ask("mod", "reload because nothing")

    (duel / "game.lua").write_text(good)
    assert "only the host" in host.ask("mod", f"reload {duel} because I may")
    host.reply("mod", "reload because of my slip")
    assert "of my slip" in host.run().to("bob")[0]
    while host.status()["state"] == "running":
        host.play_turn("done")
    clone = host.clone()
    assert "turn 1 changes the game's script" in turnpost("verify", clone).out
    assert (clone / "components/game.lua").read_text() == good


def test_each_turn_is_verified_under_the_script_that_played_it(host, duel):
    host.new(game=duel)
    host.play_turn("done")
    host.moderate("adjust /seats/ada/points 50 because she was robbed")
    edit(duel, "buyer.points + worth[g.lot]", "buyer.points + 100")
    edit(duel, "state { lot", "state { extra = public(SEAT), lot")
    backup = host.folder / "before.tar.gz"
    host.call("backup", backup)
    host.moderate(f"reload {duel} because lots are dear")
    host.run()
    (host.home / "private/matches/friday/match.json").unlink()
    host.call("restore", backup)
    host.run()
    while host.status()["state"] == "running":
        host.play_turn("done")

    assert max(seat["score"] for seat in host.status()["seats"]) > 100
    turnpost("verify", host.clone())


def test_a_script_that_does_not_fit_the_match_is_refused(host, duel):
    host.new(game=duel)
    edit(duel, "points = public(", "score = public(")
    before = host.snapshot()[host.home / "private/matches/friday/match.json"]
    done = host.moderate(f"reload {duel} because why not", status=65)
    assert "must keep each field" in done.out + done.err and "points" in done.out + done.err
    assert json.loads(before)["components"] == json.loads(
        (host.home / "private/matches/friday/match.json").read_text())["components"]


def test_a_moderator_who_plays_is_told_the_line_and_no_secret(host, duel):
    line = edit(duel, "if #g.unsold == 0 then", "error('next is ' .. g.unsold[1]) if true then")
    host.new(game=duel, flags=("--moderator", address("ada")))
    for seat in SEATS:
        host.call("order", "friday", seat, stdin=b"done")
    post = host.run(status=70)
    assert any(f"game.lua:{line}" in mail for mail in post.to("ada"))
    assert not any("next is" in mail for mail in post)


SLIPS = [
    ('verb("bid CARD"', 'verb("bid CRAD"', 'declare it first with kind("CRAD"'),
    ('verb("bid CARD"', 'verb("done CARD"', "has a meaning in every game"),
    ('verb("bid CARD"', 'verb("bid CARD CARD"', "write the second as CARD2"),
    ('verb("bid CARD"', 'verb("bid CARD CARD2 CARD2"', "write the second as CARD3"),
    ('verb("bid CARD"', 'verb("bid yes|no red|blue"', 'declare the second with kind("NAME"'),
    ("game.summary", "game.sumary", 'game has no "sumary"'),
    ("lot = public(LOT)", "lot = LOT", "say who may see lot"),
    ("lot = public(LOT)", "lot = owned(LOT)", "must be in each_seat"),
    ("number(1, 12))", "number(12, 1))", "from 12 to"),
    ("one_of(components.lots)", 'one_of {"ice man", "ice man"}', "could not tell"),
    ("list(LOT)", "list(list(LOT, 1000), 1000)", "smaller limit"),
    ("{2, 6, usual = 3}", "{2, 99}", "the most seats"),
    ('verb("bid CARD"', 'verb("bid CARD CARD2 CARD3 CARD4 CARD5 CARD6 CARD7"', "at most 6 things"),
    ('"Bid for the lot", {', '"Bid", {shown = 65,', "`shown` must be a whole number from 1 to 64"),
    ('shuffle(deck, "cards")', 'roll(1000001, "luck")', "from 1 to 1000000, not 1000001"),
    ("ask_all(bidding)", f"ask_together({', '.join(['bidding'] * 7)})",
     "ask_together takes from 1 to 6 questions, not 7"),
    ("ask_all(bidding)", "ask_all(biding)", "ask takes a question first"),
    ("take(seat.hand,", "take(seat.hnad,", 'no field "hnad"'),
    ('shuffle(deck, "cards")', "shuffle(deck)", "needs a purpose"),
    ('shuffle(deck, "cards")', "math.random(6)", "use roll()"),
    ('shuffle(deck, "cards")', "table.sort(7)", "table.sort takes a list first, not 7"),
    ('shuffle(deck, "cards")', "table.remove(deck, 1.5)", "must be a whole number, not 1.5"),
    ('page:text("The', 'page.text("The', "with a colon"),
    ("bid(math.min(table.unpack(me.hand)))", "bid(me.hand[99])", "argument 1 of bid(…) is nil"),
    ("local bidding =", 'question("Pay", {verbs = {verb("bribe NUMBER")}}) local bidding =',
     'no phase takes "bribe"; add the question "Pay" to the `asks`'),
    ("return seat.points\n", "tell('x')\n", "works only in a phase"),
]


@pytest.mark.parametrize("old, new, words", SLIPS)
def test_a_slip_is_named_with_its_line(host, duel, old, new, words):
    line = edit(duel, old, new)
    done = turnpost("--home", host.folder / "demo", "demo", duel, status=None)
    if done.returncode == 69:  # It has paused itself.
        done = turnpost("simulate", duel, status=70)
    assert done.returncode != 0 and f"game.lua:{line}: " in done.err and words in done.err


@pytest.mark.parametrize("value, words", [
    ("buyer.points = -1", "points is -1 by the time it is saved, but must be a whole number"),
    ("buyer.points = 0.5", "is 0.5"),
    ("buyer.hand[9] = 1", "a list with no gaps"),
    ("g.unsold = {'vase', 'vase'}", "one of the names"),
    ("rawset(buyer, 'luck', 1)", "only the fields that are declared"),
])
def test_the_state_is_held_to_its_declaration(duel, value, words):
    edit(duel, "buyer.points = buyer.points + worth[g.lot]", value)
    done = turnpost("simulate", duel, status=70)
    assert "game.lua:" in done.err and words in done.err


GO = 'local asking = question("Go", {verbs = {verb("go")}})'


@pytest.mark.parametrize("declared, fits, too_much, words", [
    ("text(4)", '"abcd"', '"abcde"', "at most 4 bytes"),
    ("list(text(4))", '{"abcd", "efgh"}', '{"abcde"}', "at most 4 bytes"),
    ("list(flag(), 1)", "{true}", "{true, true}", "at most 1 items"),
    ("list(text(1), 1)", '{"a"}', '{"a", "b"}', "at most 1 items"),
    ("list(list(flag(), 1))", "{{true}, {false}}", "{{true, true}}", "at most 1 items"),
])
def test_a_declared_limit_is_exact(tmp_path, declared, fits, too_much, words):
    state = f"state {{ kept = public({declared}) }} {GO}"
    game = small_game(tmp_path, state, f"ask_all(asking) g.kept = {fits}")
    as_json = fits.replace("{", "[").replace("}", "]")
    scenario(tmp_path, f"resolve\nexpect /kept = {as_json}", game=game)
    small_game(tmp_path, state, f"ask_all(asking) g.kept = {too_much}")
    assert words in scenario(tmp_path, "resolve\nexpect phase over", game=game, status=1).err


@pytest.mark.parametrize("declared, fits, too_much", [
    ("text(4)", '"abcd"', '"abcde"'),
    ("list(flag(), 1)", "[true]", "[true,true]"),
    ("list(list(flag(), 1))", "[[true]]", "[[true,true]]"),
])
def test_a_declared_limit_holds_for_the_moderator_too(host, tmp_path, declared, fits, too_much):
    (tmp_path / "small").mkdir()
    game = small_game(tmp_path / "small", f"state {{ kept = public({declared}) }} {GO}",
                      "ask_all(asking)")
    host.new(game=game, seats=("ada", "bob"))
    host.moderate(f"adjust /kept {fits} because it fits")
    done = host.moderate(f"adjust /kept {too_much} because it does not", status=65)
    assert "at most" in done.out + done.err


def test_the_default_page_hides_a_list_only_from_those_who_may_not_see_it(tmp_path):
    game = small_game(tmp_path, GO + """
        each_seat { marks = counted(owned(list(flag()))) }
        state { box = public(record {holder = OWNER, seals = counted(owned(list(flag())))}) }
        function game.setup(g)
          g.seats[1].marks, g.box = {false, true}, {holder = g.seats[2], seals = {true}}
        end""", "ask_all(asking)")
    scenario(tmp_path, """
        expect ada shown ada — marks: no, yes
        expect moderator shown ada — marks: no, yes
        expect bob shown ada — marks: 2 hidden
        expect everyone shown ada — marks: 2 hidden
        expect ada shown bob — marks: none
        expect bob shown seals yes
        expect ada shown seals 1 hidden
    """, game=game)
