#include "editor/ui/merge/conflict-window.h"

#include "editor/assets/rewrite.h"
#include "editor/merge/conflicts.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/widgets.h"
#include "shared/terrain/surface.h"
#include "shared/xml/xml-edit.h"

enum {
  WIDTH = 620,
  HEIGHT = 440,
  MOST_ROWS = 200
};

#define LEAST_SHOWN_RADIUS 12.0f

/* Lives as long as its window. */
typedef struct {
  KilnSession *session;
  GtkWidget *window, *groups, *pages, *all_mine, *all_theirs;
  guint listed_revision; /* Of the history, which the rows' conflicts hold for. */
} Window;

/* Lives as long as its row. */
typedef struct {
  Window *window;
  GArray *conflicts; /* Of its file. */
  guint index;
} Row;

static void row_free(gpointer data)
{
  g_array_unref(((Row *)data)->conflicts);
  g_free(data);
}

static const KilnConflict *get_conflict(const Row *row)
{
  return &g_array_index(row->conflicts, KilnConflict, row->index);
}

static gboolean prepare(Window *self)
{
  const KilnHistory *history = kiln_session_get_state(self->session)->project->history;
  return !kiln_session_refuse_if_busy(self->session) && kiln_session_prepare_command(self->session) &&
         kiln_history_get_revision(history) == self->listed_revision;
}

static void show_failure(Window *self, const GError *error)
{
  kiln_dialog_show_failure(self->window, _("The Conflict Could Not Be Settled"), error->message);
}

static KilnMergeSide get_side(GtkWidget *button)
{
  return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "side"));
}

static void on_side_clicked(GtkWidget *button, Row *row)
{
  if (!prepare(row->window))
    return;
  KilnProject *project = kiln_session_get_state(row->window->session)->project;
  KilnDocument *document = kiln_project_find_document(project, get_conflict(row)->origin.path);
  KilnMergeSide side = get_side(button);
  g_autoptr(GError) error = NULL;
  KilnTransaction *transaction =
      kiln_history_begin(project->history, side == KILN_SIDE_MINE ? _("Keep Mine") : _("Take Theirs"));
  if (!kiln_transaction_end(transaction, kiln_conflicts_settle(transaction, project, document,
                                                               get_conflict(row), 1, side, &error)))
    show_failure(row->window, error);
}

static void on_all_clicked(GtkWidget *button, Window *self)
{
  g_autoptr(GError) error = NULL;
  if (prepare(self) && kiln_conflicts_settle_all(kiln_session_get_state(self->session)->project, NULL,
                                                 get_side(button), &error) < 0)
    show_failure(self, error);
}

static void aim_at_region(KilnSession *session, const KilnConflict *conflict)
{
  const char *path = conflict->origin.path;
  const KilnDocument *map = kiln_project_find_document(kiln_session_get_state(session)->project, path);
  const KilnCamera *present = kiln_session_get_camera(session, path);
  KilnCamera camera = present != NULL ? *present : (KilnCamera){.pitch = G_PI_4};
  vec3s middle = glms_vec3_center(conflict->region.min, conflict->region.max);
  float radius = glms_vec3_distance(conflict->region.min, conflict->region.max);
  middle.y = (float)kiln_terrain_height_at(map->terrain, middle.x, middle.z);
  kiln_camera_frame(&camera, middle, MAX(radius, LEAST_SHOWN_RADIUS));

  KilnStage *stage = kiln_session_find_stage(session, path);
  if (stage != NULL)
    kiln_stage_get_view(stage)->camera = camera;
  else
    kiln_session_plan_camera(session, path, &camera);
}

static void on_show_clicked(Row *row)
{
  const KilnConflict *conflict = get_conflict(row);
  if (!prepare(row->window))
    return;
  if (conflict->node == 0)
    aim_at_region(row->window->session, conflict);

  /* It would cover the view. The bar brings it back as it was. */
  gtk_widget_set_visible(row->window->window, FALSE);
  kiln_session_open(row->window->session, conflict->origin.path, conflict->origin.line);
}

static GtkWidget *side_button_new(const char *name, const char *label, KilnMergeSide side, GCallback clicked,
                                  gpointer data)
{
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "name", name, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set_data(G_OBJECT(button), "side", GINT_TO_POINTER(side));
  g_signal_connect(button, "clicked", clicked, data);
  return button;
}

/* Opening a map shows its ground and its entities, and opening any other file shows the line. */
static gboolean has_place(const Window *self, const KilnConflict *conflict)
{
  const KilnDocument *document =
      kiln_project_find_document(kiln_session_get_state(self->session)->project, conflict->origin.path);
  KilnNode node = conflict->node;
  while (node != 0 && kiln_map_read_id(document->xml, node) == 0)
    node = kiln_xml_parent(document->xml, node);
  return document->terrain == NULL || conflict->node == 0 || node != 0;
}

static GtkWidget *row_new(Window *self, GArray *conflicts, guint index, guint number)
{
  Row *row = g_new(Row, 1);
  *row = (Row){self, g_array_ref(conflicts), index};
  const KilnConflict *conflict = get_conflict(row);
  g_autofree char *title = g_markup_escape_text(conflict->subject, -1);
  g_autofree char *sides = g_markup_printf_escaped(_("Mine: %s\nTheirs: %s"), conflict->sides[KILN_SIDE_MINE],
                                                   conflict->sides[KILN_SIDE_THEIRS]);
  AdwActionRow *widget = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", sides, NULL);
  g_object_set_data_full(G_OBJECT(widget), "conflict", row, row_free);

  g_autofree char *show_name = g_strdup_printf("conflict-show-%u", number);
  g_autofree char *mine_name = g_strdup_printf("conflict-mine-%u", number);
  g_autofree char *theirs_name = g_strdup_printf("conflict-theirs-%u", number);
  GtkWidget *show = kiln_icon_button_new("find-location-symbolic", _("Show It"));
  g_object_set(show, "name", show_name, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(show, "clicked", G_CALLBACK(on_show_clicked), row);
  GtkWidget *choice = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
  gtk_box_append(GTK_BOX(choice),
                 side_button_new(mine_name, _("Mine"), KILN_SIDE_MINE, G_CALLBACK(on_side_clicked), row));
  gtk_box_append(GTK_BOX(choice), side_button_new(theirs_name, _("Theirs"), KILN_SIDE_THEIRS,
                                                  G_CALLBACK(on_side_clicked), row));
  adw_action_row_add_suffix(widget, show);
  gtk_widget_set_visible(show, has_place(self, conflict));
  adw_action_row_add_suffix(widget, choice);
  return GTK_WIDGET(widget);
}

/* Counts the file's conflicts, or its failure to open, in `n_listed`. */
static void add_file(Window *self, const char *path, guint *n_listed)
{
  KilnProject *project = kiln_session_get_state(self->session)->project;
  if (!kiln_vfs_exists(project->vfs, path))
    return;
  g_autoptr(GError) error = NULL;
  KilnDocument *document = kiln_project_get_parsed(project, path, &error);
  if (document != NULL)
    kiln_xml_renumber_lines(document->xml);
  g_autoptr(GArray) conflicts = document != NULL ? kiln_conflicts_list(document) : NULL;
  if ((conflicts != NULL && conflicts->len == 0) || *n_listed >= MOST_ROWS)
    return;

  g_autofree char *title = g_markup_escape_text(path, -1);
  AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  if (conflicts == NULL) {
    adw_preferences_group_add(group, kiln_paragraph_new(error->message, "error"));
    ++*n_listed;
  }
  for (guint i = 0; conflicts != NULL && i < conflicts->len && *n_listed < MOST_ROWS; i++)
    adw_preferences_group_add(group, row_new(self, conflicts, i, (*n_listed)++));
  gtk_box_append(GTK_BOX(self->groups), GTK_WIDGET(group));
}

void kiln_conflict_window_refresh(GtkWidget *window, const GPtrArray *paths)
{
  Window *self = g_object_get_data(G_OBJECT(window), "conflicts");
  guint n_listed = 0;
  gtk_window_set_focus(GTK_WINDOW(window), NULL);
  kiln_box_clear(self->groups);
  for (guint i = 0; i < paths->len; i++)
    add_file(self, paths->pdata[i], &n_listed);
  if (n_listed == MOST_ROWS)
    gtk_box_append(GTK_BOX(self->groups),
                   kiln_paragraph_new(_("Any others appear as these are settled."), "dim-label"));
  self->listed_revision = kiln_history_get_revision(kiln_session_get_state(self->session)->project->history);
  gtk_stack_set_visible_child_name(GTK_STACK(self->pages), n_listed > 0 ? "list" : "done");
  gtk_widget_set_sensitive(self->all_mine, n_listed > 0);
  gtk_widget_set_sensitive(self->all_theirs, n_listed > 0);
}

/* Saving and undoing work from here as they do in the main window. */
static gboolean pass_on(GtkWidget *window, GVariant *action, gpointer parent)
{
  return gtk_widget_activate_action(parent, g_variant_get_string(action, NULL), NULL);
}

static void pass_on_keys(GtkWidget *window, GtkWidget *parent)
{
  const char *shortcuts[][2] = {{"<Control>s", "project.save"},
                                {"<Control>z", "project.undo"},
                                {"<Control><Shift>z|<Control>y", "project.redo"}};
  GtkEventController *keys = gtk_shortcut_controller_new();
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new_with_arguments(gtk_shortcut_trigger_parse_string(shortcuts[i][0]),
                                        gtk_callback_action_new(pass_on, parent, NULL), "s",
                                        shortcuts[i][1]));
  gtk_widget_add_controller(window, keys);
}

GtkWidget *kiln_conflict_window_new(GtkWidget *parent, KilnSession *session)
{
  Window *self = g_new0(Window, 1);
  self->session = session;
  self->groups =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18, "margin-top", 12,
                   "margin-bottom", 18, "margin-start", 18, "margin-end", 18, NULL);
  GtkWidget *done =
      g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "object-select-symbolic", "title", _("All Settled"),
                   "description", _("Save the project, and then finish the merge in git."), NULL);
  self->pages = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  gtk_stack_add_named(GTK_STACK(self->pages), kiln_scroller_new(self->groups, GTK_POLICY_NEVER), "list");
  gtk_stack_add_named(GTK_STACK(self->pages), done, "done");

  GtkWidget *header = adw_header_bar_new(), *footer = gtk_action_bar_new();
  self->all_mine = side_button_new("conflicts-all-mine", _("Keep All Mine"), KILN_SIDE_MINE,
                                   G_CALLBACK(on_all_clicked), self);
  self->all_theirs = side_button_new("conflicts-all-theirs", _("Take All Theirs"), KILN_SIDE_THEIRS,
                                     G_CALLBACK(on_all_clicked), self);
  gtk_action_bar_pack_start(GTK_ACTION_BAR(footer),
                            kiln_label_new(_("Each choice can be undone."), "dim-label"));
  gtk_action_bar_pack_end(GTK_ACTION_BAR(footer), self->all_theirs);
  gtk_action_bar_pack_end(GTK_ACTION_BAR(footer), self->all_mine);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), header);
  gtk_box_append(GTK_BOX(box), self->pages);
  gtk_box_append(GTK_BOX(box), footer);
  self->window = g_object_new(ADW_TYPE_WINDOW, "title", _("Merge Conflicts"), "destroy-with-parent", TRUE,
                              "transient-for", gtk_widget_get_root(parent), "default-width", WIDTH,
                              "default-height", HEIGHT, "content", box, NULL);
  g_object_set_data_full(G_OBJECT(self->window), "conflicts", self, g_free);
  kiln_dialog_close_on_escape(self->window);
  pass_on_keys(self->window, parent);
  return self->window;
}
