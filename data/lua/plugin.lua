---@meta
-- What a plugin's Lua has under `kiln`, for the Lua language server. docs/plugins.md has an example of each kind.

---@class kiln.Field
---@field key string Lower-case letters, digits and underscores.
---@field label? string
---@field type? "number"|"integer"|"boolean"|"text"|"choice"|"height"|"ground"|"template" At first "number".
---@field default? number|boolean|string
---@field min? number
---@field max? number
---@field unit? string "%" shows 0 to 1 as 0 to 100.
---@field help? string
---@field heading? string Starts a new card.
---@field choices? string[]
---@field labels? string[] One for each choice.

---The value of each field by its key. A choice is its text, and a ground or a template is "" for none.
---@alias kiln.Values table<string, any>

---A rectangle of the map's vertices, counted from 0 in the south-west. What is left out is as for the whole map.
---@class kiln.Area
---@field column? integer
---@field row? integer
---@field width? integer
---@field depth? integer

---One number for each vertex of an area, row by row from the south.
---@class kiln.Grid: kiln.Area
---@field spacing? number Metres from one vertex to the next.
---@field [integer] number

---Where the pointer meets the ground, and where the gesture began, in metres east, up and north.
---@class kiln.Pointer
---@field x number
---@field y number
---@field z number
---@field start_x number
---@field start_y number
---@field start_z number
---@field shift boolean
---@field control boolean

---The brush's weights from 0 to 1, with its falloff, its masks and the pen's pressure applied.
---@class kiln.Dab: kiln.Grid, kiln.Pointer
---@field radius number Metres.

---@class kiln.Feature
---@field name string Lower-case letters, digits and hyphens. Scripts know it as "PLUGIN.NAME".
---@field label? string
---@field help? string

---@class kiln.Button: kiln.Feature
---@field run fun(values: kiln.Values): string? What it returns is shown in passing.

---@class kiln.Command: kiln.Button
---@field keys? string As GTK spells a shortcut, like "<Control><Alt>r". A key that Kiln uses stays Kiln's.
---@field needs_map? boolean At first true.
---@field fields? kiln.Field[]

---@class kiln.Panel: kiln.Feature
---@field needs_map? boolean At first true.
---@field fields? kiln.Field[]
---@field buttons kiln.Button[]

---@class kiln.InHand: kiln.Feature
---@field keys? string
---@field icon? string The name of an icon of the desktop's theme.
---@field hint? string For the status bar.
---@field fields? kiln.Field[]

---@class kiln.Tool: kiln.InHand
---@field press? fun(pointer: kiln.Pointer, values: kiln.Values): string?
---@field drag? fun(pointer: kiln.Pointer, values: kiln.Values): string?
---@field release? fun(pointer: kiln.Pointer, values: kiln.Values): string?

---@class kiln.Brush: kiln.InHand
---@field dab fun(dab: kiln.Dab, values: kiln.Values)

---One run of a check, an importer or an exporter. Its functions are called with a dot.
---@class kiln.Job
---@field files fun(folder?: string, suffix?: string): string[] The project's paths in and below a folder, sorted.
---@field read fun(path: string): string? A file of the project, or nil if there is none.
---@field heights fun(map?: string): kiln.Grid In metres, of the map at that path or else of `job.map`.
---@field warn fun(message: string, file?: string, line?: integer)
---@field error fun(message: string, file?: string, line?: integer) Like `warn`, but it makes `kiln check` fail.
---@field progress fun(fraction: number) From 0 to 1.

---@class kiln.ImportJob: kiln.Job
---@field source string The chosen file's name.
---@field name string What to call the results. No other file of the project has it.
---@field read_source fun(name?: string): string The chosen file, or another named from its folder.
---@field write fun(path: string, bytes: string) A file for the project.

---@class kiln.ExportJob: kiln.Job
---@field map? string The path of the open map.
---@field append fun(bytes: string) Adds to the file that the user chose.

---@class kiln.Check: kiln.Feature
---@field run fun(job: kiln.Job)

---@class kiln.Importer: kiln.Feature
---@field extensions string[] Without dots.
---@field run fun(job: kiln.ImportJob)

---@class kiln.Exporter: kiln.Feature
---@field extensions string[] Without dots. The first is suggested.
---@field keys? string
---@field fields? kiln.Field[]
---@field run fun(job: kiln.ExportJob, values: kiln.Values)

---@class kiln.Element
---@field name string
---@field attributes table<string, string>
---@field text string Trimmed.
---@field line integer
---@field children kiln.Element[]

---@class kiln.Image
---@field width integer
---@field height integer
---@field pixels string Row by row from the top.

---Commands, tools and brushes have this; docs/editor/lua-reference.md lists its functions.
---@type table<string, function>
editor = {}

---@param command kiln.Command
function kiln.command(command) end

---@param panel kiln.Panel
function kiln.panel(panel) end

---@param tool kiln.Tool
function kiln.tool(tool) end

---@param brush kiln.Brush
function kiln.brush(brush) end

---@param check kiln.Check
function kiln.check(check) end

---@param importer kiln.Importer
function kiln.importer(importer) end

---@param exporter kiln.Exporter
function kiln.exporter(exporter) end

---Ends the call and takes back what it did, and leaves the plugin enabled.
---@param message string
---@param file? string In an importer, named as for `read_source`, and at first the chosen file.
---@param line? integer
function kiln.fail(message, file, line) end

---Looks a text up in Kiln's own translations.
---@param text string
---@return string
function kiln.tr(text) end

---@param area? kiln.Area It is cut to the map.
---@return kiln.Grid metres
function kiln.heights(area) end

---@param area? kiln.Area It is cut to the map.
---@return kiln.Grid degrees
function kiln.slopes(area) end

---@param metres kiln.Grid Heights beyond the map's range are cut off.
function kiln.set_heights(metres) end

---Paints the tiles between the grid's vertices, so grids that share an edge leave no seam.
---@param ground string The name of a ground type.
---@param weights kiln.Grid They are cut to the range from 0 to 1.
function kiln.paint(ground, weights) end

---Fails as `kiln.fail` does, with the line, if the text is not well formed.
---@param bytes string
---@param file? string For that message.
---@return kiln.Element root
function kiln.parse_xml(bytes, file) end

---Likewise. The text must hold an object.
---@param bytes string
---@param file? string
---@return table
function kiln.parse_json(bytes, file) end

---@param text string
---@return string
function kiln.escape_xml(text) end

---@param text string
---@return string? bytes, string? reason
function kiln.decode_base64(text) end

---@param bytes string zlib, gzip or Zstandard.
---@return string? bytes, string? reason
function kiln.decompress(bytes) end

---@param bytes string PNG, JPEG, TGA or DDS.
---@param file? string
---@return kiln.Image? image With four bytes a pixel: red, green, blue and alpha.
---@return string? reason
function kiln.decode_image(bytes, file) end

---@param image kiln.Image With four bytes a pixel, or for grey one, or two with the high byte first.
---@return string png
function kiln.encode_png(image) end
