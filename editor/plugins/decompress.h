#pragma once
#include <glib.h>

/* zlib, gzip or Zstandard, told apart by content. Fails if the result would be larger than `limit` bytes. */
GBytes *kiln_decompress(const void *data, gsize size, gsize limit, GError **error);
