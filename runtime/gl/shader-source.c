#include "runtime/gl/shader-source.h"

#include "runtime/base/builtin.h"

/* Drivers agree on #line's first number but not on its second, so the file is told by the line alone. */
#define LINES_PER_FILE 100000

static const char *const mode_names[KILN_N_MODES] = {"MODE_DIRECT", "MODE_DEPTH", "MODE_SURFACES",
                                                     "MODE_GLOW", "MODE_LINEAR"};

/* Returns the number of the file's first line. */
static guint start_file(KilnShaderSource *source, const char *name)
{
  g_ptr_array_add(source->files, (gpointer)g_intern_string(name));
  guint first_line = source->files->len * LINES_PER_FILE + 1;
  g_string_append_printf(source->text, "#line %u\n", first_line);
  return first_line;
}

static void append_material(KilnShaderSource *source, const KilnMaterial *material, gboolean is_fragment)
{
  const char *const types[] = {"float", "vec2", "vec3", "vec4"};
  if (material == NULL)
    return;
  gboolean shapes = strstr(material->shader.code, "shape_vertex") != NULL;
  gboolean paints = strstr(material->shader.code, "paint_surface") != NULL || !shapes;
  if (is_fragment ? !paints : !shapes)
    return;

  g_string_append_printf(source->text, "#define %s\n%s", is_fragment ? "PAINT_SURFACE" : "SHAPE_VERTEX",
                         material->shader.defines);
  for (guint i = 0; i < material->n_uniforms; i++)
    g_string_append_printf(source->text, "uniform %s %s;\n", types[material->uniforms[i].n_values - 1],
                           material->uniforms[i].name);
  start_file(source, material->shader.file.path);
  g_string_append_printf(source->text, "%s\n", material->shader.code);
}

/* A file is included at most once. The name "material" stands for a mod's own code. */
static void append_file(KilnShaderSource *source, const char *name, const KilnShaderVariant *variant,
                        gboolean is_fragment)
{
  const char directive[] = "#include \"";
  g_autofree char *path = g_strconcat("shaders/", name, NULL);
  if (g_ptr_array_find(source->files, g_intern_string(path), NULL))
    return;
  g_autoptr(GBytes) bytes = kiln_builtin_read(path);
  g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(bytes, NULL), "\n", -1);

  guint first_line = start_file(source, path);
  for (guint i = 0; lines[i] != NULL; i++) {
    if (!g_str_has_prefix(lines[i], directive)) {
      g_string_append_printf(source->text, "%s\n", lines[i]);
      continue;
    }
    const char *included = g_strdelimit(lines[i] + strlen(directive), "\"", '\0');
    if (g_str_equal(included, "material"))
      append_material(source, variant->material, is_fragment);
    else
      append_file(source, included, variant, is_fragment);
    g_string_append_printf(source->text, "#line %u\n", first_line + i + 1);
  }
}

static void define_if_mentioned(GString *header, const GString *text, const char *name)
{
  if (strstr(text->str, name) != NULL)
    g_string_append_printf(header, "#define %s\n", name);
}

KilnShaderSource kiln_shader_source_compose(const KilnShaderVariant *variant, gboolean is_fragment,
                                            gboolean is_gles)
{
  const KilnShader *shader = variant->shader;
  KilnShaderSource source = {g_string_new(NULL), g_ptr_array_new()};
  append_file(&source, "frame.glsl", variant, is_fragment);
  append_file(&source, is_fragment ? shader->fragment : shader->vertex, variant, is_fragment);

  g_autoptr(GString) header = g_string_new(is_gles ? "#version 300 es\n" : "#version 330 core\n");
  const char *const precise_types[] = {
      "float", "int", "sampler2D", "sampler3D", "sampler2DArray", "sampler2DArrayShadow"};
  for (gsize i = 0; is_gles && i < G_N_ELEMENTS(precise_types); i++)
    g_string_append_printf(header, "precision highp %s;\n", precise_types[i]);
  g_string_append(header, is_fragment ? "#define FRAGMENT\n#define VARYING in\n"
                                      : "#define VERTEX\n#define VARYING out\n");
  define_if_mentioned(header, source.text, mode_names[variant->mode]);
  if (variant->material != NULL)
    define_if_mentioned(header, source.text, "OWN_CODE");
  for (guint i = 0; i < KILN_MAX_SHADER_FEATURES; i++)
    if (variant->features & (1U << i))
      define_if_mentioned(header, source.text, shader->features[i]);
  for (int i = 0; i < KILN_N_EFFECTS; i++) {
    g_autofree char *words = g_ascii_strup(kiln_effect_infos[i].name, -1);
    g_autofree char *name = g_strconcat("WITH_", g_strdelimit(words, "-", '_'), NULL);
    if (variant->effects & ((KilnEffects)1 << i))
      define_if_mentioned(header, source.text, name);
  }
  g_string_prepend(source.text, header->str);
  return source;
}

void kiln_shader_source_clear(KilnShaderSource *source)
{
  g_string_free(source->text, TRUE);
  g_ptr_array_unref(source->files);
}

char *kiln_shader_source_explain(const KilnShaderSource *source, const char *log, KilnOrigin *origin)
{
  /* Mesa writes "0:12(5): error: …", NVIDIA "0(12) : error C1008: …", and others "ERROR: 0:12: …". */
  g_autoptr(GRegex) pattern =
      g_regex_new("^(?=.*error)(?:ERROR: )?\\d+[:(](\\d+)\\)?(?:\\(\\d+\\))? ?: (?:error[^:]*: )?(.*)$",
                  G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(pattern, log, 0, &match))
    return g_strstrip(g_utf8_make_valid(log, (gssize)strcspn(log, "\n")));

  g_autofree char *digits = g_match_info_fetch(match, 1);
  g_autofree char *message = g_match_info_fetch(match, 2);
  guint64 line = g_ascii_strtoull(digits, NULL, 10), file = line / LINES_PER_FILE;
  if (file >= 1 && file <= source->files->len)
    *origin = (KilnOrigin){source->files->pdata[file - 1], (int)(line % LINES_PER_FILE)};
  return g_utf8_make_valid(message, -1);
}
