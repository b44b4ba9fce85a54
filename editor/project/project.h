/* A mod stack open for editing, with its documents and their one history. */
#pragma once
#include "editor/document/history.h"
#include "runtime/render/assets.h"

typedef struct KilnDefinitions KilnDefinitions;

typedef struct {
  KilnVfs *vfs; /* Shows unsaved files other than maps as drafts. */
  KilnHistory *history;
  KilnAssets *assets;
  KilnProblems *art_problems;   /* Found while loading what is drawn. */
  GHashTable *documents;        /* Interned path to KilnDocument. */
  GHashTable *stored_digests;   /* Path to a checksum of the top mod's file as it was read or last saved. */
  GHashTable *ready_digests;    /* The same, of the document about to be adopted; or NULL. */
  guint content_revision;       /* Changes when any file other than a map does. */
  guint listing_revision;       /* Changes when files appear or go, or move into the top mod. */
  KilnDefinitions *definitions; /* NULL until they are asked for; see definitions.h. */
  guint n_art_designers;        /* In sight, in place of a map. Maps catch up with art once there are none. */
} KilnProject;

/* A project's saved files alone, read as the editor reads them. It writes nothing. May run on any thread. */
KilnVfs *kiln_project_open_stack(const char *location, GError **error);

/* May run on any thread. */
KilnProject *kiln_project_open(const char *location, GError **error);
void kiln_project_free(KilnProject *project);

/* Opens any file other than a map, or one that does not exist yet. The project keeps it. */
KilnDocument *kiln_project_get_document(KilnProject *project, const char *path, GError **error);

/* NULL unless it is open. */
KilnDocument *kiln_project_find_document(const KilnProject *project, const char *path);

/* Takes a document that was loaded elsewhere. */
void kiln_project_adopt(KilnProject *project, KilnDocument *document);

/* Adopting a document reads its files again, to notice later changes by other programs. For a large map, do
 * that beforehand on any thread with the first of these, and give the result to the second, which takes it.
 */
GHashTable *kiln_project_dup_digests(const KilnProject *project, const KilnDocument *document);
void kiln_project_keep_digests(KilnProject *project, GHashTable *digests);

/* Whether the top mod's file is on disk, or absent, as Kiln last read or saved it. FALSE if it has done
 * neither. The second takes what is there now as read. */
gboolean kiln_project_is_as_stored(const KilnProject *project, const char *path);
void kiln_project_note_stored(KilnProject *project, const char *path);

/* The stack then shows the map as it is stored. */
void kiln_project_drop_map_drafts(KilnProject *project, const KilnDocument *map);

/* Writes every file of the file set `files` as one step of the history. */
gboolean kiln_project_write_files(KilnProject *project, const char *step_name, GHashTable *files,
                                  GError **error);

gboolean kiln_project_is_dirty(const KilnProject *project);

/* Into the top mod only. After a failure the files are as they were, and the edits are still unsaved. */
gboolean kiln_project_save(KilnProject *project, GError **error);

/* The same, but if it would overwrite a file that another program has changed, it writes nothing and
 * returns FALSE with that path in `conflict` and no error. A NULL `conflict` overwrites. */
gboolean kiln_project_save_unless_changed(KilnProject *project, char **conflict, GError **error);

/* The stack as it would be after saving. Nothing is written. */
KilnVfs *kiln_project_snapshot(KilnProject *project);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnProject, kiln_project_free)
