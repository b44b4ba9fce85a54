#include "editor/ui/command-palette.h"

#include "editor/project/preferences.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/finder.h"
#include "editor/tools/listing.h"
#include "editor/tools/selection.h"
#include "editor/ui/keymap.h"
#include "editor/ui/widgets.h"

enum {
  CARD_WIDTH = 620,
  LIST_HEIGHT = 372,
  ROWS_PER_PAGE = 10,
  MAX_RECENT = 12,
  STEPS_PER_REFRESH = 16
};

typedef struct {
  GtkWidget *row, *icon, *title, *context, *note;
  KilnFindKind kind;
  char *key; /* For a command, detailed action names with spaces between. */
  KilnEntityId entity;
} Row;

struct _KilnCommandPalette {
  GtkBox parent;
  KilnSession *session;
  KilnFinder *finder;
  guint work_source, n_steps;
  GtkWidget *card, *search, *list, *scroller, *empty;
  GWeakRef earlier_focus;
  Row rows[KILN_MAX_FINDINGS];
  int n_rows;
};

G_DEFINE_FINAL_TYPE(KilnCommandPalette, kiln_command_palette, GTK_TYPE_BOX)

static char **dup_recent(void)
{
  return g_key_file_get_string_list(kiln_preferences_get(KILN_HABITS), "Search", "recent", NULL, NULL);
}

static void add_recent(const char *key)
{
  GKeyFile *file = kiln_preferences_edit(KILN_HABITS);
  g_auto(GStrv) earlier = dup_recent();
  const char *keys[MAX_RECENT] = {key};
  gsize count = 1;
  for (char **each = earlier; each != NULL && *each != NULL && count < MAX_RECENT; each++)
    if (!g_str_equal(*each, key))
      keys[count++] = *each;
  g_key_file_set_string_list(file, "Search", "recent", keys, count);
  kiln_preferences_store(KILN_HABITS);
}

static char *dup_note(const KilnFinding *finding)
{
  if (finding->kind == KILN_FIND_COMMAND) {
    const KilnActionInfo *info = kiln_action_find(finding->key);
    return info != NULL ? kiln_keymap_dup_label(info) : NULL;
  }
  if (finding->kind == KILN_FIND_ENTITY)
    return finding->n_entities > 1 ? g_strdup_printf(_("Go to next of %u"), finding->n_entities)
                                   : g_strdup(_("Go to"));
  if (finding->kind == KILN_FIND_ASSET)
    return g_strdup(g_str_has_prefix(finding->key, KILN_GROUND_PREFIX) ? _("Paint") : _("Place"));
  return g_strdup(_("Open"));
}

static void show_finding(Row *row, const KilnFinding *finding)
{
  g_autofree char *title = g_utf8_make_valid(finding->title, -1), *note = dup_note(finding);
  g_autofree char *context = g_utf8_make_valid(finding->context, -1);
  g_free(row->key);
  row->key = g_strdup(finding->key);
  row->kind = finding->kind;
  row->entity = finding->entity;
  gtk_image_set_from_icon_name(GTK_IMAGE(row->icon), finding->icon);
  kiln_label_set_or_hide(row->title, title);
  kiln_label_set_or_hide(row->context, context);
  kiln_label_set_or_hide(row->note, note);
  gtk_widget_set_css_classes(
      row->note, (const char *[]){"caption", row->kind == KILN_FIND_COMMAND ? "keys" : "dim-label", NULL});
  gtk_accessible_update_property(GTK_ACCESSIBLE(row->row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static int get_selected(KilnCommandPalette *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row(GTK_LIST_BOX(self->list));
  return row != NULL ? gtk_list_box_row_get_index(row) : 0;
}

static void select_row(KilnCommandPalette *self, int number)
{
  GtkWidget *row = self->rows[CLAMP(number, 0, MAX(self->n_rows - 1, 0))].row;
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
  graphene_rect_t bounds;
  gtk_list_box_select_row(GTK_LIST_BOX(self->list), GTK_LIST_BOX_ROW(row));
  gtk_accessible_update_relation(GTK_ACCESSIBLE(self->search), GTK_ACCESSIBLE_RELATION_ACTIVE_DESCENDANT, row,
                                 -1);
  if (number <= 0)
    gtk_adjustment_set_value(scroll, 0);
  else if (gtk_widget_compute_bounds(row, self->list, &bounds))
    gtk_adjustment_clamp_page(scroll, bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void refresh(KilnCommandPalette *self)
{
  g_auto(GStrv) recent = dup_recent();
  g_autoptr(GArray) findings = kiln_finder_search(
      self->finder, gtk_editable_get_text(GTK_EDITABLE(self->search)), (const char *const *)recent);
  self->n_rows = (int)findings->len;
  for (int i = 0; i < KILN_MAX_FINDINGS; i++) {
    gtk_widget_set_visible(self->rows[i].row, i < self->n_rows);
    if (i < self->n_rows)
      show_finding(&self->rows[i], &g_array_index(findings, KilnFinding, i));
  }
  gtk_widget_set_visible(self->scroller, self->n_rows > 0);
  gtk_widget_set_visible(self->empty, self->n_rows == 0);
  gtk_label_set_text(GTK_LABEL(self->empty), self->work_source != 0 ? _("Searching…") : _("Nothing matches"));
}

static void on_typed(KilnCommandPalette *self)
{
  refresh(self);
  select_row(self, 0);
}

static gboolean index_more(KilnCommandPalette *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  return kiln_finder_work(self->finder, state->stage, state->stage_serial);
}

static gboolean on_idle(gpointer data)
{
  KilnCommandPalette *self = data;
  gboolean has_more = index_more(self);
  if (!has_more)
    self->work_source = 0;
  if (!has_more || ++self->n_steps % STEPS_PER_REFRESH == 0) {
    refresh(self);
    select_row(self, get_selected(self));
  }
  return has_more;
}

static void close_palette(KilnCommandPalette *self)
{
  g_autoptr(GtkWidget) focus = g_weak_ref_get(&self->earlier_focus);
  g_clear_handle_id(&self->work_source, g_source_remove);
  if (focus == NULL || !gtk_widget_get_mapped(focus) || !gtk_widget_grab_focus(focus))
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void run_actions(GtkWidget *widget, const char *names)
{
  g_auto(GStrv) actions = g_strsplit(names, " ", -1);
  for (char **action = actions; *action != NULL; action++) {
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(*action, &name, &target, NULL);
    gtk_widget_activate_action_variant(widget, name, target);
  }
}

static void use_on_map(KilnCommandPalette *self, const Row *row)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (state->stage == NULL || state->game != NULL) {
    kiln_session_notice(self->session, "%s",
                        state->game != NULL ? _("Stop the game first") : _("Open a map first"));
    return;
  }

  kiln_session_open(self->session, kiln_stage_get_map(state->stage)->path, 0);
  if (row->kind == KILN_FIND_ASSET) {
    kiln_toolbox_take_up(state->toolbox, row->key);
    return;
  }
  KilnEntityId current = kiln_stage_get_last_selected(state->stage);
  kiln_toolbox_set_tool(state->toolbox, &kiln_select_tool);
  kiln_stage_select(state->stage, kiln_finder_get_next_entity(self->finder, row->entity, current));
  kiln_selection_frame(state->stage);
}

static void choose(KilnCommandPalette *self, int number)
{
  if (number >= self->n_rows)
    return;

  /* The command may close the project. */
  g_autoptr(GtkWidget) kept = g_object_ref(GTK_WIDGET(self));
  const Row *row = &self->rows[number];
  close_palette(self);
  if (row->key != NULL)
    add_recent(row->key);
  if (row->kind == KILN_FIND_COMMAND)
    run_actions(kept, row->key);
  else if (row->kind == KILN_FIND_FILE)
    kiln_session_open(self->session, row->key, 0);
  else
    use_on_map(self, row);
}

static void on_row_activated(KilnCommandPalette *self, GtkListBoxRow *row)
{
  choose(self, gtk_list_box_row_get_index(row));
}

/* However quickly it was typed, the same text chooses the same thing. */
static void on_enter(KilnCommandPalette *self)
{
  if (self->work_source != 0 && get_selected(self) == 0) {
    while (index_more(self))
      continue;
    refresh(self);
  }
  choose(self, get_selected(self));
}

static gboolean on_key(KilnCommandPalette *self, guint key)
{
  const struct {
    guint key;
    int rows;
  } moves[] = {{GDK_KEY_Down, 1},
               {GDK_KEY_Up, -1},
               {GDK_KEY_Tab, 1},
               {GDK_KEY_ISO_Left_Tab, -1},
               {GDK_KEY_Page_Down, ROWS_PER_PAGE},
               {GDK_KEY_Page_Up, -ROWS_PER_PAGE}};
  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
    if (moves[i].key == key) {
      select_row(self, get_selected(self) + moves[i].rows);
      return TRUE;
    }
  }
  if (key == GDK_KEY_Escape)
    close_palette(self);
  return key == GDK_KEY_Escape;
}

static void on_click(KilnCommandPalette *self, int n_presses, double x, double y)
{
  if (gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET(self))
    close_palette(self);
}

static gboolean is_enabled(GActionGroup *actions, const char *action)
{
  const char *dot = strchr(action, '.');
  g_autofree char *name = g_strndup(dot + 1, strcspn(dot + 1, ":("));
  return !g_str_has_prefix(action, "project.") || g_action_group_get_action_enabled(actions, name);
}

static void list_modes(KilnCommandPalette *self, const KilnTool *tool)
{
  const KilnOption *mode = kiln_tool_get_mode(tool);
  for (int i = 0; mode != NULL && mode->field.choices[i] != NULL; i++) {
    g_autofree char *title = g_strdup_printf("%s: %s", _(tool->label), _(mode->choice_labels[i]));
    g_autofree char *key = g_strdup_printf("project.tool::%s project.mode(%d)", tool->name, i);
    kiln_finder_add_command(self->finder, title, _("Tools"), key, tool->icon);
  }
}

static void list_commands(KilnCommandPalette *self, GActionGroup *actions)
{
  kiln_finder_clear_commands(self->finder);
  KILN_FOREACH_ACTION (info)
    if (!info->is_only_a_key && is_enabled(actions, info->action))
      kiln_finder_add_command(self->finder, _(info->label), _(kiln_section_labels[info->section]),
                              info->action, info->icon != NULL ? info->icon : "go-next-symbolic");
  for (const KilnTool *const *tool = kiln_tools; *tool != NULL && is_enabled(actions, "project.mode"); tool++)
    list_modes(self, *tool);
}

static void build_row(KilnCommandPalette *self, Row *row)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
  row->icon = kiln_styled(gtk_image_new(), "dim-label");
  row->title = kiln_label_new("", "");
  row->context = kiln_label_new("", "caption dim-label");
  row->note = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(row->title), 40);
  g_object_set(row->context, "hexpand", TRUE, "max-width-chars", 1, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
  gtk_box_append(GTK_BOX(box), row->icon);
  gtk_box_append(GTK_BOX(box), row->title);
  gtk_box_append(GTK_BOX(box), row->context);
  gtk_box_append(GTK_BOX(box), row->note);
  row->row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  gtk_list_box_append(GTK_LIST_BOX(self->list), row->row);
}

static void build_card(KilnCommandPalette *self)
{
  self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "command-search", "placeholder-text",
                              _("Search commands, entities, assets and files"), NULL);
  g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_typed), self);
  g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_enter), self);

  self->list = kiln_styled(gtk_list_box_new(), "navigation-sidebar");
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
  for (int i = 0; i < KILN_MAX_FINDINGS; i++)
    build_row(self, &self->rows[i]);
  gtk_widget_set_name(self->rows[0].title, "best-finding");
  self->scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                   "propagate-natural-height", TRUE, "max-content-height", LIST_HEIGHT, NULL);
  self->empty = kiln_styled(gtk_label_new(""), "dim-label empty-text");

  self->card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign", GTK_ALIGN_CENTER,
                            "width-request", CARD_WIDTH, NULL);
  gtk_box_append(GTK_BOX(self->card), self->search);
  gtk_box_append(GTK_BOX(self->card), self->scroller);
  gtk_box_append(GTK_BOX(self->card), self->empty);
  gtk_box_append(
      GTK_BOX(self->card),
      kiln_label_new(_("Start with  >  for commands,  @  for entities,  #  for assets or  /  for files"),
                     "caption dim-label palette-help"));
  gtk_box_append(GTK_BOX(self), kiln_styled(self->card, "command-palette"));
}

void kiln_command_palette_toggle(KilnCommandPalette *self, GActionGroup *actions)
{
  if (gtk_widget_get_visible(GTK_WIDGET(self))) {
    close_palette(self);
    return;
  }

  if (self->card == NULL)
    build_card(self);
  g_weak_ref_set(&self->earlier_focus, gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self))));
  list_commands(self, actions);

  /* One step at once drops whatever is out of date. The rest must not wait for a game to stop drawing. */
  if (index_more(self))
    self->work_source = g_idle_add_full(GDK_PRIORITY_REDRAW, on_idle, self, NULL);
  gtk_editable_set_text(GTK_EDITABLE(self->search), "");
  on_typed(self);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
  gtk_widget_grab_focus(self->search);
}

gboolean kiln_command_palette_is_settled(KilnCommandPalette *self)
{
  return self->work_source == 0;
}

KilnCommandPalette *kiln_command_palette_new(KilnSession *session)
{
  KilnCommandPalette *self = g_object_new(KILN_TYPE_COMMAND_PALETTE, "orientation", GTK_ORIENTATION_VERTICAL,
                                          "visible", FALSE, NULL);
  self->session = session;
  self->finder = kiln_finder_new(kiln_session_get_state(session)->project);

  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  GtkGesture *click = gtk_gesture_click_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_click), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  return self;
}

static void kiln_command_palette_dispose(GObject *object)
{
  g_clear_handle_id(&KILN_COMMAND_PALETTE(object)->work_source, g_source_remove);
  G_OBJECT_CLASS(kiln_command_palette_parent_class)->dispose(object);
}

static void kiln_command_palette_finalize(GObject *object)
{
  KilnCommandPalette *self = KILN_COMMAND_PALETTE(object);
  for (int i = 0; i < KILN_MAX_FINDINGS; i++)
    g_free(self->rows[i].key);
  g_weak_ref_clear(&self->earlier_focus);
  kiln_finder_free(self->finder);
  G_OBJECT_CLASS(kiln_command_palette_parent_class)->finalize(object);
}

static void kiln_command_palette_class_init(KilnCommandPaletteClass *class)
{
  G_OBJECT_CLASS(class)->dispose = kiln_command_palette_dispose;
  G_OBJECT_CLASS(class)->finalize = kiln_command_palette_finalize;
}

static void kiln_command_palette_init(KilnCommandPalette *self)
{
}
