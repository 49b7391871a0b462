#include "unit.h"

#include <signal.h>
#include <stdlib.h>
#include <sysexits.h>

#include "base/child.h"

enum {
    AMPLE = 30, /* seconds */
    MORE_THAN_A_PIPE_HOLDS = 4 * 1024 * 1024,
};

#define SHELL(script) ((char *const[]){(char *)"sh", (char *)"-c", (char *)(script), NULL})

static GBytes *much_input(void)
{
    return g_bytes_new_take(g_strnfill(MORE_THAN_A_PIPE_HOLDS, 'x'), MORE_THAN_A_PIPE_HOLDS);
}

/* An orphan that nobody has reaped yet has ended too. */
static bool is_running(int pid)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/stat", pid);
    g_autofree char *status = NULL;
    return g_file_get_contents(path, &status, NULL, NULL) && !strstr(status, ") Z ");
}

TEST(no_shell_reads_the_arguments)
{
    g_auto(GStrv) argv = child_split_command("a hook", "echo '$HOME  *' $(id) ; ~", NULL);
    g_auto(child_result) result = {0};
    assert_true(
        child_run(&(struct child){"a hook", .argv = argv, .timeout = AMPLE}, &result, NULL));
    assert_string_equal(result.output, "$HOME  * $(id) ; ~\n");
}

TEST(input_folder_and_variables_reach_the_child)
{
    g_autoptr(GBytes) input = g_bytes_new_static("orders\n", 7);
    struct child child = {
        .name = "a hook",
        .argv = SHELL("cat; pwd; echo \"$MATCH\" >&2"),
        .variables = (char *const[]){(char *)"MATCH=a=b", NULL},
        .folder = "/",
        .input = input,
        .timeout = AMPLE,
    };
    g_auto(child_result) result = {0};
    assert_true(child_run(&child, &result, NULL));
    assert_string_equal(result.output, "orders\n/\n");
    assert_string_equal(result.complaints, "a=b\n");
}

TEST(unread_input_raises_no_sigpipe)
{
    g_autoptr(GBytes) input = much_input();
    struct child child = {"a hook", SHELL("exec <&-"), .input = input, .timeout = AMPLE};
    assert_true(child_run(&child, NULL, NULL));
}

TEST(output_past_the_limit_is_dropped)
{
    g_autoptr(GBytes) input = much_input();
    struct child child = {"a hook", SHELL("cat"), .input = input, .timeout = AMPLE};
    g_auto(child_result) result = {0};
    assert_true(child_run(&child, &result, NULL));
    assert_int_equal(strlen(result.output), CHILD_OUTPUT_LIMIT);
}

TEST(a_failure_tells_the_complaint_but_not_the_output)
{
    struct child child = {"a hook", SHELL("echo secret; printf 'no\\nkey\\377\\n' >&2; exit 67"),
                          .timeout = AMPLE};
    g_auto(child_result) result = {0};
    g_autoptr(GError) error = NULL;
    assert_false(child_run(&child, &result, &error));
    assert_int_equal(result.status, EX_NOUSER);
    assert_string_equal(error->message, "a hook failed with status 67: no key\uFFFD");
}

TEST(death_by_a_signal_is_no_status)
{
    struct child child = {"a hook", SHELL("kill -9 $$"), .timeout = AMPLE};
    g_auto(child_result) result = {0};
    g_autoptr(GError) error = NULL;
    assert_false(child_run(&child, &result, &error));
    assert_int_equal(result.status, CHILD_NO_STATUS);
    assert_string_equal(error->message, "a hook died of signal 9");
}

/* Somebody will type the password itself as the password command. */
TEST(errors_never_repeat_the_command)
{
    g_autoptr(GError) error = NULL;
    assert_null(child_split_command("a hook", "hunter2'", &error));
    assert_null(strstr(error->message, "hunter2"));
    g_clear_error(&error);

    struct child child = {"a hook", (char *const[]){(char *)"hunter2", NULL}, .timeout = AMPLE};
    assert_false(child_run(&child, NULL, &error));
    assert_contains(error->message, "cannot run a hook: its program was not found");
    assert_null(strstr(error->message, "hunter2"));
}

TEST(the_time_limit_kills_grandchildren_too)
{
    struct child child = {"a hook", SHELL("trap '' TERM; sleep 60 & echo $!; wait"), .timeout = 1};
    g_auto(child_result) result = {0};
    g_autoptr(GError) error = NULL;
    assert_false(child_run(&child, &result, &error));
    assert_string_equal(error->message, "a hook was stopped after 1 second");

    int grandchild = (int)strtol(result.output, NULL, 10);
    assert_true(grandchild > 1);
    for (int i = 0; i < AMPLE * 10 && is_running(grandchild); i++)
        g_usleep(G_USEC_PER_SEC / 10);
    assert_false(is_running(grandchild));
}

/* As gpg and ssh do. */
TEST(an_agent_left_behind_is_neither_awaited_nor_killed)
{
    struct child child = {"a hook", SHELL("sleep 60 & echo $!"), .timeout = AMPLE};
    g_auto(child_result) result = {0};
    assert_true(child_run(&child, &result, NULL));
    int agent = (int)strtol(result.output, NULL, 10);
    assert_true(agent > 1 && is_running(agent));
    kill(agent, SIGKILL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_shell_reads_the_arguments),
        cmocka_unit_test(input_folder_and_variables_reach_the_child),
        cmocka_unit_test(unread_input_raises_no_sigpipe),
        cmocka_unit_test(output_past_the_limit_is_dropped),
        cmocka_unit_test(a_failure_tells_the_complaint_but_not_the_output),
        cmocka_unit_test(death_by_a_signal_is_no_status),
        cmocka_unit_test(errors_never_repeat_the_command),
        cmocka_unit_test(the_time_limit_kills_grandchildren_too),
        cmocka_unit_test(an_agent_left_behind_is_neither_awaited_nor_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
