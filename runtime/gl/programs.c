#include "runtime/gl/programs.h"

#include "runtime/base/builtin.h"

/* The files of one stage: a library, or NULL, and then the one with main(). */
typedef struct {
  const char *vertex[2], *fragment[2];
} Sources;

static const Sources sources[KILN_N_SHADERS] = {
    [KILN_SHADER_MODEL] = {{"lit.vert.glsl", "model.vert"}, {"lit.frag.glsl", "model.frag"}},
    [KILN_SHADER_GROUND] = {{"lit.vert.glsl", "ground.vert"}, {"lit.frag.glsl", "ground.frag"}},
    [KILN_SHADER_WATER] = {{NULL, "water.vert"}, {"sea.frag.glsl", "water.frag"}},
    [KILN_SHADER_SKY] = {{NULL, "sky.vert"}, {"sea.frag.glsl", "sky.frag"}},
    [KILN_SHADER_OVERLAY] = {{NULL, "overlay.vert"}, {NULL, "overlay.frag"}},
};

static const char *const feature_names[] = {"SKINNED", "CUT_OUT", "DEPTH_ONLY", "SHADOWS", "SOFT_SHADOWS",
                                            "BLENDED", "DECAL",   "SKY_BOX",    "SHROUD"};

static void append_file(GString *source, const char *name)
{
  if (name == NULL)
    return;
  g_autofree char *path = g_strconcat("shaders/", name, NULL);
  g_autoptr(GBytes) bytes = kiln_builtin_read(path);
  g_string_append(source, g_bytes_get_data(bytes, NULL));
}

static void attach_stage(GLuint program, GLenum stage, const char *const files[2], guint features)
{
  g_autoptr(GString) source =
      g_string_new(epoxy_is_desktop_gl() ? "#version 330 core\n"
                                         : "#version 300 es\nprecision highp float;\nprecision highp int;\n");
  for (guint i = 0; i < G_N_ELEMENTS(feature_names); i++)
    if (features & (1U << i))
      g_string_append_printf(source, "#define %s\n", feature_names[i]);
  append_file(source, "common.glsl");
  append_file(source, files[0]);
  append_file(source, files[1]);

  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, (const char *[]){source->str}, NULL);
  glCompileShader(shader);

  GLint compiled;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (!compiled) {
    char log[2048];
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    g_critical("The graphics driver refused %s: %s", files[1], log);
  }
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

static GLuint link_program(KilnShader shader, guint features)
{
  GLuint program = glCreateProgram();
  attach_stage(program, GL_VERTEX_SHADER, sources[shader].vertex, features);
  attach_stage(program, GL_FRAGMENT_SHADER, sources[shader].fragment, features);
  glLinkProgram(program);

  GLint linked;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (!linked) {
    char log[2048];
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    g_critical("The graphics driver could not link %s: %s", sources[shader].vertex[1], log);
  }

  glUseProgram(program);
  glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Frame"), 0);
  glUniform1i(glGetUniformLocation(program, "base_texture"), KILN_UNIT_BASE);
  glUniform1i(glGetUniformLocation(program, "alpha_map"), KILN_UNIT_ALPHA);
  glUniform1i(glGetUniformLocation(program, "bone_rows"), KILN_UNIT_BONES);
  glUniform1i(glGetUniformLocation(program, "shadow_map"), KILN_UNIT_SHADOW);
  glUniform1i(glGetUniformLocation(program, "shroud_map"), KILN_UNIT_SHROUD);
  return program;
}

GLuint kiln_programs_use(KilnPrograms *programs, KilnShader shader, guint features)
{
  GLuint *name = &programs->names[shader][features];
  if (*name == 0)
    *name = link_program(shader, features);
  glUseProgram(*name);
  return *name;
}

void kiln_programs_clear(KilnPrograms *programs)
{
  for (int shader = 0; shader < KILN_N_SHADERS; shader++)
    for (int features = 0; features < KILN_N_SHADER_VARIANTS; features++)
      glDeleteProgram(programs->names[shader][features]);
  memset(programs, 0, sizeof *programs);
}
