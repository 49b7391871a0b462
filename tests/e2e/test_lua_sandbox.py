"""A script reaches nothing outside its game, stops at its limits, and is the same everywhere."""

import subprocess

import pytest

from host import git, turnpost

GAME = """%s
game.seats = {2}
state { kept = public(number()) }
each_seat { word = owned(number(0, 999)) }
local asking = question("Go", {verbs = {verb("go")}, default = "go"})
phase("play", {asks = {asking}, run = function(g)
  ask_all(asking)
  %s
  return OVER
end})
"""


def play(tmp_path, in_phase, at_top="", status=0):
    """Plays one turn, and gives what was printed; or else the error."""
    (tmp_path / "game.lua").write_text(GAME % (at_top, in_phase))
    (tmp_path / "a.scn").write_text("game .\nresolve\nexpect phase over\n")
    done = turnpost("scenario", "-v", tmp_path / "a.scn", status=status)
    told = [line for line in done.out.splitlines() if line.startswith("(to the moderator) ")]
    return done.err if status else [line.partition(") ")[2] for line in told]


def test_nothing_leads_out(tmp_path):
    names = play(tmp_path, """
        for name, value in pairs(_G) do
          print(name)
          for key in pairs(name ~= "_G" and type(value) == "table" and value or {}) do
            print(name .. "." .. key)
          end
        end
        print(("").dump, getmetatable(""), getmetatable(g), getmetatable(game))""")
    barred = """io os debug package require load loadfile dofile coroutine collectgarbage warn
        string.dump math.random math.randomseed math.exp math.log""".split()
    assert {"pairs", "string.find", "math.floor"} <= set(names)
    assert set(barred) & set(names) == set()
    assert names[-1] == "nil nil nil nil"


def test_a_compiled_chunk_is_refused(tmp_path):
    (tmp_path / "plain.lua").write_text("game.seats = {2}")
    subprocess.run(["luac5.4", "-o", tmp_path / "game.lua", tmp_path / "plain.lua"], check=True)
    assert "game.lua:1:" in turnpost("rules", tmp_path, status=65).err


LOOP = "while true do end"
ENDLESS = [
    f"while true do pcall(function() {LOOP} end) end",
    f"xpcall(function() {LOOP} end, function() {LOOP} end)",
    "local function f() pcall(f) pcall(f) end f()",
    "string.find(('a'):rep(40), ('a*'):rep(40) .. 'b')",
    "for _ in ('a'):rep(60000):gmatch('.-.-.-b') do end",
    "local s = ('a'):rep(60000) while true do s:find(s:sub(30000) .. 'b', 1, true) end",
    "string.rep('', 1 << 62)",
    "table.move({}, 1, 1 << 62, 2)",
    "table.insert(setmetatable({}, {__len = function() return 1 << 62 end}), 1, 0)",
    "table.concat(setmetatable({}, {__index = table.concat}), '', 1, 1 << 62)",
    "while true do tell('and so on') end",
    "while true do ask(asking, g.seats[1]) end",
    "local a, b = ('\\0'):rep(60000), ('\\0'):rep(60001) while a < b do end",
]
GREEDY = [
    "local s = 'x' while true do s = s .. s end",
    "local t = {} while true do pcall(function() t[#t + 1] = ('x'):rep(60000) .. #t end) end",
    "local function f() return 1 + f() end f()",
]


@pytest.mark.parametrize("code", ENDLESS + GREEDY)
def test_a_limit_stops_the_script_at_its_line(tmp_path, code):
    error = play(tmp_path, code, status=1)
    assert "game.lua:8: " in error and ("too long" in error or "32 MiB" in error)


def test_phases_that_ask_nobody_share_one_limit(tmp_path):
    (tmp_path / "game.lua").write_text(
        "game.seats = {2}\nphase('a', {run = function() for _ = 1, 2e7 do end end})")
    assert "too long" in turnpost("simulate", tmp_path, status=70).err


def test_no_finaliser_runs_and_no_table_is_weak(tmp_path):
    assert "cannot use __gc" in play(tmp_path, "setmetatable({}, {__gc = print})", status=1)
    assert play(tmp_path, """
        local meta = {}
        local weak = setmetatable({{}}, meta)
        meta.__mode, meta.__gc = "v", function() while true do end end
        for _ = 1, 100000 do local _ = {} end
        print(#weak, getmetatable(weak) == meta)""") == ["1 true"]


def test_what_varies_in_lua_is_fixed_here(tmp_path):
    assert play(tmp_path, """
        local keys = {}
        for key in pairs {z = 1, a = 1, [g.seats[2]] = 1, [10] = 1, [2] = 1, [g.seats[1]] = 1} do
          keys[#keys + 1] = key
        end
        print(table.concat(keys, " "), next({b = 1, a = 2, c = 3}, "a"))
        local items = {}
        for i = 1, 300 do items[i] = {rank = i % 2, i} end
        table.sort(items, function(a, b) return a.rank < b.rank end)
        print(items[1][1], items[150][1], items[151][1], items[300][1])
        print(tostring({}), tostring(print), ("%s %s"):format({}, 0 / 0), tostring(-(0 / 0)))
        print((pcall(string.format, "%5p", {})), (pcall(pairs, {[{}] = 1})))
        print(("%.9f %.9f"):format(math.sin(math.pi / 6), math.cos(-math.pi / 3)))
    """) == ["2 10 a z ada bob b 1", "2 300 1 299", "table function table nan nan", "false false",
             "0.500000000 0.500000000"]


NAN_AS_TEXT = {
    "table.concat({nan, 1}, nan)": "nannan1",
    "(string.gsub('a', 'a', nan))": "nan",
    "(string.gsub('a', 'a', {a = nan}))": "nan",
    "(string.gsub('a', 'a', function() return nan end))": "nan",
    "string.match(nan, '.*'), string.find('nan', nan, 1, true)": "nan 1 3",
    "string.rep(nan, 2, nan)": "nannannan",
    "string.lower(nan), string.upper(nan), string.reverse(nan)": "nan NAN nan",
    "string.len(nan), string.sub(nan, 1, 1), string.byte(nan)": "3 n 110",
    "utf8.len(nan), utf8.codepoint(nan), utf8.offset(nan, -1)": "3 110 3",
    "(select(2, utf8.codes(nan)))": "nan",
    "setmetatable({}, {__tostring = function() return nan end})": "nan",
}


@pytest.mark.parametrize("nan", ["0 / 0", "-(0 / 0)"])  # One of them has the sign, on any machine.
def test_no_function_shows_the_sign_of_a_nan(tmp_path, nan):
    prints = "\n".join(f"print({code})" for code in NAN_AS_TEXT)
    assert play(tmp_path, f"local nan = {nan}\n{prints}") == list(NAN_AS_TEXT.values())
    assert "kept is nan by" in play(tmp_path, f"g.kept = {nan}", status=1)


def test_a_bad_argument_names_the_librarys_function(tmp_path):
    assert "bad argument #2 to 'sub'" in play(tmp_path, "string.sub('a', {})", status=1)


def test_nothing_outlives_a_call_but_the_state(tmp_path):
    (tmp_path / "game.lua").write_text(GAME % ("""
        local up, box = 0, {0}
        function game.setup(g)
          up, box[1], global, string.word, components.word = 777, 777, 777, 777, 777
          g.seats[1].word = 777
        end
        function game.describe(_, me, page)
          page:text("%s %s %s %s %s", up, box[1], global, string.word, components.word)
          up = me and me.word or up
        end""", 'tell("%d", up) up = 777'))
    (tmp_path / "a.scn").write_text("""game .
        expect ada shown 0 0 nil nil nil
        expect bob shown 0 0 nil nil nil
        resolve
        expect everyone not told 777
        expect bob shown 0 0 nil nil nil
    """)
    turnpost("scenario", tmp_path / "a.scn")


def test_ask_works_inside_pcall_and_a_comparison(tmp_path):
    assert play(tmp_path, """
        print(pcall(function() return ask(asking, g.seats[1]).verb end))
        table.sort({1, 2}, function() print(ask(asking, g.seats[2]).verb) end)
    """) == ["true go", "go"]


# It runs under both, and prints a digest for each hundred cases.
LIBRARY_CASES = """
local luck, digest = 1, 0
local function any(list)
  luck = luck * 6364136223846793005 + 1442695040888963407
  return list[(luck >> 40) % #list + 1]
end
local function some(list)
  local text = ""
  for _ = 1, any {0, 1, 2, 3, 4, 5, 6} do text = text .. any(list) end
  return text
end
local function note(is_well, ...)
  local results = table.pack(is_well, ...)
  for i = 1, is_well and results.n or 1 do
    for _, code in utf8.codes(tostring(results[i]) .. ";") do digest = digest * 31 + code end
  end
end
local ITEMS = {"a", "b", ".", "%a", "%d", "%S", "%p", "[ab]", "[^a]", "[a-c1]", "[]%d-]", "*", "+",
               "-", "?", "(", ")", "()", "(.)", "%1", "^", "$", "%b()", "%f[%w]", "%", "["}
for case = 1, 3000 do
  local text, pattern = some {"a", "a", "b", "1", " ", "(", ")", "]", "-", "^"}, some(ITEMS)
  local from = any {1, 1, 1, 2, -2, 0, 9}
  note(pcall(string.find, text, pattern .. ".?", from))
  note(pcall(string.match, text, pattern, from))
  note(pcall(string.gsub, text, pattern:gsub("%(", "(.)"),
             any {"<%0%%>%1", {a = "x"}, string.upper}, any {9, 1}))
  note(pcall(function()
    local all = {}
    for first in string.gmatch(text, pattern, from) do all[#all + 1] = first end
    return table.concat(all, ",")
  end))
  local list = {1, 2, 3}
  note(pcall(table.insert, list, any {0, 1, 3, 4, 5}, 9))
  note(pcall(table.remove, list, any {0, 1, 3, 4, 5, 6}))
  note(true, table.unpack(table.move(list, any {1, 2}, any {0, 2, 3}, any {1, 2, 3}), 1, 5))
  if case % 100 == 0 then print(digest) end
end
"""


def test_patterns_and_lists_work_as_in_luas_own_library(tmp_path):
    real = subprocess.run(["lua5.4", "-e", LIBRARY_CASES], capture_output=True, text=True,
                          check=True)
    assert play(tmp_path, LIBRARY_CASES) == real.stdout.split()


def test_verify_holds_a_strangers_script_to_the_same_limits(tmp_path):
    turnpost("scaffold", tmp_path / "duel")
    turnpost("--home", tmp_path / "home", "demo", tmp_path / "duel")
    git(tmp_path, "clone", "-q", "home/public/demo.git", "clone")
    script = tmp_path / "clone/components/game.lua"
    good = script.read_text()
    for code, words in [(f"io.open('{tmp_path}/marker', 'w')", "no files"), (LOOP, "too long"),
                        ("-- harmless", "game.lua")]:
        script.write_text(f"{code}\n{good}")
        git(tmp_path / "clone", "commit", "-q", "-a", "--amend", "--no-edit")
        assert words in turnpost("verify", tmp_path / "clone", status=65).err
    assert not (tmp_path / "marker").exists()
