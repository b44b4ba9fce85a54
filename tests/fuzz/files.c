/* The parsers that need no project. */
#include "editor/merge/merge.h"
#include "editor/recovery/reading.h"
#include "editor/recovery/records.h"
#include "runtime/text/markup.h"
#include "shared/base/limits.h"
#include "shared/formats/baked-light.h"
#include "shared/formats/both-sides.h"
#include "shared/formats/clip.h"
#include "shared/formats/dds.h"
#include "shared/formats/pmp.h"
#include "shared/formats/po.h"
#include "tests/fuzz/targets.h"

/* Larger things are within Kiln's limits, but would only slow the search. */
enum {
  MOST_ENTRIES = 64,
  MOST_BYTES = 4 << 20,
  MOST_PLURAL_COUNT = 12
};

void fuzz_archive(GBytes *bytes)
{
  const char *filename = fuzz_store(bytes);
  g_autoptr(KilnZip) zip = kiln_zip_open(filename, NULL);
  guint count = 0;
  const KilnZipEntry *entries = zip != NULL ? kiln_zip_get_entries(zip, &count) : NULL;
  for (guint i = 0; i < MIN(count, MOST_ENTRIES); i++) {
    g_assert_true(kiln_path_is_safe(entries[i].name));
    g_autoptr(GBytes) content = entries[i].size < MOST_BYTES ? kiln_zip_read(zip, &entries[i], NULL) : NULL;
    g_assert_true(content == NULL || g_bytes_get_size(content) == entries[i].size);
  }

  g_autoptr(KilnMod) mod = zip != NULL ? kiln_mod_open(filename, NULL) : NULL;
  g_autoptr(KilnMod) embedded = mod != NULL ? kiln_mod_open_embedded(mod, "base", NULL) : NULL;
  g_autoptr(GPtrArray) paths = mod != NULL ? kiln_mod_list(mod) : g_ptr_array_new();
  for (guint i = 0; i < paths->len; i++)
    g_assert_true(kiln_path_is_safe(paths->pdata[i]) && !kiln_path_is_hidden(paths->pdata[i]));
}

/* What goes with a map's XML: a .pmp, the two sides of a merge, and baked light. */
void fuzz_terrain(GBytes *bytes)
{
  g_autoptr(KilnTerrain) terrain = kiln_pmp_decode("fuzz.pmp", bytes, NULL);
  if (terrain != NULL) {
    g_autoptr(GBytes) written = kiln_pmp_encode(terrain);
    g_autoptr(KilnTerrain) again = kiln_pmp_decode("fuzz.pmp", written, NULL);
    g_assert_nonnull(again);
  }
  g_autoptr(GBytes) sides = kiln_both_sides_find(bytes);
  for (KilnMergeSide side = KILN_SIDE_MINE; sides != NULL && side <= KILN_SIDE_THEIRS; side++)
    g_bytes_unref(kiln_both_sides_dup_side(sides, side));
  g_autoptr(KilnBakedLight) baked = kiln_baked_light_decode("fuzz.kbake", bytes, NULL);
}

void fuzz_mesh(GBytes *bytes)
{
  g_autoptr(KilnMesh) mesh = kiln_mesh_decode("fuzz.kmesh", bytes, NULL);
  if (mesh == NULL)
    return;
  for (guint i = 0; i < mesh->n_indices; i++)
    g_assert_cmpuint(mesh->indices[i], <, mesh->n_vertices);
  for (guint i = 0; mesh->influences != NULL && i < mesh->n_vertices; i++)
    for (int slot = 0; slot < KILN_BONES_PER_VERTEX; slot++)
      g_assert_cmpuint(mesh->influences[i].bones[slot], <=, mesh->n_bones);
  for (guint i = 0; i < mesh->n_points; i++)
    g_assert_true(mesh->points[i].bone == KILN_NO_BONE || mesh->points[i].bone < mesh->n_bones);
  g_bytes_unref(kiln_mesh_encode(mesh));
}

void fuzz_clip(GBytes *bytes)
{
  g_autoptr(KilnClip) clip = kiln_clip_decode("fuzz.kanim", bytes, NULL);
  if (clip == NULL)
    return;
  const double times[] = {0, 0.37, 1e6};
  for (guint bone = 0; bone < clip->n_bones; bone++)
    for (gsize i = 0; i < G_N_ELEMENTS(times); i++)
      kiln_clip_sample_bone(clip, times[i], bone % 2 == 0, bone);
  g_bytes_unref(kiln_clip_encode(clip));
}

void fuzz_dds(GBytes *bytes)
{
  g_autoptr(KilnImage) image = kiln_dds_decode("fuzz.dds", bytes, NULL);
  for (int i = 0; image != NULL && i < image->n_levels; i++) {
    const KilnImageLevel *level = &image->levels[i];
    fuzz_touch(level->data, level->size);
    g_autoptr(GBytes) pixels = kiln_image_dup_rgba(image, i);
    g_assert_cmpuint(g_bytes_get_size(pixels), ==, (gsize)level->width * level->height * 4);
  }
}

/* With every checksum made right, or no change would get past the first record. */
void fuzz_journal(GBytes *bytes)
{
  kiln_journal_may_hold_work(bytes);
  gsize size;
  guint8 *data = g_bytes_unref_to_data(g_bytes_ref(bytes), &size);
  g_autoptr(GBytes) mended = g_bytes_new_take(data, size);
  KilnReader file = {data, size};
  kiln_read_span(&file, KILN_JOURNAL_HEADER_SIZE);
  while (kiln_reader_count_left(&file) > 0) {
    guint32 kind = kiln_read_u32(&file), length = kiln_read_u32(&file);
    gsize place = file.position;
    const guint8 *rest = kiln_read_span(&file, sizeof(guint64) + length);
    if (file.overrun)
      break;
    guint64 checksum = GUINT64_TO_LE(kiln_journal_checksum(kind, rest + sizeof checksum, length));
    memcpy(data + place, &checksum, sizeof checksum);
  }

  g_autoptr(KilnUnsavedWork) work = kiln_journal_read("fuzz.journal", mended, NULL);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  for (guint i = 0; work != NULL && i < work->documents->len; i++)
    kiln_document_collect_changes(work->documents->pdata[i], files);
}

void fuzz_markup(GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autofree char *markup = g_utf8_make_valid(size > 0 ? data : "", (gssize)size);
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(KilnTextSpan));
  g_autofree char *plain = kiln_markup_parse(markup, spans);
  g_assert_true(g_utf8_validate(plain, -1, NULL) && spans->len > 0);
  for (guint i = 0, last = 0, length = strlen(plain); i < spans->len; i++) {
    guint start = g_array_index(spans, KilnTextSpan, i).start;
    g_assert_true(start >= last && start <= length);
    last = start;
  }

  g_autofree char *escaped = kiln_markup_escape(markup),
                  *shown = kiln_markup_parse(escaped, g_array_set_size(spans, 0));
  g_assert_cmpstr(shown, ==, markup);
}

/* What Kiln does to XML, JSON and translations before, or in place of, a library. */
void fuzz_text(GBytes *bytes)
{
  g_autoptr(KilnXml) xml = kiln_xml_parse("fuzz.xml", bytes, NULL);
  if (xml != NULL) {
    g_autoptr(GBytes) written = kiln_xml_serialise(xml);
    g_assert_true(g_bytes_equal(written, bytes));
  }
  g_autoptr(JsonObject) object =
      kiln_json_parse_object("fuzz.json", 1, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
  g_autoptr(KilnPo) po = kiln_po_parse("fuzz.po", bytes, NULL);
  for (guint i = 0; po != NULL && i < po->entries->len; i++)
    kiln_po_entry_is_usable(po, po->entries->pdata[i], NULL);
  for (int count = 0; po != NULL && count < MOST_PLURAL_COUNT; count++)
    g_assert_cmpuint(kiln_plural_rule_choose(po->plurals, count), <, KILN_MAX_PLURAL_FORMS);
}

/* The three versions, with a form feed between each two. */
void fuzz_merge(GBytes *bytes)
{
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_auto(GStrv) parts = g_strsplit(text != NULL ? text : "", "\f", 3);
  if (g_strv_length(parts) < 3)
    return;
  g_autoptr(GBytes) base = g_bytes_new(parts[0], strlen(parts[0])),
                    ours = g_bytes_new(parts[1], strlen(parts[1]));
  g_autoptr(GBytes) theirs = g_bytes_new(parts[2], strlen(parts[2]));
  g_autoptr(GBytes) merged = kiln_merge_xml(&(KilnMergeFiles){"fuzz.xml", base, ours, theirs}, NULL, NULL);
}
