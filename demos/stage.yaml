# Red, green and blue spots add up to white. Where the figure blocks one of them, the other two
# are left, so its shadows are cyan, magenta and yellow.
# Try: y shows one light alone, s takes the shadows away, e aims a spot.
title: A stage where red, green and blue spots add up to white
camera: {position: [0, 4.2, 15], target: [0, 2.3, 0], fov: 27}
ambient: 0.012

objects:
  - {name: boards, shape: box, position: [0, -0.5, 2], size: [30, 1, 8], color: 0.7}
  - {name: backdrop, shape: box, position: [0, 4, -2], size: [30, 8, 0.2], color: 0.4}
  - {name: gown, shape: cone, position: [0, 1.2, 1.2], radius: 0.9, height: 2.4, color: 0.55}
  - {name: head, shape: sphere, position: [0, 2.45, 1.2], radius: 0.6, color: 0.55}

lights:
  - {name: red, type: spot, position: [-6, 2.5, 10], direction: [5.7, -0.2, -11], inner: 16,
     outer: 18, color: [1, 0.02, 0.02], intensity: 175}
  - {name: green, type: spot, position: [0, 0.4, 8.5], direction: [0, 2.1, -10.5], inner: 18,
     outer: 20, color: [0.02, 1, 0.02], intensity: 105}
  - {name: blue, type: spot, position: [6, 2.5, 10], direction: [-5.7, -0.2, -11], inner: 16,
     outer: 18, color: [0.02, 0.06, 1], intensity: 175}
