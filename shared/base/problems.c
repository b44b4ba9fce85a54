#include "shared/base/problems.h"

struct KilnProblems {
  GMutex lock;
  GHashTable *by_message; /* Whole message to KilnProblem. */
  guint revision;
};

static void problem_clear(gpointer problem)
{
  g_free(((KilnProblem *)problem)->text);
}

static void problem_free(gpointer problem)
{
  problem_clear(problem);
  g_free(problem);
}

KilnProblems *kiln_problems_new(void)
{
  KilnProblems *problems = g_atomic_rc_box_new0(KilnProblems);
  g_mutex_init(&problems->lock);
  problems->by_message = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, problem_free);
  return problems;
}

KilnProblems *kiln_problems_ref(KilnProblems *problems)
{
  return g_atomic_rc_box_acquire(problems);
}

static void problems_finalize(gpointer data)
{
  KilnProblems *problems = data;
  g_hash_table_unref(problems->by_message);
  g_mutex_clear(&problems->lock);
}

void kiln_problems_unref(KilnProblems *problems)
{
  g_atomic_rc_box_release_full(problems, problems_finalize);
}

void kiln_problems_add(KilnProblems *problems, KilnSeverity severity, KilnOrigin origin, const char *format,
                       ...)
{
  if (problems == NULL)
    return;

  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  KilnProblem *problem = g_new(KilnProblem, 1);
  *problem = (KilnProblem){severity, origin, g_utf8_make_valid(text, -1)};

  g_mutex_lock(&problems->lock);
  if (g_hash_table_replace(problems->by_message, kiln_origin_format(origin, text), problem))
    problems->revision++;
  g_mutex_unlock(&problems->lock);
}

void kiln_problems_add_error(KilnProblems *problems, const GError *error, KilnOrigin referrer)
{
  KilnOrigin own = kiln_error_get_origin(error);
  if (own.line > 0 || referrer.path == NULL)
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, own, "%s", kiln_error_get_text(error));
  else
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, referrer, "%s", error->message);
}

void kiln_problems_add_all(KilnProblems *problems, KilnProblems *others)
{
  g_autoptr(GArray) list = kiln_problems_dup_list(others);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    kiln_problems_add(problems, problem->severity, problem->origin, "%s", problem->text);
  }
}

guint kiln_problems_count_all(KilnProblems *problems)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&problems->lock);
  return g_hash_table_size(problems->by_message);
}

void kiln_problems_clear(KilnProblems *problems)
{
  g_mutex_lock(&problems->lock);
  problems->revision += g_hash_table_size(problems->by_message) > 0;
  g_hash_table_remove_all(problems->by_message);
  g_mutex_unlock(&problems->lock);
}

guint kiln_problems_get_revision(KilnProblems *problems)
{
  g_mutex_lock(&problems->lock);
  guint revision = problems->revision;
  g_mutex_unlock(&problems->lock);
  return revision;
}

guint kiln_problems_count(KilnProblems *problems, KilnSeverity severity)
{
  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  guint count = 0;
  for (guint i = 0; i < list->len; i++)
    count += g_array_index(list, KilnProblem, i).severity == severity;
  return count;
}

static int compare_problems(gconstpointer first, gconstpointer second)
{
  const KilnProblem *a = first, *b = second;
  int order = g_strcmp0(a->origin.path, b->origin.path);
  if (order == 0)
    order = a->origin.line - b->origin.line;
  return order != 0 ? order : strcmp(a->text, b->text);
}

GArray *kiln_problems_dup_list(KilnProblems *problems)
{
  GArray *list = g_array_new(FALSE, FALSE, sizeof(KilnProblem));
  g_array_set_clear_func(list, problem_clear);

  GHashTableIter iter;
  gpointer value;
  g_mutex_lock(&problems->lock);
  g_hash_table_iter_init(&iter, problems->by_message);
  while (g_hash_table_iter_next(&iter, NULL, &value)) {
    KilnProblem copy = *(KilnProblem *)value;
    copy.text = g_strdup(copy.text);
    g_array_append_val(list, copy);
  }
  g_mutex_unlock(&problems->lock);

  g_array_sort(list, compare_problems);
  return list;
}

void kiln_problems_print(KilnProblems *problems)
{
  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  for (guint i = 0; i < list->len; i++) {
    const KilnProblem *problem = &g_array_index(list, KilnProblem, i);
    const char *label = problem->severity == KILN_SEVERITY_WARNING ? _("warning: ") : "";
    g_autofree char *prefix = kiln_origin_format(problem->origin, label);
    g_printerr("%s%s\n", prefix, problem->text);
  }
}
