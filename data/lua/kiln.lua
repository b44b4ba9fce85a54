---@meta
-- The API of component scripts, as annotations for the Lua language server. docs/scripting.md explains it.

---@alias kiln.Entity integer

---@class kiln.Field
---@field key string The element's name in XML, and the member's name in `self`.
---@field type "number"|"integer"|"boolean"|"text"|"choice"|"file"
---@field default? number|boolean|string
---@field min? number
---@field max? number
---@field unit? string
---@field help? string
---@field choices? string[] For a choice.
---@field folder? string For a file: the folder that its name is relative to.

---@class kiln.Description
---@field name string
---@field help? string
---@field version? integer
---@field fields? kiln.Field[]
---@field messages? string[] The messages that it sends.

---@class kiln.Command
---@field name string "click" when the player clicks the ground.
---@field x number
---@field z number

---@class kiln.Component
---@field entity kiln.Entity
---@field init? fun(self: kiln.Component) Called once, when the game starts.
---@field tick? fun(self: kiln.Component, seconds: number)
---@field command? fun(self: kiln.Component, command: kiln.Command)
---@field message? fun(self: kiln.Component, name: string)

kiln = {}

---Describes the component that this file defines, and returns the table for its handlers.
---@param description kiln.Description
---@return kiln.Component
function kiln.component(description) end

---@param name string The name given to an entity in the map.
---@return kiln.Entity?
function kiln.find(name) end

---@param entity kiln.Entity
---@return number x, number z Metres east and north.
function kiln.position(entity) end

---@param entity kiln.Entity
---@param x number
---@param z number
function kiln.set_position(entity, x, z) end

---@param entity kiln.Entity
---@return number radians Clockwise from north.
function kiln.yaw(entity) end

---@param entity kiln.Entity
---@param radians number
function kiln.set_yaw(entity, radians) end

---@param entity kiln.Entity
---@return number metres Above the ground.
function kiln.altitude(entity) end

---@param entity kiln.Entity
---@param metres number
function kiln.set_altitude(entity, metres) end

---@param x number
---@param z number
---@return number metres
function kiln.ground_height(x, z) end

---The entity needs UnitMotion, and gets the message "Arrived".
---@param entity kiln.Entity
---@param x number
---@param z number
function kiln.walk_to(entity, x, z) end

---@param entity kiln.Entity
---@return boolean
function kiln.is_walking(entity) end

---@param entity kiln.Entity
---@param name string One of the actor's animations.
function kiln.play_animation(entity, name) end

---@param group string A sound group, relative to audio/.
---@param entity? kiln.Entity Where it sounds; without one, everywhere.
function kiln.play_sound(group, entity) end

---Keeps the camera on the entity.
---@param entity kiln.Entity
function kiln.follow(entity) end

---The entity's components get the message at the end of the tick.
---@param entity kiln.Entity
---@param name string
function kiln.send(entity, name) end
