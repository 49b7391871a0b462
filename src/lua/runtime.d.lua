---@meta
-- For the type checker: the table that the runtime's files share, and what C puts in it.

---@class Host
---@field pcall fun(body: function, ...): boolean, ...
---@field spend fun(work: integer)
---@field where fun(): integer
---@field enter fun(place: function|integer|nil)
---@field ask fun(seat: integer, subject: integer, ...: integer): table|nil
---@field draw fun(sides: integer, purpose: string, is_lot: boolean): integer
---@field shuffle fun(count: integer, purpose: string): integer[]
---@field tell fun(kind: string, seat: integer, text: string, quote: string|nil)
---@field pick fun(count: integer): integer
---@field seat_number fun(value: any): integer|nil

---@class Runtime
---@field host Host
---@field components table<string, any>
---@field [string] any
