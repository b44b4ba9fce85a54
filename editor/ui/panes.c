#include "editor/ui/panes.h"

#include "editor/tools/listing.h"

#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"

enum {
  MAX_TRACEBACK_LINES = 3,
};

/* Lives as long as its list. */
typedef struct {
  KilnSession *session;
  KilnListPane *list;
  guint64 shown_revision; /* Of whatever the list shows; 0 before the first time. */
  GtkStackPage *page;
} Pane;

static Pane *get_pane(KilnListPane *list)
{
  return g_object_get_data(G_OBJECT(list), "pane");
}

static Pane *pane_new(KilnSession *session, KilnListStyle style, void (*update)(KilnListPane *list),
                      void (*choose)(Pane *pane, KilnItem *item))
{
  Pane *pane = g_new(Pane, 1);
  *pane = (Pane){.session = session, .list = kiln_list_pane_new(style)};
  g_object_set_data_full(G_OBJECT(pane->list), "pane", pane, g_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), pane->list, G_CONNECT_SWAPPED);
  g_signal_connect(pane->list, "map", G_CALLBACK(update), NULL);
  g_signal_connect_swapped(pane->list, "chosen", G_CALLBACK(choose), pane);
  return pane;
}

static gboolean take_revision(Pane *pane, guint64 revision)
{
  gboolean is_new = pane->shown_revision != revision + 1;
  pane->shown_revision = revision + 1;
  return is_new;
}

static void add_files(GPtrArray *items, KilnVfs *vfs, const char *folder, const char *extension,
                      const char *icon)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, folder, extension);
  int top = (int)kiln_vfs_count_mods(vfs) - 1;

  /* The project's own files come before those it inherits. */
  for (int round = 0; round < 2; round++) {
    for (guint i = 0; i < paths->len; i++) {
      int supplier = kiln_vfs_find(vfs, paths->pdata[i]);
      if ((supplier == top) != (round == 0))
        continue;
      g_autofree char *parent = g_path_get_dirname(paths->pdata[i]);
      g_autofree char *detail = supplier == top
                                    ? g_strdup(parent)
                                    : g_strconcat(kiln_vfs_get_mod(vfs, supplier)->name, " · ", parent, NULL);
      kiln_items_add(items, kiln_path_get_name(paths->pdata[i]), detail, paths->pdata[i], 0)->icon = icon;
    }
  }
}

static void update_files(KilnListPane *list)
{
  Pane *pane = get_pane(list);
  const KilnProject *project = kiln_session_get_state(pane->session)->project;
  if (!gtk_widget_get_mapped(GTK_WIDGET(list)) || !take_revision(pane, project->listing_revision))
    return;

  g_autoptr(GPtrArray) items = kiln_items_new();
  for (const KilnShelf *shelf = kiln_shelves; shelf < kiln_shelves + KILN_N_SHELVES; shelf++)
    add_files(items, project->vfs, shelf->folder, shelf->extension, shelf->icon);
  kiln_list_pane_set_items(list, items, _("Find a map or a file"));
}

static void choose_file(Pane *pane, KilnItem *item)
{
  if (item->key != NULL)
    kiln_session_open(pane->session, item->key, (int)item->number);
}

GtkWidget *kiln_files_pane_new(KilnSession *session)
{
  return GTK_WIDGET(
      pane_new(session,
               (KilnListStyle){"files-search", _("The project has no files yet"), .stacks_detail = TRUE},
               update_files, choose_file)
          ->list);
}

static void add_step(GPtrArray *items, const KilnSessionState *state, guint position)
{
  const KilnHistory *history = state->project->history;
  gboolean is_saved = (int)position == state->saved_step;
  KilnItem *item =
      kiln_items_add(items, position > 0 ? kiln_history_get_name(history, position - 1) : _("Opened"),
                     is_saved ? _("Saved") : NULL, NULL, position);
  item->is_dimmed = position > kiln_history_get_position(history);
  if (position > 0)
    item->tooltip =
        g_strdup_printf("%s · %s", item->title, kiln_history_get_document(history, position - 1)->path);
}

/* A gesture changes the history's revision as it goes, but adds no step until it ends. */
static void update_history(KilnListPane *list)
{
  Pane *pane = get_pane(list);
  const KilnSessionState *state = kiln_session_get_state(pane->session);
  const KilnHistory *history = state->project->history;
  if (!gtk_widget_get_mapped(GTK_WIDGET(list)) || kiln_history_is_editing(history) ||
      !take_revision(pane, (guint64)(state->saved_step + 1) << 32 | kiln_history_get_revision(history)))
    return;

  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint position = 0; position <= kiln_history_count_steps(history); position++)
    add_step(items, state, position);
  kiln_list_pane_set_items(list, items, _("Find a step"));
  kiln_list_pane_select(list, kiln_history_get_position(history));
}

static void choose_step(Pane *pane, KilnItem *item)
{
  if (kiln_session_prepare_command(pane->session))
    kiln_session_go_to_step(pane->session, item->number);
}

GtkWidget *kiln_history_pane_new(KilnSession *session)
{
  return GTK_WIDGET(pane_new(session, (KilnListStyle){"history-search", "", .shows_selection = TRUE},
                             update_history, choose_step)
                        ->list);
}

/* A script's error goes on with a traceback. Its first lines go below the message, and the tooltip has all.
 */
static void add_problem(GPtrArray *items, const KilnProblem *problem)
{
  g_autofree char *whole = kiln_origin_format(problem->origin, problem->text);
  g_auto(GStrv) lines = g_strsplit(whole, "\n", -1);
  guint n_lines = g_strv_length(lines);
  g_autoptr(GString) detail = g_string_new(NULL);
  for (guint i = 1; i < MIN(n_lines, 1 + MAX_TRACEBACK_LINES); i++)
    g_string_append_printf(detail, "%s%s", i > 1 ? "\n" : "", g_strstrip(lines[i]));
  if (n_lines > 1 + MAX_TRACEBACK_LINES)
    g_string_append_printf(detail, _(", and %u more"), n_lines - 1 - MAX_TRACEBACK_LINES);

  /* A saved game or a replay is no file of the project, to be opened. */
  const char *path = problem->origin.path;
  KilnItem *item =
      kiln_items_add(items, n_lines > 0 ? lines[0] : "", detail->str,
                     path != NULL && !g_path_is_absolute(path) ? path : NULL, problem->origin.line);
  item->icon = problem->severity == KILN_SEVERITY_ERROR ? "dialog-error-symbolic" : "dialog-warning-symbolic";
  item->tooltip = g_utf8_make_valid(whole, -1);
}

static void update_problems(KilnListPane *list)
{
  Pane *pane = get_pane(list);
  if (!take_revision(pane, kiln_session_get_problems_revision(pane->session)))
    return;

  g_autoptr(KilnProblems) problems = kiln_session_dup_problems(pane->session);
  g_autoptr(GArray) found = kiln_problems_dup_list(problems);
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < found->len; i++)
    add_problem(items, &g_array_index(found, KilnProblem, i));
  kiln_list_pane_set_items(list, items, _("Filter problems"));

  g_autofree char *title =
      found->len > 0 ? g_strdup_printf(_("Problems (%u)"), found->len) : g_strdup(_("Problems"));
  gtk_stack_page_set_title(pane->page, title);
  gtk_stack_page_set_needs_attention(pane->page, found->len > 0);
}

void kiln_problems_pane_add(KilnSession *session, GtkStack *stack)
{
  Pane *pane =
      pane_new(session,
               (KilnListStyle){"problems-search",
                               _("No problems in what has been loaded. Check Project looks at every file."),
                               .stacks_detail = TRUE, .wraps_title = TRUE},
               update_problems, choose_file);
  kiln_list_pane_add_control(pane->list, g_object_new(GTK_TYPE_BUTTON, "label", _("Check Project"),
                                                      "action-name", "project.check", NULL));
  pane->page = gtk_stack_add_titled(stack, GTK_WIDGET(pane->list), "problems", _("Problems"));
}
