/* Plain Lua data as bytes: nil, booleans, numbers, strings, and tables of them. Equal data gives equal bytes.
 * It is how state is saved and hashed, and how data is copied from one Lua state to another. */
#pragma once
#include "runtime/base/stream.h"
#include "runtime/script/sandbox.h"

/* Within one run of values, a table that is reached twice is still one table when it is read back. */
typedef struct KilnPlain KilnPlain;

/* Both borrow their arguments. The first is for bytes that another state will read. The second is for saving:
 * a table that one of the scripts' files made as it loaded is read back as that very table. */
KilnPlain *kiln_plain_new(KilnSandbox *sandbox, KilnStream *stream);
KilnPlain *kiln_plain_new_for_saving(KilnSandbox *sandbox, KilnStream *stream);
void kiln_plain_free(KilnPlain *plain);

/* Writes the value that a registry reference holds, or reads one and makes a reference. 0 stands for nil.
 * What is not plain is written as nil, with an error that calls the value `label`. */
gboolean kiln_plain_stream(KilnPlain *plain, int *reference, const char *label, GError **error);

/* These two are for use within a body. The first gives NULL for nil, and raises an error unless the value is
 * plain. The second pushes nil for NULL or for damaged bytes. */
GBytes *kiln_plain_pack(lua_State *lua, int index);
void kiln_plain_push(lua_State *lua, GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPlain, kiln_plain_free)
