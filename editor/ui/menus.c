#include "editor/ui/menus.h"

void kiln_menu_append_command(GMenu *menu, const char *label, const char *action, const char *keys,
                              gboolean starts_section)
{
  if (starts_section) {
    g_autoptr(GMenu) section = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
  }
  int last = g_menu_model_get_n_items(G_MENU_MODEL(menu)) - 1;
  g_autoptr(GMenuModel) section = g_menu_model_get_item_link(G_MENU_MODEL(menu), last, G_MENU_LINK_SECTION);
  g_autoptr(GMenuItem) item = g_menu_item_new(label, action);
  if (keys != NULL)
    g_menu_item_set_attribute(item, "accel", "s", keys);
  g_menu_append_item(G_MENU(section), item);
}
