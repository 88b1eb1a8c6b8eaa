#include "display/wire/painter.h"

#include "display/wire/pens.h"
#include "display/wire/staleness.h"

#include <math.h>

enum {
    MOST_PLANS = 5,
};

static const float lowest_price = 5; // gives a PSNR of about 45 dB
static const float first_price = 6;
static const float highest_sudden_price = 1000;
static const float highest_price = LEFTOVER_ERROR / 50; // bare screen is always worth painting

// Of the mean cell.
static const float most_error = 28; // 41.4 dB
static const float sudden_error = 12000;

// Under a budget the price is set to plan this many times what will fit, and the best is kept.
static const float ample_choice = 2;

typedef struct {
    Redraw redraw;
    const float *errors;
    float room;  // in guessed bytes
    bool sudden; // much of the picture is new
} Task;

typedef struct {
    float price;
    float bytes; // guessed
    double gain;
} Plan;

Painter painter_start(void) {
    return (Painter){first_price, 0, 1, g_array_new(FALSE, FALSE, sizeof(Stroke))};
}

void painter_clear(Painter *painter) {
    g_array_unref(painter->strokes);
}

static Plan plan_strokes(Painter *painter, const Task *task, float price) {
    const Grid *wanted = task->redraw.wanted;
    GArray *strokes = g_array_set_size(painter->strokes, 0);
    for (int y = 0; y < wanted->rows; y++) {
        stroke_find_all(wanted, y, task->errors + y * wanted->columns, price,
                        task->redraw.printer->dialect, strokes);
    }
    Plan plan = {price};
    for (guint i = 0; i < strokes->len; i++) {
        plan.gain += g_array_index(strokes, Stroke, i).gain;
        plan.bytes += g_array_index(strokes, Stroke, i).bytes;
    }
    return plan;
}

// Searches for a price whose plan takes about the right number of bytes, or fewer at the quality
// price. After a sudden change all of it must fit: the whole picture coarse is better than part of
// it fine.
static Plan plan_to_fit(Painter *painter, const Task *task) {
    const float least = task->room * 0.6f;
    const float most = task->room * (task->sudden ? 0.9f : 2 * ample_choice);
    const float dearest = task->sudden ? highest_sudden_price : highest_price;
    float too_low = 0;
    float too_high = 0;
    float price = painter->budget_price;
    for (int plans = 1;; plans++) {
        price = MAX(painter->quality_price, MIN(price, dearest));
        const Plan plan = plan_strokes(painter, task, price);
        const bool too_many = plan.bytes > most && price < dearest;
        const bool too_few = plan.bytes < least && price > painter->quality_price;
        if (!too_many && !too_few) {
            return plan;
        }
        if (plans == MOST_PLANS) {
            const float safer = task->sudden ? too_high : too_low;
            return too_many == task->sudden && safer > 0 ? plan_strokes(painter, task, safer)
                                                         : plan;
        }
        too_low = too_many ? price : too_low;
        too_high = too_few ? price : too_high;
        const float excess = plan.bytes / sqrtf(least * most);
        price = too_low > 0 && too_high > 0 ? sqrtf(too_low * too_high)
                                            : price * CLAMP(excess * excess, 1.f / 16, 16);
    }
}

// A calm picture is drawn finely, since the eye has time for it and it costs little. One in motion
// is let slip, down to the worst that passes unnoticed.
static void adjust_quality(Painter *painter, float cells, float bytes, float error) {
    const float easy_bytes = 1800 + cells / 6;
    const float change = MIN(sqrtf(bytes / easy_bytes), most_error * cells / MAX(error, 1));
    painter->quality_price = MAX(painter->quality_price * CLAMP(change, 0.8f, 1.1f), lowest_price);
}

bool painter_paint(Painter *painter, Redraw redraw, const float *errors, double error) {
    const float cells = (float)redraw.wanted->columns * redraw.wanted->rows;
    const float room = (float)MAX(redraw_room(redraw), 1) / painter->bytes_per_guess;
    const Plan plan =
        plan_to_fit(painter, &(Task){redraw, errors, room, error > sudden_error * cells});
    GArray *strokes = painter->strokes;
    const float guess = plan.bytes > room ? stroke_keep_best(strokes, room) : plan.bytes;

    const size_t start = redraw.printer->out->len;
    error += pens_paint(redraw, (Stroke *)strokes->data, (int)strokes->len, plan.price) - plan.gain;
    const float bytes = (float)(redraw.printer->out->len - start);
    const bool cut_short = guess > 0 && redraw_room(redraw) == 0;
    if (bytes > 0) {
        const float ratio = cut_short ? painter->bytes_per_guess * 1.1f : bytes / guess;
        painter->bytes_per_guess += (MIN(ratio, 3) - painter->bytes_per_guess) / 4;
    }

    if (plan.price > painter->quality_price || plan.bytes > room || cut_short) {
        const float change = sqrtf(plan.bytes / (ample_choice * room));
        painter->budget_price = plan.price * CLAMP(change, 0.5f, 1.5f);
        return false;
    }
    painter->budget_price = 0;
    adjust_quality(painter, cells, bytes, (float)error);
    return true;
}
