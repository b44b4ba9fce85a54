#include "editor/art/address.h"

#include <stdlib.h>

enum {
  MOST_STEPS = 12
};

typedef struct {
  const char *name;
  const char *key, *value; /* NULL unless it goes by an attribute. */
  int number;              /* From 1; or 0 if it has none. */
} Step;

typedef struct {
  char *storage;
  Step steps[MOST_STEPS];
  int n_steps;
  const char *attribute;
} Route;

static void route_clear(Route *route)
{
  g_free(route->storage);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Route, route_clear)

/* Cuts `text` up. */
static Step parse_step(char *text)
{
  Step step = {.name = text};
  char *condition = strchr(text, '[');
  if (condition == NULL)
    return step;
  *condition++ = '\0';
  condition[strcspn(condition, "]")] = '\0';

  char *equals = strchr(condition, '=');
  if (equals != NULL) {
    *equals = '\0';
    step.key = condition;
    step.value = equals + 1;
  } else {
    step.number = (int)strtol(condition, NULL, 10);
  }
  return step;
}

static Route parse_route(const char *address)
{
  Route route = {.storage = g_strdup(address)};
  for (char *text = route.storage, *next; text != NULL && route.n_steps < MOST_STEPS; text = next) {
    next = strchr(text, '/');
    if (next != NULL)
      *next++ = '\0';
    if (*text == '@')
      route.attribute = text + 1;
    else if (*text != '\0')
      route.steps[route.n_steps++] = parse_step(text);
  }
  return route;
}

static KilnNode take_step(const KilnXml *xml, KilnNode parent, const Step *step)
{
  KilnNode found = 0;
  int count = 0;
  KILN_XML_FOREACH (child, xml, parent) {
    if (!kiln_xml_is(xml, child, step->name))
      continue;
    if (step->key == NULL && ++count >= step->number)
      return child;
    if (step->key != NULL && g_strcmp0(kiln_xml_attribute(xml, child, step->key), step->value) == 0)
      found = child;
  }
  return found;
}

static KilnNode follow(const KilnXml *xml, const Route *route, int n_steps)
{
  KilnNode node = kiln_xml_root(xml);
  for (int i = 0; i < n_steps; i++)
    node = take_step(xml, node, &route->steps[i]);
  return node;
}

static KilnNode find_last_named(const KilnXml *xml, KilnNode parent, const char *name)
{
  KilnNode last = 0;
  KILN_XML_FOREACH (child, xml, parent)
    if (kiln_xml_is(xml, child, name))
      last = child;
  return last;
}

char *kiln_address_join(const char *scope, const char *address)
{
  return g_strconcat(scope, *scope != '\0' && *address != '\0' ? "/" : "", address, NULL);
}

char *kiln_address_dup_item(const char *list, guint index)
{
  return g_strdup_printf("%s[%u]", list, index + 1);
}

KilnNode kiln_address_find(const KilnXml *xml, const char *address)
{
  g_auto(Route) route = parse_route(address);
  return follow(xml, &route, route.n_steps);
}

const char *kiln_address_read(const KilnXml *xml, const char *address)
{
  g_auto(Route) route = parse_route(address);
  KilnNode node = follow(xml, &route, route.n_steps);
  if (node == 0)
    return NULL;
  return route.attribute != NULL ? kiln_xml_attribute(xml, node, route.attribute) : kiln_xml_text(xml, node);
}

guint kiln_address_count(const KilnXml *xml, const char *list)
{
  g_auto(Route) route = parse_route(list);
  g_return_val_if_fail(route.n_steps > 0, 0);
  guint count = 0;
  KILN_XML_FOREACH (child, xml, follow(xml, &route, route.n_steps - 1))
    count += kiln_xml_is(xml, child, route.steps[route.n_steps - 1].name);
  return count;
}

static KilnNode insert_among_namesakes(KilnArtEdit edit, KilnNode parent, const char *name,
                                       const char *source)
{
  KilnNode previous = find_last_named(edit.document->xml, parent, name);
  return kiln_transaction_insert(edit.transaction, edit.document, parent, previous, source, NULL);
}

static KilnNode ensure_steps(KilnArtEdit edit, const Route *route, int n_steps)
{
  KilnNode node = kiln_xml_root(edit.document->xml);
  for (int i = 0; i < n_steps && node != 0; i++) {
    const Step *step = &route->steps[i];
    KilnNode child = take_step(edit.document->xml, node, step);
    if (child == 0 && step->number <= 1) {
      g_autofree char *source =
          step->key != NULL ? g_markup_printf_escaped("<%s %s=\"%s\"/>", step->name, step->key, step->value)
                            : g_strdup_printf("<%s/>", step->name);
      child = insert_among_namesakes(edit, node, step->name, source);
    }
    node = child;
  }
  return node;
}

KilnNode kiln_address_ensure(KilnArtEdit edit, const char *address)
{
  g_auto(Route) route = parse_route(address);
  return ensure_steps(edit, &route, route.n_steps);
}

/* The attribute that an element is known by does not count, but a comment does. */
static gboolean holds_nothing(const KilnXml *xml, KilnNode node, const Step *step)
{
  const char *name = NULL, *value = NULL;
  while (kiln_xml_next_attribute(xml, node, &name, &value))
    if (step->key == NULL || g_ascii_strcasecmp(name, step->key) != 0)
      return FALSE;
  if (kiln_xml_first_child(xml, node) != 0 || *kiln_xml_text(xml, node) != '\0')
    return FALSE;
  g_autofree char *source = kiln_xml_dup_source(xml, node);
  return strstr(source, "<!--") == NULL;
}

/* `node` is where the first `n_steps` lead. */
static void prune(KilnArtEdit edit, const Route *route, int n_steps, KilnNode node)
{
  const KilnXml *xml = edit.document->xml;
  for (int i = n_steps - 1; i >= 0; i--) {
    if (route->steps[i].number > 0 || !holds_nothing(xml, node, &route->steps[i]))
      return;
    kiln_transaction_remove(edit.transaction, edit.document, node);
    node = kiln_xml_parent(xml, node);
  }
}

void kiln_address_write(KilnArtEdit edit, const char *address, const char *text)
{
  g_auto(Route) route = parse_route(address);
  KilnNode node = text != NULL ? ensure_steps(edit, &route, route.n_steps)
                               : follow(edit.document->xml, &route, route.n_steps);
  if (node == 0)
    return;
  if (route.attribute != NULL)
    kiln_transaction_set_attribute(edit.transaction, edit.document, node, route.attribute, text);
  else
    kiln_transaction_set_text(edit.transaction, edit.document, node, text != NULL ? text : "");
  if (text == NULL)
    prune(edit, &route, route.n_steps, node);
}

guint kiln_address_append(KilnArtEdit edit, const char *list, const char *source)
{
  g_auto(Route) route = parse_route(list);
  g_return_val_if_fail(route.n_steps > 0, 0);
  guint index = kiln_address_count(edit.document->xml, list);
  KilnNode parent = ensure_steps(edit, &route, route.n_steps - 1);
  if (parent != 0)
    insert_among_namesakes(edit, parent, route.steps[route.n_steps - 1].name, source);
  return index;
}

void kiln_address_remove(KilnArtEdit edit, const char *address)
{
  g_auto(Route) route = parse_route(address);
  KilnNode node = follow(edit.document->xml, &route, route.n_steps);
  if (node == 0 || route.n_steps == 0)
    return;
  kiln_transaction_remove(edit.transaction, edit.document, node);
  prune(edit, &route, route.n_steps - 1, kiln_xml_parent(edit.document->xml, node));
}

static KilnNode find_item(const KilnXml *xml, const char *list, guint index)
{
  g_autofree char *address = kiln_address_dup_item(list, index);
  return kiln_address_find(xml, address);
}

static void copy_after(KilnArtEdit edit, KilnNode original, KilnNode previous)
{
  g_autofree char *source = kiln_xml_dup_source(edit.document->xml, original);
  kiln_transaction_insert(edit.transaction, edit.document, kiln_xml_parent(edit.document->xml, previous),
                          previous, source, NULL);
}

void kiln_address_duplicate(KilnArtEdit edit, const char *list, guint index)
{
  KilnNode node = find_item(edit.document->xml, list, index);
  if (node != 0)
    copy_after(edit, node, node);
}

void kiln_address_swap(KilnArtEdit edit, const char *list, guint index)
{
  KilnNode first = find_item(edit.document->xml, list, index);
  KilnNode second = find_item(edit.document->xml, list, index + 1);
  if (second == 0)
    return;
  copy_after(edit, first, second);
  kiln_transaction_remove(edit.transaction, edit.document, first);
}
