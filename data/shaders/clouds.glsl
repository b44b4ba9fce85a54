// One layer of cloud, cut from the pattern of cloud-map.c.
uniform sampler2D cloud_map;
uniform vec4 cloud_shift; // Of the shapes, and of the detail.
uniform vec2 cloud_cover; // The share of the sky, and how overcast that makes it.

const float DETAIL_SCALE = 5.0;

struct Cloud {
  float opacity;
  float depth; // From 0 at its rim to about 1 in a large one's middle.
  vec2 slope;  // East and north: the way in which it thickens.
};

// The layer curves down to the horizon, or the far clouds would be specks.
vec2 get_cloud_uv(vec3 ray)
{
  return ray.xz * (0.17 / (max(ray.y, 0.0) + 0.16));
}

Cloud get_cloud(vec3 ray, vec4 shape, vec4 detail)
{
  float density = shape.r + 0.2 * (detail.a - 0.5) + 0.1 * (detail.r - 0.5);
  float depth = density - mix(1.15, -0.35, cloud_cover.x * (0.84 + 0.16 * cloud_cover.x));
  float opacity = smoothstep(0.0, 0.22, depth) * smoothstep(0.0, 0.14, ray.y);
  return Cloud(opacity, depth, shape.gb + 0.5 * detail.gb - 0.75);
}

// The share of what lies beyond the clouds that shows through. It serves vertices as well as fragments.
float get_clearness(vec3 ray)
{
#ifdef CLOUDY
  vec2 uv = get_cloud_uv(ray);
  vec4 shape = textureLod(cloud_map, uv + cloud_shift.xy, 0.0);
  vec4 detail = textureLod(cloud_map, uv * DETAIL_SCALE + cloud_shift.zw, 1.0);
  return 1.0 - get_cloud(ray, shape, detail).opacity;
#else
  return 1.0;
#endif
}
