#include "office/founding/headings.h"

#include <glib.h>
#include <string.h>

#include "base/text.h"

/* How well a heading names a field. "Seat" beats "Name", which beats "Last name". */
enum claim {
    CLAIM_NONE,
    CLAIM_HOLDS_LOOSE_WORD,
    CLAIM_HOLDS_EXACT_WORD,
    CLAIM_IS_LOOSE_WORD,
    CLAIM_IS_EXACT_WORD,
};

/* The words for each field: folded, each between spaces. A phrase is written as one word. */
static const struct vocabulary {
    const char *exact;
    const char *loose;
} vocabularies[FIELDS] = {
    [FIELD_ADDRESS] = {" email emails mail emailaddress mailaddress emailadresse mailadresse"
                       " emailadres mailadres courriel mel adressemail adresseemail"
                       " adresseelectronique correo correoelectronico correio correioeletronico"
                       " correu postaelettronica indirizzoemail epost epostadress epostadresse"
                       " mejl sahkoposti sahkopostiosoite eposta adresemail почта пошта ",
                       " address addr adresse adres adresa adress direccion endereco indirizzo"
                       " osoite адрес "},
    [FIELD_ZONE] = {" timezone tz zeitzone fuseau fuseauhoraire zonahoraria huso husohorario fuso"
                    " fusoorario fusohorario tijdzone tidszon tidszone tidssone aikavyohyke"
                    " strefaczasowa casovepasmo idozona fusorar часовоипояс ",
                    " zone zona strefa пояс "},
    [FIELD_SEAT] = {" seat seatname nickname nick spitzname pseudo apodo soprannome bijnaam ",
                    " name names player players playername username firstname fullname spieler"
                    " spielerin spielername vorname nom prenom joueur joueuse nombre jugador nome"
                    " giocatore jogador naam voornaam speler namn navn spelare spiller nimi"
                    " pelaaja imie nazwa gracz jmeno hrac nev jatekos nume jucator имя игрок "},
};

/* The runs of letters and digits, folded. */
static char **words_of(const char *heading)
{
    g_autofree char *folded = text_fold(heading);
    g_autoptr(GString) spaced = g_string_new(NULL);
    for (const char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(spaced, g_unichar_isalnum(c) ? c : ' ');
    }
    return g_strsplit(spaced->str, " ", -1);
}

static bool is_listed(const char *list, const char *word)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return strstr(list, spaced) != NULL;
}

static bool any_is_listed(const char *list, char **words)
{
    for (; *words; words++)
        if (is_listed(list, *words))
            return true;
    return false;
}

static enum claim claim_of(char **words, const struct vocabulary *vocabulary)
{
    g_autofree char *whole = g_strjoinv("", words);
    if (is_listed(vocabulary->exact, whole))
        return CLAIM_IS_EXACT_WORD;
    if (is_listed(vocabulary->loose, whole))
        return CLAIM_IS_LOOSE_WORD;
    if (any_is_listed(vocabulary->exact, words))
        return CLAIM_HOLDS_EXACT_WORD;
    return any_is_listed(vocabulary->loose, words) ? CLAIM_HOLDS_LOOSE_WORD : CLAIM_NONE;
}

/*
 * "ada.mail.org" and "ada at mail" contain "mail", but they are mistyped addresses, not headings.
 */
static bool is_mistyped_address(const char *cell)
{
    return g_regex_match_simple("\\w\\.\\w\\w|\\bat\\b", cell, G_REGEX_CASELESS, 0);
}

static void weigh(const char *heading, int column, struct headings *headings, enum claim *best)
{
    g_auto(GStrv) words = words_of(heading);
    for (enum field field = 0; field < FIELDS; field++) {
        enum claim claim = claim_of(words, &vocabularies[field]);
        if (claim == CLAIM_NONE)
            continue;
        if (field == FIELD_ADDRESS && claim < CLAIM_IS_LOOSE_WORD && is_mistyped_address(heading))
            return;
        if (claim == best[field])
            headings->rival[field] = column;
        if (claim > best[field]) {
            best[field] = claim;
            headings->column[field] = column;
            headings->rival[field] = NO_COLUMN;
        }
        return;
    }
}

bool headings_read(char *const *cells, struct headings *headings)
{
    enum claim best[FIELDS] = {CLAIM_NONE};
    for (enum field field = 0; field < FIELDS; field++)
        headings->column[field] = headings->rival[field] = NO_COLUMN;
    for (int column = 0; cells[column]; column++) {
        if (strchr(cells[column], '@'))
            return false;
        weigh(cells[column], column, headings, best);
    }
    return best[FIELD_SEAT] != CLAIM_NONE && best[FIELD_ADDRESS] != CLAIM_NONE;
}
