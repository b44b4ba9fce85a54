#include "editor/ui/application.h"

#include "editor/project/language.h"
#include "editor/ui/accessibility.h"
#include "editor/ui/focus-mends.h"
#include "editor/ui/memory.h"
#include "editor/ui/pointer-mends.h"
#include "editor/ui/preferences-window.h"
#include "editor/ui/probe.h"

#include <gtksourceview/gtksource.h>

typedef struct {
  const char *project, *path;
} Request;

static void activate(GtkApplication *application, const Request *request)
{
  gtk_source_init();
  gtk_window_set_default_icon_name("org.kiln.Kiln");
  kiln_theme_apply();
  kiln_accessibility_start();
  kiln_tooltips_let_clicks_through();
  kiln_windows_refuse_stray_drops();
  kiln_popovers_close_with_their_parents();
  KilnWindow *window = kiln_window_new(application);
  if (g_getenv("KILN_PROBE") != NULL)
    kiln_probe_start(window, g_getenv("KILN_PROBE"));
  if (request->project != NULL)
    kiln_window_open_project(window, request->project, request->path);
  gtk_window_present(GTK_WINDOW(window));
}

/* GTK's GL renderer repaints the whole window for each frame of the view. On software GL that costs more
 * than the view itself, and Cairo, which repaints only what changed, is quicker. */
static void choose_window_renderer(void)
{
  g_autoptr(GdkGLContext) context = gdk_display_create_gl_context(gdk_display_get_default(), NULL);
  if (context == NULL || !gdk_gl_context_realize(context, NULL))
    return;
  gdk_gl_context_make_current(context);
  if (kiln_gl_is_software())
    g_setenv("GSK_RENDERER", "cairo", FALSE);
  gdk_gl_context_clear_current();
}

int kiln_application_run(const char *project, const char *path)
{
  kiln_memory_set_up();
  kiln_language_apply();

  /* The locale is already set, with numbers as files and Lua need them. */
  gtk_disable_setlocale();
  if (!gtk_init_check()) {
    g_printerr(
        "%s\n",
        _("kiln: there is no display to open the editor on; kiln --help lists what works without one"));
    return EXIT_FAILURE;
  }

  choose_window_renderer();

  Request request = {project, path};
  g_autoptr(AdwApplication) application = adw_application_new(NULL, G_APPLICATION_NON_UNIQUE);
  g_application_set_resource_base_path(G_APPLICATION(application), "/kiln/editor");
  g_set_application_name("Kiln");
  g_signal_connect(application, "activate", G_CALLBACK(activate), &request);
  return g_application_run(G_APPLICATION(application), 0, NULL);
}
