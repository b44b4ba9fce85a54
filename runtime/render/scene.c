#include "runtime/render/scene-private.h"

static void start_contributors(KilnScene *scene)
{
  scene->context =
      (KilnContributorContext){&scene->desc, kiln_models_get_actors(scene->models), scene->attachments};
  scene->context.waters = scene->waters;
  GPtrArray *states = g_ptr_array_new();
  for (int i = 0; kiln_contributors[i] != NULL; i++) {
    g_ptr_array_add(states, g_malloc0(kiln_contributors[i]->size));
    if (kiln_contributors[i]->init != NULL)
      kiln_contributors[i]->init(states->pdata[i], &scene->context);
  }
  scene->contributors = g_ptr_array_free(states, FALSE);
}

KilnScene *kiln_scene_new(const KilnSceneDesc *desc)
{
  KilnScene *scene = g_new0(KilnScene, 1);
  scene->desc = *desc;
  scene->serial = kiln_serial_next();
  scene->highest_water = -INFINITY;
  kiln_vfs_ref(desc->vfs);
  kiln_problems_ref(desc->problems);
  scene->models = kiln_models_new(desc->vfs, desc->assets, desc->problems);
  scene->instances = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  scene->n_cells = desc->terrain != NULL ? desc->terrain->chunks_x * desc->terrain->chunks_z : 1;
  scene->cells = g_new(KilnCell, scene->n_cells);
  for (int i = 0; i < scene->n_cells; i++)
    kiln_cell_init(&scene->cells[i]);

  scene->free_slots = g_array_new(FALSE, FALSE, sizeof(guint32));
  scene->batcher = kiln_batcher_init();
  scene->rigs = kiln_rigs_init();
  scene->posed = kiln_posed_model_init();
  scene->attachments = g_array_new(FALSE, FALSE, sizeof(KilnAttachment));
  scene->events = g_array_new(FALSE, FALSE, sizeof(KilnAnimationEvent));
  if (desc->terrain != NULL)
    scene->waters = kiln_waters_new(desc->terrain, kiln_environment_get_sea_level(&desc->environment));
  start_contributors(scene);
  return scene;
}

void kiln_scene_free(KilnScene *scene)
{
  if (scene == NULL)
    return;
  for (int i = 0; kiln_contributors[i] != NULL; i++) {
    if (kiln_contributors[i]->clear != NULL)
      kiln_contributors[i]->clear(scene->contributors[i]);
    g_free(scene->contributors[i]);
  }
  g_free(scene->contributors);
  g_clear_pointer(&scene->desc.tile_layers, g_ptr_array_unref);
  kiln_waters_free(scene->waters);
  g_clear_pointer(&scene->baked, kiln_baked_light_unref);
  g_clear_pointer(&scene->materials, g_ptr_array_unref);
  g_array_unref(scene->events);
  g_array_unref(scene->attachments);
  kiln_posed_model_clear(&scene->posed);
  kiln_rigs_clear(&scene->rigs);
  kiln_batcher_clear(&scene->batcher);
  g_array_unref(scene->free_slots);
  kiln_table_clear(&scene->still_slots);

  for (int i = 0; i < scene->n_cells; i++)
    kiln_cell_clear(&scene->cells[i]);
  g_free(scene->cells);
  g_bytes_unref(scene->fog.cells);
  kiln_shroud_clear(&scene->shroud);
  g_hash_table_unref(scene->instances);
  kiln_models_free(scene->models);
  kiln_problems_unref(scene->desc.problems);
  kiln_vfs_unref(scene->desc.vfs);
  g_free(scene);
}

void kiln_scene_set_environment(KilnScene *scene, const KilnEnvironment *environment)
{
  const KilnEnvironment *old = &scene->desc.environment;
  gboolean has_new_colours = FALSE;
  for (int i = 0; i <= KILN_MAX_PLAYERS; i++)
    has_new_colours |= !glms_vec3_eqv(old->player_colours[i], environment->player_colours[i]);
  if (has_new_colours || old->has_water != environment->has_water ||
      old->water_height != environment->water_height)
    for (int i = 0; i < scene->n_cells; i++)
      kiln_cell_stir(scene, &scene->cells[i]);
  scene->desc.environment = *environment;
  if (scene->waters != NULL)
    kiln_waters_set_sea_level(scene->waters, kiln_environment_get_sea_level(environment));
  scene->revision++;
}

void kiln_scene_set_baked_light(KilnScene *scene, KilnBakedLight *baked)
{
  g_clear_pointer(&scene->baked, kiln_baked_light_unref);
  scene->baked = baked != NULL ? kiln_baked_light_ref(baked) : NULL;
  scene->baked_serial = kiln_serial_next();
  for (int i = 0; i < scene->n_cells; i++)
    kiln_cell_stir(scene, &scene->cells[i]);
  scene->revision++;
}

KilnWaters *kiln_scene_get_waters(KilnScene *scene)
{
  if (scene->waters == NULL)
    return NULL;
  guint64 shape = scene->desc.terrain->shape_revision;
  if (shape != scene->flooded_shape)
    kiln_waters_note_sculpting(scene->waters);
  scene->flooded_shape = shape;
  if (kiln_waters_get_revision(scene->waters) == scene->waters_revision)
    return scene->waters;

  /* Whatever floats must be placed again. */
  scene->waters_revision = kiln_waters_get_revision(scene->waters);
  scene->revision++;
  for (int i = 0; i < scene->n_cells; i++) {
    KilnCell *cell = &scene->cells[i];
    float top = kiln_waters_get_chunk_top(scene->waters, i);
    if (fmaxf(top, cell->water_top) > -INFINITY)
      kiln_cell_stir(scene, cell);
    cell->water_top = top;
    scene->highest_water = fmaxf(scene->highest_water, top);
  }
  return scene->waters;
}

void kiln_scene_set_tile_layers(KilnScene *scene, GPtrArray *layers)
{
  g_clear_pointer(&scene->desc.tile_layers, g_ptr_array_unref);
  scene->desc.tile_layers = g_ptr_array_ref(layers);
  scene->revision++;
}

KilnFlatArt *kiln_scene_get_flat_art(KilnScene *scene)
{
  return kiln_actors_get_flat_art(scene->context.actors);
}

void kiln_scene_wait_for_assets(KilnScene *scene)
{
  kiln_assets_wait(scene->desc.assets, 15 * G_TIME_SPAN_MILLISECOND);
}

void kiln_scene_set_visual(KilnScene *scene, const KilnVisual *visual, double now, float glide_seconds)
{
  gboolean is_marker = visual->is_editor_only || (visual->actor.path == NULL && !visual->is_broken);
  if (is_marker && !scene->desc.shows_markers && visual->light.range <= 0) {
    kiln_scene_remove_visual(scene, visual->id);
    return;
  }

  KilnInstance *instance = g_hash_table_lookup(scene->instances, GUINT_TO_POINTER(visual->id));
  if (instance == NULL) {
    double birth = scene->is_populated && !scene->desc.shows_markers ? now : -INFINITY;
    instance = g_new(KilnInstance, 1);
    *instance =
        (KilnInstance){.visual = *visual, .birth = birth, .animation_start = birth, .wanted_start = birth};
    g_hash_table_insert(scene->instances, GUINT_TO_POINTER(visual->id), instance);
  } else {
    kiln_instance_leave_cell(scene, instance);
    kiln_instance_change(instance, visual, now, glide_seconds);
  }
  if (instance->visual.scale == 0)
    instance->visual.scale = 1;
  kiln_instance_enter_cell(scene, instance);
  scene->revision++;
}

void kiln_scene_remove_visual(KilnScene *scene, KilnEntityId id)
{
  KilnInstance *instance = g_hash_table_lookup(scene->instances, GUINT_TO_POINTER(id));
  if (instance == NULL)
    return;
  kiln_instance_leave_cell(scene, instance);
  scene->revision++;
  g_hash_table_remove(scene->instances, GUINT_TO_POINTER(id));
}

static void set_fog(KilnScene *scene, const KilnFog *fog)
{
  g_bytes_unref(scene->fog.cells);
  kiln_shroud_clear(&scene->shroud);
  scene->fog = *fog;
  scene->revision++;
  if (fog->cells != NULL)
    g_bytes_ref(fog->cells);
}

gboolean kiln_scene_fog_hides(const KilnScene *scene, const KilnVisual *visual)
{
  const KilnFog *fog = &scene->fog;
  if (fog->cells == NULL || visual->player == fog->player)
    return FALSE;
  int column = (int)glm_clamp(visual->x / fog->cell_size, 0, (float)fog->width - 1);
  int row = (int)glm_clamp(visual->z / fog->cell_size, 0, (float)fog->depth - 1);
  const guint8 *cells = g_bytes_get_data(fog->cells, NULL);
  return cells[row * fog->width + column] < (visual->stays_in_fog ? KILN_EXPLORED : KILN_VISIBLE);
}

static void remove_all_but(KilnScene *scene, GHashTable *visuals)
{
  g_autoptr(GList) ids = g_hash_table_get_keys(scene->instances);
  for (const GList *id = ids; id != NULL; id = id->next)
    if (!g_hash_table_contains(visuals, id->data))
      kiln_scene_remove_visual(scene, GPOINTER_TO_UINT(id->data));
}

void kiln_scene_apply(KilnScene *scene, const KilnOutput *output, double now, float glide_seconds)
{
  if (output->is_whole)
    remove_all_but(scene, output->visuals);
  if (output->water_sources != NULL && scene->waters != NULL)
    kiln_waters_set_sources(scene->waters, output->water_sources);
  if (output->tile_layers != NULL)
    kiln_scene_set_tile_layers(scene, output->tile_layers);
  if (output->has_new_fog)
    set_fog(scene, &output->fog);

  GHashTableIter iter;
  gpointer id, visual;
  g_hash_table_iter_init(&iter, output->visuals);
  while (g_hash_table_iter_next(&iter, &id, &visual)) {
    if (visual != NULL)
      kiln_scene_set_visual(scene, visual, now, glide_seconds);
    else
      kiln_scene_remove_visual(scene, GPOINTER_TO_UINT(id));
  }
  scene->is_populated |= g_hash_table_size(output->visuals) > 0;
}

gboolean kiln_scene_locate(KilnScene *scene, KilnEntityId id, double now, KilnWhereabouts *whereabouts)
{
  KilnInstance *instance = g_hash_table_lookup(scene->instances, GUINT_TO_POINTER(id));
  if (instance == NULL)
    return FALSE;
  kiln_instance_prepare(scene, instance, now);
  *whereabouts = kiln_instance_locate(scene, instance, now);
  return TRUE;
}

GArray *kiln_scene_get_events(KilnScene *scene)
{
  return scene->events;
}
