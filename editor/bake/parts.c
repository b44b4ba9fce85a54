/* Bakes static scenery. Light is gathered all over each triangle and shared among its corners, and buried
 * spots do not count. So a wall whose corners are under the ground, or inside its neighbours, stays lit. */
#include "editor/bake/bake-private.h"
#include "editor/bake/chance.h"

/* Metres. A part with a smaller radius gets one value. */
#define SMALL_RADIUS 0.5f

/* Square metres. A larger triangle gets more spots. */
#define USUAL_AREA 0.5f

/* A part near a lamp gets a value for each vertex ahead of others this many times its size. */
#define LAMPLIT_PRIORITY 4

enum {
  RAYS_PER_SPOT = 6,
  SPOTS_PER_WHOLE_PART = 24,
  SPOT_BUDGET = 4000000, /* For triangles of the usual area. */
  FEWEST_SPOTS = 3,
  MOST_SPOTS = 8,
  MOST_SPOTS_WHEN_LARGE = 96,
  TRIANGLE_BUDGET = SPOT_BUDGET / FEWEST_SPOTS,
};

typedef struct {
  const KilnBaker *baker;
  GPtrArray *sources; /* The KilnSceneryPart of each baked part. */
  guint spots_per_triangle;
} Parts;

/* In the world. */
typedef struct {
  const guint32 *indices;
  vec3s corners[3], normals[3];
  vec3s front;
  float area;
} Face;

static Face get_face(const KilnSceneryPart *part, guint number)
{
  Face face = {.indices = &part->mesh->indices[(gsize)number * 3]};
  vec3s outwards = glms_vec3_zero();
  for (int i = 0; i < 3; i++) {
    const KilnVertex *vertex = &part->mesh->vertices[face.indices[i]];
    face.corners[i] = kiln_transform_point(part->transform, vertex->position);
    face.normals[i] = glms_mat4_mulv3(part->transform, vertex->normal, 0);
    outwards = glms_vec3_add(outwards, face.normals[i]);
  }
  vec3s across = glms_vec3_cross(glms_vec3_sub(face.corners[1], face.corners[0]),
                                 glms_vec3_sub(face.corners[2], face.corners[0]));
  face.area = glms_vec3_norm(across) / 2;
  if (isnormal(face.area))
    face.front = glms_vec3_divs(across, copysignf(2 * face.area, glms_vec3_dot(across, outwards)));
  else
    face.area = 0;
  return face;
}

/* The weights of a triangle's corners, for the spot that has this index in an even spread. */
static vec3s choose_weights(guint32 seed, guint index)
{
  vec2s square = kiln_spread(seed, index);
  float outwards = sqrtf(square.x);
  return kiln_vec3(1 - outwards, outwards * square.y, outwards * (1 - square.y));
}

static KilnSpot place_spot(const KilnSceneryPart *part, const Face *face, vec3s weights, guint32 seed)
{
  KilnSpot spot = {
      .lift = face->front, .is_two_sided = part->is_two_sided, .n_rays = RAYS_PER_SPOT, .seed = seed};
  for (int i = 0; i < 3; i++) {
    spot.position = glms_vec3_muladds(face->corners[i], weights.raw[i], spot.position);
    spot.normal = glms_vec3_muladds(face->normals[i], weights.raw[i], spot.normal);
  }
  gboolean has_normal = glms_vec3_norm2(spot.normal) > FLT_EPSILON;
  spot.normal = has_normal ? glms_vec3_normalize(spot.normal) : face->front;
  return spot;
}

/* One value cannot say where a thing shades itself, and would only darken its author's colours. */
static KilnGathered gather_whole(const Parts *parts, const KilnSceneryPart *part)
{
  KilnGathered sum = {0};
  guint32 seed = kiln_scramble(part->entity, part->number);
  for (guint i = 0; i < SPOTS_PER_WHOLE_PART; i++) {
    Face face = get_face(part, (guint)((guint64)(part->mesh->n_indices / 3) * i / SPOTS_PER_WHOLE_PART));
    if (face.area == 0)
      continue;
    KilnSpot spot = place_spot(part, &face, choose_weights(seed, i), kiln_scramble(seed, i));
    spot.aloof = part->entity;
    spot.first_ray = i * RAYS_PER_SPOT;
    kiln_gathered_add(&sum, kiln_gather(parts->baker->gatherer, &spot), sqrtf(face.area));
  }
  return sum;
}

static void gather_face(const Parts *parts, const KilnSceneryPart *part, guint number, KilnGathered *vertices)
{
  Face face = get_face(part, number);
  float wanted = (float)parts->spots_per_triangle * sqrtf(fmaxf(face.area / USUAL_AREA, 1));
  guint n_spots = face.area > 0 ? (guint)fminf(wanted, MOST_SPOTS_WHEN_LARGE) : 0;
  guint32 seed = kiln_scramble(part->entity, number);
  for (guint i = 0; i < n_spots; i++) {
    /* Every face uses the same directions, so that neighbours err alike and show no seam. */
    vec3s weights = choose_weights(seed, i);
    KilnSpot spot = place_spot(part, &face, weights, kiln_scramble(seed, i));
    spot.first_ray = i * RAYS_PER_SPOT;
    KilnGathered gathered = kiln_gather(parts->baker->gatherer, &spot);

    /* Squaring keeps more of the difference between the corners. */
    for (int corner = 0; corner < 3; corner++)
      kiln_gathered_add(&vertices[face.indices[corner]], gathered,
                        weights.raw[corner] * weights.raw[corner] * face.area / (float)n_spots);
  }
}

static guint hash_position(gconstpointer data)
{
  const KilnVertex *vertex = data;
  guint32 bits[3];
  memcpy(bits, &vertex->position, sizeof bits);
  return kiln_scramble(kiln_scramble(bits[0], bits[1]), bits[2]);
}

static gboolean are_twins(gconstpointer first, gconstpointer second)
{
  const float cosine_of_crease = 0.8f;
  const KilnVertex *a = first, *b = second;
  return glms_vec3_eqv(a->position, b->position) && glms_vec3_dot(a->normal, b->normal) > cosine_of_crease;
}

/* Vertices that are one but for their texture, or a shallow crease, get the same light. */
static void weld(const KilnMesh *mesh, KilnGathered *vertices)
{
  g_autoptr(GHashTable) firsts = g_hash_table_new(hash_position, are_twins);
  g_autofree gsize *leaders = g_new(gsize, mesh->n_vertices);
  for (guint i = 0; i < mesh->n_vertices; i++) {
    const KilnVertex *twin = g_hash_table_lookup(firsts, &mesh->vertices[i]);
    leaders[i] = twin != NULL ? (gsize)(twin - mesh->vertices) : i;
    if (twin != NULL)
      kiln_gathered_add(&vertices[leaders[i]], vertices[i], 1);
    else
      g_hash_table_add(firsts, &mesh->vertices[i]);
  }
  for (guint i = 0; i < mesh->n_vertices; i++)
    vertices[i] = vertices[leaders[i]];
}

static void trace_part(guint index, guint worker, gpointer data)
{
  const Parts *parts = data;
  const KilnSceneryPart *part = parts->sources->pdata[index];
  const KilnBakedPart *baked = &g_array_index(parts->baker->baked->parts, KilnBakedPart, index);
  KilnBakedTexel *texels = &g_array_index(parts->baker->baked->texels, KilnBakedTexel, baked->first_texel);
  if (baked->n_vertices == 0) {
    texels[0] = kiln_gathered_encode(gather_whole(parts, part));
    return;
  }

  g_autofree KilnGathered *vertices = g_new0(KilnGathered, baked->n_vertices);
  for (guint i = 0; i < part->mesh->n_indices / 3; i++)
    gather_face(parts, part, i, vertices);
  KilnGathered whole = {0};
  for (guint i = 0; i < baked->n_vertices; i++)
    kiln_gathered_add(&whole, vertices[i], 1);
  weld(part->mesh, vertices);

  texels[0] = kiln_gathered_encode(whole);
  for (guint i = 0; i < baked->n_vertices; i++)
    texels[1 + i] = kiln_gathered_encode(kiln_gathered_average(vertices[i], whole));
}

typedef struct {
  guint index;
  float priority;
} Candidate;

static int compare_candidates(gconstpointer first, gconstpointer second)
{
  const Candidate *a = first, *b = second;
  return (a->priority < b->priority) - (a->priority > b->priority);
}

/* Gives a value for each vertex to the solid parts that matter most, while the budgets last. */
static void choose_detail(Parts *parts)
{
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  for (guint i = 0; i < parts->sources->len; i++) {
    const KilnSceneryPart *part = parts->sources->pdata[i];
    KilnBox box = kiln_box_add_box(kiln_box_empty(), part->mesh->bounds, part->transform);
    Candidate candidate = {i, kiln_box_radius(part->mesh->bounds)};
    if (part->cut_out != NULL || candidate.priority < SMALL_RADIUS)
      continue;
    if (kiln_gatherer_has_lamp_near(parts->baker->gatherer, kiln_box_centre(box)))
      candidate.priority *= LAMPLIT_PRIORITY;
    g_array_append_val(candidates, candidate);
  }
  g_array_sort(candidates, compare_candidates);

  guint64 n_triangles = 0, n_texels = parts->sources->len;
  for (guint i = 0; i < candidates->len; i++) {
    guint index = g_array_index(candidates, Candidate, i).index;
    const KilnMesh *mesh = ((const KilnSceneryPart *)parts->sources->pdata[index])->mesh;
    if (n_triangles + mesh->n_indices / 3 > TRIANGLE_BUDGET ||
        n_texels + mesh->n_vertices > KILN_MAX_BAKED_TEXELS)
      continue;
    n_triangles += mesh->n_indices / 3;
    n_texels += mesh->n_vertices;
    g_array_index(parts->baker->baked->parts, KilnBakedPart, index).n_vertices = mesh->n_vertices;
  }
  parts->spots_per_triangle = (guint)MIN(SPOT_BUDGET / MAX(n_triangles, 1), MOST_SPOTS);
}

void kiln_baker_trace_parts(const KilnBaker *baker)
{
  KilnBakedLight *baked = baker->baked;
  g_autoptr(GPtrArray) sources = g_ptr_array_new();
  for (guint i = 0; i < baker->scenery->parts->len && sources->len < KILN_MAX_BAKED_PARTS; i++) {
    KilnSceneryPart *part = &g_array_index(baker->scenery->parts, KilnSceneryPart, i);
    if (part->is_animated)
      continue;
    KilnBakedPart described =
        kiln_baked_part_describe(part->entity, part->number, part->mesh, part->transform);
    g_array_append_val(baked->parts, described);
    g_ptr_array_add(sources, part);
  }

  Parts parts = {baker, sources};
  choose_detail(&parts);
  for (guint i = 0; i < baked->parts->len; i++) {
    KilnBakedPart *part = &g_array_index(baked->parts, KilnBakedPart, i);
    part->first_texel = baked->texels->len;
    g_array_set_size(baked->texels, part->first_texel + 1 + part->n_vertices);
  }
  kiln_baker_run(baker, sources->len, trace_part, &parts);
}
