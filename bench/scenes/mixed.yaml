# One of each primitive with Blinn-Phong highlights, under three lights with shadows.
camera: {position: [0, 2.5, 8], target: [0, 1, 0], fov: 44}
shading: {model: blinn-phong}
ambient: 0.02
background: [0.1, 0.2, 0.4]

objects:
  - {shape: plane, color: 0.6}
  - {shape: sphere, position: [0, 1, -0.5], color: [0.8, 0.2, 0.2], specular: 0.5}
  - {shape: box, position: [-2.8, 0.75, 0], size: 1.5, rotation: [0, 30, 0],
     color: [0.2, 0.7, 0.3], specular: 0.5}
  - {shape: cylinder, position: [2.8, 1, -0.5], radius: 0.7, color: [0.2, 0.3, 0.8], specular: 0.5}
  - {shape: cone, position: [1.5, 0.75, 2], radius: 0.6, height: 1.5, color: [0.8, 0.8, 0.2],
     specular: 0.5}
  - {shape: torus, position: [-1.2, 0.7, 2.3], radius: 0.7, tube: 0.25, rotation: [40, 0, 0],
     color: 0.8, specular: 0.5}

lights:
  - {type: directional, direction: [-1, -0.8, -0.4], intensity: 0.5}
  - {type: point, position: [-2, 3, 3], color: [1, 0.7, 0.4], intensity: 5}
  - {type: spot, position: [2.5, 4, 2], direction: [0, -1, 0], inner: 26, outer: 37, edge: smooth,
     color: [0.6, 0.8, 1], intensity: 10}
