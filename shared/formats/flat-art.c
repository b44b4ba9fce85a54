#include "shared/formats/flat-art.h"

typedef enum {
  PARTICLES,
  SPRITE,
  TILE_SET,
  N_KINDS
} Kind;

typedef struct {
  gpointer data;
  GError *error; /* Kept, to be reported for each file that refers to this one. */
  KilnOrigin last_referrer;
} Entry;

struct KilnFlatArt {
  KilnVfs *vfs;
  KilnProblems *problems;
  GHashTable *entries[N_KINDS]; /* By interned path. */
};

static void entry_free(gpointer data)
{
  Entry *entry = data;
  g_free(entry->data);
  g_clear_error(&entry->error);
  g_free(entry);
}

KilnFlatArt *kiln_flat_art_new(KilnVfs *vfs, KilnProblems *problems)
{
  KilnFlatArt *art = g_new(KilnFlatArt, 1);
  *art = (KilnFlatArt){kiln_vfs_ref(vfs), kiln_problems_ref(problems)};
  for (Kind kind = 0; kind < N_KINDS; kind++)
    art->entries[kind] = g_hash_table_new_full(NULL, NULL, NULL, entry_free);
  return art;
}

void kiln_flat_art_free(KilnFlatArt *art)
{
  if (art == NULL)
    return;
  for (Kind kind = 0; kind < N_KINDS; kind++)
    g_hash_table_unref(art->entries[kind]);
  kiln_problems_unref(art->problems);
  kiln_vfs_unref(art->vfs);
  g_free(art);
}

static gpointer load(KilnFlatArt *art, Kind kind, const char *path, GError **error)
{
  if (kind == PARTICLES)
    return kiln_particles_load(art->vfs, path, art->problems, error);
  if (kind == SPRITE)
    return kiln_sprite_load(art->vfs, path, art->problems, error);
  return kiln_tile_set_load(art->vfs, path, art->problems, error);
}

static gconstpointer get(KilnFlatArt *art, Kind kind, KilnReference file)
{
  if (file.path == NULL)
    return NULL;
  Entry *entry = g_hash_table_lookup(art->entries[kind], file.path);
  if (entry == NULL) {
    entry = g_new(Entry, 1);
    *entry = (Entry){.last_referrer.line = -1};
    entry->data = load(art, kind, file.path, &entry->error);
    g_hash_table_insert(art->entries[kind], (gpointer)file.path, entry);
  }
  if (entry->error != NULL &&
      (entry->last_referrer.path != file.origin.path || entry->last_referrer.line != file.origin.line)) {
    kiln_problems_add_error(art->problems, entry->error, file.origin);
    entry->last_referrer = file.origin;
  }
  return entry->data;
}

const KilnParticles *kiln_flat_art_get_particles(KilnFlatArt *art, KilnReference file)
{
  return get(art, PARTICLES, file);
}

const KilnSprite *kiln_flat_art_get_sprite(KilnFlatArt *art, KilnReference file)
{
  return get(art, SPRITE, file);
}

const KilnTileSet *kiln_flat_art_get_tile_set(KilnFlatArt *art, KilnReference file)
{
  return get(art, TILE_SET, file);
}
