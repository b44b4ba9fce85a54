/* What a painter draws with: the frame's list, where in the frame it is, and the GL objects that all share.
 */
#pragma once
#include "runtime/gl/programs.h"
#include "runtime/gl/renderer.h"
#include "runtime/gl/targets.h"
#include "runtime/gl/uploads.h"

typedef enum {
  KILN_SAMPLE_OWN, /* As the texture itself is set. */
  KILN_SAMPLE_REPEAT,
  KILN_SAMPLE_CLAMP,
  KILN_SAMPLE_PIXELS,         /* Clamped, and sharp when enlarged. */
  KILN_SAMPLE_REPEAT_CHEAPLY, /* One level, and never anisotropic: for what hides a change of level. */
  KILN_SAMPLE_CLAMP_CHEAPLY,
  KILN_N_SAMPLINGS
} KilnSampling;

typedef enum {
  KILN_BLEND_NONE,
  KILN_BLEND_OVER,
  KILN_BLEND_PREMULTIPLIED,
  KILN_BLEND_ADD,
} KilnBlend;

typedef struct {
  const KilnDrawList *list;
  KilnEffects effects; /* The list's, less those that this pass does without. */
  KilnPassKind pass;
  KilnMode mode;
  KilnDrawRank rank; /* The one to draw in KILN_STEP_ON_TOP. In any other step it is not on top. */

  const KilnTarget *target;   /* Bound whenever a painter is called; NULL for a cascade. */
  KilnTarget picture;         /* The finished frame. */
  KilnTarget surfaces, light; /* Of the HDR pipeline. They share a depth texture. */
  GLuint screen_occlusion;    /* A texture, from KILN_STEP_OCCLUSION on. */
  GLenum light_format;
  gboolean is_software;

  KilnUploads *uploads;
  KilnDrawCounts counts;
  gint64 deadline; /* Monotonic microseconds, at which preparing should stop for this frame. */

  /* Private. */
  KilnPrograms *programs;
  const KilnProgram *program;
  GLuint samplers[KILN_N_SAMPLINGS], empty_array;
  float anisotropy, max_anisotropy;
  KilnTarget depth_copy, backdrop;
} KilnCanvas;

void kiln_canvas_init(KilnCanvas *canvas);
void kiln_canvas_clear(KilnCanvas *canvas);
void kiln_canvas_start_frame(KilnCanvas *canvas, const KilnDrawList *list);

/* While preparing: TRUE once the texture is on the GPU. */
gboolean kiln_canvas_request(KilnCanvas *canvas, KilnAsset *texture);

/* Makes a variant current, for the canvas's mode and effects. `material` may be NULL; if it has code of its
 * own, that takes the place of #include "material", and its uniforms are set. */
const KilnProgram *kiln_canvas_use(KilnCanvas *canvas, const KilnShader *shader, guint features,
                                   const KilnMaterial *material);

void kiln_canvas_bind(KilnCanvas *canvas, int unit, GLuint texture, KilnSampling sampling);
void kiln_canvas_bind_kind(KilnCanvas *canvas, int unit, GLenum kind, GLuint texture, KilnSampling sampling);

/* FALSE if it has not arrived. */
gboolean kiln_canvas_bind_asset(KilnCanvas *canvas, int unit, const KilnAsset *texture,
                                KilnSampling sampling);

void kiln_canvas_blend(KilnCanvas *canvas, KilnBlend blend);

/* Copy the target as it is now, for shaders to read as depth_map and backdrop_map. The HDR pipeline has
 * already copied the depth of all that is solid. */
void kiln_canvas_copy_depth(KilnCanvas *canvas, const KilnTarget *target);
void kiln_canvas_copy_backdrop(KilnCanvas *canvas);

/* Whether something of that rank belongs to the step being drawn. */
static inline gboolean kiln_canvas_draws_rank(const KilnCanvas *canvas, KilnDrawRank rank)
{
  if (canvas->pass >= KILN_PASS_CASCADE)
    return TRUE;
  return rank.is_on_top == canvas->rank.is_on_top && (!rank.is_on_top || rank.order == canvas->rank.order);
}

/* These draw from the bound vertex array, and keep count. */
void kiln_canvas_draw_arrays(KilnCanvas *canvas, GLenum primitive, guint first, guint count,
                             guint n_instances);
void kiln_canvas_draw_elements(KilnCanvas *canvas, GLenum index_type, guint first, guint count,
                               guint n_instances);

/* For a shader that makes its own vertices. */
void kiln_canvas_bind_no_vertices(KilnCanvas *canvas);

/* Covers the viewport, for a shader that starts with screen.vert. It lies on the far plane. */
void kiln_canvas_draw_screen(KilnCanvas *canvas);
