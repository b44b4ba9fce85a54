#include "editor/ui/asset-drag.h"

#include "editor/assets/kinds.h"
#include "editor/ui/pointer-mends.h"

GdkContentProvider *kiln_asset_drag_content_new(const char *path)
{
  g_autofree char *key = g_strconcat(KILN_FILE_PREFIX, path, NULL);
  return gdk_content_provider_new_typed(G_TYPE_STRING, key);
}

const char *kiln_asset_drag_get_path(const GValue *value)
{
  const char *key = value != NULL && G_VALUE_HOLDS_STRING(value) ? g_value_get_string(value) : NULL;
  return key != NULL && g_str_has_prefix(key, KILN_FILE_PREFIX) ? key + strlen(KILN_FILE_PREFIX) : NULL;
}

/* A file manager offers text too, and its files are for the window to import. */
static gboolean is_from_this_program(GtkDropTarget *target, GdkDrop *drop)
{
  return gdk_drop_get_drag(drop) != NULL &&
         gdk_content_formats_contain_gtype(gdk_drop_get_formats(drop), G_TYPE_STRING);
}

GtkDropTarget *kiln_asset_drop_target_new(void)
{
  GtkDropTarget *target = kiln_drop_target_new(G_TYPE_STRING, GDK_ACTION_COPY);
  gtk_drop_target_set_preload(target, TRUE);
  g_signal_connect(target, "accept", G_CALLBACK(is_from_this_program), NULL);
  return target;
}
