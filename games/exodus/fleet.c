/* Blueprints and ships. */
#include "exodus.h"

/* What a blueprint's upgrades take up. A heavy cannon takes a pair, which is two weapon slots. */
struct slots {
    int weapons, pairs, shields, drives;
};

static bool is_cannon(enum upgrade_kind kind)
{
    return kind == CANNON || kind == HEAVY_CANNON;
}

static bool is_drive(enum upgrade_kind kind)
{
    return kind == DRIVE || kind == JUMP_DRIVE;
}

static const struct upgrade *fitted(const struct box *box, const struct blueprint *blueprint, int i)
{
    return &box->upgrades.items[blueprint->upgrades.items[i]];
}

static struct slots free_slots(const struct box *box, int class, const struct blueprint *blueprint)
{
    const struct ship_class *c = &box->classes.items[class];
    struct slots left = {c->singles + 2 * c->pairs, c->pairs, c->shields, .drives = 1};
    for (int i = 0; i < blueprint->upgrades.count; i++) {
        enum upgrade_kind kind = fitted(box, blueprint, i)->kind;
        left.weapons -= is_cannon(kind) + (kind == HEAVY_CANNON);
        left.pairs -= kind == HEAVY_CANNON;
        left.shields -= kind == SHIELD;
        left.drives -= is_drive(kind);
    }
    return left;
}

bool exodus_blueprint_holds(const struct box *box, int class, const struct blueprint *blueprint)
{
    struct slots left = free_slots(box, class, blueprint);
    return left.weapons >= 0 && left.pairs >= 0 && left.shields >= 0 && left.drives >= 0;
}

/* The printed cannon fires until every weapon slot is covered. */
struct rating exodus_rate(const struct box *box, int class, const struct blueprint *blueprint)
{
    const struct ship_class *c = &box->classes.items[class];
    struct rating rating = {.hull = 1, .speed = c->speed};
    for (int i = 0; i < blueprint->upgrades.count; i++) {
        const struct upgrade *upgrade = fitted(box, blueprint, i);
        if (is_cannon(upgrade->kind))
            rating.dice += upgrade->power;
        else if (is_drive(upgrade->kind))
            rating.speed = MAX(rating.speed, upgrade->power);
        else
            rating.hull += upgrade->power;
    }
    if (rating.dice == 0 || free_slots(box, class, blueprint).weapons > 0)
        rating.dice += c->dice;
    return rating;
}

struct rating exodus_rating(const struct state *g, int seat, int ship)
{
    return exodus_rate(g->box, class_of(ship), &g->seats[seat].blueprints[class_of(ship)]);
}

static bool is_crowded(struct slots left, enum upgrade_kind kind)
{
    if (left.pairs < 0)
        return kind == HEAVY_CANNON;
    if (is_cannon(kind))
        return left.weapons < 0;
    return is_drive(kind) ? left.drives < 0 : left.shields < 0;
}

/*
 * E27. Where the slots are full the weakest upgrade in them goes back to the supply. False, with
 * nothing changed, if that would be the new one.
 */
bool exodus_fit(const struct box *box, int class, struct blueprint *blueprint, int upgrade)
{
    struct blueprint trial = *blueprint;
    pile_add(&trial.upgrades, upgrade);
    while (!exodus_blueprint_holds(box, class, &trial)) {
        struct slots left = free_slots(box, class, &trial);
        int newest = trial.upgrades.count - 1;
        int weakest = newest;
        for (int i = 0; i < newest; i++)
            if (is_crowded(left, fitted(box, &trial, i)->kind) &&
                fitted(box, &trial, i)->power < fitted(box, &trial, weakest)->power)
                weakest = i;
        if (weakest == newest)
            return false;
        list_remove(&trial.upgrades, weakest);
    }
    *blueprint = trial;
    return true;
}

/* E28. Why a class cannot take this blueprint, as it would wreck a ship; or NULL. */
const char *exodus_too_damaged(const struct state *g, int seat, int class,
                               const struct blueprint *blueprint, struct phrase *why)
{
    int hull = exodus_rate(g->box, class, blueprint).hull;
    FOR_EACH_SHIP (ship, g) {
        if (class_of(ship) == class && g->seats[seat].ships[ship].damage >= hull) {
            phrase_add(why, "%s is too damaged to lose that shield", ship_name(g, ship));
            return why->text;
        }
    }
    return NULL;
}

/* E27. Fits an upgrade in place of the one that the item names, if any. Gives why not, or NULL. */
const char *exodus_fit_item(const struct state *g, int seat, const struct item *item,
                            struct blueprint *blueprint, struct phrase *why)
{
    const char *class = name_of(g, &exodus_class_names, item->class);
    if (item->scrap != NONE && g->options.scrap_weakest)
        phrase_add(why, "in this match it is always the weakest upgrade that makes room");
    else if (item->scrap != NONE && pile_take(&blueprint->upgrades, item->scrap) == NONE)
        phrase_add(why, "your %s has no %s", class, name_of(g, &exodus_upgrade_names, item->scrap));
    else if (!exodus_fit(g->box, item->class, blueprint, item->what))
        phrase_add(why, "the %s has no slot for %s that is free or holds something weaker", class,
                   name_of(g, &exodus_upgrade_names, item->what));
    else
        return exodus_too_damaged(g, seat, item->class, blueprint, why);
    return why->text;
}

/* What a blueprint lost when an upgrade was fitted, as the end of a sentence; or nothing. */
struct phrase exodus_scrap_text(const struct box *box, const struct blueprint *before,
                                const struct blueprint *after, int upgrade)
{
    struct blueprint lost = *before;
    pile_add(&lost.upgrades, upgrade);
    for (int i = 0; i < after->upgrades.count; i++)
        pile_take(&lost.upgrades, after->upgrades.items[i]);

    struct phrase text = {0};
    for (int i = 0; i < lost.upgrades.count; i++)
        phrase_add(&text, "%s%s", i == 0 ? ", scrapping " : " and ", fitted(box, &lost, i)->name);
    return text;
}

bool exodus_is_fitted(const struct state *g, int seat, int upgrade)
{
    for (int class = 0; class < g->box->classes.count; ++class)
        if (pile_has(&g->seats[seat].blueprints[class].upgrades, upgrade))
            return true;
    return false;
}

int exodus_unbuilt(const struct state *g, int seat, int class)
{
    FOR_EACH_SHIP (ship, g)
        if (class_of(ship) == class && g->seats[seat].ships[ship].hex == NONE)
            return ship;
    return NONE;
}

/* Mends up to this much on each ship, and gives the sum. */
int exodus_mend(struct state *g, int seat, int damage)
{
    int mended = 0;
    FOR_EACH_SHIP (i, g) {
        struct ship *ship = &g->seats[seat].ships[i];
        int part = CLAMP(damage, 0, ship->damage);
        ship->damage -= part;
        mended += part;
    }
    return mended;
}

bool exodus_has_ships(const struct state *g, int seat)
{
    return exodus_ships_in(g, NONE, seat) < g->box->ships.count;
}
