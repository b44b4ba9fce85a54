// A particle follows from its seed and its age. An instance is a KilnParticlePacket, and each four vertices one
// of its particles.
#include "quad-vertex.glsl"

layout(location = 0) in vec4 packet_origin_and_age;
layout(location = 1) in vec4 packet_turn;
layout(location = 2) in float packet_age_step;
layout(location = 3) in uvec3 packet_seeds; // The first, the step, and the count.

const int CURVE_SAMPLES = 25; // As KILN_CURVE_SAMPLES.
const float LEAST_PIXELS = 2.0;

// In the order of KilnParticleVariable.
uniform vec4 least[4];
uniform vec4 most[4];
uniform ivec4 dice[4];

uniform vec4 colour_curve[CURVE_SAMPLES];
uniform float size_curve[CURVE_SAMPLES];
uniform vec4 force_and_drag;
uniform vec4 drift_and_stretch;
uniform vec2 frames_and_rate;
uniform float portrait_pixels; // In a portrait the smallest are enlarged to this, or a wide emitter would show nothing.

vec4 roll_dice(uint seed, ivec4 numbers)
{
  return roll(seed * 0x2C1B3C6Du + uvec4(numbers) * 0x9E3779B9u);
}

vec4 draw_variables(uint seed, int group)
{
  return mix(least[group], most[group], roll_dice(seed, dice[group]));
}

vec3 draw_direction(uint seed)
{
  vec4 chance = roll_dice(seed, ivec4(32, 33, 34, 35));
  float rise = 2.0 * chance.x - 1.0, around = 6.2831853 * chance.y;
  float level = sqrt(1.0 - rise * rise);
  return vec3(level * cos(around), rise, level * sin(around));
}

vec3 turn(vec4 quaternion, vec3 vector)
{
  return vector + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, vector) + quaternion.w * vector);
}

// As kiln_particles_get_travel(), and then the share of its first velocity that is left.
vec3 get_travel(float age)
{
  float drag = force_and_drag.w;
  if (drag == 0.0)
    return vec3(age, age * age / 2.0, 1.0);
  float left = exp(-drag * age);
  float coasted = (1.0 - left) / drag;
  return vec3(coasted, (age - coasted) / drag, left);
}

float get_frame(float first, float age, float life_share)
{
  float played = frames_and_rate.y < 0.0 ? life_share * frames_and_rate.x : age * frames_and_rate.y;
  return float((int(first) + int(played)) % int(frames_and_rate.x));
}

// Metres across the view and up it, from a particle's centre to this corner.
vec2 get_corner_offset(float size, float angle, vec3 velocity)
{
  vec2 up = vec2(-sin(angle), cos(angle));
  vec2 smear = drift_and_stretch.w * vec2(dot(velocity, camera_right), dot(velocity, camera_up));
  float smear_length = length(smear);
  if (smear_length > 0.0001)
    up = smear / smear_length;
  vec2 corner = get_corner() - 0.5;
  return corner.x * size * vec2(up.y, -up.x) + corner.y * (size + smear_length) * up;
}

void main()
{
  uint number = uint(gl_VertexID >> 2);
  uint seed = packet_seeds.x + number * packet_seeds.y;
  float age = max(packet_origin_and_age.w - float(number) * packet_age_step, 0.0);
  vec4 offset_and_lifetime = draw_variables(seed, 0);
  if (number >= packet_seeds.z || age >= offset_and_lifetime.w) {
    emit_nothing();
    return;
  }

  vec4 velocity_and_speed = draw_variables(seed, 1);
  vec3 launch = turn(packet_turn, velocity_and_speed.xyz) + velocity_and_speed.w * draw_direction(seed);
  vec3 travel = get_travel(age);
  vec3 centre = packet_origin_and_age.xyz + offset_and_lifetime.xyz + launch * travel.x +
                force_and_drag.xyz * travel.y + drift_and_stretch.xyz * age;
  vec3 velocity = launch * travel.z + force_and_drag.xyz * travel.x + drift_and_stretch.xyz;

  float life_share = age / offset_and_lifetime.w;
  float on_curve = life_share * float(CURVE_SAMPLES - 1);
  int before = min(int(on_curve), CURVE_SAMPLES - 2);
  float onwards = on_curve - float(before);

  vec4 colour_and_frame = draw_variables(seed, 2);
  vec4 colour = vec4(max(colour_and_frame.rgb, 0.0), 1.0) * mix(colour_curve[before], colour_curve[before + 1], onwards);
  vec4 shape = draw_variables(seed, 3); // Size, growth, angle and spin.
  float size = max(shape.x + shape.y * age, 0.0) * mix(size_curve[before], size_curve[before + 1], onwards);

  size = max(size, portrait_pixels * get_metres_per_pixel(centre));

  // Smaller, it would twinkle; it fades instead. So does one that is about to fill the view.
  float drawn_size = max(size, LEAST_PIXELS * get_metres_per_pixel(centre));
  colour.a *= size / max(drawn_size, 0.00001);
  if (!is_orthographic())
    colour.a *= smoothstep(0.25, 0.75, get_view_depth(centre) / max(size, 0.00001));
  if (colour.a < 0.004) {
    emit_nothing();
    return;
  }

  vec2 offset = get_corner_offset(drawn_size, shape.z + shape.w * age, velocity);
  vec3 place = vec3(get_corner().x, 1.0 - get_corner().y, get_frame(colour_and_frame.w, age, life_share));
  emit_corner(centre + offset.x * camera_right + offset.y * camera_up, place, colour);
}
