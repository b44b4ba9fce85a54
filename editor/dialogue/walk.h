/* Plays a dialogue with no game, by the rules of base's Conversation. A walk is only where it began and what
 * was answered, and all else is worked out from those, so it can step back and can follow edits. */
#pragma once
#include "runtime/text/translator.h"
#include "shared/formats/dialogue.h"

typedef enum {
  KILN_BEAT_LINE,
  KILN_BEAT_CHOICE,
  KILN_BEAT_EFFECTS,
  KILN_BEAT_CALL,
  KILN_BEAT_CIRCLE /* Branches that never came to an end. */
} KilnBeatKind;

/* Something that happened, or a choice that is on offer. */
typedef struct {
  KilnBeatKind kind;
  const char *id, *speaker; /* Interned. */
  char *text;               /* Markup, translated and with its facts filled in; or the effects or the call. */
  char *obstacle;           /* The condition that keeps a choice closed, or NULL. */
} KilnBeat;

/* Ids and the names of facts are interned. */
typedef struct {
  /* Set these, and then run it. */
  const char *first;          /* The step to begin with whatever its condition, or NULL for the start. */
  GHashTable *first_facts;    /* A name to its value, as a pointer. */
  GPtrArray *answers;         /* A choice's id, or NULL where a line was read. */
  KilnTranslator *translator; /* Lent, or NULL. */

  GHashTable *facts;
  GArray *transcript, *offers; /* KilnBeat. */
  const char *present;         /* The last step that was passed, or NULL. */
  gboolean awaits_reading;     /* NULL is the answer that goes on. */
  gboolean has_ended;
} KilnWalk;

KilnWalk *kiln_walk_new(void);
void kiln_walk_free(KilnWalk *walk);

/* The first answer that is not open is dropped, with those after it. The walk does not keep `dialogue`. */
void kiln_walk_run(KilnWalk *walk, const KilnDialogue *dialogue);

/* Such as "Camp.Fight(2)", or "" for a step with no call. */
char *kiln_step_dup_call(const KilnStep *step);

/* Applies effects to a table such as `first_facts`. */
gboolean kiln_fact_table_apply(GHashTable *facts, const char *effects, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnWalk, kiln_walk_free)
