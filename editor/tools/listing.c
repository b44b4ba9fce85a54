#include "editor/tools/listing.h"

#include "editor/tools/catalogue.h"
#include "runtime/gui/kit.h"
#include "runtime/input/bindings.h"
#include "shared/formats/actor.h"
#include "shared/formats/material.h"
#include "shared/formats/po.h"
#include "shared/formats/prefab.h"
#include "shared/formats/sound.h"
#include "shared/formats/terrain-type.h"

const KilnShelf kiln_shelves[KILN_N_SHELVES] = {
    {"maps/", ".xml", "kiln-sculpt-symbolic"},
    {"", ".lua", "kiln-script-symbolic"},
    {KILN_SHADER_FOLDER, ".glsl", "kiln-script-symbolic"},
    {"simulation/", ".xml", "kiln-entity-symbolic"},
    /* Not all of gui/, where Pyrogenesis keeps a GUI of another format. */
    {KILN_PAGE_FOLDER, ".xml", "kiln-widget-page-symbolic"},
    {KILN_STYLE_FOLDER, ".xml", "kiln-widget-page-symbolic"},
    {KILN_INPUT_FOLDER, ".xml", "input-keyboard-symbolic"},
    {"art/", ".xml", "kiln-scenery-symbolic"},
    {KILN_SOUND_FOLDER, ".xml", "audio-volume-high-symbolic"},
    {KILN_TRANSLATION_FOLDER, ".po", "preferences-desktop-locale-symbolic"},
};

static GPtrArray *list_ground(KilnVfs *vfs)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) types = kiln_terrain_types_index(vfs);
  g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(types), (GCompareFunc)strcmp);
  for (GList *name = names; name != NULL; name = name->next)
    g_ptr_array_add(keys, g_strconcat(KILN_GROUND_PREFIX, name->data, NULL));
  return keys;
}

static GPtrArray *list_actors(KilnVfs *vfs)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_ACTOR_FOLDER, ".xml");
  for (guint i = 0; i < paths->len; i++) {
    const char *name = (const char *)paths->pdata[i] + strlen(KILN_ACTOR_FOLDER);
    if (!g_str_has_prefix(name, "parts/"))
      g_ptr_array_add(keys, g_strconcat(KILN_SCENERY_PREFIX, name, NULL));
  }
  return keys;
}

static GPtrArray *list_entities(KilnVfs *vfs)
{
  GPtrArray *keys = kiln_templates_list(vfs, FALSE);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_PREFAB_FOLDER, ".xml");
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add(keys, kiln_prefab_dup_name(paths->pdata[i]));
  return keys;
}

GPtrArray *kiln_list_assets(KilnVfs *vfs, KilnRack rack)
{
  if (rack == KILN_RACK_ENTITIES)
    return list_entities(vfs);
  return rack == KILN_RACK_ACTORS ? list_actors(vfs) : list_ground(vfs);
}

void kiln_toolbox_take_up(KilnToolbox *toolbox, const char *key)
{
  const KilnTool *in_hand = kiln_toolbox_get_tool(toolbox);
  if (in_hand->take_asset != NULL && in_hand->take_asset(toolbox, key))
    return;

  gboolean is_ground = g_str_has_prefix(key, KILN_GROUND_PREFIX);
  if (is_ground)
    kiln_option_set(toolbox, &kiln_paint_ground, (KilnValue){.text = key + strlen(KILN_GROUND_PREFIX)});
  else
    kiln_option_set(toolbox, &kiln_place_template, (KilnValue){.text = key});
  kiln_toolbox_set_tool(toolbox, is_ground ? &kiln_paint_tool : &kiln_place_tool);
}
