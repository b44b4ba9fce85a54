#include "runtime/render/water.h"

#include "runtime/gl/painter.h"
#include "runtime/render/ripples.h"
#include "runtime/render/sky.h"

/* 0 A.D.'s metres are about half as long as real ones, and its water is far clearer for the same murkiness.
 */
#define PYROGENESIS_SCALE 2.0f
#define PYROGENESIS_CLEAREST_METRES 200.0f
#define CLEAREST_METRES 28.0f

enum {
  WAVE_LAYERS,
  WAVE_STEEPNESS,
  INLAND_LAYERS,
  CLEAREST,
  SOUNDING_MAPPING,
  SEA_COLOUR,
  SEA_TINT,
  MAP_EDGE,
  BEYOND,
  MIRROR,
  SCALE
};

static const KilnShader shader = {
    "water.vert",
    "water.frag",
    {"INLAND", "OFFSHORE"},
    {"ripple_map", "sounding_map", "near_ripple_map"},
    {"wave_layers", "wave_steepness", "inland_layers", "clearest_metres", "sounding_mapping", "sea_colour",
     "sea_tint", "map_edge", "beyond", "mirror", "water_scale"},
};

static const guint features[KILN_N_WATER_KINDS] = {[KILN_WATER_INLAND] = 1, [KILN_WATER_OFFSHORE] = 2};

/* One copy of the picture of ripples. */
typedef struct {
  float metres; /* Before it repeats. */
  float turn;   /* Radians from the wind. */
  float speed;  /* Metres a second. */
} Layer;

static const Layer sea_layers[][3] = {
    [KILN_WAVES_OCEAN] = {{37, 0.2f, 1.0f}, {8.3f, -0.45f, 0.4f}, {223, -0.1f, 2.2f}},
    [KILN_WAVES_LAKE] = {{22, 0.3f, 0.45f}, {6.7f, -0.5f, 0.22f}, {181, 0.1f, 0.9f}},
    [KILN_WAVES_CLAP] = {{17, 0.4f, 0.35f}, {7.1f, 2.9f, 0.27f}, {149, 1.5f, 0.5f}},
};

static const Layer inland_layers[] = {{7.7f, 0.6f, 0.1f}, {5.9f, -1.9f, 0.08f}};

typedef struct {
  GLuint vertex_array, vertices;
  GLuint ripples, soundings; /* 0 until there is water. */
  guint terrain_serial;      /* That the soundings are for. */
  GHashTable *uploaded;      /* A patch's first vertex to its serial, as a guint64. */
} Painter;

static void point_bytes(GLuint location, gsize offset)
{
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(KilnWaterMeshVertex),
                        GSIZE_TO_POINTER(offset));
}

static void init(gpointer self)
{
  Painter *painter = self;
  painter->uploaded = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  glGenVertexArrays(1, &painter->vertex_array);
  glGenBuffers(1, &painter->vertices);
  glBindVertexArray(painter->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, painter->vertices);
  kiln_gl_point_attribute(0, 3, GL_FLOAT, sizeof(KilnWaterMeshVertex),
                          offsetof(KilnWaterMeshVertex, position));
  kiln_gl_point_attribute(1, 2, GL_FLOAT, sizeof(KilnWaterMeshVertex), offsetof(KilnWaterMeshVertex, flow));
  point_bytes(2, offsetof(KilnWaterMeshVertex, colour));
  point_bytes(3, offsetof(KilnWaterMeshVertex, murkiness));
}

static void clear(gpointer self)
{
  Painter *painter = self;
  glDeleteVertexArrays(1, &painter->vertex_array);
  glDeleteBuffers(1, &painter->vertices);
  glDeleteTextures(1, &painter->ripples);
  glDeleteTextures(1, &painter->soundings);
  g_hash_table_unref(painter->uploaded);
}

static void ensure_textures(Painter *painter, const KilnTerrain *terrain)
{
  if (painter->ripples == 0) {
    g_autofree guint8 *texels = kiln_ripples_new();
    painter->ripples = kiln_gl_create_texture(GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, KILN_RIPPLES_SIDE, KILN_RIPPLES_SIDE, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    glGenerateMipmap(GL_TEXTURE_2D);
  }
  if (painter->soundings != 0 && painter->terrain_serial == terrain->serial)
    return;
  glDeleteTextures(1, &painter->soundings);
  g_hash_table_remove_all(painter->uploaded);
  painter->terrain_serial = terrain->serial;
  painter->soundings = kiln_gl_create_texture(GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RG16F, terrain->shape.tiles_x + 1, terrain->shape.tiles_z + 1, 0, GL_RG,
               GL_FLOAT, NULL);
}

static void upload_soundings(Painter *painter, const KilnWaterPatch *patch)
{
  KilnRect rect = patch->corners;
  gpointer key = GINT_TO_POINTER(rect.z * KILN_MAX_MAP_TILES + rect.x);
  const guint64 *serial = g_hash_table_lookup(painter->uploaded, key);
  if (serial != NULL && *serial == patch->serial)
    return;
  g_hash_table_insert(painter->uploaded, key, g_memdup2(&patch->serial, sizeof patch->serial));
  glBindTexture(GL_TEXTURE_2D, painter->soundings);
  glTexSubImage2D(GL_TEXTURE_2D, 0, rect.x, rect.z, rect.width, rect.depth, GL_RG, GL_FLOAT,
                  patch->soundings);
}

static void set_up(gpointer self, KilnCanvas *canvas)
{
  Painter *painter = self;
  const KilnDrawWater *water = canvas->list->parts.water;
  if (water == NULL)
    return;
  ensure_textures(painter, canvas->list->terrain);
  for (guint i = 0; i < water->patches->len; i++)
    upload_soundings(painter, water->patches->pdata[i]);

  gsize total = 0, offset = 0;
  for (int kind = 0; kind < KILN_N_WATER_KINDS; kind++)
    total += water->vertices[kind]->len * sizeof(KilnWaterMeshVertex);
  glBindBuffer(GL_ARRAY_BUFFER, painter->vertices);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)total, NULL, GL_STREAM_DRAW);
  for (int kind = 0; kind < KILN_N_WATER_KINDS; kind++) {
    gsize size = water->vertices[kind]->len * sizeof(KilnWaterMeshVertex);
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)offset, (GLsizeiptr)size, water->vertices[kind]->data);
    offset += size;
  }
}

static float get_scale(const KilnDrawList *list)
{
  return list->is_pyrogenesis ? PYROGENESIS_SCALE : 1;
}

static void set_layers(GLint location, const Layer *layers, int count, const KilnDrawList *list)
{
  vec4s values[3];
  for (int i = 0; i < count; i++) {
    float yaw = list->environment.wind_angle + layers[i].turn, metres = layers[i].metres * get_scale(list);
    double drift = list->seconds * layers[i].speed / layers[i].metres;
    values[i] =
        (vec4s){{sinf(yaw) / metres, cosf(yaw) / metres, (float)(drift - floor(drift)), 0.37f * (float)i}};
  }
  glUniform4fv(location, count, (const float *)values);
}

/* One over the metres that can be seen through the water. */
static float get_turbidity(float murkiness, float clearest_metres)
{
  return 1 / (clearest_metres * (1.0005f - sqrtf(sqrtf(glm_clamp_zo(murkiness)))));
}

static void set_look(const GLint *uniforms, const KilnDrawList *list)
{
  const KilnEnvironment *sea = &list->environment;
  float clearest = list->is_pyrogenesis ? PYROGENESIS_CLEAREST_METRES : CLEAREST_METRES;
  float roughness = sea->water_waviness / 10 * (0.75f + 0.25f * fminf(sea->wind_strength, 4));
  float surf = fminf(roughness, 1) * (sea->wave_kind == KILN_WAVES_OCEAN ? 1 : 0.3f);
  set_layers(uniforms[WAVE_LAYERS], sea_layers[sea->wave_kind], 3, list);
  set_layers(uniforms[INLAND_LAYERS], inland_layers, G_N_ELEMENTS(inland_layers), list);
  glUniform1f(uniforms[WAVE_STEEPNESS], 0.04f + 1.35f * powf(roughness, 0.8f));
  glUniform1f(uniforms[CLEAREST], clearest);
  glUniform1f(uniforms[SCALE], get_scale(list));
  glUniform4fv(uniforms[SEA_COLOUR], 1,
               glms_vec4(sea->water_colour, get_turbidity(sea->water_murkiness, clearest)).raw);
  glUniform4fv(uniforms[SEA_TINT], 1, glms_vec4(sea->water_tint, surf).raw);
}

static void set_place(const GLint *uniforms, const KilnDrawList *list)
{
  const KilnTerrainShape *shape = &list->terrain->shape;
  vec2s vertices = {{(float)shape->tiles_x + 1, (float)shape->tiles_z + 1}};
  vec2s half = {{(float)shape->tiles_x * shape->tile_size / 2, (float)shape->tiles_z * shape->tile_size / 2}};
  float rim = fminf(10 * shape->tile_size, fminf(half.x, half.y) / 4);
  glUniform4f(uniforms[SOUNDING_MAPPING], 1 / (vertices.x * shape->tile_size),
              1 / (vertices.y * shape->tile_size), 0.5f / vertices.x, 0.5f / vertices.y);
  glUniform4f(uniforms[MAP_EDGE], half.x, half.y, 1 / rim, (float)list->environment.has_water);
  if (list->parts.sky != NULL)
    glUniform4fv(uniforms[BEYOND], 1, glms_vec4(list->parts.sky->haze, (float)!kiln_sea_goes_on(list)).raw);
  glUniform2f(uniforms[MIRROR], list->parts.water->mirror_level,
              (float)list->passes[KILN_PASS_MIRROR].is_active);
}

static void warm_up(gpointer self, KilnCanvas *canvas, KilnStep step)
{
  for (int kind = 0; kind < KILN_N_WATER_KINDS && step == KILN_STEP_WATER; kind++)
    kiln_canvas_use(canvas, &shader, features[kind], NULL);
}

static void draw(gpointer self, KilnCanvas *canvas)
{
  const Painter *painter = self;
  const KilnDrawWater *water = canvas->list->parts.water;
  if (water == NULL)
    return;
  gboolean refracts = (canvas->effects & KILN_WITH(REFRACTION)) != 0;
  if (refracts && water->patches->len > 0) {
    kiln_canvas_copy_backdrop(canvas);
    if (canvas->mode == KILN_MODE_DIRECT)
      kiln_canvas_copy_depth(canvas, canvas->target);
  }
  gboolean is_cheap = canvas->mode == KILN_MODE_DIRECT;
  kiln_canvas_bind(canvas, 0, painter->ripples, is_cheap ? KILN_SAMPLE_REPEAT_CHEAPLY : KILN_SAMPLE_REPEAT);
  kiln_canvas_bind(canvas, 1, painter->soundings, KILN_SAMPLE_OWN);
  kiln_canvas_bind(canvas, 2, painter->ripples, KILN_SAMPLE_OWN);
  glBindVertexArray(painter->vertex_array);
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_TRUE);

  guint first = 0;
  for (int kind = 0; kind < KILN_N_WATER_KINDS; first += water->vertices[kind++]->len) {
    if (water->vertices[kind]->len == 0)
      continue;
    const KilnProgram *program = kiln_canvas_use(canvas, &shader, features[kind], NULL);
    set_look(program->uniforms, canvas->list);
    set_place(program->uniforms, canvas->list);
    kiln_canvas_blend(canvas, refracts || kind == KILN_WATER_OFFSHORE ? KILN_BLEND_NONE : KILN_BLEND_OVER);
    kiln_canvas_draw_arrays(canvas, GL_TRIANGLES, first, water->vertices[kind]->len, 1);
  }
}

const KilnPainter kiln_water_painter = {
    sizeof(Painter),
    init,
    clear,
    .warm_up = warm_up,
    .draw = {[KILN_STEP_SETUP] = set_up, [KILN_STEP_WATER] = draw},
};
