/* Click to place the chosen template; keep the button down and drag to turn it. */
#include "editor/document/map-edit.h"
#include "editor/tools/selection.h"
#include "editor/tools/tool.h"

const KilnOption kiln_place_template = {.field = {"template", N_("Template"), KILN_FIELD_TEXT},
                                        .place = KILN_OPTION_UNSHOWN};

/* Negative for something that no player can own. Nature's things go to player 0. */
static int choose_player(KilnToolbox *toolbox, const char *template_name)
{
  const KilnParam *values = kiln_templates_get(kiln_world_get_templates(kiln_stage_get_world(toolbox->stage)),
                                               template_name, (KilnOrigin){0});
  if (kiln_param_find(values, "Ownership") == NULL)
    return -1;
  return g_str_has_prefix(template_name, "gaia/") ? 0 : 1;
}

static KilnPlacement describe(KilnToolbox *toolbox, const char *template_name)
{
  return (KilnPlacement){
      .name = "",
      .template_name = template_name,
      .player = choose_player(toolbox, template_name),
      .x = kiln_round_to_centimetres(toolbox->ground.x),
      .z = kiln_round_to_centimetres(toolbox->ground.z),
      .yaw = toolbox->place.yaw,
      .seed = toolbox->place.seed,
  };
}

void kiln_place_preview(KilnToolbox *toolbox, const char *template_name)
{
  if (template_name == NULL || !toolbox->is_on_ground) {
    kiln_stage_set_ghost(toolbox->stage, NULL);
    return;
  }
  KilnPlacement ghost = describe(toolbox, template_name);
  ghost.player = MAX(ghost.player, 0);
  kiln_stage_set_ghost(toolbox->stage, &ghost);
}

void kiln_place_entity(KilnToolbox *toolbox, const char *template_name)
{
  kiln_stage_set_ghost(toolbox->stage, NULL);
  if (template_name == NULL || !toolbox->is_on_ground)
    return;

  KilnPlacement placement = describe(toolbox, template_name);
  placement.id = kiln_stage_make_id(toolbox->stage);
  g_autofree char *title = kiln_template_dup_title(template_name);
  g_autofree char *step_name = g_strdup_printf(_("Place %s"), title);
  kiln_map_add_entity(kiln_toolbox_edit(toolbox, step_name), kiln_stage_get_map(toolbox->stage), &placement);
  kiln_stage_select(toolbox->stage, placement.id);

  toolbox->place.seed = g_random_int_range(0, G_MAXUINT16);
  toolbox->place.entity = placement.id;
  toolbox->place.centre = toolbox->ground;
}

static KilnMovement hover(KilnToolbox *toolbox)
{
  const char *template_name = kiln_option_get_name(toolbox, &kiln_place_template);
  kiln_place_preview(toolbox, template_name);
  return template_name != NULL ? KILN_PICTURE_MOVED : KILN_NOTHING_MOVED;
}

static void press(KilnToolbox *toolbox)
{
  kiln_place_entity(toolbox, kiln_option_get_name(toolbox, &kiln_place_template));
}

static void drag(KilnToolbox *toolbox)
{
  KilnNode node = kiln_stage_find(toolbox->stage, toolbox->place.entity);
  if (node != 0 && toolbox->transaction != NULL && toolbox->has_moved &&
      kiln_toolbox_aim(toolbox, toolbox->place.centre, &toolbox->place.yaw))
    kiln_map_turn_entity(toolbox->transaction, kiln_stage_get_map(toolbox->stage), node, toolbox->place.yaw);
}

static const char *get_hint(KilnToolbox *toolbox)
{
  if (kiln_option_get_name(toolbox, &kiln_place_template) == NULL)
    return _("Choose something to place from the assets below");
  return _("Click to place · Drag to turn it as you place · Esc returns to selecting");
}

const KilnTool kiln_place_tool = {.name = "place",
                                  .label = N_("Place"),
                                  .help = N_("Put entities and scenery on the map"),
                                  .icon = "kiln-place-symbolic",
                                  .keys = "w",
                                  .options = (const KilnOption *const[]){&kiln_place_template, NULL},
                                  .get_hint = get_hint,
                                  .hover = hover,
                                  .press = press,
                                  .drag = drag};
