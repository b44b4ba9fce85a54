#include "editor/ui/text-page.h"

#include <glib/gi18n.h>

/* Lives as long as its pane. */
typedef struct {
  KilnSession *session;
  KilnDocument *document;
  const char *absent_text;
  guint64 shown_revision;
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

static char *dup_first_problem(KilnSession *session, KilnDocument *document)
{
  g_autoptr(KilnProblems) problems = kiln_session_dup_problems(session);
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
  g_autofree char *problem =
      kiln_document_exists(file->document) ? dup_first_problem(file->session, file->document) : NULL;
  kiln_code_pane_set_problem(code, problem);
}

KilnCodePane *kiln_text_page_new(KilnSession *session, const char *path, const char *absent_text,
                                 GError **error)
{
  KilnDocument *document = kiln_project_get_document(kiln_session_get_state(session)->project, path, error);
  if (document == NULL)
    return NULL;
  TextFile opened = {session, document, absent_text, document->revision};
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
  return code;
}
