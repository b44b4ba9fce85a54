/* The designers that are no more than a form beside a view: of materials, ground types and sprites. */
#include "editor/art/exhibits.h"
#include "editor/art/formats.h"
#include "editor/ui/art/art-designers.h"
#include "editor/ui/art/art-form.h"
#include "editor/ui/art/art-view.h"
#include "editor/ui/art/slicer.h"
#include "editor/ui/art/view-controls.h"
#include "editor/ui/widgets.h"

/* Lives as long as its page. */
typedef struct Designer Designer;
struct Designer {
  KilnExhibit (*make_exhibit)(Designer *designer, const char *path);
  KilnArtPage *page;
  KilnArtView *view;
  GtkWidget *form;
  const char *actor; /* That wears a material, or stands on the ground for scale; interned, or NULL. */
  int player;
};

static void refresh(Designer *designer)
{
  kiln_art_form_show(designer->form, "", NULL);
  g_auto(KilnExhibit) exhibit =
      designer->make_exhibit(designer, kiln_art_page_get_design(designer->page)->document->path);
  exhibit.player = designer->player;
  kiln_art_view_show(designer->view, &exhibit);
}

static void on_loaded(Designer *designer)
{
  kiln_preview_set_running(kiln_art_view_get_preview(designer->view),
                           kiln_art_view_is_lively(designer->view));
}

static Designer *build(KilnArtPage *page, const KilnArtSection *sections, const char *label,
                       KilnEffects effects)
{
  Designer *designer = g_new(Designer, 1);
  *designer = (Designer){.page = page,
                         .view = kiln_art_view_new(page, label, effects),
                         .form = kiln_art_form_new(page, sections),
                         .player = 1};
  g_object_set_data_full(G_OBJECT(page), "designer", designer, g_free);
  GtkWidget *main = GTK_WIDGET(designer->view);
  if (sections == kiln_sprite_sections)
    main = kiln_slicer_new(page, designer->form, sections, main);
  kiln_art_page_set_content(page, main, designer->form,
                            GTK_WIDGET(kiln_art_view_get_preview(designer->view)));
  g_signal_connect_swapped(page, "refresh", G_CALLBACK(refresh), designer);
  g_signal_connect_swapped(designer->view, "loaded", G_CALLBACK(on_loaded), designer);
  return designer;
}

static KilnExhibit exhibit_material(Designer *designer, const char *path)
{
  kiln_art_view_set_caption(
      designer->view,
      designer->actor == NULL ? _("The ball has every texture, and alpha on every other tile") : NULL);
  return kiln_exhibit_material(kiln_art_page_get_project(designer->page), path, designer->actor);
}

GtkWidget *kiln_material_designer_new(const KilnDesign *design)
{
  static const char *const roots[] = {"material", NULL};
  Designer *designer = build(kiln_art_page_new(design, roots), kiln_material_sections,
                             _("Preview of the material"), KILN_WITH(BLOOM));
  designer->make_exhibit = exhibit_material;
  kiln_art_view_add_actor_chooser(designer->view, designer->page, C_("shown on", "On"), _("A ball"),
                                  &designer->actor);
  kiln_art_view_add_player_chooser(designer->view, designer->page, &designer->player);
  return GTK_WIDGET(designer->page);
}

static KilnExhibit exhibit_terrain_type(Designer *designer, const char *path)
{
  KilnExhibit exhibit = kiln_exhibit_terrain_type(kiln_art_page_get_project(designer->page)->vfs, path);
  exhibit.actor = designer->actor;
  return exhibit;
}

GtkWidget *kiln_terrain_type_designer_new(const KilnDesign *design)
{
  static const char *const roots[] = {"terrain", NULL};
  KilnEffects of_ground = KILN_WITH(GRASS) | KILN_WITH(TRIPLANAR) | KILN_WITH(DETILING);
  Designer *designer = build(kiln_art_page_new(design, roots), kiln_terrain_type_sections,
                             _("Preview of the ground"), KILN_SURFACE_EFFECTS | of_ground);
  designer->make_exhibit = exhibit_terrain_type;
  kiln_art_view_add_actor_chooser(designer->view, designer->page, _("For scale"), _("Nothing"),
                                  &designer->actor);
  KilnCamera *camera = &kiln_preview_get_view(kiln_art_view_get_preview(designer->view))->camera;
  *camera = (KilnCamera){.yaw = 0.25f, .pitch = 0.5f};
  return GTK_WIDGET(designer->page);
}

static KilnExhibit exhibit_sprite(Designer *designer, const char *path)
{
  KilnArtPlace place = kiln_art_page_get_place(designer->page, "");
  int open = kiln_item_list_get_open(kiln_art_form_get_list(designer->form, "animations"));
  kiln_art_view_set_caption(designer->view, open < 0 ? _("Click an animation to play it") : NULL);
  return kiln_exhibit_sprite(place.vfs, place.xml, open);
}

static void play_opened(Designer *designer)
{
  kiln_preview_set_seconds(kiln_art_view_get_preview(designer->view), 0);
}

GtkWidget *kiln_sprite_designer_new(const KilnDesign *design)
{
  static const char *const roots[] = {"sprite", NULL};
  Designer *designer = build(kiln_art_page_new(design, roots), kiln_sprite_sections,
                             _("Preview of the sprite"), KILN_WITH(BLOOM));
  designer->make_exhibit = exhibit_sprite;
  kiln_art_view_add_player_chooser(designer->view, designer->page, &designer->player);
  kiln_preview_get_view(kiln_art_view_get_preview(designer->view))->camera.yaw = 0;
  g_signal_connect_swapped(kiln_art_form_get_list(designer->form, "animations"), "opened",
                           G_CALLBACK(play_opened), designer);
  return GTK_WIDGET(designer->page);
}
