import { GLASS } from "../kit/finish";
import { BEND_GLSL } from "../materials";
import { LIVERY_SPAN } from "./textures";

// Facets are flat, so all lighting is done per vertex; pixels only add paint, seams and shadow.

export const HULL_VERTEX = /* glsl */ `
  attribute vec3 color, finish, shard;
  attribute vec4 edge;
  attribute float openness;
  uniform vec3 keyDir, keyColor, rimDir, rimColor, skyColor, groundColor, flashColor, aura;
  uniform vec4 flashAt;
  uniform float time, scorch, breakUp;
  uniform mat4 shadowMatrix;
  varying vec4 vEdge, vUv, vColor, vKey;
  varying vec3 vFill, vShine, vShadow, vSeamLight;
  ${BEND_GLSL}

  vec3 spin(vec3 v, vec3 axis, float angle) {
    return mix(axis * dot(axis, v), v, cos(angle)) + cross(axis, v) * sin(angle);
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
    float ao = .15 + .85 * openness * openness, graze = pow(1. - min(abs(dot(n, eye)), 1.), 2.5);
    float key = max(dot(n, keyDir), 0.) * clamp(.85 + dot(outward, keyDir) * .11, .4, 1.3);
    float rim = max(dot(n, rimDir), 0.);
    vec3 toFlash = (flashAt.xyz - world.xyz) / flashAt.w;
    vec3 flash = flashColor * max(dot(n, normalize(toFlash)) * .8 + .2, 0.) / (1. + dot(toFlash, toFlash));

    vKey = lit * vec4(keyColor * key * (.55 + .45 * ao), pow(max(dot(mirror, keyDir), 0.), 14.) * gloss * .12);
    // A little light from the viewer's side keeps a hull's shaded flank apart from the dark behind it.
    vec3 ambient = mix(groundColor, skyColor, n.y * .5 + .5) + vec3(.16, .17, .2) * abs(dot(n, eye));
    vFill = lit * (ao * (ambient + rimColor * rim * rim) + flash) + finish.y * power;
    vShine = lit * (ao * rimColor * (rim * graze * .5 + pow(max(dot(mirror, rimDir), 0.), 6.) * gloss * .1)
      + ao * skyColor * gloss * (.02 + graze * .25) + flash * .04);

    float glass = step(${GLASS}, gloss), sweep = sin(position.z * 2.2 + position.x * 4. + mirror.x * 2.) * .5 + .5;
    vKey *= 1. - glass * .96;
    vFill *= 1. - glass * .8;
    vShine = mix(vShine, (color * sweep * sweep * (.35 + key) + pow(sweep, 8.) * key * .25) * power, glass);

    float blotch = sin(position.x * 1.9 + 1.) * sin(position.z * 1.5 + position.y * 2.) * .5 + .5;
    float burn = smoothstep(0., .35, scorch * .75 - blotch) * lit;
    float scan = pow(fract(time * .7 - position.z * .09), 4.);
    vShine = vShine * (1. - burn) + aura * (.03 + graze * .35 + scan * .3);
    vSeamLight = aura * (.8 + scan * 2.) + vec3(2.4, .42, .04) * burn * burn * (.7 + .3 * sin(time * 5. + position.z * 3.));
    vColor = vec4(color * (1. - burn * .88), finish.z * (1. - burn));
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
    vec4 decal = texture2D(livery, vUv.zw) * vColor.a;
    vec3 albedo = vColor.rgb * (1. - decal.a) + decal.rgb * decal.rgb;
    float grime = texture2D(wear, vUv.xy).r, sun = texture(shadow, vShadow);
    float toEdge = min(min(vEdge.x, vEdge.y), min(vEdge.z, vEdge.w)), pixel = fwidth(toEdge) + .004;
    float seam = clamp((.016 - toEdge) / pixel + .3, 0., 1.) * min(1., .03 / pixel);
    float worn = clamp((.04 - toEdge) / pixel, 0., 1.);
    albedo = (albedo * grime * grime + worn * .04) * (1. - .8 * seam);
    vec3 c = albedo * (vKey.rgb * sun + vFill) + keyColor * (vKey.a * sun * grime) + vShine + vSeamLight * worn;
    c = max(c, 0.);
    gl_FragColor = vec4(sqrt(c * (c + .22) / (c * (c + .4) + .2)), 1.); // Filmic curve and gamma in one.
  }`;
