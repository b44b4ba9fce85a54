#include "runtime/base/reading.h"

KilnReading *kiln_reading_new(KilnReading *parent, const char *name, KilnReadingKind kind, const char *text)
{
  KilnReading *reading = g_new(KilnReading, 1);
  *reading = (KilnReading){g_utf8_make_valid(name, -1), g_utf8_make_valid(text, -1), kind,
                           g_ptr_array_new_with_free_func((GDestroyNotify)kiln_reading_free)};
  if (parent != NULL)
    g_ptr_array_add(parent->children, reading);
  return reading;
}

void kiln_reading_free(KilnReading *reading)
{
  if (reading == NULL)
    return;
  g_ptr_array_unref(reading->children);
  g_free(reading->name);
  g_free(reading->text);
  g_free(reading);
}

const KilnReading *kiln_reading_find(const KilnReading *reading, const char *path)
{
  gsize length = strcspn(path, "/");
  for (guint i = 0; reading != NULL && i < reading->children->len; i++) {
    const KilnReading *child = reading->children->pdata[i];
    if (strncmp(child->name, path, length) == 0 && child->name[length] == '\0')
      return path[length] == '\0' ? child : kiln_reading_find(child, path + length + 1);
  }
  return NULL;
}

const char *kiln_reading_get(const KilnReading *reading, const char *path, const char *fallback)
{
  const KilnReading *found = kiln_reading_find(reading, path);
  return found != NULL ? found->text : fallback;
}
