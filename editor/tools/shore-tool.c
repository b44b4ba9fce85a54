/* Picking the sea's level from the ground. The tool has no button: a command takes it up for one gesture. */
#include "editor/document/environment-edit.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/contour.h"
#include "editor/tools/tool.h"

#define SHORE_COLOUR 0x50D8FFFFU

typedef struct {
  const KilnTool *previous;
  char hint[200];
} Shore;

static const KilnTool shore_tool;

static const char *get_hint(KilnToolbox *toolbox)
{
  Shore *shore = kiln_toolbox_get_state(toolbox, &shore_tool);
  if (!toolbox->is_on_ground)
    return _("Click where the shore should be. Esc gives up.");
  g_snprintf(shore->hint, sizeof shore->hint,
             _("Click to bring the sea to %.2f m, or drag to watch it move. Esc gives up."),
             toolbox->ground.y);
  return shore->hint;
}

static KilnMovement hover(KilnToolbox *toolbox)
{
  return KILN_OVERLAY_MOVED;
}

/* Once the button is down, the water itself shows the shore. */
static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  if (toolbox->is_on_ground && !toolbox->is_pressed)
    kiln_contour_draw(list, toolbox->ground, SHORE_COLOUR);
}

static void flood(KilnToolbox *toolbox)
{
  if (!toolbox->is_on_ground)
    return;
  KilnTransaction *transaction = kiln_toolbox_edit(toolbox, _("Pick Sea Level"));
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  kiln_map_write_setting(transaction, map, &kiln_settings[KILN_SETTING_WATER],
                         (KilnSettingValue){.is_present = TRUE});
  kiln_map_write_setting(transaction, map, &kiln_settings[KILN_SETTING_WATER_HEIGHT],
                         (KilnSettingValue){.number = (float)kiln_round_to_centimetres(toolbox->ground.y)});
}

static gboolean put_down(KilnToolbox *toolbox)
{
  Shore *shore = kiln_toolbox_get_state(toolbox, &shore_tool);
  const KilnTool *previous = g_steal_pointer(&shore->previous);
  if (previous != NULL)
    kiln_toolbox_set_tool(toolbox, previous);
  return previous != NULL;
}

static void release(KilnToolbox *toolbox)
{
  if (toolbox->transaction != NULL)
    put_down(toolbox);
}

static const KilnTool shore_tool = {
    .name = "shore",
    .label = N_("Pick Sea Level"),
    .help = N_("Click the ground where the shore should be"),
    .icon = "color-select-symbolic",
    .hides_selection = TRUE,
    .is_momentary = TRUE,
    .state_size = sizeof(Shore),
    .get_hint = get_hint,
    .hover = hover,
    .press = flood,
    .drag = flood,
    .release = release,
    .draw = draw,
    .abandon = put_down,
};

static gboolean is_picking(KilnToolbox *toolbox)
{
  return toolbox->tool == &shore_tool;
}

static gboolean toggle_picking(KilnCall *call, GError **error)
{
  if (is_picking(call->toolbox))
    return put_down(call->toolbox);
  Shore *shore = kiln_toolbox_get_state(call->toolbox, &shore_tool);
  shore->previous = call->toolbox->tool;
  kiln_toolbox_set_tool(call->toolbox, &shore_tool);
  return TRUE;
}

const KilnCommand kiln_shore_commands[] = {
    {.name = "pick-sea-level",
     .label = N_("Pick Sea Level"),
     .help = N_("Set the sea's level with the next click on the ground"),
     .icon = "color-select-symbolic",
     .section = KILN_SECTION_MAP,
     .is_on = is_picking,
     .run = toggle_picking},
    {NULL},
};
