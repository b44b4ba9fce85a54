/* Click to place the chosen template or prefab; keep the button down and drag to turn it. */
#include "editor/document/map-edit.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/entity-text.h"
#include "editor/tools/selection.h"
#include "editor/tools/snapping.h"
#include "editor/tools/transform.h"
#include "shared/formats/prefab.h"
#include "shared/terrain/surface.h"
#include "shared/xml/xml-edit.h"

/* Things face south, towards the usual camera, until they are turned. A prefab then lies as it was made. */
#define USUAL_YAW G_PI

const KilnOption kiln_place_template = {
    .field = {"template", N_("Template"), KILN_FIELD_TEXT,
              .help = N_("A template's name, “actor|FILE” for scenery, or “prefab|NAME”")},
    .place = KILN_OPTION_UNSHOWN};

const char *const kiln_owner_choices[] = {"automatic", "0", "1", "2", "3", "4", "5", "6", "7", "8", NULL};
const char *const kiln_owner_labels[] = {N_("Automatic"), N_("Nature"),   N_("Player 1"), N_("Player 2"),
                                         N_("Player 3"),  N_("Player 4"), N_("Player 5"), N_("Player 6"),
                                         N_("Player 7"),  N_("Player 8")};

static const KilnOption owner_option = {
    .field = {"owner", N_("Owner"), KILN_FIELD_CHOICE,
              .help = N_(
                  "For what can be owned. Automatic gives nature its own things, and the rest to player 1"),
              .choices = kiln_owner_choices},
    .choice_labels = kiln_owner_labels};

static gboolean has_fixed_facing(KilnToolbox *toolbox);

static const KilnOption random_turn_option = {
    .field = {"random_turn", N_("Random turn"), KILN_FIELD_BOOLEAN, .help = N_("Each faces its own way")}};

static const KilnOption facing_option = {.field = {"facing", N_("Facing"), KILN_FIELD_NUMBER, "180", 0, 360,
                                                   "°",
                                                   N_("Clockwise from north. Dragging as you place sets it")},
                                         .applies = has_fixed_facing};

static const KilnOption scale_option = {.field = {"scale", N_("Scale"), KILN_FIELD_NUMBER, "1", 0.1, 10, "%",
                                                  N_("Its size, against the one it was made with")},
                                        .is_logarithmic = TRUE};

static const KilnOption variety_option = {.field = {"scale_variety", N_("Vary scale"), KILN_FIELD_NUMBER, "0",
                                                    0, 0.9, "%",
                                                    N_("How much larger or smaller each may be")}};

typedef struct {
  /* Of the next one, so that the preview is what gets placed. 0 until it is needed. */
  guint32 seed;

  GPtrArray *placed; /* The families that the press added. */
  vec3s centre;
  double yaw;

  const char *prefab_name; /* Interned. The next three are of it. */
  guint content_revision;
  KilnXml *prefab;
  GError *flaw;
  GHashTable *groups; /* The names of the map's, once a prefab has needed one. */
} State;

static State *get_state(KilnToolbox *toolbox)
{
  return kiln_toolbox_get_state(toolbox, &kiln_place_tool);
}

static void clear_state(gpointer data)
{
  State *state = data;
  g_clear_pointer(&state->placed, g_ptr_array_unref);
  g_clear_pointer(&state->groups, g_hash_table_unref);
  kiln_xml_free(state->prefab);
  g_clear_error(&state->flaw);
}

static gboolean has_fixed_facing(KilnToolbox *toolbox)
{
  return !kiln_option_get(toolbox, &random_turn_option).boolean;
}

static gboolean is_prefab(const char *name)
{
  return g_str_has_prefix(name, KILN_PREFAB_PREFIX);
}

/* NULL if it cannot be used; the state's flaw then says why. */
static const KilnXml *get_prefab(KilnToolbox *toolbox, const char *name)
{
  State *state = get_state(toolbox);
  const KilnProject *project = kiln_stage_get_project(toolbox->stage);
  if (state->prefab_name != g_intern_string(name) || state->content_revision != project->content_revision) {
    state->prefab_name = g_intern_string(name);
    state->content_revision = project->content_revision;
    g_clear_error(&state->flaw);
    kiln_xml_free(state->prefab);
    state->prefab = kiln_prefab_load(project->vfs, name, &state->flaw);
  }
  return state->prefab;
}

static const KilnParam *get_values(KilnToolbox *toolbox, const char *template_name)
{
  return kiln_templates_get(kiln_world_get_templates(kiln_stage_get_world(toolbox->stage)), template_name,
                            (KilnOrigin){0});
}

/* Undo, or another program, may have taken away what was chosen. */
static gboolean can_place(KilnToolbox *toolbox, const char *name)
{
  if (name == NULL)
    return FALSE;
  if (is_prefab(name))
    return get_prefab(toolbox, name) != NULL;
  return get_values(toolbox, name) != NULL;
}

/* Negative for something that no player can own. */
static int choose_player(KilnToolbox *toolbox, const char *template_name, int automatic)
{
  if (kiln_param_find(get_values(toolbox, template_name), "Ownership") == NULL)
    return -1;
  int choice = kiln_option_get(toolbox, &owner_option).choice;
  return choice > 0 ? choice - 1 : automatic;
}

static guint32 get_seed(KilnToolbox *toolbox)
{
  State *state = get_state(toolbox);
  if (state->seed == 0)
    state->seed = g_random_int_range(1, G_MAXUINT16);
  return state->seed;
}

/* On the ground, or else level with the latest selected. */
static gboolean find_spot(KilnToolbox *toolbox, KilnVector *spot)
{
  const KilnTerrain *terrain = kiln_stage_get_map(toolbox->stage)->terrain;
  KilnPlacement latest =
      kiln_stage_get_placement(toolbox->stage, kiln_stage_get_last_selected(toolbox->stage));
  gboolean is_level = !kiln_option_get(toolbox, &kiln_snap_ground).boolean && latest.id != 0;
  double level = kiln_terrain_height_at(terrain, latest.x, latest.z) + latest.height;
  vec3s point = toolbox->ground;
  if (!toolbox->is_on_ground || (is_level && !kiln_toolbox_cast_at_level(toolbox, (float)level, &point)))
    return FALSE;

  spot->x = kiln_snap_to(toolbox, &kiln_snap_grid, point.x);
  spot->z = kiln_snap_to(toolbox, &kiln_snap_grid, point.z);
  spot->y = is_level ? level - kiln_terrain_height_at(terrain, spot->x, spot->z) : 0;
  return TRUE;
}

/* From the origin, facing the usual way, to the pointer. */
static gboolean plan(KilnToolbox *toolbox, KilnTransform *transform)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(get_seed(toolbox));
  double yaw = kiln_snap_to(toolbox, &kiln_snap_angle, g_rand_double_range(random, 0, 2 * G_PI));
  if (has_fixed_facing(toolbox))
    yaw = kiln_option_get(toolbox, &facing_option).number * G_PI / 180;
  double variety = kiln_option_get(toolbox, &variety_option).number * g_rand_double_range(random, -1, 1);
  *transform = (KilnTransform){
      .factor = kiln_round_to_centimetres(kiln_option_get(toolbox, &scale_option).number * (1 + variety)),
      .axis = {0, 1, 0},
      .angle = yaw - USUAL_YAW,
      .leans = kiln_option_get(toolbox, &kiln_snap_slope).boolean};
  return find_spot(toolbox, &transform->shift);
}

static KilnPlacement describe(KilnToolbox *toolbox, const char *template_name, const KilnTransform *transform)
{
  KilnPlacement start = {
      .name = "",
      .template_name = template_name,
      .player = choose_player(toolbox, template_name, g_str_has_prefix(template_name, "gaia/") ? 0 : 1),
      .yaw = USUAL_YAW,
      .seed = get_seed(toolbox),
  };
  return kiln_transform_place(transform, &start, kiln_stage_get_map(toolbox->stage)->terrain);
}

void kiln_place_preview(KilnToolbox *toolbox, const char *name)
{
  KilnTransform transform;
  if (!can_place(toolbox, name) || !plan(toolbox, &transform)) {
    kiln_stage_set_ghost(toolbox->stage, NULL);
    return;
  }
  if (!is_prefab(name)) {
    KilnPlacement ghost = describe(toolbox, name, &transform);
    ghost.player = MAX(ghost.player, 0);
    kiln_stage_set_ghost(toolbox->stage, &ghost);
    return;
  }

  g_autoptr(GArray) ghosts = kiln_prefab_list_placements(get_prefab(toolbox, name));
  for (guint i = 0; i < ghosts->len; i++) {
    KilnPlacement *ghost = &g_array_index(ghosts, KilnPlacement, i);
    *ghost = kiln_transform_place(&transform, ghost, kiln_stage_get_map(toolbox->stage)->terrain);
    ghost->player = MAX(choose_player(toolbox, ghost->template_name, ghost->player), 0);
  }
  kiln_stage_set_ghosts(toolbox->stage, get_prefab(toolbox, name), (const KilnPlacement *)ghosts->data,
                        ghosts->len);
}

/* Lent. */
static const char *make_group_name(KilnToolbox *toolbox, const char *title)
{
  State *state = get_state(toolbox);
  const KilnXml *xml = kiln_stage_get_map(toolbox->stage)->xml;
  if (state->groups == NULL) {
    state->groups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml))
      if (kiln_xml_attribute(xml, node, "group") != NULL)
        g_hash_table_add(state->groups, g_strdup(kiln_xml_attribute(xml, node, "group")));
  }

  char *name = g_strdup(title);
  for (guint number = 2; g_hash_table_contains(state->groups, name); number++) {
    g_free(name);
    name = g_strdup_printf("%s %u", title, number);
  }
  g_hash_table_add(state->groups, name);
  return name;
}

static void place_prefab(KilnToolbox *toolbox, const char *name, const char *title, KilnTransform transform)
{
  KilnStage *stage = toolbox->stage;
  KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(KilnXml) copy = kiln_prefab_load(kiln_stage_get_project(stage)->vfs, name, NULL);
  if (copy == NULL)
    return;
  const char *group = make_group_name(toolbox, title);
  KILN_XML_FOREACH (node, copy, kiln_xml_root(copy))
    kiln_xml_set_attribute(copy, node, "group", group);
  kiln_entities_insert(toolbox->transaction, stage, copy);

  g_autoptr(GPtrArray) families = kiln_family_gather_selection(stage);
  for (guint i = 0; i < families->len; i++) {
    const GArray *family = families->pdata[i];
    for (guint n = 0; n < family->len; n++) {
      const KilnPlacement *member = &g_array_index(family, KilnPlacement, n);
      int player = choose_player(toolbox, member->template_name, -1);
      if (player >= 0)
        kiln_map_set_player(toolbox->transaction, map, member->node, player);
    }
  }
  kiln_transform_families(toolbox->transaction, map, families, transform);
}

void kiln_place_entity(KilnToolbox *toolbox, const char *name)
{
  KilnStage *stage = toolbox->stage;
  State *state = get_state(toolbox);
  KilnTransform transform;
  g_clear_pointer(&state->placed, g_ptr_array_unref);
  kiln_stage_set_ghost(stage, NULL);
  if (!can_place(toolbox, name) || !plan(toolbox, &transform))
    return;

  g_autofree char *title = kiln_template_dup_title(name), *step_name = g_strdup_printf(_("Place %s"), title);
  KilnTransaction *transaction = kiln_toolbox_edit(toolbox, step_name);
  if (is_prefab(name)) {
    place_prefab(toolbox, name, title, transform);
  } else {
    KilnPlacement placement = describe(toolbox, name, &transform);
    placement.id = kiln_stage_make_id(stage);
    kiln_map_add_entity(transaction, kiln_stage_get_map(stage), &placement);
    kiln_stage_select(stage, placement.id);
  }
  kiln_reselection_watch(toolbox->reselection);

  KilnVector spot = transform.shift;
  double ground = kiln_terrain_height_at(kiln_stage_get_map(stage)->terrain, spot.x, spot.z);
  state->centre = kiln_vec3((float)spot.x, (float)(ground + spot.y), (float)spot.z);
  state->yaw = USUAL_YAW + transform.angle;
  state->placed = kiln_family_gather_selection(stage);
  state->seed = 0;
}

static KilnMovement hover(KilnToolbox *toolbox)
{
  const char *name = kiln_option_get_name(toolbox, &kiln_place_template);
  kiln_place_preview(toolbox, name);
  return name != NULL ? KILN_PICTURE_MOVED : KILN_NOTHING_MOVED;
}

gboolean kiln_place_is_ready(KilnToolbox *toolbox)
{
  return toolbox->tool == &kiln_place_tool && kiln_option_get_name(toolbox, &kiln_place_template) != NULL;
}

static void set_facing(KilnToolbox *toolbox, double degrees)
{
  kiln_option_set(toolbox, &facing_option, (KilnValue){.number = fmod(degrees + 360, 360)});
}

void kiln_place_turn(KilnToolbox *toolbox, double degrees)
{
  kiln_option_set(toolbox, &random_turn_option, (KilnValue){.boolean = FALSE});
  set_facing(toolbox, kiln_option_get(toolbox, &facing_option).number + degrees);
  hover(toolbox);
}

static void press(KilnToolbox *toolbox)
{
  kiln_place_entity(toolbox, kiln_option_get_name(toolbox, &kiln_place_template));
}

static void drag(KilnToolbox *toolbox)
{
  const State *state = get_state(toolbox);
  vec3s target;
  if (state->placed == NULL || toolbox->transaction == NULL || !toolbox->has_moved ||
      !kiln_toolbox_cast_at_level(toolbox, state->centre.y, &target))
    return;

  double yaw =
      kiln_snap_to(toolbox, &kiln_snap_angle, atan2f(target.x - state->centre.x, target.z - state->centre.z));
  set_facing(toolbox, yaw * 180 / G_PI);
  KilnTransform turn = {.pivot = {state->centre.x, 0, state->centre.z},
                        .axis = {0, 1, 0},
                        .angle = yaw - state->yaw,
                        .leans = kiln_option_get(toolbox, &kiln_snap_slope).boolean};
  kiln_transform_families(toolbox->transaction, kiln_stage_get_map(toolbox->stage), state->placed, turn);
}

static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  KilnVector spot;
  if (kiln_stage_get_ghosts(toolbox->stage)->len > 0 && find_spot(toolbox, &spot))
    kiln_snap_draw_grid(toolbox, list, spot.x, spot.z);
}

static const char *get_hint(KilnToolbox *toolbox)
{
  const char *name = kiln_option_get_name(toolbox, &kiln_place_template);
  if (name == NULL)
    return _("Choose something to place from the assets below");
  if (is_prefab(name) && get_prefab(toolbox, name) == NULL)
    return get_state(toolbox)->flaw->message;
  if (!can_place(toolbox, name))
    return _("What was chosen cannot be loaded; choose something else from the assets below");
  return _("Click to place · Drag, or press , and . to turn it · Ctrl snaps · Esc returns to selecting");
}

/* Its settings stay in view, though each click selects what it placed. */
static gboolean needs_pane(KilnToolbox *toolbox)
{
  return TRUE;
}

const KilnTool kiln_place_tool = {
    .name = "place",
    .label = N_("Place"),
    .help = N_("Put entities, scenery and prefabs on the map"),
    .icon = "kiln-place-symbolic",
    .keys = "w",
    .options =
        (const KilnOption *const[]){&kiln_place_template, &owner_option, &random_turn_option, &facing_option,
                                    &scale_option, &variety_option, &kiln_snap, &kiln_snap_grid,
                                    &kiln_snap_angle, &kiln_snap_ground, &kiln_snap_slope, NULL},
    .commands = (const char *const[]){"toggle-snapping", "turn-left", "turn-right", NULL},
    .needs_pane = needs_pane,
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .get_hint = get_hint,
    .hover = hover,
    .press = press,
    .drag = drag,
    .draw = draw};
