-- Werewolf, with no moderator. RULES.md has the rules, and the scenarios test them.

game.summary = "A village hunts the wolves that hide in it."
game.seats = {5, 16, usual = 8}
game.test_options = {"reveal=no ties=nobody", "first-kill=yes seer=no doctor=no hunter=no"}

option("wolves", number(0, 7), 0, "How many wolves there are. With 0 it goes by the number of seats.")
option("seer", flag(), true, "Whether there is a seer.")
option("doctor", flag(), true, "Whether there is a doctor.")
option("hunter", one_of {"usual", "yes", "no"}, "usual", "Whether there is a hunter. Usually there is from 7 seats.")
option("first-kill", flag(), false, "Whether the wolves kill on the first night.")
option("reveal", flag(), true, "Whether the roles of the dead are shown.")
option("ties", one_of {"lot", "nobody"}, "lot", "Whether a tied vote goes by lot, or hangs nobody.")

local LAST_ROUND = 30
local ROLE = one_of {"wolf", "seer", "doctor", "hunter", "villager"}
local ROLES = {
  wolf = {title = "a wolf", verb = "kill", brief = "Kill by night, and pass for a villager by day."},
  seer = {title = "the seer", verb = "see", brief = "Each night you learn whether one seat is a wolf."},
  doctor = {title = "the doctor", verb = "protect", brief = "You can keep one seat a night from the wolves."},
  hunter = {title = "the hunter", verb = "suspect", brief = "When you die, you may shoot someone."},
  villager = {title = "a villager", verb = "suspect", brief = "Find the wolves, and vote to hang them."},
}

-- What a seat did at night. One with no seat is the attack of the whole pack.
local DEED = record {night = number(1, LAST_ROUND), seat = SEAT, verb = text(8), target = SEAT, by_lot = flag()}

state {
  round = public(number(1, LAST_ROUND)),
  is_day = public(flag()),
  shooter = public(SEAT), -- the hunter, between dying and firing
  winner = public(one_of {"village", "pack"}),
  deeds = secret(list(DEED, 17 * LAST_ROUND)),
}
each_seat {
  role = owned(ROLE),
  wolves = owned(list(SEAT, 16)), -- those that it knows of: a wolf's pack, or the seer's finds
  cleared = owned(list(SEAT, 16)), -- those that the seer has found to be no wolves
  protected = owned(SEAT), -- by the doctor, last night
  shown = public(ROLE),
  fate = public(text(24)), -- empty while the seat lives
  accused = public(list(SEAT, LAST_ROUND)), -- whom it has voted against
}

-- The village ---------------------------------------------------------------------------------------------------------

---@type fun(seat: Seat): boolean
local function is_alive(seat) return seat.fate == "" end

---@type fun(seat: Seat): boolean
local function is_wolf(seat) return seat.role == "wolf" end

---@type fun(g: State): Seat[]
local function living(g) return filter(g.seats, is_alive) end

---W1. Gives a role for each seat, the wolves first.
---@type fun(g: State): string[], integer
local function mix(g)
  local wolves, roles = g.options.wolves, {}
  if wolves == 0 then wolves = #g.seats <= 6 and 1 or #g.seats <= 12 and 2 or 3 end
  for i = 1, wolves do roles[i] = "wolf" end
  if g.options.seer then table.insert(roles, "seer") end
  if g.options.doctor then table.insert(roles, "doctor") end
  if g.options.hunter == "yes" or g.options.hunter == "usual" and #g.seats >= 7 then table.insert(roles, "hunter") end
  while #roles < #g.seats do table.insert(roles, "villager") end
  return roles, wolves
end

---@type fun(g: State): Reason
function game.check_options(g)
  local _, wolves = mix(g)
  local most = (#g.seats - (g.options.first_kill and 2 or 1)) // 2
  local why = "%d wolves among %d seats could win before the first vote; set wolves=%d or fewer"
  return wolves > most and why:format(wolves, #g.seats, most)
end

---W1, W2
---@type fun(g: State)
function game.setup(g)
  for i, role in ipairs(shuffle((mix(g)), "roles")) do g.seats[i].role = role end
  for _, wolf in ipairs(filter(g.seats, is_wolf)) do wolf.wolves = filter(g.seats, is_wolf) end
end

-- Orders --------------------------------------------------------------------------------------------------------------

---W3, W4. Until the killing starts, only the seer has work to do.
---@type fun(g: State, me: Seat): string
local function verb_tonight(g, me)
  local is_quiet = g.round == 1 and not g.options.first_kill and me.role ~= "seer"
  return is_quiet and "suspect" or ROLES[me.role].verb
end

---Why this order can never be given. It goes by the seat's own view, so a refusal tells nothing new.
---@type fun(g: State, me: Seat, order: Order): Reason
local function bad_target(_, me, order)
  if not is_alive(order.seat) then return order.seat .. " is dead" end
  if order.seat == me and order.verb ~= "protect" then return "name someone other than yourself" end
  if order.verb == "kill" and contains(me.wolves, order.seat) then return order.seat .. " is of your pack" end
end

---@type fun(g: State, me: Seat, order: Order, is_for_later: boolean?): Reason
local function bad_deed(g, me, order, is_for_later)
  local role, mine = ROLES[me.role], is_for_later and ROLES[me.role].verb or verb_tonight(g, me)
  local why = order.verb == role.verb and "nobody dies on the first night" or "your role is " .. me.role
  if order.verb ~= mine then return ('%s, so your night order is "%s SEAT"'):format(why, mine) end
  if order.seat == me.protected and not is_for_later then return "you protected " .. order.seat .. " last night" end
  return bad_target(g, me, order)
end

---Declares a verb, which names a seat if it has a `fault`. W10, W11: the dead have only the hunter's last order.
---@type fun(name: string, fault: function?, help: string, also: string[]): Verb
local function action(name, fault, help, also)
  local function refuse(g, me, ...)
    local is_last_shot = me == g.shooter and (name == "shoot" or name == "hold")
    return not is_alive(me) and not is_last_shot and "you are dead" or fault and fault(g, me, ...)
  end
  return verb(fault and name .. " SEAT" or name, {help = help, also = also, check = fault, refuse = refuse})
end

local suspect = action("suspect", bad_deed, "Notes a guess, shown at the end. It hides who has real work to do.", {})
local kill = action("kill", bad_deed, "A wolf's vote for the pack's victim.", {"eat", "attack", "bite"})
local see = action("see", bad_deed, "Shows the seer whether that seat is a wolf.", {"inspect", "investigate", "check"})
local protect = action("protect", bad_deed, "The doctor keeps that seat alive tonight.", {"save", "heal", "guard"})
local vote = action("vote", bad_target, "Votes to hang that seat.", {"lynch", "hang", "vote for", "vote to hang"})
local shoot = action("shoot", bad_target, "The dying hunter shoots that seat.", {})
local spare = action("spare", nil, "Votes to hang nobody.", {"vote nobody", "lynch nobody", "no lynch"})
local abstain = action("abstain", nil, "Casts no vote.", {"pass"})
local hold = action("hold", nil, "The dying hunter shoots nobody.", {"shoot nobody", "shoot no one"})

---The seats that `me` may name with a verb.
---@type fun(g: State, me: Seat, name: string, fault: function): Seat[]
local function targets(g, me, name, fault)
  return filter(g.seats, function(seat) return not fault(g, me, {verb = name, seat = seat}) end)
end

-- The bot -------------------------------------------------------------------------------------------------------------

---How much each seat looks like a wolf, by the votes so far and the roles of the dead. All can work this out.
---@type fun(g: State): table<Seat, number>
local function suspicions(g)
  local odds = {}
  for _, seat in ipairs(g.seats) do odds[seat] = 0 end
  for _, voter in ipairs(g.seats) do
    for _, accused in ipairs(voter.accused) do
      if accused.shown then odds[voter] = odds[voter] + (accused.shown == "wolf" and -6 or 1) end
      odds[accused] = odds[accused] + (({wolf = -6, seer = 3})[voter.shown] or 1)
    end
  end
  return odds
end

---The seat that rates highest, with some luck. Now and then it is any seat, so that no vote is proof of a role.
---@type fun(seats: Seat[], rate: fun(seat: Seat): number): Seat
local function favourite(seats, rate)
  if pick(5) == 1 then return pick(seats) end
  local best, highest = seats[1], -math.huge
  for _, seat in ipairs(seats) do
    local rating = rate(seat) + pick(100) / 20
    if rating > highest then best, highest = seat, rating end
  end
  return best
end

---A wolf goes along with the village, but is slow to turn on its pack. The seer trusts its visions.
---@type fun(g: State, me: Seat): Seat
local function bot_accuses(g, me)
  local odds = suspicions(g)
  for _, seat in ipairs(me.wolves) do odds[seat] = odds[seat] + (is_wolf(me) and -3 or 20) end
  for _, seat in ipairs(me.cleared) do odds[seat] = odds[seat] - 20 end
  return favourite(targets(g, me, "vote", bad_target), function(seat) return odds[seat] end)
end

---The wolves go for the trusted, so the doctor does too. The rest look to the suspects.
---@type fun(g: State, me: Seat): string
local function bot_at_night(g, me)
  local odds, name = suspicions(g), verb_tonight(g, me)
  local sign = (name == "kill" or name == "protect") and -1 or 1
  return name .. " " .. favourite(targets(g, me, name, bad_deed), function(seat)
    return sign * odds[seat] - ((contains(me.wolves, seat) or contains(me.cleared, seat)) and 1000 or 0)
  end)
end

-- Questions -----------------------------------------------------------------------------------------------------------

-- W3. It is one question for all the living, so that who is waited for says nothing of their roles.
local at_night = question("Name someone for the night", {
  verbs = {suspect, kill, see, protect},
  when = function(_, seat) return is_alive(seat) end,
  explain = function(g, me) return "As " .. ROLES[me.role].title .. ", name someone to " .. verb_tonight(g, me) end,
  bot = bot_at_night,
  shown = 16,
})

local by_day = question("Vote on who is to hang", {
  verbs = {vote, spare, abstain},
  when = function(_, seat) return is_alive(seat) end,
  default = "abstain",
  bot = function(g, me) return vote(bot_accuses(g, me)) end,
  shown = 16,
})

local last_shot = question("Take your last shot", {
  verbs = {shoot, hold},
  when = function(g, seat) return seat == g.shooter end,
  default = "hold",
  bot = function(g, me) return shoot(bot_accuses(g, me)) end,
  shown = 16,
})

-- Night and day -------------------------------------------------------------------------------------------------------

---The candidates with the most votes, which is all of them if there are no votes.
---@type fun(candidates: any[], votes: any[]): any[]
local function leaders(candidates, votes)
  local count, most = {}, 0
  for _, choice in ipairs(votes) do
    count[choice] = (count[choice] or 0) + 1
    most = math.max(most, count[choice])
  end
  return filter(candidates, function(choice) return (count[choice] or 0) == most end)
end

---W10, W11
---@type fun(g: State, seat: Seat, how: string)
local function die(g, seat, how)
  seat.fate = ("%s, %s %d"):format(how, g.is_day and "day" or "night", g.round)
  if g.options.reveal or seat.role == "hunter" then
    seat.shown = seat.role
    tell("%s was %s.", seat, ROLES[seat.role].title)
  end
  if seat.role == "hunter" then g.shooter = seat end
  tell_only(seat, 'You are dead, but still win if your side does. The dead talk by "press dead: TEXT".')
  headline("%s is %s", seat, how)
end

local DID = {
  suspect = "suspected", kill = "voted to kill", see = "looked at", protect = "protected", attack = "attacked",
}

---W13
---@type fun(g: State, winner: string, why: string): string
local function finish(g, winner, why)
  g.winner = winner
  tell("%s The %s wins.", why, winner)
  headline("the %s wins", winner)
  heading("Who was who")
  for _, seat in ipairs(g.seats) do
    seat.shown = seat.role
    tell("%s was %s.", seat, ROLES[seat.role].title)
  end
  for i, deed in ipairs(g.deeds) do
    if i == 1 or deed.night > g.deeds[i - 1].night then heading("What was done on night %d", deed.night) end
    tell("%s %s %s%s.", deed.seat or "The pack", DID[deed.verb], deed.target, deed.by_lot and ", by lot" or "")
  end
  return OVER
end

---W12. Gives the next phase.
---@type fun(g: State): string
local function move_on(g)
  local wolves = #filter(living(g), is_wolf)
  if g.shooter then return "shot" end
  if wolves == 0 then return finish(g, "village", "The last wolf is dead.") end
  if 2 * wolves >= #living(g) then return finish(g, "pack", "The wolves are no longer outnumbered.") end
  if g.is_day and g.round == LAST_ROUND then return finish(g, "pack", "The wolves have outlasted the hunt.") end
  if g.is_day then g.round = g.round + 1 end
  g.is_day = not g.is_day
  return g.is_day and "day" or "night"
end

---W5. The pack always attacks, since a quiet night would point at whoever had been silent.
---@type fun(g: State, votes: Seat[]): Seat
local function attack(g, votes)
  local tied = leaders(filter(living(g), function(seat) return not is_wolf(seat) end), votes)
  local victim = draw_lot(tied, "the victim")
  table.insert(g.deeds, {night = g.round, verb = "attack", target = victim, by_lot = #tied > 1})
  for _, wolf in ipairs(filter(living(g), is_wolf)) do tell_only(wolf, "Your pack attacks %s.", victim) end
  return victim
end

-- W3 to W8
phase("night", {
  title = "night falls",
  asks = {at_night},
  run = function(g)
    local orders, votes, safe = ask_all(at_night), {}, nil
    for _, seat in ipairs(living(g)) do
      local name, target = verb_tonight(g, seat), orders[seat] and orders[seat].seat
      if name == "see" or name == "protect" then
        target = target or draw_lot(targets(g, seat, name, bad_deed), "whom to %s", name)
      end
      if name == "kill" and target then
        table.insert(votes, target)
      elseif name == "see" then
        local seen = is_wolf(target) and seat.wolves or seat.cleared
        if not contains(seen, target) then table.insert(seen, target) end
        tell_only(seat, "You see that %s is %s.", target, is_wolf(target) and "a wolf" or "no wolf")
      elseif name == "protect" then
        seat.protected, safe = target, target
        tell_only(seat, "You watch over %s.", target)
      end
      if target then
        table.insert(g.deeds, {night = g.round, seat = seat, verb = name, target = target, by_lot = not orders[seat]})
      end
    end
    local victim = (g.round > 1 or g.options.first_kill) and attack(g, votes)
    if victim and victim ~= safe then
      tell("Dawn breaks. The wolves have killed %s.", victim)
      die(g, victim, "killed")
    else
      tell("Dawn breaks, and nobody has died.")
      headline("nobody dies in the night")
    end
    return move_on(g)
  end,
})

-- W9
phase("day", {
  title = "the village votes",
  asks = {by_day},
  run = function(g)
    local orders, votes = ask_all(by_day), {}
    for _, seat in ipairs(living(g)) do
      local choice = orders[seat].verb == "spare" and "nobody" or orders[seat].seat
      if choice then table.insert(votes, choice) end
      if orders[seat].seat then table.insert(seat.accused, choice) end
      tell(choice and "%s votes to hang %s." or "%s abstains.", seat, choice)
    end
    local tied = #votes > 0 and leaders({"nobody", table.unpack(living(g))}, votes) or {}
    if #tied > 1 then tell("The vote is tied: %s.", table.concat(tied, ", ")) end
    local chosen = (#tied == 1 or g.options.ties == "lot") and draw_lot(tied, "the tied vote") or "nobody"
    tell("The village hangs %s.", chosen)
    if chosen == "nobody" then headline("nobody is hanged") else die(g, chosen, "hanged") end
    return move_on(g)
  end,
})

-- W11
phase("shot", {
  title = "the hunter takes aim",
  asks = {last_shot},
  run = function(g)
    local target = ask(last_shot, g.shooter).seat
    tell("%s shoots %s.", g.shooter, target or "nobody")
    g.shooter = nil
    if target then die(g, target, "shot") else headline("the hunter shoots nobody") end
    return move_on(g)
  end,
})

---@type fun(g: State, seat: Seat): boolean
function game.wins(g, seat) return g.winner == (seat.shown == "wolf" and "pack" or "village") end

---@type fun(g: State, seat: Seat): integer
function game.score(g, seat) return game.wins(g, seat) and 1 or 0 end

---@type fun(g: State, seat: Seat): boolean
function game.is_out(_, seat) return not is_alive(seat) end

-- Press ---------------------------------------------------------------------------------------------------------------

---W14. The hunter hears nothing before the shot, or a dead seer could aim it.
---@type fun(g: State, me: Seat, to: Seat?): Reason
function game.may_press(g, me, to)
  if g.shooter and (me == g.shooter or to == g.shooter) then return "the hunter is alone until the shot is taken" end
  if is_alive(me) then return to and not is_alive(to) and to .. " is dead, and cannot hear the living" end
  if not to or is_alive(to) then return 'the dead can talk only to each other; write "press dead: TEXT"' end
end

---W14
---@type fun(g: State, me: Seat): table<string, Seat[]>?
function game.groups(g, me)
  if not is_alive(me) then
    return {dead = filter(g.seats, function(seat) return not is_alive(seat) and seat ~= g.shooter end)}
  end
  if is_wolf(me) then return {pack = filter(me.wolves, is_alive)} end
end

-- Reports -------------------------------------------------------------------------------------------------------------

---@type fun(g: State, me: Seat?, page: Page)
function game.describe(g, me, page)
  local roles, wolves = mix(g)
  local others = filter(roles, function(role) return role ~= "wolf" and role ~= "villager" end)
  if me and is_alive(me) and not g.winner then
    page:text("You are %s. %s", ROLES[me.role].title, ROLES[me.role].brief)
    local known = is_wolf(me) and 'The pack: %s. Talk to it with "press pack: TEXT".' or "Seen to be a wolf: %s."
    if #me.wolves > (is_wolf(me) and 1 or 0) then page:item(known, table.concat(me.wolves, ", ")) end
    if #me.cleared > 0 then page:item("Seen to be no wolf: %s.", table.concat(me.cleared, ", ")) end
  end
  page:text("It is %s %d. Besides the villagers, the deal had %s.", g.is_day and "day" or "night", g.round,
            table.concat({wolves == 1 and "1 wolf" or wolves .. " wolves", table.unpack(others)}, ", 1 "))
  page:table("Seat", "Fate", "Role", "Voted against")
  for _, seat in ipairs(g.seats) do
    page:row(seat, is_alive(seat) and "alive" or seat.fate, seat.shown, table.concat(seat.accused, ", "))
  end
end
