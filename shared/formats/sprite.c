#include "shared/formats/sprite.h"

#define LEAST_METRES 0.01f
#define MOST_METRES 1000.0f

static KilnSpriteAnimation read_animation(const KilnArtReader *reader, KilnNode node, int n_frames)
{
  const char *const headings[] = {"up",        "up-right", "right",   "down-right", "down",
                                  "down-left", "left",     "up-left", NULL};
  const int down = 4;
  const char *name = kiln_xml_attribute(reader->xml, node, "name");
  if (name == NULL)
    kiln_art_complain(reader, node, _("an animation needs a name"));
  g_autofree char *lower_name = g_ascii_strdown(name != NULL ? name : "", -1);

  int first = kiln_art_read_integer(reader, node, "first", 0, 0, n_frames - 1);
  return (KilnSpriteAnimation){
      .name = g_intern_string(lower_name),
      .first = first,
      .n_frames = kiln_art_read_integer(reader, node, "frames", 1, 1, n_frames - first),
      .rate = kiln_art_read_number(reader, node, "rate", 8, 0.01f, KILN_MAX_FRAME_RATE),
      .loops = kiln_art_read_boolean(reader, node, "loop", TRUE),
      .is_mirrored = kiln_art_read_boolean(reader, node, "mirror", FALSE),
      .heading = (float)kiln_art_read_choice(reader, node, "heading", headings, down) * KILN_PI / 4,
  };
}

static void read_tint(const KilnArtReader *reader, KilnNode node, KilnSprite *sprite)
{
  const char *colour = kiln_xml_attribute(reader->xml, node, "color");
  sprite->tint = glms_vec3_one();
  if (g_strcmp0(colour, "player") == 0)
    sprite->tint_source = KILN_TINT_PLAYER;
  else if (g_strcmp0(colour, "actor") == 0)
    sprite->tint_source = KILN_TINT_ACTOR;
  else if (node != 0)
    sprite->tint = kiln_art_read_colour(reader, node, "color");
  sprite->mask = sprite->sheet;
  sprite->mask.texture = kiln_xml_reference(reader->xml, node, "mask", "");
}

static void read_shape(const KilnArtReader *reader, KilnSprite *sprite)
{
  const char *const facings[] = {"camera", "upright", "fixed", "ground", NULL};
  const KilnXml *xml = reader->xml;
  KilnNode root = kiln_xml_root(xml), size = kiln_xml_child(xml, root, "size"),
           pivot = kiln_xml_child(xml, root, "pivot");
  sprite->facing =
      kiln_art_read_choice(reader, kiln_xml_child(xml, root, "facing"), "mode", facings, KILN_FACING_CAMERA);
  sprite->size.x = kiln_art_read_number(reader, size, "width", 1, LEAST_METRES, MOST_METRES);
  sprite->size.y = kiln_art_read_number(reader, size, "height", sprite->size.x, LEAST_METRES, MOST_METRES);
  sprite->pivot.x = kiln_art_read_number(reader, pivot, "x", 0.5f, -10, 10);
  sprite->pivot.y =
      kiln_art_read_number(reader, pivot, "y", sprite->facing == KILN_FACING_GROUND ? 0.5f : 0, -10, 10);
}

KilnSprite *kiln_sprite_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_art_load(vfs, path, "sprite", error);
  if (xml == NULL)
    return NULL;
  KilnArtReader reader = {xml, problems};
  KilnNode root = kiln_xml_root(xml);
  kiln_art_check_children(&reader, (const char *const[]){"size", "pivot", "facing", "tint", NULL},
                          (const char *const[]){"animation", NULL});

  gsize n_animations = 0;
  KILN_XML_FOREACH (node, xml, root)
    n_animations += kiln_xml_is(xml, node, "animation");
  KilnSprite *sprite = g_malloc0(sizeof *sprite + n_animations * sizeof sprite->animations[0]);
  sprite->sheet = kiln_art_read_sheet(&reader, 1);
  if (sprite->sheet.texture.path == NULL)
    kiln_art_complain(&reader, root, _("a sprite needs a <texture>"));
  read_shape(&reader, sprite);
  read_tint(&reader, kiln_xml_child(xml, root, "tint"), sprite);
  KILN_XML_FOREACH (node, xml, root)
    if (kiln_xml_is(xml, node, "animation"))
      sprite->animations[sprite->n_animations++] =
          read_animation(&reader, node, kiln_sheet_count_frames(&sprite->sheet));
  return sprite;
}

static const KilnSpriteAnimation *find_named(const KilnSprite *sprite, const char *name, float heading)
{
  const KilnSpriteAnimation *nearest = NULL;
  float least_turn = INFINITY;
  for (guint i = 0; i < sprite->n_animations; i++) {
    const KilnSpriteAnimation *animation = &sprite->animations[i];
    if (animation->name != name)
      continue;
    float turn = fabsf(heading - animation->heading);
    turn = fminf(turn, fabsf(2 * KILN_PI - turn));
    if (turn < least_turn) {
      nearest = animation;
      least_turn = turn;
    }
  }
  return nearest;
}

KilnSpriteAnimation kiln_sprite_find_animation(const KilnSprite *sprite, const char *name, float heading)
{
  const KilnSpriteAnimation *found = find_named(sprite, name, heading);
  for (guint i = 0; found == NULL && i < sprite->n_animations; i++)
    if (g_str_equal(sprite->animations[i].name, "idle"))
      found = find_named(sprite, sprite->animations[i].name, heading);
  return found != NULL ? *found : (KilnSpriteAnimation){.n_frames = 1, .rate = 1};
}

int kiln_sprite_animation_get_frame(const KilnSpriteAnimation *animation, double seconds)
{
  double played = floor(MAX(seconds, 0) * animation->rate);
  return animation->first +
         (int)(animation->loops ? fmod(played, animation->n_frames) : MIN(played, animation->n_frames - 1));
}

KilnBox kiln_sprite_get_bounds(const KilnSprite *sprite)
{
  float side = sprite->size.x * fmaxf(sprite->pivot.x, 1 - sprite->pivot.x);
  float bottom = -sprite->size.y * sprite->pivot.y, top = bottom + sprite->size.y;
  if (sprite->facing != KILN_FACING_GROUND)
    return (KilnBox){kiln_vec3(-side, bottom, -side), kiln_vec3(side, top, side)};
  return (KilnBox){kiln_vec3(-side, 0, -top), kiln_vec3(side, 0, -bottom)};
}
