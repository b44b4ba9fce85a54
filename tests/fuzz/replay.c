/* Stands in for libFuzzer, so that what it once found is tried in every build. */
#include "tests/fuzz/targets.h"

int main(int argc, char **argv)
{
  for (int i = 1; i < argc; i++) {
    g_autofree char *data = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(argv[i], &data, &size, NULL));
    LLVMFuzzerTestOneInput((const guint8 *)data, size);
  }
  return 0;
}
