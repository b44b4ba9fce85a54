#include "runtime/sim/world-private.h"

static const KilnField fields[] = {
    {.key = "Active",
     .type = KILN_FIELD_BOOLEAN,
     .initial = "true",
     .help = N_("Off lets things pass through the mesh"),
     .offset = offsetof(KilnCollider, is_active)},
    {.key = "Mesh",
     .type = KILN_FIELD_FILE,
     .folder = "art/meshes/",
     .help = N_("A simpler mesh to use in place of the actor's own"),
     .offset = offsetof(KilnCollider, mesh)},
};

static void update(KilnWorld *world, void *component, const KilnPosition *position)
{
  KilnCollider *collider = component;
  const KilnVisualActor *visual = kiln_entity_get(world, collider->entity, KILN_VISUAL_ACTOR);
  gboolean uses_actor = collider->mesh.path == NULL && visual != NULL;
  KilnReference source = uses_actor ? kiln_visual_actor_get_actor(visual) : collider->mesh;
  if (!collider->is_active)
    source.path = NULL;
  if (source.path == collider->shape_path)
    return;

  collider->shape_path = source.path;
  if (source.path == NULL)
    collider->shape = NULL;
  else if (uses_actor)
    collider->shape = kiln_shapes_get_actor(world->shapes, source, visual->seed);
  else
    collider->shape = kiln_shapes_get_mesh(world->shapes, source);
}

static void act(void *component, const char *action)
{
  ((KilnCollider *)component)->is_active = g_str_equal(action, "Enable");
}

const KilnNativeType kiln_collider_type = {
    .description = {"Collider",
                    N_("Its very triangles meet rays and projectiles, and characters walk on them"), 1,
                    fields, G_N_ELEMENTS(fields), .actions = kiln_switch_actions},
    .size = sizeof(KilnCollider),
    .update = update,
    .act = act,
};
