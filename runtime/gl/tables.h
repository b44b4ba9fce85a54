/* The GPU's copies of tables, and the slots that it poses from them. */
#pragma once
#include "runtime/gl/canvas.h"

/* All zeroes is "none yet". */
typedef struct {
  GLuint texture;
  guint64 serial;
  guint n_rows;
  guint *row_revisions;
} KilnGpuTable;

/* Uploads the rows that have changed. */
void kiln_gpu_table_update(KilnGpuTable *copy, const KilnTable *table);
void kiln_gpu_table_clear(KilnGpuTable *copy);

typedef struct {
  KilnGpuTable rigs, entities, slots;
  GLuint vertex_array, packets, captured;
} KilnPoser;

extern const KilnShader kiln_pose_shader;

void kiln_poser_init(KilnPoser *poser);
void kiln_poser_clear(KilnPoser *poser);

/* Works the list's packets into `slots`. */
void kiln_poser_run(KilnPoser *poser, KilnCanvas *canvas);
