#include "lighting.glsl"
#include "surface-vertex.glsl"
#include "tables.glsl"
#include "wind.glsl"

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_bones;
layout(location = 4) in vec4 vertex_weights;
layout(location = 5) in vec2 vertex_second_uv;
layout(location = 6) in int instance_slot;

uniform sampler2D slots;
uniform vec3 material_motion; // How far the texture has scrolled, and how freely the model sways.

out vec2 first_uv;
out vec2 second_uv;
flat out vec3 instance_tint;
out vec4 baked_texel;
out vec3 fringe_lighting; // A colour.

#include "material"

const int SLOT_TEXELS = 4;

vec3 unpack_colour(float colour)
{
  return vec3((ivec3(colour) >> ivec3(16, 8, 0)) & 255) / 255.0;
}

mat3x4 get_skin(float first_bone)
{
  ivec4 texels = ivec4(vertex_bones + first_bone) * SLOT_TEXELS;
  mat3x4 skin = read_rows(slots, texels.x) * vertex_weights.x;
  skin += read_rows(slots, texels.y) * vertex_weights.y;
  skin += read_rows(slots, texels.z) * vertex_weights.z;
  return skin + read_rows(slots, texels.w) * vertex_weights.w;
}

// The whole leans more the higher it is, and leaves flutter on their own.
vec3 get_wind_offset(vec3 position, vec3 root)
{
  float height = max(position.y - root.y, 0.0);
  float freedom = material_motion.z * 0.4 * height / (height + 8.0);
  vec2 lean = get_sway(root.xz);
  float flutter = sin(seconds * 3.7 + dot(position, vec3(1.3, 0.9, 1.7))) * 0.25 * length(wind);
  return freedom * vec3(lean.x + flutter * 0.5, flutter, lean.y - flutter * 0.5);
}

// `place` is one more than the part's first texel, and then 1 if each vertex has its own.
vec4 get_baked_texel(vec2 place, vec3 position)
{
  if (place.x == 0.0)
    return get_baked_ground(position);
  return read_texel(baked_scenery, int(place.x) - 1 + int(place.y) * (gl_VertexID + 1));
}

// The edge of a leaf is mostly seen against other leaves, in their shade.
vec3 get_fringe_lighting(vec3 position, vec3 normal)
{
  float sunshine = max(dot(normal, -sun_direction), 0.0) * get_filtered_sunshine(position, normal, false);
  return to_display(0.8 * (get_ambient_light(normal) + sun_light * sunshine));
}

// The clip depth of a point some way towards the eye. Neither a figure's own parts nor its neighbours, nor the
// grass that it stands in, lie so far in front.
float get_lifted_depth(vec3 position, float w)
{
  const float LIFT = 2.5; // Metres.
  vec4 lifted = view_matrix * vec4(position + LIFT * get_direction_to_eye(position), 1.0);
  return lifted.w > 0.0 ? max(lifted.z / lifted.w, -1.0) * w : -w;
}

void main()
{
  mat3x4 rows = read_rows(slots, instance_slot * SLOT_TEXELS);
  vec4 details = read_texel(slots, instance_slot * SLOT_TEXELS + 3);
  vec3 position = vertex_position;
  vec3 normal = vertex_normal;
#ifdef SKINNED
  mat3x4 skin = get_skin(details.y);
  position = vec4(position, 1.0) * skin;
  normal = vec4(normal, 0.0) * skin;
#endif
  position = vec4(position, 1.0) * rows;
  normal = normalize(vec4(normal, 0.0) * rows);

  first_uv = vertex_uv + material_motion.xy;
  second_uv = vertex_second_uv;
  instance_tint = unpack_colour(details.x);
#ifdef WITH_BAKED_LIGHT
  baked_texel = get_baked_texel(details.zw, position);
#else
  baked_texel = vec4(0.0);
#endif
#ifdef SWAYING
  position += get_wind_offset(position, vec4(0.0, 0.0, 0.0, 1.0) * rows);
#endif
#ifdef SHAPE_VERTEX
  shape_vertex(position, normal, vertex_uv);
#endif
#ifdef FRINGE
  fringe_lighting = get_fringe_lighting(position, normal);
#endif
  emit_vertex(position, normal);
#ifdef SEEN_THROUGH
  gl_Position.z = get_lifted_depth(position, gl_Position.w);
#endif
}
