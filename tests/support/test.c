#include "support/test.h"

#include "base/text.h"
#include "math/lane_width.h"

#include <ftw.h>
#include <stdio.h>

enum {
    EXIT_SKIPPED = 77, // as automake reads it
    TIMEOUT_SECONDS = 180,
};

static SRunner *runner;
static int lanes_needed;
static char *scratch_folder;

void test_register(const char *file, const TTest *test, int repeats, int lanes) {
    static const char *current_file;
    static TCase *current_case;
    if (runner == NULL) {
        runner = srunner_create(NULL);
    }
    if (g_strcmp0(file, current_file) != 0) {
        g_autofree char *name = g_path_get_basename(file);
        *strrchr(name, '.') = '\0';
        Suite *suite = suite_create(text_intern(name));
        current_file = file;
        current_case = tcase_create(text_intern(name));
        tcase_set_timeout(current_case, TIMEOUT_SECONDS);
        suite_add_tcase(suite, current_case);
        srunner_add_suite(runner, suite);
    }
    tcase_add_loop_test(current_case, test, 0, repeats);
    lanes_needed = lanes;
}

const char *test_path(const char *name) {
    g_autofree char *folder = g_strdup_printf("%s/%d", scratch_folder, getpid());
    g_mkdir_with_parents(folder, 0700);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return text_intern(path);
}

const char *test_file(const char *name, const char *contents) {
    const char *path = test_path(name);
    FILE *file = fopen(path, "we");
    ck_assert(file != NULL && fputs(contents, file) >= 0 && fclose(file) == 0);
    return path;
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *walk G_GNUC_UNUSED) {
    return remove(path);
}

int main(void) {
    if (lanes_needed != 0 && !lane_width_use(lanes_needed)) {
        return EXIT_SKIPPED;
    }
    scratch_folder = g_dir_make_tmp("halflight-test-XXXXXX", NULL);
    g_setenv("TMPDIR", scratch_folder, TRUE); // for the programs that tests start
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
