/* The components that the inspector shows: those of one placed entity, or those of a template.
 * Each change here is one step of the history. A value's path is like "Health/Max". */
#pragma once
#include "editor/tools/stage.h"

/* What a patch holds before its first edit. */
#define KILN_EMPTY_PATCH                                                                                     \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Only what differs from the inherited template. "         \
  "-->\n<Entity>\n</Entity>\n"

typedef struct {
  KilnStage *stage;
  KilnEntityId entity;
  gboolean is_template;
  gboolean is_many; /* Changes of values and components also go to the other selected entities. */

  /* For a template on its own, which has no stage and no entity. */
  KilnProject *project;
  const char *template_name; /* Interned. */
} KilnSubject;

KilnSubject kiln_subject_of_template(KilnProject *project, const char *name);
gboolean kiln_subject_is_empty(KilnSubject subject);
gboolean kiln_subject_is_same(KilnSubject first, KilnSubject second);
KilnProject *kiln_subject_get_project(KilnSubject subject);

/* An entity's may have filters before it, as in "foundation|house". A template's has none. */
const char *kiln_subject_get_template_name(KilnSubject subject);

/* To ask for descriptions. */
const KilnWorld *kiln_subject_get_world(KilnSubject subject);

/* FALSE for scenery, and for an entity whose template file is missing. */
gboolean kiln_subject_has_template(KilnSubject subject);

/* After inheritance; NULL when the template is broken. Gone after the next edit. */
const KilnParam *kiln_subject_get_values(KilnSubject subject);

/* Of the component that `path` starts with; NULL if nothing describes it. */
const KilnDescription *kiln_subject_find_description(KilnSubject subject, const char *path);

/* As its description has it, or else as its value suggests. */
KilnField kiln_subject_describe_value(KilnSubject subject, const char *path);

/* The file that edits go to: the map, the project's own template, or its patch of an inherited one. */
char *kiln_subject_dup_path(KilnSubject subject);

/* TRUE if the subject itself sets the value, instead of inheriting it. */
gboolean kiln_subject_sets(KilnSubject subject, const char *path);

/* Refuses a value that the field's description does not allow. Words are written as their difference from
 * the inherited ones, unless their order forbids. */
gboolean kiln_subject_set_value(KilnSubject subject, const char *path, const char *text, GError **error);
gboolean kiln_subject_revert_value(KilnSubject subject, const char *path, GError **error);
gboolean kiln_subject_add_component(KilnSubject subject, const char *name, GError **error);
gboolean kiln_subject_remove_component(KilnSubject subject, const char *name, GError **error);

/* A component that the subject does not inherit starts with `values`, which may be NULL. */
gboolean kiln_subject_add_filled_component(KilnSubject subject, const char *name, const KilnParam *values,
                                           GError **error);

/* Writes a starter Lua component, and attaches it. Returns the file's path. */
char *kiln_subject_add_new_script(KilnSubject subject, const char *name, GError **error);

/* The subject as XML. Text that is malformed, or is not the same kind of element, is refused. */
char *kiln_subject_dup_source(KilnSubject subject);
gboolean kiln_subject_set_source(KilnSubject subject, const char *source, GError **error);
