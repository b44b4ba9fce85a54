#include "editor/ui/text-page.h"

#include "editor/code/flaws.h"
#include "editor/ui/code/breakpoints.h"

#include "shared/base/messages.h"

/* Lives as long as its pane. */
typedef struct {
  KilnSession *session;
  KilnDocument *document;
  const char *absent_text;
  guint64 shown_revision;
  guint64 checked_revision; /* These two are what the underlines are of. */
  guint checked_problems;
} TextFile;

static gboolean apply_text(gpointer owner, const char *text, GError **error)
{
  TextFile *file = owner;
  g_autofree char *step_name = g_strdup_printf(_("Edit %s"), kiln_path_get_name(file->document->path));
  g_autoptr(GBytes) bytes = kiln_document_encode_text(file->document, text);
  KilnTransaction *transaction =
      kiln_history_begin(kiln_session_get_state(file->session)->project->history, step_name);
  kiln_transaction_write_file(transaction, file->document, bytes);
  kiln_transaction_commit(transaction);
  file->shown_revision = file->document->revision;
  return TRUE;
}

static void show_flaws(KilnCodePane *code, const TextFile *file)
{
  KilnDocument *document = file->document;
  g_autoptr(GArray) flaws = kiln_flaws_new();
  g_autoptr(KilnProblems) problems = kiln_session_dup_problems(file->session);
  g_autoptr(GError) error = NULL;
  if (kiln_path_has_extension(document->path, ".lua")) {
    g_autofree char *text = kiln_document_dup_text(document, NULL);
    kiln_flaws_find_in_lua(document->path, text != NULL ? text : "", flaws);
  } else if (kiln_path_has_extension(document->path, ".xml") && kiln_document_exists(document) &&
             kiln_document_get_xml(document, &error) == NULL) {
    kiln_flaws_add_error(flaws, error);
  }
  kiln_flaws_add_problems(document->path, problems, flaws);
  kiln_code_pane_set_flaws(code, flaws);
}

static char *dup_text(const TextFile *file, GError **error)
{
  if (kiln_document_exists(file->document))
    return kiln_document_dup_text(file->document, error);
  return g_strdup(file->absent_text != NULL ? file->absent_text : "");
}

void kiln_text_page_update(KilnCodePane *code)
{
  TextFile *file = g_object_get_data(G_OBJECT(code), "file");
  if (file->shown_revision != file->document->revision) {
    g_autofree char *text = dup_text(file, NULL);
    kiln_code_pane_set_text(code, text != NULL ? text : "");
    file->shown_revision = file->document->revision;
  }
  /* While typing goes on, the underlines move with the text, and lines that were counted before do not. */
  guint problems = kiln_session_get_problems_revision(file->session);
  if (kiln_session_get_state(file->session)->n_typing > 0 ||
      (file->checked_revision == file->document->revision && file->checked_problems == problems))
    return;
  file->checked_revision = file->document->revision;
  file->checked_problems = problems;
  show_flaws(code, file);
}

KilnCodePane *kiln_text_page_new(KilnSession *session, const char *path, const char *absent_text,
                                 GError **error)
{
  KilnDocument *document = kiln_project_get_document(kiln_session_get_state(session)->project, path, error);
  if (document == NULL)
    return NULL;
  TextFile opened = {session, document, absent_text, document->revision, G_MAXUINT64};
  g_autofree char *text = dup_text(&opened, error);
  if (text == NULL)
    return NULL;

  TextFile *file = g_memdup2(&opened, sizeof opened);
  KilnCodePane *code = kiln_code_pane_new(session, path, apply_text, file);
  g_object_set_data_full(G_OBJECT(code), "file", file, g_free);
  g_object_set(kiln_code_pane_get_view(code), "show-line-numbers", TRUE, "highlight-current-line", TRUE,
               NULL);
  kiln_code_pane_set_text(code, text);
  kiln_code_pane_go_to_line(code, 1);

  /* Only the simulation's own thread can be held at a breakpoint. */
  if (kiln_path_has_extension(path, ".lua") && g_str_has_prefix(path, "simulation/"))
    kiln_breakpoints_attach(GTK_SOURCE_VIEW(kiln_code_pane_get_view(code)), session, path);
  return code;
}
