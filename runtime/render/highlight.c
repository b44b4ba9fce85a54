/* Lists the meshes of marked entities again, in the slots that the picture was drawn from. */
#include "runtime/base/hash.h"
#include "runtime/render/pick.h"
#include "runtime/render/scene-private.h"

/* An outline is a few pixels wide, and so hides a coarser shape than the picture does. */
#define TOLERATED_PIXELS 1.5f

static void add_part(KilnScene *scene, const KilnDrawList *list, const KilnPiece *piece, KilnBox *bounds)
{
  float distance = kiln_view_get_distance(&list->view, piece->centre);
  if (piece->radius < scene->smallest_drawn * distance ||
      !kiln_frustum_touches(&list->passes[KILN_PASS_MAIN].frustum, piece->centre, piece->radius))
    return;

  float tolerance = TOLERATED_PIXELS * distance / kiln_view_get_focal_length(&list->view) / piece->scale;
  kiln_batcher_add(&scene->batcher, piece->bin, &piece->slot, 1, KILN_IN_MAIN, distance, tolerance);
  if (bounds == NULL)
    return;
  *bounds = kiln_box_add_point(*bounds, glms_vec3_subs(piece->centre, piece->radius));
  *bounds = kiln_box_add_point(*bounds, glms_vec3_adds(piece->centre, piece->radius));
}

/* `bounds`, unless it is NULL, grows to hold it. */
static void add_instance(KilnScene *scene, const KilnDrawList *list, const KilnInstance *instance,
                         KilnBox *bounds)
{
  const GArray *pieces = scene->cells[instance->cell].pieces;
  for (guint i = 0; i < instance->n_pieces; i++)
    add_part(scene, list, &g_array_index(pieces, KilnPiece, instance->first_piece + i), bounds);
  if (instance->is_still || instance->rig == NULL || instance->posed_build != scene->n_builds)
    return;

  for (guint i = 0; i < instance->rig->n_pieces; i++) {
    const KilnRigPiece *piece = &instance->rig->pieces[i];
    add_part(scene, list,
             &(KilnPiece){.centre = glms_vec3(instance->transform.col[3]),
                          .radius = instance->model->reach * instance->scale,
                          .bin = piece->bin,
                          .slot = instance->posed_slot + piece->slot,
                          .scale = instance->scale},
             bounds);
  }
}

void kiln_scene_highlight(KilnScene *scene, KilnDrawList *list, KilnHighlight kind, const KilnEntityId *ids,
                          guint count, GArray *shapeless)
{
  for (guint i = 0; i < count; i++) {
    const KilnInstance *instance = g_hash_table_lookup(scene->instances, GUINT_TO_POINTER(ids[i]));
    if (instance == NULL || instance->model == NULL)
      continue;
    if (instance->model->n_triangles > 0)
      add_instance(scene, list, instance, &list->highlight_bounds);
    else if (shapeless != NULL &&
             kiln_frustum_touches(&list->passes[KILN_PASS_MAIN].frustum,
                                  glms_vec3(instance->transform.col[3]), instance->model->influence))
      g_array_append_val(shapeless, ids[i]);
  }
  kiln_batcher_finish_into(&scene->batcher, list, list->highlights[kind], list->highlights[kind]);
}

void kiln_scene_show_through(KilnScene *scene, KilnDrawList *list, const KilnEntityId *ids, guint count)
{
  g_autoptr(GPtrArray) instances = g_ptr_array_sized_new(count);
  for (guint i = 0; i < count; i++) {
    KilnInstance *instance = g_hash_table_lookup(scene->instances, GUINT_TO_POINTER(ids[i]));
    if (instance != NULL && instance->model != NULL)
      g_ptr_array_add(instances, instance);
  }
  for (int player = 0; player <= KILN_MAX_PLAYERS; player++) {
    for (guint i = 0; i < instances->len; i++) {
      const KilnInstance *instance = instances->pdata[i];
      if (instance->visual.player == player)
        add_instance(scene, list, instance, NULL);
    }
    kiln_batcher_finish_into(&scene->batcher, list, list->seen_through[player], list->seen_through[player]);
  }
  KilnHash hash = {list->fingerprint};
  kiln_hash_add_bytes(&hash, (const char *)ids, count * sizeof *ids);
  list->fingerprint = hash.value;
}
