#include "editor/tools/camera-commands.h"
#include "editor/project/preferences.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/selection.h"
#include "editor/tools/tool.h"

static const KilnPreference prefer_minimap = {"minimap", 1, 0, 1};

KilnNavigator *kiln_toolbox_get_navigator(KilnToolbox *toolbox)
{
  return &toolbox->navigator;
}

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

static gboolean is_flying(KilnToolbox *toolbox)
{
  return toolbox->navigator.is_flying;
}

static gboolean toggle_flying(KilnCall *call, GError **error)
{
  call->toolbox->navigator.is_flying = !is_flying(call->toolbox);
  return !is_flying(call->toolbox) || !is_top_view(call->toolbox) || toggle_top_view(call, error);
}

gboolean kiln_toolbox_shows_minimap(KilnToolbox *toolbox)
{
  return kiln_preference_get(&prefer_minimap) != 0;
}

static gboolean toggle_minimap(KilnCall *call, GError **error)
{
  kiln_preference_set(&prefer_minimap, !kiln_toolbox_shows_minimap(call->toolbox));
  return TRUE;
}

static gboolean look_at(KilnCall *call, GError **error)
{
  kiln_navigator_go_to(kiln_stage_get_view(call->stage), kiln_stage_get_map(call->stage)->terrain,
                       (float)call->arguments[0].number, (float)call->arguments[1].number);
  call->toolbox->is_on_ground = FALSE;
  return TRUE;
}

static const KilnField place_parameters[] = {
    {.key = "x",
     .type = KILN_FIELD_NUMBER,
     .max = KILN_MAX_COORDINATE,
     .unit = "m",
     .help = N_("East from the map’s south-west corner")},
    {.key = "z",
     .type = KILN_FIELD_NUMBER,
     .max = KILN_MAX_COORDINATE,
     .unit = "m",
     .help = N_("North from the map’s south-west corner")},
};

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
    {.name = "fly",
     .label = N_("Fly"),
     .help = N_("Fly with W, A, S, D, Q and E, and look around with the right button"),
     .icon = "airplane-mode-symbolic",
     .keys = "<Shift>f",
     .section = KILN_SECTION_VIEW,
     .is_on = is_flying,
     .run = toggle_flying},
    {.name = "look-at",
     .label = N_("Go to Place"),
     .help = N_("Bring a place on the map to the middle of the view"),
     .section = KILN_SECTION_VIEW,
     .parameters = place_parameters,
     .n_parameters = G_N_ELEMENTS(place_parameters),
     .run = look_at},
    {.name = "show-minimap",
     .label = N_("Minimap"),
     .help = N_("Show the whole map in a corner of the view"),
     .icon = "kiln-minimap-symbolic",
     .keys = "m",
     .section = KILN_SECTION_VIEW,
     .is_on = kiln_toolbox_shows_minimap,
     .run = toggle_minimap},
    {NULL},
};
