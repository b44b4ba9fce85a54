/* A copy of some value in a running game, for showing. It refers to nothing, so it can cross threads. */
#pragma once
#include <glib.h>

typedef enum {
  KILN_READING_OTHER, /* Such as nil or a function; or what cannot be changed. */
  KILN_READING_BOOLEAN,
  KILN_READING_NUMBER,
  KILN_READING_TEXT,
  KILN_READING_TABLE,
} KilnReadingKind;

typedef struct {
  char *name, *text; /* A table's text sums it up. */
  KilnReadingKind kind;
  GPtrArray *children; /* KilnReading; never NULL. */
} KilnReading;

/* `parent` owns the result, unless it is NULL. */
KilnReading *kiln_reading_new(KilnReading *parent, const char *name, KilnReadingKind kind, const char *text);
void kiln_reading_free(KilnReading *reading);

/* `path` is like "Health/points". Both accept a NULL `reading`. */
const KilnReading *kiln_reading_find(const KilnReading *reading, const char *path);
const char *kiln_reading_get(const KilnReading *reading, const char *path, const char *fallback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnReading, kiln_reading_free)
