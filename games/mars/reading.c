/* What the verbs share: the ways in which people write materials and buildings. */
#include "orders.h"

/* The rulebook's names for each kind, and the short ones that players use. */
static const struct names other_names[KINDS] = {
    [HABITATION] = WORDS("building", "habitations"),
    [POWER] = WORDS("building", "energy", "plant", "power-plant", "power-plants", "power-station"),
    [SILO] = WORDS("building", "silos"),
    [COMMUNICATION] = WORDS("building", "comms", "communications", "communication-module"),
    [MILITARY] = WORDS("building", "base", "military-base", "military-bases"),
    [RESEARCH] = WORDS("building", "r&d", "rd", "lab", "r&d-centre", "r&d-center", "r&d-lab",
                       "research-centre", "research-center", "research-lab"),
    [SPACEPORT] = WORDS("building", "space-port", "port"),
    [MINE] = WORDS("building", "mines", "mining"),
};

const char *mars_swap_proviso(const view *v)
{
    FOR_EACH_RIVAL (rival, v->g, v->seat)
        if (v->ahead && own(v)->swapped[rival])
            return " after swapping";
    return "";
}

const char *mars_lack(const view *v, const struct colony *c, const struct goods *goods)
{
    struct goods missing = mars_shortfall(c, goods);
    if (goods_total(&missing) == 0)
        return NULL;
    return because(v, "you are short of %s%s", mars_goods_text(&missing).text,
                   mars_swap_proviso(v));
}

bool mars_read_materials(struct reader *r, struct pile *materials)
{
    do {
        int count = 1;
        int material = NONE;
        skip_keyword(r, "and");
        accept_number(r, "the number of materials", 1, MOST_HAND, &count);
        if (!read_name(r, &mars_material_names, &material))
            return false;
        if (materials->count + count > MOST_HAND)
            return read_fail(r, "no hand holds more than %d materials", MOST_HAND);
        for (; count > 0; count--)
            pile_add(materials, material);
    } while (read_more(r) && !peek_keyword(r, KEYWORDS("for", "with", "trading")));
    return true;
}

bool mars_read_goods(struct reader *r, struct goods *goods)
{
    struct pile materials = {0};
    bool read = mars_read_materials(r, &materials);
    *goods = mars_count(&materials);
    return read;
}

/* Where a name that is written out in full would end; here, if there is none. */
static const char *end_of_name(const struct reader *r, const struct names *names)
{
    struct name_match match = word_match_name(r->at, names, names_holder(names, r->view->g));
    return match.whole ? match.next : r->at;
}

/*
 * Reads another name for a kind, unless one of the `usual` names covers at least as many words:
 * "energy" is a kind, but "energy supremacy" is an event.
 */
static bool accept_other_name(struct reader *r, const struct names *usual, int *kind)
{
    const char *usual_end = end_of_name(r, usual);
    int other = NONE;
    for (*kind = 0; *kind < KINDS; ++*kind)
        if (end_of_name(r, &other_names[*kind]) > usual_end)
            return accept_alias(r, &other_names[*kind], &other);
    return false;
}

bool mars_read_kind(struct reader *r, int *kind)
{
    if (!accept_other_name(r, &mars_kind_names, kind))
        return read_name(r, &mars_kind_names, kind);
    spell(r, "%s", kind_name(*kind));
    return true;
}

bool mars_read_thing(struct reader *r, int *thing)
{
    int kind = NONE;
    if (!accept_other_name(r, &mars_thing_names, &kind))
        return read_name(r, &mars_thing_names, thing);
    *thing = thing_of_kind(kind);
    spell(r, "%s", kind_name(kind));
    return true;
}

/* After "mine" or "contract": "water", "of water" or "for water". */
static bool accept_its_material(struct reader *r, int *material)
{
    struct word word;
    if (!peek_word(r, &word) || word.after_comma || peek_name(r, &mars_building_names))
        return false;
    if (!skip_keyword(r, "of"))
        skip_keyword(r, "for");
    return accept_alias(r, &mars_material_names, material);
}

bool mars_read_building(struct reader *r, int *thing)
{
    int kind = NONE;
    int material = NONE;
    if (skip_keyword(r, "contract")) {
        if (!accept_its_material(r, &material))
            return read_fail(r, "say which material the contract is for, as in \"contract water\"");
        *thing = FIRST_CONTRACT + material;
    } else if (skip_keyword(r, "mine")) {
        *thing = accept_its_material(r, &material) ? FIRST_MINE + material : ANY_MINE;
    } else if (accept_other_name(r, &mars_building_names, &kind)) {
        *thing = thing_of_kind(kind);
    } else {
        return read_name(r, &mars_building_names, thing);
    }
    spell(r, "%s", thing_name(r->view->g, *thing));
    return true;
}
