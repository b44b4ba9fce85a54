#include "editor/assets/rewrite.h"

#include "editor/document/layer-edit.h"

KilnDocument *kiln_project_get_parsed(KilnProject *project, const char *path, GError **error)
{
  KilnDocument *document = kiln_project_find_document(project, path);
  if (document == NULL && kiln_path_is_map(path)) {
    document = kiln_project_load_map(project, path, error);
    if (document != NULL)
      kiln_project_adopt(project, document);
    return document;
  }
  document = kiln_project_get_document(project, path, error);
  gboolean needs_xml = document != NULL && kiln_path_has_extension(path, ".xml");
  return !needs_xml || kiln_document_get_xml(document, error) != NULL ? document : NULL;
}

GArray *kiln_scanner_scan_document(KilnScanner *scanner, const KilnDocument *document)
{
  return document->xml != NULL ? kiln_scanner_scan_xml(scanner, document->xml)
                               : kiln_scanner_scan_text(scanner, document->path, document->bytes);
}

/* Its sounds count from a folder that it chooses itself. */
static gboolean is_in_sound_group(const KilnMention *mention)
{
  return kiln_file_get_kind(mention->origin.path) == KILN_FILE_SOUND_GROUP;
}

gboolean kiln_mention_check_target(const KilnMention *mention, const char *path, GError **error)
{
  g_autofree char *name = kiln_mention_dup_name_for(mention, path);
  return name != NULL || is_in_sound_group(mention) ||
         kiln_fail(error, mention->origin.path, mention->origin.line,
                   _("uses “%s”, and can only name files in %s"), mention->name, mention->folder);
}

static const char *find_new_target(const KilnMention *mention, GHashTable *targets)
{
  return mention->certainty != KILN_MENTION_DOUBTFUL ? g_hash_table_lookup(targets, mention->target) : NULL;
}

static void splice(GString *text, const KilnMention *mention, const char *target)
{
  g_autofree char *name = kiln_mention_dup_name_for(mention, target);
  if (name != NULL)
    kiln_mention_splice(mention, text, name);
}

static void rewrite_text(KilnTransaction *transaction, KilnDocument *document, const GArray *mentions,
                         GHashTable *targets)
{
  gsize size;
  const char *data = g_bytes_get_data(document->bytes, &size);
  GString *text = g_string_new_len(data, (gssize)size);
  for (guint i = mentions->len; i > 0; i--) {
    const KilnMention *mention = &g_array_index(mentions, KilnMention, i - 1);
    if (find_new_target(mention, targets) != NULL)
      splice(text, mention, find_new_target(mention, targets));
  }
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
  kiln_transaction_write_file(transaction, document, bytes);
}

static void rewrite_value(KilnTransaction *transaction, KilnDocument *document, const KilnMention *mention,
                          const char *target)
{
  g_autoptr(GString) value =
      g_string_new(kiln_xml_get_value(document->xml, mention->node, mention->attribute));
  splice(value, mention, target);
  if (mention->attribute != NULL)
    kiln_transaction_set_attribute(transaction, document, mention->node, mention->attribute, value->str);
  else
    kiln_transaction_set_text(transaction, document, mention->node, value->str);
}

/* Its <Path> stays if it still holds every sound, and otherwise becomes the deepest folder that does. */
static void rewrite_sound_group(KilnTransaction *transaction, KilnDocument *document, const GArray *mentions,
                                GHashTable *targets)
{
  g_autoptr(GPtrArray) sounds = g_ptr_array_new();
  gboolean keeps_folder = TRUE;
  for (guint i = 0; i < mentions->len; i++) {
    const KilnMention *mention = &g_array_index(mentions, KilnMention, i);
    const char *target = find_new_target(mention, targets);
    g_ptr_array_add(sounds, (gpointer)(target != NULL ? target : mention->target));
    keeps_folder &= g_str_has_prefix(sounds->pdata[i], mention->folder);
  }

  g_autoptr(GString) folder =
      g_string_new(keeps_folder ? g_array_index(mentions, KilnMention, 0).folder : sounds->pdata[0]);
  for (guint i = 0; i < sounds->len; i++)
    while (folder->len > 0 &&
           !(g_str_has_suffix(folder->str, "/") && g_str_has_prefix(sounds->pdata[i], folder->str)))
      g_string_truncate(folder, folder->len - 1);
  if (!keeps_folder)
    kiln_transaction_set_text(transaction, document,
                              kiln_xml_child(document->xml, kiln_xml_root(document->xml), "Path"),
                              folder->str);
  for (guint i = 0; i < sounds->len; i++)
    kiln_transaction_set_text(transaction, document, g_array_index(mentions, KilnMention, i).node,
                              (const char *)sounds->pdata[i] + folder->len);
}

/* A map's terrain has the names too, and a .pmp's are nowhere else. */
static void rewrite_layers(KilnTransaction *transaction, KilnDocument *map, GHashTable *targets)
{
  GHashTableIter iter;
  gpointer old_path, new_path;
  g_hash_table_iter_init(&iter, targets);
  while (g_hash_table_iter_next(&iter, &old_path, &new_path)) {
    g_autofree char *old_name = kiln_path_dup_stem(old_path), *new_name = kiln_path_dup_stem(new_path);
    gboolean is_ground = kiln_file_get_kind(old_path) == KILN_FILE_GROUND;
    for (int layer = 0; is_ground && layer < (int)map->terrain->layers->len; layer++)
      if (g_str_equal(kiln_terrain_get_layer(map->terrain, layer)->type, old_name))
        kiln_map_set_layer_type(transaction, map, layer, new_name);
  }
}

void kiln_rewrite_mentions(KilnTransaction *transaction, KilnDocument *document, const GArray *mentions,
                           GHashTable *targets)
{
  if (document->xml == NULL) {
    rewrite_text(transaction, document, mentions, targets);
    return;
  }
  if (mentions->len > 0 && is_in_sound_group(&g_array_index(mentions, KilnMention, 0))) {
    rewrite_sound_group(transaction, document, mentions, targets);
    return;
  }

  /* From the end, so that each name in a list is still where it was found. */
  for (guint i = mentions->len; i > 0; i--) {
    const KilnMention *mention = &g_array_index(mentions, KilnMention, i - 1);
    if (find_new_target(mention, targets) != NULL)
      rewrite_value(transaction, document, mention, find_new_target(mention, targets));
  }
  if (document->terrain != NULL)
    rewrite_layers(transaction, document, targets);
}
