#include "editor/ui/tabs.h"

#include "editor/project/unsaved.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/document-page.h"
#include "editor/ui/focus-mends.h"
#include "editor/ui/memory.h"
#include "editor/ui/merge/conflict-bar.h"
#include "editor/ui/outside-bar.h"
#include "editor/ui/play.h"
#include "editor/ui/widgets.h"

struct _KilnTabs {
  GtkBox parent;
  KilnSession *session;
  KilnThumbnails *thumbnails;
  AdwTabView *view; /* A map's page here is empty. */
  GtkWidget *bar, *map_page;
  GtkStack *stack;
  gboolean closes_unasked;
  guint n_living_pages;
  GHashTable *vanished; /* The interned path of each tab that went with its file, to its position. */
};

G_DEFINE_FINAL_TYPE(KilnTabs, kiln_tabs, GTK_TYPE_BOX)

static const char *get_path(AdwTabPage *page)
{
  return g_object_get_data(G_OBJECT(page), "path");
}

/* NULL for a map. */
static KilnDocumentPage *get_document_page(AdwTabPage *page)
{
  GtkWidget *child = adw_tab_page_get_child(page);
  return KILN_IS_DOCUMENT_PAGE(child) ? KILN_DOCUMENT_PAGE(child) : NULL;
}

/* The file that the tab's edits go to. */
static const char *get_source_path(AdwTabPage *page)
{
  return get_document_page(page) != NULL ? kiln_document_page_get_source_path(get_document_page(page))
                                         : get_path(page);
}

static AdwTabPage *find_tab(KilnTabs *self, const char *path)
{
  for (int i = 0; i < adw_tab_view_get_n_pages(self->view); i++)
    if (g_strcmp0(get_path(adw_tab_view_get_nth_page(self->view, i)), path) == 0)
      return adw_tab_view_get_nth_page(self->view, i);
  return NULL;
}

static void close_unasked(KilnTabs *self, AdwTabPage *page)
{
  self->closes_unasked = TRUE;
  adw_tab_view_close_page(self->view, page);
  self->closes_unasked = FALSE;
}

static GPtrArray *list_unsaved(KilnTabs *self, const char *path)
{
  return kiln_project_list_unsaved(kiln_session_get_state(self->session)->project, path);
}

static void close_vanished(KilnTabs *self, AdwTabPage *page)
{
  g_hash_table_insert(self->vanished, (gpointer)get_path(page),
                      GINT_TO_POINTER(adw_tab_view_get_page_position(self->view, page)));
  close_unasked(self, page);
}

static gboolean exists(KilnTabs *self, const char *path)
{
  const KilnProject *project = kiln_session_get_state(self->session)->project;
  const KilnDocument *document = kiln_project_find_document(project, path);
  return document != NULL ? kiln_document_exists(document) : kiln_vfs_exists(project->vfs, path);
}

/* Undoing a rename or a deletion brings the file's tab back. It comes forward if the one in front is going.
 */
static void restore_vanished(KilnTabs *self)
{
  const char *shown = kiln_tabs_get_shown_path(self);
  gboolean is_front_going = shown != NULL && g_hash_table_size(self->vanished) > 0 && !exists(self, shown);
  g_autoptr(GList) paths = g_hash_table_get_keys(self->vanished);
  for (const GList *path = paths; path != NULL; path = path->next) {
    if (!exists(self, path->data))
      continue;
    int position = GPOINTER_TO_INT(g_hash_table_lookup(self->vanished, path->data));
    g_hash_table_remove(self->vanished, path->data);
    if (find_tab(self, path->data) != NULL || !kiln_tabs_add(self, path->data, NULL))
      continue;
    AdwTabPage *page = find_tab(self, path->data);
    adw_tab_view_reorder_page(self->view, page, MIN(position, adw_tab_view_get_n_pages(self->view) - 1));
    if (is_front_going)
      adw_tab_view_set_selected_page(self->view, page);
  }
}

static void update_tab(KilnTabs *self, AdwTabPage *page)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  const char *path = get_path(page);
  if (get_document_page(page) != NULL && !kiln_document_page_update(get_document_page(page))) {
    close_vanished(self, page);
    return;
  }
  const KilnDocument *document = kiln_project_find_document(state->project, path);
  if (document != NULL && document->is_absent && state->job_label == NULL &&
      kiln_session_close_map(self->session, path)) {
    close_vanished(self, page);
    return;
  }

  g_autoptr(GPtrArray) unsaved = list_unsaved(self, get_source_path(page));
  g_autofree char *name = get_document_page(page) != NULL
                              ? g_strdup(kiln_document_page_get_title(get_document_page(page)))
                              : kiln_path_dup_stem(path);
  g_autofree char *title = g_strconcat(unsaved->len > 0 ? "• " : "", name, NULL);
  adw_tab_page_set_title(page, title);
  adw_tab_page_set_loading(page, state->is_loading_map && state->map_path == path);
}

/* The session may be too busy to change maps, and then the bar goes back to the one that it has. */
static void follow_selection(KilnTabs *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  AdwTabPage *page = adw_tab_view_get_selected_page(self->view);
  if (page == NULL || get_document_page(page) != NULL || get_path(page) == state->map_path ||
      (state->map_path == NULL && state->job_label != NULL))
    return;
  kiln_session_open(self->session, get_path(page), 0);
  if (find_tab(self, state->map_path) != NULL)
    adw_tab_view_set_selected_page(self->view, find_tab(self, state->map_path));
}

static void update(KilnTabs *self)
{
  restore_vanished(self);
  for (int i = adw_tab_view_get_n_pages(self->view) - 1; i >= 0; i--)
    update_tab(self, adw_tab_view_get_nth_page(self->view, i));
  gtk_widget_set_visible(self->bar, adw_tab_view_get_n_pages(self->view) > 0);
  follow_selection(self);
}

static void on_selected(KilnTabs *self)
{
  AdwTabPage *page = adw_tab_view_get_selected_page(self->view);
  KilnDocumentPage *document_page = page != NULL ? get_document_page(page) : NULL;
  GtkWidget *shown = document_page != NULL ? GTK_WIDGET(self->view) : self->map_page;
  if (gtk_widget_get_root(GTK_WIDGET(self)) == NULL)
    return;
  kiln_focus_leave(GTK_WIDGET(self->view), GTK_WIDGET(document_page));
  gtk_stack_set_visible_child(self->stack, shown);
  gtk_widget_grab_focus(document_page != NULL ? GTK_WIDGET(document_page) : shown);
  kiln_session_touch(self->session);
}

static void note_page_gone(KilnTabs *self)
{
  self->n_living_pages--;
}

guint kiln_tabs_count_living_pages(KilnTabs *self)
{
  return self->n_living_pages;
}

gboolean kiln_tabs_add(KilnTabs *self, const char *path, GError **error)
{
  if (find_tab(self, path) != NULL)
    return TRUE;
  GtkWidget *child = kiln_path_is_map(path)
                         ? adw_bin_new()
                         : GTK_WIDGET(kiln_document_page_new(self->session, self->thumbnails, path, error));
  if (child == NULL)
    return FALSE;

  self->n_living_pages++;
  g_signal_connect_object(child, "destroy", G_CALLBACK(note_page_gone), self, G_CONNECT_SWAPPED);
  AdwTabPage *page = adw_tab_view_append(self->view, child);
  g_autofree char *tooltip = g_markup_escape_text(path, -1);
  g_object_set_data(G_OBJECT(page), "path", (gpointer)g_intern_string(path));
  adw_tab_page_set_tooltip(page, tooltip);
  update_tab(self, page);
  return TRUE;
}

static void show_file(KilnTabs *self, const char *path, int line)
{
  g_autoptr(GError) error = NULL;
  if (!kiln_tabs_add(self, path, &error)) {
    kiln_session_fail(self->session, _("The File Could Not Be Opened"), error);
    return;
  }

  AdwTabPage *page = find_tab(self, path);
  adw_tab_view_set_selected_page(self->view, page);
  if (get_document_page(page) == NULL)
    return;
  gtk_widget_grab_focus(GTK_WIDGET(get_document_page(page)));
  if (line > 0 || line == KILN_DESIGN_LINE)
    kiln_document_page_go_to_line(get_document_page(page), line);
}

static void on_map_failed(KilnTabs *self, const char *path)
{
  if (find_tab(self, path) != NULL)
    close_unasked(self, find_tab(self, path));
}

static gboolean let_go(KilnTabs *self, AdwTabPage *page)
{
  return get_document_page(page) != NULL || kiln_session_close_map(self->session, get_path(page));
}

static void on_answer(GtkWidget *dialog, const char *response, KilnTabs *self)
{
  const char *path = g_object_get_data(G_OBJECT(dialog), "path");
  AdwTabPage *page = find_tab(self, path);
  g_autoptr(GError) error = NULL;
  gboolean discards = g_str_equal(response, "discard");
  if (page == NULL || !(discards || (g_str_equal(response, "save") && kiln_session_save(self->session))) ||
      !let_go(self, page))
    return;
  KilnSessionState *state = kiln_session_get_state(self->session);

  /* Steps are about to go, so the saved one is known again only when nothing is unsaved. */
  if (discards)
    state->saved_step = -1;
  if (discards && !kiln_project_discard(state->project, get_source_path(page), &error))
    kiln_session_fail(self->session, _("The Changes Could Not Be Discarded"), error);
  else
    close_unasked(self, page);
}

static void ask_before_closing(KilnTabs *self, const char *path, const GPtrArray *unsaved)
{
  g_autoptr(GPtrArray) all = list_unsaved(self, NULL);
  guint n_others = all->len - unsaved->len;
  g_autofree char *note = g_strdup_printf(
      ngettext("Save also writes the %u other changed file. Discard leaves that one as it is.",
               "Save also writes the %u other changed files. Discard leaves those as they are.", n_others),
      n_others);
  GtkWidget *dialog = kiln_dialog_ask_to_save(GTK_WIDGET(self), unsaved, n_others > 0 ? note : NULL);
  g_object_set_data(G_OBJECT(dialog), "path", (gpointer)path);
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_answer), self, 0);
}

static gboolean may_close(KilnTabs *self, AdwTabPage *page)
{
  if (self->closes_unasked)
    return TRUE;
  if (!kiln_session_prepare_command(self->session))
    return !kiln_session_refuse_if_busy(self->session);
  if (get_path(page) == kiln_session_get_state(self->session)->map_path &&
      kiln_play_stop_and_ask(self->session))
    return FALSE;
  g_autoptr(GPtrArray) unsaved = list_unsaved(self, get_source_path(page));
  if (unsaved->len == 0)
    return let_go(self, page);
  ask_before_closing(self, get_path(page), unsaved);
  return FALSE;
}

static gboolean on_close_page(KilnTabs *self, AdwTabPage *page)
{
  gboolean closes = may_close(self, page);

  /* Another map that came forward would take the current one's place, and end its game. */
  AdwTabPage *current_map = find_tab(self, kiln_session_get_state(self->session)->map_path);
  if (closes && current_map != NULL && current_map != page &&
      page == adw_tab_view_get_selected_page(self->view) &&
      kiln_session_get_state(self->session)->game != NULL)
    adw_tab_view_set_selected_page(self->view, current_map);
  adw_tab_view_close_page_finish(self->view, page, closes);
  kiln_session_touch(self->session);
  return GDK_EVENT_STOP;
}

/* A window has a project to itself, so a tab that is dropped outside the bar comes back. */
static AdwTabView *on_dragged_out(AdwTabView *view)
{
  return view;
}

static void close_tab(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  KilnTabs *self = data;
  if (adw_tab_view_get_selected_page(self->view) != NULL)
    adw_tab_view_close_page(self->view, adw_tab_view_get_selected_page(self->view));
}

static void step_along_bar(GSimpleAction *action, GVariant *step, gpointer data)
{
  KilnTabs *self = data;
  AdwTabPage *page = adw_tab_view_get_selected_page(self->view);
  if (page == NULL)
    return;
  int count = adw_tab_view_get_n_pages(self->view);
  int position =
      (adw_tab_view_get_page_position(self->view, page) + g_variant_get_int32(step) + count) % count;
  if (g_str_equal(g_action_get_name(G_ACTION(action)), "move-tab"))
    adw_tab_view_reorder_page(self->view, page, position);
  else
    adw_tab_view_set_selected_page(self->view, adw_tab_view_get_nth_page(self->view, position));
}

static gboolean go_to_position(GtkWidget *widget, GVariant *unused, gpointer position)
{
  AdwTabView *view = KILN_TABS(widget)->view;
  if (GPOINTER_TO_INT(position) >= adw_tab_view_get_n_pages(view))
    return GDK_EVENT_PROPAGATE;
  adw_tab_view_set_selected_page(view, adw_tab_view_get_nth_page(view, GPOINTER_TO_INT(position)));
  return GDK_EVENT_STOP;
}

/* The tab view has such keys, but it is hidden while a map is in front. */
static void add_number_keys(KilnTabs *self)
{
  GtkShortcutController *keys =
      g_object_new(GTK_TYPE_SHORTCUT_CONTROLLER, "scope", GTK_SHORTCUT_SCOPE_MANAGED, "propagation-phase",
                   GTK_PHASE_CAPTURE, NULL);
  for (int digit = 1; digit <= 9; digit++) {
    g_autofree char *either = g_strdup_printf("<Alt>%d|<Alt>KP_%d", digit, digit);
    GtkShortcutAction *action = gtk_callback_action_new(go_to_position, GINT_TO_POINTER(digit - 1), NULL);
    gtk_shortcut_controller_add_shortcut(keys,
                                         gtk_shortcut_new(gtk_shortcut_trigger_parse_string(either), action));
  }
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(keys));
}

void kiln_tabs_add_actions(KilnTabs *self, GActionMap *actions)
{
  const GActionEntry entries[] = {
      {"close-tab", close_tab}, {"next-tab", step_along_bar, "i"}, {"move-tab", step_along_bar, "i"}};
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
}

GPtrArray *kiln_tabs_list_paths(KilnTabs *self)
{
  GPtrArray *paths = g_ptr_array_new();
  for (int i = 0; i < adw_tab_view_get_n_pages(self->view); i++)
    g_ptr_array_add(paths, (gpointer)get_path(adw_tab_view_get_nth_page(self->view, i)));
  return paths;
}

const char *kiln_tabs_get_shown_path(KilnTabs *self)
{
  AdwTabPage *page = adw_tab_view_get_selected_page(self->view);
  return page != NULL ? get_path(page) : NULL;
}

gboolean kiln_tabs_shows_designer(KilnTabs *self)
{
  AdwTabPage *page = adw_tab_view_get_selected_page(self->view);
  return page != NULL && get_document_page(page) != NULL &&
         kiln_document_page_has_designer(get_document_page(page));
}

const char *kiln_tabs_get_hint(KilnTabs *self)
{
  AdwTabPage *page = adw_tab_view_get_selected_page(self->view);
  return page != NULL && get_document_page(page) != NULL
             ? kiln_document_page_get_hint(get_document_page(page))
             : NULL;
}

KilnTabs *kiln_tabs_new(KilnSession *session, KilnThumbnails *thumbnails, GtkWidget *map_page)
{
  KilnTabs *self = g_object_new(KILN_TYPE_TABS, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  self->thumbnails = thumbnails;
  self->map_page = map_page;
  self->view = g_object_new(ADW_TYPE_TAB_VIEW, "shortcuts", ADW_TAB_VIEW_SHORTCUT_NONE, NULL);
  self->bar = g_object_new(ADW_TYPE_TAB_BAR, "name", "tabs", "view", self->view, "autohide", FALSE,
                           "expand-tabs", FALSE, NULL);
  self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  gtk_stack_add_child(self->stack, map_page);
  gtk_stack_add_child(self->stack, GTK_WIDGET(self->view));
  gtk_box_append(GTK_BOX(self), kiln_styled(self->bar, "inline"));
  gtk_box_append(GTK_BOX(self), kiln_outside_bar_new(session));
  gtk_box_append(GTK_BOX(self), kiln_conflict_bar_new(session));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->stack));

  add_number_keys(self);
  g_signal_connect(self->view, "create-window", G_CALLBACK(on_dragged_out), NULL);
  g_signal_connect(self->view, "page-detached", G_CALLBACK(kiln_memory_release_soon), NULL);
  g_signal_connect_swapped(self->view, "close-page", G_CALLBACK(on_close_page), self);
  g_signal_connect_object(self->view, "notify::selected-page", G_CALLBACK(on_selected), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "show-file", G_CALLBACK(show_file), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "map-failed", G_CALLBACK(on_map_failed), self, G_CONNECT_SWAPPED);
  return self;
}

static void kiln_tabs_finalize(GObject *object)
{
  g_hash_table_unref(KILN_TABS(object)->vanished);
  G_OBJECT_CLASS(kiln_tabs_parent_class)->finalize(object);
}

static void kiln_tabs_class_init(KilnTabsClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_tabs_finalize;
}

static void kiln_tabs_init(KilnTabs *self)
{
  self->vanished = g_hash_table_new(NULL, NULL);
}
