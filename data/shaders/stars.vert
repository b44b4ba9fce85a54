// Each star is one small triangle. Its number gives its place, brightness and colour.
#include "clouds.glsl"

uniform mat3 face_axes; // Of the heavens; the moon lies along -z.
uniform vec3 tint;

out vec2 place; // The star's rim is at 1.
out vec3 star_colour;

const vec2 CORNERS[3] = vec2[3](vec2(-1.74, -1.0), vec2(1.74, -1.0), vec2(0.0, 2.0));
const float MOON_COSINE = 0.9993;

vec4 get_chances(uint star)
{
  uvec4 bits = (star * 4u + uvec4(1u, 2u, 3u, 4u)) * 2654435769u;
  bits = (bits ^ (bits >> 15u)) * 2246822519u;
  bits = (bits ^ (bits >> 13u)) * 3266489917u;
  return vec4(bits >> 8u) / 16777216.0;
}

void main()
{
  int star = gl_VertexID / 3;
  vec4 chances = get_chances(uint(star));

  // Every third one crowds towards a great circle, which makes a milky way.
  float latitude = chances.x * 2.0 - 1.0;
  if (star % 3 == 0)
    latitude *= 0.06 + 0.2 * latitude * latitude;
  float longitude = chances.y * 6.2831853;
  vec3 fixed_place = vec3(latitude, sqrt(1.0 - latitude * latitude) * vec2(cos(longitude), sin(longitude)));
  fixed_place.xz = mat2(0.8, 0.6, -0.6, 0.8) * fixed_place.xz;
  vec3 ray = face_axes * fixed_place;

  float magnitude = pow(chances.z, 6.0);
  float twinkle = 0.85 + 0.15 * sin(seconds * float(2 + star % 5) + longitude * 40.0);
  float shown = get_clearness(ray) * smoothstep(0.02, 0.25, ray.y) * step(-fixed_place.z, MOON_COSINE);
  vec3 hue = mix(vec3(1.0, 0.86, 0.72), vec3(0.76, 0.86, 1.0), chances.w);
  star_colour = tint * hue * mix(0.5, 1.3, magnitude) * twinkle * shown;

  // A star narrower than a few pixels would flash as the view turns.
  place = CORNERS[gl_VertexID % 3];
  float radius = max(0.0013 * focal_length, 1.2) * (1.0 + 0.6 * magnitude) / focal_length;
  vec4 clip = view_matrix * vec4(ray, 0.0);
  clip.xy += place * radius / view_spread.xy * clip.w * step(0.001, shown);
  gl_Position = vec4(clip.xy, clip.w * 0.999999, clip.w);
}
