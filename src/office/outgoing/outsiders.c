#include "office/outgoing/outsiders.h"

#include "base/error.h"
#include "office/home/budget.h"
#include "office/home/person.h"

static enum budget budget_of(const office *o, const char *address)
{
    return person_is_known(o, address) ? BUDGET_REQUESTS : BUDGET_UNCONFIRMED;
}

bool outsiders_clear(const office *o, const char *address, const char *cause, int kept,
                     struct clearance *clearance, GError **error)
{
    enum budget budget = budget_of(o, address);
    *clearance =
        (struct clearance){.rank = budget == BUDGET_REQUESTS ? RANK_MEMBER : RANK_OUTSIDER};
    return (kept > 0 && budget_left(o, budget, address) <= kept) ||
           budget_draw(o, budget, address, cause, &clearance->granted, error);
}

static bool check_room(const office *o, const char *address, GError **error)
{
    return budget_left(o, budget_of(o, address), address) > 0 ||
           fail(error, EX_DATAERR, "%s has been asked enough for one day; try again tomorrow",
                address);
}

bool outsiders_charge(const office *o, const char *person, const char *address, GError **error)
{
    enum budget budget = person_is_organiser(o, person) ? BUDGET_GUESTS : BUDGET_OUTSIDERS;
    return check_room(o, address, error) &&
           (person_is_known(o, address) || budget_require(o, budget, person, address, error));
}
