/* KILN_FUZZ_TARGET chooses the parser. */

/* For memfd_create(). */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "editor/project/disk.h"
#include "runtime/base/hash.h"
#include "tests/fuzz/targets.h"

#include <sys/mman.h>
#include <unistd.h>

typedef void (*Target)(GBytes *bytes);

static Target choose_target(void)
{
  static const struct {
    const char *name;
    Target run;
  } targets[] = {
      {"archive", fuzz_archive},   {"map", fuzz_map},       {"terrain", fuzz_terrain},
      {"mesh", fuzz_mesh},         {"clip", fuzz_clip},     {"dds", fuzz_dds},
      {"save", fuzz_save},         {"replay", fuzz_replay}, {"journal", fuzz_journal},
      {"markup", fuzz_markup},     {"text", fuzz_text},     {"merge", fuzz_merge},
      {"dialogue", fuzz_dialogue},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++)
    if (g_strcmp0(g_getenv("KILN_FUZZ_TARGET"), targets[i].name) == 0)
      return targets[i].run;
  g_error("KILN_FUZZ_TARGET must name a target");
}

const char *fuzz_store(GBytes *bytes)
{
  static int descriptor = -1;
  static char name[32];
  if (descriptor < 0) {
    descriptor = memfd_create("input", 0);
    g_snprintf(name, sizeof name, "/proc/self/fd/%d", descriptor);
  }
  g_assert_true(ftruncate(descriptor, 0) == 0 && lseek(descriptor, 0, SEEK_SET) == 0);
  g_assert_true(kiln_disk_write_all(descriptor, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)));
  return name;
}

void fuzz_touch(gconstpointer data, gsize size)
{
  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, data, size);
}

static void say_nothing(const char *text)
{
}

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
  static Target target;
  if (target == NULL) {
    target = choose_target();
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_set_print_handler(say_nothing);
  }
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  target(bytes);
  return 0;
}
