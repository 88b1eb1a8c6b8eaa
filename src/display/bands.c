#include "display/bands.h"

#include "display/srgb.h"
#include "render/threads.h"

enum {
    BAND_PIXELS = 32 * 1024, // at 20 bytes each, they stay in a second-level cache
    ROWS_MULTIPLE = 16,      // the renderer works in whole tiles
    BANDS_A_THREAD = 4,      // at least, so that all finish at about the same time
};

// Room for one band. Band number n, in the order of reading, uses slot n % slot_count.
typedef struct {
    Image image;
    int top;
    GAsyncQueue *traced; // gets one message when the image is ready
} Slot;

struct Bands {
    const ImageSource *source;
    BandOrder order;
    int rows; // of a full band
    int count;
    int current;
    int rows_left; // in the current band
    Slot *slots;
    int slot_count;
    GAsyncQueue *orders; // slots to trace, or else the Bands itself to dismiss a helper
    GPtrArray *helpers;  // threads
    uint32_t *hexes;
};

static Slot *slot_of(const Bands *bands, int number) {
    return &bands->slots[number % bands->slot_count];
}

static void trace_slot(const Bands *bands, Slot *slot) {
    const ImageSource *source = bands->source;
    if (slot->image.red == NULL) {
        image_resize(&slot->image, source->width, MIN(bands->rows, source->height));
    }
    // The bottom band is shorter, and borrows the same memory.
    slot->image.height = MIN(bands->rows, source->height - slot->top);
    source->trace(source->context, slot->top, &slot->image);
    g_async_queue_push(slot->traced, slot);
}

static void order_band(Bands *bands, int number) {
    if (number >= bands->count) {
        return;
    }
    Slot *slot = slot_of(bands, number);
    slot->top = bands->rows * (bands->order == BANDS_UPWARDS ? bands->count - 1 - number : number);
    g_async_queue_push(bands->orders, slot);
}

static void *help(void *context) {
    const Bands *bands = context;
    for (void *order; (order = g_async_queue_pop(bands->orders)) != bands;) {
        trace_slot(bands, order);
    }
    return NULL;
}

// The reader traces too, whenever it would otherwise wait.
static void await_band(const Bands *bands, const Slot *slot) {
    for (Slot *order; g_async_queue_length(slot->traced) == 0 &&
                      (order = g_async_queue_try_pop(bands->orders)) != NULL;) {
        trace_slot(bands, order);
    }
    g_async_queue_pop(slot->traced);
}

static int rows_of_band(const ImageSource *source, int threads) {
    int rows = BAND_PIXELS / source->width;
    if (threads > 1) {
        rows = MIN(rows, source->height / threads / BANDS_A_THREAD);
    }
    return MAX(rows / ROWS_MULTIPLE, 1) * ROWS_MULTIPLE;
}

Bands *bands_new(const ImageSource *source, BandOrder order) {
    Bands *bands = g_new(Bands, 1);
    const int most_threads = MIN(source->threads, (int)g_get_num_processors());
    const int rows = rows_of_band(source, most_threads);
    const int count = (source->height + rows - 1) / rows;
    const int threads = MIN(most_threads, count);
    *bands = (Bands){source, order, rows, count, .current = -1};
    // Enough to keep the helpers busy while the reader traces one band and reads several.
    bands->slot_count = threads > 1 ? threads + 4 : 1;
    bands->orders = g_async_queue_new();
    bands->hexes = g_new(uint32_t, source->width + WIDEST_LANES);
    bands->slots = g_new0(Slot, bands->slot_count);
    for (int i = 0; i < bands->slot_count; i++) {
        bands->slots[i].traced = g_async_queue_new();
        order_band(bands, i);
    }
    bands->helpers = threads_start(threads - 1, help, bands);
    return bands;
}

void bands_free(Bands *bands) {
    for (guint i = 0; i < bands->helpers->len; i++) {
        g_async_queue_push_front(bands->orders, bands);
    }
    threads_join(bands->helpers);
    g_async_queue_unref(bands->orders);
    for (int i = 0; i < bands->slot_count; i++) {
        image_clear(&bands->slots[i].image);
        g_async_queue_unref(bands->slots[i].traced);
    }
    g_free(bands->slots);
    g_free(bands->hexes);
    g_free(bands);
}

const Image *bands_next_row(Bands *bands, int *y) {
    if (bands->rows_left == 0) {
        if (bands->current >= 0) {
            order_band(bands, bands->current + bands->slot_count);
        }
        const Slot *next = slot_of(bands, ++bands->current);
        await_band(bands, next);
        bands->rows_left = next->image.height;
    }
    const Image *image = &slot_of(bands, bands->current)->image;
    bands->rows_left--;
    *y = bands->order == BANDS_UPWARDS ? bands->rows_left : image->height - 1 - bands->rows_left;
    return image;
}

const uint32_t *bands_next_srgb(Bands *bands) {
    int y = 0;
    const Image *image = bands_next_row(bands, &y);
    LANES_PICK(srgb_row)(image, y, bands->source->tone, bands->hexes);
    return bands->hexes;
}
