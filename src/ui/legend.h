// Words that a picture needs to be understood: what each pane shows, and what its colours mean.
#pragma once

#include "ui/canvas.h"
#include "ui/shot.h"

// Draws over the top of the picture, and nothing if the picture is an ordinary one.
void legend_draw(const Canvas *screen, const Shot *shot, const Scene *scene);
