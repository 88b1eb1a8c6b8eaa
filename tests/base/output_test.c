#include "base/output.h"
#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

static void assert_holds(const char *path, const char *expected) {
    g_autofree char *contents = NULL;
    ck_assert(g_file_get_contents(path, &contents, NULL, NULL));
    ck_assert_str_eq(contents, expected);
}

static int count_files_beside(const char *path) {
    g_autofree char *name = g_path_get_dirname(path);
    g_autoptr(GDir) folder = g_dir_open(name, 0, NULL);
    int count = 0;
    while (g_dir_read_name(folder) != NULL) {
        count++;
    }
    return count;
}

static int permissions_of(const char *path) {
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return (int)status.st_mode & 0777;
}

static void assert_killed_by(pid_t child, int number) {
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFSIGNALED(status));
    ck_assert_int_eq(WTERMSIG(status), number);
}

TEST(the_old_file_stays_until_the_new_one_is_finished) {
    const char *path = test_file("picture", "old");
    g_autoptr(Output) output = output_open(path, NULL);
    ck_assert(output_write(output, "new", 3));
    assert_holds(path, "old");
    ck_assert(output_finish(output, NULL));
    assert_holds(path, "new");
    ck_assert_int_eq(count_files_beside(path), 1);
}

TEST(unfinished_files_leave_nothing) {
    Output *first = output_open(test_path("first"), NULL);
    Output *second = output_open(test_path("second"), NULL);
    ck_assert(output_write(first, "half", 4));
    output_free(first);
    output_free(second);
    ck_assert_int_eq(count_files_beside(test_path("first")), 0);
}

TEST(a_new_file_follows_the_umask_and_an_old_one_keeps_its_permissions) {
    const char *path = test_path("picture");
    umask(027);
    ck_assert(output_save(path, "a", 1, NULL));
    ck_assert_int_eq(permissions_of(path), 0640);
    chmod(path, 0664);
    ck_assert(output_save(path, "b", 1, NULL));
    ck_assert_int_eq(permissions_of(path), 0664);
}

TEST(a_link_is_followed_whether_or_not_its_file_exists) {
    const char *link = test_path("link");
    ck_assert_int_eq(symlink("target", link), 0);
    ck_assert(output_save(link, "first", 5, NULL));
    ck_assert(output_save(link, "second", 6, NULL));
    ck_assert(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    assert_holds(test_path("target"), "second");
}

TEST(a_fifo_is_written_directly) {
    const char *path = test_path("fifo");
    ck_assert_int_eq(mkfifo(path, 0600), 0);
    const int reader = open(path, O_RDONLY | O_NONBLOCK);
    ck_assert(output_save(path, "light", 5, NULL));
    char received[8] = {0};
    ck_assert_int_eq(read(reader, received, sizeof received), 5);
    ck_assert_str_eq(received, "light");
    close(reader);
}

TEST(a_redirected_stdout_is_appended_to_under_any_name) {
    const char *path = test_file("log", "one ");
    dup2(open(path, O_WRONLY | O_APPEND), STDOUT_FILENO);
    ck_assert(output_save(NULL, "two ", 4, NULL));
    ck_assert(output_save("/dev/stdout", "three", 5, NULL));
    assert_holds(path, "one two three");
}

TEST(a_failure_names_the_file_and_the_cause) {
    const char *loop = test_path("loop");
    ck_assert_int_eq(symlink("loop", loop), 0);
    const char *const cases[][2] = {
        {"/dev/full", "No space left"},
        {test_path("missing/picture"), "No such file"},
        {test_path("."), "Is a directory"},
        {loop, "symbolic links"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        ck_assert(!output_save(cases[i][0], "x", 1, &error));
        assert_contains(error->message, cases[i][0]);
        assert_contains(error->message, cases[i][1]);
    }
}

TEST(a_write_that_fails_half_way_keeps_the_old_file) {
    const char *path = test_file("picture", "old");
    enum {
        LIMIT = 64 * 1024
    };
    static const char too_much[2 * LIMIT];
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LIMIT, RLIM_INFINITY});
    ck_assert(!output_save(path, too_much, sizeof too_much, NULL));
    assert_holds(path, "old");
    ck_assert_int_eq(count_files_beside(path), 1);
}

static const int endings[] = {SIGINT, SIGTERM, SIGHUP};

TEST_LOOP(a_signal_ends_the_program_and_leaves_only_the_old_file, G_N_ELEMENTS(endings)) {
    const char *path = test_file("picture", "old");
    const pid_t child = fork();
    if (child == 0) {
        signal(endings[_i], SIG_DFL);
        output_write(output_open(path, NULL), "half", 4);
        raise(endings[_i]);
        _exit(0);
    }
    assert_killed_by(child, endings[_i]);
    assert_holds(path, "old");
    ck_assert_int_eq(count_files_beside(path), 1);
}

TEST(a_closed_pipe_ends_the_program_quietly) {
    const pid_t child = fork();
    int ends[2];
    if (child == 0 && pipe(ends) == 0) {
        signal(SIGPIPE, SIG_DFL);
        close(ends[0]);
        dup2(ends[1], STDOUT_FILENO);
        output_save(NULL, "x", 1, NULL);
        _exit(0);
    }
    assert_killed_by(child, SIGPIPE);
}

static volatile sig_atomic_t signals_seen;

static void count_signal(int number G_GNUC_UNUSED) {
    signals_seen++;
}

TEST(other_handlers_still_run_during_a_write_and_after_it) {
    sigaction(SIGINT, &(struct sigaction){.sa_handler = count_signal}, NULL);
    signal(SIGHUP, SIG_IGN);
    Output *output = output_open(test_path("picture"), NULL);
    raise(SIGHUP);
    ck_assert(output_finish(output, NULL));
    output_free(output);
    raise(SIGINT);

    output = output_open(test_path("cancelled"), NULL);
    raise(SIGINT);
    ck_assert(!output_finish(output, NULL));
    output_free(output);
    raise(SIGINT);
    ck_assert_int_eq(signals_seen, 3);
    ck_assert_int_eq(count_files_beside(test_path("picture")), 1);
}
