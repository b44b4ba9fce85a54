#include "runtime/text/markup.h"

#include "shared/base/number.h"
#include "shared/base/text.h"
#include "shared/vfs/path.h"

enum {
  LONGEST_TAG = 128,
  DEEPEST_NESTING = 32
};

typedef enum {
  TAG_BOLD,
  TAG_ITALIC,
  TAG_COLOUR,
  TAG_SIZE,
  TAG_ICON,
  TAG_UNKNOWN
} TagKind;

typedef struct {
  TagKind kind;
  KilnColour colour;
  double scale;
} Tag;

typedef struct {
  GString *plain;
  GArray *spans;
  Tag open[DEEPEST_NESTING];
  int n_open;
} Parser;

char *kiln_markup_escape(const char *text)
{
  GString *escaped = g_string_new(text);
  kiln_string_replace(escaped, "[", "[[");
  return g_string_free(escaped, FALSE);
}

static TagKind find_kind(const char *name)
{
  const char *const names[] = {"b", "i", "color", "size", "icon"};
  for (TagKind kind = 0; kind < TAG_UNKNOWN; kind++)
    if (g_str_equal(name, names[kind]))
      return kind;
  return g_str_equal(name, "colour") ? TAG_COLOUR : TAG_UNKNOWN;
}

static void start_span(Parser *parser, const char *icon)
{
  KilnTextSpan span = {(guint)parser->plain->len, .scale = 1, .icon = icon};
  for (int i = 0; i < parser->n_open; i++) {
    const Tag *tag = &parser->open[i];
    span.is_bold |= tag->kind == TAG_BOLD;
    span.is_italic |= tag->kind == TAG_ITALIC;
    span.has_colour |= tag->kind == TAG_COLOUR;
    if (tag->kind == TAG_COLOUR)
      span.colour = tag->colour;
    if (tag->kind == TAG_SIZE)
      span.scale = (float)tag->scale;
  }
  g_array_append_val(parser->spans, span);
}

static gboolean close_tag(Parser *parser, TagKind kind)
{
  int index = parser->n_open - 1;
  while (index >= 0 && parser->open[index].kind != kind)
    index--;
  if (index < 0)
    return FALSE;
  parser->n_open--;
  memmove(&parser->open[index], &parser->open[index + 1], (parser->n_open - index) * sizeof(Tag));
  return TRUE;
}

static gboolean add_icon(Parser *parser, const char *name)
{
  if (name == NULL || *name == '\0' || !kiln_path_is_safe(name))
    return FALSE;
  g_autofree char *path = g_strconcat("art/textures/ui/icons/", name, ".png", NULL);
  start_span(parser, g_intern_string(path));
  g_string_append(parser->plain, "\uFFFC");
  return TRUE;
}

static gboolean read_value(Tag *tag, const char *value)
{
  if (tag->kind == TAG_COLOUR)
    return value != NULL && kiln_colour_parse(value, &tag->colour);
  if (tag->kind == TAG_SIZE)
    return value != NULL && kiln_number_parse(value, &tag->scale) && tag->scale >= 0.1 && tag->scale <= 10;
  return tag->kind != TAG_UNKNOWN && value == NULL;
}

/* `inside` is what stands between the brackets. FALSE if that is no tag. */
static gboolean apply_tag(Parser *parser, char *inside)
{
  if (inside[0] == '/')
    return close_tag(parser, find_kind(inside + 1));
  char *value = strchr(inside, '=');
  if (value != NULL)
    *value++ = '\0';
  Tag tag = {find_kind(inside)};
  if (tag.kind == TAG_ICON)
    return add_icon(parser, value);
  if (!read_value(&tag, value) || parser->n_open == DEEPEST_NESTING)
    return FALSE;
  parser->open[parser->n_open++] = tag;
  return TRUE;
}

/* Returns the bytes that it took. */
static gsize read_bracket(Parser *parser, const char *bracket)
{
  gsize length = strcspn(bracket + 1, "[]");
  if (bracket[length + 1] == ']' && length < LONGEST_TAG) {
    g_autofree char *inside = g_strndup(bracket + 1, length);
    if (apply_tag(parser, inside)) {
      start_span(parser, NULL);
      return length + 2;
    }
  }
  g_string_append_c(parser->plain, '[');
  return bracket[1] == '[' ? 2 : 1;
}

char *kiln_markup_parse(const char *markup, GArray *spans)
{
  Parser parser = {g_string_new(NULL), spans};
  start_span(&parser, NULL);
  while (*markup != '\0') {
    if (*markup == '[')
      markup += read_bracket(&parser, markup);
    else
      g_string_append_c(parser.plain, *markup++);
  }
  return g_string_free(parser.plain, FALSE);
}
