#include "editor/ui/mods/changes-view.h"

#include "editor/assets/kinds.h"
#include "editor/mods/report.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/mods/difference-view.h"
#include "editor/ui/widgets.h"

#define KILN_TYPE_CHANGES_VIEW (kiln_changes_view_get_type())
G_DECLARE_FINAL_TYPE(KilnChangesView, kiln_changes_view, KILN, CHANGES_VIEW, AdwBin)

enum {
  LIST_WIDTH = 290
};

struct _KilnChangesView {
  AdwBin parent;
  KilnSession *session;
  KilnModReport *report; /* NULL until the first is made. */
  GPtrArray *further;    /* Locations of mods that the user compares with; NULL-terminated. */
  const char *chosen;    /* Interned path, or NULL. */
  guint chosen_row;      /* Where the choice goes when that file leaves the list. */
  guint64 revision;      /* Of the project, when the last report was begun. */
  gboolean is_working, needs_report, needs_difference;

  KilnListPane *list;
  GtkWidget *rivals, *details, *nothing, *title, *standing, *open, *revert;
  AdwBin *difference;
};

G_DEFINE_FINAL_TYPE(KilnChangesView, kiln_changes_view, ADW_TYPE_BIN)

/* What a thread is given, and gives back. */
typedef struct {
  KilnVfs *vfs; /* NULL if `report` still holds. */
  GStrv further;
  KilnModReport *report;
  const char *path;
  guint row;
  KilnDifference *difference;
} Work;

static void work_free(gpointer data)
{
  Work *work = data;
  g_clear_pointer(&work->vfs, kiln_vfs_unref);
  g_strfreev(work->further);
  g_clear_pointer(&work->report, kiln_mod_report_unref);
  kiln_difference_free(work->difference);
  g_free(work);
}

static void run_work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;
  if (work->report == NULL)
    work->report = kiln_mod_report_new(work->vfs, (const char *const *)work->further);
  GPtrArray *paths = work->report->paths;
  if (!g_ptr_array_find(paths, work->path, &work->row)) {
    work->row = MIN(work->row, paths->len - 1);
    work->path = paths->len > 0 ? paths->pdata[work->row] : NULL;
  }
  const KilnModChange *change =
      work->path != NULL ? kiln_mod_changes_find(work->report->changes, work->path) : NULL;
  if (change != NULL)
    work->difference = kiln_difference_new(work->report->vfs, change, TRUE);
  g_task_return_boolean(task, TRUE);
}

static void add_row(GPtrArray *items, const KilnModReport *report, const char *path)
{
  const char *const icons[KILN_N_MOD_ACTIONS] = {"list-add-symbolic", "edit-copy-symbolic",
                                                 "document-edit-symbolic", "list-remove-symbolic"};
  const KilnModChange *change = kiln_mod_changes_find(report->changes, path);
  g_autoptr(GPtrArray) conflicts = kiln_mod_report_list_conflicts(report, path);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  if (change != NULL)
    g_strv_builder_add(builder, kiln_mod_action_get_label(change->action));
  g_strv_builder_add(builder, kiln_file_kind_get_label(kiln_file_get_kind(path)));
  if (conflicts->len > 0)
    g_strv_builder_add(builder, _("Conflict"));
  g_auto(GStrv) words = g_strv_builder_end(builder);
  g_autofree char *detail = g_strjoinv(" · ", words);
  kiln_items_add(items, kiln_path_get_name(path), detail, path, items->len)->icon =
      change == NULL || conflicts->len > 0 ? "dialog-warning-symbolic" : icons[change->action];
}

static void show_report(KilnChangesView *self)
{
  const KilnModReport *report = self->report;
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < report->paths->len; i++)
    add_row(items, report, report->paths->pdata[i]);
  kiln_list_pane_set_items(self->list, items, _("Filter changes"));
  g_autofree char *rivals = kiln_mod_report_dup_comparison(report);
  gtk_label_set_text(GTK_LABEL(self->rivals), rivals);
  gtk_widget_set_tooltip_text(self->rivals, rivals);

  if (report->refusal != NULL) {
    g_ptr_array_set_size(self->further, (int)MAX(self->further->len, 1) - 1);
    kiln_session_fail(self->session, _("The Mods Cannot Be Compared"), report->refusal);
  }
}

/* `change` is NULL for a file that only other mods contest. */
static char *dup_standing(const KilnModChange *change)
{
  if (change == NULL)
    return g_strdup(_("This project leaves the file as it is."));
  if (change->original == NULL)
    return g_strdup(change->action == KILN_MOD_ADDS ? _("New in this project.")
                                                    : _("The template that it patches no longer exists."));
  if (change->action == KILN_MOD_PATCHES)
    return g_strdup_printf(_("Changes single values of the template from “%s”."), change->original);
  if (change->action == KILN_MOD_DELETES)
    return g_strdup_printf(_("Deletes the file from “%s”."), change->original);
  return g_strdup_printf(_("Replaces the file from “%s”."), change->original);
}

static void show_difference(KilnChangesView *self, const Work *work)
{
  self->chosen = work->path;
  self->chosen_row = work->row;
  gtk_widget_set_visible(self->details, work->path != NULL);
  gtk_widget_set_visible(self->nothing, work->path == NULL);
  if (work->path == NULL)
    return;

  const KilnModChange *change = kiln_mod_changes_find(self->report->changes, work->path);
  g_autofree char *standing = dup_standing(change);
  g_autoptr(GPtrArray) conflicts = kiln_mod_report_list_conflicts(self->report, work->path);
  kiln_list_pane_select(self->list, work->row);
  gtk_label_set_text(GTK_LABEL(self->title), work->path);
  gtk_label_set_text(GTK_LABEL(self->standing), standing);
  gtk_widget_set_visible(self->open,
                         kiln_file_is_text(work->path) && kiln_vfs_exists(self->report->vfs, work->path));
  gtk_widget_set_visible(self->revert, change != NULL);
  adw_bin_set_child(self->difference, kiln_difference_view_new(work->difference, conflicts));
}

static void update(KilnChangesView *self);

static void on_work_done(GObject *source, GAsyncResult *result, gpointer unused)
{
  KilnChangesView *self = KILN_CHANGES_VIEW(source);
  const Work *work = g_task_get_task_data(G_TASK(result));
  self->is_working = FALSE;
  kiln_session_get_state(self->session)->n_pending--;
  if (gtk_widget_get_root(GTK_WIDGET(self)) == NULL)
    return;

  if (work->report != self->report) {
    g_clear_pointer(&self->report, kiln_mod_report_unref);
    self->report = kiln_mod_report_ref(work->report);
    show_report(self);
  }
  if (!self->needs_difference)
    show_difference(self, work);
  update(self);
}

static void update(KilnChangesView *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  KilnSessionState *state = kiln_session_get_state(self->session);
  KilnProject *project = state->project;
  gtk_widget_set_sensitive(self->revert, state->game == NULL);
  if (self->is_working || state->is_loading_map || kiln_history_is_editing(project->history))
    return;
  guint64 revision = (guint64)kiln_history_get_revision(project->history) + project->content_revision +
                     project->listing_revision;
  gboolean needs_report = self->needs_report || self->report == NULL || revision != self->revision;
  if (!needs_report && !self->needs_difference)
    return;

  Work *work = g_new(Work, 1);
  *work =
      (Work){needs_report ? kiln_project_snapshot(project) : NULL, g_strdupv((char **)self->further->pdata),
             needs_report ? NULL : kiln_mod_report_ref(self->report), self->chosen, self->chosen_row};
  self->revision = revision;
  self->needs_report = self->needs_difference = FALSE;
  self->is_working = TRUE;
  state->n_pending++;
  g_autoptr(GTask) task = g_task_new(self, NULL, on_work_done, NULL);
  g_task_set_task_data(task, work, work_free);
  g_task_run_in_thread(task, run_work);
}

/* Other mods may have come or changed while it was out of sight. */
static void look_again(KilnChangesView *self)
{
  self->needs_report = TRUE;
  update(self);
}

static void choose(KilnChangesView *self, KilnItem *item)
{
  self->chosen = g_intern_string(item->key);
  self->chosen_row = item->number;
  self->needs_difference = TRUE;
  update(self);
}

static void open_chosen(KilnChangesView *self)
{
  if (kiln_file_is_text(self->chosen) && kiln_vfs_exists(self->report->vfs, self->chosen))
    kiln_session_open(self->session, self->chosen, 0);
}

static void revert_chosen(KilnChangesView *self)
{
  kiln_session_run_command(self->session, "revert-change", (const char *[]){"file", self->chosen, NULL}, NULL,
                           NULL);
}

static void compare_with(gpointer owner, const char *filename)
{
  KilnChangesView *self = owner;
  g_ptr_array_add(self->further, g_str_has_suffix(filename, "/mod.json") ? g_path_get_dirname(filename)
                                                                         : g_strdup(filename));
  look_again(self);
}

static void ask_for_mod(KilnChangesView *self)
{
  static const char *const suffixes[] = {"kiln", "zip", "pyromod", "json", NULL};
  kiln_dialog_choose_file(GTK_WIDGET(self),
                          &(KilnFileQuestion){_("Choose a Mod’s Archive or Its mod.json"), _("_Compare"),
                                              GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL, _("Mods"), suffixes},
                          compare_with);
}

static GtkWidget *add_button(KilnChangesView *self, GtkWidget *box, const char *name, const char *label,
                             void (*clicked)(KilnChangesView *self))
{
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "name", name, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
  gtk_box_append(GTK_BOX(box), button);
  return button;
}

static GtkWidget *build_list(KilnChangesView *self)
{
  self->list = kiln_list_pane_new(
      (KilnListStyle){"changes-search", "", .shows_selection = TRUE, .stacks_detail = TRUE});
  gtk_widget_set_margin_top(GTK_WIDGET(self->list), 6);
  g_signal_connect_swapped(self->list, "chosen", G_CALLBACK(choose), self);
  g_signal_connect_swapped(self->list, "opened", G_CALLBACK(open_chosen), self);

  GtkWidget *foot = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "changes-foot");
  self->rivals = kiln_paragraph_new("", "caption dim-label");
  g_object_set(self->rivals, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_append(GTK_BOX(foot), self->rivals);
  add_button(self, foot, "compare-with", _("Compare with Another Mod…"), ask_for_mod);
  gtk_box_append(GTK_BOX(self->list), foot);
  return GTK_WIDGET(self->list);
}

static GtkWidget *build_details(KilnChangesView *self)
{
  GtkWidget *texts =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  self->title = kiln_label_new("", "heading");
  self->standing = kiln_label_new("", "dim-label");
  gtk_label_set_ellipsize(GTK_LABEL(self->title), PANGO_ELLIPSIZE_START);
  gtk_box_append(GTK_BOX(texts), self->title);
  gtk_box_append(GTK_BOX(texts), self->standing);

  GtkWidget *header = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), "changes-header");
  gtk_box_append(GTK_BOX(header), texts);
  self->open = add_button(self, header, "open-change", _("Open"), open_chosen);
  self->revert = add_button(self, header, "revert-change", _("Revert"), revert_chosen);
  gtk_widget_set_tooltip_text(self->revert, _("Take this change out of the project. Undo brings it back."));

  self->difference = g_object_new(ADW_TYPE_BIN, "vexpand", TRUE, NULL);
  self->details = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  gtk_box_append(GTK_BOX(self->details), header);
  gtk_box_append(GTK_BOX(self->details), GTK_WIDGET(self->difference));
  self->nothing = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "document-edit-symbolic", "title",
                               _("No Changes Yet"), "description",
                               _("Open any of the game’s files under Files, and edit it. Only what differs "
                                 "is kept, and it is listed here."),
                               "vexpand", TRUE, "visible", FALSE, NULL);

  GtkWidget *side = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(side), self->details);
  gtk_box_append(GTK_BOX(side), kiln_styled(self->nothing, "compact"));
  return side;
}

GtkWidget *kiln_changes_view_new(const KilnDesign *design)
{
  KilnChangesView *self = g_object_new(KILN_TYPE_CHANGES_VIEW, "name", "changes", NULL);
  self->session = g_object_ref(design->session);
  self->further = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  GtkWidget *split = g_object_new(GTK_TYPE_PANED, "start-child", build_list(self), "end-child",
                                  build_details(self), "position", LIST_WIDTH, "resize-start-child", FALSE,
                                  "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
  adw_bin_set_child(ADW_BIN(self), split);
  g_signal_connect_after(self, "map", G_CALLBACK(look_again), NULL);
  g_signal_connect_object(design->session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(design->session, "files-changed", G_CALLBACK(look_again), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static void kiln_changes_view_finalize(GObject *object)
{
  KilnChangesView *self = KILN_CHANGES_VIEW(object);
  g_clear_pointer(&self->report, kiln_mod_report_unref);
  g_ptr_array_unref(self->further);
  g_object_unref(self->session);
  G_OBJECT_CLASS(kiln_changes_view_parent_class)->finalize(object);
}

static void kiln_changes_view_class_init(KilnChangesViewClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_changes_view_finalize;
}

static void kiln_changes_view_init(KilnChangesView *self)
{
}
