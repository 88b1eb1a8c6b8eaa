# One glowing panel in the ceiling. A shadow is sharp where its object meets the floor, and grows
# softer with distance, because part of the panel shows round the edge.
# Try: v shows the shadow alone, and typing :lights.panel={size: 0.5, intensity: 220} hardens it.
title: Soft shadows in a room under an area light
camera: {position: [0, 4.4, 10.5], target: [0, 1.3, 0], fov: 28}
ambient: [0.06, 0.05, 0.05]

objects:
  - {name: floor, shape: plane, color: "#e0dcd8"}
  - {name: back-wall, shape: box, position: [0, 2.5, -2.6], size: [8.4, 5, 0.2], color: "#787c88"}
  - {name: red-wall, shape: box, position: [-4.1, 2.5, 0.5], size: [0.2, 5, 6], color: "#f05040"}
  - {name: green-wall, shape: box, position: [4.1, 2.5, 0.5], size: [0.2, 5, 6], color: "#48c070"}
  - {name: table, shape: cylinder, position: [-1.6, 1.8, 0.2], radius: 1.3, height: 0.2,
     color: "#e09040"}
  - {name: leg, shape: cone, position: [-1.6, 1, 0.2], radius: 0.45, height: 2, color: "#e09040"}
  - {name: ball, shape: sphere, position: [1.6, 1.15, 0.6], radius: 1.15, color: "#70b8ff"}

lights:
  - {name: panel, type: area, position: [0, 4.9, 1.6], size: [3, 2.4], color: "#fff8f0",
     intensity: 8.5, samples: 16}
