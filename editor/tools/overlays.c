#include "editor/tools/overlays.h"

#include "editor/tools/catalogue.h"
#include "editor/tools/obstruction-overlay.h"
#include "editor/tools/passability-map.h"
#include "editor/tools/tile-hand.h"
#include "editor/tools/tool.h"

#define MICROSECONDS_A_FRAME 30000

typedef enum {
  PASSABILITY,
  OBSTRUCTIONS,
  GRID,
  WIREFRAME,
  N_OVERLAYS
} Overlay;

typedef struct {
  gboolean is_on[N_OVERLAYS];
  const char *class_name;          /* Interned; NULL until one is chosen. */
  KilnPassabilityMap *passability; /* NULL until it is first shown. */
  KilnDrawGuides guides;
} Overlays;

static void clear_overlays(gpointer state)
{
  g_clear_pointer(&((Overlays *)state)->passability, kiln_passability_map_free);
}

static Overlays *get_overlays(KilnToolbox *toolbox)
{
  static const KilnTool keeper = {.state_size = sizeof(Overlays), .clear_state = clear_overlays};
  return kiln_toolbox_get_state(toolbox, &keeper);
}

const char *kiln_overlays_get_class(KilnToolbox *toolbox)
{
  const char *chosen = get_overlays(toolbox)->class_name;
  return chosen != NULL ? chosen : "default";
}

static const KilnCellMap *update_passability(KilnToolbox *toolbox, KilnDrawList *list)
{
  Overlays *overlays = get_overlays(toolbox);
  if (overlays->passability == NULL)
    overlays->passability = kiln_passability_map_new(toolbox->stage);
  if (!kiln_passability_map_update(overlays->passability, kiln_overlays_get_class(toolbox),
                                   &list->passes[KILN_PASS_MAIN].frustum,
                                   g_get_monotonic_time() + MICROSECONDS_A_FRAME))
    list->n_loading++;
  return kiln_passability_map_get_cells(overlays->passability);
}

void kiln_overlays_draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  Overlays *overlays = get_overlays(toolbox);
  gboolean shows_cells =
      toolbox->tool == &kiln_tile_tool && kiln_option_get(toolbox, &kiln_tile_grid).boolean;
  float cell_size = shows_cells ? kiln_tile_hand_get_metres(toolbox) : 0;
  overlays->guides =
      (KilnDrawGuides){overlays->is_on[GRID] || cell_size > 0, overlays->is_on[WIREFRAME],
                       overlays->is_on[PASSABILITY] ? update_passability(toolbox, list) : NULL, cell_size};
  kiln_draw_list_add_guides(list, &overlays->guides);
  if (overlays->is_on[OBSTRUCTIONS])
    kiln_obstruction_overlay_draw(toolbox->stage, list);
}

static gboolean toggle(KilnCall *call, GError **error)
{
  gboolean *is_on = &get_overlays(call->toolbox)->is_on[call->command->variant];
  *is_on = !*is_on;
  return TRUE;
}

static gboolean shows_passability(KilnToolbox *toolbox)
{
  return get_overlays(toolbox)->is_on[PASSABILITY];
}

static gboolean shows_obstructions(KilnToolbox *toolbox)
{
  return get_overlays(toolbox)->is_on[OBSTRUCTIONS];
}

static gboolean shows_grid(KilnToolbox *toolbox)
{
  return get_overlays(toolbox)->is_on[GRID];
}

static gboolean shows_wireframe(KilnToolbox *toolbox)
{
  return get_overlays(toolbox)->is_on[WIREFRAME];
}

static gboolean choose_class(KilnCall *call, GError **error)
{
  const char *name = call->arguments[0].text;
  g_autoptr(KilnPassabilities) classes = kiln_passabilities_load(call->project->vfs, NULL);
  if (kiln_passabilities_find(classes, name) < 0) {
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; i < classes->classes->len; i++)
      g_string_append_printf(known, "%s%s", i > 0 ? ", " : "",
                             g_array_index(classes->classes, KilnPassability, i).name);
    return kiln_fail(error, NULL, 0, _("No passability class is called “%s”; there are %s"), name,
                     known->str);
  }
  get_overlays(call->toolbox)->class_name = g_intern_string(name);
  get_overlays(call->toolbox)->is_on[PASSABILITY] = TRUE;
  return TRUE;
}

static const KilnField class_parameter = {.key = "class",
                                          .type = KILN_FIELD_TEXT,
                                          .initial = "default",
                                          .help = N_("One of the classes in simulation/data/pathfinder.xml")};

const KilnCommand kiln_overlay_commands[] = {
    {.name = "show-grid",
     .label = N_("Grid"),
     .help = N_("Draw the tiles on the ground, with every eighth line stronger"),
     .keys = "g",
     .section = KILN_SECTION_VIEW,
     .is_on = shows_grid,
     .run = toggle,
     .variant = GRID},
    {.name = "show-wireframe",
     .label = N_("Wireframe"),
     .help = N_("Draw the edges of the ground’s triangles"),
     .keys = "<Shift>g",
     .section = KILN_SECTION_VIEW,
     .is_on = shows_wireframe,
     .run = toggle,
     .variant = WIREFRAME},
    {.name = "show-obstructions",
     .label = N_("Obstructions"),
     .help = N_("Outline whatever is in the way of units and characters"),
     .keys = "<Alt>o",
     .section = KILN_SECTION_VIEW,
     .is_on = shows_obstructions,
     .run = toggle,
     .variant = OBSTRUCTIONS},
    {.name = "show-passability",
     .label = N_("Passability"),
     .help = N_("Tint the ground where units of one class cannot go"),
     .keys = "<Alt>g",
     .section = KILN_SECTION_VIEW,
     .is_on = shows_passability,
     .run = toggle,
     .variant = PASSABILITY},
    {.name = "show-passability-class",
     .label = N_("Passability Class"),
     .help = N_("Show passability, for a class"),
     .section = KILN_SECTION_VIEW,
     .is_unlisted = TRUE,
     .parameters = &class_parameter,
     .n_parameters = 1,
     .run = choose_class},
    {NULL},
};
