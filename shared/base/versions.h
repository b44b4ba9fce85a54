/* The newest version of each format that a project holds. Raising one needs a fixture of the one before. */
#pragma once

/* The "format" in the "kiln" member of mod.json. */
#define KILN_MOD_FORMAT 1

/* The "kiln" attribute of the root. */
#define KILN_MAP_FORMAT 1 /* Also of prefabs. */
#define KILN_BIOME_FORMAT 1
#define KILN_LOOK_FORMAT 1
#define KILN_IMPORT_FORMAT 1
#define KILN_CONTENT_FORMAT 1 /* Templates, actors and all the rest, which need not state it. */

/* The "version" attribute of the root. */
#define KILN_GUI_FORMAT 1 /* Pages and styles. */
#define KILN_INPUT_FORMAT 1
#define KILN_SHEET_FORMAT 1 /* Sprites, tile sets and particles. */
#define KILN_SCATTER_FORMAT 1

/* In the header of a binary file, after its magic. */
#define KILN_MESH_MAGIC "KMSH"
#define KILN_MESH_FORMAT 3
#define KILN_CLIP_MAGIC "KANM"
#define KILN_CLIP_FORMAT 2
#define KILN_BAKE_MAGIC "KBAK"
#define KILN_BAKE_FORMAT 1
#define KILN_PMP_MAGIC "PSMP"
#define KILN_PMP_FORMAT 7
