std = "lua54"
max_line_length = 125
read_globals = { "kiln", "math.pow" }

files["plugins"] = { read_globals = { "editor" } }

-- Declarations for the language server: functions with no bodies.
files["data/lua/kiln.lua"] = { globals = { "kiln", "math.pow" }, unused_args = false }
for _, name in ipairs { "audio", "gui", "map", "players", "shell", "text" } do
  files["data/lua/" .. name .. ".lua"] = { globals = { "kiln" }, unused_args = false }
end
files["data/lua/players.lua"] = { globals = { "kiln" }, unused_args = false }
files["data/lua/plugin.lua"] = { globals = { "kiln", "editor" }, unused_args = false }

files["data/lua/map-library.lua"] = { globals = { "kiln" } }
