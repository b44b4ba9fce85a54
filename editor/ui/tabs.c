#include "editor/ui/tabs.h"

#include "editor/ui/code-pane.h"
#include "editor/ui/widgets.h"

struct _KilnTabs {
  GtkBox parent;
  KilnSession *session;
  AdwTabView *view;
  AdwTabPage *map_tab;
  GtkWidget *bar;
};

G_DEFINE_FINAL_TYPE(KilnTabs, kiln_tabs, GTK_TYPE_BOX)

/* Lives as long as its pane. */
typedef struct {
  KilnProject *project;
  KilnDocument *document;
  guint64 shown_revision;
} TextFile;

static TextFile *get_file(AdwTabPage *page)
{
  return g_object_get_data(G_OBJECT(adw_tab_page_get_child(page)), "file");
}

static gboolean apply_text(gpointer owner, const char *text, GError **error)
{
  TextFile *file = owner;
  g_autofree char *step_name = g_strdup_printf(_("Edit %s"), kiln_path_get_name(file->document->path));
  g_autoptr(GBytes) bytes = kiln_document_encode_text(file->document, text);
  KilnTransaction *transaction = kiln_history_begin(file->project->history, step_name);
  kiln_transaction_write_file(transaction, file->document, bytes);
  kiln_transaction_commit(transaction);
  file->shown_revision = file->document->revision;
  return TRUE;
}

static void set_title(AdwTabPage *page, const KilnDocument *document, const char *name)
{
  g_autofree char *title = g_strconcat(kiln_document_is_dirty(document) ? "• " : "", name, NULL);
  g_autofree char *tooltip = g_markup_escape_text(document->path, -1);
  adw_tab_page_set_title(page, title);
  adw_tab_page_set_tooltip(page, tooltip);
}

static char *dup_first_problem(KilnTabs *self, KilnDocument *document)
{
  g_autoptr(KilnProblems) problems = kiln_session_dup_problems(self->session);
  g_autoptr(GError) error = NULL;
  if (kiln_path_has_extension(document->path, ".xml") && kiln_document_get_xml(document, &error) == NULL)
    kiln_problems_add_error(problems, error, (KilnOrigin){0});

  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    if (problem->origin.path == document->path)
      return problem->origin.line > 0 ? g_strdup_printf(_("Line %d: %s"), problem->origin.line, problem->text)
                                      : g_strdup(problem->text);
  }
  return NULL;
}

static void update_text_tab(KilnTabs *self, AdwTabPage *page)
{
  TextFile *file = get_file(page);
  KilnCodePane *code = KILN_CODE_PANE(adw_tab_page_get_child(page));
  if (!kiln_document_exists(file->document)) {
    adw_tab_view_close_page(self->view, page);
    return;
  }

  if (file->shown_revision != file->document->revision) {
    g_autofree char *text = kiln_document_dup_text(file->document, NULL);
    kiln_code_pane_set_text(code, text != NULL ? text : "");
    file->shown_revision = file->document->revision;
  }
  g_autofree char *problem = dup_first_problem(self, file->document);
  kiln_code_pane_set_problem(code, problem);
  set_title(page, file->document, kiln_path_get_name(file->document->path));
}

static void update(KilnTabs *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (state->stage != NULL) {
    g_autofree char *name = kiln_path_dup_stem(kiln_stage_get_map(state->stage)->path);
    set_title(self->map_tab, kiln_stage_get_map(state->stage), name);
  } else {
    g_object_set(self->map_tab, "title", _("No map"), "tooltip", "", NULL);
  }
  adw_tab_bar_set_autohide(ADW_TAB_BAR(self->bar), state->stage == NULL && !state->is_loading_map);
  for (int i = adw_tab_view_get_n_pages(self->view) - 1; i >= 0; i--)
    if (adw_tab_view_get_nth_page(self->view, i) != self->map_tab)
      update_text_tab(self, adw_tab_view_get_nth_page(self->view, i));
}

static AdwTabPage *find_tab(KilnTabs *self, const char *path)
{
  for (int i = 0; i < adw_tab_view_get_n_pages(self->view); i++) {
    AdwTabPage *page = adw_tab_view_get_nth_page(self->view, i);
    if (page != self->map_tab && g_str_equal(get_file(page)->document->path, path))
      return page;
  }
  return NULL;
}

static AdwTabPage *add_tab(KilnTabs *self, const char *path, GError **error)
{
  KilnProject *project = kiln_session_get_state(self->session)->project;
  KilnDocument *document = kiln_project_get_document(project, path, error);
  g_autofree char *text = document != NULL ? kiln_document_dup_text(document, error) : NULL;
  if (text == NULL || (!kiln_document_exists(document) && !kiln_fail(error, path, 0, _("no such file"))))
    return NULL;

  TextFile *file = g_new(TextFile, 1);
  *file = (TextFile){project, document, document->revision};
  KilnCodePane *code = kiln_code_pane_new(self->session, path, apply_text, file);
  g_object_set_data_full(G_OBJECT(code), "file", file, g_free);
  g_object_set(kiln_code_pane_get_view(code), "show-line-numbers", TRUE, "highlight-current-line", TRUE,
               NULL);
  kiln_code_pane_set_text(code, text);
  kiln_code_pane_go_to_line(code, 1);
  return adw_tab_view_append(self->view, GTK_WIDGET(code));
}

static void show_file(KilnTabs *self, const char *path, int line)
{
  if (kiln_path_is_map(path)) {
    adw_tab_view_set_selected_page(self->view, self->map_tab);
    return;
  }

  g_autoptr(GError) error = NULL;
  AdwTabPage *page = find_tab(self, path);
  if (page == NULL && (page = add_tab(self, path, &error)) == NULL) {
    kiln_session_fail(self->session, _("The File Could Not Be Opened"), error);
    return;
  }

  KilnCodePane *code = KILN_CODE_PANE(adw_tab_page_get_child(page));
  adw_tab_view_set_selected_page(self->view, page);
  gtk_widget_grab_focus(kiln_code_pane_get_view(code));
  if (line > 0)
    kiln_code_pane_go_to_line(code, line);
}

/* Closing a tab loses nothing: its edits stay in the project. The map's page stays, to hold the next map. */
static gboolean on_close_page(KilnTabs *self, AdwTabPage *page)
{
  if (page == self->map_tab)
    kiln_session_close_map(self->session);
  else if (kiln_document_exists(get_file(page)->document))
    kiln_code_pane_flush(KILN_CODE_PANE(adw_tab_page_get_child(page)));
  adw_tab_view_close_page_finish(self->view, page, page != self->map_tab);
  return GDK_EVENT_STOP;
}

KilnTabs *kiln_tabs_new(KilnSession *session, GtkWidget *map_page)
{
  KilnTabs *self = g_object_new(KILN_TYPE_TABS, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  self->view = g_object_new(ADW_TYPE_TAB_VIEW, "vexpand", TRUE, "shortcuts",
                            ADW_TAB_VIEW_SHORTCUT_CONTROL_TAB | ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_TAB |
                                ADW_TAB_VIEW_SHORTCUT_ALT_DIGITS,
                            NULL);
  self->map_tab = adw_tab_view_append(self->view, map_page);
  adw_tab_page_set_title(self->map_tab, _("Map"));
  self->bar = g_object_new(ADW_TYPE_TAB_BAR, "name", "tabs", "view", self->view, "autohide", FALSE,
                           "expand-tabs", FALSE, NULL);
  gtk_box_append(GTK_BOX(self), kiln_styled(self->bar, "inline"));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->view));

  g_signal_connect_swapped(self->view, "close-page", G_CALLBACK(on_close_page), self);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "show-file", G_CALLBACK(show_file), self, G_CONNECT_SWAPPED);
  return self;
}

static void kiln_tabs_class_init(KilnTabsClass *class)
{
}

static void kiln_tabs_init(KilnTabs *self)
{
}
