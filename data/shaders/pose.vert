// Works out one slot: where a part of a model is in the world, or where a bone takes a part's vertices.
//
// In the rigs, a clip is three texels for each bone of each frame: translation and parent, rotation, scale.
// A skeleton is the inverse rest matrix of each bone. A part is a local matrix and then the four texels below.
#include "tables.glsl"

const int PART_LINKS = 3;       // The parent's texel, the parent's bone, the first bone's slot, the skeleton.
const int PART_CLIP = 4;        // The first texel, bones, frames (negative if it plays once), frames a second.
const int PART_FADING_CLIP = 5; // The same.
const int PART_LOOK = 6;        // The tint, when it starts to show, for how long, its number.
const int PART_TEXELS = 7;

// An entity is a matrix, the two texels below, and perhaps the rise of each part.
const int ENTITY_CLOCKS = 3; // Seconds, seconds of the fading clips, their share, the player's tint.
const int ENTITY_SLOTS = 4;  // The first slot, and whether it has rises.
const int ENTITY_RISES = 5;

layout(location = 0) in ivec4 packet; // A KilnPosePacket.

uniform sampler2D rigs;
uniform sampler2D entities;

out vec4 first_row;
out vec4 second_row;
out vec4 third_row;
out vec4 details;

struct Pose {
  vec3 translation;
  vec4 rotation;
  vec3 scale;
  int parent;
};

Pose read_key(vec4 clip, int frame, int bone)
{
  mat3x4 key = read_rows(rigs, int(clip.x) + (frame * int(clip.y) + bone) * 3);
  return Pose(key[0].xyz, key[1], key[2].xyz, int(key[0].w));
}

Pose mix_poses(Pose from, Pose to, float share)
{
  vec4 nearer_rotation = dot(from.rotation, to.rotation) < 0.0 ? -to.rotation : to.rotation;
  from.translation = mix(from.translation, to.translation, share);
  from.rotation = normalize(mix(from.rotation, nearer_rotation, share));
  from.scale = mix(from.scale, to.scale, share);
  return from;
}

Pose sample_clip(vec4 clip, float clock, int bone)
{
  float n_frames = abs(clip.z);
  float position = clip.z < 0.0 ? min(clock * clip.w, n_frames - 1.0) : mod(clock * clip.w, n_frames);
  int last = int(n_frames) - 1;
  int frame = clamp(int(position), 0, last);
  int next = frame == last ? 0 : frame + 1;
  return mix_poses(read_key(clip, frame, bone), read_key(clip, next, bone), position - float(frame));
}

vec3 rotate(vec4 rotation, vec3 vector)
{
  return vector + 2.0 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector);
}

mat4 to_matrix(Pose pose)
{
  return mat4(vec4(rotate(pose.rotation, vec3(pose.scale.x, 0.0, 0.0)), 0.0),
              vec4(rotate(pose.rotation, vec3(0.0, pose.scale.y, 0.0)), 0.0),
              vec4(rotate(pose.rotation, vec3(0.0, 0.0, pose.scale.z)), 0.0),
              vec4(pose.translation, 1.0));
}

mat4 read_matrix(sampler2D table, int texel)
{
  return transpose(mat4(read_rows(table, texel)));
}

// Clips are mixed bone by bone before the hierarchy is applied, so limbs keep their length through a cross-fade.
mat4 pose_bone(int part, int bone, vec4 clocks)
{
  vec4 clip = read_texel(rigs, part + PART_CLIP);
  vec4 fading_clip = read_texel(rigs, part + PART_FADING_CLIP);
  mat4 matrix = mat4(1.0);
  while (bone >= 0) {
    Pose pose = sample_clip(clip, clocks.x, bone);
    if (fading_clip.x >= 0.0)
      pose = mix_poses(pose, sample_clip(fading_clip, clocks.y, bone), clocks.z);
    matrix = to_matrix(pose) * matrix;
    bone = pose.parent;
  }
  return matrix;
}

bool is_shown(int part, int parent, float clock)
{
  vec4 look = read_texel(rigs, part + PART_LOOK);
  vec4 clip = read_texel(rigs, parent + PART_CLIP);
  float plays = clock * clip.w / max(abs(clip.z), 1.0);
  return fract((clip.z < 0.0 ? min(plays, 1.0) : plays) - look.y) < look.z;
}

// Relative to the entity. A part that is not shown shrinks to nothing.
mat4 pose_part(int part, vec4 clocks)
{
  mat4 matrix = mat4(1.0);
  ivec4 links = ivec4(read_texel(rigs, part + PART_LINKS));
  while (links.x >= 0) {
    matrix = pose_bone(links.x, links.y, clocks) * read_matrix(rigs, part) * matrix;
    if (!is_shown(part, links.x, clocks.x))
      matrix = mat4(0.0);
    part = links.x;
    links = ivec4(read_texel(rigs, part + PART_LINKS));
  }
  return matrix;
}

mat4 place_part(int entity, int part, vec4 clocks)
{
  vec4 look = read_texel(rigs, part + PART_LOOK);
  vec4 slots = read_texel(entities, entity + ENTITY_SLOTS);
  details.x = look.x < 0.0 ? clocks.w : look.x;
  details.y = slots.x + read_texel(rigs, part + PART_LINKS).z;

  mat4 matrix = read_matrix(entities, entity) * pose_part(part, clocks);
  if (slots.y > 0.0)
    matrix[3].y += read_texel(entities, entity + ENTITY_RISES + int(look.w)).x;
  return matrix;
}

// The bone after the last leaves a vertex where it is.
mat4 place_bone(int part, int bone, vec4 clocks)
{
  if (bone >= int(read_texel(rigs, part + PART_CLIP).y))
    return mat4(1.0);
  int skeleton = int(read_texel(rigs, part + PART_LINKS).w);
  return pose_bone(part, bone, clocks) * read_matrix(rigs, skeleton + bone * 3);
}

void main()
{
  int member = min(gl_VertexID, packet.w - 1);
  vec4 clocks = read_texel(entities, packet.x + ENTITY_CLOCKS);
  details = vec4(0.0);
  mat4 matrix;
  if (packet.z < 0)
    matrix = place_part(packet.x, packet.y + member * PART_TEXELS, clocks);
  else
    matrix = place_bone(packet.y, packet.z + member, clocks);

  mat4 rows = transpose(matrix);
  first_row = rows[0];
  second_row = rows[1];
  third_row = rows[2];
  gl_Position = vec4(0.0);
}
