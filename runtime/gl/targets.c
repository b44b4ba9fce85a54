#include "runtime/gl/targets.h"

#include "runtime/gl/uploads.h"

static GLuint create_texture(const KilnTargetDesc *desc, GLenum sized_format)
{
  static const struct {
    GLenum sized_format, format, type;
  } layouts[] = {
      {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT},
      {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV},
      {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
      {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
      {GL_RG8, GL_RG, GL_UNSIGNED_BYTE},
      {0, GL_RGBA, GL_UNSIGNED_BYTE},
  };
  int kind = 0;
  while (layouts[kind].sized_format != 0 && layouts[kind].sized_format != sized_format)
    kind++;

  GLuint name = kiln_gl_create_texture(layouts[kind].format == GL_DEPTH_COMPONENT ? GL_NEAREST : GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, (GLint)sized_format, desc->width, desc->height, 0, layouts[kind].format,
               layouts[kind].type, NULL);
  return name;
}

static void create_target(KilnTarget *target)
{
  const KilnTargetDesc *desc = &target->desc;
  glGenFramebuffers(1, &target->framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
  GLenum attachments[KILN_MAX_TARGET_COLOURS] = {GL_NONE};
  int count = 0;
  for (; count < KILN_MAX_TARGET_COLOURS && desc->colours[count] != 0; count++) {
    attachments[count] = GL_COLOR_ATTACHMENT0 + count;
    target->colours[count] = create_texture(desc, desc->colours[count]);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachments[count], GL_TEXTURE_2D, target->colours[count], 0);
  }
  glDrawBuffers(MAX(count, 1), attachments);
  glReadBuffer(attachments[0]);

  if (desc->has_depth)
    target->depth = create_texture(desc, GL_DEPTH_COMPONENT24);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                         desc->has_depth ? target->depth : desc->shared_depth, 0);
}

void kiln_target_start(KilnTarget *target, KilnTargetDesc desc)
{
  desc.width = MAX(desc.width, 1);
  desc.height = MAX(desc.height, 1);
  if (memcmp(&target->desc, &desc, sizeof desc) != 0) {
    kiln_target_clear(target);
    target->desc = desc;
    create_target(target);
  }
  kiln_target_bind(target);
}

void kiln_target_bind(const KilnTarget *target)
{
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
  glViewport(0, 0, target->desc.width, target->desc.height);
}

void kiln_target_blit(const KilnTarget *target, GLbitfield buffers, int width, int height)
{
  gboolean is_same_size = width == target->desc.width && height == target->desc.height;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
  glBlitFramebuffer(0, 0, target->desc.width, target->desc.height, 0, 0, width, height, buffers,
                    is_same_size ? GL_NEAREST : GL_LINEAR);
}

void kiln_target_clear(KilnTarget *target)
{
  glDeleteFramebuffers(1, &target->framebuffer);
  glDeleteTextures(KILN_MAX_TARGET_COLOURS, target->colours);
  glDeleteTextures(1, &target->depth);
  *target = (KilnTarget){0};
}

GLenum kiln_gl_get_light_format(void)
{
  gboolean has_floats = epoxy_is_desktop_gl() || epoxy_has_gl_extension("GL_EXT_color_buffer_float") ||
                        epoxy_has_gl_extension("GL_EXT_color_buffer_half_float");
  return has_floats ? GL_RGBA16F : GL_SRGB8_ALPHA8;
}

static void create_shadow_target(KilnShadowTarget *target)
{
  const GLenum kind = GL_TEXTURE_2D_ARRAY;
  glGenTextures(1, &target->texture);
  glBindTexture(kind, target->texture);
  glTexImage3D(kind, 0, GL_DEPTH_COMPONENT16, target->side, target->side, target->n_layers, 0,
               GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
  kiln_gl_set_filter(kind, GL_LINEAR);
  glTexParameteri(kind, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);

  glGenFramebuffers(1, &target->framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
  glDrawBuffers(1, (GLenum[]){GL_NONE});
  glReadBuffer(GL_NONE);
}

void kiln_shadow_target_start(KilnShadowTarget *target, int side, int n_layers, int layer)
{
  if (target->side != side || target->n_layers < n_layers) {
    kiln_shadow_target_clear(target);
    *target = (KilnShadowTarget){.side = side, .n_layers = n_layers};
    create_shadow_target(target);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
  glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, target->texture, 0, layer);
  glViewport(0, 0, side, side);
}

void kiln_shadow_target_clear(KilnShadowTarget *target)
{
  glDeleteFramebuffers(1, &target->framebuffer);
  glDeleteTextures(1, &target->texture);
  *target = (KilnShadowTarget){0};
}
