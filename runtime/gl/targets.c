#include "runtime/gl/targets.h"

#include "runtime/gl/uploads.h"

static GLuint attach_storage(const KilnColourTarget *target, GLenum attachment, GLenum format)
{
  GLuint name;
  glGenRenderbuffers(1, &name);
  glBindRenderbuffer(GL_RENDERBUFFER, name);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, target->samples, format, target->width, target->height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
  return name;
}

void kiln_colour_target_bind(KilnColourTarget *target, int width, int height, int samples)
{
  if (target->width != width || target->height != height || target->samples != samples) {
    kiln_colour_target_clear(target);
    *target = (KilnColourTarget){.width = width, .height = height, .samples = samples};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    target->colour = attach_storage(target, GL_COLOR_ATTACHMENT0, GL_RGBA8);
    target->depth = attach_storage(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
  glViewport(0, 0, width, height);
}

void kiln_colour_target_blit(const KilnColourTarget *target, int width, int height)
{
  gboolean same_size = width == target->width && height == target->height;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
  glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                    same_size ? GL_NEAREST : GL_LINEAR);
}

void kiln_colour_target_clear(KilnColourTarget *target)
{
  glDeleteFramebuffers(1, &target->framebuffer);
  glDeleteRenderbuffers(2, (GLuint[]){target->colour, target->depth});
  *target = (KilnColourTarget){0};
}

void kiln_shadow_target_bind(KilnShadowTarget *target, int side)
{
  if (target->side != side) {
    kiln_shadow_target_clear(target);
    target->side = side;
    glGenTextures(1, &target->texture);
    glBindTexture(GL_TEXTURE_2D, target->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT,
                 NULL);
    kiln_gl_set_filter(GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindTexture(GL_TEXTURE_2D, 0);

    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, target->texture, 0);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
  glViewport(0, 0, side, side);
}

void kiln_shadow_target_clear(KilnShadowTarget *target)
{
  glDeleteFramebuffers(1, &target->framebuffer);
  glDeleteTextures(1, &target->texture);
  *target = (KilnShadowTarget){0};
}
