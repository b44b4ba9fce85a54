#include "runtime/render/markers.h"

enum {
  MAX_RINGS = 14
};

/* Metres. */
typedef struct {
  float radius, height;
} Ring;

typedef struct {
  float colour[3];
  int n_sides;
  Ring rings[MAX_RINGS]; /* From the foot upwards. All zeroes after the first ring end the list. */
} Design;

/* clang-format off */
static const Design designs[KILN_N_MARKERS] = {
    /* A gem on its point. */
    [KILN_MARKER_PLAIN] = {{0.3f, 0.85f, 1}, 6, {{0, 0}, {0.45f, 1.15f}, {0, 1.6f}}},
    /* A light bulb. */
    [KILN_MARKER_LIGHT] = {{1, 0.86f, 0.2f}, 14,
                           {{0, 0}, {0.18f, 0.1f}, {0.24f, 0.2f}, {0.18f, 0.3f}, {0.24f, 0.4f}, {0.22f, 0.6f},
                            {0.46f, 0.92f}, {0.51f, 1.15f}, {0.43f, 1.39f}, {0.24f, 1.55f}, {0, 1.6f}}},
    /* A drop over a basin. */
    [KILN_MARKER_LAKE] = {{0.12f, 0.36f, 1}, 14,
                          {{0, 0}, {0.6f, 0.08f}, {0.85f, 0.32f}, {0.72f, 0.32f}, {0.62f, 0.22f}, {0, 0.22f},
                           {0, 0.6f}, {0.22f, 0.68f}, {0.3f, 0.88f}, {0.22f, 1.12f}, {0, 1.5f}}},
    /* Arrowheads that pour downwards. */
    [KILN_MARKER_RIVER] = {{0.1f, 0.8f, 0.68f}, 12,
                           {{0, 0}, {0.42f, 0.5f}, {0, 0.5f}, {0.42f, 1}, {0, 1}, {0.42f, 1.5f}, {0, 1.5f}}},
    /* An exclamation mark. */
    [KILN_MARKER_TRIGGER] = {{1, 0.42f, 0.08f}, 10,
                             {{0, 0}, {0.16f, 0.06f}, {0.21f, 0.19f}, {0.16f, 0.32f}, {0, 0.38f}, {0, 0.52f},
                              {0.12f, 0.55f}, {0.28f, 1.45f}, {0.18f, 1.57f}, {0, 1.6f}}},
    /* A pawn. */
    [KILN_MARKER_SPAWNER] = {{0.92f, 0.16f, 0.2f}, 12,
                             {{0, 0}, {0.5f, 0}, {0.48f, 0.16f}, {0.27f, 0.34f}, {0.15f, 0.92f}, {0.33f, 1},
                              {0.15f, 1.08f}, {0.28f, 1.22f}, {0.29f, 1.38f}, {0.18f, 1.54f}, {0, 1.6f}}},
    /* A vortex that opens at both ends. */
    [KILN_MARKER_TELEPORT] = {{0.66f, 0.3f, 1}, 12,
                              {{0, 0}, {0.55f, 0}, {0.24f, 0.3f}, {0.08f, 0.8f}, {0.24f, 1.3f}, {0.55f, 1.6f},
                               {0, 1.35f}}},
    /* A bell. */
    [KILN_MARKER_SOUND] = {{1, 0.5f, 0.75f}, 12,
                           {{0, 0}, {0.15f, 0.12f}, {0.05f, 0.32f}, {0.6f, 0.32f}, {0.42f, 0.6f}, {0.35f, 1.05f},
                            {0.22f, 1.28f}, {0.07f, 1.35f}, {0.1f, 1.5f}, {0, 1.6f}}},
};
/* clang-format on */

vec3s kiln_marker_get_colour(KilnMarker marker)
{
  const float *colour = designs[marker].colour;
  return kiln_vec3(colour[0], colour[1], colour[2]);
}

static vec3s find_corner(const Design *design, Ring ring, int side)
{
  float yaw = 2 * KILN_PI * (float)side / (float)design->n_sides;
  return kiln_vec3(ring.radius * sinf(yaw), ring.height, ring.radius * cosf(yaw));
}

static void add_triangle(GArray *vertices, vec3s first, vec3s second, vec3s third)
{
  vec3s normal = glms_vec3_crossn(glms_vec3_sub(third, first), glms_vec3_sub(second, first));
  const KilnVertex corners[] = {{first, normal}, {second, normal}, {third, normal}};
  g_array_append_vals(vertices, corners, G_N_ELEMENTS(corners));
}

static void add_band(GArray *vertices, const Design *design, Ring lower, Ring upper)
{
  for (int side = 0; side < design->n_sides; side++) {
    vec3s lower_start = find_corner(design, lower, side), lower_end = find_corner(design, lower, side + 1);
    vec3s upper_start = find_corner(design, upper, side), upper_end = find_corner(design, upper, side + 1);
    if (upper.radius > 0)
      add_triangle(vertices, lower_start, upper_start, upper_end);
    if (lower.radius > 0)
      add_triangle(vertices, upper_end, lower_end, lower_start);
  }
}

KilnMesh *kiln_marker_mesh_new(KilnMarker marker)
{
  const Design *design = &designs[marker];
  const Ring *rings = design->rings;
  g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(KilnVertex));
  for (int i = 1; i < MAX_RINGS && (rings[i].radius > 0 || rings[i].height > 0); i++)
    add_band(vertices, design, rings[i - 1], rings[i]);

  KilnMesh *mesh = kiln_mesh_new(vertices->len, vertices->len, 0, 0);
  for (guint i = 0; i < vertices->len; i++) {
    mesh->vertices[i] = g_array_index(vertices, KilnVertex, i);
    mesh->indices[i] = i;
  }
  kiln_mesh_finish(mesh, NULL, NULL);
  return mesh;
}
