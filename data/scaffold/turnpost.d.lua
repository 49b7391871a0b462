---@meta
-- For the Lua language server: what turnpost gives a game's script. The manual's lua.md says more.

---A player's place. It also has each field of `each_seat`.
---@class Seat
---@field name string
---@field number integer from 1
---@field [string] any
---@operator concat(any): string

---The state, or a view of it in which a hidden field is nil. It has each field of `state`.
---@class State
---@field seats Seat[]
---@field options table<string, any>
---@field [string] any

---It has a field for each kind in its verb's form, in lower case.
---@class Order
---@field verb string
---@field [string] any

---@class Type
---@class Field
---@class Question

---Calling a verb with the values of its form writes an order: bid(7) is "bid 7".
---@class Verb
---@overload fun(...: any): string

---@alias Reason string|false|nil why not; or nothing, if all is well
---@alias Lines string|string[]|nil one order, several, or none

---@class Page
---@field heading fun(self: Page, format: any, ...: any)
---@field text fun(self: Page, format: any, ...: any)
---@field item fun(self: Page, format: any, ...: any)
---@field table fun(self: Page, ...: string) the columns' titles; ">" starts one of numbers
---@field row fun(self: Page, ...: any)
---@field board fun(self: Page) what follows is in every report
---@field reference fun(self: Page) what follows is only in the first
---@field beside fun(self: Page, question: Question) what follows goes with that question

---@class Style
---@field fill? string such as "#3b7dd8"
---@field stroke? string
---@field width? number
---@field dashed? boolean
---@field rounding? number of a box's corners
---@field size? number of text
---@field bold? boolean
---@field fit? number the widest that text may be
---@field anchor? "left"|"centre"|"right"

---@class Canvas
---@field begin fun(self: Canvas, width: integer, height: integer, ground?: string)
---@field line fun(self: Canvas, x: number, y: number, x2: number, y2: number, style?: Style)
---@field arrow fun(self: Canvas, x: number, y: number, x2: number, y2: number, style?: Style)
---@field box fun(self: Canvas, x: number, y: number, width: number, height: number, style?: Style)
---@field circle fun(self: Canvas, x: number, y: number, radius: number, style?: Style)
---@field polygon fun(self: Canvas, corners: number[], style?: Style)
---@field text fun(self: Canvas, x: number, y: number, text: any, style?: Style)
---@field seat fun(self: Canvas, x: number, y: number, radius: number, seat: Seat, label?: any)

---@class Game
---@field summary string
---@field seats {[1]: integer, [2]: integer?, usual: integer?} the fewest and the most
---@field demo_options? string such as "rounds=3"
---@field test_options? string[] more sets of options for `turnpost check` to play
---@field check_options? fun(g: State): Reason
---@field setup? fun(g: State)
---@field score? fun(g: State, seat: Seat): integer
---@field wins? fun(g: State, seat: Seat): any
---@field is_out? fun(g: State, seat: Seat): any
---@field describe? fun(g: State, me: Seat?, page: Page)
---@field draw? fun(g: State, canvas: Canvas)
---@field funds? fun(g: State, me: Seat): table<string, integer>?
---@field may_press? fun(g: State, me: Seat, to: Seat?): Reason
---@field groups? fun(g: State, me: Seat): table<string, Seat[]>?
game = {}

---Each .json file of the game's folder, by its name.
---@type table<string, any>
components = {}

---@type Type
SEAT = {}

---In a record: a public seat, which sees the record's owned fields.
---@type Field
OWNER = {}

---What a phase returns to end the match.
OVER = "over"

---@param least? integer
---@param most? integer
---@return Type
function number(least, most) end

---@return Type
function flag() end

---@param most_bytes? integer 200 by default
---@return Type
function text(most_bytes) end

---@param names (string|{name: string})[]
---@return Type
function one_of(names) end

---@param item Type
---@param most? integer 100 by default
---@return Type
function list(item, most) end

---@param keys Type SEAT, or a one_of
---@param value Type
---@return Type
function map(keys, value) end

---@param fields table<string, Type|Field>
---@return Type
function record(fields) end

---@param type Type
---@return Field
function public(type) end

---@param type Type
---@return Field
function owned(type) end

---@param type Type
---@return Field
function secret(type) end

---Makes the length of a hidden list public.
---@param field Field
---@return Field
function counted(field) end

---@param fields table<string, Field>
function state(fields) end

---@param fields table<string, Field>
function each_seat(fields) end

---@param name string
---@param type Type
---@param default integer|boolean|string
---@param help string
function option(name, type, default, help) end

---Names a type for use in verbs' forms.
---@param name string in capitals
---@param type Type
---@return Type
function kind(name, type) end

---@class VerbSettings
---@field help? string
---@field check? fun(g: State, me: Seat, order: Order): Reason
---@field refuse? fun(g: State, me: Seat, order: Order, is_for_later: boolean): Reason
---@field foresee? fun(g: State, me: Seat, order: Order)
---@field also? string[]
---@field example? string
---@field slot? string
---@field several? boolean
---@field lasting? boolean
---@field standing? boolean

---@param form string such as "give CARD to SEAT"
---@param settings? VerbSettings
---@return Verb
function verb(form, settings) end

---@class RulingSettings
---@field run fun(g: State, order: Order)
---@field help? string
---@field check? fun(g: State, me: nil, order: Order): Reason
---@field example? string

---@param form string
---@param settings RulingSettings
function ruling(form, settings) end

---@class QuestionSettings
---@field verbs Verb[]
---@field when? fun(g: State, seat: Seat, subject: any): any
---@field default? string|fun(g: State, me: Seat, subject: any): Lines
---@field bot? fun(g: State, me: Seat, subject: any): Lines
---@field offers? fun(g: State, me: Seat, subject: any): Lines
---@field check? fun(g: State, me: Seat, order: Order, subject: any): Reason
---@field explain? fun(g: State, me: Seat, subject: any): string?
---@field worth_a_mail? boolean|fun(g: State, seat: Seat, subject: any): any
---@field about? Type
---@field name? string
---@field shown? integer
---@field optional? boolean
---@field repeats? boolean
---@field recurs? boolean
---@field never_waits? boolean
---@field needs_picture? boolean

---@param prompt string
---@param settings QuestionSettings
---@return Question
function question(prompt, settings) end

---@class PhaseSettings
---@field run fun(g: State): string?
---@field asks? Question[]
---@field title? string

---@param name string
---@param settings PhaseSettings
function phase(name, settings) end

---@param name string
---@param help string
---@param value fun(g: State, me: Seat): integer|boolean
function fact(name, help, value) end

---@param question Question
---@param seat Seat
---@param subject? any
---@return Order?
function ask(question, seat, subject) end

---@param question Question
---@return table<Seat, Order>
function ask_all(question) end

---Has these questions share one mailing. Call ask for the answers afterwards.
---@param ... Question
function ask_together(...) end

---@param sides integer
---@param purpose string
---@param ... any
---@return integer
function roll(sides, purpose, ...) end

---@generic T
---@param list T[]
---@param purpose string
---@param ... any
---@return T
function draw_lot(list, purpose, ...) end

---@generic T
---@param list T[]
---@param purpose string
---@param ... any
---@return T[]
function shuffle(list, purpose, ...) end

---Whether the question is being put in advance, before the phase has come to its `ask`.
---@return boolean
function asked_ahead() end

---For a bot: an item of a list, or a number from 1.
---@param from any[]|integer
---@return any
function pick(from) end

---@param format any
---@param ... any
function tell(format, ...) end

---@param to Seat|"moderator"
---@param format any
---@param ... any
function tell_only(to, format, ...) end

---@param to Seat|"everyone"|"moderator"
---@param quote string
---@param format any
---@param ... any
function tell_quoting(to, quote, format, ...) end

---@param format any
---@param ... any
function tell_detail(format, ...) end

---@param format any
---@param ... any
function heading(format, ...) end

---@param format any
---@param ... any
function headline(format, ...) end

---@param list any[]
---@param value any
---@return integer? place
function contains(list, value) end

---Removes one copy of a value from a list, and gives it.
---@generic T
---@param list T[]
---@param value T
---@return T?
function take(list, value) end

---@generic T
---@param list T[]
---@param test fun(item: T): any
---@return T[]
function filter(list, test) end
