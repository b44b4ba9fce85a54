/* How steps are put into words. */
#include "editor/ui/dialogue/designer-private.h"

#include "runtime/text/markup.h"

const char *kiln_step_kind_get_label(KilnStepKind kind)
{
  const char *const labels[] = {[KILN_STEP_LINE] = C_("dialogue", "Line"),
                                [KILN_STEP_CHOICE] = C_("dialogue", "Choice"),
                                [KILN_STEP_BRANCH] = C_("dialogue", "Branch")};
  return labels[kind];
}

/* Games mostly write on a dark ground. */
static void append_colour(GString *out, KilnColour colour)
{
  float most = adw_style_manager_get_dark(adw_style_manager_get_default()) ? 255 : 140;
  g_string_append_printf(out, " foreground=\"#%02x%02x%02x\"", (guint)(colour.red * most),
                         (guint)(colour.green * most), (guint)(colour.blue * most));
}

char *kiln_dup_pango_markup(const char *markup)
{
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(KilnTextSpan));
  g_autofree char *plain = kiln_markup_parse(markup, spans);
  GString *out = g_string_new(NULL);
  for (guint i = 0; i < spans->len; i++) {
    const KilnTextSpan *span = &g_array_index(spans, KilnTextSpan, i);
    gsize end = i + 1 < spans->len ? span[1].start : strlen(plain);
    g_autofree char *text = span->icon != NULL
                                ? g_strdup("◆")
                                : g_markup_escape_text(plain + span->start, (gssize)(end - span->start));
    g_string_append_printf(out, "<span%s%s", span->is_bold ? " weight=\"bold\"" : "",
                           span->is_italic ? " style=\"italic\"" : "");
    if (span->has_colour)
      append_colour(out, span->colour);
    g_string_append_printf(out, ">%s</span>", text);
  }
  return g_string_free(out, FALSE);
}

char *kiln_step_dup_summary(const KilnStep *step)
{
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(KilnTextSpan));
  if (*step->text != '\0')
    return kiln_markup_parse(step->text, spans);
  return g_strdup_printf("%s %s", kiln_step_kind_get_label(step->kind), step->id);
}
