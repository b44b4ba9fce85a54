#include "editor/dialogue/edits.h"

#include "editor/entity/tokens.h"
#include "shared/base/number.h"

#define SPACES " \t\r\n"

/* With no vowels, they spell no words. */
#define ID_LETTERS "bcdfghjkmnpqrstvwxz"

enum {
  ID_LENGTH = 5,
  COPY_OFFSET = 30 /* Pixels. */
};

static gboolean is_step(const KilnXml *xml, KilnNode node)
{
  for (KilnStepKind kind = 0; kind < KILN_N_STEP_KINDS; kind++)
    if (kiln_xml_is(xml, node, kiln_step_elements[kind]))
      return TRUE;
  return FALSE;
}

KilnNode kiln_step_find(const KilnXml *xml, const char *id)
{
  if (g_str_equal(id, KILN_START_ID))
    return kiln_xml_root(xml);
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
    if (g_strcmp0(kiln_xml_attribute(xml, node, "id"), id) == 0 && is_step(xml, node))
      return node;
  return 0;
}

static const char *get_link_attribute(const KilnXml *xml, KilnNode node)
{
  return node == kiln_xml_root(xml) ? "start" : "next";
}

static GStrv dup_links(const KilnXml *xml, KilnNode node)
{
  const char *links = kiln_xml_attribute(xml, node, get_link_attribute(xml, node));
  return kiln_tokens_split(links != NULL ? links : "");
}

GStrv kiln_step_dup_links(const KilnXml *xml, const char *id)
{
  return dup_links(xml, kiln_step_find(xml, id));
}

static void set_attribute(KilnArtEdit edit, KilnNode node, const char *name, const char *value)
{
  if (node != 0)
    kiln_transaction_set_attribute(edit.transaction, edit.document, node, name,
                                   *value != '\0' ? value : NULL);
}

static void set_links(KilnArtEdit edit, KilnNode node, GStrv links)
{
  g_autofree char *text = g_strjoinv(" ", links);
  set_attribute(edit, node, get_link_attribute(edit.document->xml, node), text);
}

static gboolean links_to(const KilnXml *xml, KilnNode node, const char *id)
{
  g_auto(GStrv) links = dup_links(xml, node);
  return g_strv_contains((const char *const *)links, id);
}

/* A NULL `new_id` takes the link out. */
static void replace_link(KilnArtEdit edit, KilnNode node, const char *id, const char *new_id)
{
  if (!links_to(edit.document->xml, node, id))
    return;
  g_auto(GStrv) old = dup_links(edit.document->xml, node);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (char **link = old; *link != NULL; link++)
    if (new_id != NULL || !g_str_equal(*link, id))
      g_strv_builder_add(builder, g_str_equal(*link, id) ? new_id : *link);
  g_auto(GStrv) links = g_strv_builder_end(builder);
  set_links(edit, node, links);
}

static void replace_everywhere(KilnArtEdit edit, const char *id, const char *new_id)
{
  const KilnXml *xml = edit.document->xml;
  replace_link(edit, kiln_xml_root(xml), id, new_id);
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
    if (is_step(xml, node))
      replace_link(edit, node, id, new_id);
}

static void insert_link(KilnArtEdit edit, KilnNode node, const char *to, guint position)
{
  g_auto(GStrv) old = dup_links(edit.document->xml, node);
  g_autoptr(GPtrArray) links = g_ptr_array_new();
  for (char **link = old; *link != NULL; link++)
    if (!g_str_equal(*link, to))
      g_ptr_array_add(links, *link);
  g_ptr_array_insert(links, (int)MIN(position, links->len), (gpointer)to);
  g_ptr_array_add(links, NULL);
  set_links(edit, node, (GStrv)links->pdata);
}

void kiln_step_link(KilnArtEdit edit, const char *from, const char *to, guint position)
{
  insert_link(edit, kiln_step_find(edit.document->xml, from), to, position);
}

void kiln_step_unlink(KilnArtEdit edit, const char *from, const char *to)
{
  replace_link(edit, kiln_step_find(edit.document->xml, from), to, NULL);
}

const char *kiln_step_invent_id(const KilnXml *xml)
{
  char id[ID_LENGTH + 1] = "";
  do {
    for (int i = 0; i < ID_LENGTH; i++)
      id[i] = ID_LETTERS[g_random_int_range(0, strlen(ID_LETTERS))];
  } while (kiln_step_find(xml, id) != 0);
  return g_intern_string(id);
}

/* In the file it comes after the step that leads to it, and after that one's other followers. */
static KilnNode find_place_in_file(const KilnXml *xml, KilnNode from)
{
  if (from == kiln_xml_root(xml))
    return 0;
  KilnNode last = from;
  for (KilnNode node = from; node != 0; node = kiln_xml_next(xml, node))
    if (kiln_xml_attribute(xml, node, "id") != NULL &&
        links_to(xml, from, kiln_xml_attribute(xml, node, "id")))
      last = node;
  return last;
}

static const char *insert_step(KilnArtEdit edit, KilnStepKind kind, KilnNode previous)
{
  const char *id = kiln_step_invent_id(edit.document->xml);
  g_autofree char *source = g_strdup_printf("<%s id=\"%s\"/>", kiln_step_elements[kind], id);
  kiln_transaction_insert(edit.transaction, edit.document, kiln_xml_root(edit.document->xml), previous,
                          source, NULL);
  return id;
}

const char *kiln_step_add(KilnArtEdit edit, KilnStepKind kind, const char *from)
{
  KilnNode node = from != NULL ? kiln_step_find(edit.document->xml, from) : 0;
  const char *id = insert_step(edit, kind, find_place_in_file(edit.document->xml, node));
  insert_link(edit, node, id, G_MAXUINT);
  return id;
}

static gboolean is_choice(const KilnXml *xml, const char *id)
{
  return kiln_xml_is(xml, kiln_step_find(xml, id), kiln_step_elements[KILN_STEP_CHOICE]);
}

static void link_beside(KilnArtEdit edit, KilnNode node, const char *sibling, const char *id)
{
  g_auto(GStrv) links = dup_links(edit.document->xml, node);
  for (guint i = 0; links[i] != NULL; i++)
    if (g_str_equal(links[i], sibling))
      insert_link(edit, node, id, i + 1);
}

static const char *add_sibling(KilnArtEdit edit, const char *sibling)
{
  const KilnXml *xml = edit.document->xml;
  const char *id = insert_step(edit, KILN_STEP_CHOICE, find_place_in_file(xml, kiln_step_find(xml, sibling)));
  link_beside(edit, kiln_xml_root(xml), sibling, id);
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
    if (is_step(xml, node))
      link_beside(edit, node, sibling, id);
  return id;
}

const char *kiln_step_add_after(KilnArtEdit edit, KilnStepKind kind, const char *id)
{
  const KilnXml *xml = edit.document->xml;
  KilnNode node = kiln_step_find(xml, id);
  g_auto(GStrv) links = dup_links(xml, node);
  if (kind == KILN_STEP_CHOICE && is_choice(xml, id))
    return add_sibling(edit, id);
  for (char **link = links; kind == KILN_STEP_CHOICE && *link != NULL; link++)
    if (is_choice(xml, *link))
      return kiln_step_add(edit, kind, id);

  const char *new_id = insert_step(edit, kind, node);
  set_links(edit, kiln_step_find(xml, new_id), links);
  set_attribute(edit, node, get_link_attribute(xml, node), new_id);
  return new_id;
}

void kiln_step_set(KilnArtEdit edit, const char *id, const char *key, const char *value)
{
  KilnNode node = kiln_step_find(edit.document->xml, id);
  if (!g_str_equal(key, "text"))
    set_attribute(edit, node, key, value);
  else if (node != 0)
    kiln_transaction_set_text(edit.transaction, edit.document, node, value);
}

/* `source` is an element called `old`, perhaps after some comments. */
static void rename_element(GString *source, const char *old, const char *name)
{
  const char *open = strchr(source->str, '<');
  while (g_str_has_prefix(open, "<!--") || g_str_has_prefix(open, "<?"))
    open = strchr(strstr(open, open[1] == '?' ? "?>" : "-->"), '<');
  gssize starts[] = {g_str_has_suffix(source->str, "/>") ? -1
                                                         : g_strrstr(source->str, "</") + 2 - source->str,
                     open + 1 - source->str};
  for (gsize i = 0; i < G_N_ELEMENTS(starts); i++)
    if (starts[i] >= 0)
      g_string_insert(g_string_erase(source, starts[i], (gssize)strlen(old)), starts[i], name);
}

void kiln_step_set_kind(KilnArtEdit edit, const char *id, KilnStepKind kind)
{
  const KilnXml *xml = edit.document->xml;
  KilnNode node = kiln_step_find(xml, id), previous = kiln_xml_root(xml);
  if (!is_step(xml, node) || kiln_xml_is(xml, node, kiln_step_elements[kind]))
    return;
  for (KilnNode each = kiln_xml_first_child(xml, previous); each != node; each = kiln_xml_next(xml, each))
    previous = each;
  const char *old = kiln_xml_name(xml, node);
  g_autofree char *taken = kiln_transaction_take(edit.transaction, edit.document, node);
  g_autoptr(GString) source = g_string_new(g_strchomp(taken));
  rename_element(source, old, kiln_step_elements[kind]);
  kiln_transaction_insert(edit.transaction, edit.document, kiln_xml_root(xml), previous, source->str, NULL);
}

void kiln_step_place(KilnArtEdit edit, const char *id, vec2s place)
{
  KilnNode node = kiln_step_find(edit.document->xml, id);
  set_attribute(edit, node, "x", kiln_number_format(roundf(place.x)).text);
  set_attribute(edit, node, "y", kiln_number_format(roundf(place.y)).text);
}

gboolean kiln_step_rename(KilnArtEdit edit, const char *id, const char *new_id, GError **error)
{
  if (*new_id == '\0' || strpbrk(new_id, SPACES) != NULL)
    return kiln_fail(error, NULL, 0, _("a step needs an id of one word"));
  if (g_str_equal(id, new_id))
    return TRUE;
  if (kiln_step_find(edit.document->xml, new_id) != 0)
    return kiln_fail(error, NULL, 0, _("another step has the id “%s”"), new_id);
  set_attribute(edit, kiln_step_find(edit.document->xml, id), "id", new_id);
  replace_everywhere(edit, id, new_id);
  return TRUE;
}

void kiln_step_delete(KilnArtEdit edit, const char *id)
{
  KilnNode node = kiln_step_find(edit.document->xml, id);
  if (!is_step(edit.document->xml, node))
    return;
  kiln_transaction_remove(edit.transaction, edit.document, node);
  replace_everywhere(edit, id, NULL);
}

static const char *copy_step(KilnArtEdit edit, KilnNode node)
{
  const KilnXml *xml = edit.document->xml;
  const char *id = kiln_step_invent_id(xml);
  g_autofree char *source = kiln_xml_dup_source(xml, node);
  KilnNode copy =
      kiln_transaction_insert(edit.transaction, edit.document, kiln_xml_root(xml), node, source, NULL);
  set_attribute(edit, copy, "id", id);
  vec2s place = {
      {(float)kiln_xml_number(xml, node, "x", 0, NULL), (float)kiln_xml_number(xml, node, "y", 0, NULL)}};
  if (kiln_xml_attribute(xml, node, "x") != NULL)
    kiln_step_place(edit, id, glms_vec2_adds(place, COPY_OFFSET));
  return id;
}

GPtrArray *kiln_steps_duplicate(KilnArtEdit edit, const GPtrArray *ids)
{
  const KilnXml *xml = edit.document->xml;
  g_autoptr(GPtrArray) originals = g_ptr_array_new();
  GPtrArray *copies = g_ptr_array_new();
  for (guint i = 0; i < ids->len; i++) {
    KilnNode node = kiln_step_find(xml, ids->pdata[i]);
    if (!is_step(xml, node))
      continue;
    g_ptr_array_add(originals, ids->pdata[i]);
    g_ptr_array_add(copies, (gpointer)copy_step(edit, node));
  }
  for (guint i = 0; i < copies->len; i++) {
    KilnNode copy = kiln_step_find(xml, copies->pdata[i]);
    for (guint n = 0; n < copies->len; n++)
      replace_link(edit, copy, originals->pdata[n], copies->pdata[n]);
  }
  return copies;
}

static void remove_place(KilnArtEdit edit, KilnNode node)
{
  set_attribute(edit, node, "x", "");
  set_attribute(edit, node, "y", "");
}

void kiln_dialogue_tidy(KilnArtEdit edit)
{
  const KilnXml *xml = edit.document->xml;
  remove_place(edit, kiln_xml_root(xml));
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
    if (is_step(xml, node))
      remove_place(edit, node);
}
