#include "cli/commands.h"
#include "cli/scene_options.h"
#include "cli/view_options.h"

static bool run(const Arguments *arguments G_GNUC_UNUSED, GError **error) {
    return fail(error, "not built yet");
}

const Command view_command = {"",
                              "[SCENE]",
                              "An animation (.cast .gif)",
                              0,
                              1,
                              run,
                              {&scene_options, &picture_options, &playback_options}};
