#include "math/lane_width.h"

#include <stdlib.h>

static int chosen_width;

#ifdef __x86_64__
static int widest_native(void) {
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512vl")) {
        return 16;
    }
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? 8 : 4;
}

static int widest_possible(void) {
    return widest_native();
}
#else
static int widest_native(void) {
    return 4;
}

// The compiler builds the wider packets from narrow ones.
static int widest_possible(void) {
    return WIDEST_LANES;
}
#endif

bool lane_width_use(int width) {
    if ((width != 4 && width != 8 && width != 16) || width > widest_possible()) {
        return false;
    }
    chosen_width = width;
    return true;
}

__attribute__((constructor)) static void choose_at_start_up(void) {
    const char *wish = getenv("HALFLIGHT_LANES");
    if (wish == NULL || !lane_width_use((int)strtol(wish, NULL, 10))) {
        chosen_width = widest_native();
    }
}

int lane_width(void) {
    return chosen_width;
}
