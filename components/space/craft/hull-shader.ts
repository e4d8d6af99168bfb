import { GLASS } from "../kit/finish";
import { BEND_GLSL } from "../materials";
import { LIVERY_SPAN, MEAN_WEAR, WEAR_PIXELS } from "./textures";

// Facets are flat, so all lighting is done per vertex; pixels only add paint, seams and shadow.

export const HULL_VERTEX = /* glsl */ `
  attribute vec3 color, finish, shard;
  attribute vec4 edge;
  attribute float openness;
  uniform vec3 keyDir, keyColor, rimDir, rimColor, skyColor, groundColor, flashColor, aura;
  uniform vec4 flashAt;
  uniform float time, scorch, breakUp, marked;
  uniform mat4 shadowMatrix;
  varying vec4 vEdge, vUv, vColor, vKey;
  varying vec3 vFill, vShine, vShadow, vSeamLight;
  ${BEND_GLSL}

  vec3 spin(vec3 v, vec3 axis, float angle) {
    return mix(axis * dot(axis, v), v, cos(angle)) + cross(axis, v) * sin(angle);
  }

  float sixth(float x) {
    float cube = x * x * x;
    return cube * cube;
  }

  void main() {
    vec3 point = position, facing = normal;
    if (breakUp > 0.) {
      vec3 luck = sin(shard.x * vec3(12.9, 5.3, 9.1) + shard.z * vec3(7.7, 11.3, 3.9) + vec3(1., 2., 4.));
      vec3 axis = normalize(luck);
      point = shard + (shard * .3 + luck * .9) * breakUp + spin(position - shard, axis, breakUp * .9);
      facing = spin(normal, axis, breakUp * .9);
    }
    vec4 world = modelMatrix * vec4(point, 1.);
    vec3 n = normalize(mat3(modelMatrix) * facing), eye = normalize(cameraPosition - world.xyz);
    vec3 outward = mat3(modelMatrix) * point / length(modelMatrix[0].xyz);
    // Highlights treat the hull as gently domed, so that they slide across flat plates.
    vec3 mirror = reflect(-eye, normalize(n + outward * .06));
    float gloss = finish.x, lit = step(finish.y, 0.), power = 1. - min(breakUp * 4., .95);
    float ao = .15 + .85 * openness * openness, slant = 1. - min(abs(dot(n, eye)), 1.), graze = slant * slant * sqrt(slant);
    float key = max(dot(n, keyDir), 0.) * clamp(.85 + dot(outward, keyDir) * .11, .4, 1.3);
    float rim = max(dot(n, rimDir), 0.);
    vec3 toFlash = (flashAt.xyz - world.xyz) / flashAt.w;
    vec3 flash = flashColor * max(dot(n, normalize(toFlash)) * .8 + .2, 0.) / (1. + dot(toFlash, toFlash));

    float glint = max(dot(mirror, keyDir), 0.);
    vKey = lit * vec4(keyColor * key * (.55 + .45 * ao), sixth(glint * glint) * glint * glint * gloss * .12);
    // A little light from the viewer's side keeps a hull's shaded flank apart from the dark behind it.
    vec3 ambient = mix(groundColor, skyColor, n.y * .5 + .5) + vec3(.16, .17, .2) * abs(dot(n, eye));
    vFill = lit * (ao * (ambient + rimColor * rim * rim) + flash) + finish.y * power;
    vShine = lit * (ao * rimColor * (rim * graze * .5 + sixth(max(dot(mirror, rimDir), 0.)) * gloss * .1)
      + ao * skyColor * gloss * (.02 + graze * .25) + flash * .04);

    if (gloss >= ${GLASS}) {
      float sweep = sin(position.z * 2.2 + position.x * 4. + mirror.x * 2.) * .5 + .5;
      vKey *= .04;
      vFill *= .2;
      vShine = (color * sweep * sweep * (.35 + key) + pow(sweep, 8.) * key * .25) * power;
    }

    float burn = 0.;
    vSeamLight = vec3(0.);
    if (scorch > 0.) {
      float blotch = sin(position.x * 1.9 + 1.) * sin(position.z * 1.5 + position.y * 2.) * .5 + .5;
      burn = smoothstep(0., .35, scorch * .75 - blotch) * lit;
      vShine *= 1. - burn;
      vSeamLight = vec3(2.4, .42, .04) * burn * burn * (.7 + .3 * sin(time * 5. + position.z * 3.));
    }
    if (aura != vec3(0.)) {
      float scan = pow(fract(time * .7 - position.z * .09), 4.);
      vShine += aura * (.03 + graze * .35 + scan * .3);
      vSeamLight += aura * (.8 + scan * 2.);
    }
    vColor = vec4(color * (1. - burn * .88), finish.z * marked * (1. - burn));
    vEdge = edge;
    vUv = vec4(uv, position.xz / ${LIVERY_SPAN}. + .5);
    vShadow = (shadowMatrix * vec4(position + normal * .05, 1.)).xyz * .5 + vec3(.5, .5, .498);
    gl_Position = bend(projectionMatrix * viewMatrix * world);
  }`;

export const HULL_FRAGMENT = /* glsl */ `
  uniform sampler2D wear, livery;
  uniform highp sampler2DShadow shadow;
  uniform vec3 keyColor;
  varying vec4 vEdge, vUv, vColor, vKey;
  varying vec3 vFill, vShine, vShadow, vSeamLight;

  void main() {
    // A software renderer spends most of its time reading textures, so faces skip those that they cannot show.
    vec3 albedo = vColor.rgb;
    if (vColor.a > 0.) {
      vec4 decal = textureLod(livery, vUv.zw, 0.) * vColor.a;
      albedo = albedo * (1. - decal.a) + decal.rgb * decal.rgb;
    }
    vec2 across = dFdx(vUv.xy), down = dFdy(vUv.xy);
    float level = .5 * log2(max(dot(across, across), dot(down, down)) + 1e-12) + ${Math.log2(WEAR_PIXELS)}.;
    float grime = ${MEAN_WEAR}, sun = 0.;
    if (level < 3.5) grime = textureLod(wear, vUv.xy, level).r;
    if (vKey.g + vKey.a > .002) sun = textureLod(shadow, vShadow, 0.);
    float toEdge = min(min(vEdge.x, vEdge.y), min(vEdge.z, vEdge.w)), pixel = fwidth(toEdge) + .004;
    float seam = clamp((.016 - toEdge) / pixel + .3, 0., 1.) * min(1., .03 / pixel);
    float worn = clamp((.04 - toEdge) / pixel, 0., 1.);
    albedo = (albedo * grime * grime + worn * .04) * (1. - .8 * seam);
    vec3 c = albedo * (vKey.rgb * sun + vFill) + keyColor * (vKey.a * sun * grime) + vShine + vSeamLight * worn;
    c = max(c, 0.);
    gl_FragColor = vec4(sqrt(c * (c + .22) / (c * (c + .4) + .2)), 1.); // Filmic curve and gamma in one.
  }`;
