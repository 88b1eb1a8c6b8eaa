version: 1
title: "Every kind of value, as version 1 saves it"
ambient: [0.01, 0.02, 0.03]
background: "#102030"

camera:
  position: [1, 2, 9]
  fov: 36

shading:
  model: custom
  formula: "float d = dot(N, L);\nreturn albedo * light * atten * saturate(d);"
  tonemap: reinhard

switches:
  area: false

view:
  ramp: " .oO"

compare:
  path: shading.shadows
  left: "off"

objects:
  - {name: floor, shape: plane, color: 0.6, pattern: checker, pattern_color: 0.3, pattern_size: 2}
  - {name: "공", shape: sphere, radius: 1.25, color: "#f0503c", specular: 0.6, shininess: 48}
  - {name: box, shape: box, rotation: [0, 30, 0], size: [1, 2, 1], reflectivity: 0.5}
  - {name: cylinder, shape: cylinder, radius: 0.5, height: 3, roughness: 0.4, metallic: 1}
  - {name: cone, shape: cone, position: [3, 1, 0], tessellate: 12}
  - {name: torus, shape: torus, scale: [1, 2, 1], tube: 0.25}

lights:
  - {name: directional, type: directional, direction: [-1, -1, -1], shadow_strength: 0.5}
  - {name: lamp, type: point, intensity: 25, position: [3, 4, 0], range: 10, falloff: polynomial,
     coefficients: [1, 0.1, 0.2], curve: [[0, 0, step], ["18:10", 1, linear]]}
  - {name: spot, type: spot, enabled: false, inner: 10, outer: 15, edge: smooth}
  - {name: area, type: area, size: [1, 2], samples: 16}

day:
  start: "07:12"
  date: 2024-01-01
  place: [37.5665, 126.978]
  sky: atmosphere
  sun:
    intensity: [[0.25, 0, 0, 4], [0.5, 1], [0.75, 0]]
    color: [[0.25, "#ff8844"], [0.5, 1]]
