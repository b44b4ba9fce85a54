/* Fills a mod's index of files from a folder or an archive. */
#pragma once
#include "shared/vfs/mod.h"

gboolean kiln_mod_index_folder(KilnMod *mod, GError **error);

/* Adds the entries under `inside`, as if they lay in `folder`. */
gboolean kiln_mod_index_zip(KilnMod *mod, KilnZip *zip, const char *inside, const char *folder,
                            GError **error);

gboolean kiln_zip_has_mod(const KilnZip *zip, const char *prefix);

/* A mod is often zipped together with its folder. Gives "NAME/" for such an archive, and otherwise "". */
char *kiln_zip_dup_mod_root(const KilnZip *zip);

/* Spares a scan of the whole tree when someone picks their home folder. */
gboolean kiln_folder_may_be_mod(const char *folder);
