/* Finds the place nearest to where a figure wants to be that its surroundings allow. */
#pragma once
#include "runtime/physics/footing.h"

/* One short move. */
typedef struct {
  KilnVector from;
  KilnPoint way;
  double height;     /* Of the feet afterwards, unless the ground decides otherwise. */
  double lowest;     /* The feet are drawn down to firm ground as low as this. */
  double knees;      /* Ground counts up to here. */
  KilnTrunk trunk;   /* What the figure overlaps with this at `from` is tolerated, and never made worse. */
  double push;       /* Metres by which to lessen that overlap. */
  double max_detour; /* The move fails if it would end further than this from its goal. */
  KilnPoint slip;    /* It must go at least this far in this direction. */
} KilnSlide;

typedef struct {
  KilnVector feet;
  gboolean is_supported; /* The feet are on firm ground. */
  gboolean is_slipping;  /* They are on ground that is too steep. */
} KilnLanding;

/* FALSE if there is no such place. */
gboolean kiln_slide(const KilnVicinity *vicinity, const KilnSlide *slide, KilnLanding *landing);

/* The deepest that the trunk is in anything, or 0. */
double kiln_slide_measure_overlap(const KilnVicinity *vicinity, const KilnTrunk *trunk, KilnPoint centre);
