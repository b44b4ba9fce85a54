#include "editor/tools/catalogue.h"

#include "editor/dialogue/commands.h"
#include "editor/tools/extensions.h"

/* clang-format off */
const KilnTool *const kiln_tools[] = {
    &kiln_select_tool,
    &kiln_place_tool,
    &kiln_sculpt_tool,
    &kiln_paint_tool,
    &kiln_tile_tool,
    &kiln_scatter_tool,
    &kiln_spline_tool,
    &kiln_shapes_tool,
    NULL,
};

/* Lua plugins can call all of these but those that editor/script/bindings.c withholds. */
static const KilnCommand *const command_sets[] = {
    kiln_clipboard_commands,
    kiln_selection_commands,
    kiln_template_commands,
    kiln_entity_commands,
    kiln_arrange_commands,
    kiln_brush_commands,
    kiln_layer_commands,
    kiln_tile_commands,
    kiln_stamp_commands,
    kiln_river_commands,
    kiln_scatter_commands,
    kiln_spline_commands,
    kiln_camera_path_commands,
    kiln_map_commands,
    kiln_art_commands, kiln_sheet_commands,
    kiln_page_commands, kiln_mode_commands,
    kiln_dialogue_commands,
    kiln_code_commands,
    kiln_translation_commands,
    kiln_resize_commands,
    kiln_world_commands,
    kiln_shore_commands,
    kiln_player_commands,
    kiln_start_commands,
    kiln_camera_commands,
    kiln_overlay_commands,
    kiln_bookmark_commands,
    kiln_hiding_commands,
    kiln_tree_commands,
    kiln_file_commands,
    kiln_fix_commands,
    kiln_import_commands,
};
/* clang-format on */

static const KilnExtensions *current_extensions;

void kiln_catalogue_set_extensions(const KilnExtensions *extensions)
{
  current_extensions = extensions;
}

const KilnExtensions *kiln_catalogue_get_extensions(void)
{
  return current_extensions;
}

GPtrArray *kiln_commands_list(void)
{
  GPtrArray *commands = g_ptr_array_new();
  for (gsize i = 0; i < G_N_ELEMENTS(command_sets); i++)
    for (const KilnCommand *command = command_sets[i]; command->name != NULL; command++)
      g_ptr_array_add(commands, (gpointer)command);
  return commands;
}

const KilnCommand *kiln_command_find(const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS(command_sets); i++)
    for (const KilnCommand *command = command_sets[i]; command->name != NULL; command++)
      if (g_str_equal(command->name, name))
        return command;
  return NULL;
}

const KilnTool *kiln_tool_find(const char *name)
{
  for (const KilnTool *const *tool = kiln_tools; *tool != NULL; tool++)
    if (g_str_equal((*tool)->name, name))
      return *tool;
  return current_extensions != NULL ? current_extensions->find_tool(name) : NULL;
}

const KilnOption *kiln_tool_find_option(const KilnTool *tool, const char *key)
{
  KILN_TOOL_FOREACH_OPTION (option, tool)
    if (g_str_equal((*option)->field.key, key))
      return *option;
  return NULL;
}

const KilnOption *kiln_tool_get_mode(const KilnTool *tool)
{
  KILN_TOOL_FOREACH_OPTION (option, tool)
    if ((*option)->place == KILN_OPTION_IS_MODE)
      return *option;
  return NULL;
}
