/* What the panes that show files share: the listing of the stack, and each other's attention.
 *
 *   listing-changed        Files have come or gone, or the user has asked for more or fewer of them.
 *   content-changed        Some file has been edited.
 *   show (path)            The Assets pane is to show a folder, which ends in a slash, or a file in its
 * folder. folder-visited (path)  The Files pane has opened a folder. uses (heading, uses)   The Uses pane is
 * to list a GArray of KilnMention.
 */
#pragma once
#include "editor/ui/thumbnails.h"

#define KILN_TYPE_BROWSER (kiln_browser_get_type())
G_DECLARE_FINAL_TYPE(KilnBrowser, kiln_browser, KILN, BROWSER, GObject)

/* It lasts as long as `workspace`, whose actions and tabs it uses. */
KilnBrowser *kiln_browser_new(GtkWidget *workspace, KilnSession *session, KilnThumbnails *thumbnails);
KilnBrowser *kiln_browser_find(GtkWidget *widget_in_workspace);

GtkWidget *kiln_browser_get_workspace(KilnBrowser *self);
KilnSession *kiln_browser_get_session(KilnBrowser *self);
KilnThumbnails *kiln_browser_get_thumbnails(KilnBrowser *self);
KilnProject *kiln_browser_get_project(KilnBrowser *self);

/* As kiln_files_list() gives them, less those that are left out. Lent until the listing changes. */
const GPtrArray *kiln_browser_get_paths(KilnBrowser *self);

/* Leaves out the files that the project only inherits. */
void kiln_browser_set_only_own(KilnBrowser *self, gboolean is_only_own);
gboolean kiln_browser_leaves_out(KilnBrowser *self, const char *path);

/* The folder whose files the Assets pane shows, or "". Dropped textures and sounds go there. */
void kiln_browser_set_folder(KilnBrowser *self, const char *folder);
const char *kiln_browser_get_folder(KilnBrowser *self);

/* Opens the file's tab. For a file that has none, it lists the uses. */
void kiln_browser_open(KilnBrowser *self, const char *path);
void kiln_browser_show(KilnBrowser *self, const char *path);
void kiln_browser_show_page(KilnBrowser *self, const char *page);

/* Those of the sorted `paths` that lie straight in `folder`: first the folders, each with its slash. */
GPtrArray *kiln_folder_list_entries(const GPtrArray *paths, const char *folder);

/* For a file or a folder. The parent ends in a slash, or is "". */
char *kiln_entry_dup_parent(const char *path);
char *kiln_entry_dup_name(const char *path);

static inline gboolean kiln_entry_is_folder(const char *path)
{
  return *path == '\0' || g_str_has_suffix(path, "/");
}
