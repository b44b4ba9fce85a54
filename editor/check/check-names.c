#include "editor/check/checker.h"

#include "editor/assets/mentions.h"

static GHashTable *list_reported_lines(KilnProblems *problems)
{
  GHashTable *lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GArray) list = kiln_problems_dup_list(problems);
  for (guint i = 0; i < list->len; i++)
    g_hash_table_add(lines, kiln_origin_format(g_array_index(list, KilnProblem, i).origin, ""));
  return lines;
}

static void report(KilnVfs *vfs, const KilnMention *mention, KilnProblems *problems)
{
  g_autoptr(GError) error = NULL;
  if (kiln_mention_check_audio(mention, vfs, &error))
    g_bytes_unref(kiln_vfs_read(vfs, mention->target, &error));
  if (error != NULL)
    kiln_problems_add(
        problems, mention->certainty == KILN_MENTION_CERTAIN ? KILN_SEVERITY_ERROR : KILN_SEVERITY_WARNING,
        mention->origin, "%s", error->message);
}

void kiln_check_names(KilnVfs *vfs, const GPtrArray *paths, KilnProblems *problems)
{
  g_autoptr(GHashTable) reported = list_reported_lines(problems);
  g_autoptr(KilnScanner) scanner = kiln_scanner_new(vfs);
  kiln_scanner_forgive_case(scanner);
  g_autoptr(GHashTable) found = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GArray) mentions = kiln_scanner_scan_file(scanner, paths->pdata[i]);
    for (guint n = 0; n < mentions->len; n++) {
      const KilnMention *mention = &g_array_index(mentions, KilnMention, n);
      if (mention->certainty == KILN_MENTION_DOUBTFUL || g_hash_table_contains(found, mention->target))
        continue;
      g_autofree char *place = kiln_origin_format(mention->origin, "");
      if (kiln_file_find(vfs, mention->target) >= 0)
        g_hash_table_add(found, (gpointer)mention->target);
      else if (!g_hash_table_contains(reported, place))
        report(vfs, mention, problems);
    }
  }
}
