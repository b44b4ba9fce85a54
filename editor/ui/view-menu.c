#include "editor/ui/view-menu.h"

#include "editor/tools/catalogue.h"
#include "editor/tools/picking.h"
#include "editor/tools/selection.h"
#include "editor/ui/shortcuts.h"
#include "shared/base/text.h"

static void select_entity(GSimpleAction *action, GVariant *id, gpointer session)
{
  KilnStage *stage = kiln_session_get_state(session)->stage;
  if (stage != NULL && kiln_selection_may_pick(stage, g_variant_get_uint32(id)))
    kiln_stage_select(stage, g_variant_get_uint32(id));
  kiln_session_touch(session);
}

/* The viewport's parent holds it, since the viewport would take the menu's events for its own. */
static GtkPopover *ensure_popover(KilnViewport *viewport, KilnSession *session)
{
  GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(viewport));
  GtkWidget *popover = g_object_get_data(G_OBJECT(parent), "view-menu");
  if (popover != NULL)
    return GTK_POPOVER(popover);

  popover = g_object_new(GTK_TYPE_POPOVER_MENU, "name", "view-menu", "has-arrow", FALSE, "halign",
                         GTK_ALIGN_START, NULL);
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(actions), &(GActionEntry){"select", select_entity, "u"}, 1,
                                  session);
  gtk_widget_insert_action_group(popover, "menu", G_ACTION_GROUP(actions));
  gtk_widget_set_parent(popover, parent);
  g_object_set_data(G_OBJECT(parent), "view-menu", popover);
  return GTK_POPOVER(popover);
}

static void add_entities(GMenu *menu, KilnStage *stage, const GArray *ids)
{
  g_autoptr(GMenu) section = g_menu_new();
  for (guint i = 0; i < ids->len; i++) {
    KilnPlacement placement = kiln_stage_get_placement(stage, g_array_index(ids, KilnEntityId, i));
    g_autofree char *title = kiln_placement_dup_title(&placement);
    g_autoptr(GString) label = g_string_new(title);
    kiln_string_replace(label, "_", "__"); /* A single one would mark a mnemonic. */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "menu.select", "u", placement.id);
    g_menu_append_item(section, item);
  }
  g_menu_append_section(menu, _("Under the Pointer"), G_MENU_MODEL(section));
}

static gboolean is_any_selected(KilnStage *stage, const GArray *ids)
{
  for (guint i = 0; i < ids->len; i++)
    if (kiln_stage_is_selected(stage, g_array_index(ids, KilnEntityId, i)))
      return TRUE;
  return FALSE;
}

void kiln_view_menu_show(KilnViewport *viewport, KilnSession *session, vec2s point)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  if (state->toolbox == NULL || state->game != NULL || state->is_loading_map ||
      kiln_toolbox_is_in_gesture(state->toolbox) ||
      kiln_toolbox_get_tool(state->toolbox) != &kiln_select_tool)
    return;
  g_autoptr(GArray) ids = kiln_selection_pick_through(state->stage, point);
  if (ids->len == 0)
    return;
  if (!is_any_selected(state->stage, ids))
    kiln_stage_select(state->stage, g_array_index(ids, KilnEntityId, 0));
  kiln_session_touch(session);

  g_autoptr(GMenu) menu = g_menu_new();
  if (ids->len > 1)
    add_entities(menu, state->stage, ids);
  kiln_menu_add_actions(menu, "frame select-same-kind");
  kiln_menu_add_actions(menu, "hide lock group make-template");
  kiln_menu_add_actions(menu, "clipboard-cut clipboard-copy duplicate delete");

  GtkPopover *popover = ensure_popover(viewport, session);
  gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(popover), G_MENU_MODEL(menu));
  gtk_popover_set_pointing_to(popover, &(GdkRectangle){(int)point.x, (int)point.y, 1, 1});
  gtk_popover_popup(popover);
}
