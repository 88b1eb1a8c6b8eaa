# The sun comes up at its true speed, in a day of 86400 seconds, whenever you open this. No
# colour in the sky is painted: it is sunlight, scattered by air.
# Try: ] hurries it, , and . step ten minutes, z follows your own clock, w paints the sky instead.
title: A sunrise in real time, through scattering air
camera: {position: [-16, 2.2, 0], target: [0, 2.3, 0], fov: 30}
# Under Lambert, a sun this low would leave the ground and the near side of the stones black.
shading: {model: half-lambert}
ambient: [0.015, 0.015, 0.03]

objects:
  - {name: plain, shape: plane, color: "#a0b880"}
  - {name: left-post, shape: box, position: [0, 2.2, -1.8], size: [1.2, 4.4, 1.4], color: 0.5}
  - {name: right-post, shape: box, position: [0, 2.2, 1.8], size: [1.2, 4.4, 1.4], color: 0.5}
  - {name: lintel, shape: box, position: [0, 4.9, 0], size: [1.3, 1, 5.8], color: 0.5}
  - {name: left-stone, shape: box, position: [0, 1.6, -5.3], size: [2, 3.4, 1], color: 0.5,
     rotation: [3, 10, 0]}
  - {name: right-stone, shape: box, position: [0, 1.3, 5.3], size: [2, 2.8, 1], color: 0.5,
     rotation: [-3, -10, 0]}

day:
  length: 86400
  start: "06:08"
  noon: 50
  sky: atmosphere
  haze: 0.15
  skylight: 0.4
  # Low sunlight loses most of its strength in the air, so this curve makes some of it up.
  sun: {intensity: [["06:00", 7], ["07:30", 1.2], ["16:30", 1.2], ["18:00", 7]]}
