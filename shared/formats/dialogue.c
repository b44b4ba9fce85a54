#include "shared/formats/dialogue.h"

#include "shared/formats/facts.h"

#define SPACES " \t\r\n"

const char *const kiln_step_elements[] = {
    [KILN_STEP_LINE] = "Line", [KILN_STEP_CHOICE] = "Choice", [KILN_STEP_BRANCH] = "Branch"};

typedef struct {
  const KilnXml *xml;
  KilnProblems *problems;
  KilnDialogue *dialogue;
} Reader;

static void step_free(gpointer step)
{
  g_ptr_array_unref(((KilnStep *)step)->next);
  g_free(step);
}

void kiln_dialogue_free(KilnDialogue *dialogue)
{
  if (dialogue == NULL)
    return;
  g_hash_table_unref(dialogue->by_id);
  g_ptr_array_unref(dialogue->start);
  g_ptr_array_unref(dialogue->steps);
  g_string_chunk_free(dialogue->strings);
  g_free(dialogue);
}

static const char *keep_attribute(const Reader *reader, KilnNode node, const char *name)
{
  const char *value = kiln_xml_attribute(reader->xml, node, name);
  return value != NULL ? g_string_chunk_insert(reader->dialogue->strings, value) : "";
}

/* So that a long line can be wrapped in the file. */
static const char *keep_text(const Reader *reader, KilnNode node)
{
  g_autoptr(GString) text = g_string_new(NULL);
  for (const char *at = kiln_xml_text(reader->xml, node); *at != '\0';) {
    gsize length = strcspn(at, SPACES);
    g_string_append_len(text, at, (gssize)length);
    at += length + strspn(at + length, SPACES);
    if (*at != '\0')
      g_string_append_c(text, ' ');
  }
  return g_string_chunk_insert(reader->dialogue->strings, text->str);
}

static void check_step(const Reader *reader, const KilnStep *step)
{
  const char *const known[] = {"id",     "speaker",  "if", "set", "next", "call",
                               "target", "argument", "x",  "y",   NULL};
  for (const char *name = NULL, *value; kiln_xml_next_attribute(reader->xml, step->node, &name, &value);)
    if (!g_strv_contains(known, name))
      kiln_problems_add(reader->problems, KILN_SEVERITY_WARNING, step->origin,
                        _("a step of a dialogue has no attribute called “%s”"), name);

  g_autoptr(GError) bad_condition = NULL, bad_effects = NULL;
  if (!kiln_condition_test(step->condition, NULL, NULL, &bad_condition))
    kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, step->origin, "if: %s", bad_condition->message);
  if (!kiln_effects_apply(step->effects, NULL, &bad_effects))
    kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, step->origin, "set: %s", bad_effects->message);
}

static void read_step(const Reader *reader, KilnNode node, KilnStepKind kind)
{
  const char *id = keep_attribute(reader, node, "id");
  KilnOrigin origin = kiln_xml_origin(reader->xml, node);
  if (*id == '\0' || strpbrk(id, SPACES) != NULL) {
    kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, origin, _("a step needs an id of one word"));
    return;
  }
  if (g_hash_table_contains(reader->dialogue->by_id, id)) {
    kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, origin,
                      _("an earlier step also has the id “%s”"), id);
    return;
  }

  KilnStep *step = g_new(KilnStep, 1);
  *step = (KilnStep){
      .kind = kind,
      .node = node,
      .origin = origin,
      .id = id,
      .speaker = keep_attribute(reader, node, "speaker"),
      .text = kind != KILN_STEP_BRANCH ? keep_text(reader, node) : "",
      .condition = keep_attribute(reader, node, "if"),
      .effects = keep_attribute(reader, node, "set"),
      .call = keep_attribute(reader, node, "call"),
      .target = keep_attribute(reader, node, "target"),
      .argument = keep_attribute(reader, node, "argument"),
      .next = g_ptr_array_new(),
  };
  g_ptr_array_add(reader->dialogue->steps, step);
  g_hash_table_insert(reader->dialogue->by_id, (gpointer)id, step);
  check_step(reader, step);
}

static void read_element(const Reader *reader, KilnNode node)
{
  for (KilnStepKind kind = 0; kind < KILN_N_STEP_KINDS; kind++) {
    if (kiln_xml_is(reader->xml, node, kiln_step_elements[kind])) {
      read_step(reader, node, kind);
      return;
    }
  }
  kiln_problems_add(reader->problems, KILN_SEVERITY_WARNING, kiln_xml_origin(reader->xml, node),
                    _("<%s> is not a Line, a Choice or a Branch"), kiln_xml_name(reader->xml, node));
}

static void read_links(const Reader *reader, KilnNode node, const char *attribute, GPtrArray *links)
{
  const char *value = kiln_xml_attribute(reader->xml, node, attribute);
  g_auto(GStrv) ids = g_strsplit_set(value != NULL ? value : "", SPACES, -1);
  for (char **id = ids; *id != NULL; id++) {
    KilnStep *step = g_hash_table_lookup(reader->dialogue->by_id, *id);
    if (step != NULL)
      g_ptr_array_add(links, step);
    else if (**id != '\0')
      kiln_problems_add(reader->problems, KILN_SEVERITY_ERROR, kiln_xml_origin(reader->xml, node),
                        _("no step has the id “%s”"), *id);
  }
}

KilnDialogue *kiln_dialogue_read(const KilnXml *xml, KilnProblems *problems)
{
  KilnDialogue *dialogue = g_new(KilnDialogue, 1);
  *dialogue = (KilnDialogue){g_ptr_array_new_with_free_func(step_free), g_ptr_array_new(),
                             g_hash_table_new(g_str_hash, g_str_equal), g_string_chunk_new(1024)};
  Reader reader = {xml, problems, dialogue};
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml))
    read_element(&reader, node);

  read_links(&reader, kiln_xml_root(xml), "start", dialogue->start);
  for (guint i = 0; i < dialogue->steps->len; i++) {
    KilnStep *step = dialogue->steps->pdata[i];
    read_links(&reader, step->node, "next", step->next);
  }
  return dialogue;
}

KilnDialogue *kiln_dialogue_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_xml_load_content(vfs, path, "Dialogue", error);
  return xml != NULL ? kiln_dialogue_read(xml, problems) : NULL;
}
