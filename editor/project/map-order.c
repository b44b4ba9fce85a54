#include "editor/project/map-order.h"

#include "runtime/mapgen/mapgen.h"

static void run_script(KilnMapOrder *order)
{
  order->log = g_ptr_array_new_with_free_func(g_free);
  if (order->script_path != NULL && kiln_mapgen_describe(order->vfs, order->script_path, &order->script_label,
                                                         &order->script_help, &order->error))
    order->files = kiln_mapgen_run(order->vfs, order->script_path, order->recipe.seed, order->map_path,
                                   order->log, &order->error);
}

void kiln_map_order_fill(KilnMapOrder *order)
{
  if (order->source == KILN_MAP_FROM_SCRIPT) {
    run_script(order);
    return;
  }
  if (order->source == KILN_MAP_FROM_HEIGHTMAP) {
    if (order->heightmap_source.filename != NULL)
      order->heightmap = kiln_heightmap_read(&order->heightmap_source, &order->error);
    if (order->heightmap == NULL)
      return;
    order->recipe.heightmap = order->heightmap;
  }
  order->files = kiln_new_map_dup_files(order->vfs, &order->recipe, order->map_path, &order->error);
}

void kiln_map_order_clear(KilnMapOrder *order)
{
  kiln_vfs_unref(order->vfs);
  g_free((char *)order->heightmap_source.filename);
  g_free(order->script_path);
  g_free(order->map_path);
  kiln_heightmap_free(order->heightmap);
  g_free(order->script_label);
  g_free(order->script_help);
  g_clear_pointer(&order->log, g_ptr_array_unref);
  g_clear_pointer(&order->files, g_hash_table_unref);
  g_clear_error(&order->error);
}
