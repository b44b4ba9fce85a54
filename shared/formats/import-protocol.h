/* What kiln-import-model leaves in its output folder besides a mod's files. It prints each path on a line of
 * standard output, and warnings or the reason for a failure on standard error. */
#pragma once

/* Holds a copy of each file that was read, named from the folder of the first. */
#define KILN_IMPORT_SOURCES "read/"

/* A model's own height in metres, and then the name of each node that has a mesh, each on a line. */
#define KILN_IMPORT_NOTES "notes.txt"

/* Where textures were looked for in vain, named as the files that were read are, one a line. */
#define KILN_IMPORT_MISSED "missed.txt"

/* All that a file with animations and no mesh gives, besides its sources: the nodes that move, one a line. */
#define KILN_IMPORT_MOVED "moved.txt"
