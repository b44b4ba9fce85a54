---@meta
-- The API of random-map scripts, as annotations for the Lua language server. docs/random-maps.md explains it.
-- Lengths are in metres, and angles in radians clockwise from north.

---What a file under maps/random/ returns.
---@class kiln.MapScript
---@field label string Its name for people.
---@field help? string A sentence or two on the maps that it makes.
---@field generate fun() Makes the map. `math.random` follows the seed.

---A place on the map. The south-west corner is 0, 0.
---@class kiln.Point
---@field x number Metres east.
---@field z number Metres north.

---A field: a number for every place on the map, kept at the corners of the tiles and blended between them. A field never
---changes. `+`, `-`, `*` and `/` make a new one from two fields, or from a field and a number. As an area, a field stands
---for the places where it is above 0.
---@class kiln.MapField
---@field at fun(self: kiln.MapField, point: kiln.Point): number The value at a point.
---@field min fun(self: kiln.MapField, other: kiln.MapField|number): kiln.MapField The lesser; of areas, what both cover.
---@field max fun(self: kiln.MapField, other: kiln.MapField|number): kiln.MapField The greater; of areas, both together.
---@field ramp fun(self: kiln.MapField, from: number, to: number): kiln.MapField Eases from 0 at `from` to 1 at `to`.
---@field blur fun(self: kiln.MapField, radius: number): kiln.MapField Each value averaged with those within `radius`.
---@field depth fun(self: kiln.MapField): kiln.MapField The same area, as metres inside its outline; negative outside.
---@field highest fun(self: kiln.MapField): kiln.Point, number Where the greatest value is, and that value.
---@field spots fun(self: kiln.MapField, spacing: number, count?: integer): kiln.Point[] Random points in the area.
---@operator add(kiln.MapField|number): kiln.MapField
---@operator sub(kiln.MapField|number): kiln.MapField
---@operator mul(kiln.MapField|number): kiln.MapField
---@operator div(kiln.MapField|number): kiln.MapField
---@operator unm: kiln.MapField

---An area, or a function that works one out from the map as it is when the constraint is used.
---@alias kiln.Constraint kiln.MapField|fun(): kiln.MapField

---Changes the map within an area, which it gets as metres inside the outline.
---@alias kiln.Painter fun(area: kiln.MapField)

---The options of `kiln.create`.
---@class kiln.MapOptions
---@field tiles integer From west to east; 1 to 1024.
---@field tiles_z? integer From south to north; the same as `tiles` by default.
---@field tile_size? number Metres; 1 by default.
---@field ground string The ground type that covers the map at first: a name under art/terrains/.
---@field height? number Of the level ground that it starts as; 0 by default.
---@field water? number The height of the water's surface. Without it the map is dry.

---The options of `kiln.place`.
---@class kiln.PlaceOptions
---@field template string A name under simulation/templates/, or "actor|" and a file under art/actors/.
---@field at kiln.Point Within the map.
---@field yaw? number The way that it faces; north by default.
---@field player? integer Its owner, from 1 to 8; by default 0, nature.
---@field name? string What the game's scripts find it by. No two entities share one.

---The options of `kiln.scatter`.
---@class kiln.ScatterOptions
---@field templates string[] Mixed in equal shares. List one twice to double its share.
---@field spacing number The least distance between two of these entities.
---@field where? kiln.Constraint The whole map by default.
---@field count? integer The most to place; by default as many as fit. A tile gets one at most.
---@field player? integer Their owner.
---@field class? string Marks their positions as this class.

---The options of `kiln.add_player`.
---@class kiln.PlayerOptions
---@field name? string
---@field team? integer From 1 to 8; by default 0, none.

---The options of `kiln.set_camera`.
---@class kiln.CameraOptions
---@field at kiln.Point The place that the camera is above.
---@field height? number Above height 0, not above the ground. Needed without a `span`; with one, 30 by default.
---@field yaw? number The way that it looks; north by default.
---@field pitch? number Downwards; π/4 by default, or straight down with a `span`.
---@field span? number Makes the view orthographic, and this many metres from bottom to top.

---@class kiln.TileLayerOptions
---@field name string
---@field set string A file under art/tiles/, such as "glade.xml".
---@field order? integer Lower is drawn first, and above 0 it covers sprites; 0 by default.

---Red, green and blue, each from 0 to 1.
---@alias kiln.Colour number[]

---The options of `kiln.set_environment`.
---@class kiln.EnvironmentOptions
---@field sun_colour? kiln.Colour Direct light.
---@field sun_elevation? number From 0 at the horizon to π/2 overhead.
---@field sun_rotation? number The way that the light travels.
---@field ambient_colour? kiln.Colour Light in the shade.
---@field fog_colour? kiln.Colour What distant things fade to.
---@field fog_density? number Per metre; 0.003 is a light haze.
---@field fog_transparency? number The share of a colour that no depth of fog hides.
---@field water_colour? kiln.Colour Of deep water.
---@field water_tint? kiln.Colour Of shallow water.
---@field water_murkiness? number From 0, clear, to 1.

kiln = {}

-- The map

---Makes the map, level and bare. `generate` calls this once, before anything else.
---@param options kiln.MapOptions
function kiln.create(options) end

---The size of the map.
---@return number width Metres from west to east.
---@return number depth Metres from south to north.
---@return number tile_size Metres.
function kiln.size() end

---The height of the ground as it is now.
---@return kiln.MapField
function kiln.heights() end

---Reshapes all the ground.
---@param heights kiln.MapField Within 10,000 metres of 0.
function kiln.set_heights(heights) end

---The steepness of the ground as it is now, as rise over run: 0 is level and 1 is 45°.
---@return kiln.MapField
function kiln.slopes() end

---Paints a ground type over whatever is there.
---@param ground string A name under art/terrains/.
---@param coverage kiln.MapField 0 or less leaves the ground as it is, and 1 or more covers it.
---@param opacity? number Scales the coverage; 1 by default.
function kiln.paint(ground, coverage, opacity) end

---Adds an empty tile layer, one of at most 16.
---@param options kiln.TileLayerOptions
function kiln.add_tile_layer(options) end

---Lays a tile in the cell at a point, and fits it and its neighbours to each other.
---@param layer string
---@param point kiln.Point On the map.
---@param tile? string|integer A kind of the layer's tile set, or one frame. Nil empties the cell.
function kiln.set_tile(layer, point, tile) end

---The same for every cell whose middle is in an area.
---@param layer string
---@param area kiln.MapField
---@param tile? string|integer
function kiln.fill_tiles(layer, area, tile) end

---The tile at a point.
---@param layer string
---@param point kiln.Point
---@return string? kind Nil for a frame that is of no kind, and where there is no tile.
---@return integer? frame
function kiln.tile(layer, point) end

---Puts one entity on the map.
---@param options kiln.PlaceOptions
function kiln.place(options) end

---Lists one more player, of at most 8, in the game's usual colour for that number.
---@param options kiln.PlayerOptions
---@return integer player
function kiln.add_player(options) end

---Sets the view that the map opens with. Without it the map is seen from above its middle.
---@param options kiln.CameraOptions
function kiln.set_camera(options) end

---Changes the light, the fog and the look of the water. What is left out stays as it is, which at first is a clear day.
---@param options kiln.EnvironmentOptions
function kiln.set_environment(options) end

-- Fields

---Makes a field from one number, or by calling a function for each corner of the tiles.
---@param value number|fun(x: number, z: number): number
---@return kiln.MapField
function kiln.field(value) end

---Smooth random hills and hollows between −1 and 1, mostly within ±0.5. Each call gives new ones.
---@param size number The width of the largest features.
---@param octaves? integer Levels of detail, each half the size of the last; 1 to 10, and 1 by default.
---@param roughness? number Each level's strength as a share of the last one's; 0.5 by default.
---@return kiln.MapField
function kiln.noise(size, octaves, roughness) end

---The distance from everywhere to the nearest of some points. With no points it is 1,000,000.
---@param points kiln.Point[]
---@return kiln.MapField
function kiln.distances(points) end

-- Placers

---A round area.
---@param centre kiln.Point
---@param radius number
---@return kiln.MapField
function kiln.disc(centre, radius) end

---A round area with a random, natural outline.
---@param centre kiln.Point
---@param radius number
---@param raggedness? number The most that the outline strays, as a share of the radius; 0.5 by default.
---@return kiln.MapField
function kiln.clump(centre, radius, raggedness) end

---A rectangular area.
---@param centre kiln.Point
---@param width number From west to east, before it is turned.
---@param depth number From south to north, before it is turned.
---@param yaw? number Turns it about its centre.
---@return kiln.MapField
function kiln.rectangle(centre, width, depth, yaw) end

---A strip from each point to the next. Make it at least two tiles wide, or it may break up.
---@param points kiln.Point[]
---@param width number
---@param winding? number From 0, straight, to 1. A winding path cuts its corners, and keeps its ends.
---@return kiln.MapField
function kiln.path(points, width, winding) end

---The whole map as an area.
---@return kiln.MapField
function kiln.everywhere() end

-- Painters

---A painter that covers an area with a ground type.
---@param ground string A name under art/terrains/.
---@param edge? number It fades in over this distance inside the outline; 1 by default.
---@param opacity? number From 0 to 1, which is the default.
---@return kiln.Painter
function kiln.ground(ground, edge, opacity) end

---A painter that lays tiles in an area.
---@param layer string
---@param tile? string|integer A kind, or one frame. Nil empties the cells.
---@return kiln.Painter
function kiln.tiles(layer, tile) end

---A painter that brings the ground to a height.
---@param height number|kiln.MapField
---@param edge? number It blends in over this distance inside the outline; 0 by default.
---@return kiln.Painter
function kiln.level(height, edge) end

---A painter that adds to the ground's height.
---@param height number|kiln.MapField Negative lowers the ground.
---@param edge? number It blends in over this distance inside the outline; 0 by default.
---@return kiln.Painter
function kiln.raise(height, edge) end

---A painter that evens out the ground.
---@param radius number Each height is averaged with those within this distance.
---@param edge? number It blends in over this distance inside the outline; 0 by default.
---@return kiln.Painter
function kiln.smooth(radius, edge) end

---A painter that adds an area to a class, for `kiln.near` and `kiln.avoid`. The map does not keep classes.
---@param class string Any name, such as "road".
---@return kiln.Painter
function kiln.mark(class) end

-- Constraints

---A constraint: within a class or close to it. While nothing is marked as that class, it holds nowhere.
---@param class string
---@param distance? number The furthest from its outline; 0 by default. Negative means at least that far inside.
---@return kiln.Constraint
function kiln.near(class, distance) end

---A constraint: away from a class. While nothing is marked as that class, it holds everywhere.
---@param class string
---@param distance? number The closest to its outline; 0 by default.
---@return kiln.Constraint
function kiln.avoid(class, distance) end

---A constraint on the height of the ground.
---@param low? number No limit by default.
---@param high? number No limit by default.
---@return kiln.Constraint
function kiln.height_between(low, high) end

---A constraint on the steepness of the ground, as rise over run.
---@param low? number No limit by default.
---@param high? number No limit by default.
---@return kiln.Constraint
function kiln.slope_between(low, high) end

---A constraint that holds where all of these do.
---@param ... kiln.Constraint
---@return kiln.Constraint
function kiln.all(...) end

---A constraint that holds where at least one of these does.
---@param ... kiln.Constraint
---@return kiln.Constraint
function kiln.any(...) end

---A constraint that holds where none of these does.
---@param ... kiln.Constraint
---@return kiln.Constraint
function kiln.none(...) end

-- Putting them together

---Works out an area, and runs painters on it in order.
---@param where kiln.Constraint A placer's area, a constraint, or several joined by `kiln.all`.
---@param ... kiln.Painter
---@return kiln.MapField area Metres inside its outline; negative outside.
function kiln.area(where, ...) end

---Places entities at random points, facing random ways.
---@param options kiln.ScatterOptions
---@return kiln.Point[] positions Fewer than `count` if there was no room for more.
function kiln.scatter(options) end
