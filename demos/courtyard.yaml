# The sun, a point light and a spot light through a whole day. The camera looks a little south of
# west, so that the sun goes down behind the shapes.
title: Sun, lantern and spot light through a whole day
camera: {position: [0, 2.3, 9], target: [0, 1.35, 0], fov: 36}
shading: {model: lambert}
ambient: [0.01, 0.012, 0.025]

objects:
  - {name: floor, shape: plane, color: "#b9a58c", pattern: checker, pattern_color: "#a8947c", pattern_size: 2}
  - {name: ball, shape: sphere, position: [0, 1.25, 0], radius: 1.25, color: "#f0503c",
     specular: 0.6, shininess: 48, roughness: 0.35}
  - {name: block, shape: box, position: [-3.1, 0.8, 0.3], size: 1.6, rotation: [0, -25, 0],
     color: "#38b8b0", specular: 0.3, roughness: 0.5}
  - {name: cone, shape: cone, position: [3.1, 1.25, 0.2], radius: 1, height: 2.5, color: "#f8c838",
     specular: 0.5, roughness: 0.4}

lights:
  - {name: lantern, type: point, position: [-1.7, 1.5, 2.4], color: "#ffb868", intensity: 3.5, range: 9}
  - {name: spot, type: spot, position: [1.6, 4, 2.4], direction: [0.4, -1, -0.5], inner: 18, outer: 27,
     color: "#b8d8ff", intensity: 14}

day: {length: 60, start: "09:36", noon: 55}
