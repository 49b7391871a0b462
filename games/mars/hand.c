/* A hand of materials. */
#include "mars.h"

struct goods mars_count(const struct pile *materials)
{
    struct goods goods = {0};
    census_add(goods.of, materials);
    return goods;
}

struct goods mars_shortfall(const struct colony *c, const struct goods *wanted)
{
    struct goods held = mars_count(&c->hand);
    struct goods missing;
    FOR_EACH_MATERIAL (material)
        missing.of[material] = MAX(wanted->of[material] - held.of[material], 0);
    return missing;
}

void mars_gain(struct colony *c, int material, int count)
{
    int place = 0;
    while (place < c->hand.count && c->hand.items[place] < material)
        place++;
    for (; count > 0 && c->hand.count < MOST_HAND; count--)
        *list_insert(&c->hand, place) = material;
}

void mars_gain_goods(struct colony *c, const struct goods *goods)
{
    FOR_EACH_MATERIAL (material)
        mars_gain(c, material, goods->of[material]);
}

/* A stored card is the last of its material to go. */
int mars_spend(struct colony *c, int material, int count)
{
    int spent = 0;
    while (spent < count && pile_take(&c->hand, material) != NONE)
        spent++;
    while (mars_count(&c->stored).of[material] > mars_count(&c->hand).of[material])
        pile_take(&c->stored, material);
    return spent;
}

int mars_spend_goods(struct colony *c, const struct goods *goods)
{
    int spent = 0;
    FOR_EACH_MATERIAL (material)
        spent += mars_spend(c, material, goods->of[material]);
    return spent;
}

int mars_commonest(const struct goods *goods)
{
    int commonest = CARBON;
    FOR_EACH_MATERIAL (material)
        if (goods->of[material] > goods->of[commonest])
            commonest = material;
    return commonest;
}

struct goods mars_spend_any(struct colony *c, int count, struct pile first)
{
    struct goods gone = {0};
    while (goods_total(&gone) < count && c->hand.count > 0) {
        struct goods held = mars_count(&c->hand);
        int material = first.count > 0 ? pile_draw(&first) : mars_commonest(&held);
        gone.of[material] += mars_spend(c, material, 1);
    }
    return gone;
}

struct goods mars_spare(const struct colony *c, int count)
{
    struct goods left = mars_count(&c->hand);
    struct goods spare = {0};
    for (int i = 0; i < MIN(count, c->hand.count); i++) {
        int material = mars_commonest(&left);
        left.of[material]--;
        spare.of[material]++;
    }
    return spare;
}
