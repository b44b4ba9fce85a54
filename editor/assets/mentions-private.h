#pragma once
#include "editor/assets/mentions.h"

/* One file being read. */
typedef struct {
  KilnScanner *scanner;
  GArray *found;
  KilnMention place; /* What the mentions that are added next start as. */
} KilnScan;

KilnVfs *kiln_scanner_get_vfs(const KilnScanner *scanner);

/* `name` need not end after `length` bytes. An empty one is passed over. */
void kiln_scan_add(KilnScan *scan, KilnSpelling spelling, const char *folder, const char *name, gsize length);

/* A template's name, which may be several between bars, or an actor's. */
void kiln_scan_add_template(KilnScan *scan, const char *name, gsize length);

/* Text that nothing describes, for each file that it could be the name of. */
void kiln_scan_add_guesses(KilnScan *scan, const char *text, gsize length);

/* The start of a name, whose rest a script works out. */
void kiln_scan_add_beginning(KilnScan *scan, const char *text, gsize length);
