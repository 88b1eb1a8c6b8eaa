# A hard case for the wire: a black and white floor, seen again in a mirror, under drifting clouds.
camera: {position: [0, 3, 7], target: [0, 1, 0]}
shading: {model: ggx}
objects:
  - {shape: plane, pattern: checker, color: 0.9, pattern_color: 0.05}
  - {shape: sphere, position: [-1.5, 1, 0], reflectivity: 0.8}
  - {shape: torus, position: [1.5, 1, 0], rotation: [60, 0, 0], color: orange, specular: 1}
lights: [{type: area, position: [0, 4, 1], intensity: 4}]
day: {sky: atmosphere, clouds: 0.6}
