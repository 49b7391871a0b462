#include "unit.h"

#include <ftw.h>
#include <stdio.h>
#include <sysexits.h>
#include <unistd.h>
#include <utime.h>

#include "base/file.h"
#include "mail/maildir.h"

enum {
    NOW = 1900000000,
    MAILS = 30,
    OPEN_FOLDERS = 4,
};

static int make_maildir(void **fixture)
{
    *fixture = g_dir_make_tmp("maildir-XXXXXX", NULL);
    return *fixture && maildir_make(*fixture, NULL) ? 0 : -1;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *place)
{
    return remove(path);
}

static int remove_maildir(void **fixture)
{
    g_autofree char *maildir = *fixture;
    return nftw(maildir, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static bool deliver(const char *maildir, const char *text, GError **error)
{
    g_autoptr(GBytes) mail = g_bytes_new(text, strlen(text));
    return maildir_deliver(maildir, mail, NOW, error);
}

TEST(mails_are_listed_as_they_arrived)
{
    for (int i = 0; i < MAILS; i++)
        assert_true(deliver(*fixture, (char[]){(char)('A' + i), '\0'}, NULL));
    g_autoptr(GPtrArray) paths = maildir_list(*fixture, NULL);
    assert_int_equal(paths->len, MAILS);
    for (int i = 0; i < MAILS; i++) {
        g_autofree char *text = file_read_text(paths->pdata[i], NULL);
        assert_int_equal(text[0], 'A' + i);
        assert_int_equal(maildir_arrival(paths->pdata[i]), NOW);
    }
}

TEST(another_programs_mail_is_ordered_by_its_time_and_leftovers_are_skipped)
{
    g_autofree char *older = path_join(*fixture, "cur", "unnamed:2,S");
    g_autofree char *draft = path_join(*fixture, "tmp", "1.half");
    g_autofree char *vanished = path_join(*fixture, "new", "2.gone");
    assert_true(deliver(*fixture, "new", NULL));
    assert_true(file_touch(older, NULL) && file_touch(draft, NULL));
    assert_int_equal(utime(older, &(struct utimbuf){1, 1}), 0);
    assert_int_equal(symlink("nowhere", vanished), 0);

    g_autoptr(GPtrArray) paths = maildir_list(*fixture, NULL);
    assert_int_equal(paths->len, 2);
    assert_string_equal(paths->pdata[0], older);
    assert_int_equal(maildir_arrival(older), 0);
}

TEST(a_failed_delivery_says_so_and_leaves_nothing)
{
    g_autofree char *new = path_join(*fixture, "new");
    g_autofree char *tmp = path_join(*fixture, "tmp");
    assert_int_equal(rmdir(new), 0);
    g_autoptr(GError) error = NULL;
    assert_false(deliver(*fixture, "mail", &error));
    assert_int_equal(error->code, EX_TEMPFAIL);
    g_autoptr(GPtrArray) drafts = folder_list(tmp, NULL);
    assert_int_equal(drafts->len, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(mails_are_listed_as_they_arrived, make_maildir,
                                        remove_maildir),
        cmocka_unit_test_setup_teardown(
            another_programs_mail_is_ordered_by_its_time_and_leftovers_are_skipped, make_maildir,
            remove_maildir),
        cmocka_unit_test_setup_teardown(a_failed_delivery_says_so_and_leaves_nothing, make_maildir,
                                        remove_maildir),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
