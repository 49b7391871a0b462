/* Targets that read text and know nothing of games. */
#include "fuzz.h"

#include "base/assets.h"
#include "mail/fetch/addressee.h"
#include "mail/read/incoming.h"
#include "office/founding/players.h"
#include "office/home/ticket.h"
#include "report/markdown.h"
#include "report/mustache.h"

#define HOST "judge@example.net"
#define HEADER                                                                                     \
    "From: Ada <ada@example.org>\nTo: " HOST                                                       \
    "\nSubject: =?utf-8?q?Re:_r=C3=A9?= [a.1.0123456789abcdef]\n"

static void *prepare_mail(GPtrArray *seeds)
{
    static const char *const rests[] = {
        "\nseal north\n\nOn 7 Jan 2030 12:00, <" HOST "> wrote:\n> " MAIL_FIRST_LINE
        "\n> bid 1\n-- \nAda",
        "Content-Type: text/plain; format=flowed; delsp=yes; charset=shift_jis\n\nseal \nit\n>> a "
        "\n>> b\n",
        "\npass\n-----Original Message-----\nFrom: " HOST "\nSent: 12:00\nTo: ada\n\n| vote aye\n",
        "Content-Type: text/html\nContent-Transfer-Encoding: "
        "quoted-printable\n\n<style>p{}</style><p "
        "style=3D\"display:none\">a&#x41;&amp;</p><ul><li>b<br>c</ul><table><tr><td>d</"
        "table><pre>e</pre>"
        "<div class=3Dgmail_quote><blockquote>f</blockquote></div><hr><!--[if mso]>g<![endif]-->",
        "Content-Type: multipart/mixed; boundary=a\n\n--a\nContent-Type: multipart/alternative; "
        "boundary=b\n\n--b\n\npass\n--b\nContent-Type: "
        "text/html\n\n<b>pass</b>\n--b--\n--a\nContent-"
        "Disposition: attachment; filename=a.txt\nContent-Transfer-Encoding: "
        "base64\n\n//5hAA==\n--a--\n",
        "Return-Path: <>\nContent-Type: multipart/report; report-type=delivery-status; "
        "boundary=a\n\n--a\n"
        "Content-Type: message/delivery-status\n\nFinal-Recipient: rfc822; b@example.org\nAction: "
        "failed\n--a\nContent-Type: message/rfc822\n\nMessage-ID: <a@example.net>\n\npass\n--a--\n",
        "Authentication-Results: mx (a comment); dkim=pass header.d=example.org; spf=pass "
        "smtp.mailfrom="
        "\"a\"@example.org\nReferences: <a@b> <c@d>\n\n-----BEGIN PGP SIGNED MESSAGE-----\n\n- "
        "pass\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rests); i++)
        seed_add(seeds, HEADER "%s", rests[i]);
    return NULL;
}

static void take_mail(G_GNUC_UNUSED void *prepared, GBytes *input)
{
    g_autoptr(incoming) mail =
        incoming_read(input, &(struct mail_host){HOST, "mx", "turnpost", "me@game.test"});
    g_assert_true(g_utf8_validate(mail->text, -1, NULL) &&
                  g_utf8_validate(mail->subject, -1, NULL));
    g_assert_true(!strpbrk(mail->message_id, "\r\n") && !strpbrk(mail->from, "\r\n"));
    addressee_of(input, HOST);

    g_autofree char *scrubbed = ticket_scrub(mail->text, NULL);
    g_autoptr(GArray) tickets = g_array_new(FALSE, FALSE, sizeof(struct ticket));
    ticket_find_all(scrubbed, tickets);
    g_assert_true(tickets->len == 0);
}

const struct target mail_target = {"mail", prepare_mail, take_mail, g_free, 2000};

static void *prepare_players(GPtrArray *seeds)
{
    seed_add(seeds, "# friends\nada <ada@example.org> Europe/Rome\n- bob bob@bücher.example\n");
    seed_add(
        seeds,
        "sep=;\nPlayers;;\nName;E-mail;Time zone\n\"a\"\"da\";mailto:ada@example.org;UTC\n;;\n");
    seed_add(seeds, "| seat | address |\n| --- | --- |\n| ada | ada@example.org |\n");
    return NULL;
}

static void take_players(G_GNUC_UNUSED void *prepared, GBytes *input)
{
    g_autofree char *text = text_decode(input);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) players = players_read(text, "players", &error);
    g_assert_true(players ? players->len > 0 : g_str_has_prefix(error->message, "players:"));
}

const struct target players_target = {"players", prepare_players, take_players, g_free, 300};

static void *prepare_templates(GPtrArray *seeds)
{
    for (const struct asset *asset = assets; asset->path; asset++)
        if (g_str_has_prefix(asset->path, "templates/"))
            seed_add(seeds, "%s", asset->text);
    json_object *context = NULL;
    json_parse(
        "{\"match\": \"<b>*|`\", \"turn\": 1.5, \"story\": {\"lines\": [{\"text\": \"語\"}, 2]},"
        "\"board\": [{\"table\": true, \"columns\": [{\"title\": \"a\"}], \"rows\": [{\"cells\": "
        "[1]}]}]}",
        NULL, &context, NULL);
    return context;
}

/* The input may include itself. */
static const char *find_template(const char *name, void *input)
{
    g_autofree char *path = g_strconcat("templates/", name, NULL);
    return asset_find(path) ? asset_find(path) : input;
}

static void take_template(void *context, GBytes *input)
{
    g_autofree char *source = text_decode(input);
    struct mustache_options options = {
        .find = find_template, .data = source, .escape = markdown_escape};
    mustache_check("input", &options, NULL);
    g_autofree char *markdown = mustache_render("input", context, &options, NULL);
    g_autofree char *html = NULL;
    g_autofree char *text = markdown_to_text_and_html(markdown ? markdown : source, &html);
    g_assert_true(g_utf8_validate(text, -1, NULL) && g_utf8_validate(html, -1, NULL));
    g_assert_true(!strcasestr(html, "<script") && !strcasestr(html, "href=\"javascript"));
}

static void release_context(void *context)
{
    json_object_put(context);
}

const struct target templates_target = {"templates", prepare_templates, take_template,
                                        release_context, 1000};
