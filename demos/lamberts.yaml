# One snowman, lit by the sun alone. Lambert, on the left, is black wherever it faces away from
# the light. Half-Lambert, on the right, wraps the light round, so the dark side keeps its shape.
# Try: h and l walk round it, i explains a point, p plots both curves.
title: Lambert beside half-Lambert
camera: {position: [0, 2.6, 11], target: [0, 2.05, 0], fov: 20}
compare: {path: shading.model, left: lambert, right: half-lambert}
background: "#204080"

objects:
  - {name: snow, shape: plane, color: "#6078a8"}
  - {name: body, shape: sphere, position: [0, 1.2, 0], radius: 1.45}
  - {name: head, shape: sphere, position: [0, 3.25, 0], radius: 1}
  - {name: nose, shape: cone, position: [-0.75, 3.1, 1.05], rotation: [90, -35, 0], radius: 0.22,
     height: 0.9, color: "#ff6000"}
  - {name: left-eye, shape: sphere, position: [-0.7, 3.55, 0.58], radius: 0.13, color: 0.01}
  - {name: right-eye, shape: sphere, position: [-0.05, 3.55, 0.9], radius: 0.13, color: 0.01}

lights:
  - {name: sun, type: directional, direction: [1, -0.45, -0.3], color: "#fff4e0",
     shadow_strength: 0.6}
