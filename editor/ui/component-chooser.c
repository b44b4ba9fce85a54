#include "editor/ui/component-chooser.h"

#include "editor/entity/example.h"
#include "editor/tools/consensus.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"
#include "runtime/script/scripts.h"

struct _KilnComponentChooser {
  AdwBin parent;
  KilnSession *session;
  KilnSubject subject;
  KilnListPane *list;
  GtkWidget *popover, *new_name, *error;
};

G_DEFINE_FINAL_TYPE(KilnComponentChooser, kiln_component_chooser, ADW_TYPE_BIN)

static gboolean has_component(KilnSubject subject, const KilnConsensus *consensus, const char *name)
{
  return subject.is_many ? kiln_consensus_all_have(consensus, name)
                         : kiln_param_find(kiln_subject_get_values(subject), name) != NULL;
}

/* 0 A.D.'s own components are known only by their files. */
static void add_foreign_components(GPtrArray *items, KilnSubject subject, const KilnConsensus *consensus)
{
  g_autoptr(GPtrArray) paths =
      kiln_vfs_list(kiln_subject_get_project(subject)->vfs, KILN_COMPONENT_FOLDER, ".js");
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *name =
        kiln_path_dup_without_extension((char *)paths->pdata[i] + strlen(KILN_COMPONENT_FOLDER));
    if (kiln_is_component_name(name) && !has_component(subject, consensus, name) &&
        kiln_subject_find_description(subject, name) == NULL)
      kiln_items_add(items, name, _("Written in JavaScript, which only 0 A.D. runs"), NULL, 0)->icon =
          "kiln-script-symbolic";
  }
}

static void on_shown(KilnComponentChooser *self)
{
  const GPtrArray *descriptions = kiln_world_get_descriptions(kiln_subject_get_world(self->subject));
  g_autoptr(GPtrArray) items = kiln_items_new();
  KilnConsensus consensus = {0};
  if (self->subject.is_many)
    kiln_consensus_update(&consensus, self->subject.stage);
  for (guint i = 0; i < descriptions->len; i++) {
    const KilnDescription *description = descriptions->pdata[i];
    if (has_component(self->subject, &consensus, description->name))
      continue;
    KilnItem *item = kiln_items_add(items, description->name, _(description->help), NULL, 0);
    item->icon = description->script != NULL ? "kiln-script-symbolic" : "kiln-entity-symbolic";
  }
  add_foreign_components(items, self->subject, &consensus);
  kiln_consensus_clear(&consensus);
  kiln_list_pane_set_items(self->list, items, _("Search components"));
  kiln_list_pane_start_search(self->list);
  kiln_label_set_or_hide(self->error, NULL);
}

static gboolean can_edit(KilnComponentChooser *self)
{
  return !kiln_subject_is_empty(self->subject) && kiln_session_prepare_command(self->session);
}

static void finish(KilnComponentChooser *self, const GError *error)
{
  kiln_label_set_or_hide(self->error, error != NULL ? error->message : NULL);
  if (error == NULL)
    gtk_popover_popdown(GTK_POPOVER(self->popover));
}

static void on_chosen(KilnComponentChooser *self, KilnItem *item)
{
  g_autoptr(GError) error = NULL;
  if (can_edit(self)) {
    g_autoptr(KilnParam) example = kiln_subject_dup_example(self->subject, item->title);
    if (kiln_subject_add_filled_component(self->subject, item->title, example, &error))
      g_signal_emit_by_name(self, "added", item->title);
  }
  finish(self, error);
}

static void on_create(KilnComponentChooser *self)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->new_name))));
  name[0] = g_ascii_toupper(name[0]);
  g_autofree char *path = can_edit(self) ? kiln_subject_add_new_script(self->subject, name, &error) : NULL;
  finish(self, error);
  if (path != NULL) {
    g_signal_emit_by_name(self, "added", name);
    gtk_editable_set_text(GTK_EDITABLE(self->new_name), "");
    kiln_session_open(self->session, path, 0);
  }
}

static GtkWidget *build_creator(KilnComponentChooser *self)
{
  GtkWidget *row = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), "search-row");
  GtkWidget *create = g_object_new(GTK_TYPE_BUTTON, "label", _("Create"), "name", "create-component", NULL);
  self->new_name = g_object_new(GTK_TYPE_ENTRY, "name", "new-component", "placeholder-text",
                                _("Name of a new Lua component"), "hexpand", TRUE, NULL);
  g_signal_connect_swapped(self->new_name, "activate", G_CALLBACK(on_create), self);
  g_signal_connect_swapped(create, "clicked", G_CALLBACK(on_create), self);
  gtk_box_append(GTK_BOX(row), self->new_name);
  gtk_box_append(GTK_BOX(row), create);
  return row;
}

KilnComponentChooser *kiln_component_chooser_new(KilnSession *session)
{
  KilnComponentChooser *self = g_object_new(KILN_TYPE_COMPONENT_CHOOSER, NULL);
  self->session = session;
  self->list = kiln_list_pane_new(
      (KilnListStyle){"component-search", _("It has every component there is"), .stacks_detail = TRUE});
  self->error = kiln_paragraph_new("", "caption error");
  gtk_label_set_max_width_chars(GTK_LABEL(self->error), 40);
  gtk_widget_set_size_request(GTK_WIDGET(self->list), 380, 340);
  g_signal_connect_swapped(self->list, "chosen", G_CALLBACK(on_chosen), self);

  GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
  gtk_box_append(content, GTK_WIDGET(self->list));
  gtk_box_append(content, build_creator(self));
  gtk_box_append(content, self->error);
  self->popover = g_object_new(GTK_TYPE_POPOVER, "child", content, "has-arrow", FALSE, NULL);
  g_signal_connect_swapped(self->popover, "show", G_CALLBACK(on_shown), self);

  GtkWidget *label = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic", "label",
                                  _("Add Component"), "halign", GTK_ALIGN_CENTER, NULL);
  adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_MENU_BUTTON, "name", "add-component", "child", label,
                                                "popover", self->popover, "direction", GTK_ARROW_UP, NULL));
  return self;
}

void kiln_component_chooser_set_subject(KilnComponentChooser *self, KilnSubject subject)
{
  self->subject = subject;
}

static void kiln_component_chooser_class_init(KilnComponentChooserClass *class)
{
  g_signal_new("added", KILN_TYPE_COMPONENT_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void kiln_component_chooser_init(KilnComponentChooser *self)
{
}
