/* A mod stack open for editing, with its documents and their one history. */
#pragma once
#include "editor/document/history.h"
#include "runtime/render/assets.h"

typedef struct KilnDefinitions KilnDefinitions;

typedef struct {
  KilnVfs *vfs; /* Shows unsaved files other than maps as drafts. */
  KilnHistory *history;
  KilnAssets *assets;
  KilnProblems *art_problems; /* Found while loading what is drawn. */
  GHashTable *documents;      /* Interned path to KilnDocument. */
  GHashTable *stored_digests; /* See stored.h. */
  guint stored_revision;      /* Changes when they do. */
  guint n_open_gestures;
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

/* The first reads a map, on any thread. The second takes that, or a document that was made elsewhere. */
KilnDocument *kiln_project_load_map(const KilnProject *project, const char *path, GError **error);
void kiln_project_adopt(KilnProject *project, KilnDocument *document);

/* Drops a map and its edits, so that it is next read from disk. No stage may have it open. */
void kiln_project_forget_map(KilnProject *project, const char *path);

/* The same, but only if nothing would be lost: a map stays while it is unsaved or has steps to undo or redo.
 */
void kiln_project_release_map(KilnProject *project, const char *path);

/* The steps between these two are one gesture, which a crash keeps whole or not at all. They may nest. */
void kiln_project_begin_gesture(KilnProject *project);
void kiln_project_end_gesture(KilnProject *project);

/* The stack then shows the map as it is stored. */
void kiln_project_drop_map_drafts(KilnProject *project, const KilnDocument *map);

/* Writes every file of the file set `files` as one step of the history. */
gboolean kiln_project_write_files(KilnProject *project, const char *step_name, GHashTable *files,
                                  GError **error);

gboolean kiln_project_is_dirty(const KilnProject *project);

/* Into the top mod only. It fails rather than overwrite what another program has changed. After a failure the
 * files are as they were, and the edits are still unsaved. */
gboolean kiln_project_save(KilnProject *project, GError **error);

/* The same, but such a file's path goes in `conflict`, and there is no error. A NULL `conflict` overwrites.
 */
gboolean kiln_project_save_unless_changed(KilnProject *project, char **conflict, GError **error);

/* The stack as it would be after saving. Nothing is written. */
KilnVfs *kiln_project_snapshot(KilnProject *project);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnProject, kiln_project_free)
