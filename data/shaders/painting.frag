// All colours here are premultiplied.
in vec4 tint;
out vec4 colour;

#ifdef PICTURE
in vec2 uv;
uniform sampler2D picture;
#endif

void main()
{
#if defined(SHRUNK)
  // Leaning to the larger of the two levels keeps icons sharp, and is not enough to make them shimmer.
  colour = tint * texture(picture, uv, -0.5);
#elif defined(PICTURE)
  colour = tint * texture(picture, uv);
#else
  colour = tint;
#endif
}
