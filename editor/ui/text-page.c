#include "editor/ui/text-page.h"

#include <glib/gi18n.h>

/* Lives as long as its pane. */
typedef struct {
  KilnProject *project;
  KilnDocument *document;
  guint64 shown_revision;
} TextFile;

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

gboolean kiln_text_page_update(KilnCodePane *code, KilnSession *session)
{
  TextFile *file = g_object_get_data(G_OBJECT(code), "file");
  if (!kiln_document_exists(file->document))
    return FALSE;

  if (file->shown_revision != file->document->revision) {
    g_autofree char *text = kiln_document_dup_text(file->document, NULL);
    kiln_code_pane_set_text(code, text != NULL ? text : "");
    file->shown_revision = file->document->revision;
  }
  g_autofree char *problem = dup_first_problem(session, file->document);
  kiln_code_pane_set_problem(code, problem);
  return TRUE;
}

KilnCodePane *kiln_text_page_new(KilnSession *session, const char *path, GError **error)
{
  KilnProject *project = kiln_session_get_state(session)->project;
  KilnDocument *document = kiln_project_get_document(project, path, error);
  g_autofree char *text = document != NULL ? kiln_document_dup_text(document, error) : NULL;
  if (text == NULL || (!kiln_document_exists(document) && !kiln_fail(error, path, 0, _("no such file"))))
    return NULL;

  TextFile *file = g_new(TextFile, 1);
  *file = (TextFile){project, document, document->revision};
  KilnCodePane *code = kiln_code_pane_new(session, path, apply_text, file);
  g_object_set_data_full(G_OBJECT(code), "file", file, g_free);
  g_object_set(kiln_code_pane_get_view(code), "show-line-numbers", TRUE, "highlight-current-line", TRUE,
               NULL);
  kiln_code_pane_set_text(code, text);
  kiln_code_pane_go_to_line(code, 1);
  return code;
}
