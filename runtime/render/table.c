#include "runtime/render/table.h"

guint64 kiln_serial_next(void)
{
  static gsize last;
  return (guint64)g_atomic_pointer_add(&last, 1) + 1;
}

void kiln_table_clear(KilnTable *table)
{
  g_free(table->texels);
  g_free(table->row_revisions);
  *table = (KilnTable){0};
}

void kiln_table_empty(KilnTable *table)
{
  table->serial = kiln_serial_next();
  table->n_texels = 0;
}

guint kiln_table_grow(KilnTable *table, guint count)
{
  guint first = table->n_texels;
  table->n_texels += count;
  if (table->n_texels <= table->n_rows * KILN_TABLE_WIDTH)
    return first;

  guint old_rows = table->n_rows;
  table->n_rows = table->n_texels / KILN_TABLE_WIDTH * 3 / 2 + 1;
  table->texels = g_renew(vec4s, table->texels, (gsize)table->n_rows * KILN_TABLE_WIDTH);
  table->row_revisions = g_renew(guint, table->row_revisions, table->n_rows);
  memset(table->texels + (gsize)old_rows * KILN_TABLE_WIDTH, 0,
         (gsize)(table->n_rows - old_rows) * KILN_TABLE_WIDTH * sizeof(vec4s));
  memset(table->row_revisions + old_rows, 0, (table->n_rows - old_rows) * sizeof(guint));
  table->serial = kiln_serial_next();
  return first;
}

vec4s *kiln_table_edit(KilnTable *table, guint first, guint count)
{
  for (guint row = first / KILN_TABLE_WIDTH; row * KILN_TABLE_WIDTH < first + count; row++)
    table->row_revisions[row]++;
  return table->texels + first;
}

float kiln_colour_pack(vec3s colour)
{
  guint32 packed = 0;
  for (int i = 0; i < 3; i++)
    packed = packed << 8 | (guint32)(glm_clamp_zo(colour.raw[i]) * 255 + 0.5f);
  return (float)packed;
}
