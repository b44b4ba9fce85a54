/* Knows what a journal holds of a project's documents, and so which records bring it up to date. */
#pragma once
#include "editor/project/project.h"
#include "editor/recovery/records.h"

typedef struct KilnMirror KilnMirror;

KilnMirror *kiln_mirror_new(const KilnProject *project);
void kiln_mirror_free(KilnMirror *mirror);

/* For a journal that starts again, empty. */
void kiln_mirror_forget_all(KilnMirror *mirror);
void kiln_mirror_note_change(KilnMirror *mirror, const KilnChange *change);

/* Writes the records and the STEP that ends them. FALSE if none were needed. */
gboolean kiln_mirror_write_step(KilnMirror *mirror, KilnRecordWriter *writer);
