#include "editor/code/starter.h"

#include "editor/tools/catalogue.h"
#include "editor/tools/new-file.h"
#include "runtime/script/scripts.h"
#include "shared/base/text.h"

static const char starter[] =
    "local NAME = kiln.component {\n"
    "  name = \"NAME\",\n"
    "  help = \"Turns on the spot\",\n"
    "  fields = {\n"
    "    { key = \"Speed\", type = \"number\", default = 45, unit = \"°/s\", help = \"How fast it turns\" "
    "},\n"
    "  },\n"
    "  messages = { \"Reversed\" },\n"
    "  actions = { \"Reverse\" },\n"
    "}\n"
    "\n"
    "-- Keep all state in self. It is then saved, rewound and kept when this file is reloaded.\n"
    "function NAME:init()\n"
    "  self.direction = 1\n"
    "  print(\"NAME started on entity\", self.entity)\n"
    "end\n"
    "\n"
    "---@param seconds number\n"
    "function NAME:tick(seconds)\n"
    "  local turn = math.rad(self.Speed) * self.direction * seconds\n"
    "  kiln.set_yaw(self.entity, kiln.yaw(self.entity) + turn)\n"
    "end\n"
    "\n"
    "-- An action: connections and other scripts can call it.\n"
    "function NAME:Reverse()\n"
    "  self.direction = -self.direction\n"
    "  kiln.send(self.entity, \"Reversed\")\n"
    "end\n";

GBytes *kiln_starter_component_new(KilnVfs *vfs, const char *name, char **path, GError **error)
{
  if (!kiln_is_component_name(name)) {
    kiln_fail(error, NULL, 0, _("A component's name is a capital letter followed by letters and digits"));
    return NULL;
  }
  g_autofree char *script = g_strconcat(KILN_COMPONENT_FOLDER, name, ".lua", NULL);
  g_autoptr(KilnProblems) ignored = kiln_problems_new();
  g_autoptr(KilnWorld) world = kiln_world_new(&(KilnWorldDesc){vfs, ignored});
  if (kiln_vfs_exists(vfs, script) || kiln_world_find_description(world, name) != NULL) {
    kiln_fail(error, NULL, 0, _("There is already a component called %s"), name);
    return NULL;
  }
  GString *text = g_string_new(starter);
  kiln_string_replace(text, "NAME", name);
  *path = g_steal_pointer(&script);
  return g_string_free_to_bytes(text);
}

static gboolean create(KilnCall *call, GError **error)
{
  g_autofree char *path = NULL;
  GBytes *bytes = kiln_starter_component_new(call->project->vfs, call->arguments[0].text, &path, error);
  if (bytes == NULL)
    return FALSE;
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(path), bytes);
  return kiln_new_file_write(call, files, path, error);
}

static const KilnField parameters[] = {
    {"name", N_("Name"), KILN_FIELD_TEXT, .help = N_("A capital letter, then letters and digits")},
};

const KilnCommand kiln_code_commands[] = {
    {.name = "new-component",
     .label = N_("New Component"),
     .help = N_("Start a Lua component, with a field, a handler, an action and a message to learn from"),
     .section = KILN_SECTION_PROJECT,
     .needs_no_map = TRUE,
     .parameters = parameters,
     .n_parameters = G_N_ELEMENTS(parameters),
     .run = create},
    {NULL},
};
