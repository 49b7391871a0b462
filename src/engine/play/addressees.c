#include "engine/play/addressees.h"

struct press_groups {
    GPtrArray *names;
    GArray *seats; /* for each name, a guint64 with a bit for each seat that it reaches */
    guint first_group;
};

/* A group is an entry of its own, and hides a seat of its name, which must not get its press. */
void press_groups_add(address_book *book, const char *name, int seat)
{
    guint at = book->first_group;
    while (at < book->names->len && !text_equal_folded(book->names->pdata[at], name))
        at++;
    if (at == book->names->len) {
        g_ptr_array_add(book->names, g_strdup(name));
        g_array_set_size(book->seats, at + 1);
    }
    g_array_index(book->seats, guint64, at) |= (guint64)1 << seat;
}

static const char *side_of(const view *v, int seat)
{
    return v->rules->game->side_of ? v->rules->game->side_of(v->g, seat) : NULL;
}

address_book *address_book_of(const view *v)
{
    address_book *book = g_new(address_book, 1);
    *book = (address_book){g_ptr_array_new_with_free_func(g_free),
                           g_array_new(FALSE, TRUE, sizeof(guint64)), 0};
    FOR_EACH_SEAT (seat, v->g)
        press_groups_add(book, seat_name(v->g, seat), seat);
    FOR_EACH_SEAT (seat, v->g)
        if (side_of(v, seat))
            press_groups_add(book, side_of(v, seat), seat);
    book->first_group = book->names->len;
    if (v->seat >= 0 && v->rules->game->list_press_groups)
        v->rules->game->list_press_groups(v, book);
    return book;
}

void address_book_free(address_book *book)
{
    g_ptr_array_unref(book->names);
    g_array_unref(book->seats);
    g_free(book);
}

static struct names names_of(const address_book *book)
{
    return (struct names){.noun = seat_names.noun,
                          .words = (const char *const *)book->names->pdata,
                          .word_count = (int)book->names->len};
}

struct name_match address_book_match(const address_book *book, const char *text)
{
    struct names names = names_of(book);
    struct name_match match = word_match_name(text, &names, NULL);
    for (guint i = book->first_group; match.index != NONE && i < book->names->len; i++)
        if (text_equal_folded(book->names->pdata[i], book->names->pdata[match.index]))
            match = (struct name_match){(int)i, NONE, match.next, match.whole};
    return match;
}

const char *address_book_group(const address_book *book, int entry)
{
    return (guint)entry >= book->first_group ? book->names->pdata[entry] : NULL;
}

bool address_book_reaches(const address_book *book, int entry, int seat)
{
    return g_array_index(book->seats, guint64, entry) >> seat & 1;
}

char *address_book_explain(const address_book *book, const char *typed)
{
    struct names names = names_of(book);
    return names_explain(&names, NULL, typed);
}

struct phrase seat_title(const view *public_view, int seat)
{
    const char *name = seat_name(public_view->g, seat);
    const char *side = side_of(public_view, seat);
    struct phrase title = {0};
    phrase_add(&title, "%s", side ? side : name);
    if (side && !text_equal_folded(side, name))
        phrase_add(&title, " (%s)", name);
    return title;
}
