#include "screen.glsl"

in vec2 screen_uv;
uniform sampler2D light_map;
uniform sampler2D glare_map;
uniform sampler2D blurred_map;
uniform sampler3D colour_table;
uniform vec4 grade; // Exposure as a factor, brightness, contrast and saturation.
uniform float glare_gain;
out vec4 fragment;

// Light below the knee is left alone, so a map keeps the colours that its author chose. The rest is rolled off
// towards white, which it would otherwise reach with a hard edge.
vec3 map_tones(vec3 light)
{
#ifdef WITH_TONE_MAPPING
  const float KNEE = 0.8;
  float peak = max(max(light.r, light.g), light.b);
  light += 0.06 * max(peak - 2.0, 0.0);
  vec3 excess = max(light - KNEE, 0.0);
  return min(light, KNEE) + excess / (1.0 + excess / (1.06 - KNEE));
#else
  return light;
#endif
}

// What is in the middle of the picture is sharp.
vec3 defocus(vec3 light)
{
#ifdef FOCUS
  float focus = read_view_depth(vec2(0.5));
  float depth = read_view_depth(screen_uv);
  float blur = smoothstep(0.15, 0.7, abs(depth - focus) / max(abs(depth), 0.001));
  vec2 reach = 2.0 * pixel_size;
  vec3 blurred = texture(blurred_map, screen_uv + reach).rgb + texture(blurred_map, screen_uv - reach).rgb;
  return mix(light, 0.5 * blurred, blur);
#else
  return light;
#endif
}

vec4 develop(ivec2 pixel, vec3 glare)
{
  vec4 light = texelFetch(light_map, pixel, 0);
  light.rgb = defocus(light.rgb);
  light.rgb += glare * light.a * max(1.0 - get_luma(light.rgb), 0.0);
#ifdef WITH_GRADING
  light.rgb *= grade.x;
#endif
  return vec4(min(map_tones(light.rgb), 1.0), light.a);
}

vec3 apply_grade(vec3 colour)
{
#ifdef WITH_GRADING
  colour = (colour + grade.y - 0.5) * grade.z + 0.5;
  colour = mix(vec3(get_luma(colour)), colour, grade.w);
#endif
#ifdef TABLE
  float side = float(textureSize(colour_table, 0).x);
  colour = texture(colour_table, (clamp(colour, 0.0, 1.0) * (side - 1.0) + 0.5) / side).rgb;
#endif
  return colour;
}

// Less than one level of noise, which hides the bands of a smooth sky.
float get_dither()
{
  return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

void main()
{
  vec3 glare = vec3(0.0);
#ifdef WITH_BLOOM
  glare = texture(glare_map, screen_uv).rgb * glare_gain;
#endif
#ifdef DOUBLED
  ivec2 corner = ivec2(gl_FragCoord.xy) * 2;
  vec4 light = develop(corner, glare) + develop(corner + ivec2(1, 0), glare);
  light = 0.25 * (light + develop(corner + ivec2(0, 1), glare) + develop(corner + ivec2(1, 1), glare));
#else
  vec4 light = develop(ivec2(gl_FragCoord.xy), glare);
#endif
  // The light is premultiplied, and so is the picture.
  vec3 colour = apply_grade(to_display(light.rgb / max(light.a, 0.001))) + get_dither();
  fragment = vec4(colour * light.a, light.a);
}
