# Night falls, and the lamps come on. Each has a `curve`, which multiplies its intensity through
# the day: the left one snaps on at 17:55, and the right one warms up from 18:05.
# Try: t then Shift-Tab edits a lamp's curve, 9 goes back to sunset, 2 switches the lamps.
title: A street at dusk, where the lamps come on by a curve
camera: {position: [19, 2.6, 0], target: [0, 3.1, 0], fov: 28}
ambient: [0.035, 0.035, 0.06]

objects:
  - {name: road, shape: plane, color: "#686470"}

  # A roof is a box turned on its edge, half sunk into the house.
  - {name: red-house, shape: box, position: [-1, 1.9, 5.4], size: [3, 3.8, 4], color: "#d87058"}
  - {name: red-roof, shape: box, position: [-1, 3.8, 5.4], rotation: [45, 0, 0], size: 2.83,
     color: "#904838"}
  - {name: red-door, shape: box, position: [0.5, 1.1, 6.2], size: [0.1, 2.2, 1.1], color: 0.02}
  - {name: red-window, shape: box, position: [0.5, 2.1, 4.5], size: [0.1, 1.2, 1.1], color: gold}

  - {name: green-house, shape: box, position: [-1, 1.5, -0.2], size: [3, 3, 4], color: "#70a890"}
  - {name: green-roof, shape: box, position: [-1, 3, -0.2], rotation: [45, 0, 0], size: 2.83,
     color: "#904838"}
  - {name: green-door, shape: box, position: [0.5, 1.1, 0.6], size: [0.1, 2.2, 1.1], color: 0.02}
  - {name: green-window, shape: box, position: [0.5, 1.7, -1], size: [0.1, 1.2, 1.1], color: gold}

  - {name: blue-house, shape: box, position: [-1, 2.2, -5.6], size: [3, 4.4, 4], color: "#7090d0"}
  - {name: blue-roof, shape: box, position: [-1, 4.4, -5.6], rotation: [45, 0, 0], size: 2.83,
     color: "#904838"}
  - {name: blue-door, shape: box, position: [0.5, 1.1, -6.4], size: [0.1, 2.2, 1.1], color: 0.02}
  - {name: blue-window, shape: box, position: [0.5, 2.5, -4.7], size: [0.1, 1.2, 1.1], color: gold}

  - {name: left-post, shape: cylinder, position: [2, 1.7, 2.4], radius: 0.09, height: 3.4,
     color: 0.03}
  - {name: left-globe, shape: sphere, position: [2, 3.7, 2.4], radius: 0.42}
  - {name: right-post, shape: cylinder, position: [2, 1.7, -2.6], radius: 0.09, height: 3.4,
     color: 0.03}
  - {name: right-globe, shape: sphere, position: [2, 3.7, -2.6], radius: 0.42}

# No surface glows, so each lamp hangs just in front of its globe and shines on it.
lights:
  - {name: left-lamp, type: point, position: [3.2, 3.6, 2.25], color: "#ffd090", intensity: 12,
     shadow_strength: 0,
     curve: [["00:00", 1, step], ["06:00", 0, step], ["17:55", 1]]}
  - {name: right-lamp, type: point, position: [3.2, 3.6, -2.45], color: "#ffd090", intensity: 12,
     shadow_strength: 0,
     curve: [["05:40", 1], ["06:00", 0], ["18:05", 0], ["18:25", 1]]}

day:
  length: 180
  start: "17:42"
  noon: 42
  clouds: 0.3
