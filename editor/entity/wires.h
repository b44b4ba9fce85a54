/* The connections of a map's entities, as things that lead from one to another. */
#pragma once
#include "editor/tools/subject.h"
#include "editor/tools/toolbox.h"

#define KILN_CONNECTIONS_COMPONENT "Connections"

/* Strings are interned. */
typedef struct {
  KilnEntityId source, target; /* The target is 0 if the map has none by that name. */
  const char *name, *message, *target_text, *action, *argument;
  double delay;
  gboolean is_once;
  gboolean is_inherited; /* The source's template has it. */
} KilnWire;

/* Lends every KilnWire until the next edit, by source and then as the source lists them. It costs in
 * proportion to the entities that have any. */
const GArray *kiln_wires_list(KilnToolbox *toolbox);

/* Such as "Connections/OpenGate". */
char *kiln_wire_dup_path(const KilnWire *wire);

/* Such as "25 · 2 s · once"; "" for a plain one. */
char *kiln_wire_dup_remarks(const KilnWire *wire);

/* A message or an action of one of a subject's components. The descriptions lend the strings. */
typedef struct {
  const char *name, *component;
  const KilnSignature *signature; /* NULL if it is only a name. */
} KilnPort;

/* New arrays of KilnPort. The actions end with Destroy, which every entity has. */
GArray *kiln_subject_list_messages(KilnSubject subject);
GArray *kiln_subject_list_actions(KilnSubject subject);
