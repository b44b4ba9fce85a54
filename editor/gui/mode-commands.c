/* Starting the files of a game's GUI that have no designer: modes, overlays and input. */
#include "editor/tools/catalogue.h"
#include "editor/tools/new-file.h"
#include "runtime/input/bindings.h"
#include "runtime/shell/shell.h"
#include "shared/base/text.h"

static const char mode_text[] =
    "-- Open it with kiln.push_mode(\"$NAME\").\n"
    "local Mode = { contexts = { \"menu\" }, shows_below = true }\n"
    "\n"
    "function Mode:reset()\n"
    "  self.seconds = 0\n"
    "end\n"
    "\n"
    "---@param seconds number\n"
    "function Mode:update(seconds)\n"
    "  self.seconds = self.seconds + seconds\n"
    "end\n"
    "\n"
    "---@param canvas kiln.Canvas\n"
    "function Mode:draw(canvas)\n"
    "  local text = string.format(\"Open for %.0f s. Esc goes back.\", self.seconds)\n"
    "  canvas:move_to(canvas.width / 2, canvas.height / 2):text(text, { anchor = \"centre\" })\n"
    "end\n"
    "\n"
    "---@param command string\n"
    "function Mode:pressed(command)\n"
    "  if command == \"ui_back\" then\n"
    "    kiln.pop_mode()\n"
    "  end\n"
    "end\n"
    "\n"
    "return Mode\n";

static const char overlay_text[] = "-- It runs all the time, over every mode.\n"
                                   "local Overlay = {}\n"
                                   "\n"
                                   "---@param canvas kiln.Canvas\n"
                                   "function Overlay:draw(canvas)\n"
                                   "  local text = table.concat(kiln.modes(), \" > \")\n"
                                   "  canvas:move_to(canvas.width / 2, 0):text(text, { anchor = \"top\" })\n"
                                   "end\n"
                                   "\n"
                                   "return Overlay\n";

static const char input_text[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                 "<Input version=\"1\">\n"
                                 "  <!-- A mode hears these once it lists \"$STEM\" among its contexts. -->\n"
                                 "  <Context name=\"$STEM\" label=\"Actions\">\n"
                                 "    <Command name=\"$STEM_use\" label=\"Use\" bind=\"key:e pad:x\"/>\n"
                                 "  </Context>\n"
                                 "</Input>\n";

static gboolean start_file(KilnCall *call, const char *folder, const char *extension, const char *starter,
                           GError **error)
{
  g_autofree char *path = kiln_new_file_dup_path(call, folder, extension, error);
  if (path == NULL)
    return FALSE;
  g_autofree char *name = kiln_path_dup_without_extension(path + strlen(folder));
  g_autofree char *stem = kiln_path_dup_stem(path);
  GString *text = g_string_new(starter);
  kiln_string_replace(text, "$NAME", name);
  kiln_string_replace(text, "$STEM", stem);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(path), g_string_free_to_bytes(text));
  return kiln_new_file_write(call, files, path, error);
}

static gboolean new_mode(KilnCall *call, GError **error)
{
  return start_file(call, KILN_MODE_FOLDER, ".lua", mode_text, error);
}

static gboolean new_overlay(KilnCall *call, GError **error)
{
  return start_file(call, KILN_OVERLAY_FOLDER, ".lua", overlay_text, error);
}

static gboolean new_input(KilnCall *call, GError **error)
{
  return start_file(call, KILN_INPUT_FOLDER, ".xml", input_text, error);
}

static const KilnField parameters[] = {
    {"name", N_("Name"), KILN_FIELD_TEXT, .help = N_("Of the file, with “/” after a folder")}};

const KilnCommand kiln_mode_commands[] = {
    {"new-mode", N_("New Mode"), N_("Start a screen of the game that draws by itself, without a page"),
     .section = KILN_SECTION_PROJECT, .needs_no_map = TRUE, .parameters = parameters, .n_parameters = 1,
     .run = new_mode},
    {"new-overlay", N_("New Overlay"), N_("Start a script that runs and draws over every mode"),
     .section = KILN_SECTION_PROJECT, .needs_no_map = TRUE, .parameters = parameters, .n_parameters = 1,
     .run = new_overlay},
    {"new-input", N_("New Input Commands"), N_("Start a file that binds keys and gamepads to commands"),
     .section = KILN_SECTION_PROJECT, .needs_no_map = TRUE, .parameters = parameters, .n_parameters = 1,
     .run = new_input},
    {NULL},
};
