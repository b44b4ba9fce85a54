/* Checks actors, ground types, flat art and sounds, with the files that they name. */
#include "editor/check/checker.h"

#include "shared/formats/clip.h"
#include "shared/formats/colour-table.h"
#include "shared/formats/image.h"
#include "shared/formats/sound.h"
#include "shared/formats/terrain-type.h"
#include "shared/formats/variation.h"
#include "shared/vfs/vfs-storage.h"

static void decode_file(KilnVfs *vfs, KilnFileKind kind, const char *path, GError **error)
{
  int channels, rate;
  if (kind == KILN_FILE_MESH)
    kiln_mesh_free(kiln_mesh_load(vfs, path, error));
  else if (kind == KILN_FILE_CLIP)
    kiln_clip_free(kiln_clip_load(vfs, path, error));
  else if (kind == KILN_FILE_TEXTURE)
    kiln_image_free(kiln_image_load(vfs, path, error));
  else if (kind == KILN_FILE_SOUND)
    g_bytes_unref(kiln_sound_load(vfs, path, &channels, &rate, error));
  else
    g_bytes_unref(kiln_vfs_read(vfs, path, error));
}

/* Decoding all of a released Pyrogenesis game takes longer than the rest of the check. */
static gboolean is_trusted(KilnChecker *checker, const char *path)
{
  g_autofree char *stored_path = kiln_file_dup_stored_path(checker->vfs, path);
  int supplier = kiln_vfs_find(checker->vfs, stored_path);
  return !checker->scope->is_deep && kiln_vfs_is_packed(checker->vfs, stored_path, NULL) &&
         kiln_vfs_get_mod(checker->vfs, supplier)->settings == NULL;
}

void kiln_check_file(KilnChecker *checker, KilnFileKind kind, KilnReference reference)
{
  if (reference.path == NULL || g_hash_table_contains(checker->good_files, reference.path))
    return;

  g_autoptr(GError) error = NULL;
  if (!is_trusted(checker, reference.path))
    decode_file(checker->vfs, kind, reference.path, &error);
  if (error != NULL)
    kiln_problems_add_error(checker->problems, error, reference.origin);
  else
    g_hash_table_add(checker->good_files, (gpointer)reference.path);
}

static void check_animation(KilnChecker *checker, const KilnActorAnimation *animation)
{
  kiln_check_file(checker, KILN_FILE_CLIP, animation->file);
  for (guint i = 0; i < animation->n_events; i++)
    kiln_check_file(checker, KILN_FILE_OTHER, animation->events[i].sound);
}

void kiln_check_colour_table(KilnChecker *checker, KilnReference file)
{
  g_autoptr(GError) error = NULL;
  kiln_colour_table_free(kiln_colour_table_load(checker->vfs, file.path, &error));
  if (error != NULL)
    kiln_problems_add_error(checker->problems, error, file.origin);
}

static void check_variant(KilnChecker *checker, const KilnVariant *variant)
{
  kiln_check_file(checker, KILN_FILE_MESH, variant->mesh);
  kiln_flat_art_get_particles(kiln_actors_get_flat_art(checker->actors), variant->particles);
  kiln_flat_art_get_sprite(kiln_actors_get_flat_art(checker->actors), variant->sprite);
  for (guint i = 0; i < variant->textures->len; i++)
    kiln_check_file(checker, KILN_FILE_TEXTURE, g_array_index(variant->textures, KilnActorTexture, i).file);
  for (guint i = 0; i < variant->animations->len; i++)
    check_animation(checker, &g_array_index(variant->animations, KilnActorAnimation, i));
  for (guint i = 0; i < variant->props->len; i++)
    if (g_array_index(variant->props, KilnActorProp, i).actor.path != NULL)
      kiln_actors_get(checker->actors, g_array_index(variant->props, KilnActorProp, i).actor);
}

static GPtrArray *list_variants(const KilnActor *actor)
{
  GPtrArray *variants = g_ptr_array_new();
  for (guint i = 0; actor != NULL && i < actor->groups->len; i++)
    g_ptr_array_extend(variants, actor->groups->pdata[i], NULL, NULL);
  return variants;
}

/* The interned names of the points of every mesh. NULL if a prop may show without one of those. */
static GHashTable *list_points(KilnChecker *checker, const GPtrArray *variants)
{
  g_autoptr(GHashTable) points = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < variants->len; i++) {
    const KilnVariant *variant = variants->pdata[i];
    g_autoptr(KilnMesh) mesh =
        variant->mesh.path != NULL ? kiln_mesh_load(checker->vfs, variant->mesh.path, NULL) : NULL;
    if (variant->sprite.path != NULL || variant->particles.path != NULL ||
        (variant->mesh.path != NULL && mesh == NULL))
      return NULL;
    for (guint n = 0; mesh != NULL && n < mesh->n_points; n++)
      g_hash_table_add(points, (gpointer)mesh->points[n].name);
  }
  return g_hash_table_size(points) > 0 ? g_steal_pointer(&points) : NULL;
}

/* Only props that the actor's own file names: a variant file serves many meshes, which need not all have its
 * points. */
static void check_points(KilnChecker *checker, const char *path, const GPtrArray *variants)
{
  g_autoptr(GHashTable) points = NULL;
  for (guint i = 0; i < variants->len; i++) {
    const GArray *props = ((const KilnVariant *)variants->pdata[i])->props;
    for (guint n = 0; n < props->len; n++) {
      const KilnActorProp *prop = &g_array_index(props, KilnActorProp, n);
      const char *point = kiln_prop_get_point(prop);
      if (point == NULL || g_strcmp0(prop->actor.origin.path, path) != 0 || g_str_equal(point, "root"))
        continue;
      if (points == NULL)
        points = list_points(checker, variants);
      if (points == NULL)
        return;
      if (!g_hash_table_contains(points, point))
        kiln_problems_add(checker->problems, KILN_SEVERITY_WARNING, prop->actor.origin,
                          _("no mesh of this actor has a point “%s”, so the prop does not show"), point);
    }
  }
}

void kiln_check_actor(KilnChecker *checker, const char *path)
{
  KilnReference reference = {g_intern_string(path), {0}};
  const KilnActor *actor = kiln_actors_get(checker->actors, reference);
  g_autoptr(GPtrArray) variants = list_variants(actor);
  for (guint i = 0; i < variants->len; i++)
    check_variant(checker, variants->pdata[i]);
  if (kiln_vfs_is_from_top(checker->vfs, path) && !is_trusted(checker, path))
    check_points(checker, path, variants);

  /* Only following the props shows that an actor carries itself. */
  kiln_variation_free(
      kiln_variation_new(checker->actors, reference, 0, g_intern_static_string("idle"), checker->problems));
}

void kiln_check_ground_type(KilnChecker *checker, const char *name, KilnOrigin referrer)
{
  KilnTerrainType type;
  g_autoptr(GError) error = NULL;
  if (!kiln_terrain_type_load(checker->vfs, checker->terrain_types, name, &type, checker->problems, &error)) {
    kiln_problems_add_error(checker->problems, error, referrer);
    return;
  }
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS; kind++)
    kiln_check_file(checker, KILN_FILE_TEXTURE, type.maps[kind]);
  kiln_check_file(checker, KILN_FILE_TEXTURE, type.grass.texture);
  kiln_actors_get_material(checker->actors, type.material);
}

void kiln_check_ground_file(KilnChecker *checker, const char *path)
{
  g_autofree char *name = kiln_path_dup_stem(path);
  if (g_hash_table_contains(checker->terrain_types, name))
    kiln_check_ground_type(checker, name, (KilnOrigin){0});
}

/* An inherited material matters only where something uses it. */
void kiln_check_material(KilnChecker *checker, const char *path)
{
  if (kiln_vfs_is_from_top(checker->vfs, path))
    kiln_actors_get_material(checker->actors, (KilnReference){g_intern_string(path)});
}

void kiln_check_sound_group(KilnChecker *checker, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnSoundGroup) group = kiln_sound_group_load(checker->vfs, path, checker->problems, &error);
  if (group == NULL)
    kiln_problems_add_error(checker->problems, error, (KilnOrigin){0});
  for (guint i = 0; group != NULL && i < group->sounds->len; i++)
    kiln_check_file(checker, KILN_FILE_SOUND, g_array_index(group->sounds, KilnReference, i));
}

static void check_sheet(KilnChecker *checker, const KilnSheet *sheet)
{
  kiln_check_file(checker, KILN_FILE_TEXTURE, sheet->texture);
  gboolean is_cut = sheet->texture.path != NULL && kiln_sheet_count_frames(sheet) > 1;
  g_autoptr(KilnImage) image = is_cut ? kiln_image_load(checker->vfs, sheet->texture.path, NULL) : NULL;
  if (image != NULL &&
      (image->levels[0].width % sheet->columns != 0 || image->levels[0].height % sheet->rows != 0))
    kiln_problems_add(checker->problems, KILN_SEVERITY_ERROR, sheet->texture.origin,
                      _("a picture of %d × %d pixels does not divide into %d columns and %d rows"),
                      image->levels[0].width, image->levels[0].height, sheet->columns, sheet->rows);
}

void kiln_check_particles(KilnChecker *checker, const char *path)
{
  const KilnParticles *particles = kiln_flat_art_get_particles(kiln_actors_get_flat_art(checker->actors),
                                                               (KilnReference){g_intern_string(path)});
  if (particles != NULL)
    check_sheet(checker, &particles->sheet);
}

void kiln_check_sprite(KilnChecker *checker, const char *path)
{
  const KilnSprite *sprite = kiln_flat_art_get_sprite(kiln_actors_get_flat_art(checker->actors),
                                                      (KilnReference){g_intern_string(path)});
  if (sprite == NULL)
    return;
  check_sheet(checker, &sprite->sheet);
  check_sheet(checker, &sprite->mask);
}

void kiln_check_tile_set(KilnChecker *checker, const char *path)
{
  const KilnTileSet *set = kiln_flat_art_get_tile_set(kiln_actors_get_flat_art(checker->actors),
                                                      (KilnReference){g_intern_string(path)});
  if (set != NULL)
    check_sheet(checker, &set->sheet);
}
