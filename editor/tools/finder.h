/* The index behind the command palette: commands, files, assets and the entities of one map. */
#pragma once
#include "editor/tools/stage.h"

typedef struct KilnFinder KilnFinder;

enum {
  KILN_MAX_FINDINGS = 40
};

typedef enum {
  KILN_FIND_COMMAND,
  KILN_FIND_ENTITY,
  KILN_FIND_ASSET,
  KILN_FIND_FILE,
  KILN_N_FIND_KINDS
} KilnFindKind;

typedef struct {
  KilnFindKind kind;
  const char *title;
  const char *context; /* A command's section, a file's folder, or a template's name. */
  const char *key;     /* An action, a path or an asset's key; NULL for entities. */
  const char *icon;
  KilnEntityId entity; /* The first, if there are several. */
  guint n_entities;    /* Those of one template that have no name are one finding. */
} KilnFinding;

KilnFinder *kiln_finder_new(KilnProject *project);
void kiln_finder_free(KilnFinder *finder);

void kiln_finder_clear_commands(KilnFinder *finder);
void kiln_finder_add_command(KilnFinder *finder, const char *title, const char *section, const char *key,
                             const char *icon);

/* Indexes a little more of whatever has changed, for a few milliseconds; FALSE once all is up to date.
 * `stage` may be NULL. `stage_serial` must differ from one stage to the next. */
gboolean kiln_finder_work(KilnFinder *finder, KilnStage *stage, guint stage_serial);

/* The best KilnFinding elements of what is indexed so far, best first. Their strings last until the next call
 * of any function above. `recent` is keys, the latest first. With nothing typed, it finds those and then
 * commands. A leading ">" keeps to commands, "@" to entities, "#" to assets and "/" to files. */
GArray *kiln_finder_search(KilnFinder *finder, const char *typed, const char *const *recent);

/* Steps through the entities that a finding stands for: the one that follows `current`, or else the first. */
KilnEntityId kiln_finder_get_next_entity(const KilnFinder *finder, KilnEntityId first, KilnEntityId current);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnFinder, kiln_finder_free)
