/* A page in a mod of its own, with a Lua state to script it. */
#pragma once
#include "runtime/gui/behaviour.h"
#include "runtime/script/sandbox.h"
#include "tests/unit/tests.h"

typedef struct {
  KilnGuiKitDesc desc;
  KilnGuiKit *kit;
  KilnSandbox *sandbox;
  KilnPage *page;
  KilnPainting *painting;
  GPtrArray *log; /* What scripts have printed, and the sounds played. */
  guint64 random_state;
  vec2s size;
} Gui;

void add_gui_test(const char *path, void (*test)(Gui *gui, gconstpointer unused));

/* For before the page is opened. */
void gui_put(Gui *gui, const char *path, const char *text);
void gui_put_png(Gui *gui, const char *name, int width, int height, const guint8 *rgba);

/* As gui/pages/test.xml, at 1280×720 unless `size` says otherwise. */
void gui_open(Gui *gui, const char *xml);

/* Delivers, and updates until pictures have loaded. Each handler of the mode prints its name. */
void gui_frame(Gui *gui, double seconds);

/* The script has `page` and `canvas`. The second asserts that it fails, with `message` in the error. */
void gui_run(Gui *gui, const char *script);
void gui_refuse(Gui *gui, const char *script, const char *message);

KilnWidget *gui_find(Gui *gui, const char *id);
gboolean gui_point(Gui *gui, KilnPointerAction action, KilnButton button, float x, float y);
void gui_click(Gui *gui, const char *id);

/* Both then empty what they compare. Lines are joined by "|". */
void assert_log(Gui *gui, const char *expected);
void assert_problems(Gui *gui, const char *expected);

#define assert_box(gui, id, expected)                                                                        \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    KilnArea box_ = gui_find(gui, id)->box;                                                                  \
    g_autofree char *text_ =                                                                                 \
        g_strdup_printf("%.0f %.0f %.0f %.0f", box_.x, box_.y, box_.width, box_.height);                     \
    g_assert_cmpstr(text_, ==, expected);                                                                    \
  }                                                                                                          \
  G_STMT_END
