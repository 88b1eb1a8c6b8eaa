EXTRA_DIST += bench/scenes
