#include "editor/l10n/phrases.h"

#include "editor/plugins/folder.h"
#include "runtime/input/bindings.h"
#include "shared/base/number.h"
#include "shared/formats/dialogue.h"
#include "shared/formats/players.h"
#include "shared/formats/po.h"
#include "shared/xml/xml.h"

static void phrase_free(gpointer data)
{
  KilnPhrase *phrase = data;
  g_free(phrase->text);
  g_free(phrase->context);
  g_free(phrase->plural);
  g_free(phrase->note);
  g_array_unref(phrase->origins);
  g_free(phrase);
}

void kiln_phrases_free(KilnPhrases *phrases)
{
  if (phrases == NULL)
    return;
  g_hash_table_unref(phrases->by_key);
  g_ptr_array_unref(phrases->all);
  g_free(phrases);
}

const KilnPhrase *kiln_phrases_find(const KilnPhrases *phrases, const char *text, const char *context)
{
  g_autofree char *key = kiln_po_dup_key(text, context);
  return g_hash_table_lookup(phrases->by_key, key);
}

static gboolean has_letter(const char *text)
{
  if (text == NULL || !g_utf8_validate(text, -1, NULL))
    return FALSE;
  while (*text != '\0' && !g_unichar_isalpha(g_utf8_get_char(text)))
    text = g_utf8_next_char(text);
  return *text != '\0';
}

void kiln_phrases_add(KilnPhrases *phrases, KilnOrigin origin, const char *text, const char *context,
                      const char *plural)
{
  if (!has_letter(text))
    return;
  KilnPhrase *phrase = (KilnPhrase *)kiln_phrases_find(phrases, text, context);
  if (phrase == NULL) {
    phrase = g_new(KilnPhrase, 1);
    *phrase = (KilnPhrase){g_strdup(text),
                           context != NULL && *context != '\0' ? g_utf8_make_valid(context, -1) : NULL, NULL,
                           g_array_new(FALSE, FALSE, sizeof(KilnOrigin))};
    g_ptr_array_add(phrases->all, phrase);
    g_hash_table_insert(phrases->by_key, kiln_po_dup_key(text, context), phrase);
  }
  if (phrase->plural == NULL && plural != NULL)
    phrase->plural = g_utf8_make_valid(plural, -1);
  g_array_append_val(phrase->origins, origin);
}

static void add_attribute(KilnPhrases *phrases, const KilnXml *xml, KilnNode node, const char *name)
{
  kiln_phrases_add(phrases, kiln_xml_origin(xml, node), kiln_xml_untrim(kiln_xml_attribute(xml, node, name)),
                   NULL, NULL);
}

static gboolean translates(const KilnXml *xml, KilnNode node)
{
  const char *text = kiln_xml_attribute(xml, node, "translate");
  gboolean value = TRUE;
  return text == NULL || !kiln_boolean_parse(text, &value) || value;
}

static void add_widget(KilnPhrases *phrases, const KilnXml *xml, KilnNode node)
{
  if (translates(xml, node) &&
      (!kiln_xml_is(xml, node, "Option") || translates(xml, kiln_xml_parent(xml, node)))) {
    if (!kiln_xml_is(xml, node, "Entry"))
      add_attribute(phrases, xml, node, "text");
    add_attribute(phrases, xml, node, "tooltip");
    add_attribute(phrases, xml, node, "placeholder");
  }
  KILN_XML_FOREACH (child, xml, node)
    add_widget(phrases, xml, child);
}

static void add_labels(KilnPhrases *phrases, const KilnXml *xml, KilnNode node)
{
  add_attribute(phrases, xml, node, "label");
  KILN_XML_FOREACH (child, xml, node)
    add_labels(phrases, xml, child);
}

static void add_identity(KilnPhrases *phrases, const KilnXml *xml, KilnNode entity)
{
  KILN_XML_FOREACH (child, xml, kiln_xml_child(xml, entity, "Identity"))
    if (kiln_xml_is(xml, child, "GenericName") || kiln_xml_is(xml, child, "SpecificName") ||
        kiln_xml_is(xml, child, "Tooltip"))
      kiln_phrases_add(phrases, kiln_xml_origin(xml, child), kiln_xml_text(xml, child), NULL, NULL);
}

static void add_map(KilnPhrases *phrases, const KilnXml *xml, KilnNode root)
{
  g_autoptr(JsonObject) settings = kiln_map_dup_script_settings(xml, NULL);
  KilnOrigin origin = kiln_xml_origin(xml, kiln_xml_child(xml, root, "ScriptSettings"));
  kiln_phrases_add(phrases, origin, kiln_json_get_string(settings, "Name", NULL), NULL, NULL);
  kiln_phrases_add(phrases, origin, kiln_json_get_string(settings, "Description", NULL), NULL, NULL);
  KILN_XML_FOREACH (entity, xml, kiln_xml_child(xml, root, "Entities"))
    add_identity(phrases, xml, kiln_xml_child(xml, entity, "Components"));
}

/* It is in English, like the rest of what is written into the files. */
static char *dup_speaker_note(const KilnStep *step)
{
  if (step->kind == KILN_STEP_CHOICE)
    return g_strdup("The player says this.");
  g_autofree char *name =
      *step->speaker != '\0' ? g_strdup(step->speaker) : kiln_path_dup_stem(step->origin.path);
  return g_strdup_printf("Speaker: %s", g_strdelimit(name, "\r\n", ' '));
}

static void add_dialogue(KilnPhrases *phrases, const KilnXml *xml, KilnNode root)
{
  g_autoptr(KilnDialogue) dialogue = kiln_dialogue_read(xml, NULL);
  for (guint i = 0; i < dialogue->steps->len; i++) {
    const KilnStep *step = dialogue->steps->pdata[i];
    kiln_phrases_add(phrases, step->origin, step->text, NULL, NULL);
    KilnPhrase *phrase = (KilnPhrase *)kiln_phrases_find(phrases, step->text, NULL);
    if (phrase != NULL && phrase->note == NULL)
      phrase->note = dup_speaker_note(step);
  }
}

static gboolean add_file(KilnPhrases *phrases, KilnVfs *vfs, const char *path, GError **error)
{
  static const struct {
    const char *folder;
    void (*add)(KilnPhrases *phrases, const KilnXml *xml, KilnNode root);
  } readers[] = {{"gui/pages/", add_widget},
                 {KILN_INPUT_FOLDER, add_labels},
                 {"simulation/templates/", add_identity},
                 {KILN_DIALOGUE_FOLDER, add_dialogue},
                 {"maps/", add_map}};

  if (kiln_path_has_extension(path, ".lua")) {
    g_autoptr(GBytes) source = kiln_vfs_read(vfs, path, error);
    if (source != NULL)
      kiln_phrases_add_lua(phrases, g_intern_string(path), source);
    return source != NULL;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(readers); i++) {
    if (!g_str_has_prefix(path, readers[i].folder) || !kiln_path_has_extension(path, ".xml"))
      continue;
    g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, path, error);
    g_autoptr(KilnXml) xml = bytes != NULL ? kiln_xml_parse(path, bytes, error) : NULL;
    if (xml == NULL)
      return FALSE;
    readers[i].add(phrases, xml, kiln_xml_root(xml));
  }
  return TRUE;
}

KilnPhrases *kiln_phrases_extract(KilnVfs *vfs, GError **error)
{
  g_autoptr(KilnPhrases) phrases = g_new(KilnPhrases, 1);
  *phrases = (KilnPhrases){g_ptr_array_new_with_free_func(phrase_free),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "", "");
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];

    /* A Pyrogenesis game that lies below is translated by its own makers. */
    gboolean is_ours =
        kiln_vfs_is_from_top(vfs, path) || kiln_vfs_get_mod(vfs, kiln_vfs_find(vfs, path))->settings != NULL;
    if (is_ours && !g_str_has_prefix(path, KILN_SOURCES_FOLDER) &&
        !g_str_has_prefix(path, KILN_PLUGIN_FOLDER) && !add_file(phrases, vfs, path, error))
      return NULL;
  }

  /* Wherever there are commands, their keys and buttons are shown by name. */
  g_autoptr(GPtrArray) inputs = kiln_vfs_list(vfs, KILN_INPUT_FOLDER, ".xml");
  g_autoptr(GPtrArray) words = kiln_control_list_words();
  for (guint i = 0; i < words->len && inputs->len > 0; i++)
    kiln_phrases_add(phrases, (KilnOrigin){g_intern_string(inputs->pdata[0])}, words->pdata[i],
                     KILN_CONTROL_CONTEXT, NULL);
  return g_steal_pointer(&phrases);
}
