#include "runtime/gl/programs.h"

enum {
  /* A driver may keep most of a megabyte for a program, and each mix of effects has dozens of its own. */
  ALWAYS_KEPT = 64,
  /* Going to and fro between two scenes, or two mixes of effects, compiles nothing again. */
  ROUNDS_KEPT = 3
};

/* From KILN_UNIT_SHADOW on. */
static const char *const shared_samplers[] = {"shadow_map", "depth_map",    "backdrop_map",
                                              "mirror_map", "baked_ground", "baked_scenery"};

typedef struct {
  KilnProgram program; /* Its name is 0 if it failed. */
  char *failure;
  KilnOrigin origin; /* Of the failure. */
  guint round;       /* The last in which it was asked for. */
} Build;

/* A variant, without the material's address: that of a freed one may be used again. */
typedef struct {
  const KilnShader *shader;
  KilnEffects effects;
  guint mode, features;
  const char *code, *defines;
  gsize uniforms_hash;
} Key;

struct KilnPrograms {
  GHashTable *by_key;  /* Lends the builds. */
  GHashTable *by_text; /* Owns them. */
  guint round, n_compiled;
};

static guint hash_key(gconstpointer data)
{
  const Key *key = data;
  return g_direct_hash(key->shader) * 31 + key->features * KILN_N_MODES + key->mode +
         g_direct_hash(key->code);
}

static gboolean keys_equal(gconstpointer first, gconstpointer second)
{
  return memcmp(first, second, sizeof(Key)) == 0;
}

static void build_free(gpointer data)
{
  Build *build = data;
  glDeleteProgram(build->program.name);
  g_free(build->failure);
  g_free(build);
}

KilnPrograms *kiln_programs_new(void)
{
  KilnPrograms *programs = g_new0(KilnPrograms, 1);
  programs->by_key = g_hash_table_new_full(hash_key, keys_equal, g_free, NULL);
  programs->by_text = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, build_free);
  return programs;
}

void kiln_programs_free(KilnPrograms *programs)
{
  g_hash_table_unref(programs->by_key);
  g_hash_table_unref(programs->by_text);
  g_free(programs);
}

static gboolean is_disused(gpointer key, gpointer build, gpointer programs)
{
  return ((KilnPrograms *)programs)->round - ((Build *)build)->round >= ROUNDS_KEPT;
}

void kiln_programs_begin_round(KilnPrograms *programs)
{
  programs->round++;
  if (g_hash_table_size(programs->by_text) <= ALWAYS_KEPT)
    return;
  g_hash_table_foreach_remove(programs->by_key, is_disused, programs);
  g_hash_table_foreach_remove(programs->by_text, is_disused, programs);
}

static void attach_stage(Build *build, GLenum stage, const KilnShaderSource *source)
{
  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, (const char *[]){source->text->str}, NULL);
  glCompileShader(shader);

  GLint compiled;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (!compiled && build->failure == NULL) {
    char log[4096];
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    build->failure = kiln_shader_source_explain(source, log, &build->origin);
  }
  glAttachShader(build->program.name, shader);
  glDeleteShader(shader);
}

static void look_up_names(KilnProgram *program, const KilnShader *shader)
{
  GLuint name = program->name, block = glGetUniformBlockIndex(name, "Frame");
  glUseProgram(name);
  if (block != GL_INVALID_INDEX)
    glUniformBlockBinding(name, block, 0);
  for (int i = 0; i < KILN_MAX_SHADER_SAMPLERS && shader->samplers[i] != NULL; i++)
    glUniform1i(glGetUniformLocation(name, shader->samplers[i]), i);
  for (int i = 0; i < (int)G_N_ELEMENTS(shared_samplers); i++)
    glUniform1i(glGetUniformLocation(name, shared_samplers[i]), KILN_UNIT_SHADOW + i);
  for (int i = 0; i < KILN_MAX_SHADER_UNIFORMS && shader->uniforms[i] != NULL; i++)
    program->uniforms[i] = glGetUniformLocation(name, shader->uniforms[i]);
}

static Build *build_program(const KilnShader *shader, const KilnShaderSource *vertex,
                            const KilnShaderSource *fragment)
{
  Build *build = g_new0(Build, 1);
  GLuint name = build->program.name = glCreateProgram();
  attach_stage(build, GL_VERTEX_SHADER, vertex);
  attach_stage(build, GL_FRAGMENT_SHADER, fragment);
  if (shader->captured != NULL)
    glTransformFeedbackVaryings(name, (GLsizei)g_strv_length((char **)shader->captured), shader->captured,
                                GL_INTERLEAVED_ATTRIBS);
  glLinkProgram(name);

  GLint linked;
  glGetProgramiv(name, GL_LINK_STATUS, &linked);
  if (linked) {
    look_up_names(&build->program, shader);
    return build;
  }
  char log[4096];
  glGetProgramInfoLog(name, sizeof log, NULL, log);
  if (build->failure == NULL)
    build->failure = kiln_shader_source_explain(fragment, log, &build->origin);
  glDeleteProgram(name);
  build->program.name = 0;
  return build;
}

static Build *find_or_build(KilnPrograms *programs, const KilnShaderVariant *variant)
{
  g_auto(KilnShaderSource) vertex = kiln_shader_source_compose(variant, FALSE, !epoxy_is_desktop_gl());
  g_auto(KilnShaderSource) fragment = kiln_shader_source_compose(variant, TRUE, !epoxy_is_desktop_gl());
  g_autofree char *text =
      g_strdup_printf("%p%s%s", (const void *)variant->shader, vertex.text->str, fragment.text->str);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
  Build *build = g_hash_table_lookup(programs->by_text, digest);
  if (build != NULL)
    return build;

  build = build_program(variant->shader, &vertex, &fragment);
  programs->n_compiled++;
  if (build->failure != NULL && variant->material == NULL)
    g_critical("The graphics driver refused %s: %s:%d: %s", variant->shader->fragment, build->origin.path,
               build->origin.line, build->failure);
  g_hash_table_insert(programs->by_text, g_steal_pointer(&digest), build);
  return build;
}

static Key get_key(const KilnShaderVariant *variant)
{
  Key key = {variant->shader, variant->effects, variant->mode, variant->features};
  const KilnMaterial *material = variant->material;
  if (material == NULL)
    return key;
  key.code = material->shader.code;
  key.defines = material->shader.defines;
  for (guint i = 0; i < material->n_uniforms; i++)
    key.uniforms_hash = key.uniforms_hash * 1000003 + GPOINTER_TO_SIZE(material->uniforms[i].name) * 5 +
                        material->uniforms[i].n_values;
  return key;
}

static int count_lines(const char *text)
{
  int count = 1;
  for (; *text != '\0'; text++)
    count += text[0] == '\n' && text[1] != '\0';
  return count;
}

const KilnProgram *kiln_programs_get(KilnPrograms *programs, const KilnShaderVariant *variant,
                                     KilnProblems *problems)
{
  Key key = get_key(variant);
  Build *build = g_hash_table_lookup(programs->by_key, &key);
  if (build == NULL) {
    build = find_or_build(programs, variant);
    g_hash_table_insert(programs->by_key, g_memdup2(&key, sizeof key), build);
  }
  build->round = programs->round;
  if (build->failure == NULL || variant->material == NULL)
    return &build->program;

  /* An error in a built-in file follows from something that the mod's code lacks or left open. */
  const char *path = variant->material->shader.file.path;
  KilnOrigin origin = build->origin;
  const char *hint = "";
  if (origin.path != path) {
    origin = (KilnOrigin){path, count_lines(variant->material->shader.code)};
    hint = _(" (found outside this file: is a brace missing, or is a name one that Kiln uses?)");
  }
  kiln_problems_add(problems, KILN_SEVERITY_ERROR, origin,
                    _("the shader does not compile, so the usual shading stands in: %s%s"), build->failure,
                    hint);
  KilnShaderVariant plain = *variant;
  plain.material = NULL;
  return kiln_programs_get(programs, &plain, problems);
}

guint kiln_programs_count(const KilnPrograms *programs)
{
  return programs->n_compiled;
}
