---@meta
-- The API of modes, overlays and GUI scripts, as annotations for the Lua language server. docs/games/modes.md explains it.

---What a file under gui/modes/ or gui/overlays/ returns. Each time it starts, `self` is a new table that falls back on this.
---@class kiln.Mode
---@field page? kiln.Widget|string The name of a file in gui/pages/. In `self` it is the loaded page.
---@field contexts? string[] Whose input commands it hears. Where two bind one control, the later has it.
---@field shows_below? boolean The mode below it is drawn too.
---@field shows_world? boolean
---@field runs_world? boolean The game goes on while this is the top mode.
---@field reset? fun(self: kiln.Mode, data: any) Called when it starts.
---@field update? fun(self: kiln.Mode, seconds: number) Called for each frame of the top mode, with real time.
---@field draw? fun(self: kiln.Mode, canvas: kiln.Canvas) Called for each mode that shows, before its page is drawn.
---@field resume? fun(self: kiln.Mode, result: any) The mode above it has ended.
---@field leave? fun(self: kiln.Mode) Called when it ends.
---@field pressed? fun(self: kiln.Mode, command: string): boolean? An overlay returns true to keep it from the mode.
---@field released? fun(self: kiln.Mode, command: string): boolean?
---@field pointer? fun(self: kiln.Mode, event: kiln.PointerEvent) Without it, the pointer moves a free camera and clicks.
---@field click? fun(self: kiln.Mode, click: kiln.Click): boolean? Return true to keep such a click from being a command.
---@field captured? fun(self: kiln.Mode, control: string?) Answers `kiln.capture_control`. Esc and a left click give nil.
---@field closing? fun(self: kiln.Mode): boolean? The window's close button was pressed. Return true to stay open.
---@field notice? fun(self: kiln.Mode, name: string, data: any) What `kiln.notify` sends. It and the rest reach every mode.
---@field animation_event? fun(self: kiln.Mode, entity: kiln.Entity, name: string) Called for animations near the view.
---@field loaded? fun(self: kiln.Mode) A game that was started or loaded is ready to be shown.
---@field load_failed? fun(self: kiln.Mode, message: string) The game that there was stays.
---@field screenshot_saved? fun(self: kiln.Mode, filename: string)
---@field screenshot_failed? fun(self: kiln.Mode, message: string)
---@field pad_added? fun(self: kiln.Mode, name: string)
---@field pad_removed? fun(self: kiln.Mode, name: string)

---What a file under gui/scripts/ returns. `self` is that table. It lasts as long as one game, and is not saved.
---@class kiln.GuiScript
---@field init? fun(self: kiln.GuiScript) Called when the game is started or loaded.
---@field click? fun(self: kiln.GuiScript, click: kiln.Click): boolean? Return true to keep it from becoming a command.
---@field notice? fun(self: kiln.GuiScript, name: string, data: any) Gets what `kiln.notify` sends.
---@field animation_event? fun(self: kiln.GuiScript, entity: kiln.Entity, name: string) Called for animations near the view.
---@field update? fun(self: kiln.GuiScript, seconds: number) Called for each frame, or without a window for each tick.

---What the pointer did, outside the page's widgets. Points are in the game's units.
---@class kiln.PointerEvent
---@field action "press"|"release"|"move"|"scroll"
---@field button? "left"|"middle"|"right"
---@field x number
---@field y number
---@field scroll number Notches of the wheel; positive is towards the player.
---@field shift boolean
---@field control boolean
---@field is_double boolean

---A click in the game's view.
---@class kiln.Click
---@field x number Where the pointer meets the ground.
---@field z number
---@field entity? kiln.Entity What is under the pointer.
---@field shift boolean
---@field control boolean

---An entity as it is drawn, or a point on the ground.
---@alias kiln.Place kiln.Entity|{x: number, z: number}

kiln = {}

-- Modes

---Starts gui/modes/NAME.lua above the top mode. This and the next three take effect when the running handler returns.
---@param name string
---@param data? any For its `reset`.
function kiln.push_mode(name, data) end

---Ends the top mode. Ending the last one quits.
---@param result? any For `resume` of the mode below.
function kiln.pop_mode(result) end

---Starts a mode in place of the top one.
---@param name string
---@param data? any
function kiln.switch_mode(name, data) end

---Starts a mode in place of them all.
---@param name string
---@param data? any
function kiln.set_modes(name, data) end

---@return string[] names From the bottom of the stack.
function kiln.modes() end

---Closes the player, or stops playing in the editor.
function kiln.quit() end

---The game's mod, and what is running it.
---@class kiln.About
---@field name string
---@field version string
---@field description string
---@field host "player"|"editor"|"headless"

---@return kiln.About
function kiln.about() end

---@param shows boolean
function kiln.show_audio_overlay(shows) end

-- Games

---Which game to start.
---@class kiln.NewGame
---@field map? string A map or a random-map script. The default is the start map.
---@field seed? integer The default is a random one.
---@field setup? table Plain data. Components get it as the command "setup" in the first tick.

---Loads a game in the background, and then plays it in place of the present one. It ends with `loaded` or `load_failed`.
---@param game? kiln.NewGame
function kiln.start_game(game) end

---@return number? progress From 0 to 1, while a game is loading.
function kiln.loading() end

---The functions that read the world or use the view need a game.
---@return boolean
function kiln.has_game() end

---A map, with what its settings say of it.
---@class kiln.MapSummary
---@field path string
---@field name string
---@field description string
---@field players integer

---@param folder? string Such as "maps/skirmish/".
---@return kiln.MapSummary[]
function kiln.maps(folder) end

---@param map string A path. For a random-map script, the result is the usual colours.
---@return string[] colours Such as "#3468d6", by the player's number.
function kiln.player_colours(map) end

---Makes minimaps show a map in place of the game, until another game starts or this is called with nothing.
---@param game? kiln.NewGame Without a `setup`.
function kiln.preview_map(game) end

---@param speed number Seconds of the game for each real one, from 0.1 to 64.
function kiln.set_game_speed(speed) end

---@return number speed
function kiln.game_speed() end

-- Input

---@param command string
---@return boolean
function kiln.is_held(command) end

---@param command string
---@return boolean was In this frame.
function kiln.was_pressed(command) end

---@param command string
---@return boolean was In this frame.
function kiln.was_released(command) end

---@param name string
---@return number value From -1 to 1. A stick gives the values between.
function kiln.axis(name) end

---@param command string
---@return string[] controls Such as "key:ctrl+s" and "pad:a".
function kiln.controls(command) end

---Replaces a command's controls, and remembers that in the setting "bindings".
---@param command string
---@param controls string[]
function kiln.bind(command, controls) end

---A command that a file in gui/input/ declares.
---@class kiln.InputCommand
---@field name string
---@field label? string Without one, players cannot rebind it.
---@field context string
---@field context_label? string
---@field controls string[]

---@return kiln.InputCommand[]
function kiln.input_commands() end

---@param control string
---@return string text Such as "Ctrl+S".
function kiln.describe_control(control) end

---Gives the next control that is pressed to the top mode's `captured`, in place of any command.
---@param waits? boolean False stops waiting.
function kiln.capture_control(waits) end

---@return "key"|"mouse"|"pad" device The one that was last used.
function kiln.last_device() end

-- The view

---Points of the view are in the game's units, from its top left.
---@return number width
---@return number height
function kiln.view_size() end

---@return number? x Nothing while the pointer is outside the window.
---@return number? y
---@return boolean? is_covered By a widget of the top mode's page.
function kiln.pointer() end

---@param x number
---@param y number
---@return kiln.Entity?
function kiln.pick(x, y) end

---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return kiln.Entity[] entities Those between two opposite corners.
function kiln.pick_box(x1, y1, x2, y2) end

---@param x number
---@param y number
---@return number? x Nothing if no ground is there.
---@return number? z
---@return number? y
function kiln.ground_at(x, y) end

---@param x number
---@param z number
---@param y? number The default is the ground.
---@return number? x Nothing for a place behind the camera.
---@return number? y
function kiln.project(x, z, y) end

---@param entity kiln.Entity
---@param height? number 0 for its foot, and 1 for its top, which is the default.
---@return number? x
---@return number? y
function kiln.project_entity(entity, height) end

---Where an entity's foot is drawn in this frame, which is between its places in two ticks. A camera that follows needs it.
---@param entity kiln.Entity
---@return number? x Nothing if it is not drawn.
---@return number? z
---@return number? y
function kiln.drawn_place(entity) end

---Where the camera looks, and from which side.
---@class kiln.Camera
---@field x? number
---@field z? number
---@field y? number The default is the ground.
---@field yaw? number 0 looks north.
---@field pitch? number Downwards.
---@field distance? number
---@field span? number Metres from the bottom of an orthographic view to its top; 0 for perspective.

---@return kiln.Camera
function kiln.camera() end

---What is left out stays as it is. It does nothing while the camera flies a path.
---@param camera kiln.Camera
function kiln.set_camera(camera) end

---Flies one of the map's camera paths, or with nothing stops.
---@param name? string
---@return boolean is_flying
function kiln.play_camera_path(name) end

---@return boolean
function kiln.is_camera_flying() end

-- Marks

---A ring on the ground that shows through everything. Like each mark, it lasts for one frame.
---@param place kiln.Place
---@param radius number
---@param colour? string|number[]
---@param width? number In the game's units.
function kiln.mark_ring(place, radius, colour, width) end

---@param from kiln.Place
---@param to kiln.Place
---@param colour? string|number[]
---@param width? number
function kiln.mark_line(from, to, colour, width) end

---A rectangle on the ground, between two opposite corners.
---@param x1 number
---@param z1 number
---@param x2 number
---@param z2 number
---@param fill? string|number[] Nil leaves it unfilled.
---@param outline? string|number[] Nil draws none.
function kiln.mark_rectangle(x1, z1, x2, z2, fill, outline) end

---@param entity kiln.Entity
function kiln.outline(entity) end

---Shows its shape, in its owner's colour, through whatever stands more than 2.5 m in front of it.
---@param entity kiln.Entity
function kiln.show_through(entity) end

---Draws an actor that is no entity. A decal shown this way is a selection ring that things can stand in front of.
---@param actor string Relative to art/actors/.
---@param place kiln.Place
---@param options? {yaw: number?, scale: number?, player: integer?}
function kiln.show_actor(actor, place, options) end

---Draws a template's actor on a coloured plot, for placing a building.
---@param template string
---@param x number
---@param z number
---@param yaw number
---@param colour? string|number[]
function kiln.show_ghost(template, x, z, yaw, colour) end

-- Settings and saves

---@generic T
---@param key string
---@param default? T Also given in place of a stored value of another type.
---@return T
function kiln.setting(key, default) end

---@param key string
---@param value any Plain data, whose tables are lists or have strings as keys. Nil removes it.
function kiln.set_setting(key, value) end

---Saves the game, with a thumbnail of the next frame.
---@param slot string Letters, digits, "-" and "_".
---@param notes? table Plain data with strings as keys, for `kiln.saves` to give back.
---@return boolean is_saved
---@return string? message Why not.
function kiln.save_game(slot, notes) end

---Like `kiln.start_game`.
---@param slot string
function kiln.load_game(slot) end

---@param slot string
---@return boolean is_deleted
---@return string? message
function kiln.delete_save(slot) end

---@class kiln.Save
---@field slot string
---@field time integer Seconds since 1970.
---@field date string
---@field notes table

---@return kiln.Save[] saves Newest first.
function kiln.saves() end

---Reads a saved game's thumbnail.
---@param slot string
---@return string? picture For a widget's `picture`. Nil if it has none.
function kiln.save_picture(slot) end

---Saves the next frame, and then calls `screenshot_saved` or `screenshot_failed`.
function kiln.screenshot() end

-- Mods

---Why a mod cannot be loaded.
---@class kiln.ModFlaw
---@field kind "missing"|"version"|"switched_off"|"flawed"|"circle"|"unusable" The first four are about a dependency.
---@field message string In the system's language, which need not be the game's.
---@field culprit? string The dependency's name, or the circle as "a → b → a".
---@field condition? string For "version": what the mod asks for, such as ">=2".
---@field found? string For "version": what there is.

---@class kiln.ModChoice
---@field name string
---@field enabled boolean

---@class kiln.Mod: kiln.ModChoice
---@field label string
---@field version string
---@field description string
---@field file string Where it lies.
---@field needs string[] The names of its dependencies.
---@field loaded? integer Its place in the running game's stack.
---@field flaw? kiln.ModFlaw

---The mods in the player's folders, in the order of loading, so that a later one wins. Each follows those that it needs.
---@param choices? kiln.ModChoice[] An order to try, which is not kept. Without it the folders are read again.
---@return kiln.Mod[] mods Empty in the editor, and with --ticks.
function kiln.mods(choices) end

---Keeps the choices, and starts again at the title with them. A game that is being played is not saved.
---@param choices kiln.ModChoice[]
---@return boolean is_applied
---@return string? message Why not.
function kiln.apply_mods(choices) end

---@return string[] folders The player's own, and then an exported game's. Empty in the editor, and with --ticks.
function kiln.mod_folders() end

---Makes the player's own mods folder, and shows it in the file manager.
---@return boolean is_shown
function kiln.open_mod_folder() end

---@return string? message The error for which the game has been started without its mods.
function kiln.mod_failure() end

---@class kiln.LackingMod
---@field name string
---@field version? string That the game was saved with.
---@field found? string The version that is loaded.

---@param slot string
---@return kiln.LackingMod[] mods Those that have gone, come or changed their version since that game was saved.
function kiln.lacking_mods(slot) end

-- Achievements and statistics

---@param id string
---@return boolean is_new
function kiln.unlock(id) end

---@param id string
---@return boolean
function kiln.is_unlocked(id) end

---@param name string
---@return number value 0 until it is set.
function kiln.statistic(name) end

---@param name string
---@param value number
function kiln.set_statistic(name, value) end
