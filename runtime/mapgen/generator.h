/* One run of a map script: the map that it is making, and the bindings that make it. */
#pragma once
#include "runtime/mapgen/grid.h"
#include "runtime/script/sandbox.h"
#include "shared/formats/players.h"
#include "shared/formats/tile-grid.h"
#include "shared/schema/templates.h"

enum {
  KILN_GENERATED_TEXELS_PER_TILE = 4
};

typedef struct {
  const char *type; /* Interned. */
  guint8 *alpha;    /* NULL for the lowest layer, which covers everything. */
} KilnGeneratedLayer;

typedef struct {
  const char *name, *file; /* Interned. The second is under art/tiles/. */
  int order;
  KilnTileSet *set;
  KilnTileGrid *grid;
} KilnGeneratedTiles;

/* Colours are red, green and blue from 0 to 1; angles are radians. */
typedef struct {
  double sun_colour[3], ambient_colour[3], fog_colour[3], water_colour[3], water_tint[3];
  double sun_elevation, sun_rotation, fog_density, fog_transparency, water_murkiness;
} KilnGeneratedEnvironment;

typedef struct {
  KilnVfs *vfs;
  KilnSandbox *sandbox;
  guint64 random_state;
  KilnTemplates *templates;
  KilnProblems *template_problems;
  GHashTable *ground_types, *good_templates, *entity_names;

  /* The heights and alpha maps are the Lua state's memory, and so count against its budget. */
  KilnGrid grid;
  double *heights; /* NULL until the map is created. */
  GArray *layers;  /* KilnGeneratedLayer, lowest first. */

  KilnGeneratedTiles tile_layers[KILN_MAX_TILE_LAYERS];
  int n_tile_layers;

  gboolean has_water, has_camera;
  double water_height;
  KilnGridPoint camera_position;
  double camera_height, camera_yaw, camera_pitch;
  double camera_span; /* 0 for perspective. */
  KilnGeneratedEnvironment environment;
  KilnPlayers players; /* Their names and teams. */
  GString *entities;   /* Their XML. */
  guint n_entities;
} KilnGenerator;

/* These add their functions to the global `kiln`. */
void kiln_generator_offer_fields(lua_State *lua);
void kiln_generator_offer_map(lua_State *lua);
void kiln_generator_offer_tiles(lua_State *lua);

/* Raises an error until the map has been created. */
KilnGenerator *kiln_generator_check(lua_State *lua);

/* Counts work on the whole map against the budget: `effort` instructions for each corner of the tiles. */
void kiln_generator_charge(lua_State *lua, gint64 effort);

/* Pushes a field whose values are not yet set, and charges for it as above. */
double *kiln_generator_push_field(lua_State *lua, int effort);
const double *kiln_generator_check_field(lua_State *lua, int index);

typedef struct {
  const char *template_name, *name; /* `name` may be NULL. */
  KilnGridPoint position;
  double yaw;
  int player;
} KilnGeneratedEntity;

void kiln_generator_add_entity(KilnGenerator *generator, const KilnGeneratedEntity *entity);

/* The map as a file set. `remark` becomes a comment at its top. */
GHashTable *kiln_generator_dup_files(const KilnGenerator *generator, const char *map_path,
                                     const char *remark);
