#include "runtime/render/census.h"

#include "runtime/render/scene-private.h"

void kiln_scene_visit_seen(const KilnScene *scene, void (*visit)(gpointer data, const KilnVisual *visual),
                           gpointer data)
{
  GHashTableIter iter;
  gpointer instance;
  g_hash_table_iter_init(&iter, scene->instances);
  while (g_hash_table_iter_next(&iter, NULL, &instance)) {
    const KilnVisual *visual = &((const KilnInstance *)instance)->visual;
    if (visual->actor.path != NULL && !visual->is_editor_only && !kiln_scene_fog_hides(scene, visual))
      visit(data, visual);
  }
}

const KilnFog *kiln_scene_get_fog(const KilnScene *scene)
{
  return &scene->fog;
}

const KilnSceneDesc *kiln_scene_get_desc(const KilnScene *scene)
{
  return &scene->desc;
}
