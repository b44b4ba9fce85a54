/* Making connections, and changing their fields. Each change is one step of the history.
 *
 * A connection holds its arguments as one text. Here each has a path of its own: the first is
 * "Connections/NAME/@argument", the second "Connections/NAME/@argument#2", and so on. */
#pragma once
#include "editor/entity/wires.h"

/* Uses the wire's source, target, message, action, argument, delay and once, and gives the target a name if
 * it has none. A NULL argument is filled in with the message's data, if that suits. Returns the entry's path.
 */
char *kiln_wire_add(KilnStage *stage, const KilnWire *wire, GError **error);

/* Leads the connection at `entry` to another entity and action. */
gboolean kiln_wire_redirect(KilnSubject subject, const char *entry, KilnEntityId target, const char *action,
                            GError **error);

/* The subject that the connection calls. It is empty if there is none, or no map to look in. */
KilnSubject kiln_wire_find_target(KilnSubject subject, const char *entry);

/* Of the action that it calls, or of the message that it waits for. NULL where only a name is known. */
const KilnSignature *kiln_wire_find_action(KilnSubject subject, const char *entry);
const KilnSignature *kiln_wire_find_message(KilnSubject subject, const char *entry);

char *kiln_wire_dup_argument_path(const char *entry, guint index);

/* The number, from 0, of the argument that `path` stands for; -1 for any other path. */
int kiln_wire_get_argument_index(const char *path);
char *kiln_wire_dup_argument(KilnSubject subject, const char *path);

/* As kiln_subject_set_value(), but it also takes an argument's path, and another action drops the arguments
 * of the old one. */
gboolean kiln_subject_enter_value(KilnSubject subject, const char *path, const char *text, GError **error);

/* Enters the name of `entity`, which is given one if it has none. */
gboolean kiln_subject_enter_entity(KilnSubject subject, const char *path, KilnEntityId entity,
                                   GError **error);
