#include "store/component_files.h"

#include "base/error.h"
#include "base/file.h"

static bool refuse_file(const char *path, const components *parts, GError **error)
{
    struct phrase known = {0};
    json_object_object_foreach (parts->texts, name, text) {
        (void)text;
        phrase_item(&known, "%s", name);
    }
    return fail(error, EX_DATAERR, "%s is not one of this game's component files, which are %s",
                path, known.text);
}

int component_files_read(const char *folder, components *parts, GError **error)
{
    g_autoptr(GPtrArray) names = folder_list(folder, error);
    int count = 0;
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *name = g_ascii_strdown(names->pdata[i], -1);
        g_autofree char *path = path_join(folder, names->pdata[i]);
        if (!strstr(name, ".json") || g_str_has_suffix(name, "~"))
            continue;
        if (!json_member_string(parts->texts, name) && !refuse_file(path, parts, error))
            return -1;
        char *text = file_read_text(path, error);
        if (!text)
            return -1;
        json_take_string(parts->texts, name, text);
        json_set_string(parts->origins, name, path);
        count++;
    }
    return names ? count : -1;
}

bool component_files_choose(const char *folder, components *parts, GError **error)
{
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return fail(error, EX_NOINPUT, "components: there is no folder %s", folder);
    int count = component_files_read(folder, parts, error);
    return count > 0 ||
           (count == 0 && fail(error, EX_DATAERR, "components: %s holds no .json file", folder));
}
