// Undo and redo, as whole scenes.
#pragma once

#include "scene/scene.h"

// Where a scene came from, and what has become of it.
typedef struct {
    int demo;     // the built-in one, or -1 for the user's own scene
    bool unsaved; // it holds work that is in no file
} Provenance;

typedef struct {
    Scene *scene;
    Provenance provenance;
    const char *change; // interned: what lies between this scene and its neighbour
    bool moves_camera;  // otherwise undoing leaves the camera where the user has since put it
} Revision;

// Starts as {0}.
typedef struct {
    GQueue undo; // of Revision, the latest at the head
    GQueue redo;
    bool joinable; // nothing has been undone since the latest change
} History;

void history_clear(History *history);

// Takes `before`. Changes of the same name in a row are undone as one.
void history_record(History *history, Revision before);

typedef enum {
    HISTORY_UNDO,
    HISTORY_REDO,
} HistoryWay;

// Swaps a scene for its neighbour, and returns the change's name, or NULL if there is none.
const char *history_step(History *history, HistoryWay way, Scene **scene, Provenance *provenance);
