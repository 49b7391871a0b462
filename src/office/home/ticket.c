#include "office/home/ticket.h"

#define REMOVED "(ticket removed)"

/* Crockford's base 32, which leaves out the letters that are misread. */
#define CODE_LETTERS "0123456789abcdefghjkmnpqrstvwxyz"
#define NAME_LETTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-"

enum {
    MOST_TICKETS_TRIED = 12,
    MOST_TURN_DIGITS = 7,
    BITS_IN_LETTER = 5,
};

static void spell_code(struct key mac, char code[TICKET_CODE_LENGTH + 1])
{
    for (int i = 0; i < TICKET_CODE_LENGTH; i++)
        code[i] = CODE_LETTERS[mac.bytes[i] % (1 << BITS_IN_LETTER)];
    code[TICKET_CODE_LENGTH] = '\0';
}

static void make_code(deriver *key, const match *m, const member *who, int turn,
                      char code[TICKET_CODE_LENGTH + 1])
{
    g_autofree char *named =
        g_strdup_printf("ticket %s %d %d %d", m->ledger.id, who->id, who->epoch, turn);
    spell_code(deriver_derive(key, named), code);
}

struct ticket ticket_for_proposal(const home *h, const char *match_name, const char *cause)
{
    struct ticket ticket = {0};
    g_autofree char *named = g_strdup_printf("proposal %s %s", match_name, cause);
    g_strlcpy(ticket.match, match_name, sizeof ticket.match);
    spell_code(key_derive(&h->ticket_key, named), ticket.code);
    return ticket;
}

char *ticket_text(const struct ticket *ticket)
{
    return g_strdup_printf("%s.%d.%s", ticket->match, ticket->turn, ticket->code);
}

char *ticket_issue(const match *m, const member *who)
{
    g_autoptr(deriver) key = deriver_new(&m->home->ticket_key);
    struct ticket ticket = {.turn = m->ledger.turn};
    g_strlcpy(ticket.match, m->name, sizeof ticket.match);
    make_code(key, m, who, ticket.turn, ticket.code);
    return ticket_text(&ticket);
}

member *ticket_holder(const match *m, const struct ticket *ticket)
{
    if (!g_str_equal(ticket->match, m->name) || ticket->turn > m->ledger.turn)
        return NULL;
    g_autoptr(deriver) key = deriver_new(&m->home->ticket_key);
    for (guint i = 0; i < m->members->len; i++) {
        char code[TICKET_CODE_LENGTH + 1];
        make_code(key, m, match_member(m, i), ticket->turn, code);
        if (crypto_equal(code, ticket->code, TICKET_CODE_LENGTH) &&
            !member_is_bot(match_member(m, i)))
            return match_member(m, i);
    }
    return NULL;
}

/* The lost turns may have added members and raised epochs, so a few more of each are tried. */
bool ticket_is_of_later_turn(const match *m, const struct ticket *ticket)
{
    const guint spare = 4;
    if (!g_str_equal(ticket->match, m->name) || ticket->turn <= m->ledger.turn)
        return false;
    g_autoptr(deriver) key = deriver_new(&m->home->ticket_key);
    for (guint i = 0; i < m->members->len + spare; i++) {
        member who = i < m->members->len
                         ? *match_member(m, i)
                         : (member){.id = m->ledger.members_ever + (int)(i - m->members->len)};
        for (guint tries = 0; tries < spare; tries++, who.epoch++) {
            char code[TICKET_CODE_LENGTH + 1];
            make_code(key, m, &who, ticket->turn, code);
            if (crypto_equal(code, ticket->code, TICKET_CODE_LENGTH))
                return true;
        }
    }
    return false;
}

/* Reads ".TURN.CODE", and says where it ends. */
static const char *read_tail(const char *dot, struct ticket *ticket)
{
    size_t digits = strspn(dot + 1, G_CSET_DIGITS);
    if (digits == 0 || digits > MOST_TURN_DIGITS || dot[1 + digits] != '.')
        return NULL;
    const char *code = dot + 1 + digits + 1;
    for (int i = 0; i < TICKET_CODE_LENGTH; i++) {
        ticket->code[i] = g_ascii_tolower(code[i]);
        if (!code[i] || !strchr(CODE_LETTERS, ticket->code[i]))
            return NULL;
    }
    ticket->code[TICKET_CODE_LENGTH] = '\0';
    ticket->turn = (int)g_ascii_strtoll(dot + 1, NULL, 10);
    return code + TICKET_CODE_LENGTH;
}

/* Finds the next ticket at or after `*start`, and moves `*start` to it. Returns its end. */
static const char *find_next(const char **start, struct ticket *ticket)
{
    for (const char *dot = strchr(*start, '.'); dot; dot = strchr(dot + 1, '.')) {
        const char *end = read_tail(dot, ticket);
        if (!end)
            continue;
        const char *name = dot;
        while (name > *start && dot - name < MATCH_NAME_SIZE - 1 && strchr(NAME_LETTERS, name[-1]))
            name--;
        for (int i = 0; i < dot - name; i++)
            ticket->match[i] = g_ascii_tolower(name[i]);
        ticket->match[dot - name] = '\0';
        *start = name;
        return end;
    }
    return NULL;
}

void ticket_find_all(const char *text, GArray *tickets)
{
    struct ticket ticket;
    while (text && tickets->len < MOST_TICKETS_TRIED && (text = find_next(&text, &ticket)))
        g_array_append_val(tickets, ticket);
}

/* A Message-ID of ours is a ticket, perhaps a dot and more, then @ and the domain. */
static const char *pass_rest_of_id(const char *end)
{
    const char *at = end + strspn(end, NAME_LETTERS ".");
    return *at == '@' ? at + 1 + strspn(at + 1, NAME_LETTERS ".") : end;
}

char *ticket_scrub(const char *text, const GArray *known)
{
    GString *clean = g_string_new(NULL);
    struct ticket ticket;
    const char *start = text;
    for (const char *end; (end = find_next(&start, &ticket)); start = text) {
        g_string_append_len(clean, text, start - text);
        g_string_append(clean, REMOVED);
        text = pass_rest_of_id(end);
    }
    g_string_append(clean, text);
    for (guint i = 0; known && i < known->len; i++)
        text_replace(clean, g_array_index(known, struct ticket, i).code, REMOVED);
    return g_string_free(clean, FALSE);
}
