#include "editor/bake/tracer.h"

#include "editor/bake/bvh.h"
#include "editor/bake/chance.h"
#include "shared/formats/image.h"
#include "shared/terrain/surface.h"

enum {
  TRIANGLES_PER_LEAF = 4,
  MASK_SIDE = 32,
  MAX_GROUND_STEPS = 256,
};

/* The cross product of its edges points out of its front. */
typedef struct {
  vec3s corner, edges[2];
  vec2s uv, uv_edges[2];
} Triangle;

typedef struct {
  KilnBvh bvh;
  Triangle *triangles; /* In the hierarchy's order. */
} Shape;

/* A texture's mean alpha, over a coarse grid. */
typedef struct {
  float coverage[MASK_SIDE][MASK_SIDE];
} Mask;

typedef struct {
  mat4s to_local;
  const Shape *shape;
  const Mask *mask; /* NULL for a solid. */
  KilnEntityId entity;
  gboolean is_two_sided;
} Obstacle;

struct KilnTracer {
  const KilnTerrain *terrain;
  GHashTable *shapes, *masks; /* By KilnMesh, and by KilnAsset. */
  GArray *obstacles;
  KilnBvh bvh;
};

static Triangle get_triangle(const KilnMesh *mesh, guint number)
{
  const guint32 *indices = &mesh->indices[(gsize)number * 3];
  const KilnVertex *a = &mesh->vertices[indices[0]], *b = &mesh->vertices[indices[1]],
                   *c = &mesh->vertices[indices[2]];
  vec3s to_b = glms_vec3_sub(b->position, a->position), to_c = glms_vec3_sub(c->position, a->position);
  vec2s uv_to_b = glms_vec2_sub(b->uv, a->uv), uv_to_c = glms_vec2_sub(c->uv, a->uv);
  vec3s front = glms_vec3_add(a->normal, glms_vec3_add(b->normal, c->normal));
  if (glms_vec3_dot(glms_vec3_cross(to_b, to_c), front) < 0)
    return (Triangle){a->position, {to_c, to_b}, a->uv, {uv_to_c, uv_to_b}};
  return (Triangle){a->position, {to_b, to_c}, a->uv, {uv_to_b, uv_to_c}};
}

static Shape *shape_new(const KilnMesh *mesh)
{
  guint n_triangles = mesh->n_indices / 3;
  g_autofree KilnBox *boxes = g_new(KilnBox, n_triangles);
  for (guint i = 0; i < n_triangles; i++) {
    boxes[i] = kiln_box_empty();
    for (guint corner = 0; corner < 3; corner++)
      boxes[i] = kiln_box_add_point(boxes[i], mesh->vertices[mesh->indices[3 * i + corner]].position);
  }

  Shape *shape = g_new(Shape, 1);
  *shape = (Shape){kiln_bvh_build(boxes, n_triangles, TRIANGLES_PER_LEAF), g_new(Triangle, n_triangles)};
  for (guint place = 0; place < n_triangles; place++)
    shape->triangles[place] = get_triangle(mesh, shape->bvh.order[place]);
  return shape;
}

static void shape_free(gpointer data)
{
  Shape *shape = data;
  kiln_bvh_clear(&shape->bvh);
  g_free(shape->triangles);
  g_free(shape);
}

static float get_mean_alpha(const guint8 *rgba, const KilnImageLevel *level, int column, int row)
{
  int left = column * level->width / MASK_SIDE,
      right = MAX((column + 1) * level->width / MASK_SIDE, left + 1);
  int top = row * level->height / MASK_SIDE, bottom = MAX((row + 1) * level->height / MASK_SIDE, top + 1);
  guint sum = 0;
  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++)
      sum += rgba[4 * ((gsize)y * level->width + x) + 3];
  return (float)sum / G_MAXUINT8 / (float)((right - left) * (bottom - top));
}

static Mask *mask_new(KilnAssets *assets, KilnAsset *texture)
{
  while (!kiln_asset_request(texture))
    kiln_assets_wait(assets, G_TIME_SPAN_SECOND);
  const KilnImage *image = kiln_asset_get_data(texture);
  int level = 0;
  while (level + 1 < image->n_levels && image->levels[level + 1].width >= MASK_SIDE)
    level++;

  g_autoptr(GBytes) rgba = kiln_image_dup_rgba(image, level);
  Mask *mask = g_new(Mask, 1);
  for (int row = 0; row < MASK_SIDE; row++)
    for (int column = 0; column < MASK_SIDE; column++)
      mask->coverage[row][column] =
          get_mean_alpha(g_bytes_get_data(rgba, NULL), &image->levels[level], column, row);
  kiln_asset_release(texture);
  return mask;
}

static void add_obstacle(KilnTracer *tracer, KilnAssets *assets, const KilnSceneryPart *part)
{
  if (!g_hash_table_contains(tracer->shapes, part->mesh))
    g_hash_table_insert(tracer->shapes, (gpointer)part->mesh, shape_new(part->mesh));
  if (part->cut_out != NULL && !g_hash_table_contains(tracer->masks, part->cut_out))
    g_hash_table_insert(tracer->masks, part->cut_out, mask_new(assets, part->cut_out));

  Obstacle obstacle = {glms_mat4_inv(part->transform), g_hash_table_lookup(tracer->shapes, part->mesh),
                       g_hash_table_lookup(tracer->masks, part->cut_out), part->entity, part->is_two_sided};
  g_array_append_val(tracer->obstacles, obstacle);
}

KilnTracer *kiln_tracer_new(const KilnScenery *scenery)
{
  KilnTracer *tracer = g_new(KilnTracer, 1);
  *tracer = (KilnTracer){
      .terrain = scenery->terrain,
      .shapes = g_hash_table_new_full(NULL, NULL, NULL, shape_free),
      .masks = g_hash_table_new_full(NULL, NULL, NULL, g_free),
      .obstacles = g_array_new(FALSE, FALSE, sizeof(Obstacle)),
  };
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(KilnBox));
  for (guint i = 0; i < scenery->parts->len; i++) {
    const KilnSceneryPart *part = &g_array_index(scenery->parts, KilnSceneryPart, i);
    if (!part->casts_shadow)
      continue;
    add_obstacle(tracer, scenery->assets, part);
    KilnBox box = kiln_box_add_box(kiln_box_empty(), part->mesh->bounds, part->transform);
    g_array_append_val(boxes, box);
  }
  tracer->bvh = kiln_bvh_build((const KilnBox *)boxes->data, boxes->len, 1);
  return tracer;
}

void kiln_tracer_free(KilnTracer *tracer)
{
  g_hash_table_unref(tracer->shapes);
  g_hash_table_unref(tracer->masks);
  g_array_unref(tracer->obstacles);
  kiln_bvh_clear(&tracer->bvh);
  g_free(tracer);
}

/* The texture repeats. */
static int to_mask_cell(float coordinate)
{
  return (int)fminf((coordinate - floorf(coordinate)) * MASK_SIDE, MASK_SIDE - 1);
}

/* Möller and Trumbore's test. Improves `hit` if the triangle is nearer. */
static void cast_at_triangle(const Obstacle *obstacle, guint place, const KilnRay *ray, guint32 seed,
                             KilnHit *hit)
{
  const Triangle *triangle = &obstacle->shape->triangles[place];
  vec3s across = glms_vec3_cross(ray->direction, triangle->edges[1]);
  vec3s offset = glms_vec3_sub(ray->origin, triangle->corner);
  float facing = glms_vec3_dot(triangle->edges[0], across), scale = 1 / facing;
  float u = glms_vec3_dot(offset, across) * scale;
  if (!(u >= 0 && u <= 1))
    return;
  vec3s along = glms_vec3_cross(offset, triangle->edges[0]);
  float v = glms_vec3_dot(ray->direction, along) * scale;
  float distance = glms_vec3_dot(triangle->edges[1], along) * scale;
  if (!(v >= 0 && u + v <= 1 && distance > 0 && distance < hit->distance))
    return;

  if (obstacle->mask != NULL) {
    vec2s uv = glms_vec2_muladds(triangle->uv_edges[0], u, triangle->uv);
    uv = glms_vec2_muladds(triangle->uv_edges[1], v, uv);
    float coverage = obstacle->mask->coverage[to_mask_cell(uv.y)][to_mask_cell(uv.x)];
    if (kiln_to_share(kiln_scramble(seed, place)) < coverage)
      *hit = (KilnHit){KILN_HIT_FOLIAGE, distance};
    return;
  }
  *hit = (KilnHit){facing > 0 || obstacle->is_two_sided ? KILN_HIT_FRONT : KILN_HIT_BACK, distance};
}

static void cast_at_obstacle(const Obstacle *obstacle, const KilnTrace *trace, KilnHit *hit)
{
  /* The direction keeps its scale, so distances stay in world metres. */
  KilnRay ray = {kiln_transform_point(obstacle->to_local, trace->ray.origin),
                 glms_mat4_mulv3(obstacle->to_local, trace->ray.direction, 0)};
  KilnBvhWalk walk;
  KilnBvhLink leaf;
  kiln_bvh_walk_start(&walk, &obstacle->shape->bvh, ray);
  while (kiln_bvh_walk_next(&walk, hit->distance, &leaf))
    for (guint place = leaf.first; place < leaf.first + leaf.count; place++)
      cast_at_triangle(obstacle, place, &ray, trace->seed + obstacle->entity, hit);
}

/* Marches over the height field, in steps that grow with the ray's height above it. */
static KilnHit cast_at_ground(const KilnTerrain *terrain, const KilnTrace *trace)
{
  float least_step = fmaxf(terrain->shape.tile_size / 2, trace->length / MAX_GROUND_STEPS);
  float distance = 0, clearance = 0;
  while (distance < trace->length) {
    float step = MIN(MAX(least_step, clearance), trace->length - distance);
    vec3s point = kiln_ray_at(trace->ray, distance + step);
    float next_clearance = point.y - (float)kiln_terrain_height_at(terrain, point.x, point.z);
    if (next_clearance < 0 && kiln_terrain_has_hole_at(terrain, point.x, point.z))
      break;
    if (next_clearance < 0)
      return (KilnHit){KILN_HIT_GROUND, distance + step * clearance / (clearance - next_clearance)};
    distance += MAX(step, least_step);
    clearance = next_clearance;
  }
  return (KilnHit){KILN_HIT_NOTHING, trace->length};
}

KilnHit kiln_tracer_cast(const KilnTracer *tracer, const KilnTrace *trace)
{
  KilnHit hit = cast_at_ground(tracer->terrain, trace);
  KilnBvhWalk walk;
  KilnBvhLink leaf;
  kiln_bvh_walk_start(&walk, &tracer->bvh, trace->ray);
  while (kiln_bvh_walk_next(&walk, hit.distance, &leaf)) {
    const Obstacle *obstacle = &g_array_index(tracer->obstacles, Obstacle, tracer->bvh.order[leaf.first]);
    if (obstacle->entity != trace->ignored[0] && obstacle->entity != trace->ignored[1])
      cast_at_obstacle(obstacle, trace, &hit);
  }
  return hit;
}
