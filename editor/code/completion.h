/* What could be typed at a place in a file, and what is to be said of it. Offsets are in bytes. */
#pragma once
#include "editor/project/project.h"
#include "runtime/sim/world.h"

typedef struct {
  char *text;
  char *detail; /* A few words, such as a function's parameters. This and `help` may be "". */
  char *help;
  char *ending; /* Follows the text, or is NULL. The cursor goes to a "|" in it. */
} KilnProposal;

typedef struct {
  gsize start;       /* Of what a proposal replaces. That ends at the cursor. */
  char *typed;       /* The same as text. */
  GArray *proposals; /* KilnProposal; those that start with what was typed come first. */
  gboolean is_exact; /* What was typed is itself one of them. */
} KilnCompletions;

KilnCompletions kiln_completions_init(const char *text, gsize start, gsize cursor);
void kiln_completions_clear(KilnCompletions *completions);

/* Left out unless it holds what was typed, whatever the case; a repeat is too. */
void kiln_completions_add(KilnCompletions *completions, const char *text, const char *detail,
                          const char *help);

/* For the proposal `text`, if it was taken. */
void kiln_completions_set_ending(KilnCompletions *completions, const char *text, const char *ending);
void kiln_completions_add_field(KilnCompletions *completions, const KilnField *field);

/* Files below `folder` that end in `extension`, named from there. */
void kiln_completions_add_files(KilnCompletions *completions, KilnVfs *vfs, const char *folder,
                                const char *extension, gboolean keeps_extension);
void kiln_completions_add_templates(KilnCompletions *completions, KilnVfs *vfs);
void kiln_completions_add_components(KilnCompletions *completions, const KilnWorld *world);
void kiln_completions_add_messages(KilnCompletions *completions, const KilnWorld *world, const char *prefix);

/* Of one component; the second, of all. */
void kiln_completions_add_actions(KilnCompletions *completions, const KilnDescription *description);
void kiln_completions_add_all_actions(KilnCompletions *completions, const KilnWorld *world);

/* What completion knows of a project. It reads what it needs when first asked, and again after changes. */
typedef struct {
  KilnProject *project;
  KilnWorld *world;
  guint world_revision;
  GHashTable *vocabularies; /* A folder to what its XML files use; see xml-vocabulary.h. */
} KilnKnowledge;

KilnKnowledge *kiln_knowledge_new(KilnProject *project);
void kiln_knowledge_free(KilnKnowledge *knowledge);

/* For its descriptions. Gone after the next edit. */
const KilnWorld *kiln_knowledge_get_world(KilnKnowledge *knowledge);

/* The language goes by `path`. */
KilnCompletions kiln_complete(KilnKnowledge *knowledge, const char *path, const char *text, gsize cursor);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnCompletions, kiln_completions_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnKnowledge, kiln_knowledge_free)
