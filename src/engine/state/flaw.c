#include "engine/flaw.h"

#include "engine/word.h"

bool flawed(struct flaw *flaw, const char *file, int item, const char *format, ...)
{
    *flaw = (struct flaw){.file = file, .item = item};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_va(&flaw->why, format, arguments);
    va_end(arguments);
    return false;
}

/* An order may write a name's hyphens as spaces, so its first word ends at either. */
static bool starts_as_keyword(const char *name, const char *const *keywords)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(name), "-", ' ');
    struct word first;
    return g_ascii_isdigit(*name) ||
           (word_read(spaced, &first) && g_strv_contains(keywords, first.folded));
}

static bool check_list(const struct box *box, const struct named_components *list,
                       struct flaw *flaw)
{
    int clash = word_find_clash(list->names, box);
    for (int i = 0; i < names_count(list->names, box); i++) {
        const char *name = names_at(list->names, box, i);
        int item = list->derived ? NONE : i;
        if (i == clash)
            return flawed(flaw, list->file, item,
                          "orders could not tell the %s \"%s\" from another; rename one",
                          list->names->noun, name);
        if (list->keywords && starts_as_keyword(name, list->keywords))
            return flawed(
                flaw, list->file, item,
                "the %s \"%s\" starts with a number, or a word that orders use; rename it",
                list->names->noun, name);
    }
    return true;
}

bool check_component_names(const struct box *box, const struct named_components *lists,
                           struct flaw *flaw)
{
    for (; lists->file; lists++)
        if (!check_list(box, lists, flaw))
            return false;
    return true;
}
