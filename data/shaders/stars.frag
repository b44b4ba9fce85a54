#include "output.glsl"

in vec2 place;
in vec3 star_colour;

void main()
{
  float core = max(1.0 - dot(place, place), 0.0);
  emit_colour(star_colour * core * core, 1.0);
}
