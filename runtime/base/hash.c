#include "runtime/base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

void kiln_hash_add_integer(KilnHash *hash, guint64 value)
{
  value = GUINT64_TO_LE(value);
  hash->value = XXH3_64bits_withSeed(&value, sizeof value, hash->value);
}

void kiln_hash_add_number(KilnHash *hash, double value)
{
  guint64 bits;
  memcpy(&bits, &value, sizeof bits);
  kiln_hash_add_integer(hash, bits);
}

void kiln_hash_add_bytes(KilnHash *hash, const char *bytes, gsize size)
{
  hash->value = XXH3_64bits_withSeed(bytes, size, hash->value);
}

void kiln_hash_add_text(KilnHash *hash, const char *text)
{
  kiln_hash_add_bytes(hash, text, text != NULL ? strlen(text) : 0);
}
