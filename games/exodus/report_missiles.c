/* What a report shows of a seat's missile sites, and of what they can reach. */
#include "conquest.h"
#include "report.h"

enum {
    LONG_SHOT = 5, /* a target that needs this roll, or more, is only reference */
};

/*
 * E35: the least roll that reaches a rival's planet, or NONE if the site may not aim at one there.
 */
static int roll_needed(const view *v, int hex, int missile, int target)
{
    int holder = exodus_majority(v->g, target);
    if (holder == NONE || holder == v->seat || exodus_aim_fault(v->g, hex, missile, target))
        return NONE;
    int distance = exodus_distance(v->g->box, hex, target);
    return MAX(distance + 1 - exodus_range_modifier(v->g, v->seat, target), 1);
}

/* "2+ reaches E8; 3+ B4, B5" */
static struct phrase targets_text(const view *v, int hex, int missile, int least, int most)
{
    struct phrase text = {0};
    for (int needed = least; needed <= most; needed++) {
        struct phrase targets = {0};
        FOR_EACH_HEX (target, v->g)
            if (roll_needed(v, hex, missile, target) == needed)
                phrase_item(&targets, "%s", hex_name(v->g, target));
        if (targets.length > 0)
            phrase_add(&text, text.length > 0 ? "; %d+ %s" : "%d+ reaches %s", needed,
                       targets.text);
    }
    return text;
}

static int count_ready(const view *v, int hex, int missile)
{
    const struct hex *h = &v->g->hexes[hex];
    int count = 0;
    for (int i = 0; exodus_commands_sites(v->g, v->seat, hex) && i < h->sites.count; i++)
        count += h->sites.items[i].missile == missile && h->sites.items[i].target == NONE;
    return count;
}

/* A site with only long shots shows those. */
static void describe_ready(const view *v, int missile, page *p)
{
    const struct missile *kind = &v->g->box->missiles.items[missile];
    bool introduced = false;
    FOR_EACH_HEX (hex, v->g) {
        int count = count_ready(v, hex, missile);
        if (count == 0)
            continue;
        if (!introduced)
            page_paragraph(p, "%s: %d dice; %s.", kind->name, kind->dice,
                           exodus_warhead_text(kind));
        introduced = true;
        struct phrase targets = targets_text(v, hex, missile, 1, LONG_SHOT - 1);
        if (targets.length == 0)
            targets = targets_text(v, hex, missile, LONG_SHOT, DIE_SIDES);
        page_item(p, "%s, %d site%s: %s", hex_name(v->g, hex), count, text_plural(count),
                  phrase_or(&targets, "no rival's planet is in range"));
    }
}

static void describe_aimed(const view *v, page *p)
{
    const struct state *g = v->g;
    FOR_EACH_HEX (hex, g) {
        for (int i = 0; exodus_commands_sites(g, v->seat, hex) && i < g->hexes[hex].sites.count;
             i++) {
            const struct site *site = &g->hexes[hex].sites.items[i];
            if (site->target != NONE)
                page_paragraph(p, "A %s site on %s is aimed at %s.",
                               name_of(g, &exodus_missile_names, site->missile), hex_name(g, hex),
                               hex_name(g, site->target));
        }
    }
}

static void describe_long_shots(const view *v, int missile, page *p)
{
    FOR_EACH_HEX (hex, v->g) {
        if (count_ready(v, hex, missile) == 0)
            continue;
        struct phrase targets = targets_text(v, hex, missile, LONG_SHOT, DIE_SIDES);
        if (targets.length > 0)
            page_item(p, "Long shots for %s on %s: %s",
                      name_of(v->g, &exodus_missile_names, missile), hex_name(v->g, hex),
                      targets.text);
    }
}

void exodus_describe_sites(const view *v, page *p)
{
    bool has_sites = false;
    FOR_EACH_HEX (hex, v->g)
        has_sites |= exodus_commands_sites(v->g, v->seat, hex);
    if (!has_sites)
        return;
    page_begin_beside(p, QUESTIONS(&exodus_fire));
    page_paragraph(p, "The die must beat the distance. Rivals' planets in easy reach:");
    for (int missile = 0; missile < v->g->box->missiles.count; missile++)
        describe_ready(v, missile, p);
    describe_aimed(v, p);
    page_begin_reference(p);
    for (int missile = 0; missile < v->g->box->missiles.count; missile++)
        describe_long_shots(v, missile, p);
}
