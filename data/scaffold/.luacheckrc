-- For luacheck: the names that turnpost gives a game's script.
std = "lua54"
max_line_length = 120
globals = {"game"}
read_globals = {
  "components", "SEAT", "OWNER", "OVER",
  "number", "flag", "text", "one_of", "list", "map", "record", "public", "owned", "secret", "counted",
  "state", "each_seat", "option", "kind", "verb", "ruling", "question", "phase", "fact",
  "ask", "ask_all", "ask_together", "asked_ahead", "roll", "draw_lot", "shuffle", "pick",
  "tell", "tell_only", "tell_quoting", "tell_detail", "heading", "headline",
  "contains", "take", "filter",
}
