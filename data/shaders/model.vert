layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 5) in mat3x4 instance_rows;
layout(location = 8) in vec4 instance_tint_and_first_bone;

out vec2 uv;
flat out vec3 tint;

#ifdef SKINNED
layout(location = 3) in vec4 vertex_bones;
layout(location = 4) in vec4 vertex_weights;
uniform highp sampler2D bone_rows;

const int BONES_PER_ROW = 256;

mat3x4 get_bone(float number)
{
  int bone = int(instance_tint_and_first_bone.w + number);
  ivec2 texel = ivec2(bone % BONES_PER_ROW * 3, bone / BONES_PER_ROW);
  return mat3x4(texelFetch(bone_rows, texel, 0),
                texelFetch(bone_rows, texel + ivec2(1, 0), 0),
                texelFetch(bone_rows, texel + ivec2(2, 0), 0));
}
#endif

void main()
{
  vec4 position = vec4(vertex_position, 1.0);
  vec4 normal = vec4(vertex_normal, 0.0);
#ifdef SKINNED
  mat3x4 skin = get_bone(vertex_bones.x) * vertex_weights.x;
  skin += get_bone(vertex_bones.y) * vertex_weights.y;
  skin += get_bone(vertex_bones.z) * vertex_weights.z;
  skin += get_bone(vertex_bones.w) * vertex_weights.w;
  position.xyz = position * skin;
  normal.xyz = normal * skin;
#endif
  uv = vertex_uv;
  tint = instance_tint_and_first_bone.rgb;
  place_and_light(position * instance_rows, normalize(normal * instance_rows));
}
