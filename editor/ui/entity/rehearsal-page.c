#include "editor/ui/entity/rehearsal-page.h"

#include "editor/entity/rehearsal.h"
#include "editor/ui/entity/action-buttons.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/preview.h"
#include "editor/ui/widgets.h"
#include "runtime/sim/live-edit.h"
#include "shared/terrain/surface.h"

#define LEAST_RADIUS 0.8f /* Metres, as is the next. */
#define SHAPELESS_RADIUS 3.0f

struct _KilnRehearsalPage {
  GtkBox parent;
  KilnSession *session;
  const char *name;
  KilnPreview *preview;
  GtkWidget *cues, *animation_button, *caption, *problem, *pause;
  KilnActionButtons *actions;

  KilnGame *game;
  KilnProblems *problems; /* The game's. */
  guint problems_revision;
  GArray *scenes;
  GPtrArray *animations;
  const char *scene, *animation; /* What the user chose, interned; at most one is not NULL. */

  guint content_revision; /* The project's, when the latest load began. */
  gboolean is_loading, is_stale;
  float radius; /* That the view takes in; 0 at first. */
  vec3s centre;
  gboolean must_frame, is_sized; /* The second once it has been framed by its real size. */
};

G_DEFINE_FINAL_TYPE(KilnRehearsalPage, kiln_rehearsal_page, GTK_TYPE_BOX)

static void call(KilnRehearsalPage *self, KilnEntityId entity, const char *action, const char *arguments)
{
  if (self->game != NULL)
    kiln_simulator_edit(kiln_game_get_simulator(self->game),
                        (KilnLiveEdit){KILN_LIVE_CALL, entity, action, arguments});
}

static void run_if_wanted(KilnRehearsalPage *self)
{
  gboolean runs = self->game != NULL && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
                  !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->pause));
  kiln_preview_set_running(self->preview, runs);
  if (runs)
    kiln_simulator_run(kiln_game_get_simulator(self->game), G_MAXUINT64);
  else if (self->game != NULL)
    kiln_simulator_pause(kiln_game_get_simulator(self->game));
}

static void resume(KilnRehearsalPage *self)
{
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->pause), FALSE);
}

static const KilnRehearsalScene *find_scene(KilnRehearsalPage *self)
{
  for (guint i = 0; i < self->scenes->len; i++)
    if (g_array_index(self->scenes, KilnRehearsalScene, i).action == self->scene)
      return &g_array_index(self->scenes, KilnRehearsalScene, i);
  return NULL;
}

/* The user's own view stays through an edit, and is only drawn along when the entity would leave it. */
static void keep_in_view(KilnRehearsalPage *self)
{
  vec3s start = kiln_box_centre(kiln_terrain_bounds(kiln_game_get_terrain(self->game)));
  KilnWhereabouts place;
  gboolean has_size = kiln_scene_locate(kiln_game_get_scene(self->game), KILN_REHEARSAL_SUBJECT,
                                        kiln_game_get_seconds(self->game), &place) &&
                      !kiln_box_is_empty(place.bounds);
  vec3s middle =
      has_size ? glms_vec3_add(place.position, kiln_vec3(0, kiln_box_centre(place.bounds).y, 0)) : start;
  float own = has_size ? fmaxf(glms_vec3_distance(place.bounds.min, place.bounds.max) * 0.6f, LEAST_RADIUS)
                       : SHAPELESS_RADIUS;
  float radius = fmaxf(own, find_scene(self) != NULL ? find_scene(self)->radius : 0);
  gboolean is_other_size = !self->is_sized || fabsf(logf(radius / self->radius)) > 0.5f;
  if (has_size ? self->must_frame || is_other_size : self->radius == 0) {
    self->centre = kiln_vec3(start.x, middle.y, start.z);
    self->radius = radius;
    self->must_frame = FALSE;
    self->is_sized = has_size;
    kiln_preview_frame(self->preview, self->centre, radius);
  }

  float excess = glms_vec3_distance(middle, self->centre) - fmaxf(self->radius - own / 3, 0.1f);
  if (has_size && excess > 0) {
    self->centre =
        glms_vec3_muladds(glms_vec3_normalize(glms_vec3_sub(middle, self->centre)), excess, self->centre);
    kiln_preview_follow(self->preview, self->centre);
  }
}

static void show_problems(KilnRehearsalPage *self)
{
  if (kiln_problems_get_revision(self->problems) == self->problems_revision)
    return;
  self->problems_revision = kiln_problems_get_revision(self->problems);
  g_autoptr(GArray) problems = kiln_problems_dup_list(self->problems);
  for (guint i = 0; i < problems->len; i++) {
    const KilnProblem *problem = &g_array_index(problems, KilnProblem, i);
    g_autofree char *first_line = g_strndup(problem->text, strcspn(problem->text, "\n"));
    g_autofree char *text = kiln_origin_format(problem->origin, first_line);
    if (problem->severity == KILN_SEVERITY_ERROR)
      kiln_label_set_or_hide(self->problem, text);
  }
}

static void on_advance(KilnRehearsalPage *self, double elapsed)
{
  kiln_game_update(self->game, elapsed);
  kiln_preview_set_scene(self->preview, kiln_game_get_scene(self->game));
  kiln_preview_set_seconds(self->preview, kiln_game_get_seconds(self->game));
  keep_in_view(self);
  show_problems(self);
}

static void print_line(const char *line, gpointer self)
{
  kiln_label_set_or_hide(KILN_REHEARSAL_PAGE(self)->caption, line);
}

static void reload(KilnRehearsalPage *self);

static void cue(KilnRehearsalPage *self, const char *scene, const char *animation)
{
  self->must_frame |= scene != self->scene || animation == NULL;
  self->scene = scene;
  self->animation = animation;
  resume(self);
  reload(self);
}

static void on_scene_clicked(KilnRehearsalPage *self, GObject *button)
{
  cue(self, g_object_get_data(button, "scene"), NULL);
}

static void on_animation_chosen(KilnRehearsalPage *self, KilnItem *item)
{
  cue(self, NULL, g_intern_string(item->title));
}

static void list_animations(GtkMenuButton *button, gpointer data)
{
  KilnRehearsalPage *self = data;
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < self->animations->len; i++)
    kiln_items_add(items, self->animations->pdata[i], NULL, NULL, 0);
  KilnListPane *list =
      kiln_list_pane_new((KilnListStyle){"animation-search", _("Its actor has no animations")});
  kiln_list_pane_set_items(list, items, _("Find an animation"));
  kiln_list_pane_drop_from(list, button, 240, 260);
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_animation_chosen), self);
}

static void on_called(KilnRehearsalPage *self, const char *action, const char *arguments)
{
  call(self, KILN_REHEARSAL_SUBJECT, action, arguments);
  resume(self);
}

static void add_scene_button(KilnRehearsalPage *self, const char *scene, const char *label, const char *help)
{
  g_autofree char *name = g_strconcat("scene-", scene != NULL ? scene : "rest", NULL);
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", name, "label", label, "tooltip-text", help, "active",
                   scene != NULL && scene == self->scene, "focus-on-click", FALSE, NULL);
  g_object_set_data(G_OBJECT(button), "scene", (gpointer)scene);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_scene_clicked), self);
  gtk_box_append(GTK_BOX(self->cues), kiln_styled(button, "flat"));
}

static void show_cues(KilnRehearsalPage *self)
{
  if (gtk_widget_get_focus_child(self->cues) != NULL)
    gtk_widget_grab_focus(GTK_WIDGET(self->preview));
  kiln_box_clear(self->cues);
  add_scene_button(self, NULL, _("Restart"), _("Start afresh, and leave it to itself"));
  for (guint i = 0; i < self->scenes->len; i++) {
    const KilnRehearsalScene *scene = &g_array_index(self->scenes, KilnRehearsalScene, i);
    add_scene_button(self, scene->action, scene->action, scene->help);
  }
  gtk_widget_set_visible(self->animation_button, self->animations->len > 0);
  gtk_menu_button_set_label(GTK_MENU_BUTTON(self->animation_button),
                            self->animation != NULL ? self->animation : _("Animation"));
}

/* What was chosen plays again in the new world, if it still can. */
static void take_cues(KilnRehearsalPage *self, KilnRehearsal *rehearsal)
{
  g_array_unref(self->scenes);
  g_ptr_array_unref(self->animations);
  self->scenes = g_array_ref(rehearsal->scenes);
  self->animations = g_ptr_array_ref(rehearsal->animations);
  if (find_scene(self) == NULL)
    self->scene = NULL;
  if (!g_ptr_array_find(self->animations, self->animation, NULL))
    self->animation = NULL;
  if (self->scene != NULL)
    call(self, KILN_REHEARSAL_CREW, self->scene, "");
  if (self->animation != NULL)
    call(self, KILN_REHEARSAL_CREW, KILN_REHEARSAL_ANIMATE, self->animation);
  show_cues(self);
}

static void stop_game(KilnRehearsalPage *self)
{
  kiln_preview_set_running(self->preview, FALSE);
  kiln_preview_set_scene(self->preview, NULL);
  g_clear_pointer(&self->game, kiln_game_free);
  g_clear_pointer(&self->problems, kiln_problems_unref);
}

static void start_game(KilnRehearsalPage *self, KilnRehearsal *rehearsal)
{
  stop_game(self);
  self->problems = kiln_problems_ref(rehearsal->level->problems);
  self->problems_revision = 0;
  kiln_label_set_or_hide(self->caption, rehearsal->remark);
  self->game = kiln_game_new(&(KilnGameDesc){g_steal_pointer(&rehearsal->level),
                                             kiln_session_get_state(self->session)->project->assets, NULL,
                                             print_line, self});
  kiln_simulator_set_hashing(kiln_game_get_simulator(self->game), FALSE);
  kiln_action_buttons_show(
      self->actions, kiln_subject_of_template(kiln_session_get_state(self->session)->project, self->name),
      rehearsal->target);
  take_cues(self, rehearsal);
  resume(self);
  on_advance(self, 0);
  run_if_wanted(self);
}

typedef struct {
  KilnVfs *vfs;
  const char *name;
  gboolean draws_lights;
} Order;

static void order_free(gpointer order)
{
  kiln_vfs_unref(((Order *)order)->vfs);
  g_free(order);
}

static void load(GTask *task, gpointer source, gpointer data, GCancellable *unused)
{
  const Order *order = data;
  GError *error = NULL;
  KilnRehearsal *rehearsal = kiln_rehearsal_load(order->vfs, order->name, order->draws_lights, &error);
  if (rehearsal != NULL)
    g_task_return_pointer(task, rehearsal, (GDestroyNotify)kiln_rehearsal_free);
  else
    g_task_return_error(task, error);
}

/* After a failure the last good world runs on. */
static void on_loaded(GObject *session, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *weak = data;
  g_autoptr(KilnRehearsalPage) self = g_weak_ref_get(weak);
  g_weak_ref_clear(weak);
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnRehearsal) rehearsal = g_task_propagate_pointer(G_TASK(result), &error);
  kiln_session_get_state(KILN_SESSION(session))->n_pending--;
  if (self == NULL)
    return;
  self->is_loading = FALSE;
  kiln_label_set_or_hide(self->problem, error != NULL ? error->message : NULL);
  if (rehearsal != NULL)
    start_game(self, rehearsal);
  if (self->is_stale)
    reload(self);
}

static void reload(KilnRehearsalPage *self)
{
  KilnSessionState *state = kiln_session_get_state(self->session);
  self->is_stale = self->is_loading;
  if (self->is_loading)
    return;
  self->is_loading = TRUE;
  self->content_revision = state->project->content_revision;
  state->n_pending++;

  GWeakRef *weak = g_new(GWeakRef, 1);
  g_weak_ref_init(weak, self);
  g_autoptr(GTask) task = g_task_new(self->session, NULL, on_loaded, weak);
  KilnEffects effects = kiln_effects_for_quality(state->quality) ^ state->switched_effects;
  Order order = {kiln_vfs_snapshot(state->project->vfs), self->name, (effects & KILN_WITH(LIGHTS)) != 0};
  g_task_set_task_data(task, g_memdup2(&order, sizeof order), order_free);
  g_task_run_in_thread(task, load);
}

static void update(KilnRehearsalPage *self)
{
  KilnProject *project = kiln_session_get_state(self->session)->project;
  gboolean is_current = self->content_revision == project->content_revision;
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || is_current)
    return;
  reload(self);
}

static GtkWidget *build_stage(KilnRehearsalPage *self)
{
  self->preview = kiln_preview_new(self->session, _("Preview of the entity"));
  self->cues = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
  self->pause = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", "preview-pause", "icon-name",
                             "media-playback-pause-symbolic", "tooltip-text", _("Pause the preview"),
                             "has-frame", FALSE, NULL);
  GtkWidget *bar =
      g_object_new(GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
  gtk_box_append(GTK_BOX(bar), self->pause);
  gtk_box_append(GTK_BOX(bar), self->cues);
  self->animation_button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "name", "preview-animation", "has-frame", FALSE, "visible", FALSE,
                   "tooltip-text", _("Play one of its animations"), NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->animation_button), list_animations, self, NULL);
  gtk_box_append(GTK_BOX(bar), self->animation_button);
  self->caption = kiln_paragraph_new("", "view-bar preview-caption");
  g_object_set(self->caption, "visible", FALSE, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_END, NULL);

  GtkOverlay *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->preview, NULL);
  gtk_overlay_add_overlay(overlay, kiln_styled(bar, "view-bar"));
  gtk_overlay_add_overlay(overlay, self->caption);
  g_signal_connect_swapped(self->preview, "advance", G_CALLBACK(on_advance), self);
  g_signal_connect_swapped(self->pause, "toggled", G_CALLBACK(run_if_wanted), self);
  return GTK_WIDGET(overlay);
}

KilnRehearsalPage *kiln_rehearsal_page_new(KilnSession *session, const char *name)
{
  KilnRehearsalPage *self =
      g_object_new(KILN_TYPE_REHEARSAL_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = g_object_ref(session);
  self->name = name;
  self->scenes = g_array_new(FALSE, FALSE, sizeof(KilnRehearsalScene));
  self->animations = g_ptr_array_new();
  self->content_revision = kiln_session_get_state(session)->project->content_revision - 1;
  self->problem = kiln_paragraph_new("", "code-message");
  gtk_widget_set_visible(self->problem, FALSE);
  self->actions = kiln_action_buttons_new();
  gtk_box_append(GTK_BOX(self), build_stage(self));
  gtk_box_append(GTK_BOX(self), self->problem);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->actions));
  g_signal_connect_swapped(self->actions, "called", G_CALLBACK(on_called), self);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
  g_signal_connect_after(self, "map", G_CALLBACK(run_if_wanted), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(run_if_wanted), NULL);
  return self;
}

static gboolean kiln_rehearsal_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(KILN_REHEARSAL_PAGE(widget)->preview));
}

static void kiln_rehearsal_page_dispose(GObject *object)
{
  KilnRehearsalPage *self = KILN_REHEARSAL_PAGE(object);
  if (self->game != NULL)
    stop_game(self);
  G_OBJECT_CLASS(kiln_rehearsal_page_parent_class)->dispose(object);
}

static void kiln_rehearsal_page_finalize(GObject *object)
{
  KilnRehearsalPage *self = KILN_REHEARSAL_PAGE(object);
  g_array_unref(self->scenes);
  g_ptr_array_unref(self->animations);
  g_object_unref(self->session);
  G_OBJECT_CLASS(kiln_rehearsal_page_parent_class)->finalize(object);
}

static void kiln_rehearsal_page_class_init(KilnRehearsalPageClass *class)
{
  GTK_WIDGET_CLASS(class)->grab_focus = kiln_rehearsal_page_grab_focus;
  G_OBJECT_CLASS(class)->dispose = kiln_rehearsal_page_dispose;
  G_OBJECT_CLASS(class)->finalize = kiln_rehearsal_page_finalize;
}

static void kiln_rehearsal_page_init(KilnRehearsalPage *self)
{
}
