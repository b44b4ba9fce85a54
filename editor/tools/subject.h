/* The components that the inspector shows: those of one placed entity, or those of its template.
 * Each change here is one step of the history. A value's path is like "Health/Max". */
#pragma once
#include "editor/tools/stage.h"

typedef struct {
  KilnStage *stage;
  KilnEntityId entity;
  gboolean is_template;
  gboolean is_many; /* Changes of values and components also go to the other selected entities. */
} KilnSubject;

/* FALSE for scenery, and for an entity whose template file is missing. */
gboolean kiln_subject_has_template(KilnSubject subject);

/* After inheritance; NULL when the template is broken. Gone after the next edit. */
const KilnParam *kiln_subject_get_values(KilnSubject subject);

/* Of the component that `path` starts with; NULL if nothing describes it. */
const KilnDescription *kiln_subject_find_description(KilnSubject subject, const char *path);

/* The file that edits go to: the map, the project's own template, or its patch of an inherited one. */
char *kiln_subject_dup_path(KilnSubject subject);

/* TRUE if the subject itself sets the value, instead of inheriting it. */
gboolean kiln_subject_sets(KilnSubject subject, const char *path);

/* Refuses a value that the field's description does not allow. */
gboolean kiln_subject_set_value(KilnSubject subject, const char *path, const char *text, GError **error);
gboolean kiln_subject_revert_value(KilnSubject subject, const char *path, GError **error);
gboolean kiln_subject_add_component(KilnSubject subject, const char *name, GError **error);
gboolean kiln_subject_remove_component(KilnSubject subject, const char *name, GError **error);

/* Writes a starter Lua component, and attaches it. Returns the file's path. */
char *kiln_subject_add_new_script(KilnSubject subject, const char *name, GError **error);

/* The subject as XML. Text that is malformed, or is not the same kind of element, is refused. */
char *kiln_subject_dup_source(KilnSubject subject);
gboolean kiln_subject_set_source(KilnSubject subject, const char *source, GError **error);
