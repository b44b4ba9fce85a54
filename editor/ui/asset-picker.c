#include "editor/ui/asset-picker.h"

#include "editor/ui/picture-grid.h"
#include "editor/ui/widgets.h"

enum {
  PICTURE_SIDE = 24,
  COLUMNS = 4
};

struct _KilnAssetPicker {
  GtkBox parent;
  KilnSession *session;
  KilnThumbnails *thumbnails;
  KilnAssetPickerDesc desc; /* With interned strings. */
  GStrv extensions;
  char *value;
  guint listing_revision;
  GtkWidget *button, *picture, *title;
  KilnPictureGrid *grid; /* These two are NULL until it is first opened. */
  GtkWidget *open_button;
};

G_DEFINE_FINAL_TYPE(KilnAssetPicker, kiln_asset_picker, GTK_TYPE_BOX)

static KilnProject *get_project(KilnAssetPicker *self)
{
  return kiln_session_get_state(self->session)->project;
}

/* NULL for a file that would not do. */
static char *dup_name(KilnAssetPicker *self, const char *path)
{
  if (path == NULL || !g_str_has_prefix(path, self->desc.within) || g_str_has_suffix(path, "/"))
    return NULL;
  gboolean fits = self->extensions[0] == NULL;
  for (char **extension = self->extensions; *extension != NULL; extension++)
    fits |= kiln_path_has_extension(path, *extension);
  const char *name = path + strlen(self->desc.folder);
  if (!fits)
    return NULL;
  return self->desc.omits_extension ? kiln_path_dup_without_extension(name) : g_strdup(name);
}

static char *dup_path(KilnAssetPicker *self)
{
  const char *bar = strrchr(self->value, '|');
  if (g_str_has_prefix(self->value, KILN_SCENERY_PREFIX))
    return kiln_key_dup_path(get_project(self)->vfs, self->value);
  return g_strconcat(self->desc.folder, bar != NULL ? bar + 1 : self->value,
                     self->desc.omits_extension ? self->extensions[0] : "", NULL);
}

static void show_value(KilnAssetPicker *self)
{
  gboolean is_none = *self->value == '\0', has_placeholder = strchr(self->value, '{') != NULL;
  g_autofree char *path = dup_path(self), *key = g_strconcat(KILN_FILE_PREFIX, path, NULL);
  gboolean exists = !is_none && kiln_file_find(get_project(self)->vfs, path) >= 0;
  gboolean is_missing = !is_none && !exists && !has_placeholder;
  self->listing_revision = get_project(self)->listing_revision;

  kiln_thumbnails_show(self->thumbnails, GTK_IMAGE(self->picture), exists ? key : NULL);
  if (!exists) {
    gtk_image_set_from_icon_name(GTK_IMAGE(self->picture), is_missing ? "dialog-warning-symbolic" : NULL);
    gtk_widget_add_css_class(self->picture, "kind-icon");
  }
  gtk_label_set_text(GTK_LABEL(self->title), is_none ? self->desc.none_label : self->value);
  gtk_widget_set_css_classes(self->title, (const char *[]){"plain",
                                                           is_missing ? "error"
                                                           : is_none  ? "dim-label"
                                                                      : NULL,
                                                           NULL});
  g_autofree char *tooltip = is_missing ? g_strdup_printf(_("There is no file %s"), path) : g_strdup(path);
  gtk_widget_set_tooltip_text(self->button, is_none ? _("Choose a file, or drop one here") : tooltip);
}

static void on_session_changed(KilnAssetPicker *self)
{
  if (self->listing_revision != get_project(self)->listing_revision)
    show_value(self);
}

void kiln_asset_picker_set_value(KilnAssetPicker *self, const char *name)
{
  if (g_strcmp0(self->value, name != NULL ? name : "") == 0)
    return;
  g_autofree char *previous = self->value;
  self->value = g_strdup(name != NULL ? name : "");
  show_value(self);
}

const char *kiln_asset_picker_get_value(KilnAssetPicker *self)
{
  return self->value;
}

/* A listener may rebuild the form that holds the picker. */
static void choose(KilnAssetPicker *self, const char *name)
{
  g_autoptr(KilnAssetPicker) kept = g_object_ref(self);
  g_autofree char *chosen = g_strdup(name);
  gtk_menu_button_popdown(GTK_MENU_BUTTON(kept->button));
  kiln_asset_picker_set_value(kept, chosen);
  g_signal_emit_by_name(kept, "chosen", chosen);
}

static void on_item_chosen(KilnAssetPicker *self, KilnItem *item)
{
  choose(self, item->detail);
}

static void choose_none(KilnAssetPicker *self)
{
  choose(self, "");
}

static void open_file(KilnAssetPicker *self)
{
  g_autofree char *path = dup_path(self);
  gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button));
  kiln_session_open(self->session, path, 0);
}

static GtkWidget *add_footer_button(KilnAssetPicker *self, GtkWidget *footer, const char *label,
                                    const char *suffix, void (*clicked)(KilnAssetPicker *self))
{
  g_autofree char *name = g_strconcat(self->desc.name, suffix, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "name", name, "hexpand", TRUE, NULL);
  g_signal_connect_object(button, "clicked", G_CALLBACK(clicked), self, G_CONNECT_SWAPPED);
  gtk_box_append(GTK_BOX(footer), button);
  return button;
}

static void build_popover(KilnAssetPicker *self)
{
  g_autofree char *name = g_strconcat(self->desc.name, "-search", NULL);
  self->grid = kiln_picture_grid_new(self->thumbnails, name, self->desc.label, COLUMNS);
  g_signal_connect_object(self->grid, "chosen", G_CALLBACK(on_item_chosen), self, G_CONNECT_SWAPPED);

  GtkWidget *footer = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  if (!self->desc.is_required)
    add_footer_button(self, footer, self->desc.none_label, "-none", choose_none);
  self->open_button = add_footer_button(self, footer, _("Open in a Tab"), "-open", open_file);
  gtk_box_append(GTK_BOX(self->grid), footer);
  gtk_menu_button_set_popover(GTK_MENU_BUTTON(self->button),
                              g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", self->grid, NULL));
}

static void fill_popover(GtkMenuButton *button, gpointer data)
{
  KilnAssetPicker *self = data;
  if (self->grid == NULL)
    build_popover(self);

  g_autoptr(GPtrArray) paths = kiln_files_list(get_project(self)->vfs, self->desc.within);
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *name = dup_name(self, paths->pdata[i]), *title = kiln_path_dup_stem(paths->pdata[i]);
    g_autofree char *key = g_strconcat(KILN_FILE_PREFIX, paths->pdata[i], NULL);
    if (name != NULL)
      kiln_items_add(items, g_strdelimit(title, "_", ' '), name, key, 0);
  }
  kiln_picture_grid_set_items(self->grid, items);
  kiln_picture_grid_mark(self->grid, self->value);

  g_autofree char *path = dup_path(self);
  gtk_widget_set_visible(self->open_button,
                         kiln_file_is_text(path) && kiln_vfs_exists(get_project(self)->vfs, path));
}

static GdkDragAction on_drag_motion(GtkDropTarget *target, double x, double y, KilnAssetPicker *self)
{
  const GValue *value = gtk_drop_target_get_value(target);
  g_autofree char *name = dup_name(self, kiln_asset_drag_get_path(value));
  if (value != NULL && name == NULL)
    gtk_drop_target_reject(target);
  return value == NULL || name != NULL ? GDK_ACTION_COPY : 0;
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y, KilnAssetPicker *self)
{
  g_autofree char *name = dup_name(self, kiln_asset_drag_get_path(value));
  if (name != NULL)
    choose(self, name);
  return name != NULL;
}

static void build_button(KilnAssetPicker *self)
{
  self->picture = kiln_styled(g_object_new(GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIDE, "overflow",
                                           GTK_OVERFLOW_HIDDEN, "valign", GTK_ALIGN_CENTER, NULL),
                              "thumbnail");
  self->title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                             PANGO_ELLIPSIZE_START, "max-width-chars", 1, "width-chars", 6, NULL);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(content), self->picture);
  gtk_box_append(GTK_BOX(content), self->title);
  self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "name", self->desc.name, "child", content,
                              "always-show-arrow", TRUE, "hexpand", TRUE, NULL);
  gtk_widget_set_halign(gtk_widget_get_parent(content), GTK_ALIGN_FILL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->button), fill_popover, self, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 self->desc.label, -1);
  gtk_box_append(GTK_BOX(self), kiln_styled(self->button, "asset-picker"));

  GtkDropTarget *target = kiln_asset_drop_target_new();
  g_signal_connect_object(target, "motion", G_CALLBACK(on_drag_motion), self, 0);
  g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), self, 0);
  gtk_widget_add_controller(self->button, GTK_EVENT_CONTROLLER(target));
}

KilnAssetPicker *kiln_asset_picker_new(KilnSession *session, KilnThumbnails *thumbnails,
                                       const KilnAssetPickerDesc *desc)
{
  KilnAssetPicker *self = g_object_new(KILN_TYPE_ASSET_PICKER, NULL);
  self->session = g_object_ref(session);
  self->thumbnails = g_object_ref(thumbnails);
  self->desc = (KilnAssetPickerDesc){.name = g_intern_string(desc->name),
                                     .label = g_intern_string(desc->label),
                                     .folder = g_intern_string(desc->folder != NULL ? desc->folder : ""),
                                     .omits_extension = desc->omits_extension,
                                     .is_required = desc->is_required};
  self->desc.none_label = desc->none_label != NULL ? g_intern_string(desc->none_label) : _("None");
  self->desc.within = desc->within != NULL ? g_intern_string(desc->within) : self->desc.folder;
  self->extensions = g_strsplit(desc->extensions != NULL ? desc->extensions : "", " ", -1);
  build_button(self);
  kiln_asset_picker_set_value(self, NULL);
  g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self, G_CONNECT_SWAPPED);
  return self;
}

static void kiln_asset_picker_finalize(GObject *object)
{
  KilnAssetPicker *self = KILN_ASSET_PICKER(object);
  g_strfreev(self->extensions);
  g_free(self->value);
  g_object_unref(self->thumbnails);
  g_object_unref(self->session);
  G_OBJECT_CLASS(kiln_asset_picker_parent_class)->finalize(object);
}

static void kiln_asset_picker_class_init(KilnAssetPickerClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_asset_picker_finalize;
  g_signal_new("chosen", KILN_TYPE_ASSET_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void kiln_asset_picker_init(KilnAssetPicker *self)
{
}
