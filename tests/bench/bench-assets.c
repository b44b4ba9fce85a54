/* bench-assets PROJECT: what the asset browser costs. Prints a name and the processor's milliseconds on each
 * line. The user's cache folder should be empty. */
#include "editor/assets/picture-cache.h"
#include "editor/assets/studio.h"
#include "editor/assets/uses.h"
#include "editor/tools/listing.h"

#include <time.h>

enum {
  N_PICTURES = 100
};

static double start_time;

static double get_milliseconds(void)
{
  return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void report(const char *name, guint n_repeats)
{
  printf("%s\t%.2f\n", name, (get_milliseconds() - start_time) / n_repeats);
  start_time = get_milliseconds();
}

/* They are spread evenly over the list, and so share little art. */
static void make_pictures(KilnVfs *vfs, const GPtrArray *keys)
{
  g_autoptr(KilnStudio) studio = kiln_studio_new(vfs);
  g_autoptr(KilnPictureCache) cache = kiln_picture_cache_new(vfs);
  for (guint i = 0; i < N_PICTURES; i++) {
    const char *key = keys->pdata[i * keys->len / N_PICTURES];
    guint64 fingerprint = kiln_picture_cache_fingerprint(cache, key);
    g_autoptr(KilnImage) picture = NULL;
    if (kiln_picture_cache_load(fingerprint, &picture))
      continue;
    picture = kiln_studio_photograph(studio, key, NULL);
    kiln_picture_cache_store(fingerprint, picture);
  }
}

static void find_uses(KilnVfs *vfs, const char *path)
{
  g_autoptr(GPtrArray) paths = kiln_files_list_at(vfs, path);
  g_autoptr(GArray) uses = kiln_uses_find(vfs, paths, (KilnProgress){0});
  g_autofree char *name = g_strdup_printf("Finding the %u uses of %s", uses->len, path);
  report(name, 1);
}

int main(int argc, char **argv)
{
  g_autoptr(KilnVfs) vfs = argc == 2 ? kiln_vfs_open(argv[1], NULL, NULL) : NULL;
  if (vfs == NULL)
    return EXIT_FAILURE;

  start_time = get_milliseconds();
  g_autoptr(GPtrArray) keys = kiln_list_assets(vfs, KILN_RACK_ACTORS);
  g_autofree char *listing = g_strdup_printf("Listing the %u actors", keys->len);
  report(listing, 1);
  g_ptr_array_unref(kiln_files_list(vfs, ""));
  report("Listing every file", 1);
  make_pictures(vfs, keys);
  report("An actor's thumbnail, the first time", N_PICTURES);
  make_pictures(vfs, keys);
  report("An actor's thumbnail, from the cache", N_PICTURES);
  find_uses(vfs, "art/textures/skins/structural/hele_struct.dds");
  find_uses(vfs, "simulation/templates/gaia/tree/oak.xml");
  return EXIT_SUCCESS;
}
