#include "editor/gui/suggestions.h"

#include "editor/assets/kinds.h"
#include "runtime/gui/styles.h"

static void add_once(GPtrArray *names, const char *name)
{
  if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
    g_ptr_array_add(names, g_strdup(name));
}

static void add_words(GPtrArray *names, const char *const *words)
{
  for (; *words != NULL; words++)
    g_ptr_array_add(names, g_strdup(*words));
}

static void add_files(GPtrArray *names, KilnVfs *vfs, const char *folder, const char *extension)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, folder, extension);
  for (guint i = 0; i < paths->len; i++) {
    const char *name = (const char *)paths->pdata[i] + strlen(folder);
    g_ptr_array_add(names, g_strndup(name, strlen(name) - strlen(extension)));
  }
}

void kiln_script_list_methods(const char *text, GPtrArray *names)
{
  g_autoptr(GRegex) regex = g_regex_new("(?|function\\s+[\\w.]+[.:](\\w+)|^\\s*\\w+\\.(\\w+)\\s*=\\s*(?:"
                                        "function|[A-Z]\\w*\\.\\w+\\s*$)|(\\w+)\\s*=\\s*function)",
                                        G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
    g_autofree char *name = g_match_info_fetch(match, 1);
    add_once(names, name);
  }
}

static void add_functions(GPtrArray *names, KilnVfs *vfs)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "gui/", ".lua");
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, paths->pdata[i], NULL);
    if (bytes == NULL || g_bytes_get_size(bytes) == 0)
      continue;
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    kiln_script_list_methods(text, names);
  }
}

static void add_styles(GPtrArray *names, KilnVfs *vfs)
{
  KilnStyles *styles = kiln_styles_load(vfs, KILN_STANDARD_HEIGHT, NULL);
  g_autoptr(GPtrArray) lent = kiln_styles_list_names(styles);

  /* The defaults of widgets come last, since they apply without being named. */
  for (int is_default = FALSE; is_default <= TRUE; is_default++)
    for (guint i = 0; i < lent->len; i++)
      if (g_ascii_isupper(*(const char *)lent->pdata[i]) == is_default)
        g_ptr_array_add(names, g_strdup(lent->pdata[i]));
  kiln_styles_free(styles);
}

GPtrArray *kiln_gui_suggest(KilnVfs *vfs, KilnGuiAttribute attribute)
{
  const KilnGuiAttributeInfo *info = &kiln_gui_attributes[attribute];
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  switch (info->type) {
  case KILN_GUI_TYPE_BOOLEAN:
    add_words(names, (const char *[]){"true", "false", NULL});
    break;
  case KILN_GUI_TYPE_SIZE:
    add_words(names, (const char *[]){"auto", "fill", NULL});
    break;
  case KILN_GUI_TYPE_CHOICE:
    add_words(names, info->words);
    break;
  case KILN_GUI_TYPE_FILE:
    add_files(names, vfs, info->folder, info->extension != NULL ? info->extension : "");
    break;
  case KILN_GUI_TYPE_FONT:
    add_files(names, vfs, info->folder, ".ttf");
    add_files(names, vfs, info->folder, ".otf");
    break;
  case KILN_GUI_TYPE_SOUND:
    add_files(names, vfs, KILN_SOUND_FOLDER, ".xml");
    add_files(names, vfs, KILN_SOUND_FOLDER, ".ogg");
    break;
  case KILN_GUI_TYPE_STYLE:
    add_styles(names, vfs);
    break;
  case KILN_GUI_TYPE_HANDLER:
    add_functions(names, vfs);
    break;
  default:
    break;
  }
  return names;
}
