# The sun, a point light and a spot light through a whole day. The camera looks a little south of
# west, so the morning sun comes over its left shoulder, and sun and moon set between the shapes.
# Try: 1 2 3 switch each light, m changes the model, 7 8 9 0 jump through the day, n moves on.
title: Sun, lantern and spot light through a whole day
camera: {position: [9.6, 2.9, -2.8], target: [0, 1.83, 0], fov: 38}
shading: {model: lambert}
ambient: [0.022, 0.028, 0.06]

objects:
  - {name: sea, shape: plane, position: [0, -0.5, 0], color: "#005898", reflectivity: 0.16}
  - {name: floor, shape: cylinder, position: [2, -0.5, -0.6], radius: 6.4, height: 1,
     color: "#746c66"}
  - {name: ball, shape: sphere, position: [0, 1.75, 0.1], radius: 1.75, color: "#ff8868",
     specular: 0.7, shininess: 24, roughness: 0.35}
  - {name: block, shape: box, position: [2, 0.84, 2.85], size: 1.68, rotation: [0, -12, 0],
     color: "#ffe8a8", specular: 0.4, shininess: 12, roughness: 0.5}
  - {name: cone, shape: cone, position: [-0.7, 1.9, -3.65], radius: 1.25, height: 3.8,
     color: "#58bca4", specular: 0.6, shininess: 16, roughness: 0.4}

lights:
  - {name: lantern, type: point, position: [3.1, 0.8, 0.1], color: "#ffb060", intensity: 2.2,
     range: 9}
  - {name: spot, type: spot, position: [1.1, 4.6, -2.9], direction: [-0.1, -1, -0.06], inner: 21,
     outer: 26, color: "#88bcff", intensity: 26}

day:
  length: 60
  start: "09:36"
  noon: 42
  clouds: 0.3
  skylight: 0.35
  sun:
    intensity: [[0.24, 0], [0.3, 0.8], [0.5, 1.1], [0.72, 1], [0.76, 0]]
  moon:
    intensity: [[0, 0.3], [0.22, 0.25], [0.27, 0], [0.73, 0], [0.8, 0.25], [1, 0.3]]
  # The sea mirrors the sky from dusk to dawn, and stays deep blue by day.
  reflection: [[0.28, 1], [0.36, 0.05], [0.62, 0.05], [0.71, 1]]
