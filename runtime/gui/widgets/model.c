/* An actor or a template in a scene of its own. */
#include "runtime/gui/behaviour.h"
#include "runtime/render/portrait.h"

#define NATURAL_SIDE 180  /* Standard units. */
#define LARGEST_SIDE 2048 /* Pixels. */

enum {
  SITTER = 1 /* The entity that kiln_portrait_aim() looks at. */
};

typedef struct {
  KilnScene *scene;
  KilnDrawList *list;
  KilnVisual visual;
  gboolean has_looked; /* For what it shows, so that a broken template is tried once. */
  gboolean is_built;
  double seconds, turn; /* The turn is in degrees. */
} Memory;

static void clear(KilnWidget *widget)
{
  Memory *memory = widget->memory;
  if (memory->scene == NULL)
    return;
  g_ptr_array_add(widget->page->kit->retired_lists, memory->list);
  g_ptr_array_add(widget->page->kit->retired_scenes, memory->scene);
}

/* The scene stays, since the last painting may still borrow from it. */
static void changed(KilnWidget *widget, KilnGuiAttribute attribute)
{
  if (attribute == KILN_GUI_TEMPLATE || attribute == KILN_GUI_ACTOR)
    ((Memory *)widget->memory)->has_looked = FALSE;
}

static vec2s measure(KilnWidget *widget, float width)
{
  return glms_vec2_scale(glms_vec2_one(), kiln_widget_scale(widget, NATURAL_SIDE));
}

/* Its id is 0 if there is nothing to see. */
static KilnVisual find_visual(const KilnWidget *widget)
{
  KilnGuiKit *kit = widget->page->kit;
  gboolean is_template = kiln_widget_has_text(widget, KILN_GUI_TEMPLATE);
  if (!is_template && !kiln_widget_has_text(widget, KILN_GUI_ACTOR))
    return (KilnVisual){0};
  g_autofree char *name =
      g_strconcat(is_template ? "" : KILN_SCENERY_PREFIX,
                  kiln_widget_get_text(widget, is_template ? KILN_GUI_TEMPLATE : KILN_GUI_ACTOR), NULL);
  if (kit->studio == NULL)
    kit->studio = kiln_world_new(&(KilnWorldDesc){.vfs = kit->desc.vfs, .problems = kit->desc.problems});

  kiln_world_spawn(
      kit->studio, NULL,
      &(KilnPlacement){
          .id = SITTER, .name = "", .template_name = name, .template_origin = widget->origin, .player = 1});
  g_autoptr(KilnOutput) output = kiln_output_new();
  kiln_world_publish(kit->studio, output);
  kiln_world_destroy(kit->studio, SITTER);
  const KilnVisual *visual = g_hash_table_lookup(output->visuals, GUINT_TO_POINTER(SITTER));
  return visual != NULL && visual->actor.path != NULL ? *visual : (KilnVisual){0};
}

static void pose(KilnWidget *widget)
{
  Memory *memory = widget->memory;
  const KilnGuiKitDesc *desc = &widget->page->kit->desc;
  if (memory->scene == NULL) {
    memory->scene = kiln_scene_new(
        &(KilnSceneDesc){desc->vfs, desc->assets, desc->problems, .environment = kiln_environment_default()});
    memory->list = kiln_draw_list_new();
  }
  g_autofree char *animation = g_ascii_strdown(kiln_widget_get_text(widget, KILN_GUI_ANIMATION), -1);
  memory->visual.animation = g_intern_string(animation);
  memory->visual.player = kiln_widget_get(widget, KILN_GUI_PLAYER);

  /* Facing south, it looks at the camera. */
  memory->visual.yaw =
      KILN_PI + glm_rad((float)(kiln_widget_get_number(widget, KILN_GUI_YAW) + memory->turn));
  kiln_scene_set_visual(memory->scene, &memory->visual, memory->seconds, 0);
}

static void zoom(KilnScene *scene, KilnView *view, float factor)
{
  KilnWhereabouts whereabouts;
  if (factor == 1 || !kiln_scene_locate(scene, SITTER, 0, &whereabouts) ||
      kiln_box_is_empty(whereabouts.bounds))
    return;
  vec3s forward = kiln_camera_get_axes(&view->camera).forward;
  float distance =
      glms_vec3_dot(glms_vec3_sub(kiln_box_centre(whereabouts.bounds), view->camera.eye), forward);
  view->camera.eye = kiln_ray_at((KilnRay){view->camera.eye, forward}, distance * (1 - 1 / factor));
}

static gboolean update(KilnWidget *widget, double seconds)
{
  Memory *memory = widget->memory;
  if (!memory->has_looked)
    memory->visual = find_visual(widget);
  memory->has_looked = TRUE;
  memory->is_built = FALSE;
  KilnArea area = kiln_area_snap(kiln_widget_get_inside(widget));
  if (memory->visual.id == 0 || kiln_area_is_empty(kiln_widget_get_shown_box(widget)) ||
      kiln_area_is_empty(area))
    return FALSE;

  memory->seconds += seconds;
  memory->turn = fmod(memory->turn + seconds * kiln_widget_get_number(widget, KILN_GUI_SPIN), 360);
  pose(widget);
  float shrink = fminf(LARGEST_SIDE / fmaxf(area.width, area.height), 1);
  KilnFrame frame = {
      .view = {.width = ceilf(area.width * shrink), .height = ceilf(area.height * shrink)},
      .quality = KILN_QUALITY_LOW,
      .effects = kiln_effects_for_quality(KILN_QUALITY_LOW) | KILN_WITH(ANTI_ALIASING),
      .seconds = memory->seconds,
  };
  if (kiln_portrait_aim(memory->scene, &frame.view)) {
    zoom(memory->scene, &frame.view, (float)kiln_widget_get_number(widget, KILN_GUI_ZOOM));
    kiln_scene_build(memory->scene, &frame, memory->list);
    g_array_set_size(kiln_scene_get_events(memory->scene), 0);
    memory->is_built = TRUE;
  }
  return TRUE;
}

static void paint(KilnWidget *widget, KilnPainting *painting)
{
  const Memory *memory = widget->memory;
  if (memory->is_built)
    kiln_painting_add_view(painting, kiln_area_snap(kiln_widget_get_inside(widget)), memory->list);
  if (memory->visual.id != 0 && (!memory->is_built || memory->list->n_loading > 0))
    widget->page->is_loading = TRUE;
}

const KilnBehaviour kiln_model_behaviour = {sizeof(Memory),     .clear = clear,   .changed = changed,
                                            .measure = measure, .update = update, .paint = paint};
