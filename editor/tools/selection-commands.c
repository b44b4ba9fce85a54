/* Commands on the selected entities. */
#include "editor/tools/catalogue.h"
#include "editor/tools/selection.h"

#define TURN_STEP (G_PI / 12)

static gboolean has_selection(KilnToolbox *toolbox)
{
  return !kiln_toolbox_get_tool(toolbox)->hides_selection &&
         kiln_stage_get_last_selected(kiln_toolbox_get_stage(toolbox)) != 0;
}

static gboolean delete_selection(KilnCall *call, GError **error)
{
  kiln_selection_delete(call->stage);
  return TRUE;
}

static gboolean turn(KilnCall *call, GError **error)
{
  kiln_selection_turn(call->stage, TURN_STEP * call->command->variant);
  return TRUE;
}

const KilnCommand kiln_selection_commands[] = {
    {.name = "delete",
     .label = N_("Delete"),
     .help = N_("Delete the selection"),
     .icon = "user-trash-symbolic",
     .keys = "Delete",
     .section = KILN_SECTION_EDIT,
     .is_enabled = has_selection,
     .run = delete_selection},
    {.name = "turn-left",
     .label = N_("Turn Left"),
     .help = N_("Turn 15° anticlockwise"),
     .icon = "object-rotate-left-symbolic",
     .keys = "comma",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = has_selection,
     .run = turn,
     .variant = -1},
    {.name = "turn-right",
     .label = N_("Turn Right"),
     .help = N_("Turn 15° clockwise"),
     .icon = "object-rotate-right-symbolic",
     .keys = "period",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = has_selection,
     .run = turn,
     .variant = 1},
    {NULL},
};
