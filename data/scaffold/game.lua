-- A short auction with secret cards. RULES.md has the rules, and "turnpost check" tests them.

game.summary = "A short auction with secret cards."
game.seats = {2, 6, usual = 3}

local CARD = kind("CARD", number(1, 12))
local LOT = one_of(components.lots)

local worth = {}
for _, lot in ipairs(components.lots) do worth[lot.name] = lot.worth end

-- All that changes is declared here, with who may see it. Nothing else is kept.
state { lot = public(LOT), unsold = counted(secret(list(LOT))) }
each_seat { points = public(number(0, 9999)), hand = counted(owned(list(CARD))) }

local bid = verb("bid CARD", {
  help = "Plays a card face down. The highest that nobody else plays takes the lot.",
  check = function(_, me, order)
    if not contains(me.hand, order.card) then return "you hold no " .. order.card end
  end,
})

local bidding = question("Bid for the lot", {
  verbs = {bid},
  default = function(_, me) return bid(math.min(table.unpack(me.hand))) end, -- G2
  bot = function(g, me) -- the lowest card that is worthy of the lot
    local worthy = filter(me.hand, function(card) return card >= worth[g.lot] end)
    if #worthy > 0 then return bid(math.min(table.unpack(worthy))) end
  end,
})

-- G1
function game.setup(g)
  local deck = {}
  for i = 0, 47 do deck[i + 1] = i % 12 + 1 end
  shuffle(deck, "cards")
  for _, lot in ipairs(components.lots) do
    table.insert(g.unsold, lot.name)
    for _, seat in ipairs(g.seats) do table.insert(seat.hand, table.remove(deck, 1)) end
  end
  shuffle(g.unsold, "lots")
  g.lot = table.remove(g.unsold, 1)
end

-- G2 to G4
phase("auction", {
  title = "a lot is on sale",
  asks = {bidding},
  run = function(g)
    local bids, played, buyer = ask_all(bidding), {}, nil
    for seat, order in pairs(bids) do
      take(seat.hand, order.card)
      played[order.card] = (played[order.card] or 0) + 1
      tell("%s bids %d.", seat, order.card)
    end
    for seat, order in pairs(bids) do
      if played[order.card] == 1 and (not buyer or order.card > bids[buyer].card) then buyer = seat end
    end
    if buyer then buyer.points = buyer.points + worth[g.lot] end
    tell("The %s goes to %s.", g.lot, buyer or "nobody")
    headline("%s takes the %s", buyer or "nobody", g.lot)
    if #g.unsold == 0 then return OVER end
    g.lot = table.remove(g.unsold, 1)
    return "auction"
  end,
})

function game.score(_, seat)
  return seat.points
end

function game.describe(g, me, page)
  page:text("The lot is the %s, worth %d. %d to come.", g.lot, worth[g.lot], #g.unsold)
  if me and #me.hand > 0 then page:item("You hold %s.", table.concat(me.hand, ", ")) end
end
