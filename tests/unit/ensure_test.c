/*
 * A game's mistakes stop the program even in a build without assertions. This test has its own
 * copies of the files that it tries, compiled with G_DISABLE_ASSERT.
 */
#include "unit.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/list.h"
#include "engine/page.h"

TEST(assertions_are_compiled_out)
{
#ifndef G_DISABLE_ASSERT
    fail_msg("the other tests prove nothing unless they are compiled with -DG_DISABLE_ASSERT");
#endif
}

/* The spare room takes an overflow that is not stopped, so that nothing else can end the child. */
struct hand {
    LIST(int, 2) cards;
    int spare[2];
};

/* Makes the mistake in a child process, which must abort with this message. */
static void assert_stopped(void (*mistake)(void), const char *message)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        dup2(ends[1], STDERR_FILENO);
        mistake();
        _exit(0);
    }
    close(ends[1]);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    char said[1024] = "";
    assert_true(read(ends[0], said, sizeof said - 1) >= 0);
    close(ends[0]);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    assert_contains(said, message);
}

static void add_to_full_pile(void)
{
    struct hand hand = {.cards.count = 2};
    pile_add(&hand.cards, 7);
}

static void insert_past_end(void)
{
    struct hand hand = {0};
    list_insert(&hand.cards, 1);
}

static void remove_past_end(void)
{
    struct hand hand = {.cards.count = 1};
    list_remove(&hand.cards, 1);
}

static void count_no_card(void)
{
    struct hand hand = {.cards = {1, {NONE}}};
    census_add(hand.spare, &hand.cards);
}

TEST(a_list_keeps_its_bounds)
{
    assert_stopped(add_to_full_pile, "a list has room for 2 items, and is full");
    assert_stopped(insert_past_end, "cannot insert at index 1 of a list of 0 items");
    assert_stopped(remove_past_end, "cannot remove index 1 of a list of 1 items");
    assert_stopped(count_no_card, "cannot count card -1");
}

TEST(a_list_may_be_filled_and_emptied)
{
    struct hand hand = {0};
    pile_add(&hand.cards, 7);
    *list_insert(&hand.cards, 0) = 6;
    list_remove(&hand.cards, 1);
    assert_int_equal(pile_draw(&hand.cards), 6);
    assert_int_equal(hand.cards.count, 0);
}

static void add_row_to_paragraph(void)
{
    g_autoptr(json_object) p = json_object_new_array();
    page_paragraph(p, "No table.");
    page_row(p, "ada\t3");
}

TEST(a_row_needs_a_table)
{
    assert_stopped(add_row_to_paragraph, "page_row() must follow page_table()");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(assertions_are_compiled_out),
        cmocka_unit_test(a_list_keeps_its_bounds),
        cmocka_unit_test(a_list_may_be_filled_and_emptied),
        cmocka_unit_test(a_row_needs_a_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
