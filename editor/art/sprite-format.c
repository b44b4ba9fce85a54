#include "editor/art/formats.h"
#include "shared/formats/sprite.h"

static char *dup_initial_height(const KilnArtProperty *property, KilnArtPlace place)
{
  return g_strdup(kiln_address_read(place.xml, "size/@width"));
}

static char *dup_initial_pivot(const KilnArtProperty *property, KilnArtPlace place)
{
  return g_strcmp0(kiln_address_read(place.xml, "facing/@mode"), "ground") == 0 ? g_strdup("0.5") : NULL;
}

const KilnArtProperty kiln_sheet_properties[] = {
    {"texture", N_("Texture"), KILN_ART_FILE, "texture", .folder = "", .choices = KILN_PICTURE_FILES,
     .is_required = TRUE, .help = N_("One picture, or a sheet of frames")},
    {"columns", N_("Columns"), KILN_ART_INTEGER, "sheet/@columns", "1", 1, 16, NULL, 1, KILN_MAX_SHEET_FRAMES,
     .help = N_("Frames across the sheet")},
    {"rows", N_("Rows"), KILN_ART_INTEGER, "sheet/@rows", "1", 1, 16, NULL, 1, KILN_MAX_SHEET_FRAMES,
     .help = N_("Frames down the sheet")},
    {"pixel-art", N_("Pixel art"), KILN_ART_SWITCH, "pixel_art", "false", .codec = &kiln_flag_codec,
     .help = N_("It is enlarged with hard edges")},
    {"lit", N_("Takes light"), KILN_ART_SWITCH, "lit", "false", .codec = &kiln_flag_codec,
     .help = N_("Otherwise it looks as it was painted")},
    {"glow", N_("Glow"), KILN_ART_NUMBER, "emissive/@strength", NULL, 0.05, 8, NULL, 0.01,
     KILN_MAX_LIGHT_INTENSITY, .help = N_("It has a light of its own. Above 1 it blooms")},
    {NULL},
};

static const KilnArtProperty shape_properties[] = {
    {"width", N_("Width"), KILN_ART_NUMBER, "size/@width", "1", 0.1, 10, "m", 0.01, 1000,
     .help = N_("Of one frame")},
    {"height", N_("Height"), KILN_ART_NUMBER, "size/@height", "1", 0.1, 10, "m", 0.01, 1000,
     .dup_initial = dup_initial_height, .help = N_("Of one frame")},
    {"pivot-x", N_("Pivot across"), KILN_ART_NUMBER, "pivot/@x", "0.5", 0, 1, "%", -10, 10,
     .help = N_("Where the entity is, from the frame's left")},
    {"pivot-y", N_("Pivot up"), KILN_ART_NUMBER, "pivot/@y", "0", 0, 1, "%", -10, 10,
     .dup_initial = dup_initial_pivot, .help = N_("Where the entity is, from the frame's bottom")},
    {"facing", N_("Faces"), KILN_ART_CHOICE, "facing/@mode", "camera",
     .choices = KILN_CHOICES("camera", "upright", "fixed", "ground"),
     .choice_labels = KILN_CHOICES(N_("The camera"), N_("The camera, upright"), N_("As the entity does"),
                                   N_("Up, on the ground")),
     .help = N_("How it turns")},
    {NULL},
};

static const KilnArtProperty tint_properties[] = {
    {"tint", N_("Colour"), KILN_ART_TEXT, "@color", .is_required = TRUE,
     .help = N_("“player”, “actor”, or three numbers from 0 to 1")},
    {"tint-mask", N_("Mask"), KILN_ART_FILE, "@mask", .folder = "", .choices = KILN_PICTURE_FILES,
     .help = N_("A second sheet. Only that is tinted, and it is drawn over the first")},
    {NULL},
};

static const KilnArtProperty animation_properties[] = {
    {"animation-name", N_("Name"), KILN_ART_TEXT, "@name", .is_required = TRUE,
     .help = N_("What the game asks for, such as “idle” or “walk”")},
    {"animation-first", N_("First frame"), KILN_ART_INTEGER, "@first", "0", 0, 31,
     .most = KILN_MAX_SHEET_FRAMES - 1, .help = N_("Counted from 0 at the top left")},
    {"animation-frames", N_("Frames"), KILN_ART_INTEGER, "@frames", "1", 1, 16, NULL, 1,
     KILN_MAX_SHEET_FRAMES, .help = N_("How many it goes through")},
    {"animation-rate", N_("Rate"), KILN_ART_NUMBER, "@rate", "8", 1, 30, "/s", 0.01, KILN_MAX_FRAME_RATE,
     .help = N_("Frames a second")},
    {"animation-loop", N_("Loops"), KILN_ART_SWITCH, "@loop", "true",
     .help = N_("Otherwise the last frame stays")},
    {"animation-mirror", N_("Mirrored"), KILN_ART_SWITCH, "@mirror", "false",
     .help = N_("From left to right")},
    {"animation-heading", N_("Heading"), KILN_ART_CHOICE, "@heading", "down",
     .choices = KILN_CHOICES("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"),
     .choice_labels = KILN_CHOICES(N_("Up"), N_("Up and right"), N_("Right"), N_("Down and right"),
                                   N_("Down"), N_("Down and left"), N_("Left"), N_("Up and left")),
     .help = N_("Of several with one name, the one nearest the way the entity faces on screen is shown")},
    {NULL},
};

const KilnArtSection kiln_sprite_sections[] = {
    {"picture", N_("Picture"), kiln_sheet_properties},
    {"shape", N_("Shape"), shape_properties},
    {"animations", N_("Animations"), animation_properties, KILN_SECTION_LIST,
     N_("Runs of frames that the game plays by name"), .element = "animation",
     .starter = "<animation name=\"idle\" first=\"0\" frames=\"1\"/>", .noun = N_("Animation"),
     .title = "@name", .detail = "@heading"},
    {"tint", N_("Tint"), tint_properties, KILN_SECTION_OPTIONAL, N_("Colours it, as with its owner's colour"),
     .element = "tint", .starter = "<tint color=\"player\"/>", .noun = N_("Tint")},
    {NULL},
};
