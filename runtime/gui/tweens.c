/* Numbers that move to a value over time. */
#include "runtime/gui/page-private.h"

void kiln_page_stop_tween(KilnPage *page, const KilnWidget *widget, KilnGuiAttribute attribute)
{
  for (guint i = page->tweens->len; i-- > 0;) {
    const KilnTween *tween = &g_array_index(page->tweens, KilnTween, i);
    if (tween->widget == widget && tween->attribute == attribute)
      g_array_remove_index(page->tweens, i);
  }
}

void kiln_page_start_tween(KilnPage *page, KilnTween tween)
{
  kiln_page_stop_tween(page, tween.widget, tween.attribute);

  /* The end of the last one would be taken for the end of this. */
  for (GList *link = page->signals.head, *next; link != NULL; link = next) {
    KilnSignal *signal = link->data;
    next = link->next;
    if (signal->widget == tween.widget && signal->attribute == tween.attribute) {
      g_queue_delete_link(&page->signals, link);
      kiln_signal_free(signal);
    }
  }
  g_array_append_val(page->tweens, tween);
}

void kiln_page_update_tweens(KilnPage *page, double seconds)
{
  for (guint i = 0; i < page->tweens->len;) {
    KilnTween *tween = &g_array_index(page->tweens, KilnTween, i);
    tween->elapsed += seconds;
    if (tween->elapsed < tween->seconds) {
      double eased = glm_smooth((float)(tween->elapsed / tween->seconds));
      kiln_widget_set_number(tween->widget, tween->attribute,
                             tween->from + (tween->to - tween->from) * eased);
      i++;
      continue;
    }
    kiln_widget_set_number(tween->widget, tween->attribute, tween->to);
    if (tween->hides_at_end)
      kiln_widget_set_number(tween->widget, KILN_GUI_VISIBLE, FALSE);
    kiln_widget_signal(tween->widget, tween->attribute, NULL);
    g_array_remove_index(page->tweens, i);
  }
}
