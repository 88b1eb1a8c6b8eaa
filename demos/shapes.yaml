# Box, sphere, cone, torus and cylinder, standing on the sixth shape, a plane. Each can be moved,
# turned and stretched.
# Try: o orbits, v shows the normals, e edits a shape, g changes the glyphs.
title: All six shapes
camera: {position: [0, 6.2, 13], target: [0, 0.85, 0], fov: 26.5}
shading: {model: blinn-phong}
ambient: [0.05, 0.06, 0.1]
background: "#183058"

objects:
  - {shape: plane, color: "#283858"}
  - {shape: box, position: [-4.2, 0.9, -2.4], size: 1.8, rotation: [0, 62, 0], color: "#ffd060"}
  - {shape: sphere, position: [-1.8, 1, 3.5], radius: 1, color: "#ff7060", specular: 0.5}
  - {shape: torus, position: [-0.1, 1.5, -2.2], rotation: [55, -15, 0], radius: 1.25, tube: 0.45,
     color: "#c090ff", specular: 0.5}
  - {shape: cone, position: [1.8, 1.15, 3], radius: 1, height: 2.3, color: "#60e0b0",
     specular: 0.5}
  - {shape: cylinder, position: [4.1, 1.15, -1.8], radius: 0.9, height: 2.3, color: "#68b8ff",
     specular: 0.5}

lights:
  - {name: sun, type: directional, direction: [0.6, -0.9, -0.6], color: "#fff4e0"}
