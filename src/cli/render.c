// halflight render: one frame, as text or as an image.
#include "base/name.h"
#include "cli/commands.h"
#include "cli/scene_options.h"
#include "cli/view_options.h"
#include "terminal/detect.h"
#include "ui/shot.h"

#include <sys/ioctl.h>
#include <unistd.h>

typedef enum {
    FORMAT_TXT,
    FORMAT_ANS,
    FORMAT_PNG,
    FORMAT_PFM,
    FORMAT_FOR_STDOUT,
} Format;

static const char *const format_names[] = {"txt", "ans", "png", "pfm", NULL};
static const Option format_option = {"format", "FORMAT", "The format, where no extension gives it",
                                     .choices = format_names};

static bool choose_format(const Arguments *arguments, const char *path, Format *format,
                          GError **error) {
    const char *extension = path != NULL ? strrchr(path, '.') : NULL;
    int index = path == NULL        ? FORMAT_FOR_STDOUT
                : extension != NULL ? name_index(extension + 1, format_names)
                                    : -1;
    if (!arguments_choice(arguments, &format_option, &index, error)) {
        return false;
    }
    if (index < 0 && g_str_has_prefix(path, "/dev/")) {
        index = FORMAT_TXT;
    }
    *format = (Format)index;
    return index >= 0 ||
           fail_usage(error, "'%s' must end in .txt, .ans, .png or .pfm, unless --format is given",
                      path);
}

// A file does not depend on the terminal that it was made in.
static TerminalTraits destination(Format format) {
    TerminalTraits traits = {DEFAULT_COLUMNS, DEFAULT_ROWS, 2,
                             format == FORMAT_ANS ? DEPTH_TRUECOLOR : DEPTH_NONE};
    struct winsize size;
    if (format == FORMAT_FOR_STDOUT && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) {
        traits.depth = DEPTH_256;
        if (size.ws_col > 0 && size.ws_row > 1) {
            traits.columns = size.ws_col;
            traits.rows = size.ws_row - 1; // one is left for the prompt
        }
    }
    return traits;
}

static bool render_text(Shot *shot, const char *path, TerminalTraits traits, AppOptions options,
                        GError **error) {
    const ShotOptions drawing = {
        .look = {options.glyphs, options.depth_given ? options.depth : traits.depth, NULL,
                 options.light_background},
        .cell_aspect = options.cell_aspect > 0 ? options.cell_aspect : traits.cell_aspect,
        .samples = options.samples,
        .threads = 1,
    };
    g_auto(Grid) grid = {0};
    grid_resize(&grid, traits.columns, traits.rows);
    shot_draw(shot, &grid, (Rect){0, 0, grid.columns, grid.rows}, drawing);
    return export_text(path, &grid, error);
}

static bool run(const Arguments *arguments, GError **error) {
    const char *path = arguments_output(arguments);
    AppOptions options;
    Format format = FORMAT_TXT;
    if (!view_options_read(arguments, &options, error) ||
        !choose_format(arguments, path, &format, error)) {
        return false;
    }
    const bool is_image = format == FORMAT_PNG || format == FORMAT_PFM;
    TerminalTraits traits = destination(format);
    int width = DEFAULT_IMAGE_WIDTH;
    int height = DEFAULT_IMAGE_HEIGHT;
    if (is_image
            ? !view_options_size(arguments, SIZE_IN_PIXELS, &width, &height, error)
            : !view_options_size(arguments, SIZE_IN_CELLS, &traits.columns, &traits.rows, error)) {
        return false;
    }
    g_autoptr(Scene) scene = scene_options_open(arguments, error);
    if (scene == NULL) {
        return false;
    }

    g_auto(Shot) shot = {0};
    shot_prepare(&shot, scene, scene_start(scene));
    if (!is_image) {
        return render_text(&shot, path, traits, options, error);
    }
    const ShotOptions drawing = {.samples = options.samples, .threads = options.threads};
    const ImageSource source = shot_image(&shot, width, height, drawing, format == FORMAT_PFM);
    return (format == FORMAT_PNG ? export_png : export_pfm)(path, &source, error);
}

static const OptionGroup render_options = {
    "Output", (const Option *const[]){&output_option, &format_option, NULL}};

const Command render_command = {
    "render",
    "[SCENE]",
    "One frame, to stdout or to -o FILE (.txt .ans .png .pfm)",
    0,
    1,
    run,
    {&render_options, &scene_options, &picture_options, &playback_options},
};
