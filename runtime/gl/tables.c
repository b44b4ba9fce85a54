#include "runtime/gl/tables.h"

const KilnShader kiln_pose_shader = {
    "pose.vert",
    "nothing.frag",
    .samplers = {"rigs", "entities"},
    .captured = (const char *const[]){"first_row", "second_row", "third_row", "details", NULL},
};

/* Binds it. Growing loses what it held, and returns TRUE. */
static gboolean reserve_rows(KilnGpuTable *copy, guint n_rows)
{
  if (copy->texture == 0)
    copy->texture = kiln_gl_create_texture(GL_NEAREST);
  glBindTexture(GL_TEXTURE_2D, copy->texture);
  if (n_rows <= copy->n_rows)
    return FALSE;
  copy->n_rows = n_rows + n_rows / 4;
  copy->row_revisions = g_renew(guint, copy->row_revisions, copy->n_rows);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, KILN_TABLE_WIDTH, (GLsizei)copy->n_rows, 0, GL_RGBA, GL_FLOAT,
               NULL);
  return TRUE;
}

static guint count_rows(guint n_texels)
{
  return (n_texels + KILN_TABLE_WIDTH - 1) / KILN_TABLE_WIDTH;
}

void kiln_gpu_table_update(KilnGpuTable *copy, const KilnTable *table)
{
  guint n_rows = count_rows(table->n_texels);
  gboolean is_new = reserve_rows(copy, n_rows) || copy->serial != table->serial;
  copy->serial = table->serial;
  for (guint row = 0; is_new && row < copy->n_rows; row++)
    copy->row_revisions[row] = G_MAXUINT;

  for (guint row = 0; row < n_rows; row++) {
    guint first = row;
    for (; row < n_rows && copy->row_revisions[row] != table->row_revisions[row]; row++)
      copy->row_revisions[row] = table->row_revisions[row];
    if (row > first)
      glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)first, KILN_TABLE_WIDTH, (GLsizei)(row - first), GL_RGBA,
                      GL_FLOAT, table->texels + (gsize)first * KILN_TABLE_WIDTH);
  }
}

void kiln_gpu_table_clear(KilnGpuTable *copy)
{
  glDeleteTextures(1, &copy->texture);
  g_free(copy->row_revisions);
}

void kiln_poser_init(KilnPoser *poser)
{
  *poser = (KilnPoser){0};
  glGenVertexArrays(1, &poser->vertex_array);
  glGenBuffers(1, &poser->packets);
  glGenBuffers(1, &poser->captured);
  glBindVertexArray(poser->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, poser->packets);
  glEnableVertexAttribArray(0);
  glVertexAttribIPointer(0, 4, GL_INT, sizeof(KilnPosePacket), NULL);
  glVertexAttribDivisor(0, 1);
}

void kiln_poser_clear(KilnPoser *poser)
{
  kiln_gpu_table_clear(&poser->rigs);
  kiln_gpu_table_clear(&poser->entities);
  kiln_gpu_table_clear(&poser->slots);
  glDeleteVertexArrays(1, &poser->vertex_array);
  glDeleteBuffers(2, (GLuint[]){poser->packets, poser->captured});
}

/* OpenGL ES 3.0 cannot draw into floats, so the slots are captured in a buffer and copied from there. */
void kiln_poser_run(KilnPoser *poser, KilnCanvas *canvas)
{
  const KilnDrawList *list = canvas->list;
  const GArray *packets = list->packets;
  if (packets->len == 0)
    return;
  kiln_gpu_table_update(&poser->rigs, list->rigs);
  kiln_gpu_table_update(&poser->entities, &list->entities);
  guint n_rows = count_rows(packets->len * KILN_PACKET_SLOTS * KILN_SLOT_TEXELS);
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, poser->captured);
  if (reserve_rows(&poser->slots, n_rows))
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER,
                 (GLsizeiptr)(sizeof(vec4s) * KILN_TABLE_WIDTH * poser->slots.n_rows), NULL, GL_DYNAMIC_COPY);

  kiln_canvas_use(canvas, &kiln_pose_shader, 0, NULL);
  kiln_canvas_bind(canvas, 0, poser->rigs.texture, KILN_SAMPLE_OWN);
  kiln_canvas_bind(canvas, 1, poser->entities.texture, KILN_SAMPLE_OWN);
  glBindVertexArray(poser->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, poser->packets);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(packets->len * sizeof(KilnPosePacket)), packets->data,
               GL_STREAM_DRAW);
  glEnable(GL_RASTERIZER_DISCARD);
  glBeginTransformFeedback(GL_POINTS);
  kiln_canvas_draw_arrays(canvas, GL_POINTS, 0, KILN_PACKET_SLOTS, packets->len);
  glEndTransformFeedback();
  glDisable(GL_RASTERIZER_DISCARD);
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);

  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, poser->captured);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, KILN_TABLE_WIDTH, (GLsizei)n_rows, GL_RGBA, GL_FLOAT, NULL);
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}
