/* Bounds on what Kiln reads. docs/formats.md lists them; each is well above what 0 A.D. holds. */
#pragma once

enum {
  KILN_MAX_FILE_BYTES = 512 << 20,
  KILN_MAX_FOLDER_DEPTH = 32,
  KILN_MAX_MODS = 256,
  KILN_MAX_XML_DEPTH = 200,
  KILN_MAX_IMAGE_SIDE = 16384,
  KILN_MAX_MAP_TILES = 4096,
  KILN_MAX_TEXELS_PER_TILE = 16,
  KILN_MAX_TEMPLATE_LAYERS = 100,
  KILN_MAX_VARIANT_CHAIN = 16,
  KILN_MAX_PROP_DEPTH = 16,
  KILN_MAX_ACTOR_PARTS = 4096,
  KILN_MAX_BONES = 254,
  KILN_MAX_PLAYERS = 8,
  KILN_MAX_LIGHT_RANGE = 500, /* Metres. */
  KILN_MAX_LIGHT_INTENSITY = 100,
  KILN_MAX_SOUND_BYTES = 256 << 20,
  KILN_MAX_LIVE_PARTICLES = 16384, /* Of one emitter. */
  KILN_MAX_BURSTS = 16,
  KILN_MAX_SHEET_FRAMES = 2048,
  KILN_MAX_FRAME_RATE = 240,
  KILN_MAX_TILE_LAYERS = 16,
  KILN_MAX_TILE_CELLS = 512, /* Along a side of a tile layer. */
  KILN_MAX_SCRIPT_BYTES = 256 << 20,
  KILN_MAX_SCRIPT_INSTRUCTIONS = 50000000, /* In one call from the runtime. */
  KILN_MAX_STATE_DEPTH = 100,
  KILN_MAX_COPIED_BYTES = 4 << 20, /* From one Lua state to another. */
  KILN_MAX_ENTITIES = 1000000,
  KILN_MAX_PARENT_DEPTH = 64,
  KILN_MAX_LAYERS = 64,
  KILN_MAX_RIVER_POINTS = 64,
  KILN_MAX_QUEUED = 1000000, /* Messages, and also timers. */
  KILN_MAX_SCRIPT_NAMES = 100000,
  KILN_MAX_MODES = 32,               /* On the stack at once. */
  KILN_MAX_SETTINGS = 1000,          /* And as many achievements, and statistics. */
  KILN_MAX_SETTING_BYTES = 64 << 10, /* Also of the notes that go with a save. */
  KILN_MAX_SAVES = 1000,             /* And as many screenshots in one run. */
};

/* Metres. Anything further out is a mistake, and would overflow grid indices. */
#define KILN_MAX_COORDINATE 1e6
