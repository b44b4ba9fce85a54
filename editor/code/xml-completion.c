#include "editor/code/xml-completion.h"

#include "editor/code/xml-vocabulary.h"
#include "editor/gui/suggestions.h"
#include "shared/formats/dialogue.h"

#define SPACES " \t\r\n"

typedef enum {
  IN_NOTHING, /* Such as a comment. */
  IN_TEXT,
  IN_ELEMENT_NAME,
  IN_CLOSING_NAME,
  IN_ATTRIBUTE_NAME,
  IN_ATTRIBUTE_VALUE,
} PlaceKind;

typedef struct {
  PlaceKind kind;
  GPtrArray *elements; /* The names of those that are open, outermost first. */
  char *attribute;
  const char *start; /* Of what is being typed. */
} Place;

/* Reads the start tag at `at`. Gives the place after it, or NULL if the text ends inside. */
static const char *read_start_tag(Place *place, const char *at)
{
  place->kind = IN_ELEMENT_NAME;
  place->start = ++at;
  at += strcspn(at, SPACES "/><");
  if (*at == '\0')
    return NULL;
  g_ptr_array_add(place->elements, g_strndup(place->start, at - place->start));
  while (TRUE) {
    place->kind = IN_ATTRIBUTE_NAME;
    place->start = at += strspn(at, SPACES);
    if (g_str_has_prefix(at, "/>"))
      g_ptr_array_remove_index(place->elements, place->elements->len - 1);
    if (*at == '<' || *at == '>' || g_str_has_prefix(at, "/>"))
      return *at == '<' ? at : strchr(at, '>') + 1;
    g_free(place->attribute);
    place->attribute = g_strndup(at, strcspn(at, SPACES "=<>"));
    at += strcspn(at, "\"'<>");
    if (*at == '\0')
      return NULL;
    if (*at == '<' || *at == '>')
      continue;
    place->kind = IN_ATTRIBUTE_VALUE;
    place->start = at + 1;
    at = strchr(at + 1, *at);
    if (at++ == NULL)
      return NULL;
  }
}

static const char *read_markup(Place *place, const char *at)
{
  if (at[1] != '/' && at[1] != '!' && at[1] != '?')
    return read_start_tag(place, at);
  const char *ending = g_str_has_prefix(at, "<!--") ? "-->" : ">", *end = strstr(at, ending);
  place->kind = at[1] == '/' ? IN_CLOSING_NAME : IN_NOTHING;
  place->start = at + 2;
  if (end != NULL && at[1] == '/' && place->elements->len > 0)
    g_ptr_array_remove_index(place->elements, place->elements->len - 1);
  return end != NULL ? end + strlen(ending) : NULL;
}

/* At the end of `text`. */
static Place find_place(const char *text)
{
  Place place = {.elements = g_ptr_array_new_with_free_func(g_free)};
  for (const char *at = text; at != NULL; at = read_markup(&place, at)) {
    place.kind = IN_TEXT;
    place.start = at + strspn(at, SPACES);
    at = strchr(at, '<');
    if (at == NULL)
      break;
  }
  return place;
}

static void add_choices(KilnCompletions *completions, const char *words)
{
  g_auto(GStrv) each = g_strsplit(words, " ", -1);
  for (char **word = each; *word != NULL; word++)
    kiln_completions_add(completions, *word, NULL, NULL);
}

static void add_values(KilnKnowledge *knowledge, KilnCompletions *completions, const KilnField *field)
{
  if (field == NULL)
    return;
  if (field->type == KILN_FIELD_BOOLEAN)
    add_choices(completions, "true false");
  for (const char *const *choice = field->choices; choice != NULL && *choice != NULL; choice++)
    kiln_completions_add(completions, *choice, NULL, NULL);
  if (field->type == KILN_FIELD_FILE)
    kiln_completions_add_files(completions, knowledge->project->vfs, field->folder, "", TRUE);
  if (field->subject == KILN_NAMES_TEMPLATE)
    kiln_completions_add_templates(completions, knowledge->project->vfs);
}

/* The next step of each field's key, such as "Static" of "Static/@width", below `within`. */
static void add_keys(KilnCompletions *completions, const KilnField *fields, guint count, const char *within,
                     gboolean wants_attributes)
{
  for (guint i = 0; i < count; i++) {
    if (!g_str_has_prefix(fields[i].key, within))
      continue;
    const char *rest = fields[i].key + strlen(within);
    g_autofree char *step = g_strndup(rest, strcspn(rest, "/"));
    KilnField field = fields[i];
    field.key = step;
    if ((*step == '@') == wants_attributes && strchr(rest, '/') != NULL)
      kiln_completions_add(completions, step, NULL, NULL);
    else if ((*step == '@') == wants_attributes)
      kiln_completions_add_field(completions, &field);
  }
}

/* `steps` lead from the component to the innermost element. */
static void complete_in_component(KilnKnowledge *knowledge, KilnCompletions *completions, const Place *place,
                                  const KilnDescription *description, char **steps)
{
  g_autofree char *path = g_strjoinv("/", steps);
  g_autofree char *within = g_strconcat(path, *steps != NULL ? "/" : "", NULL);
  gboolean is_entry = g_strv_length(steps) == (description->entry_group != NULL ? 2 : 1);
  if (place->kind == IN_ELEMENT_NAME || place->kind == IN_ATTRIBUTE_NAME) {
    add_keys(completions, description->fields, description->n_fields, within,
             place->kind == IN_ATTRIBUTE_NAME);
    if (is_entry)
      add_keys(completions, description->entry_fields, description->n_entry_fields, "",
               place->kind == IN_ATTRIBUTE_NAME);
    return;
  }

  g_autofree char *key =
      place->kind == IN_TEXT ? g_strdup(path) : g_strconcat(within, "@", place->attribute, NULL);
  add_values(knowledge, completions, kiln_description_find_field(description, key));
  if (is_entry)
    add_values(knowledge, completions, kiln_description_find_entry_field(description, key));
  if (g_str_equal(description->name, "Connections") && g_str_has_suffix(key, "/@on"))
    kiln_completions_add_messages(completions, kiln_knowledge_get_world(knowledge), "");
  if (g_str_equal(description->name, "Connections") && g_str_has_suffix(key, "/@call"))
    kiln_completions_add_all_actions(completions, kiln_knowledge_get_world(knowledge));
}

static void complete_modifiers(KilnCompletions *completions, const Place *place)
{
  if (place->kind == IN_ATTRIBUTE_NAME) {
    kiln_completions_add(completions, "disable", NULL, _("Takes away what is inherited here"));
    kiln_completions_add(completions, "replace", NULL, _("Starts afresh instead of from what is inherited"));
    kiln_completions_add(completions, "op", NULL, _("Adds to the inherited number, or multiplies it"));
    kiln_completions_add(completions, "datatype", NULL, _("“tokens” adds words to the inherited ones"));
  } else if (place->kind == IN_ATTRIBUTE_VALUE && g_str_equal(place->attribute, "op")) {
    add_choices(completions, "add mul mul_round");
  } else if (place->kind == IN_ATTRIBUTE_VALUE && g_str_equal(place->attribute, "datatype")) {
    add_choices(completions, "tokens");
  }
}

/* `names` are the open elements inside the template's <Entity>. */
static void complete_in_template(KilnKnowledge *knowledge, KilnCompletions *completions, const Place *place,
                                 char **names)
{
  const KilnWorld *world = kiln_knowledge_get_world(knowledge);
  if (*names != NULL) {
    if (kiln_world_find_description(world, *names) != NULL)
      complete_in_component(knowledge, completions, place, kiln_world_find_description(world, *names),
                            names + 1);
    complete_modifiers(completions, place);
  } else if (place->kind == IN_ELEMENT_NAME) {
    kiln_completions_add_components(completions, world);
  } else if (place->kind == IN_ATTRIBUTE_NAME) {
    kiln_completions_add(completions, "parent", NULL, _("The template that it inherits from"));
  } else if (place->kind == IN_ATTRIBUTE_VALUE && g_str_equal(place->attribute, "parent")) {
    kiln_completions_add_templates(completions, knowledge->project->vfs);
  }
}

static void add_word(gpointer word, gpointer unused, gpointer completions)
{
  kiln_completions_add(completions, word, NULL, NULL);
}

static void complete_by_example(KilnKnowledge *knowledge, KilnCompletions *completions, const Place *place,
                                const char *folder)
{
  if (!g_hash_table_contains(knowledge->vocabularies, folder))
    g_hash_table_insert(knowledge->vocabularies, g_strdup(folder),
                        kiln_xml_vocabulary_learn(knowledge->project->vfs, folder));
  g_autofree char *path = g_strjoinv("/", (char **)place->elements->pdata);
  const char *sign = place->kind == IN_ELEMENT_NAME ? "<" : place->kind == IN_TEXT ? "=" : "@";
  g_autofree char *key =
      g_strconcat(path, sign, place->kind == IN_ATTRIBUTE_VALUE ? place->attribute : NULL, NULL);
  GHashTable *words = g_hash_table_lookup(g_hash_table_lookup(knowledge->vocabularies, folder), key);
  if (words != NULL)
    g_hash_table_foreach(words, add_word, completions);
}

static void complete_widget_name(KilnCompletions *completions, gboolean is_style, const char *parent)
{
  int parent_kind = kiln_widget_kind_find(parent);
  for (int kind = 0; !is_style && parent_kind >= 0 && kind < KILN_N_WIDGET_KINDS; kind++)
    if (kiln_widget_kind_accepts(parent_kind, kind))
      kiln_completions_add(completions, kiln_widget_kinds[kind].name, NULL, _(kiln_widget_kinds[kind].help));
  for (int state = 0; is_style && state < KILN_N_WIDGET_STATES; state++)
    if (g_str_equal(parent, state == KILN_STATE_NORMAL ? "Styles" : "Style"))
      kiln_completions_add(completions, kiln_widget_state_names[state], NULL, NULL);
}

/* In a page or a style file. */
static void complete_in_gui(KilnVfs *vfs, KilnCompletions *completions, const Place *place, char **names)
{
  gboolean is_style = g_str_equal(names[0], "Styles");
  const char *element = names[g_strv_length(names) - 1];
  int kind = is_style ? -1 : kiln_widget_kind_find(element);
  if (place->kind == IN_ELEMENT_NAME)
    complete_widget_name(completions, is_style, element);
  if (place->kind == IN_ATTRIBUTE_NAME && g_str_equal(element, "Style"))
    add_choices(completions, "name parent");
  if (place->kind == IN_ATTRIBUTE_NAME && g_str_equal(element, "Styles"))
    add_choices(completions, "version units");
  if (g_str_equal(element, "Styles"))
    return;

  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++) {
    const KilnGuiAttributeInfo *info = &kiln_gui_attributes[i];
    gboolean is_offered =
        is_style ? (info->flags & KILN_GUI_IS_STYLED) != 0 : kind >= 0 && kiln_widget_kind_has(kind, i);
    if (place->kind == IN_ATTRIBUTE_NAME && is_offered)
      kiln_completions_add(completions, info->name, info->initial, _(info->help));
    if (place->kind != IN_ATTRIBUTE_VALUE ||
        !((is_offered && g_str_equal(place->attribute, info->name)) ||
          (i == KILN_GUI_STYLE && g_str_equal(place->attribute, "parent"))))
      continue;
    g_autoptr(GPtrArray) values = kiln_gui_suggest(vfs, i);
    for (guint n = 0; n < values->len; n++)
      kiln_completions_add(completions, values->pdata[n], NULL, NULL);
  }
}

/* `element` is the innermost. Ids, facts and names are learnt from the stack's dialogues. */
static void complete_in_dialogue(KilnKnowledge *knowledge, KilnCompletions *completions, const Place *place,
                                 const char *element)
{
  gboolean is_root = g_str_equal(element, "Dialogue");
  if (place->kind == IN_ELEMENT_NAME && is_root)
    add_choices(completions, "Line Choice Branch");
  else if (place->kind == IN_ATTRIBUTE_NAME)
    add_choices(completions, is_root ? "kiln start" : "id speaker if set next call target argument");
  else if (place->kind == IN_ATTRIBUTE_VALUE && g_str_equal(place->attribute, "call"))
    kiln_completions_add_all_actions(completions, kiln_knowledge_get_world(knowledge));
  else if (place->kind == IN_ATTRIBUTE_VALUE)
    complete_by_example(knowledge, completions, place, KILN_DIALOGUE_FOLDER);
}

/* Such as "art/actors/", or "audio/". */
static char *dup_family_folder(const char *path)
{
  gsize length = strcspn(path, "/") + 1;
  if (!g_str_has_prefix(path, "audio/") && strchr(path + length, '/') != NULL)
    length += strcspn(path + length, "/") + 1;
  return g_strndup(path, length);
}

static void complete_at(KilnKnowledge *knowledge, KilnCompletions *completions, Place *place,
                        const char *path, gboolean is_placement)
{
  char **names = (char **)place->elements->pdata;
  if (g_strcmp0(names[0], "Page") == 0 || g_strcmp0(names[0], "Styles") == 0) {
    complete_in_gui(knowledge->project->vfs, completions, place, names);
    return;
  }
  if (g_strcmp0(names[0], "Dialogue") == 0) {
    complete_in_dialogue(knowledge, completions, place, names[g_strv_length(names) - 1]);
    return;
  }
  if (is_placement && place->kind == IN_TEXT && names[0] != NULL && g_strcmp0(names[1], "Template") == 0)
    kiln_completions_add_templates(completions, knowledge->project->vfs);
  if (is_placement && place->kind == IN_ELEMENT_NAME && names[0] != NULL && names[1] == NULL)
    add_choices(completions, "Template Player Position Orientation Actor Components");
  if (is_placement && (names[0] == NULL || g_strcmp0(names[1], "Components") != 0))
    return;
  if (is_placement)
    g_ptr_array_remove_index(place->elements, 1);

  gboolean is_template = g_strcmp0(names[0], "Entity") == 0;
  if (is_template)
    complete_in_template(knowledge, completions, place, names + 1);
  g_autofree char *folder =
      is_template || strchr(path, '/') == NULL ? g_strdup(KILN_TEMPLATE_FOLDER) : dup_family_folder(path);
  complete_by_example(knowledge, completions, place, folder);
}

/* An element that is only known by example may well go on with attributes. */
static void add_endings(KilnCompletions *completions, PlaceKind kind)
{
  for (guint i = 0; i < completions->proposals->len; i++) {
    KilnProposal *proposal = &g_array_index(completions->proposals, KilnProposal, i);
    if (kind == IN_ATTRIBUTE_NAME)
      proposal->ending = g_strdup("=\"|\"");
    else if (kind == IN_ELEMENT_NAME && *proposal->detail != '\0')
      proposal->ending = g_strdup_printf(">|</%s>", proposal->text);
  }
}

KilnCompletions kiln_xml_complete(KilnKnowledge *knowledge, const char *path, const char *text, gsize cursor)
{
  g_autofree char *before = g_strndup(text, cursor);
  Place place = find_place(before);
  KilnCompletions completions =
      kiln_completions_init(before, MIN((gsize)(place.start - before), cursor), cursor);
  guint depth = place.elements->len;
  g_ptr_array_add(place.elements, NULL);
  if (place.kind == IN_CLOSING_NAME && depth > 0) {
    g_autofree char *closing = g_strconcat(place.elements->pdata[depth - 1], ">", NULL);
    kiln_completions_add(&completions, closing, NULL, NULL);
  } else if (place.kind != IN_NOTHING && place.kind != IN_CLOSING_NAME) {
    complete_at(knowledge, &completions, &place, path,
                strstr(text, "<Template>") != NULL && strstr(text, " uid=") != NULL);
  }
  if (strchr(SPACES "<", text[cursor]) != NULL)
    add_endings(&completions, place.kind);
  g_ptr_array_unref(place.elements);
  g_free(place.attribute);
  return completions;
}
