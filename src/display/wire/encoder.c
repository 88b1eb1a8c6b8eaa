#include "display/wire/encoder.h"

#include "display/wire/exact.h"
#include "display/wire/pens.h"
#include "display/wire/plain.h"
#include "display/wire/staleness.h"

#include <math.h>

enum {
    LEAST_BUDGET = 48,
    MOST_PLANS = 4,
};

// Prices are in error for each byte: see stroke.h. The picture stays between a PSNR of about 48 dB,
// which the lowest price gives, and 41.4 dB, which is this error in the mean cell.
static const float lowest_price = 2;
static const float first_price = 6;
static const float highest_price = LEFTOVER_ERROR / 50; // bare screen is always worth painting
static const float most_mean_error = 28;

// Under a budget the price is set to plan this many times what will fit, and the best is kept.
static const float ample_choice = 2;

// Seconds.
static const double rest_time = 0.25;
static const double longest_rest_time = 3;
static const double catch_up_interval = 0.02;

static const char frame_start[] = "\033[?2026h";
static const char frame_end[] = "\033[?2026l";

struct Encoder {
    Grid wanted;
    Grid shown;
    Grid plain; // scratch, for terminals without Unicode
    Dialect dialect;
    Pen pen;
    bool exact;
    bool behind; // the last write left out more than the eye would forgive
    double changed_at;
    double written_at;

    float quality_price;   // the highest that keeps the picture good
    float budget_price;    // the lowest that fitted the last budget
    float bytes_per_guess; // what plans have really cost
    float *errors;
    GArray *strokes;
};

// What stands between the screen and the wanted grid.
typedef struct {
    double error;
    bool unblendable; // cells that are not text, and that strokes cannot paint
} Survey;

typedef struct {
    float price;
    double gain;
    float bytes;
} Plan;

Encoder *encoder_new(void) {
    Encoder *encoder = g_new0(Encoder, 1);
    encoder->exact = true;
    encoder->quality_price = first_price;
    encoder->bytes_per_guess = 1;
    encoder->strokes = g_array_new(FALSE, FALSE, sizeof(Stroke));
    return encoder;
}

void encoder_free(Encoder *encoder) {
    grid_clear(&encoder->wanted);
    grid_clear(&encoder->shown);
    grid_clear(&encoder->plain);
    g_free(encoder->errors);
    g_array_unref(encoder->strokes);
    g_free(encoder);
}

static bool same_size(const Grid *a, const Grid *b) {
    return a->columns == b->columns && a->rows == b->rows;
}

static void copy_grid(Grid *to, const Grid *from) {
    if (!same_size(to, from)) {
        grid_resize(to, from->columns, from->rows);
    }
    memcpy(to->cells, from->cells, sizeof(Cell) * from->columns * from->rows);
}

// A clock that ticks in the status line does not keep the picture from resting.
static bool same_picture(const Grid *a, const Grid *b) {
    if (!same_size(a, b)) {
        return false;
    }
    for (int i = 0; i < a->columns * a->rows; i++) {
        const bool text = a->cells[i].style & b->cells[i].style & CELL_TEXT;
        if (!text && !exact_match(&a->cells[i], &b->cells[i])) {
            return false;
        }
    }
    return true;
}

void encoder_forget_screen(Encoder *encoder) {
    grid_clear(&encoder->shown);
    grid_clear(&encoder->wanted);
    encoder->exact = true;
}

void encoder_aim(Encoder *encoder, const Grid *grid, Dialect dialect, double now) {
    if (!dialect.unicode) {
        copy_grid(&encoder->plain, grid);
        plain_replace_glyphs(&encoder->plain);
        grid = &encoder->plain;
    }
    if (!same_picture(&encoder->wanted, grid)) {
        encoder->changed_at = now;
    }
    copy_grid(&encoder->wanted, grid);
    encoder->dialect = dialect;
    encoder->exact = false;
}

// Measures every cell, and sends the text.
static Survey survey_screen(Encoder *encoder, Redraw redraw) {
    StalenessOfRow *measure = LANES_PICK(staleness_of_row);
    const int columns = redraw.wanted->columns;
    Survey survey = {0};
    for (int y = 0; y < redraw.wanted->rows; y++) {
        const RowStaleness row = measure(grid_at(redraw.wanted, 0, y), grid_at(redraw.shown, 0, y),
                                         columns, encoder->errors + y * columns);
        if (row.text) {
            exact_send_text(redraw, y);
        }
        survey.error += row.error;
        survey.unblendable |= row.unblendable;
    }
    return survey;
}

static Plan plan_strokes(Encoder *encoder, float price) {
    const Grid *wanted = &encoder->wanted;
    GArray *strokes = g_array_set_size(encoder->strokes, 0);
    for (int y = 0; y < wanted->rows; y++) {
        stroke_find_all(wanted, y, encoder->errors + y * wanted->columns, price, encoder->dialect,
                        strokes);
    }
    Plan plan = {price};
    for (guint i = 0; i < strokes->len; i++) {
        plan.gain += g_array_index(strokes, Stroke, i).gain;
        plan.bytes += g_array_index(strokes, Stroke, i).bytes;
    }
    return plan;
}

// After a sudden change the price is raised at once, so that a coarse picture comes before a fine
// part of one.
static Plan plan_to_fit(Encoder *encoder, float room) {
    Plan plan = plan_strokes(encoder, MAX(encoder->quality_price, encoder->budget_price));
    for (int i = 1; i < MOST_PLANS && plan.bytes > 2 * ample_choice * room; i++) {
        const float price = MIN(plan.price * plan.bytes / (ample_choice * room), highest_price);
        const Plan coarser = plan_strokes(encoder, price);
        if (coarser.bytes < room) {
            return plan_strokes(encoder, plan.price);
        }
        plan = coarser;
    }
    return plan;
}

// A calm picture is drawn finely, since the eye has time for it and it costs little. One in motion
// is let slip, down to the worst that passes unnoticed.
static void adjust_quality(Encoder *encoder, float bytes, float error) {
    const float cells = (float)encoder->wanted.columns * encoder->wanted.rows;
    const float easy_bytes = 1500 + cells / 4;
    const float change = MIN(sqrtf(bytes / easy_bytes), most_mean_error * cells / MAX(error, 1));
    encoder->quality_price = MAX(encoder->quality_price * CLAMP(change, 0.8f, 1.1f), lowest_price);
}

// Returns whether the budget allowed all that the eye would notice.
static bool paint_strokes(Encoder *encoder, Redraw redraw, double error) {
    const size_t start = redraw.printer->out->len;
    const float room = (float)MAX(redraw_room(redraw), LEAST_BUDGET) / encoder->bytes_per_guess;
    const Plan plan = plan_to_fit(encoder, room);
    const float price = plan.price;
    const float guess = plan.bytes > room ? stroke_keep_best(encoder->strokes, room) : plan.bytes;
    error +=
        pens_paint(redraw, (Stroke *)encoder->strokes->data, (int)encoder->strokes->len, price);

    const float bytes = (float)(redraw.printer->out->len - start);
    const bool cut_short = guess > 0 && redraw_room(redraw) == 0;
    if (bytes > 0) {
        const float ratio = cut_short ? encoder->bytes_per_guess * 1.1f : bytes / guess;
        encoder->bytes_per_guess += (MIN(ratio, 3) - encoder->bytes_per_guess) / 4;
    }
    if (price > encoder->quality_price || plan.bytes > room || cut_short) {
        const float change = sqrtf(plan.bytes / (ample_choice * room));
        encoder->budget_price = MIN(price * CLAMP(change, 0.5f, 1.5f), highest_price);
        return false;
    }
    encoder->budget_price = 0;
    adjust_quality(encoder, bytes, (float)(error - plan.gain));
    return true;
}

static void write_cells(Encoder *encoder, Printer *printer, double now, size_t budget) {
    Redraw redraw = {&encoder->wanted, &encoder->shown, printer, printer->out->len + budget};
    if (!same_size(redraw.shown, redraw.wanted)) {
        grid_resize(redraw.shown, redraw.wanted->columns, redraw.wanted->rows);
        const size_t count = (size_t)redraw.wanted->columns * redraw.wanted->rows;
        encoder->errors = g_renew(float, encoder->errors, count + WIDEST_LANES);
        printer_clear_screen(printer);
    }
    const Survey survey = survey_screen(encoder, redraw);
    if (budget == 0) {
        encoder->behind = true;
        return;
    }
    // Text that changes in every frame must not shut the picture out.
    redraw.limit = MAX(redraw.limit, printer->out->len + budget / 2);
    // On a slow link, the picture is first brought to good all over, and only then to exact.
    if (now >= encoder->changed_at + (encoder->budget_price > 0 ? longest_rest_time : rest_time)) {
        encoder->budget_price = 0;
        encoder->exact = exact_send_all(redraw);
        encoder->behind = false;
        return;
    }
    encoder->behind = survey.unblendable && !exact_send_unblendable(redraw);
    encoder->behind |= !paint_strokes(encoder, redraw, survey.error);
}

void encoder_write(Encoder *encoder, double now, size_t budget, GString *out) {
    if (encoder->exact) {
        return;
    }
    const size_t start = out->len;
    const bool synchronized = encoder->dialect.synchronized;
    g_string_append(out, synchronized ? frame_start : "");
    const size_t empty = out->len;
    Printer printer = {out,     encoder->dialect, encoder->wanted.columns,
                       UNKNOWN, UNKNOWN,          encoder->pen};
    write_cells(encoder, &printer, now, budget == 0 ? 0 : CLAMP(budget, LEAST_BUDGET, INT_MAX));
    if (out->len == empty) {
        g_string_truncate(out, start);
    } else if (synchronized) {
        g_string_append(out, frame_end);
    }
    encoder->pen = printer.pen;
    encoder->written_at = now;
}

double encoder_due(const Encoder *encoder) {
    if (encoder->exact) {
        return INFINITY;
    }
    const double soon = encoder->written_at + catch_up_interval;
    return encoder->behind ? soon : MAX(soon, encoder->changed_at + rest_time);
}
