#pragma once
#include <glib.h>

typedef struct {
  guint64 value;
} KilnHash;

void kiln_hash_add_integer(KilnHash *hash, guint64 value);
void kiln_hash_add_number(KilnHash *hash, double value);
void kiln_hash_add_bytes(KilnHash *hash, const char *bytes, gsize size);
void kiln_hash_add_text(KilnHash *hash, const char *text);
