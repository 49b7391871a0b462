#include "office/home/office.h"

#include <stdio.h>

#include "base/error.h"
#include "base/program.h"
#include "base/text.h"
#include "mail/address.h"
#include "mail/connection.h"
#include "mail/maildir.h"
#include "report/mustache.h"

static bool make_folders(const char *path, GError **error)
{
    static const char *const maildirs[] = {"inbox", "outbox", "sent", "archive"};
    static const char *const folders[] = {"templates", "hooks", "games"};
    if (!folder_make(path, FOLDER_PUBLIC, error))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(maildirs); i++) {
        g_autofree char *maildir = path_join(path, maildirs[i]);
        if (!maildir_make(maildir, error))
            return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *folder = path_join(path, folders[i]);
        if (!folder_make(folder, FOLDER_PUBLIC, error))
            return false;
    }
    return true;
}

char *office_path(const char *given)
{
    given = given ? given : g_getenv("TURNPOST_HOME");
    if (given && *given)
        return g_canonicalize_filename(given, NULL);
    return g_build_filename(g_get_user_data_dir(), "turnpost", NULL);
}

char *office_command(const office *o)
{
    g_autofree char *own = program_path();
    g_autofree char *installed = program_find("turnpost");
    g_autofree char *program =
        text_for_shell(own && g_strcmp0(own, installed) != 0 ? own : "turnpost");
    g_autofree char *usual = office_path(NULL);
    g_autofree char *folder = text_for_shell(o->home->path);
    return g_str_equal(usual, o->home->path) ? g_steal_pointer(&program)
                                             : g_strconcat(program, " --home ", folder, NULL);
}

bool office_create(const char *path, const char *address, GError **error)
{
    if (home_exists(path))
        return fail(error, EX_CANTCREAT,
                    "%s is a home already; change its settings with \"turnpost config\"", path);
    g_autofree char *parsed = address_parse(address, error);
    g_autofree char *conf = path_join(path, SETTINGS_FILE);
    return parsed && make_folders(path, error) && settings_create(conf, parsed, error) &&
           home_found(path, error);
}

office *office_open(const char *path, gint64 now, GError **error)
{
    g_autoptr(home) h = home_open(path, error);
    g_autofree char *conf = path_join(path, SETTINGS_FILE);
    setting_values *s = h ? settings_load(conf, error) : NULL;
    if (!s)
        return NULL;
    office *o = g_new(office, 1);
    *o = (office){.settings = s,
                  .address = settings_get(s, "mail.address"),
                  .from = settings_get(s, "mail.from") ?: settings_get(s, "mail.address"),
                  .templates = {.folder = home_path(h, "templates"), .shelf = mustache_shelf_new()},
                  .now = now,
                  .troubles = json_object_new_array()};
    o->home = g_steal_pointer(&h);
    return o;
}

void office_free(office *o)
{
    office_finish_loading(o);
    home_free(o->home);
    g_hash_table_unref(o->settings);
    g_free((char *)o->templates.folder);
    g_hash_table_unref(o->templates.shelf);
    g_clear_pointer(&o->unsent, g_hash_table_unref);
    json_object_put(o->troubles);
    g_free(o);
}

void office_mend_folders(const office *o)
{
    make_folders(o->home->path, NULL);
    home_protect_log(o->home);
}

GPtrArray *office_list_mail(const office *o, const char *name, GError **error)
{
    g_autofree char *maildir = home_path(o->home, name);
    g_autofree char *fresh = path_join(maildir, "new");
    g_autofree char *seen = path_join(maildir, "cur");
    if ((file_is_gone(fresh) || file_is_gone(seen)) && !maildir_make(maildir, error))
        return NULL;
    return maildir_list(maildir, error);
}

static const char *account_setting(const office *o, enum protocol protocol, const char *name)
{
    g_autofree char *key = g_strconcat(protocol_name(protocol), ".", name, NULL);
    return office_setting(o, key);
}

struct account office_account(const office *o, enum protocol protocol)
{
    return (struct account){
        .protocol = protocol,
        .url = account_setting(o, protocol, "url"),
        .user = account_setting(o, protocol, "user"),
        .password_command = account_setting(o, protocol, "password_command"),
        .token_command = account_setting(o, protocol, "token_command"),
        .ca_file = account_setting(o, protocol, "ca_file"),
        .timeout = (int)g_ascii_strtoll(account_setting(o, protocol, "timeout"), NULL, 10),
    };
}

void office_expect_to_send(office *o)
{
    if (!o->sender_load && office_setting(o, "smtp.url"))
        o->sender_load = connection_load_ahead();
}

void office_finish_loading(office *o)
{
    g_clear_pointer(&o->sender_load, side_job_finish);
}

bool office_check_address(const office *o, const char *address, GError **error)
{
    return !g_str_equal(address, o->address) ||
           fail(error, EX_DATAERR,
                "that is the address that orders are sent to; to play from the same mailbox, give "
                "turnpost a plus-address such as you+turnpost@example.org");
}

void office_log(const office *o, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    home_log(o->home, o->now, text);
    if (o->verbose)
        puts(text);
}

void office_warn(const office *o, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "turnpost: %s\n", text);
    home_log(o->home, o->now, text);
}

void office_trouble(office *o, const char *kind, const char *match_name, GError **error)
{
    office_warn(o, "%s%s%s", match_name ? match_name : "", match_name ? ": " : "",
                (*error)->message);
    json_object *trouble = json_append_object(o->troubles);
    json_set_string(trouble, "kind", kind);
    json_set_string(trouble, "match", match_name);
    if (o->status == EX_OK)
        o->status = error_exit_status(*error);
    g_clear_error(error);
}
