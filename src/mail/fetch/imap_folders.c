#include "mail/fetch/imap_folders.h"

#include <string.h>

#include "base/error.h"
#include "mail/fetch/imap_syntax.h"

static bool is_among(const char *word, const char *const *words)
{
    for (; *words; words++)
        if (g_ascii_strcasecmp(word, *words) == 0)
            return true;
    return false;
}

/* For servers that mark no folder, and for settings that were copied from another provider's. */
static bool sounds_like_spam(const char *name)
{
    static const char *const usual[] = {"Spam",        "Junk",         "Junk Email",
                                        "Junk E-mail", "Junk Mail",    "Bulk",
                                        "Bulk Mail",   "Spamverdacht", NULL};
    static const char *const parents[] = {"INBOX.", "INBOX/", "[Gmail]/", "[Google Mail]/"};
    for (size_t i = 0; i < G_N_ELEMENTS(parents); i++)
        if (g_ascii_strncasecmp(name, parents[i], strlen(parents[i])) == 0)
            return is_among(name + strlen(parents[i]), usual);
    return is_among(name, usual);
}

imap_folders *imap_folders_list(imap_session *session, GError **error)
{
    g_autoptr(imap_reply) reply = imap_session_ask(session, error, "LIST \"\" \"*\"");
    if (!reply) {
        g_prefix_error(error, "cannot list the folders: ");
        return NULL;
    }
    imap_folders *folders = g_new0(imap_folders, 1);
    folders->names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < reply->lines->len; i++) {
        g_auto(GStrv) listed = NULL;
        g_autofree char *name =
            imap_read_folder(reply->lines->pdata[i], reply->literals->pdata[i], &listed);
        const char *const *marks = (const char *const *)listed;
        if (!name || is_among("\\Noselect", marks) || is_among("\\NonExistent", marks))
            continue;
        if (is_among(FOLDER_OF_SPAM, marks) || (!folders->spam && sounds_like_spam(name)))
            folders->spam = name;
        g_ptr_array_add(folders->names, g_steal_pointer(&name));
    }
    return folders;
}

void imap_folders_free(imap_folders *folders)
{
    g_ptr_array_unref(folders->names);
    g_free(folders);
}

static bool is_mark(const char *name)
{
    return g_ascii_strcasecmp(name, FOLDER_OF_SPAM) == 0;
}

bool imap_folders_may_mean_spam(const char *const *wanted)
{
    for (; *wanted; wanted++)
        if (is_mark(*wanted) || sounds_like_spam(*wanted))
            return true;
    return false;
}

static const char *real_name(const imap_folders *folders, const char *name)
{
    const char *spam = folders ? folders->spam : NULL;
    if (is_mark(name))
        return spam;
    bool stands_in = spam && sounds_like_spam(name) &&
                     !g_ptr_array_find_with_equal_func(folders->names, name, g_str_equal, NULL);
    return stands_in ? spam : name;
}

char **imap_folders_resolve(const imap_folders *folders, const char *const *wanted)
{
    GPtrArray *names = g_ptr_array_new();
    for (; *wanted; wanted++) {
        const char *name = real_name(folders, *wanted);
        if (name && !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, FALSE);
}
