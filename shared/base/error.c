#include "shared/base/error.h"

#include <errno.h>

typedef struct {
  KilnOrigin origin;
  char *text;
} KilnErrorPrivate;

static void kiln_error_private_init(KilnErrorPrivate *self)
{
  *self = (KilnErrorPrivate){0};
}

static void kiln_error_private_copy(const KilnErrorPrivate *from, KilnErrorPrivate *to)
{
  to->origin = from->origin;
  to->text = g_strdup(from->text);
}

static void kiln_error_private_clear(KilnErrorPrivate *self)
{
  g_free(self->text);
}

G_DEFINE_EXTENDED_ERROR(KilnError, kiln_error)

char *kiln_origin_format(KilnOrigin origin, const char *text)
{
  if (origin.path == NULL)
    return g_strdup(text);
  if (origin.line <= 0)
    return g_strdup_printf("%s: %s", origin.path, text);
  return g_strdup_printf("%s:%d: %s", origin.path, origin.line, text);
}

gboolean kiln_fail(GError **error, const char *path, int line, const char *format, ...)
{
  if (error == NULL)
    return FALSE;

  va_list arguments;
  va_start(arguments, format);
  char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  KilnOrigin origin = {g_intern_string(path), line};
  g_autofree char *message = kiln_origin_format(origin, text);
  GError *failure = g_error_new_literal(KILN_ERROR, KILN_ERROR_INPUT, message);
  *kiln_error_get_private(failure) = (KilnErrorPrivate){origin, text};
  g_propagate_error(error, failure);
  return FALSE;
}

gboolean kiln_fail_errno(GError **error, const char *path, const char *action)
{
  const char *reason = g_strerror(errno);
  return kiln_fail(error, path, 0, "%s: %s", action, reason);
}

KilnOrigin kiln_error_get_origin(const GError *error)
{
  return error->domain == KILN_ERROR ? kiln_error_get_private(error)->origin : (KilnOrigin){0};
}

KilnOrigin kiln_error_get_origin_or(const GError *error, const char *path)
{
  KilnOrigin origin = kiln_error_get_origin(error);
  return origin.path != NULL ? origin : (KilnOrigin){path, 0};
}

const char *kiln_error_get_text(const GError *error)
{
  return error->domain == KILN_ERROR ? kiln_error_get_private(error)->text : error->message;
}
