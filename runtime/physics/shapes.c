#include "runtime/physics/shapes.h"

#include "runtime/physics/shape.h"
#include "shared/formats/mesh.h"
#include "shared/formats/variation.h"

/* Each table also remembers failures, as NULL. */
struct KilnShapes {
  KilnVfs *vfs;
  KilnProblems *problems;
  KilnActors *actors;
  GHashTable *meshes;       /* KilnMesh, by path. */
  GHashTable *mesh_shapes;  /* KilnShape, by path. */
  GHashTable *actor_shapes; /* KilnShape, by the variation's key. */
};

typedef struct {
  KilnVector x, y, z, origin;
} Frame;

typedef struct {
  const KilnMesh *mesh; /* NULL for a part that has none, or is not drawn. */
  Frame frame;
} PlacedPart;

/* Meshes are modelled facing −Z. */
static const Frame half_turn = {.x = {-1, 0, 0}, .y = {0, 1, 0}, .z = {0, 0, -1}};

static GHashTable *new_cache(GDestroyNotify free_value)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
}

KilnShapes *kiln_shapes_new(KilnVfs *vfs, KilnProblems *problems)
{
  KilnShapes *shapes = g_new(KilnShapes, 1);
  *shapes = (KilnShapes){
      .vfs = kiln_vfs_ref(vfs),
      .problems = kiln_problems_ref(problems),
      .actors = kiln_actors_new(vfs, problems),
      .meshes = new_cache((GDestroyNotify)kiln_mesh_free),
      .mesh_shapes = new_cache((GDestroyNotify)kiln_shape_free),
      .actor_shapes = new_cache((GDestroyNotify)kiln_shape_free),
  };
  return shapes;
}

void kiln_shapes_free(KilnShapes *shapes)
{
  if (shapes == NULL)
    return;
  g_hash_table_unref(shapes->actor_shapes);
  g_hash_table_unref(shapes->mesh_shapes);
  g_hash_table_unref(shapes->meshes);
  kiln_actors_free(shapes->actors);
  kiln_problems_unref(shapes->problems);
  kiln_vfs_unref(shapes->vfs);
  g_free(shapes);
}

static const KilnMesh *get_mesh(KilnShapes *shapes, KilnReference reference)
{
  gpointer mesh = NULL;
  if (reference.path == NULL || g_hash_table_lookup_extended(shapes->meshes, reference.path, NULL, &mesh))
    return mesh;

  g_autoptr(GError) error = NULL;
  mesh = kiln_mesh_load(shapes->vfs, reference.path, &error);
  if (mesh == NULL)
    kiln_problems_add_error(shapes->problems, error, reference.origin);
  g_hash_table_insert(shapes->meshes, g_strdup(reference.path), mesh);
  return mesh;
}

static KilnVector to_doubles(const float *values)
{
  return (KilnVector){values[0], values[1], values[2]};
}

static KilnVector place_direction(const Frame *frame, KilnVector direction)
{
  KilnVector sum = kiln_vector_scale(frame->x, direction.x);
  sum = kiln_vector_add(sum, kiln_vector_scale(frame->y, direction.y));
  return kiln_vector_add(sum, kiln_vector_scale(frame->z, direction.z));
}

static KilnVector place_point(const Frame *frame, KilnVector point)
{
  return kiln_vector_add(place_direction(frame, point), frame->origin);
}

static Frame place_frame(const Frame *parent, const mat4s *child)
{
  return (Frame){
      .x = place_direction(parent, to_doubles(child->raw[0])),
      .y = place_direction(parent, to_doubles(child->raw[1])),
      .z = place_direction(parent, to_doubles(child->raw[2])),
      .origin = place_point(parent, to_doubles(child->raw[3])),
  };
}

static KilnShape *build_shape(const PlacedPart *parts, guint n_parts)
{
  g_autoptr(GArray) triangles = g_array_new(FALSE, FALSE, sizeof(KilnTriangle));
  for (guint part = 0; part < n_parts; part++) {
    const KilnMesh *mesh = parts[part].mesh;
    for (guint first = 0; mesh != NULL && first < mesh->n_indices; first += 3) {
      KilnTriangle triangle;
      for (guint i = 0; i < 3; i++) {
        const KilnVertex *vertex = &mesh->vertices[mesh->indices[first + i]];
        triangle.corners[i] = place_point(&parts[part].frame, to_doubles(vertex->position.raw));
      }
      g_array_append_val(triangles, triangle);
    }
  }
  return kiln_shape_new((const KilnTriangle *)triangles->data, triangles->len);
}

const KilnShape *kiln_shapes_get_mesh(KilnShapes *shapes, KilnReference mesh)
{
  gpointer shape = NULL;
  if (mesh.path == NULL || g_hash_table_lookup_extended(shapes->mesh_shapes, mesh.path, NULL, &shape))
    return shape;

  PlacedPart part = {get_mesh(shapes, mesh), half_turn};
  if (part.mesh != NULL)
    shape = build_shape(&part, 1);
  g_hash_table_insert(shapes->mesh_shapes, g_strdup(mesh.path), shape);
  return shape;
}

static PlacedPart place_prop(KilnShapes *shapes, const KilnPart *prop, const PlacedPart *parent)
{
  const KilnActorProp *attachment = &prop->attachment;
  const KilnPropPoint *point =
      parent->mesh != NULL ? kiln_mesh_find_point(parent->mesh, attachment->point) : NULL;
  if (point == NULL)
    return (PlacedPart){0};

  Frame frame = parent->frame;
  if (point->bone != KILN_NO_BONE)
    frame = place_frame(&frame, &parent->mesh->bones[point->bone].rest);
  frame = place_frame(&frame, &point->transform);

  /* One shape serves every place, so a prop that follows the terrain lies as it does on level ground. */
  float rise = MAX(attachment->min_height, 0);
  frame.origin.y += MIN(rise, attachment->max_height);
  return (PlacedPart){get_mesh(shapes, prop->mesh), frame};
}

/* A broken prop is left out; a broken actor gives NULL. */
static KilnShape *build_variation(KilnShapes *shapes, const KilnVariation *variation)
{
  const KilnPart *parts = (const KilnPart *)variation->parts->data;
  if (variation->parts->len == 0 || parts[0].actor == NULL)
    return NULL;

  g_autofree PlacedPart *placed = g_new0(PlacedPart, variation->parts->len);
  placed[0] = (PlacedPart){get_mesh(shapes, parts[0].mesh), half_turn};
  if (placed[0].mesh == NULL && parts[0].mesh.path != NULL)
    return NULL;
  for (guint i = 1; i < variation->parts->len; i++)
    placed[i] = place_prop(shapes, &parts[i], &placed[parts[i].parent]);
  return build_shape(placed, variation->parts->len);
}

const KilnShape *kiln_shapes_get_actor(KilnShapes *shapes, KilnReference actor, guint32 seed)
{
  if (actor.path == NULL)
    return NULL;
  g_autoptr(KilnVariation) variation =
      kiln_variation_new(shapes->actors, actor, seed, g_intern_static_string("idle"), shapes->problems);
  gpointer shape = NULL;
  if (!g_hash_table_lookup_extended(shapes->actor_shapes, variation->key->str, NULL, &shape)) {
    shape = build_variation(shapes, variation);
    g_hash_table_insert(shapes->actor_shapes, g_strdup(variation->key->str), shape);
  }
  return shape;
}
