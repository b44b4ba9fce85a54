/* Commands that only scripts have, because the window does the same with its panes and its pointer. */
#pragma once
#include "editor/tools/command.h"
#include "shared/base/json.h"

extern const KilnCommand kiln_entity_script_commands[];
extern const KilnCommand kiln_map_script_commands[];
extern const KilnCommand kiln_project_script_commands[];

#define KILN_PARAMETERS(array) .parameters = (array), .n_parameters = G_N_ELEMENTS(array)

/* Each sets the call's result and returns TRUE. The last two take their argument. */
gboolean kiln_call_give_number(KilnCall *call, double number);
gboolean kiln_call_give_text(KilnCall *call, const char *text);
gboolean kiln_call_give_object(KilnCall *call, JsonObject *object);
gboolean kiln_call_give_array(KilnCall *call, JsonArray *array);

/* Fails unless the first `count` arguments were given. */
gboolean kiln_call_require(const KilnCall *call, guint count, GError **error);

/* The doubles of an argument that is a list. */
GArray *kiln_call_dup_numbers(const KilnCall *call, guint argument, GError **error);
