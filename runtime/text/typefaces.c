#include "runtime/text/typefaces.h"

#include "runtime/text/font-resources.h"

#define FONT_FOLDER "fonts/"

typedef struct {
  const char *path; /* Interned: in the stack, or among the built-in fonts. May be NULL. */
  gboolean has_tried;
  KilnFace *face;
} Weight;

/* NAME.ttf or NAME-Regular.ttf, together with NAME-Bold.ttf. */
typedef struct {
  char *name; /* NULL for a built-in one. */
  Weight regular, bold;
} Family;

struct KilnTypefaces {
  KilnVfs *vfs;
  KilnProblems *problems;
  FT_Library library;
  GPtrArray *families; /* In the order in which they are tried. */
};

static void face_free(KilnFace *face)
{
  if (face == NULL)
    return;
  hb_font_destroy(face->shaper);
  FT_Done_Face(face->outlines);
  g_bytes_unref(face->file);
  g_free(face);
}

static void family_free(gpointer data)
{
  Family *family = data;
  face_free(family->regular.face);
  face_free(family->bold.face);
  g_free(family->name);
  g_free(family);
}

static Family *add_family(KilnTypefaces *typefaces, Family family)
{
  Family *copy = g_memdup2(&family, sizeof family);
  g_ptr_array_add(typefaces->families, copy);
  return copy;
}

static Family *find_family(KilnTypefaces *typefaces, const char *name)
{
  for (guint i = 0; i < typefaces->families->len; i++) {
    Family *family = typefaces->families->pdata[i];
    if (family->name != NULL && g_str_equal(family->name, name))
      return family;
  }
  return NULL;
}

static gboolean cut_suffix(char *name, const char *suffix)
{
  gsize length = strlen(name), suffix_length = strlen(suffix);
  if (length <= suffix_length || g_ascii_strcasecmp(name + length - suffix_length, suffix) != 0)
    return FALSE;
  name[length - suffix_length] = '\0';
  return TRUE;
}

static void add_own_fonts(KilnTypefaces *typefaces, const char *extension)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(typefaces->vfs, FONT_FOLDER, extension);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autofree char *name = kiln_path_dup_without_extension(path + strlen(FONT_FOLDER));
    gboolean is_bold = cut_suffix(name, "-bold");
    cut_suffix(name, "-regular");
    Family *family = find_family(typefaces, name);
    if (family == NULL)
      family = add_family(typefaces, (Family){g_strdup(name)});
    (is_bold ? &family->bold : &family->regular)->path = g_intern_string(path);
  }
}

KilnTypefaces *kiln_typefaces_new(KilnVfs *vfs, KilnProblems *problems)
{
  KilnTypefaces *typefaces = g_new0(KilnTypefaces, 1);
  typefaces->vfs = vfs != NULL ? kiln_vfs_ref(vfs) : NULL;
  typefaces->problems = problems != NULL ? kiln_problems_ref(problems) : kiln_problems_new();
  if (FT_Init_FreeType(&typefaces->library) != 0)
    g_error("FreeType cannot start");

  typefaces->families = g_ptr_array_new_with_free_func(family_free);
  add_family(typefaces, (Family){NULL, {"/kiln/fonts/regular.ttf"}, {"/kiln/fonts/bold.ttf"}});
  if (vfs != NULL) {
    add_own_fonts(typefaces, ".ttf");
    add_own_fonts(typefaces, ".otf");
  }
  add_family(typefaces, (Family){NULL, {"/kiln/fonts/fallback.ttf"}, {"/kiln/fonts/fallback_bold.ttf"}});
  return typefaces;
}

void kiln_typefaces_free(KilnTypefaces *typefaces)
{
  g_ptr_array_unref(typefaces->families);
  FT_Done_FreeType(typefaces->library);
  kiln_problems_unref(typefaces->problems);
  g_clear_pointer(&typefaces->vfs, kiln_vfs_unref);
  g_free(typefaces);
}

/* GLib sets a resource up when it is first asked for, and meanwhile gives other threads NULL. */
static gpointer set_up_resource(gpointer unused)
{
  return kiln_font_get_resource();
}

static GBytes *read_built_in(const char *path)
{
  static GOnce once = G_ONCE_INIT;
  return g_resource_lookup_data(g_once(&once, set_up_resource, NULL), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                NULL);
}

static KilnFace *load_face(KilnTypefaces *typefaces, const Family *family, const char *path, GError **error)
{
  g_autoptr(GBytes) file =
      family->name != NULL ? kiln_vfs_read(typefaces->vfs, path, error) : read_built_in(path);
  if (file == NULL)
    return NULL;
  gsize size;
  const char *data = g_bytes_get_data(file, &size);
  FT_Face outlines = NULL;
  if (FT_New_Memory_Face(typefaces->library, (const FT_Byte *)data, (FT_Long)size, 0, &outlines) != 0 ||
      !FT_IS_SCALABLE(outlines) || !FT_IS_SFNT(outlines)) {
    FT_Done_Face(outlines);
    kiln_fail(error, path, 0, _("not a TrueType or OpenType font with outlines"));
    return NULL;
  }

  hb_blob_t *blob = hb_blob_create(data, (guint)size, HB_MEMORY_MODE_READONLY, NULL, NULL);
  hb_face_t *tables = hb_face_create(blob, 0);
  KilnFace *face = g_new(KilnFace, 1);
  *face = (KilnFace){g_steal_pointer(&file), outlines, hb_font_create(tables),
                     (float)hb_face_get_upem(tables), (outlines->style_flags & FT_STYLE_FLAG_BOLD) != 0};
  hb_face_destroy(tables);
  hb_blob_destroy(blob);
  return face;
}

static const KilnFace *get_weight(KilnTypefaces *typefaces, const Family *family, Weight *weight)
{
  if (!weight->has_tried && weight->path != NULL) {
    g_autoptr(GError) error = NULL;
    weight->has_tried = TRUE;
    weight->face = load_face(typefaces, family, weight->path, &error);
    if (error != NULL)
      kiln_problems_add_error(typefaces->problems, error, (KilnOrigin){0});
  }
  return weight->face;
}

static const KilnFace *find_face(KilnTypefaces *typefaces, Family *family, gboolean is_bold,
                                 gunichar character)
{
  if (family == NULL)
    return NULL;
  const KilnFace *face = get_weight(typefaces, family, is_bold ? &family->bold : &family->regular);
  if (face == NULL || (is_bold && !kiln_face_has(face, character)))
    face = get_weight(typefaces, family, is_bold ? &family->regular : &family->bold);
  return face != NULL && kiln_face_has(face, character) ? face : NULL;
}

static Family *find_named(KilnTypefaces *typefaces, const char *name)
{
  Family *family = find_family(typefaces, name);
  if (family != NULL || strchr(name, '-') == NULL)
    return family;
  g_autofree char *shorter = g_strdup(name);
  cut_suffix(shorter, "-bold");
  cut_suffix(shorter, "-regular");
  return find_family(typefaces, shorter);
}

gboolean kiln_typefaces_have(KilnTypefaces *typefaces, const char *name)
{
  return find_named(typefaces, name) != NULL;
}

void kiln_typefaces_load_all(KilnTypefaces *typefaces)
{
  for (guint i = 0; i < typefaces->families->len; i++) {
    Family *family = typefaces->families->pdata[i];
    get_weight(typefaces, family, &family->regular);
    get_weight(typefaces, family, &family->bold);
  }
}

const KilnFace *kiln_typefaces_choose(KilnTypefaces *typefaces, const char *name, gboolean is_bold,
                                      gunichar character)
{
  const KilnFace *face =
      find_face(typefaces, find_named(typefaces, name != NULL ? name : "default"), is_bold, character);
  for (guint i = 0; face == NULL && i < typefaces->families->len; i++)
    face = find_face(typefaces, typefaces->families->pdata[i], is_bold, character);
  if (face != NULL)
    return face;
  Family *built_in = typefaces->families->pdata[0];
  face = get_weight(typefaces, built_in, &built_in->regular);
  if (face == NULL)
    g_error("The font that is built into the runtime cannot be read");
  return face;
}

gboolean kiln_face_has(const KilnFace *face, gunichar character)
{
  hb_codepoint_t glyph;
  return hb_font_get_nominal_glyph(face->shaper, character, &glyph);
}
