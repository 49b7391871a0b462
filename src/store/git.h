/* What the files behind history.h need to use libgit2. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "store/lazy_git.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_blob, git_blob_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_commit, git_commit_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_diff, git_diff_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_object, git_object_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_odb, git_odb_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_packbuilder, git_packbuilder_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_repository, git_repository_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_revwalk, git_revwalk_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_signature, git_signature_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_tree, git_tree_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(git_tree_entry, git_tree_entry_free)

enum {
    LARGEST_OBJECT = 128 * 1024 * 1024,
};

struct history {
    git_repository *repository;
    git_odb *odb;
    GPtrArray *commits; /* newest first */
    GError *damage;     /* the first damaged loose object that a read has met, or NULL */
    bool ends_in_draft;
};

/*
 * Loading and starting the library takes 7 ms, so it is done once, and only when a repository is
 * needed.
 */
void libgit_start(void);

/* Turns a libgit2 result into a failure with this code. */
bool libgit_check(int result, int code, GError **error);
