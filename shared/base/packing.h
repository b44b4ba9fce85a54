/* The end of a binary file, compressed: a u32 of its size, and then one zlib stream. */
#pragma once
#include "shared/base/binary.h"

/* A whole file: the header, and then `body` packed. */
GBytes *kiln_pack_file(const char *magic, guint32 version, GBytes *body);

/* Unpacks all that the reader has left. NULL if that is damaged, or would be more than `most_bytes`. */
GBytes *kiln_read_packed(KilnReader *reader, gsize most_bytes);
