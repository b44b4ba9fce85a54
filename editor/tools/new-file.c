#include "editor/tools/new-file.h"

gboolean kiln_new_file_check_name(const char *name, GError **error)
{
  if (g_regex_match_simple("^[\\w-]+(/[\\w-]+)*\\z", name, 0, 0))
    return TRUE;
  return kiln_fail(error, NULL, 0,
                   _("A name is made of letters, digits and spaces, with “/” after a folder"));
}

char *kiln_new_file_dup_name(const char *typed, GError **error)
{
  g_autofree char *name = g_ascii_strdown(typed != NULL ? typed : "", -1);
  g_strdelimit(g_strstrip(name), " ", '_');
  return kiln_new_file_check_name(name, error) ? g_steal_pointer(&name) : NULL;
}

char *kiln_new_file_dup_path(const KilnCall *call, const char *folder, const char *extension, GError **error)
{
  g_autofree char *name = kiln_new_file_dup_name(call->arguments[0].text, error);
  if (name == NULL)
    return NULL;
  g_autofree char *path = g_strconcat(folder, name, extension, NULL);
  if (!kiln_vfs_exists(call->project->vfs, path))
    return g_steal_pointer(&path);
  kiln_fail(error, NULL, 0, _("There is already a file %s"), path);
  return NULL;
}

gboolean kiln_new_file_write(KilnCall *call, GHashTable *files, const char *path, GError **error)
{
  if (!kiln_project_write_files(call->project, _(call->command->label), files, error))
    return FALSE;
  call->file_to_show = g_strdup(path);
  call->result = g_strdup(path);
  return TRUE;
}
