#include "editor/merge/merge.h"

#include "editor/document/newer.h"
#include "shared/base/binary.h"
#include "shared/base/text.h"
#include "shared/formats/png.h"

static gboolean is_xml(GBytes *bytes)
{
  g_autofree char *text = kiln_text_dup_string(bytes);
  return text[strspn(text, " \t\r\n")] == '<';
}

static gboolean is_pmp(GBytes *bytes)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  guint32 version;
  return kiln_read_header(&reader, KILN_PMP_MAGIC, &version);
}

static gboolean is_text(GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);
  return size == 0 || memchr(data, '\0', size) == NULL;
}

GBytes *kiln_merge(const KilnMergeFiles *files, KilnProblems *conflicts, GError **error)
{
  if (g_bytes_equal(files->ours, files->theirs) || g_bytes_equal(files->base, files->theirs))
    return g_bytes_ref(files->ours);
  if (g_bytes_equal(files->base, files->ours))
    return g_bytes_ref(files->theirs);

  KilnPngHeader header;
  if (kiln_png_read_header(files->ours, &header))
    return kiln_merge_pages(files, conflicts, error);
  if (is_pmp(files->ours))
    return kiln_merge_pmp(files, conflicts, error);
  if (is_xml(files->ours)) {
    g_autoptr(GError) failure = NULL;
    GBytes *merged = kiln_merge_xml(files, conflicts, &failure);
    if (failure != NULL)
      g_propagate_error(error, g_steal_pointer(&failure));
    else if (merged == NULL)
      return kiln_merge_lines(files, conflicts, error);
    return merged;
  }
  if (is_text(files->base) && is_text(files->ours) && is_text(files->theirs))
    return kiln_merge_lines(files, conflicts, error);
  kiln_fail(error, files->name, 0, _("both branches changed it, and files of its kind cannot be merged"));
  return NULL;
}
