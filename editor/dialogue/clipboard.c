#include "editor/dialogue/clipboard.h"

char *kiln_steps_dup_source(const KilnXml *xml, const GPtrArray *ids)
{
  GString *source = g_string_new(NULL);
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml)) {
    const char *id = kiln_xml_attribute(xml, node, "id");
    if (id == NULL || !g_ptr_array_find_with_equal_func((GPtrArray *)ids, id, g_str_equal, NULL))
      continue;
    g_autofree char *element = kiln_xml_dup_source(xml, node);
    g_string_append_printf(source, "%s\n", element);
  }
  return g_string_free(source, FALSE);
}

/* `new_ids` has those of the steps that are pasted. A link to a step that the file lacks is left out. */
static char *dup_links(const KilnXml *xml, GStrv old_links, GHashTable *new_ids)
{
  GString *links = g_string_new(NULL);
  for (char **link = old_links; *link != NULL; link++) {
    const char *new_id = g_hash_table_lookup(new_ids, *link);
    if (new_id != NULL || kiln_step_find(xml, *link) != 0)
      g_string_append_printf(links, "%s%s", links->len > 0 ? " " : "", new_id != NULL ? new_id : *link);
  }
  return g_string_free(links, FALSE);
}

static const char *paste_step(KilnArtEdit edit, const KilnXml *clip, const KilnStep *step)
{
  const KilnXml *xml = edit.document->xml;
  const char *id = kiln_step_find(xml, step->id) != 0 ? kiln_step_invent_id(xml) : g_intern_string(step->id);
  g_autofree char *source = kiln_xml_dup_source(clip, step->node);
  KilnNode node =
      kiln_transaction_insert(edit.transaction, edit.document, kiln_xml_root(xml), 0, source, NULL);
  if (node != 0)
    kiln_transaction_set_attribute(edit.transaction, edit.document, node, "id", id);
  kiln_step_set(edit, id, "x", "");
  kiln_step_set(edit, id, "y", "");
  return id;
}

static void paste_elements(KilnArtEdit edit, const char *text, GPtrArray *ids)
{
  char *whole = g_strconcat("<Dialogue>", text, "</Dialogue>", NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(whole, strlen(whole));
  g_autoptr(KilnXml) clip = kiln_xml_parse(edit.document->path, bytes, NULL);
  if (clip == NULL)
    return;
  g_autoptr(KilnDialogue) dialogue = kiln_dialogue_read(clip, NULL);
  g_autoptr(GHashTable) new_ids = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < dialogue->steps->len; i++) {
    const KilnStep *step = dialogue->steps->pdata[i];
    g_ptr_array_add(ids, (gpointer)paste_step(edit, clip, step));
    g_hash_table_insert(new_ids, (gpointer)step->id, ids->pdata[i]);
  }
  for (guint i = 0; i < ids->len; i++) {
    g_auto(GStrv) old_links = kiln_step_dup_links(edit.document->xml, ids->pdata[i]);
    g_autofree char *links = dup_links(edit.document->xml, old_links, new_ids);
    kiln_step_set(edit, ids->pdata[i], "next", links);
  }
}

/* As in a screenplay, one word before a colon is the speaker. */
static void paste_lines(KilnArtEdit edit, const char *text, const char *after, GPtrArray *ids)
{
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    char *said = g_strstrip(*line), *word_end = said + strcspn(said, " :");
    if (*said == '\0')
      continue;
    after = after != NULL ? kiln_step_add_after(edit, KILN_STEP_LINE, after)
                          : kiln_step_add(edit, KILN_STEP_LINE, NULL);
    if (g_str_has_prefix(word_end, ": ")) {
      *word_end = '\0';
      kiln_step_set(edit, after, "speaker", said);
      said = g_strchug(word_end + 1);
    }
    kiln_step_set(edit, after, "text", said);
    g_ptr_array_add(ids, (gpointer)after);
  }
}

GPtrArray *kiln_steps_paste(KilnArtEdit edit, const char *text, const char *after)
{
  GPtrArray *ids = g_ptr_array_new();
  if (text[strspn(text, " \t\r\n")] == '<')
    paste_elements(edit, text, ids);
  else
    paste_lines(edit, text, after, ids);
  return ids;
}
