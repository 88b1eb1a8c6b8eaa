# The shadow tells the time: compare it with the clock below. The red marks are 6, 9, 12, 15 and
# 18 o'clock, from left to right.
# Try: Space stops the day, < and > step it by an hour, T types a time.
title: A sundial that agrees with the clock
camera: {position: [-2, 8, 9], target: [0, 0, -0.75], fov: 25}
ambient: [0.008, 0.012, 0.05]

objects:
  - {name: lawn, shape: plane, position: [0, -0.6, 0], color: "#184828"}
  - {name: dial, shape: cylinder, position: [0, -0.3, -1], radius: 3.6, height: 0.6,
     color: "#e0d0b0"}
  # The rod lies along the axis that the sun turns round: northward, and 90 - noon degrees up.
  - {name: rod, shape: cylinder, position: [0, 1.034, -0.868], rotation: [-40, 0, 0], radius: 0.23,
     height: 2.7, color: "#c06818"}
  # Seen from the rod's foot, hour h is A degrees from north: tan A = cos(noon) tan(15 (h - 12)).
  - &red {name: hour6, position: [-2.83, 0, 0], shape: cylinder, radius: 0.33, height: 0.02,
          color: "#e02010"}
  - &blue {name: hour7, position: [-3, 0, -1.05], shape: cylinder, radius: 0.2, height: 0.02,
           color: "#0838a0"}
  - {<<: *blue, name: hour8, position: [-2.79, 0, -2.1]}
  - {<<: *red, name: hour9, position: [-2.27, 0, -2.96]}
  - {<<: *blue, name: hour10, position: [-1.57, 0, -3.55]}
  - {<<: *blue, name: hour11, position: [-0.8, 0, -3.89]}
  - {<<: *red, name: hour12, position: [0, 0, -4]}
  - {<<: *blue, name: hour13, position: [0.8, 0, -3.89]}
  - {<<: *blue, name: hour14, position: [1.57, 0, -3.55]}
  - {<<: *red, name: hour15, position: [2.27, 0, -2.96]}
  - {<<: *blue, name: hour16, position: [2.79, 0, -2.1]}
  - {<<: *blue, name: hour17, position: [3, 0, -1.05]}
  - {<<: *red, name: hour18, position: [2.83, 0, 0]}

day:
  length: 60
  start: "09:00"
  noon: 40
  skylight: 0.06
  sun:
    intensity: [[0.24, 0], [0.28, 1.8], [0.5, 1.3], [0.72, 1.8], [0.76, 0]]
  # This moon stays opposite the sun, so its shadow tells the time as well, twelve hours out.
  moon:
    intensity: [[0.22, 0.7], [0.26, 0], [0.74, 0], [0.78, 0.7]]
