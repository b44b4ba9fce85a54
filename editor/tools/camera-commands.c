/* Commands that move the editor's camera. */
#include "editor/tools/catalogue.h"
#include "editor/tools/selection.h"
#include "editor/tools/tool.h"

static gboolean frame(KilnCall *call, GError **error)
{
  kiln_selection_frame(call->stage);
  return TRUE;
}

static gboolean toggle_top_view(KilnCall *call, GError **error)
{
  kiln_navigator_toggle_top_view(&call->toolbox->navigator, kiln_stage_get_view(call->stage),
                                 kiln_stage_get_map(call->stage)->terrain);
  call->toolbox->is_on_ground = FALSE;
  return TRUE;
}

static gboolean is_top_view(KilnToolbox *toolbox)
{
  return kiln_stage_get_view(toolbox->stage)->camera.span > 0;
}

const KilnCommand kiln_camera_commands[] = {
    {.name = "frame",
     .label = N_("Frame"),
     .help = N_("Frame the selection, or the whole map"),
     .icon = "zoom-fit-best-symbolic",
     .keys = "f",
     .section = KILN_SECTION_VIEW,
     .run = frame},
    {.name = "top-view",
     .label = N_("Top View"),
     .help = N_("Orthographic view from above"),
     .icon = "kiln-top-view-symbolic",
     .keys = "v",
     .section = KILN_SECTION_VIEW,
     .is_on = is_top_view,
     .run = toggle_top_view},
    {NULL},
};
