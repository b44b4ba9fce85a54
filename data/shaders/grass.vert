// A tuft for each instance: blades of one triangle each, or crossed cards if it is TEXTURED.
#include "surface-vertex.glsl"
#include "wind.glsl"

layout(location = 0) in vec4 tuft_place; // And the distance at which it has dwindled away.
layout(location = 1) in vec4 tuft_shape; // The ground's normal eastwards and northwards, the yaw and the size.

uniform sampler2D ground_map;
uniform vec2 tiling;     // As in ground.vert.
uniform vec4 grass_size; // Height, width, the distance from which tufts thin out, and an orthographic distance.
uniform vec4 tip_colour; // With an alpha of 0, the tips take after the ground.
uniform vec4 treads[8];  // Those who stand in the grass: each one's foot, and how far it gives way around that.
uniform int n_treads;

out vec3 root_colour;
out vec4 top_colour; // And how far it has dwindled.
out vec2 card_uv;    // v is 1 at the root.

const float GOLDEN_ANGLE = 2.39996;

// Each gives metres east and north of the root at x and z, and the share of the tuft's height at y.
vec3 shape_blade(float width, float pixel)
{
  float blade = float(gl_VertexID / 3);
  int corner = gl_VertexID % 3;
  vec3 chance = fract((tuft_shape.z + blade) * vec3(7.31, 13.77, 3.59));
  float angle = tuft_shape.z + blade * GOLDEN_ANGLE;
  vec2 outwards = vec2(cos(angle), sin(angle));
  vec2 root = outwards * width * (0.08 + 0.3 * chance.x);

  // Blades turn their flat side partly to the camera, and are never so thin that they flicker.
  vec2 across = camera_right.xz + 0.6 * vec2(-outwards.y, outwards.x);
  float half_width = max(0.06 * width, 0.8 * pixel);
  card_uv = vec2(chance.z, corner == 2 ? 0.0 : 1.0);
  vec2 offset = corner == 2 ? outwards * width * (0.08 + 0.3 * chance.y) : across * half_width * float(2 * corner - 1);
  return vec3(root.x + offset.x, corner == 2 ? 1.0 - 0.45 * chance.y : 0.0, root.y + offset.y);
}

vec3 shape_card(float width)
{
  const vec2 corners[6] = vec2[](vec2(0, 1), vec2(1, 1), vec2(1, 0), vec2(0, 1), vec2(1, 0), vec2(0, 0));
  card_uv = corners[gl_VertexID % 6];
  float angle = tuft_shape.z + float(gl_VertexID / 6) * 2.0944;
  vec2 across = vec2(cos(angle), sin(angle));
  float rise = 1.0 - card_uv.y;

  // Cards lean outwards, so that they also show from above.
  vec2 offset = width * (across * (card_uv.x - 0.5) + vec2(-across.y, across.x) * 0.3 * rise);
  return vec3(offset.x, rise, offset.y);
}

void choose_colours(vec3 root, float vigour)
{
  vec2 uv = vec2(dot(root.xz, vec2(tiling.x, -tiling.y)), dot(root.xz, -tiling.yx));
  root_colour = textureLod(ground_map, uv, log2(float(textureSize(ground_map, 0).x) / 8.0)).rgb;
#ifdef TEXTURED
  vec3 tip = mix(vec3(1.0), tip_colour.rgb, tip_colour.a);
#else
  vec3 tip = mix(root_colour * vec3(1.25, 1.22, 1.15), tip_colour.rgb, tip_colour.a) * (0.85 + 0.25 * card_uv.x);
#endif
  top_colour = vec4(tip * (0.92 + 0.16 * fract(tuft_shape.z * 5.3)), 1.0 - vigour);
}

// Where the tuft leans, eastwards and northwards. A length of 1 lays it nearly flat.
vec2 get_trampling(vec3 root)
{
  vec2 lean = vec2(0.0);
  for (int i = 0; i < n_treads; i++) {
    vec3 away = root - treads[i].xyz;
    float pressure = 1.0 - smoothstep(0.3 * treads[i].w, treads[i].w, length(away));
    lean += pressure * away.xz / max(length(away.xz), 0.01);
  }
  return lean / max(length(lean), 1.0);
}

void main()
{
  vec3 root = tuft_place.xyz;
  float far_away = is_orthographic() ? grass_size.w : distance(root, eye);
  float vigour = 1.0 - smoothstep(0.7 * tuft_place.w, tuft_place.w, far_away);
  float size = tuft_shape.w * vigour;

  // Those that are left in the distance spread out a little, in place of the rest.
  float width = grass_size.y * size * sqrt(max(far_away / grass_size.z, 1.0));
#ifdef TEXTURED
  vec3 shape = shape_card(width);
#else
  vec3 shape = shape_blade(width, vigour * far_away / focal_length);
#endif

  vec3 normal = vec3(tuft_shape.x, sqrt(1.0 - dot(tuft_shape.xy, tuft_shape.xy)), tuft_shape.y);
  float rise = shape.y * grass_size.x * size;
  vec3 position = root + vec3(shape.x, rise - dot(shape.xz, normal.xz) / normal.y, shape.z);
  vec2 lean = get_trampling(root);
  position += rise * vec3(0.9 * lean.x, -0.7 * dot(lean, lean), 0.9 * lean.y);
#ifdef WITH_WIND
  vec2 sway = get_sway(root.xz);
  position.xz += rise * sway * inversesqrt(4.0 + dot(sway, sway));
#endif
  choose_colours(root, vigour);

  // Lit as the ground is, or it would stand out from it.
  emit_vertex(position, normal);
}
