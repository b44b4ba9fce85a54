/* Bounds on what Kiln reads and runs. Each is well above what 0 A.D. holds. `./dev docs` makes docs/limits.md
 * from this file: a comment that ends in a colon is a heading, and any other describes the limit below it. */
#pragma once

/* Files and archives: */
enum {
  /* One file, unpacked */
  KILN_MAX_FILE_BYTES = 512 << 20,
  /* One XML file */
  KILN_MAX_XML_BYTES = 256 << 20,
  /* One JSON, Lua, GLSL or `.po` file */
  KILN_MAX_TEXT_BYTES = 32 << 20,
  /* Files in one mod or archive */
  KILN_MAX_MOD_FILES = 500000,
  /* All the files of one archive, unpacked */
  KILN_MAX_UNPACKED_GIB = 32,
  /* Folders within folders */
  KILN_MAX_FOLDER_DEPTH = 32,
  /* Mods in a stack */
  KILN_MAX_MODS = 256,
};

/* XML and JSON: */
enum {
  /* Elements within elements, or JSON values within values */
  KILN_MAX_XML_DEPTH = 200,
  /* Elements in one XML file */
  KILN_MAX_XML_ELEMENTS = 8000000,
  /* Attributes of one element, and namespaces of one file */
  KILN_MAX_XML_ATTRIBUTES = 256,
  /* Values in one JSON file */
  KILN_MAX_JSON_VALUES = 5000000,
};

/* Maps: */
enum {
  /* Tiles along a side */
  KILN_MAX_MAP_TILES = 4096,
  /* Texels of paint along a tile */
  KILN_MAX_TEXELS_PER_TILE = 16,
  /* Layers of ground, in a map that is not a `.pmp` */
  KILN_MAX_GROUND_LAYERS = 1024,
  /* Pages of terrain that are stored, each of up to 1,024² samples */
  KILN_MAX_TERRAIN_PAGES = 8192,
  /* Entities */
  KILN_MAX_ENTITIES = 1000000,
  /* Ancestors of an entity */
  KILN_MAX_PARENT_DEPTH = 64,
  /* Players */
  KILN_MAX_PLAYERS = 8,
  /* Points of a river */
  KILN_MAX_RIVER_POINTS = 64,
  /* Tile layers */
  KILN_MAX_TILE_LAYERS = 16,
  /* Cells along a side of a tile layer */
  KILN_MAX_TILE_CELLS = 512,
};

/* Metres from the map's corner */
#define KILN_MAX_COORDINATE 1e6

/* Templates: */
enum {
  /* Files in one template's inheritance */
  KILN_MAX_TEMPLATE_LAYERS = 100,
  /* Elements in a template file or an entity's overrides, values in one element, and words in one list */
  KILN_MAX_TEMPLATE_VALUES = 4096,
};

/* Art and sound: */
enum {
  /* Pixels along a side of an image */
  KILN_MAX_IMAGE_SIDE = 16384,
  /* Pixels in all of a texture */
  KILN_MAX_IMAGE_PIXELS = 8192 * 8192,
  /* Variant files that include one another */
  KILN_MAX_VARIANT_CHAIN = 16,
  /* Props on props */
  KILN_MAX_PROP_DEPTH = 16,
  /* Parts of one actor */
  KILN_MAX_ACTOR_PARTS = 4096,
  /* Bones */
  KILN_MAX_BONES = 254,
  /* Metres that a light reaches */
  KILN_MAX_LIGHT_RANGE = 500,
  /* The intensity of a light */
  KILN_MAX_LIGHT_INTENSITY = 100,
  /* Live particles of one emitter */
  KILN_MAX_LIVE_PARTICLES = 16384,
  /* Bursts of one emitter */
  KILN_MAX_BURSTS = 16,
  /* Frames of a sprite sheet */
  KILN_MAX_SHEET_FRAMES = 2048,
  /* Frames of a sprite in a second */
  KILN_MAX_FRAME_RATE = 240,
  /* Uniforms of a material */
  KILN_MAX_UNIFORMS = 16,
  /* One decoded sound */
  KILN_MAX_SOUND_BYTES = 256 << 20,
};

/* Scripts: */
enum {
  /* Memory of one Lua state */
  KILN_MAX_SCRIPT_BYTES = 256 << 20,
  /* Instructions in one call from the runtime */
  KILN_MAX_SCRIPT_INSTRUCTIONS = 50000000,
  /* Seconds of one call, for the few instructions that can be slow */
  KILN_MAX_SCRIPT_SECONDS = 10,
  /* Calls' worth of instructions or time in one tick or frame, after which only short calls may finish */
  KILN_MAX_BUDGETS_IN_A_ROUND = 10,
  /* Saved tables within tables */
  KILN_MAX_STATE_DEPTH = 100,
  /* Data copied from one Lua state to another */
  KILN_MAX_COPIED_BYTES = 4 << 20,
  /* Distinct names that scripts pass */
  KILN_MAX_SCRIPT_NAMES = 100000,
  /* Layers of the simulation */
  KILN_MAX_LAYERS = 64,
  /* Waiting messages, and also timers */
  KILN_MAX_QUEUED = 1000000,
};

/* Menus, input and saves: */
enum {
  /* Modes on the stack */
  KILN_MAX_MODES = 32,
  /* Widgets of one page */
  KILN_MAX_WIDGETS = 20000,
  /* Widgets within widgets */
  KILN_MAX_WIDGET_DEPTH = 64,
  /* The text of one widget */
  KILN_MAX_WIDGET_TEXT_BYTES = 64 << 10,
  /* Marks in one frame */
  KILN_MAX_MARKS = 4096,
  /* Controls of one command */
  KILN_MAX_BINDINGS = 8,
  /* Plural forms of a language */
  KILN_MAX_PLURAL_FORMS = 8,
  /* Settings, and also achievements and statistics */
  KILN_MAX_SETTINGS = 1000,
  /* One setting, or the notes that go with a save */
  KILN_MAX_SETTING_BYTES = 64 << 10,
  /* Saves, and also screenshots in one run */
  KILN_MAX_SAVES = 1000,
};
