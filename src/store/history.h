/* A match's public git repository: one commit a turn on `main`, tagged turn-N. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define STATE_FILE "state.json"
#define COMPONENTS_FOLDER "components/"
#define SEALED_FOLDER "sealed/"

enum {
    COMMIT_ID_SIZE = 41,
};

/* A path in the history to its GBytes. It owns both. */
typedef GHashTable file_set;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(file_set, g_hash_table_unref)
file_set *file_set_new(void);
void file_set_take_text(file_set *files, const char *path, char *text);

/* "turns/0003.md", "boards/0003.svg" and "sealed/0003". The caller frees them. */
char *history_page_path(int turn);
char *history_board_path(int turn);
char *history_sealed_path(int turn);

/* Writing */

struct commit_draft {
    const char *repository; /* only read, and only if there is a parent */
    const char *parent;     /* empty for turn 0 */
    int turn;
    file_set *files; /* those that are new or may have changed */
    const char *message;
    gint64 time;
};

/*
 * A commit, as a git pack that is yet to be written. Readers grow slow among hundreds of packs, so
 * every 16th turn's also holds the turns before it, and replaces theirs.
 */
typedef struct packed_commit {
    char id[COMMIT_ID_SIZE];
    GBytes *file, *index;
    GPtrArray *replaced; /* from pack_name() */
} packed_commit;

packed_commit *history_pack(const struct commit_draft *draft, GError **error);
void packed_commit_free(packed_commit *packed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(packed_commit, packed_commit_free)

/* Reading: the repository may be a stranger's, bare or not. */

typedef struct history history;

history *history_open(const char *path, GError **error);
void history_free(history *h);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(history, history_free)

/* The same up to another ref than main, unless `ref` is NULL. */
history *history_open_at(const char *path, const char *ref, GError **error);

/* Opens a bare repository up to its last tag, and reads all of it. Any damage fails. */
history *history_open_whole(const char *repository, GError **error);

/* Whether a bare repository has the tag turn-N. It is quick, since it does without libgit2. */
bool history_has_turn(const char *repository, int turn);

/* Adds the commit that a draft will make, in memory, to the history that it follows. */
bool history_add_draft(history *h, const struct commit_draft *draft, GError **error);

/* All of it as a file that "git clone" takes. */
GBytes *history_bundle(const history *h, GError **error);

/* The commits on the first-parent line count from 0. */
int history_last_turn(const history *h);
char *history_commit_id(const history *h, int turn);
char *history_message(const history *h, int turn);
gint64 history_time(const history *h, int turn);
bool history_is_merge(const history *h, int turn);

/* NULL if that commit has no such file. */
GBytes *history_file(const history *h, int turn, const char *path);
char *history_text(const history *h, int turn, const char *path);

/* The paths that a commit adds, changes or removes. Fails if it meets a damaged loose object. */
GPtrArray *history_changes(const history *h, int turn, GError **error);

/* The commit that the tag turn-N names, or NULL. */
char *history_tag(const history *h, int turn);

/* A checked-out file that differs from its commit, or NULL. */
char *history_edited_file(const history *h);
