// The small waves on water. They are layers of one picture, at sizes and angles that never line up.
uniform sampler2D ripple_map;
uniform sampler2D near_ripple_map; // The same without its smaller levels, which is far quicker in software.
uniform float wave_steepness;

struct Waves {
  vec2 slope;   // The rise for a metre east, and north.
  float height; // From about -1 to 1.
  float lace;   // Foam shows first where this is near 1.
};

// Centred on 0, apart from the lace, and with the slopes turned back to the map's axes.
vec4 read_layer(vec4 layer, vec2 place)
{
  vec2 along = layer.xy, across = vec2(-along.y, along.x);
  vec4 texel = texture(ripple_map, get_layer_uv(layer, place)) - vec4(0.5, 0.5, 0.0, 0.5);
  return vec4((texel.x * along + texel.y * across) * inversesqrt(dot(along, along)), texel.zw);
}

#ifdef MODE_DIRECT
// The slopes are not turned back, and the finer layer fades out before it would shimmer.
Waves get_sea_waves(vec2 place, float pixel_metres)
{
  vec4 first = texture(ripple_map, wave_uvs.xy);
  vec4 second = textureLod(near_ripple_map, wave_uvs.zw + 0.15 * first.ww, 0.0);
  float fineness = clamp(1.3 - 4.0 * pixel_metres, 0.0, 1.0);
  vec3 sum = (first.xyw - 0.5) * 0.8 + (second.xyw - 0.5) * fineness;
  return Waves(sum.yx * (0.8 * wave_steepness), sum.z * 2.0, mix(first.z, second.z, 0.75 * fineness));
}
#else
Waves get_sea_waves(vec2 place, float pixel_metres)
{
  // The broadest layer makes rough and calm patches, and still shows where the others have blurred away.
  vec4 broad = read_layer(wave_layers[2], place);
  float gust = 1.0 + 1.6 * broad.w;
  vec4 first = read_layer(wave_layers[0], place + 9.0 * broad.ww);
  vec4 second = read_layer(wave_layers[1], place + 9.0 * broad.ww + 1.3 * first.ww);
  vec2 slope = (0.8 * first.xy + second.xy) * gust + 0.45 * broad.xy;
  return Waves(slope * wave_steepness, (first.w + second.w) * 2.0 * gust, mix(first.z, second.z, 0.75));
}
#endif

#ifdef INLAND
uniform vec4 inland_layers[2];

// A current would stretch the picture without end. So two copies take turns, each starting afresh while unseen.
Waves get_inland_waves(vec2 place)
{
  const float turn_seconds = 1.5707963;
  vec2 ages = fract(seconds / turn_seconds + vec2(0.0, 0.5)) - 0.5;
  vec4 first = read_layer(inland_layers[0], place - flow * (ages.x * turn_seconds));
  vec4 second = read_layer(inland_layers[1], place - flow * (ages.y * turn_seconds));
  float share = mix(0.5, 2.0 * abs(ages.x), min(dot(flow, flow) * 30.0, 1.0));

  // A mixture is flatter than either, which would show as a pulse.
  const vec4 mean = vec4(0.0, 0.0, 0.46, 0.0);
  vec4 ripples = (mix(first, second, share) - mean) * inversesqrt(1.0 - 2.0 * share * (1.0 - share));
  float steepness = 0.05 + 1.8 * inland_look.y + inland_look.z;
  return Waves(ripples.xy * steepness, ripples.w * 3.0, ripples.z * 0.75 + mean.z);
}
#endif

// `pixel_metres` is how much water a pixel spans.
Waves get_waves(vec2 place, float pixel_metres)
{
  Waves sea = get_sea_waves(place, pixel_metres);
#ifdef INLAND
  Waves inland = get_inland_waves(place);
  float share = max(inland_colour.a, min(dot(flow, flow) * 2.0, 1.0));
  return Waves(mix(sea.slope, inland.slope, share), mix(sea.height, inland.height, share),
               mix(sea.lace, inland.lace, share));
#else
  return sea;
#endif
}
