# The same ball in three bays. Directional light is equally bright everywhere, a point light fades
# with distance, and a spot light is a point light cut to a cone.
# Try: 1 2 3 switch each one, v shows one term of the lighting, i explains a point.
title: Directional, point and spot light, side by side
camera: {position: [0, 16, 20], target: [0, 0.5, -0.1], fov: 13.6}
ambient: [0.02, 0.025, 0.055]

objects:
  - {name: floor, shape: plane, color: 0.25}
  - {name: left-ball, shape: sphere, position: [-3.4, 0.9, -0.4], radius: 0.9}
  - {name: middle-ball, shape: sphere, position: [0, 0.9, -0.4], radius: 0.9}
  - {name: right-ball, shape: sphere, position: [3.3, 0.9, -0.4], radius: 0.9}
  - {name: left-screen, shape: box, position: [-1.6, 0.7, 0], size: [0.05, 1.4, 14], color: 0.02}
  - {name: right-screen, shape: box, position: [1.6, 0.7, 0], size: [0.05, 1.4, 14], color: 0.02}
  # Directional light has no position, so only a roof keeps it out of the other two bays.
  - {name: roof, shape: box, position: [33.4, 30, 0], size: [100, 0.01, 100], color: 0.02}

lights:
  - {name: sun, type: directional, direction: [0.5, -1, -0.1], color: "#ffe8a8"}
  - {name: bulb, type: point, position: [-0.2, 1.3, 2], color: "#ffa060", intensity: 3.8,
     range: 3.3}
  - {name: spot, type: spot, position: [3.1, 4.6, 1.9], direction: [0.2, -4.6, -1.9], inner: 16,
     outer: 18, color: "#88c8ff", intensity: 16}
