#include "editor/assets/studio.h"

#include "editor/assets/flat-pictures.h"
#include "editor/assets/kinds.h"
#include "editor/assets/stand-ins.h"
#include "editor/assets/template-picture.h"
#include "editor/tools/listing.h"
#include "runtime/gl/offscreen.h"
#include "runtime/render/portrait.h"
#include "shared/formats/prefab.h"
#include "shared/formats/terrain-type.h"

enum {
  /* Loaded art is kept for the next sitter, and let go after this many. */
  SITTERS_BETWEEN_CLEARINGS = 150,
  MIN_VISIBLE_PIXELS = 12
};

struct KilnStudio {
  KilnVfs *vfs;          /* A snapshot, which also holds the stand-ins. */
  KilnProblems *ignored; /* Flaws are reported when a thing is used, not when it is listed. */
  GHashTable *ground_types;
  KilnWorld *world;
  KilnAssets *assets;
  KilnOffscreen *offscreen;
  guint n_sitters;
};

KilnStudio *kiln_studio_new(KilnVfs *vfs)
{
  KilnStudio *studio = g_new0(KilnStudio, 1);
  studio->vfs = kiln_vfs_snapshot(vfs);
  studio->ignored = kiln_problems_new();
  return studio;
}

gboolean kiln_studio_clear_stage(KilnStudio *studio)
{
  gboolean was_set = studio->assets != NULL;
  g_clear_pointer(&studio->offscreen, kiln_offscreen_free);
  g_clear_pointer(&studio->assets, kiln_assets_free);
  studio->n_sitters = 0;
  return was_set;
}

void kiln_studio_free(KilnStudio *studio)
{
  if (studio == NULL)
    return;
  kiln_studio_clear_stage(studio);
  g_clear_pointer(&studio->world, kiln_world_free);
  g_clear_pointer(&studio->ground_types, g_hash_table_unref);
  kiln_problems_unref(studio->ignored);
  kiln_vfs_unref(studio->vfs);
  g_free(studio);
}

static gboolean set_stage(KilnStudio *studio, GError **error)
{
  if (studio->n_sitters++ == SITTERS_BETWEEN_CLEARINGS)
    kiln_studio_clear_stage(studio);
  if (studio->assets == NULL)
    studio->assets = kiln_assets_new(studio->vfs, studio->ignored);
  if (studio->offscreen == NULL)
    studio->offscreen = kiln_offscreen_new(error);
  return studio->offscreen != NULL;
}

/* One of 0 A.D.'s wall sets has no look of its own, so a piece of it stands in. */
static const char *choose_model(KilnWorld *world, const char *key)
{
  if (g_str_has_prefix(key, KILN_PREFAB_PREFIX))
    return key;
  const KilnParam *values = kiln_templates_get(kiln_world_get_templates(world), key, (KilnOrigin){0});
  return kiln_param_get(values, "WallSet/Templates/WallMedium", key);
}

static gboolean is_blank(GBytes *pixels)
{
  gsize size, n_visible = 0;
  const guint8 *rgba = g_bytes_get_data(pixels, &size);
  for (gsize i = 0; i < size; i += 4)
    n_visible += (rgba[i] | rgba[i + 1] | rgba[i + 2] | rgba[i + 3]) != 0;
  return n_visible < MIN_VISIBLE_PIXELS;
}

/* NULL unless it is a template with a picture and no actor. */
static const char *find_picture(KilnWorld *world, const char *key)
{
  if (strchr(key, '|') != NULL)
    return NULL;
  const KilnParam *values = kiln_templates_get(kiln_world_get_templates(world), key, (KilnOrigin){0});
  const char *path = kiln_template_has_actor(values) ? NULL : kiln_template_find_picture(world, values);
  return path != NULL && *path != '\0' ? path : NULL;
}

static KilnImage *take_portrait(KilnStudio *studio, const char *key, GError **error)
{
  if (studio->world == NULL)
    studio->world = kiln_world_new(&(KilnWorldDesc){.vfs = studio->vfs, .problems = studio->ignored});
  const char *picture = find_picture(studio->world, key);
  if (picture != NULL)
    return kiln_flat_picture_new(studio->vfs, picture, 0, KILN_THUMBNAIL_SIDE);
  if (!set_stage(studio, error))
    return NULL;
  g_autoptr(KilnScene) scene =
      kiln_portrait_scene_new(studio->world, (KilnSceneDesc){studio->vfs, studio->assets, studio->ignored},
                              choose_model(studio->world, key));
  KilnFrame frame = {.view = {.width = KILN_THUMBNAIL_SIDE, .height = KILN_THUMBNAIL_SIDE},
                     .quality = KILN_QUALITY_LOW,
                     .effects = kiln_effects_for_quality(KILN_QUALITY_LOW)};
  while (!kiln_portrait_aim(scene, &frame.view))
    kiln_scene_wait_for_assets(scene);
  g_autoptr(GBytes) pixels = kiln_photograph(kiln_offscreen_get_renderer(studio->offscreen), scene, &frame);
  return is_blank(pixels)
             ? NULL
             : kiln_image_new_rgba(KILN_THUMBNAIL_SIDE, KILN_THUMBNAIL_SIDE, g_steal_pointer(&pixels));
}

static KilnImage *show_ground(KilnStudio *studio, const char *name)
{
  if (studio->ground_types == NULL)
    studio->ground_types = kiln_terrain_types_index(studio->vfs);
  KilnTerrainType type;
  gboolean has_loaded = kiln_terrain_type_load(studio->vfs, studio->ground_types, name, &type, NULL, NULL);
  return kiln_flat_picture_new(studio->vfs, has_loaded ? type.maps[KILN_MAP_BASE].path : NULL, 1,
                               KILN_THUMBNAIL_SIDE);
}

static KilnImage *show_tile_set(KilnStudio *studio, const char *path)
{
  g_autofree KilnTileSet *set = kiln_tile_set_load(studio->vfs, g_intern_string(path), NULL, NULL);
  return kiln_flat_picture_new(studio->vfs, set != NULL ? set->sheet.texture.path : NULL, 0,
                               KILN_THUMBNAIL_SIDE);
}

/* Alpha is height in a ground's textures, and in a skin it may be where the player's colour goes. */
static float choose_least_opacity(const char *path)
{
  const float for_skins = 0.4f;
  if (g_str_has_prefix(path, "art/textures/terrain/"))
    return 1;
  return g_str_has_prefix(path, KILN_SKIN_FOLDER) ? for_skins : 0;
}

static KilnImage *show_file(KilnStudio *studio, const char *path, GError **error)
{
  KilnFileKind kind = kiln_file_get_kind(path);
  if (kind == KILN_FILE_TEXTURE)
    return kiln_flat_picture_new(studio->vfs, path, choose_least_opacity(path), KILN_THUMBNAIL_SIDE);
  if (kind == KILN_FILE_TILE_SET)
    return show_tile_set(studio, path);

  g_autofree char *key = kiln_file_dup_tool_key(path);
  if (kind == KILN_FILE_GROUND)
    return show_ground(studio, key + strlen(KILN_GROUND_PREFIX));
  const char *sitter = key != NULL ? key : kiln_stand_in_add(studio->vfs, path);
  return sitter != NULL ? take_portrait(studio, sitter, error) : NULL;
}

gboolean kiln_studio_may_show(const char *key)
{
  if (!g_str_has_prefix(key, KILN_FILE_PREFIX))
    return TRUE;
  KilnFileKind kind = kiln_file_get_kind(key + strlen(KILN_FILE_PREFIX));
  return kind != KILN_FILE_MAP && kind != KILN_FILE_CLIP && kind <= KILN_FILE_TILE_SET;
}

KilnImage *kiln_studio_photograph(KilnStudio *studio, const char *key, GError **error)
{
  if (g_str_has_prefix(key, KILN_FILE_PREFIX))
    return show_file(studio, key + strlen(KILN_FILE_PREFIX), error);
  if (g_str_has_prefix(key, KILN_GROUND_PREFIX))
    return show_ground(studio, key + strlen(KILN_GROUND_PREFIX));
  return take_portrait(studio, key, error);
}
