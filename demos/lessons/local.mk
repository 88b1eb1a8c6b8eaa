lesson_files += demos/lessons/gamma.yaml demos/lessons/normals.yaml demos/lessons/lambert.yaml \
	demos/lessons/half-lambert.yaml demos/lessons/ambient.yaml demos/lessons/directional.yaml \
	demos/lessons/point.yaml demos/lessons/spot.yaml demos/lessons/area.yaml \
	demos/lessons/specular.yaml demos/lessons/formula.yaml demos/lessons/day.yaml \
	demos/lessons/blue-sky.yaml demos/lessons/bugs.yaml demos/lessons/vertices.yaml
