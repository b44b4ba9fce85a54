/* Paints the chosen ground type: softly into alpha maps, or tile by tile on a .pmp terrain. */
#include "editor/document/map-edit.h"
#include "editor/tools/brush.h"

const KilnOption kiln_paint_ground = {.field = {"ground", N_("Ground"), KILN_FIELD_TEXT},
                                      .place = KILN_OPTION_UNSHOWN};

/* Moves the layer's alpha towards `goal` under the brush. */
static void blend_layer(KilnToolbox *toolbox, const KilnFootprint *footprint, int layer, int goal)
{
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  g_autofree guint8 *alpha = g_malloc(footprint->count);
  kiln_terrain_read(map->terrain, layer, footprint->rect, alpha);

  /* Rounding towards the goal lets repeated dabs reach it exactly. */
  for (gsize i = 0; i < footprint->count; i++) {
    float step = (float)(goal - alpha[i]) * footprint->weights[i] *
                 kiln_option_get_number(toolbox, &kiln_brush_strength);
    alpha[i] = (guint8)(alpha[i] + (int)copysignf(ceilf(fabsf(step)), step));
  }
  kiln_transaction_patch_terrain(toolbox->transaction, map, layer, footprint->rect, alpha);
}

/* The layer gains, and those above it give way, so what is painted shows whatever its place in the order. */
static void paint_alpha(KilnToolbox *toolbox, int layer, vec3s centre)
{
  int n_layers = (int)kiln_stage_get_map(toolbox->stage)->terrain->layers->len;
  g_auto(KilnFootprint) footprint = kiln_brush_cover(toolbox, 1, centre);
  for (int other = MAX(layer, 1); other < n_layers && footprint.count > 0; other++)
    blend_layer(toolbox, &footprint, other, other == layer ? 255 : 0);
}

/* Painted tiles rank above all the other ground around them, so that it is they that spread at the border. */
static gint32 choose_priority(const KilnTerrain *terrain, KilnRect rect, int layer)
{
  KilnRect around =
      kiln_rect_intersect(kiln_rect_grow(rect, 1), kiln_terrain_plane_rect(terrain, KILN_PLANE_TILES));
  gint32 priority = 0;
  for (int z = around.z; z < around.z + around.depth; z++) {
    for (int x = around.x; x < around.x + around.width; x++) {
      KilnTile tile = terrain->tiles[z * terrain->shape.tiles_x + x];
      priority = MAX(priority, tile.priority + (tile.layer != layer && tile.priority < G_MAXINT32));
    }
  }
  return priority;
}

static void paint_tiles(KilnToolbox *toolbox, int layer, vec3s centre)
{
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  g_auto(KilnFootprint) footprint = kiln_brush_cover(toolbox, KILN_PLANE_TILES, centre);
  g_autofree KilnTile *tiles = g_new(KilnTile, footprint.count);
  kiln_terrain_read(map->terrain, KILN_PLANE_TILES, footprint.rect, tiles);

  gint32 priority = choose_priority(map->terrain, footprint.rect, layer);
  for (gsize i = 0; i < footprint.count; i++)
    if (footprint.weights[i] > 0)
      tiles[i] = (KilnTile){(guint16)layer, tiles[i].unused, priority};
  kiln_transaction_patch_terrain(toolbox->transaction, map, KILN_PLANE_TILES, footprint.rect, tiles);
}

static void dab(KilnToolbox *toolbox, vec3s centre)
{
  const char *type = kiln_option_get_name(toolbox, &kiln_paint_ground);
  if (type == NULL)
    return;

  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  g_autofree char *step_name = g_strdup_printf(_("Paint %s"), type);
  int layer = kiln_map_ensure_layer(kiln_toolbox_edit(toolbox, step_name), map, type);
  if (map->terrain->shape.is_tiled)
    paint_tiles(toolbox, layer, centre);
  else
    paint_alpha(toolbox, layer, centre);
}

static const char *get_hint(KilnToolbox *toolbox)
{
  if (kiln_option_get_name(toolbox, &kiln_paint_ground) == NULL)
    return _("Choose a kind of ground from the assets below");
  return _("Drag to paint · [ and ] resize · Esc cancels the stroke");
}

const KilnTool kiln_paint_tool = {
    .name = "paint",
    .label = N_("Paint"),
    .help = N_("Paint the ground"),
    .icon = "kiln-paint-symbolic",
    .keys = "r",
    .options =
        (const KilnOption *const[]){&kiln_paint_ground, &kiln_brush_radius, &kiln_brush_strength, NULL},
    .hides_selection = TRUE,
    .get_hint = get_hint,
    .press = kiln_brush_press,
    .drag = kiln_brush_drag,
    .dab = dab,
    .draw = kiln_brush_draw};
