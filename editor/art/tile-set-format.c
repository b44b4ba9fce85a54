#include "editor/art/formats.h"
#include "shared/formats/tile-set.h"

#define FIRST_FRAME(key)                                                                                     \
  {                                                                                                          \
    (key), N_("First frame"), KILN_ART_INTEGER, "@first", "0", 0, 255,                                       \
        .most = KILN_MAX_SHEET_FRAMES - 1, .help = N_("Counted from 0 at the top left")                      \
  }

static const KilnArtProperty size_properties[] = {
    {"width", N_("Width"), KILN_ART_NUMBER, "size/@width", "1", 0.25, 8, "m", 0.01, 1000,
     .help = N_("Of one tile on the map")},
    {NULL},
};

static const KilnArtProperty kind_properties[] = {
    {"kind-name", N_("Name"), KILN_ART_TEXT, "@name", .is_required = TRUE,
     .help = N_("What scripts call it, without spaces")},
    FIRST_FRAME("kind-first"),
    {"kind-pattern", N_("Pattern"), KILN_ART_CHOICE, "@pattern", "single", .choices = kiln_tile_pattern_names,
     .choice_labels = KILN_CHOICES(N_("One frame"), N_("Random variants"), N_("By sides: 16 frames"),
                                   N_("With corners: 47 frames")),
     .help = N_("How a cell’s frame is chosen")},
    {"kind-count", N_("Variants"), KILN_ART_INTEGER, "@count", "1", 1, 16, NULL, 1, KILN_MAX_SHEET_FRAMES,
     .shown_if = "kind-pattern=random", .help = N_("How many frames there are to choose from")},
    {"kind-solid", N_("Solid"), KILN_ART_SWITCH, "@solid", "false",
     .help = N_("Units and characters cannot pass it")},
    {"kind-joins", N_("Joins"), KILN_ART_TEXT, "@joins", .shown_if = "kind-pattern=edges blob",
     .help = N_("Other kinds that it runs on into, with spaces between")},
    {"kind-frames", N_("Frames"), KILN_ART_INTEGER, "@frames", "1", 1, 8, NULL, 1, KILN_MAX_SHEET_FRAMES,
     .help = N_("To animate it: how many times the whole pattern follows itself in the sheet")},
    {"kind-rate", N_("Rate"), KILN_ART_NUMBER, "@rate", "4", 1, 30, "/s", 0.01, KILN_MAX_FRAME_RATE,
     .shown_if = "!kind-frames=1", .help = N_("Frames a second")},
    {NULL},
};

static const KilnArtProperty animation_properties[] = {
    FIRST_FRAME("animation-first"),
    {"animation-frames", N_("Frames"), KILN_ART_INTEGER, "@frames", "1", 1, 16, NULL, 1,
     KILN_MAX_SHEET_FRAMES, .help = N_("How many it goes through")},
    {"animation-rate", N_("Rate"), KILN_ART_NUMBER, "@rate", "4", 1, 30, "/s", 0.01, KILN_MAX_FRAME_RATE,
     .help = N_("Frames a second")},
    {NULL},
};

static const KilnArtProperty solid_properties[] = {
    FIRST_FRAME("solid-first"),
    {"solid-count", N_("Frames"), KILN_ART_INTEGER, "@count", "1", 1, 16, NULL, 1, KILN_MAX_SHEET_FRAMES,
     .help = N_("How many are solid")},
    {NULL},
};

const KilnArtSection kiln_tile_set_sections[] = {
    {"picture", N_("Picture"), kiln_sheet_properties},
    {"size", N_("Size"), size_properties},
    {"kinds", N_("Kinds"), kind_properties, KILN_SECTION_LIST,
     N_("Named tiles, which can fit themselves to their neighbours"), .element = "kind",
     .starter = "<kind name=\"new\" first=\"0\"/>", .noun = N_("Kind"), .title = "@name",
     .detail = "@pattern"},
    {"animations", N_("Animated Tiles"), animation_properties, KILN_SECTION_LIST,
     N_("Tiles that go on through the frames after them"), .element = "animation",
     .starter = "<animation first=\"0\" frames=\"1\"/>", .noun = N_("Animation"), .detail = "@first"},
    {"solids", N_("Solid Frames"), solid_properties, KILN_SECTION_LIST,
     N_("Frames that are in the way, without being of a solid kind"), .element = "solid",
     .starter = "<solid first=\"0\"/>", .noun = N_("Solid Frames"), .detail = "@first"},
    {NULL},
};
