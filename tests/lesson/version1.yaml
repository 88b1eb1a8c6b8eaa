# A lesson as teachers have stored it, with every kind of number and question. Never edit it.
version: 1
title: A lamp and a floor
summary: One question of each kind

numbers:
  height: [2, 2.5, 3]
  power: {from: 4, to: 8, step: 0.5}
  higher: 2 * $height

scene:
  objects: [{name: floor, shape: plane, color: 0.5}]
  lights: [{name: lamp, position: [0, $height, 0], intensity: $power}]

steps:
  - title: Falloff
    text: The lamp's intensity is $power, and the floor's albedo is 0.5.
    pin: [0, 0, 0]
    watch: [lamp.distance]
    question:
      ask: The lamp will rise from $height to $higher. How bright will the mark be?
      measure: linear
      within: 0.002
      hint: Divide by the distance squared.
      mistakes:
        - {value: 0.5 * $power / $higher, say: That divides by the distance only once.}
    reveal:
      set: {lights.lamp.position.y: $higher}
      panel: inspector
      text: It is $answer.

  - text: The lamp will be turned up.
    question:
      ask: How will the mark look?
      measure: linear
      choices:
        - {text: Brighter, right: rises}
        - {text: The same, right: stays, say: More light arrives.}
        - {text: Darker, right: falls}
    reveal:
      set: {lights.lamp: {intensity: 20}}
      play: true

  - text: Now the model.
    question:
      ask: Make it Lambert.
      start: albedo * light * atten
      formula: albedo * light * atten * max(0, dot(N, L))

  - text: And a sum.
    question: {ask: "What is half of $height?", value: $height / 2}
