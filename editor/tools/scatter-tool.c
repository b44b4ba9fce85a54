/* A brush that strews a set of things over the ground, or sweeps them away. */
#include "editor/tools/brush.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/listing.h"
#include "editor/tools/masks.h"
#include "editor/tools/scatter.h"
#include "editor/tools/traits.h"

typedef struct {
  guint32 stroke_seed;
  gboolean was_offered_set;
} State;

gboolean kiln_scatter_needs_first_set(KilnToolbox *toolbox)
{
  State *state = kiln_toolbox_get_state(toolbox, &kiln_scatter_tool);
  gboolean needs_set = !state->was_offered_set && kiln_option_get_name(toolbox, &kiln_scatter_set) == NULL;
  state->was_offered_set = TRUE;
  return needs_set;
}

static gboolean take_asset(KilnToolbox *toolbox, const char *key)
{
  if (g_str_has_prefix(key, KILN_GROUND_PREFIX))
    return FALSE;
  kiln_scatter_add_item(toolbox, key);
  return TRUE;
}

static void erase(KilnToolbox *toolbox, vec3s centre)
{
  KilnStage *stage = toolbox->stage;
  KilnMasks masks = kiln_masks_read(toolbox);
  double radius = kiln_brush_read(toolbox).radius;
  gboolean takes_all_scenery = kiln_option_get(toolbox, &kiln_scatter_erases).choice == 1;
  g_autoptr(GArray) items = kiln_scatter_get_items(toolbox),
                    doomed = g_array_new(FALSE, FALSE, sizeof(KilnNode));
  g_autoptr(GArray) ids = kiln_stage_find_within(stage, centre.x - radius, centre.z - radius,
                                                 centre.x + radius, centre.z + radius);
  for (guint i = 0; i < ids->len; i++) {
    KilnPlacement placement = kiln_stage_get_placement(stage, g_array_index(ids, KilnEntityId, i));
    if (hypot(placement.x - centre.x, placement.z - centre.z) > radius ||
        kiln_masks_weigh(&masks, (float)placement.x, (float)placement.z) == 0)
      continue;
    gboolean is_wanted = kiln_scatter_find_item(items, placement.template_name) >= 0 ||
                         (takes_all_scenery && kiln_stage_is_scenery(stage, placement.id));
    if (is_wanted && kiln_stage_may_sweep_away(stage, placement.id))
      g_array_append_val(doomed, placement.node);
  }
  for (guint i = 0; i < doomed->len; i++)
    kiln_transaction_remove(kiln_toolbox_edit(toolbox, _("Erase Scenery")), kiln_stage_get_map(stage),
                            g_array_index(doomed, KilnNode, i));
}

static void dab(KilnToolbox *toolbox, vec3s centre)
{
  const State *state = kiln_toolbox_get_state(toolbox, &kiln_scatter_tool);
  if (kiln_scatter_is_erasing(toolbox) || toolbox->press.shift)
    erase(toolbox, centre);
  else
    kiln_scatter_sow(toolbox, centre, state->stroke_seed);
}

static void press(KilnToolbox *toolbox)
{
  State *state = kiln_toolbox_get_state(toolbox, &kiln_scatter_tool);
  double seed = fmod(fabs(kiln_option_get(toolbox, &kiln_scatter_seed).number), G_MAXUINT32);
  state->stroke_seed = seed != 0 ? (guint32)seed : g_random_int();
  kiln_brush_press(toolbox);
}

static const char *get_hint(KilnToolbox *toolbox)
{
  gboolean erases = kiln_scatter_is_erasing(toolbox);
  gboolean needs_set = !erases || kiln_option_get(toolbox, &kiln_scatter_erases).choice == 0;
  if (needs_set && kiln_option_get_name(toolbox, &kiln_scatter_set) == NULL)
    return _("Click assets below to make a set, or choose a saved one in the Tool pane");
  const char *of_masks = kiln_brush_get_mask_hint(toolbox);
  if (of_masks != NULL)
    return of_masks;
  if (erases)
    return _("Drag to erase · [ and ] resize · Esc cancels the stroke");
  return _("Drag to scatter · Shift erases · [ and ] resize · Click an asset to add it to the set");
}

const KilnTool kiln_scatter_tool = {.name = "scatter",
                                    .label = N_("Scatter"),
                                    .help = N_("Paint forests, meadows and rubble"),
                                    .icon = "kiln-scatter-symbolic",
                                    .keys = "y",
                                    .options = kiln_scatter_options,
                                    .hides_selection = TRUE,
                                    .state_size = sizeof(State),
                                    .get_hint = get_hint,
                                    .press = press,
                                    .drag = kiln_brush_drag,
                                    .dab = dab,
                                    .draw = kiln_brush_draw,
                                    .take_asset = take_asset};
