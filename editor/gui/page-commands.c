/* The commands that start a page or a file of styles. */
#include "editor/gui/mode-script.h"
#include "editor/gui/style-edit.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/new-file.h"

static const char page_text[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<Page version=\"1\" units=\"1280 720\" fill=\"#00000080\" fade_in=\"0.15\" focus=\"close\"ON_BACK>\n"
    "  <Panel anchor=\"centre\" width=\"420\" layout=\"column\" padding=\"24\" gap=\"12\">\n"
    "    <Label text=\"TITLE\" text_size=\"28\" bold=\"true\" text_align=\"centre\"/>\n"
    "    <Button id=\"close\" text=\"Close\"ON_CLICK/>\n"
    "  </Panel>\n"
    "</Page>\n";

static const char styles_text[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                  "<Styles version=\"1\">\n"
                                  "  <Style name=\"NAME\"/>\n"
                                  "</Styles>\n";

static gboolean new_page(KilnCall *call, GError **error)
{
  g_autofree char *path = kiln_new_file_dup_path(call, KILN_PAGE_FOLDER, ".xml", error);
  if (path == NULL)
    return FALSE;
  gboolean has_mode = call->arguments[1].boolean;
  g_autofree char *mode_path = kiln_mode_script_dup_namesake(path);
  if (has_mode && kiln_vfs_exists(call->project->vfs, mode_path))
    return kiln_fail(error, NULL, 0, _("There is already a file %s"), mode_path);

  g_autofree char *title = g_strdelimit(kiln_path_dup_stem(path), "_", ' ');
  title[0] = g_ascii_toupper(title[0]);
  GString *text = g_string_new(page_text);
  g_string_replace(text, "ON_BACK", has_mode ? " on_back=\"close\"" : "", 1);
  g_string_replace(text, "ON_CLICK", has_mode ? " on_click=\"close\"" : "", 1);
  g_string_replace(text, "TITLE", title, 1);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(path), g_string_free_to_bytes(text));
  if (has_mode) {
    g_autofree char *name = kiln_path_dup_without_extension(path + strlen(KILN_PAGE_FOLDER));
    call->notice = g_strdup_printf(_("Show it with kiln.push_mode(\"%s\")"), name);
    g_hash_table_insert(files, g_steal_pointer(&mode_path), kiln_mode_script_new(path));
  }
  return kiln_new_file_write(call, files, path, error);
}

static gboolean new_styles(KilnCall *call, GError **error)
{
  g_autofree char *path = kiln_new_file_dup_path(call, KILN_STYLE_FOLDER, ".xml", error);
  if (path == NULL)
    return FALSE;
  g_autofree char *stem = kiln_path_dup_stem(path),
                  *name = kiln_style_dup_free_name(call->project->vfs, stem);
  GString *text = g_string_new(styles_text);
  g_string_replace(text, "NAME", name, 1);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(path), g_string_free_to_bytes(text));
  return kiln_new_file_write(call, files, path, error);
}

static const KilnField parameters[] = {
    {"name", N_("Name"), KILN_FIELD_TEXT, .help = N_("Of the file, with “/” after a folder")},
    {"mode", N_("With a mode"), KILN_FIELD_BOOLEAN, .initial = "true",
     .help = N_("Also start the script that shows the page and answers its buttons")},
};

const KilnCommand kiln_page_commands[] = {
    {"new-page", N_("New Page"), N_("Start a page of the game's interface, such as a menu or a HUD"),
     .section = KILN_SECTION_PROJECT, .needs_no_map = TRUE, .parameters = parameters, .n_parameters = 2,
     .run = new_page},
    {"new-styles", N_("New Styles"), N_("Start a file of styles, which say how widgets look"),
     .section = KILN_SECTION_PROJECT, .needs_no_map = TRUE, .parameters = parameters, .n_parameters = 1,
     .run = new_styles},
    {NULL},
};
