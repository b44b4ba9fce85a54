/* Each gives one parser some bytes, and then uses what it made as the editor or a game would. */
#pragma once
#include <glib.h>

void fuzz_archive(GBytes *bytes);
void fuzz_terrain(GBytes *bytes);
void fuzz_mesh(GBytes *bytes);
void fuzz_clip(GBytes *bytes);
void fuzz_dds(GBytes *bytes);
void fuzz_journal(GBytes *bytes);
void fuzz_markup(GBytes *bytes);
void fuzz_text(GBytes *bytes);
void fuzz_merge(GBytes *bytes);
void fuzz_dialogue(GBytes *bytes);

void fuzz_map(GBytes *bytes);
void fuzz_save(GBytes *bytes);
void fuzz_replay(GBytes *bytes);

/* For a parser that takes a file's name. The name holds until the next call. */
const char *fuzz_store(GBytes *bytes);

/* Every byte is read, so that the sanitizer sees a span that is not all there. */
void fuzz_touch(gconstpointer data, gsize size);

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);
