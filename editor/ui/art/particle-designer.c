#include "editor/art/exhibits.h"
#include "editor/art/formats.h"
#include "editor/ui/art/art-designers.h"
#include "editor/ui/art/art-form.h"
#include "editor/ui/art/art-view.h"
#include "editor/ui/widgets.h"
#include "runtime/render/emitters.h"

#define TURNS_PER_SECOND 0.35f

/* Lives as long as its page. */
typedef struct {
  KilnArtPage *page;
  KilnArtView *view;
  KilnPreview *preview;
  GtkWidget *form;
  GtkToggleButton *pause, *circle;
  gboolean was_trail;
  double ending;  /* The seconds after which nothing is left to see; infinite if it goes on. */
  float altitude; /* Metres; negative until it has been chosen. */
  float radius;   /* Of the circle that it can go round. */
} Designer;

/* Particles that fall should not be lost under the floor. */
static float choose_altitude(KilnVfs *vfs, const char *path)
{
  g_autofree KilnParticles *particles = kiln_particles_load(vfs, path, NULL, NULL);
  if (particles == NULL)
    return 0;
  return fmaxf(-kiln_particles_get_portrait_bounds(particles).min.y, 0) + (particles->is_trail ? 0.4f : 0);
}

static void refresh(Designer *designer)
{
  KilnVfs *vfs = kiln_art_page_get_project(designer->page)->vfs;
  const char *path = kiln_art_page_get_design(designer->page)->document->path;
  if (designer->altitude < 0)
    designer->altitude = choose_altitude(vfs, path);
  kiln_art_form_show(designer->form, "", NULL);
  g_auto(KilnExhibit) exhibit = kiln_exhibit_particles(vfs, path);
  exhibit.altitude = designer->altitude;
  kiln_art_view_show(designer->view, &exhibit);
}

static void restart(Designer *designer)
{
  kiln_preview_set_seconds(designer->preview, 0);
  gtk_toggle_button_set_active(designer->pause, FALSE);
  kiln_art_page_refresh(designer->page);
}

static void place_emitter(Designer *designer)
{
  float radius = gtk_toggle_button_get_active(designer->circle) ? designer->radius : 0;
  float angle =
      radius > 0 ? (float)fmod(kiln_preview_get_seconds(designer->preview) * TURNS_PER_SECOND, 1) : 0;
  angle *= 2 * KILN_PI;
  kiln_showroom_move(kiln_art_view_get_showroom(designer->view),
                     kiln_vec3(radius * cosf(angle), 0, -radius * sinf(angle)), angle);
}

static void advance(Designer *designer)
{
  if (kiln_preview_get_seconds(designer->preview) > designer->ending)
    restart(designer);
  if (gtk_toggle_button_get_active(designer->circle))
    place_emitter(designer);
}

static double find_ending(const KilnParticles *particles)
{
  const double pause = 0.5;
  double last = 0;
  for (int i = 0; i < particles->n_bursts; i++)
    last = fmax(last, particles->bursts[i].interval > 0 ? INFINITY : particles->bursts[i].delay);
  gboolean goes_on = particles->rate > 0 || particles->is_trail || particles->n_bursts == 0;
  return goes_on ? INFINITY : last + particles->most[KILN_PARTICLE_LIFETIME] + pause;
}

static void on_loaded(Designer *designer)
{
  KilnInspection inspection;
  const KilnParticles *particles =
      kiln_art_view_inspect(designer->view, 0, &inspection) ? inspection.model->parts[0].particles : NULL;
  if (particles == NULL)
    return;
  KilnBox bounds = kiln_particles_get_portrait_bounds(particles);
  designer->ending = find_ending(particles);
  designer->radius = fmaxf(0.7f * kiln_box_radius(bounds), 0.5f);

  /* A trail is only there while its emitter moves. */
  if (particles->is_trail != designer->was_trail)
    gtk_toggle_button_set_active(designer->circle, particles->is_trail);
  designer->was_trail = particles->is_trail;
  place_emitter(designer);

  g_autofree char *count =
      g_strdup_printf(_("Up to %.0f particles at once"), kiln_particles_count_living(particles));
  kiln_art_view_set_caption(designer->view, particles->is_trail ? NULL : count);
}

static void on_paused(Designer *designer)
{
  kiln_preview_set_running(designer->preview, !gtk_toggle_button_get_active(designer->pause));
}

static void on_circling(Designer *designer)
{
  place_emitter(designer);
  kiln_preview_redraw(designer->preview);
}

static void build_controls(Designer *designer)
{
  GtkWidget *button = kiln_icon_button_new("media-skip-backward-symbolic", _("Restart"));
  gtk_widget_set_name(button, "restart-particles");
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(restart), designer);
  kiln_art_view_add_control(designer->view, GTK_ALIGN_START, button);
  designer->pause = kiln_art_view_add_toggle(designer->view, "pause-particles",
                                             "media-playback-pause-symbolic", _("Pause"));
  g_signal_connect_swapped(designer->pause, "toggled", G_CALLBACK(on_paused), designer);
  designer->circle = kiln_art_view_add_toggle(designer->view, "move-emitter", "object-rotate-right-symbolic",
                                              _("Move the Emitter in a Circle"));
  g_signal_connect_swapped(designer->circle, "toggled", G_CALLBACK(on_circling), designer);
}

GtkWidget *kiln_particle_designer_new(const KilnDesign *design)
{
  static const char *const roots[] = {"particles", NULL};
  Designer *designer = g_new0(Designer, 1);
  designer->page = kiln_art_page_new(design, roots);
  g_object_set_data_full(G_OBJECT(designer->page), "designer", designer, g_free);
  designer->view = kiln_art_view_new(designer->page, _("Preview of the particles"), KILN_WITH(BLOOM));
  designer->preview = kiln_art_view_get_preview(designer->view);
  designer->form = kiln_art_form_new(designer->page, kiln_particle_sections);
  designer->ending = INFINITY;
  designer->altitude = -1;
  kiln_art_view_hold_camera(designer->view);
  kiln_art_page_set_content(designer->page, GTK_WIDGET(designer->view), designer->form,
                            GTK_WIDGET(designer->preview));
  build_controls(designer);

  g_signal_connect_swapped(designer->page, "refresh", G_CALLBACK(refresh), designer);
  g_signal_connect_swapped(designer->view, "loaded", G_CALLBACK(on_loaded), designer);
  g_signal_connect_swapped(designer->preview, "advance", G_CALLBACK(advance), designer);
  kiln_preview_set_running(designer->preview, TRUE);
  return GTK_WIDGET(designer->page);
}
