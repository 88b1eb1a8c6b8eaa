// The options that change a scene, for every command that takes one.
#pragma once

#include "cli/option.h"
#include "scene/source.h"

extern const OptionGroup scene_options;

// The first operand, with the options in the order given.
bool scene_options_source(const Arguments *arguments, SceneSource *source, GError **error);

// Opens it. A long load says on a terminal that it is working.
Scene *scene_options_open_source(const SceneSource *source, GError **error);

// Both at once.
Scene *scene_options_open(const Arguments *arguments, GError **error);
