# Clay, plastic, gold and a mirror under the GGX model. Roughness spreads a highlight; a metal has
# no diffuse light, and tints its highlight.
# Try: m compares the other models, v shows diffuse and specular apart, o orbits, e edits a ball.
title: Clay, plastic, gold and a mirror
camera: {position: [0, 1.1, 20], target: [0, 1.05, 0], fov: 15.5}
shading: {model: ggx, tonemap: neutral}
ambient: [0.04, 0.04, 0.06]

# GGX reads roughness and metallic. Specular and shininess are for the Phong models.
objects:
  - {name: floor, shape: plane, color: "#384058", reflectivity: 0.15}
  - {name: clay, shape: sphere, position: [-3.3, 1, 0], color: "#d89878", roughness: 1}
  - {name: plastic, shape: sphere, position: [-1.1, 1, 0], color: "#d81838", roughness: 0.35,
     specular: 1, shininess: 60}
  - {name: gold, shape: sphere, position: [1.1, 1, 0], color: "#ffbc48", roughness: 0.58,
     metallic: 1, specular: 1, shininess: 12}
  - {name: mirror, shape: sphere, position: [3.3, 1, 0], roughness: 0.25, metallic: 1,
     reflectivity: 0.9}

lights:
  - {name: lamp, type: point, position: [4, 3, 6], color: "#ffe0c0", intensity: 40,
     curve: [["05:00", 1], ["07:00", 0], ["17:00", 0], ["19:00", 1]]}

day:
  length: 240
  start: "13:30"
  noon: 42
  clouds: 0.3
  skylight: 0.4
  reflection: 1
  sun: {intensity: 1.5}
