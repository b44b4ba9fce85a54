#include "editor/ui/art/variant-list.h"

#include "editor/ui/art/reveal.h"
#include "editor/ui/art/variant-actions.h"
#include "editor/ui/widgets.h"

enum {
  WIDTH = 208,
  FEW_VARIANTS = 12, /* With more, there is a search field, and groups start folded to what they wear. */
  HEADING = -1       /* In place of a variant's index. */
};

/* These live as long as their widgets. */
typedef struct {
  KilnArtPage *page;
  KilnFitting *fitting;
  GSimpleActionGroup *actions;
  GtkWidget *levels, *search, *list, *empty;
  GArray *sizes;      /* guint: the variants in each group, when the rows were made. */
  GHashTable *turned; /* Indexes of the groups that the user has folded or unfolded. */
  guint n_variants;
  gboolean is_updating;
} List;

typedef struct {
  List *list;
  guint group;
  int variant;
  GtkWidget *icon, *title, *detail;
} Row;

static void list_free(gpointer data)
{
  List *list = data;
  g_object_unref(list->actions);
  g_array_unref(list->sizes);
  g_hash_table_unref(list->turned);
  g_free(list);
}

static Row *get_row(gpointer widget)
{
  return g_object_get_data(widget, "row");
}

static gboolean is_folded(const List *list, guint group)
{
  return (list->n_variants > FEW_VARIANTS) != g_hash_table_contains(list->turned, GUINT_TO_POINTER(group));
}

static void add_group_buttons(List *list, GtkWidget *box, guint group)
{
  g_autofree char *add_name = g_strdup_printf("group-%u-add", group + 1);
  g_autofree char *menu_name = g_strdup_printf("group-%u-menu", group + 1);
  GtkWidget *add = kiln_icon_button_new("list-add-symbolic", _("Add Variant"));
  gtk_widget_set_name(add, add_name);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(add), "u", group);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(add), "variants.add");
  g_autoptr(GMenuModel) menu = kiln_variant_actions_dup_group_menu(list->fitting, group);
  gtk_box_append(GTK_BOX(box), add);
  GtkMenuButton *more =
      g_object_new(GTK_TYPE_MENU_BUTTON, "name", menu_name, "icon-name", "view-more-symbolic", "tooltip-text",
                   _("Rearrange the Group"), "has-frame", FALSE, "menu-model", menu, NULL);
  gtk_popover_set_has_arrow(gtk_menu_button_get_popover(more), FALSE);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(more));
}

static void add_row(List *list, guint group, int variant)
{
  gboolean is_heading = variant == HEADING;
  Row *row = g_new(Row, 1);
  *row = (Row){list,
               group,
               variant,
               gtk_image_new(),
               kiln_label_new("", is_heading ? "heading" : ""),
               kiln_styled(gtk_label_new(""), "dim-label numeric")};
  g_object_set(row->title, "hexpand", TRUE, "max-width-chars", 1, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, is_heading ? 2 : 6);
  gtk_box_append(GTK_BOX(box), row->icon);
  gtk_box_append(GTK_BOX(box), row->title);
  gtk_box_append(GTK_BOX(box), row->detail);
  if (is_heading)
    add_group_buttons(list, box, group);

  g_autofree char *name = is_heading ? g_strdup_printf("group-%u", group + 1)
                                     : g_strdup_printf("variant-%u-%d", group + 1, variant + 1);
  GtkWidget *widget =
      g_object_new(GTK_TYPE_LIST_BOX_ROW, "name", name, "child", box, "selectable", !is_heading, NULL);
  g_object_set_data_full(G_OBJECT(widget), "row", row, g_free);
  gtk_list_box_append(GTK_LIST_BOX(list->list),
                      kiln_styled(widget, is_heading ? "group-row" : "variant-row"));
}

static void make_rows(List *list)
{
  const KilnActorOutline *outline = list->fitting->outline;
  gboolean is_same = list->sizes->len == outline->groups->len;
  for (guint i = 0; is_same && i < outline->groups->len; i++)
    is_same = g_array_index(list->sizes, guint, i) == kiln_actor_outline_count_variants(outline, i);
  if (is_same)
    return;

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(list->list), 0)) != NULL;)
    gtk_list_box_remove(GTK_LIST_BOX(list->list), GTK_WIDGET(row));
  g_array_set_size(list->sizes, 0);
  list->n_variants = 0;
  for (guint group = 0; group < outline->groups->len; group++) {
    guint count = kiln_actor_outline_count_variants(outline, group);
    g_array_append_val(list->sizes, count);
    list->n_variants += count;
    for (int variant = HEADING; variant < (int)count; variant++)
      add_row(list, group, variant);
  }
}

static void show_heading(Row *row)
{
  guint count = kiln_actor_outline_count_variants(row->list->fitting->outline, row->group);
  gboolean hides_some = is_folded(row->list, row->group);
  g_autofree char *title = g_strdup_printf(_("Group %u"), row->group + 1),
                  *number = g_strdup_printf("%u", count);
  kiln_label_set_or_hide(row->title, title);
  kiln_label_set_or_hide(row->detail, hides_some && count > 1 ? number : NULL);
  gtk_image_set_from_icon_name(GTK_IMAGE(row->icon), hides_some ? "pan-end-symbolic" : "pan-down-symbolic");
}

static const char *explain(const KilnOutlineVariant *variant)
{
  if (variant->is_left_out)
    return _("Left out at this quality level");
  if (variant->is_eclipsed)
    return _("Never seen: an earlier variant of the group has the same name");
  return variant->share == 0 ? _("Used only when the game asks for it by name") : NULL;
}

static void show_variant(Row *row, GtkWidget *widget)
{
  const List *list = row->list;
  const KilnFitting *fitting = list->fitting;
  const KilnOutlineVariant *variant =
      kiln_actor_outline_get(fitting->outline, row->group, (guint)row->variant);
  g_autofree char *title = *variant->name != '\0'  ? g_strdup(variant->name)
                           : variant->file != NULL ? kiln_path_dup_stem(variant->file)
                                                   : g_strdup(_("Unnamed"));
  g_autofree char *share = g_strdup_printf("%.0f%%", 100 * variant->share);
  kiln_label_set_or_hide(row->title, title);
  kiln_label_set_or_hide(row->detail, variant->share > 0 ? share : NULL);
  gtk_widget_set_opacity(row->title, variant->is_left_out ? 0.5 : 1);
  gtk_widget_set_tooltip_text(widget, explain(variant));

  gboolean is_worn = !fitting->is_crowd && g_array_index(fitting->worn, int, row->group) == row->variant;
  gtk_image_set_from_icon_name(GTK_IMAGE(row->icon), variant->is_eclipsed ? "dialog-warning-symbolic"
                                                     : is_worn            ? "view-reveal-symbolic"
                                                                          : NULL);
  gboolean is_selected = variant == kiln_fitting_get_selected(fitting);
  g_autofree char *sought = g_utf8_casefold(gtk_editable_get_text(GTK_EDITABLE(list->search)), -1);
  g_autofree char *folded = g_utf8_casefold(title, -1);
  gboolean is_searching = *sought != '\0' && list->n_variants > FEW_VARIANTS;
  gtk_widget_set_visible(widget, is_selected || (is_searching ? strstr(folded, sought) != NULL
                                                              : is_worn || !is_folded(list, row->group)));
  if (is_selected && !gtk_list_box_row_is_selected(GTK_LIST_BOX_ROW(widget))) {
    gtk_list_box_select_row(GTK_LIST_BOX(list->list), GTK_LIST_BOX_ROW(widget));
    kiln_reveal_soon(widget, widget, 24);
  }
}

static void show_levels(List *list, const KilnXml *xml)
{
  guint count = kiln_actor_count_levels(xml);
  GtkStringList *labels = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(list->levels)));
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (guint i = 0; i < count; i++) {
    g_autofree char *address = g_strdup_printf("actor[%u]/@quality", i + 1);
    const char *quality = kiln_address_read(xml, address);
    g_autofree char *label = g_strdup_printf(_("Quality: %s"), quality != NULL ? quality : _("best"));
    g_strv_builder_add(builder, label);
  }
  g_auto(GStrv) texts = g_strv_builder_end(builder);
  gtk_string_list_splice(labels, 0, g_list_model_get_n_items(G_LIST_MODEL(labels)),
                         (const char *const *)texts);
  gtk_widget_set_visible(list->levels, count > 0);
  if (count > 0)
    gtk_drop_down_set_selected(GTK_DROP_DOWN(list->levels), MIN(list->fitting->level, count - 1));
}

static void show(List *list)
{
  const KilnXml *xml = kiln_art_page_get_place(list->page, "").xml;
  if (xml == NULL || list->fitting->outline == NULL)
    return;
  gboolean has_keyboard = gtk_widget_get_focus_child(list->list) != NULL;
  list->is_updating = TRUE;
  show_levels(list, xml);
  make_rows(list);
  const GtkListBoxRow *was_selected = gtk_list_box_get_selected_row(GTK_LIST_BOX(list->list));
  gtk_widget_set_visible(list->search, list->n_variants > FEW_VARIANTS);
  gtk_widget_set_visible(list->empty, list->sizes->len == 0);
  GtkListBoxRow *widget;
  for (int i = 0; (widget = gtk_list_box_get_row_at_index(GTK_LIST_BOX(list->list), i)) != NULL; i++) {
    if (get_row(widget)->variant == HEADING)
      show_heading(get_row(widget));
    else
      show_variant(get_row(widget), GTK_WIDGET(widget));
  }
  GtkListBoxRow *selected = gtk_list_box_get_selected_row(GTK_LIST_BOX(list->list));
  if (has_keyboard && selected != NULL && selected != was_selected)
    gtk_widget_grab_focus(GTK_WIDGET(selected));
  kiln_variant_actions_update(list->actions);
  list->is_updating = FALSE;
}

void kiln_variant_list_show(GtkWidget *widget)
{
  show(g_object_get_data(G_OBJECT(widget), "list"));
}

static void on_row_selected(List *list, GtkListBoxRow *widget)
{
  if (list->is_updating || widget == NULL)
    return;
  list->fitting->is_crowd = FALSE;
  kiln_fitting_select(list->fitting, get_row(widget)->group, (guint)get_row(widget)->variant);
  kiln_art_page_refresh(list->page);
}

static void on_row_activated(List *list, GtkListBoxRow *widget)
{
  gpointer group = GUINT_TO_POINTER(get_row(widget)->group);
  if (get_row(widget)->variant != HEADING)
    return;
  if (!g_hash_table_remove(list->turned, group))
    g_hash_table_add(list->turned, group);
  show(list);
}

static gboolean refresh_page(gpointer page)
{
  if (gtk_widget_get_mapped(page))
    kiln_art_page_refresh(page);
  return G_SOURCE_REMOVE;
}

/* The drop-down's list must not change while it is telling of a choice. */
static void on_level_chosen(List *list)
{
  if (list->is_updating)
    return;
  list->fitting->level = gtk_drop_down_get_selected(GTK_DROP_DOWN(list->levels));
  kiln_fitting_reseed(list->fitting, list->fitting->seed);
  g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh_page, g_object_ref(list->page), g_object_unref);
}

static GtkWidget *build_buttons(void)
{
  const struct {
    const char *name, *icon, *tooltip;
  } buttons[] = {{"duplicate", "edit-copy-symbolic", _("Duplicate Variant")},
                 {"raise", "go-up-symbolic", _("Move Variant Up")},
                 {"lower", "go-down-symbolic", _("Move Variant Down")},
                 {"remove", "user-trash-symbolic", _("Remove Variant")}};
  GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *add = g_object_new(GTK_TYPE_BUTTON, "name", "add-group", "action-name", "variants.add-group",
                                "hexpand", TRUE, "halign", GTK_ALIGN_START, "tooltip-text",
                                _("Add a group. An entity wears one variant of each"), "child",
                                g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic",
                                             "label", C_("noun", "Group"), NULL),
                                NULL);
  gtk_box_append(GTK_BOX(bar), kiln_styled(add, "flat"));
  for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
    g_autofree char *name = g_strconcat(buttons[i].name, "-variant", NULL);
    g_autofree char *action = g_strconcat("variants.", buttons[i].name, NULL);
    GtkWidget *button = kiln_icon_button_new(buttons[i].icon, buttons[i].tooltip);
    g_object_set(button, "name", name, "action-name", action, NULL);
    gtk_box_append(GTK_BOX(bar), button);
  }
  return bar;
}

static void add_keys(GtkWidget *rows)
{
  const char *const bindings[][2] = {{"Delete", "variants.remove"},
                                     {"<Control>d", "variants.duplicate"},
                                     {"<Alt>Up", "variants.raise"},
                                     {"<Alt>Down", "variants.lower"}};
  GtkEventController *keys = gtk_shortcut_controller_new();
  for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++)
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_shortcut_trigger_parse_string(bindings[i][0]),
                                                          gtk_named_action_new(bindings[i][1])));
  gtk_widget_add_controller(rows, keys);
}

GtkWidget *kiln_variant_list_new(KilnArtPage *page, KilnFitting *fitting)
{
  List *list = g_new(List, 1);
  *list = (List){
      page,
      fitting,
      kiln_variant_actions_new(page, fitting),
      .levels = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL),
      .search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "variant-search", "placeholder-text",
                             _("Search variants"), NULL),
      .list = kiln_styled(gtk_list_box_new(), "navigation-sidebar"),
      .empty =
          kiln_paragraph_new(_("It has no groups, and so no look. Add one below."), "dim-label empty-text"),
      .sizes = g_array_new(FALSE, FALSE, sizeof(guint)),
      .turned = g_hash_table_new(NULL, NULL),
  };
  g_object_set(list->levels, "name", "quality-level", "tooltip-text",
               _("The quality level to edit. Kiln's games use the best"), NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(list->empty), 1);
  add_keys(list->list);
  g_signal_connect_swapped(list->levels, "notify::selected", G_CALLBACK(on_level_chosen), list);
  g_signal_connect_swapped(list->search, "changed", G_CALLBACK(show), list);
  g_signal_connect_swapped(list->list, "row-selected", G_CALLBACK(on_row_selected), list);
  g_signal_connect_swapped(list->list, "row-activated", G_CALLBACK(on_row_activated), list);

  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                "width-request", WIDTH, "hexpand", FALSE, NULL);
  g_object_set_data_full(G_OBJECT(box), "list", list, list_free);
  gtk_widget_insert_action_group(box, "variants", G_ACTION_GROUP(list->actions));
  GtkWidget *scroller = kiln_scroller_new(list->list, GTK_POLICY_NEVER);
  gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(list->list)), TRUE);
  GtkWidget *parts[] = {list->levels, list->search, list->empty, scroller, build_buttons()};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    gtk_box_append(GTK_BOX(box), parts[i]);
  return kiln_styled(box, "variant-list");
}
