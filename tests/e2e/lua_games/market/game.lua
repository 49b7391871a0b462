-- A game with no merit but that it uses all of the interface.

game.summary = "A test."
game.seats = {2, 4, usual = 3}
game.demo_options = "last-round=2"

local CARD = kind("CARD", one_of(components.cards))
local STALL = kind("STALL", one_of {"north", "south"})

option("last-round", number(1, 9), 3, "When it ends.")
option("tax", flag(), false, "Whether stalls cost more.")
option("mood", one_of {"calm", "wild"}, "calm", "Nothing.")

state {
  round = public(number(1, 10)),
  deck = counted(secret(list(CARD, 20))),
  rents = public(map(STALL, number(0, 99))),
  parcels = public(list(record {to = OWNER, card = owned(CARD), weight = number()})),
  motto = public(text(20)),
}
each_seat {
  gold = public(number(0, 99)),
  hand = counted(owned(list(CARD))),
  friend = owned(SEAT),
  silenced = public(flag()),
}

local give = verb("give CARD to SEAT [for NUMBER]", {
  help = "Passes a card on.",
  also = {"hand"},
  check = function(_, me, order) return not contains(me.hand, order.card) and "you hold no " .. order.card end,
  refuse = function(_, me, order) return order.seat == me and "that is you" end,
})
local keep = verb("keep")
local rent = verb("rent STALL high|low", {
  check = function(_, me) return me.gold < 2 and "you cannot pay" end,
  foresee = function(_, me) me.gold = me.gold - 2 end,
})
local show = verb("show CARD...")
local say = verb("say TEXT")

local giving = question("Give a card", {verbs = {give, keep}, default = "keep"})
local renting = question("Rent a stall", {verbs = {rent}, about = STALL, optional = true})
local talking = question("Talk", {verbs = {say, show}, repeats = true, optional = true})
local guessing = question("Guess the top card", {
  verbs = {verb("guess CARD")},
  worth_a_mail = true,
  when = function(_, seat) return seat.number == 1 end,
  explain = function(g) return "Guess the top card of " .. #g.deck end,
})

ruling("silence SEAT", {run = function(_, order)
  order.seat.silenced = true
  tell("%s is silenced.", order.seat)
end})
fact("gold", "Your gold.", function(_, me) return me.gold end)

function game.check_options(g)
  return g.options.tax and #g.seats == 2 and "tax needs three seats"
end

function game.setup(g)
  g.deck = shuffle({"ace", "red queen", "knave"}, "deck")
  for i, seat in ipairs(g.seats) do
    seat.gold, seat.hand, seat.friend = 5, {"ace", "red queen"}, g.seats[i % #g.seats + 1]
  end
end

phase("trade", {title = "cards change hands", asks = {giving, renting, talking}, run = function(g)
  heading("Round %d", g.round)
  for seat, order in pairs(ask_all(giving)) do
    if order.verb == "give" then
      table.insert(g.parcels, {to = order.seat, card = take(seat.hand, order.card), weight = order.number})
      tell_only(order.seat, "%s sends you the %s.", seat, order.card)
    end
  end
  for _, seat in ipairs(g.seats) do
    for _, stall in ipairs {"north", "south"} do
      local order = ask(renting, seat, stall)
      if order then
        seat.gold, g.rents[stall] = seat.gold - 2, g.rents[stall] + (order.choice == "high" and 2 or 1)
      end
    end
    local order = ask(talking, seat)
    while order do
      if order.text then tell_quoting("everyone", order.text, "%s says:", seat) end
      if order.card then tell("%s shows %s.", seat, table.concat(order.card, " and ")) end
      order = ask(talking, seat)
    end
  end
end})

phase("guess", {asks = {guessing}, run = function(g)
  local first = g.seats[1]
  tell("The die shows %d.", roll(6, "die of %s", first))
  local order = ask(guessing, first)
  if order and order.card == g.deck[1] then first.gold = first.gold + 1 end
  tell("%s has %d gold.", first, first.gold)
  g.round = g.round + 1
  return g.round > g.options.last_round and OVER or nil
end})

function game.score(_, seat) return seat.gold end
function game.funds(_, me) return {gold = me.gold} end
function game.groups(_, me) return {friends = {me, me.friend}} end
function game.may_press(_, me, to) return me.silenced and (to and "you are silenced" or "hush") end

function game.draw(g, canvas)
  canvas:begin(360, 200, "#ffffee")
  for i, seat in ipairs(g.seats) do canvas:seat(70 * i, 100 + 40 * math.sin(i), 20, seat, seat.gold) end
  canvas:polygon({0, 0, 30, 0, 0, 30}, {fill = "#336699"})
  canvas:text(180, 20, "Round <" .. g.round .. ">", {bold = true})
end
