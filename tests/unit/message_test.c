/* What is told is kept as a form and its arguments, and reads as printf would have put it. */
#include "toy.h"

#include "engine/play/advance.h"
#include "engine/testing/leak.h"

static struct message capture(const char *form, ...) G_GNUC_PRINTF(1, 2);

static struct message capture(const char *form, ...)
{
    va_list arguments;
    va_start(arguments, form);
    struct message m = message_capture(form, arguments);
    va_end(arguments);
    return m;
}

/* Through storage and back. It takes the message. */
static void assert_kept(struct message m, const char *arguments, const char *words)
{
    g_autoptr(json_object) saved = json_object_new_object();
    message_save(&m, saved, "message");
    message_clear(&m);
    assert_new_string(json_format_line(json_object_object_get(saved, "args")), arguments);
    assert_true(message_load(&m, saved, "message"));
    assert_new_string(message_words(&m), words);
    message_clear(&m);
}

TEST(every_conversion_reads_as_printf_has_it)
{
    assert_kept(capture("%s bids %d.", "ada", -3), "[\"ada\", -3]", "ada bids -3.");
    assert_kept(capture("100%% sure"), "[]", "100% sure");
    assert_kept(capture("%+d|%03d|%-3s|%c|%x", 2, 7, "a", 'z', -1),
                "[\"+2\", \"007\", \"a  \", \"z\", \"ffffffff\"]", "+2|007|a  |z|ffffffff");
    assert_kept(capture("%zu %lld %u %.1f", (size_t)5, 1LL << 40, 3000000000U, 0.25),
                "[5, 1099511627776, 3000000000, \"0.2\"]", "5 1099511627776 3000000000 0.2");
    assert_kept(capture("%2$d is %1$s's bid", "ada", 3), "[\"ada\", 3]", "3 is ada's bid");
    assert_kept(capture("%s", "%s%n"), "[\"%s%n\"]", "%s%n");
}

TEST(what_a_precision_cuts_off_is_not_stored)
{
    assert_kept(capture("%.*s!", 4, "opensecret"), "[null, \"open\"]", "open!");
}

static char *loaded(const char *json)
{
    g_autoptr(json_object) saved = NULL;
    struct message m;
    assert_true(json_parse(json, NULL, &saved, NULL));
    if (!message_load(&m, saved, "message"))
        return NULL;
    char *words = message_words(&m);
    message_clear(&m);
    return words;
}

TEST(a_stored_form_can_only_choose_among_its_arguments)
{
    assert_new_string(loaded("{\"message\": \"50%s off\"}"), "50%s off");
    assert_new_string(loaded("{\"message\": \"%n%999999s\", \"args\": [1, 2]}"), "12");
    assert_null(loaded("{\"message\": \"%s %s\", \"args\": [\"one\"]}"));
    assert_null(loaded("{\"message\": \"%9$s\", \"args\": [\"one\"]}"));
    assert_null(loaded("{\"message\": \"%s\", \"args\": [[]]}"));
    assert_null(loaded("{\"message\": \"%\", \"args\": [1]}"));
}

static int market_that_tells_nobody(struct state *g, struct table *t)
{
    struct order o;
    g->seats[ADA].coins = 1;
    ask(t, &toy_bid, ADA, &o);
    tell_only(t, NONE, "The winner's secret.");
    tell_quoting(t, NONE, "secret", "The winner's words:");
    tell_fate(t, NONE, "bid 1", "a secret fate");
    tell_only(t, EVERYONE, "All hear this.");
    return MARKET;
}

TEST(what_is_told_to_no_seat_is_told_to_nobody)
{
    struct variant v;
    g_autoptr(playing) p = start(variant_rules(&v, market_that_tells_nobody), "");
    resolve(p);
    assert_new_string(told_to(p, MODERATOR), "All hear this.");
    g_autoptr(json_object) saved = journal_save(p->journal, KEEP_ALL);
    json_object *last = json_object_array_get_idx(saved, json_length(saved) - 1);
    assert_int_equal(json_member_int(last, "to", 0), -1); /* as docs/formats.md has it */
}

static int market_with_no_next_phase(struct state *g, struct table *t)
{
    struct order o;
    g->seats[ADA].coins = 5;
    ask(t, &toy_bid, ADA, &o);
    return o.amount - 1;
}

TEST(a_phase_that_returns_no_phase_fails_and_ends_nothing)
{
    static const char *const bids[] = {"bid 0", "bid 3"}; /* NONE, and one past the last */
    for (size_t i = 0; i < G_N_ELEMENTS(bids); i++) {
        struct variant v;
        g_autoptr(playing) p = start(variant_rules(&v, market_with_no_next_phase), "");
        g_autoptr(GError) error = NULL;
        mail(p, ADA, bids[i]);
        assert_false(play_turn(p, &error));
        assert_contains(error->message, "neither a phase nor MATCH_OVER");
        assert_false(play_over(p));
    }
}

/* bob draws a card, and an option says who is told which. */
static int market_with_a_draw(struct state *g, struct table *t)
{
    static const char *const cards[] = {"calm", "fog", "gale", "reef"};
    struct order o;
    g->seats[ADA].coins = 1;
    ask(t, &toy_bid, ADA, &o);
    int card = pile_draw(&g->deck);
    pile_add(&g->seats[BOB].hand, card);
    tell_only(t, g->options.high_tide ? EVERYONE : BOB, "bob draws %s.", cards[card]);
    return MARKET;
}

TEST(the_secrecy_test_finds_a_card_that_is_told_to_all)
{
    struct variant v;
    g_autoptr(playing) discreet = start(variant_rules(&v, market_with_a_draw), "");
    g_autoptr(playing) leaking = start(toy_rules(&v.game), "high-tide=yes");
    g_autoptr(GError) error = NULL;
    assert_null(leak_in_story(discreet, ADA, &error));
    assert_null(leak_in_story(leaking, BOB, &error));
    assert_new_string(leak_in_story(leaking, ADA, &error), "bob draws calm.");
    assert_null(error);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_conversion_reads_as_printf_has_it),
        cmocka_unit_test(what_a_precision_cuts_off_is_not_stored),
        cmocka_unit_test(a_stored_form_can_only_choose_among_its_arguments),
        cmocka_unit_test(what_is_told_to_no_seat_is_told_to_nobody),
        cmocka_unit_test(a_phase_that_returns_no_phase_fails_and_ends_nothing),
        cmocka_unit_test(the_secrecy_test_finds_a_card_that_is_told_to_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
