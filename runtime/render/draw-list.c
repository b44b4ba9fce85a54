#include "runtime/render/draw-list.h"

KilnDrawList *kiln_draw_list_new(void)
{
  KilnDrawList *list = g_new0(KilnDrawList, 1);
  for (int i = 0; i < KILN_N_PASSES; i++)
    list->passes[i].batches = g_array_new(FALSE, FALSE, sizeof(KilnDrawBatch));
  for (int i = 0; i < KILN_N_HIGHLIGHTS; i++)
    list->highlights[i] = g_array_new(FALSE, FALSE, sizeof(KilnDrawBatch));
  for (int i = 0; i <= KILN_MAX_PLAYERS; i++)
    list->seen_through[i] = g_array_new(FALSE, FALSE, sizeof(KilnDrawBatch));
  list->lights = g_array_new(FALSE, FALSE, sizeof(KilnDrawLight));
  list->top_ranks = g_array_new(FALSE, FALSE, sizeof(KilnDrawRank));
  list->instances = g_array_new(FALSE, FALSE, sizeof(guint32));
  list->translucent = g_array_new(FALSE, FALSE, sizeof(KilnDrawBatch));
  list->packets = g_array_new(FALSE, FALSE, sizeof(KilnPosePacket));
  list->overlay = g_array_new(FALSE, FALSE, sizeof(KilnOverlayVertex));
  return list;
}

static void for_each_array(KilnDrawList *list, void (*visit)(GArray *array))
{
  GArray *arrays[] = {list->lights,      list->top_ranks, list->instances,
                      list->translucent, list->packets,   list->overlay};
  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    visit(arrays[i]);
  for (int i = 0; i < KILN_N_PASSES; i++)
    visit(list->passes[i].batches);
  for (int i = 0; i < KILN_N_HIGHLIGHTS; i++)
    visit(list->highlights[i]);
  for (int i = 0; i <= KILN_MAX_PLAYERS; i++)
    visit(list->seen_through[i]);
}

void kiln_draw_list_free(KilnDrawList *list)
{
  if (list == NULL)
    return;
  for_each_array(list, g_array_unref);
  kiln_table_clear(&list->entities);
  kiln_shroud_clear(&list->shroud);
  g_free(list);
}

static void empty_array(GArray *array)
{
  g_array_set_size(array, 0);
}

void kiln_draw_list_clear(KilnDrawList *list)
{
  for_each_array(list, empty_array);
  for (int i = 0; i < KILN_N_PASSES; i++)
    list->passes[i].is_active = FALSE;
  kiln_table_empty(&list->entities);
  kiln_shroud_clear(&list->shroud);
  list->cascades = (KilnCascades){0};
  list->treads.count = 0;
  list->highlight_bounds = kiln_box_empty();
  list->is_under_water = FALSE;
  list->parts = (struct KilnContributions){0};
  list->n_wanted = list->n_loading = 0;
}

void kiln_draw_list_note_rank(KilnDrawList *list, KilnDrawRank rank)
{
  if (!rank.is_on_top)
    return;
  guint place = 0;
  while (place < list->top_ranks->len &&
         g_array_index(list->top_ranks, KilnDrawRank, place).order < rank.order)
    place++;
  if (place == list->top_ranks->len ||
      g_array_index(list->top_ranks, KilnDrawRank, place).order != rank.order)
    g_array_insert_val(list->top_ranks, place, rank);
}

double kiln_draw_list_get_progress(const KilnDrawList *list)
{
  /* The rest is for textures, which follow the meshes. */
  const double share_of_models = 0.9;
  return share_of_models * (1 - (double)list->n_loading / MAX(list->n_wanted, MAX(list->n_loading, 1)));
}
