---@meta
-- The API of component scripts, as annotations for the Lua language server. docs/scripting.md explains it.
-- The functions marked @nodiscard only read, and are the ones that AI scripts have too.

---An entity's uid in its map, or a higher number for one made in play.
---@alias kiln.Entity integer

---One value of a component, which a designer sets in XML or in the inspector.
---@class kiln.Field
---@field key string The element's name in XML, and the member's name in `self`.
---@field type "number"|"integer"|"boolean"|"text"|"words"|"choice"|"colour"|"file"|"template"|"entity"|"condition"|"effects"
---@field default? number|boolean|string
---@field min? number
---@field max? number
---@field unit? string
---@field help? string
---@field choices? string[] For a choice.
---@field folder? string For a file: the folder that its name is relative to.

---A message or an action, with what the editor needs to offer it. Its name alone will also do.
---@class kiln.Signature
---@field name string
---@field help? string
---@field arguments? kiln.Field[] What an action takes, in order; for a message, its data.
---@field for_scripts? boolean Keeps it out of the editor's lists, for one that takes what only a script can give.

---The argument of `kiln.component`.
---@class kiln.Description
---@field name string
---@field help? string
---@field version? integer Raise it when saved state needs `migrate`.
---@field early? boolean Its `init` runs before that of any ordinary component in the map. For one that sets classes.
---@field fields? kiln.Field[]
---@field messages? (string|kiln.Signature)[] The messages that it sends.
---@field actions? (string|kiln.Signature)[] Its functions that connections and `kiln.call` may call.

---A player's input. It also has the members of the data that came with it; a click has those of kiln.Click.
---@class kiln.Command
---@field name string "click" when the player clicks in the view.
---@field player integer Who gave it.
---@field [string] any

---A component's `self`. It also holds its fields, and its functions `on_NAME` get the messages of those names.
---@class kiln.Component
---@field entity kiln.Entity
---@field init? fun(self: kiln.Component) Called once, when the game starts or the component is added.
---@field command? fun(self: kiln.Component, command: kiln.Command) Called for each command, at the start of a tick.
---@field tick? fun(self: kiln.Component, seconds: number) Called every tick. Timers and messages cost less.
---@field message? fun(self: kiln.Component, name: string, data: any) Gets the messages that have no `on_NAME`.
---@field destroy? fun(self: kiln.Component) Called just before it, or its entity, is removed.
---@field migrate? fun(self: kiln.Component, version: integer) Called on loading state that an older version saved.
---@field [string] any

---Which entities count. Those that are about to be removed never do.
---@class kiln.Filter
---@field class? string
---@field component? string
---@field player? integer|integer[] The owner, or any of several. What has no owner is player 0's.
---@field layer? string For rays and projectiles, "rays" by default.
---@field seen_by? integer A player who owns it or sees it.
---@field except? kiln.Entity

---A filter, and where to look.
---@class kiln.Query: kiln.Filter
---@field near? kiln.Entity The centre. This entity is left out.
---@field x? number With `z`, the centre.
---@field z? number
---@field radius? number To the centres of the others; no limit by default.

---The options of `kiln.spawn`.
---@class kiln.SpawnOptions
---@field x? number The parent's by default, as are `z` and `yaw`.
---@field z? number
---@field yaw? number
---@field scale? number Of its picture, outlines, collider and locators; from 0.01 to 100.
---@field altitude? number
---@field player? integer Its owner, if it has Ownership.
---@field name? string
---@field parent? kiln.Entity
---@field seed? integer Picks among its actor's variants.
---@field components? table<string, table> Components to add or change, with their fields, before any `init` runs.

---The settings of the editor's World pane, except the sea's level. A colour is red, green and blue, with 1 for white.
---@class kiln.Environment
---@field sun_colour? number[] Direct light; with a clock, at noon.
---@field sun_elevation? number From 0 at the horizon to π/2 overhead; with a clock, at noon.
---@field sun_rotation? number The way that shadows fall.
---@field ambient_colour? number[] Light in the shade.
---@field sky? string A folder under art/textures/skies/, or "" for a computed sky.
---@field clock? boolean Whether the sun, the sky and the light follow the hour.
---@field hour? number From 0 to 24. The sun rises at 6 and sets at 18.
---@field day_minutes? number Minutes of play that a whole day takes; 0 stops the clock.
---@field moon? number Its phase: 0 and 1 are new, and 0.5 is full.
---@field clouds? number From 0 to 1, as are the next three.
---@field rain? number
---@field snow? number
---@field lightning? number
---@field wind_strength? number From 0 to 10; 1 is a breeze.
---@field wind_angle? number Where it blows to.
---@field fog_colour? number[] What distant things fade to.
---@field fog_density? number Per metre; 0.003 is a light haze.
---@field fog_transparency? number The share of a colour that no depth of fog hides.
---@field water_colour? number[] Of deep water.
---@field water_tint? number[] Of shallow water.
---@field water_murkiness? number From 0, clear, to 1.
---@field waves? "ocean"|"lake"|"clap"
---@field water_waviness? number From 0 to 10.
---@field exposure? number Stops, from -8 to 8.
---@field grading_table? string An image under art/textures/grading/, or "" for none.
---@field post_effect? "default"|"hdr"|"DOF" With "default", the next four do nothing.
---@field brightness? number From -1 to 1.
---@field contrast? number 1 changes nothing.
---@field saturation? number 1 changes nothing.
---@field bloom? number From 0, the strongest, to 0.2, which is none.

---A point in space.
---@class kiln.Vector
---@field x number East.
---@field y number Up, from height 0.
---@field z number North.

---A filter, and a ray or a moving sphere.
---@class kiln.Trace: kiln.Filter
---@field from kiln.Vector
---@field to kiln.Vector The same as `from`, with a radius, tests for overlap.
---@field radius? number 0 by default, for a ray.
---@field terrain? boolean False passes through the ground.

---Where the ray or the sphere's centre is at the first contact.
---@class kiln.Hit: kiln.Vector
---@field entity? kiln.Entity Absent for the ground.
---@field distance number From the start.
---@field normal kiln.Vector Of length 1.

---The options of `kiln.switch_scene`.
---@class kiln.SceneOptions
---@field carry? kiln.Entity[] These come along, with their children, state and timers. So does the system entity.
---@field arrive? string The name of an entity in the new map, at which they are put.
---@field keep? boolean The scene that is left waits as it is, until it is entered again.

kiln = {}

-- Entities

---Makes an entity and runs its `init` handlers.
---@param template string A name under simulation/templates/.
---@param options? kiln.SpawnOptions
---@return kiln.Entity
function kiln.spawn(template, options) end

---Removes the entity and its children at the end of the tick. One that has gone already is ignored.
---@param entity kiln.Entity
function kiln.destroy(entity) end

---False from the moment that it is destroyed.
---@param entity kiln.Entity?
---@return boolean
---@nodiscard
function kiln.exists(entity) end

---The oldest entity with that name.
---@param name string
---@return kiln.Entity?
---@nodiscard
function kiln.find(name) end

---@param entity kiln.Entity
---@return string?
---@nodiscard
function kiln.name(entity) end

---@param entity kiln.Entity
---@param name string?
function kiln.set_name(entity, name) end

---@param entity kiln.Entity
---@return string? template The one that it was made from.
---@nodiscard
function kiln.template(entity) end

---What an entity made from a template would start with, as in `kiln.template_values("units/archer").Health.Max`.
---Each call makes a new copy.
---@param template string
---@return table<string, table> components The fields of each, as `kiln.get` gives them.
---@nodiscard
function kiln.template_values(template) end

---@param entity kiln.Entity
---@param class string
---@return boolean
---@nodiscard
function kiln.has_class(entity, class) end

---A class is a word that queries find entities by.
---@param entity kiln.Entity
---@param class string
---@param has? boolean False takes the class away.
function kiln.set_class(entity, class, has) end

---@param entity kiln.Entity
---@return integer player 0 for nature.
---@nodiscard
function kiln.owner(entity) end

---The entity needs Ownership, and gets the message "OwnerChanged".
---@param entity kiln.Entity
---@param player integer
function kiln.set_owner(entity, player) end

---@param entity kiln.Entity
---@return kiln.Entity?
---@nodiscard
function kiln.parent(entity) end

---The entity stays where it is, and from then on moves and turns with its parent.
---@param entity kiln.Entity
---@param parent kiln.Entity?
function kiln.set_parent(entity, parent) end

---@param entity kiln.Entity
---@return kiln.Entity[] children Oldest first.
---@nodiscard
function kiln.children(entity) end

-- Components

---Describes the component that this file defines, and returns the table for its functions.
---@param description kiln.Description
---@return kiln.Component
function kiln.component(description) end

---@param entity kiln.Entity?
---@param component string
---@return boolean
---@nodiscard
function kiln.has(entity, component) end

---A Lua component's `self`, or a copy of a native one's fields. An AI gets a copy of either.
---@param entity kiln.Entity?
---@param component string
---@return table?
---@nodiscard
function kiln.get(entity, component) end

---The same as `kiln.get`, for a component that a file in simulation/system/ adds to the game.
---@param component string
---@return table?
---@nodiscard
function kiln.system(component) end

---Changes fields, checking their types and ranges.
---@param entity kiln.Entity
---@param component string
---@param fields table
function kiln.set(entity, component, fields) end

---Adds the component unless the entity has it, sets the fields, and runs its `init`. After `kiln.remove` it makes a new one.
---@param entity kiln.Entity
---@param component string
---@param fields? table
---@return table? component As from `kiln.get`.
function kiln.add(entity, component, fields) end

---Removes the component at the end of the tick.
---@param entity kiln.Entity
---@param component string
function kiln.remove(entity, component) end

---Calls an action at once, on each of the entity's components that offers it. Every entity offers "Destroy". An error in
---the action switches off its own component, and not the caller.
---@param entity kiln.Entity?
---@param action string
---@param ... any
---@return any result The last component's.
function kiln.call(entity, action, ...) end

-- Messages and time

---At the end of the tick, the entity's components get the message and its connections for it fire.
---@param entity kiln.Entity
---@param name string
---@param data? any Plain data. It is not copied.
function kiln.send(entity, name, data) end

---Sends the message to every entity.
---@param name string
---@param data? any
function kiln.broadcast(name, data) end

---Calls one of the component's functions later. Times are rounded to whole ticks, and are at least one.
---@param component kiln.Component Usually `self`.
---@param seconds number
---@param handler string The function's name.
---@param data? any Its argument.
function kiln.after(component, seconds, handler, data) end

---The same as `kiln.after`, again and again.
---@param component kiln.Component
---@param seconds number
---@param handler string
---@param data? any
function kiln.every(component, seconds, handler, data) end

---Stops the component's timers for one function, or all of them.
---@param component kiln.Component
---@param handler? string
function kiln.cancel(component, handler) end

---@return number seconds Since the game began.
---@return integer ticks
---@nodiscard
function kiln.time() end

---The time for which the entity has run. Like its timers, this stands still in a frozen layer or a kept scene.
---@param entity kiln.Entity
---@return number seconds
---@nodiscard
function kiln.age(entity) end

-- Places

---@param entity kiln.Entity
---@return number x East.
---@return number z North.
---@nodiscard
function kiln.position(entity) end

---@param entity kiln.Entity
---@param x number
---@param z number
function kiln.set_position(entity, x, z) end

---@param entity kiln.Entity
---@return number radians Clockwise from north.
---@nodiscard
function kiln.yaw(entity) end

---@param entity kiln.Entity
---@param radians number
function kiln.set_yaw(entity, radians) end

---@param entity kiln.Entity
---@return number metres Above the ground, or above the water when it floats.
---@nodiscard
function kiln.altitude(entity) end

---@param entity kiln.Entity
---@param metres number
function kiln.set_altitude(entity, metres) end

---@param entity kiln.Entity
---@return number y Of its foot, from height 0.
---@nodiscard
function kiln.height(entity) end

---From the edge of one entity to the outline of another. A unit that is as near as it can stand is at 0.
---@param from kiln.Entity
---@param to kiln.Entity
---@return number metres
---@nodiscard
function kiln.distance(from, to) end

---One of the points of its Locators component, on the map.
---@param entity kiln.Entity
---@param name string
---@return number? x Absent if there is no such point.
---@return number z
---@return number y
---@return number yaw
---@nodiscard
function kiln.locator(entity, name) end

---@param x number
---@param z number
---@return number y
---@nodiscard
function kiln.ground_height(x, z) end

---@param x number
---@param z number
---@return number metres 0 on dry land.
---@nodiscard
function kiln.water_depth(x, z) end

---@return number east
---@return number north
---@nodiscard
function kiln.map_size() end

-- Moving

---Walks there, or as near as it can get. The entity needs UnitMotion, and then gets the message "Arrived". Units that are
---sent to one point in one tick spread out around it.
---@param entity kiln.Entity
---@param x number
---@param z number
---@param range? number It stops this far short.
function kiln.walk_to(entity, x, z, range) end

---Like `kiln.walk_to`, after an entity that may move, until `kiln.distance` is within the range or it is blocked.
---@param entity kiln.Entity
---@param target kiln.Entity
---@param range? number
function kiln.approach(entity, target, range) end

---Where a walk to that point would end. It costs far less than finding the path.
---@param entity kiln.Entity
---@param x number
---@param z number
---@return number x
---@return number z
---@nodiscard
function kiln.reachable(entity, x, z) end

---The turns of the path from one point to another, and then its end, which is as near as a walker can get. It ignores
---units and the fog, and costs a search. Only the first 1,024 waypoints are given.
---@param x number
---@param z number
---@param to_x number
---@param to_z number
---@param passability? string A class; "default" if left out.
---@return { x: number, z: number }[] waypoints At least one.
---@nodiscard
function kiln.route(x, z, to_x, to_z, passability) end

---Whether all of a rectangle is open to a passability class, as a building's plot must be. Units do not count. To a
---player's own scripts, unexplored ground is not clear.
---@param x number Its middle.
---@param z number
---@param width number From west to east; at most 200.
---@param depth number From south to north; at most 200.
---@param class? string "default" by default.
---@return boolean
---@nodiscard
function kiln.is_clear(x, z, width, depth, class) end

---The tile at a place. An AI is told of none where its player has not explored.
---@param layer string The name of one of the map's tile layers.
---@param x number
---@param z number
---@return string? kind Nil for a frame that is of no kind, and where there is no tile.
---@return integer? frame
---@nodiscard
function kiln.tile(layer, x, z) end

---Lays a tile in the cell at a place on the map, and fits it and its neighbours to each other.
---@param layer string
---@param x number
---@param z number
---@param tile? string|integer A kind of the layer's tile set, or one frame. Nil empties the cell.
function kiln.set_tile(layer, x, z, tile) end

---Whether a solid tile of any layer, or the map's painted passability, blocks a place.
---@param x number
---@param z number
---@return boolean
---@nodiscard
function kiln.is_tile_solid(x, z) end

---Sets the velocity that a Character keeps trying for.
---@param entity kiln.Entity
---@param east number Metres a second.
---@param north number
function kiln.drive(entity, east, north) end

---Sets a Character's upward speed, whether or not it is on the ground.
---@param entity kiln.Entity
---@param speed number Metres a second.
function kiln.jump(entity, speed) end

---Ends a walk or a drive, with no message.
---@param entity kiln.Entity
function kiln.stop(entity) end

---Throws a Projectile so that it passes through a point. It gets the message "Hit", with the entity that it met, if any.
---@param entity kiln.Entity
---@param x number
---@param z number
---@param y number
---@param speed number Metres a second along the straight line. Slower arcs higher.
---@param targets? kiln.Filter What it can hit, apart from the ground.
---@return number seconds Until it is at the point.
function kiln.launch(entity, x, z, y, speed, targets) end

---@param entity kiln.Entity
---@return boolean
---@nodiscard
function kiln.is_walking(entity) end

---@param entity kiln.Entity A Character.
---@return boolean
---@nodiscard
function kiln.is_grounded(entity) end

---@param entity kiln.Entity
---@return number east Metres a second.
---@return number north
---@nodiscard
function kiln.velocity(entity) end

-- Looking

---Nearest first. With no centre it looks at every entity, and gives the oldest first.
---@param query? kiln.Query
---@return kiln.Entity[]
---@nodiscard
function kiln.find_all(query) end

---@param query kiln.Query
---@return kiln.Entity?
---@nodiscard
function kiln.find_nearest(query) end

---Sends the entity a message, once, with the nearest other that the filter accepts, when one is within the radius. It looks
---twice a second, and costs nothing while none of the filter's players is about.
---@param entity kiln.Entity
---@param message string An entity has one watch for each message.
---@param query? kiln.Query A radius and a filter. Without it, the watch is called off.
function kiln.watch(entity, message, query) end

---The first thing that a ray or a moving sphere meets: the ground, a Collider's mesh, a Footprint or an Obstruction.
---@param trace kiln.Trace
---@return kiln.Hit?
---@nodiscard
function kiln.trace(trace) end

---@param entity kiln.Entity A TriggerRegion.
---@return kiln.Entity[] occupants In the order in which they came.
function kiln.occupants(entity) end

---@param player integer
---@param x number
---@param z number
---@return "visible"|"explored"|"unexplored"
---@nodiscard
function kiln.sight(player, x, z) end

-- Layers and scenes

---Joining an execute or a realize layer leaves the entity's other layer of that kind.
---@param entity kiln.Entity
---@param layer string
---@param priority? integer Lower comes first; 0 by default.
function kiln.join_layer(entity, layer, priority) end

---Leaving an execute or a realize layer returns the entity to "main" or "scene".
---@param entity kiln.Entity
---@param layer string
function kiln.leave_layer(entity, layer) end

---@param entity kiln.Entity
---@param layer string
---@return boolean
---@nodiscard
function kiln.in_layer(entity, layer) end

---@param layer string
---@param is_frozen? boolean False thaws it.
function kiln.freeze_layer(layer, is_frozen) end

---@param layer string
---@return boolean
---@nodiscard
function kiln.is_frozen(layer) end

---@return string path Of the current map.
---@nodiscard
function kiln.scene() end

---Goes to another map at the end of the tick, and then broadcasts "SceneEntered" with its path. Calls for the same map
---in one
---tick carry all their entities.
---@param path string A map, or a random-map script.
---@param options? kiln.SceneOptions
function kiln.switch_scene(path, options) end

---Reads a map now, so that switching to it later is quick.
---@param path string
function kiln.load_scene(path) end

---Forgets a map that was loaded or kept, so that it next starts afresh.
---@param path string
function kiln.drop_scene(path) end

-- What the player sees and hears

---@param entity kiln.Entity
---@param name string One of the actor's animations.
function kiln.play_animation(entity, name) end

---@param group string A sound group or an Ogg file under audio/, such as "chop".
---@param entity? kiln.Entity Where it sounds, unless the fog of war hides that; without one, everywhere.
function kiln.play_sound(group, entity) end

---Keeps the camera on the entity.
---@param entity kiln.Entity?
function kiln.follow(entity) end

---Flies the camera along one of the map's camera paths, and then puts it back. The game goes on meanwhile, and a save
---does not keep the flight.
---@param name string? Without one, a flight stops.
---@return number seconds How long it takes.
function kiln.play_camera_path(name) end

---Shows the fog of war as one player has it.
---@param player integer? Without one, there is no fog.
function kiln.show_fog(player) end

---Changes the light, the sky and the weather until the scene switches. What is left out stays as it is. Giving `hour` or
---`day_minutes` also switches the clock on.
---@param settings kiln.Environment
function kiln.set_environment(settings) end

---@return kiln.Environment settings All of them, with the hour that it is now.
---@nodiscard
function kiln.environment() end

---One of the players that the map lists.
---@class kiln.Player
---@field name? string
---@field colour number[] Red, green and blue, from 0 to 1.
---@field team integer 0 for none.

---@return kiln.Player[] players By number.
---@nodiscard
function kiln.players() end

---What the map says. `base` makes allies of the players of one team.
---@param player integer
---@return integer team 0 for none.
---@nodiscard
function kiln.team(player) end

---Hands a copy of the data to the GUI's scripts.
---@param name string
---@param data? any Plain data.
function kiln.notify(name, data) end

-- Stories

---A game's flags and counts, by name. One that is absent is 0.
---@alias kiln.Facts table<string, integer>

---@class kiln.FactChange
---@field name string
---@field before integer
---@field after integer

---One step of a dialogue. What the file leaves out is "".
---@class kiln.Step
---@field kind "line"|"choice"|"branch"
---@field id string
---@field speaker string An entity's name.
---@field text string Not translated.
---@field condition string
---@field effects string
---@field call string An action.
---@field target string An entity's name.
---@field argument string
---@field next string[] The ids of the steps that may follow.

---@class kiln.Dialogue
---@field start string[] The ids of the steps that it may begin with.
---@field steps table<string, kiln.Step> By id.

---Each call reads the file again.
---@param file string Under simulation/dialogues/, such as "maud.xml".
---@return kiln.Dialogue
---@nodiscard
function kiln.dialogue(file) end

---@param condition string Such as "met_maud and items/coins >= 10". An empty one holds.
---@param facts kiln.Facts
---@return boolean
---@nodiscard
function kiln.holds(condition, facts) end

---Changes the table. If any of the effects is malformed, it changes nothing.
---@param effects string Such as "met_maud, items/coins -= 10".
---@param facts kiln.Facts
---@return kiln.FactChange[] changes In order, without those that left a fact as it was.
---@nodiscard
function kiln.apply_effects(effects, facts) end

-- Mathematics

---Like `^`, but the same on every machine.
---@param base number
---@param exponent number
---@return number
function math.pow(base, exponent) end
