title: Faces, vertices and pixels
summary: What is lost when lighting is worked out less often

numbers:
  around: [16, 12, 20, 24]
  rings: $around / 2
  width: [1920, 1280, 2560]
  tall: $width * 9 / 16

scene:
  camera: {position: [0, 3.8, 8], target: [0, 0.7, 0], fov: 21}
  shading: {model: blinn-phong}
  background: "#101828"
  ambient: 0.04
  objects:
    - {name: floor, shape: box, position: [0, -0.1, 0], size: [9, 0.2, 5], color: "#8090a8", tessellate: 1}
    - {name: ball, shape: sphere, position: [-1.3, 1, 0], color: "#b02820", specular: 1, shininess: 120,
       tessellate: 10}
  lights:
    - {name: sun, type: directional, direction: [0.6, -0.5, -0.6], intensity: 0.6}
    - {name: spot, type: spot, position: [1.7, 3, 0.6], direction: [0, -1, 0], inner: 16, outer: 23,
       intensity: 20, color: "#ffe0a0"}

steps:
  - title: At every pixel
    text: >
      These shapes are made of triangles. The floor is one rectangle, with vertices only at its corners.
    set: {view.count: true}
