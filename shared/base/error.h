/* Failures caused by input. Each names the file, and the line where there is one. */
#pragma once
#include "shared/base/messages.h"
#include <glib.h>

#define KILN_ERROR (kiln_error_quark())
GQuark kiln_error_quark(void);

typedef enum {
  KILN_ERROR_INPUT
} KilnError;

/* A place in a file. `path` is interned or NULL; `line` counts from 1, and 0 means the whole file. */
typedef struct {
  const char *path;
  int line;
} KilnOrigin;

/* A file that another file names. `path` is interned, or NULL when nothing is named. */
typedef struct {
  const char *path;
  KilnOrigin origin;
} KilnReference;

/* Sets `error` to "path:line: message". Returns FALSE, so that a caller can return the result. */
gboolean kiln_fail(GError **error, const char *path, int line, const char *format, ...) G_GNUC_PRINTF(4, 5);

/* Like kiln_fail(), with the description of the current `errno` after `action`. */
gboolean kiln_fail_errno(GError **error, const char *path, const char *action);

/* Both accept errors of any domain. The text is the message without its place. */
KilnOrigin kiln_error_get_origin(const GError *error);
const char *kiln_error_get_text(const GError *error);

/* The error's own place, or if it has none the whole of the interned `path`. */
KilnOrigin kiln_error_get_origin_or(const GError *error, const char *path);

/* "path:line: text", leaving out the parts that `origin` lacks. */
char *kiln_origin_format(KilnOrigin origin, const char *text);
