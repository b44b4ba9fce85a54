/* Commands that choose entities. */
#include "editor/tools/catalogue.h"
#include "editor/tools/picking.h"
#include "editor/tools/selection.h"
#include "editor/tools/snapping.h"

typedef enum {
  ALL,
  NONE,
  INVERSE,
  SAME_KIND
} Choice;

static gboolean choose(KilnCall *call, GError **error)
{
  KilnStage *stage = call->stage;
  Choice choice = (Choice)call->command->variant;
  if (kiln_toolbox_get_tool(call->toolbox)->hides_selection)
    kiln_toolbox_set_tool(call->toolbox, &kiln_select_tool);

  if (choice == NONE) {
    kiln_stage_select(stage, 0);
  } else if (choice == SAME_KIND) {
    kiln_selection_extend_to_kinds(stage);
  } else {
    g_autoptr(GArray) others = kiln_selection_list_unselected(stage);
    if (choice == INVERSE)
      kiln_stage_select(stage, 0);
    kiln_selection_add(stage, others);
  }
  return TRUE;
}

static gboolean is_snapping(KilnToolbox *toolbox)
{
  return kiln_option_get(toolbox, &kiln_snap).boolean;
}

static gboolean toggle_snapping(KilnCall *call, GError **error)
{
  kiln_option_set(call->toolbox, &kiln_snap, (KilnValue){.boolean = !is_snapping(call->toolbox)});
  return TRUE;
}

const KilnCommand kiln_selection_commands[] = {
    {.name = "select-all",
     .label = N_("Select All"),
     .help = N_("Select every entity that is neither locked nor hidden"),
     .keys = "<Control>a",
     .section = KILN_SECTION_EDIT,
     .run = choose,
     .variant = ALL},
    {.name = "select-none",
     .label = N_("Select None"),
     .help = N_("Empty the selection"),
     .keys = "<Control><Shift>a",
     .section = KILN_SECTION_EDIT,
     .run = choose,
     .variant = NONE},
    {.name = "invert-selection",
     .label = N_("Invert Selection"),
     .help = N_("Select the entities that are not selected, other than the locked and the hidden"),
     .section = KILN_SECTION_EDIT,
     .run = choose,
     .variant = INVERSE},
    {.name = "select-same-kind",
     .label = N_("Select Same Kind"),
     .help = N_("Also select every entity on the map that has the template of a selected one"),
     .keys = "<Control><Shift>k",
     .section = KILN_SECTION_EDIT,
     .is_enabled = kiln_selection_is_shown,
     .run = choose,
     .variant = SAME_KIND},
    {.name = "toggle-snapping",
     .label = N_("Snap to Steps"),
     .help = N_("Snap to the grid, and to steps of angle and scale"),
     .icon = "kiln-snap-symbolic",
     .keys = "x",
     .section = KILN_SECTION_ARRANGE,
     .is_on = is_snapping,
     .run = toggle_snapping},
    {NULL},
};
