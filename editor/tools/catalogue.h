/* Every tool and every command of the editor. */
#pragma once
#include "editor/tools/command.h"

extern const KilnTool kiln_select_tool;
extern const KilnTool kiln_place_tool;
extern const KilnTool kiln_sculpt_tool;
extern const KilnTool kiln_paint_tool;
extern const KilnTool kiln_tile_tool;
extern const KilnTool kiln_scatter_tool;
extern const KilnTool kiln_spline_tool;
extern const KilnTool kiln_shapes_tool;

/* Each ends with a command that has no name. */
extern const KilnCommand kiln_clipboard_commands[];
extern const KilnCommand kiln_selection_commands[];
extern const KilnCommand kiln_template_commands[];
extern const KilnCommand kiln_entity_commands[];
extern const KilnCommand kiln_arrange_commands[];
extern const KilnCommand kiln_brush_commands[];
extern const KilnCommand kiln_layer_commands[];
extern const KilnCommand kiln_tile_commands[];
extern const KilnCommand kiln_stamp_commands[];
extern const KilnCommand kiln_river_commands[];
extern const KilnCommand kiln_scatter_commands[];
extern const KilnCommand kiln_spline_commands[];
extern const KilnCommand kiln_camera_path_commands[];
extern const KilnCommand kiln_map_commands[];
extern const KilnCommand kiln_art_commands[], kiln_sheet_commands[];
extern const KilnCommand kiln_page_commands[], kiln_mode_commands[];
extern const KilnCommand kiln_code_commands[];
extern const KilnCommand kiln_translation_commands[];
extern const KilnCommand kiln_resize_commands[];
extern const KilnCommand kiln_world_commands[];
extern const KilnCommand kiln_shore_commands[];
extern const KilnCommand kiln_player_commands[];
extern const KilnCommand kiln_start_commands[];
extern const KilnCommand kiln_camera_commands[];
extern const KilnCommand kiln_overlay_commands[];
extern const KilnCommand kiln_bookmark_commands[];
extern const KilnCommand kiln_hiding_commands[];
extern const KilnCommand kiln_tree_commands[];
extern const KilnCommand kiln_file_commands[];
extern const KilnCommand kiln_fix_commands[];
extern const KilnCommand kiln_import_commands[];

/* In the order of the tool bar, and NULL-terminated. */
extern const KilnTool *const kiln_tools[];

/* The KilnCommand of all the sets above. */
GPtrArray *kiln_commands_list(void);

/* Each gives NULL for an unknown name. */
const KilnTool *kiln_tool_find(const char *name);
const KilnOption *kiln_tool_find_option(const KilnTool *tool, const char *key);
const KilnCommand *kiln_command_find(const char *name);

/* NULL for a tool that has no modes. */
const KilnOption *kiln_tool_get_mode(const KilnTool *tool);
