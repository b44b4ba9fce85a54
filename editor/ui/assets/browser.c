#include "editor/ui/assets/browser.h"

#include "editor/assets/ownership.h"
#include "editor/ui/assets/file-jobs.h"

#define BROWSER_KEY "browser"

struct _KilnBrowser {
  GObject parent;
  GtkWidget *workspace;
  KilnSession *session;
  KilnThumbnails *thumbnails;
  GPtrArray *paths; /* NULL until they are asked for. */
  guint listing_revision, content_revision;
  gboolean is_only_own;
  const char *folder; /* Interned. */
};

G_DEFINE_FINAL_TYPE(KilnBrowser, kiln_browser, G_TYPE_OBJECT)

GtkWidget *kiln_browser_get_workspace(KilnBrowser *self)
{
  return self->workspace;
}

KilnSession *kiln_browser_get_session(KilnBrowser *self)
{
  return self->session;
}

KilnThumbnails *kiln_browser_get_thumbnails(KilnBrowser *self)
{
  return self->thumbnails;
}

KilnProject *kiln_browser_get_project(KilnBrowser *self)
{
  return kiln_session_get_state(self->session)->project;
}

gboolean kiln_browser_leaves_out(KilnBrowser *self, const char *path)
{
  return self->is_only_own &&
         kiln_file_get_standing(kiln_browser_get_project(self)->vfs, path, NULL) == KILN_FILE_IS_INHERITED;
}

const GPtrArray *kiln_browser_get_paths(KilnBrowser *self)
{
  if (self->paths != NULL)
    return self->paths;
  g_autoptr(GPtrArray) all = kiln_files_list(kiln_browser_get_project(self)->vfs, "");
  self->paths = g_ptr_array_new_full(all->len, g_free);
  for (guint i = 0; i < all->len; i++)
    if (!kiln_browser_leaves_out(self, all->pdata[i]))
      g_ptr_array_add(self->paths, g_steal_pointer(&all->pdata[i]));
  return self->paths;
}

static void forget_listing(KilnBrowser *self)
{
  self->listing_revision = kiln_browser_get_project(self)->listing_revision;
  g_clear_pointer(&self->paths, g_ptr_array_unref);
  g_signal_emit_by_name(self, "listing-changed");
}

static void on_session_changed(KilnBrowser *self)
{
  if (self->listing_revision != kiln_browser_get_project(self)->listing_revision)
    forget_listing(self);
  else if (self->content_revision != kiln_browser_get_project(self)->content_revision)
    g_signal_emit_by_name(self, "content-changed");
  self->content_revision = kiln_browser_get_project(self)->content_revision;
}

void kiln_browser_set_only_own(KilnBrowser *self, gboolean is_only_own)
{
  if (self->is_only_own == is_only_own)
    return;
  self->is_only_own = is_only_own;
  forget_listing(self);
}

void kiln_browser_set_folder(KilnBrowser *self, const char *folder)
{
  self->folder = g_intern_string(folder);
}

const char *kiln_browser_get_folder(KilnBrowser *self)
{
  return self->folder;
}

void kiln_browser_show_page(KilnBrowser *self, const char *page)
{
  gtk_widget_activate_action(self->workspace, "project.page", "s", page);
}

void kiln_browser_show(KilnBrowser *self, const char *path)
{
  g_autofree char *kept = g_strdup(path);
  on_session_changed(self);
  g_signal_emit_by_name(self, "show", kept);
}

void kiln_browser_open(KilnBrowser *self, const char *path)
{
  if (kiln_entry_is_folder(path))
    kiln_browser_show(self, path);
  else if (kiln_file_is_text(path))
    kiln_session_open(self->session, g_intern_string(path), 0);
  else
    kiln_file_jobs_find_uses(self, path);
}

GPtrArray *kiln_folder_list_entries(const GPtrArray *paths, const char *folder)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func(g_free), *files = g_ptr_array_new();
  gsize length = strlen(folder);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    if (strncmp(path, folder, length) != 0)
      continue;
    const char *slash = strchr(path + length, '/');
    if (slash == NULL)
      g_ptr_array_add(files, g_strdup(path));
    else if (entries->len == 0 || !g_str_has_prefix(path, entries->pdata[entries->len - 1]))
      g_ptr_array_add(entries, g_strndup(path, slash + 1 - path));
  }
  g_ptr_array_extend_and_steal(entries, files);
  return entries;
}

char *kiln_entry_dup_parent(const char *path)
{
  const char *slash = *path != '\0' ? g_strrstr_len(path, (gssize)strlen(path) - 1, "/") : NULL;
  return g_strndup(path, slash != NULL ? slash + 1 - path : 0);
}

char *kiln_entry_dup_name(const char *path)
{
  return *path != '\0' ? g_path_get_basename(path) : g_strdup("");
}

KilnBrowser *kiln_browser_new(GtkWidget *workspace, KilnSession *session, KilnThumbnails *thumbnails)
{
  KilnBrowser *self = g_object_new(KILN_TYPE_BROWSER, NULL);
  self->workspace = workspace;
  self->session = session;
  self->thumbnails = thumbnails;
  self->folder = g_intern_static_string("");
  g_object_set_data_full(G_OBJECT(workspace), BROWSER_KEY, self, g_object_unref);
  g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self, G_CONNECT_SWAPPED);
  return self;
}

KilnBrowser *kiln_browser_find(GtkWidget *widget_in_workspace)
{
  for (GtkWidget *widget = widget_in_workspace; widget != NULL; widget = gtk_widget_get_parent(widget))
    if (g_object_get_data(G_OBJECT(widget), BROWSER_KEY) != NULL)
      return g_object_get_data(G_OBJECT(widget), BROWSER_KEY);
  return NULL;
}

static void kiln_browser_finalize(GObject *object)
{
  g_clear_pointer(&KILN_BROWSER(object)->paths, g_ptr_array_unref);
  G_OBJECT_CLASS(kiln_browser_parent_class)->finalize(object);
}

static void add_signal(const char *name, guint n_parameters)
{
  g_signal_new(name, KILN_TYPE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, n_parameters,
               G_TYPE_STRING, G_TYPE_POINTER);
}

static void kiln_browser_class_init(KilnBrowserClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_browser_finalize;
  add_signal("listing-changed", 0);
  add_signal("content-changed", 0);
  add_signal("show", 1);
  add_signal("folder-visited", 1);
  add_signal("uses", 2);
}

static void kiln_browser_init(KilnBrowser *self)
{
}
