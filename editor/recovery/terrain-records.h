/* A terrain in a journal: written chunk by chunk as it changes, and put together again from the last of each.
 */
#pragma once
#include "editor/recovery/records.h"
#include "shared/terrain/terrain.h"

typedef struct {
  guint shape_revision, paint_revision;
  guint64 relief_checksum, paint_checksum;
} KilnChunkMirror;

/* What the journal holds of a terrain. All zeroes is nothing. */
typedef struct {
  guint serial;
  KilnChunkMirror *chunks;
  guint64 layers_checksum, unsaved_checksum, conflicts_checksum;
} KilnTerrainMirror;

void kiln_journal_write_terrain(KilnRecordWriter *writer, const char *path, const KilnTerrain *terrain,
                                KilnTerrainMirror *mirror);

/* The payloads of a terrain's last records, which borrow from the journal. All zeroes is none. */
typedef struct {
  KilnReader terrain, layers, unsaved, conflicts;
  GHashTable *reliefs, *paints; /* A chunk's number to KilnReader. */
} KilnTerrainRecords;

/* Takes note of a record from TERRAIN on, whose path has been read. */
void kiln_terrain_records_add(KilnTerrainRecords *records, KilnJournalKind kind, KilnReader payload);
void kiln_terrain_records_clear(KilnTerrainRecords *records);

/* NULL if they do not make a whole and sound terrain. */
KilnTerrain *kiln_terrain_records_build(const KilnTerrainRecords *records, const char *path);
