/* An array of four-float texels that shaders index. The GPU's copy is brought up to date row by row. */
#pragma once
#include "shared/base/maths.h"

enum {
  KILN_TABLE_WIDTH = 2048 /* As in tables.glsl. */
};

typedef struct {
  guint64 serial;         /* Tells tables apart, and changes when one is emptied. */
  guint n_texels, n_rows; /* In use, and allocated. */
  vec4s *texels;
  guint *row_revisions;
} KilnTable;

/* All zeroes is an empty table. */
void kiln_table_clear(KilnTable *table);

/* Keeps the memory. */
void kiln_table_empty(KilnTable *table);

/* Adds `count` texels, and returns the number of the first. They hold nothing until they are written. */
guint kiln_table_grow(KilnTable *table, guint count);

/* For writing; valid until the table next grows. */
vec4s *kiln_table_edit(KilnTable *table, guint first, guint count);

/* Three texels: the top three rows of a matrix. */
static inline void kiln_texels_set_matrix(vec4s *texels, const mat4s *matrix)
{
  for (int row = 0; row < 3; row++)
    texels[row] =
        (vec4s){{matrix->raw[0][row], matrix->raw[1][row], matrix->raw[2][row], matrix->raw[3][row]}};
}

/* Eight bits a channel, which a float holds exactly. */
float kiln_colour_pack(vec3s colour);

/* A number that no other call gives, from any thread. */
guint64 kiln_serial_next(void);
