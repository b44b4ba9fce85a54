---@meta
-- Pages and the canvas, as annotations for the Lua language server. docs/games/gui.md explains them.
-- luacheck: ignore 241

---"#rrggbb", "#rrggbbaa" or "none"; or red, green, blue and perhaps alpha, each from 0 to 1.
---@alias kiln.GuiColour string|number[]

---@alias kiln.Anchor "top_left"|"top"|"top_right"|"left"|"centre"|"right"|"bottom_left"|"bottom"|"bottom_right"

---What a widget's handler gets after the widget.
---@class kiln.WidgetEvent
---@field shift boolean
---@field control boolean
---@field is_double boolean
---@field x? number On the ground, for a minimap.
---@field z? number

---A page, or any widget in it. Each attribute of docs/games/widgets.md is a member too.
---@class kiln.Widget
---@field id string
---@field text string
---@field visible boolean
---@field enabled boolean
---@field checked boolean
---@field value number|string A choice's is a string.
---@field tooltip string
---@field data any Yours to use.
---@field type string Such as "Button".
---@field parent? kiln.Widget
---@field index integer Among its parent's children, from 1.
---@field focused boolean
---@field hovered boolean
---@field items string[] The rows of a list.
---@field options (string|{value: string, text: string})[] Of a choice. Reading it gives their values.
---@field [string] any
local Widget = {}

---The descendant with that id. It is an error if there is none.
---@param id string
---@return kiln.Widget
function Widget:find(id) end

---@param id string
---@return boolean
function Widget:has(id) end

---@param kind string A widget, such as "Label", or the name of a prototype.
---@param members? table<string, any>
---@return kiln.Widget child
function Widget:add(kind, members) end

---Adds or removes children until there are so many.
---@param count integer
---@param kind string As for `add`.
function Widget:set_count(count, kind) end

---@param members table<string, any>
---@return kiln.Widget self
function Widget:set(members) end

---@return integer
function Widget:count() end

---@param index integer From 1.
---@return kiln.Widget?
function Widget:child(index) end

---@return kiln.Widget[]
function Widget:children() end

---Removes its children.
function Widget:clear() end

function Widget:remove() end

---@param event string Such as "click" or "change".
---@param handler? fun(widget: kiln.Widget, event: kiln.WidgetEvent)
---@return kiln.Widget self
function Widget:on(event, handler) end

---Gives it the focus. On the page itself, takes the focus away.
function Widget:focus() end

---Scrolls it into view.
function Widget:reveal() end

---In the page's units.
---@return number x
---@return number y
---@return number width
---@return number height
function Widget:box() end

---Hides it on reaching 0, and shows it otherwise.
---@param opacity number
---@param seconds number
---@param done? fun(widget: kiln.Widget)
function Widget:fade(opacity, seconds, done) end

---Moves a number to a value. Setting that member stops it.
---@param name string
---@param value number
---@param seconds number
---@param done? fun(widget: kiln.Widget)
function Widget:animate(name, value, seconds, done) end

---With neither a fill nor an outline, a shape is white.
---@class kiln.ShapeLook
---@field fill? kiln.GuiColour
---@field fill_bottom? kiln.GuiColour Makes the fill a gradient.
---@field outline? kiln.GuiColour
---@field outline_width? number
---@field radius? number Of a rectangle's corners.
---@field anchor? kiln.Anchor The point of a rectangle that lies at the cursor.

---@class kiln.TextLook
---@field size? number
---@field colour? kiln.GuiColour
---@field shadow? kiln.GuiColour
---@field font? string
---@field bold? boolean
---@field markup? boolean True by default.
---@field width? number Lines wrap at it.
---@field anchor? kiln.Anchor

---What a mode's `draw` gets. It draws at a cursor, in the game's units, and its functions return it.
---@class kiln.Canvas
---@field width number
---@field height number
local Canvas = {}

---@param x number
---@param y number
---@return kiln.Canvas
function Canvas:move_to(x, y) end

---@param right number
---@param down number
---@return kiln.Canvas
function Canvas:move_by(right, down) end

---@return number x
---@return number y
function Canvas:position() end

---The cursor goes to the line's end.
---@param x number
---@param y number
---@param look? {colour?: kiln.GuiColour, width?: number}
---@return kiln.Canvas
function Canvas:line_to(x, y, look) end

---@param right number
---@param down number
---@param look? {colour?: kiln.GuiColour, width?: number}
---@return kiln.Canvas
function Canvas:line_by(right, down, look) end

---A negative size reaches left or up.
---@param width number
---@param height number
---@param look? kiln.ShapeLook
---@return kiln.Canvas
function Canvas:rectangle(width, height, look) end

---Around the cursor.
---@param radius number
---@param look? kiln.ShapeLook
---@return kiln.Canvas
function Canvas:circle(radius, look) end

---@param name string From art/textures/ui/.
---@param width number
---@param height number
---@param look? {tint?: kiln.GuiColour, radius?: number, angle?: number, anchor?: kiln.Anchor}
---@return kiln.Canvas
function Canvas:picture(name, width, height, look) end

---It is not translated; use `kiln.tr`.
---@param text string|number
---@param look? kiln.TextLook
---@return kiln.Canvas
function Canvas:text(text, look) end

---@param text string|number
---@param look? kiln.TextLook
---@return number width
---@return number height
function Canvas:measure(text, look) end
