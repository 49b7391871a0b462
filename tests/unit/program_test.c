#include "unit.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "base/program.h"

TEST(the_program_knows_its_path)
{
    g_autofree char *wanted = realpath(g_get_prgname(), NULL);
    assert_true(g_str_has_suffix(wanted, "/program_test"));
    assert_new_string(program_path(), wanted);
}

TEST(a_name_is_found_as_a_shell_finds_it_and_links_are_followed)
{
    g_autofree char *wanted = realpath(g_get_prgname(), NULL);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *alias = path_join(folder, "alias");
    assert_int_equal(symlink(wanted, alias), 0);

    assert_true(g_setenv("PATH", folder, TRUE));
    assert_new_string(program_find("alias"), wanted);
    assert_new_string(program_find(alias), wanted);
    assert_null(program_find("missing"));
    assert_null(program_find(NULL));

    assert_int_equal(chdir(folder), 0);
    assert_new_string(program_find("./alias"), wanted);
    assert_int_equal(unlink(alias), 0);
    assert_int_equal(rmdir(folder), 0);
}

int main(G_GNUC_UNUSED int argc, char **argv)
{
    g_set_prgname(argv[0]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_knows_its_path),
        cmocka_unit_test(a_name_is_found_as_a_shell_finds_it_and_links_are_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
