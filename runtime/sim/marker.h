/* What the editor shows for an entity that has no look. Its components decide. */
#pragma once

typedef enum {
  KILN_MARKER_PLAIN,
  KILN_MARKER_LIGHT,
  KILN_MARKER_LAKE,
  KILN_MARKER_RIVER,
  KILN_MARKER_TRIGGER,
  KILN_MARKER_SPAWNER,
  KILN_MARKER_TELEPORT,
  KILN_MARKER_SOUND,
  KILN_N_MARKERS
} KilnMarker;
