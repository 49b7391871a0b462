/* The outlines of map.json. They are text, since thousands of JSON numbers are slow to load. */
#include "box.h"

static bool read_coordinate(const char **at, double *value)
{
    const char *start = *at;
    for (*value = 0; g_ascii_isdigit(**at) && *value <= LARGEST_PICTURE; ++*at)
        *value = *value * 10 + (**at - '0');
    return *at > start && *value <= LARGEST_PICTURE;
}

int outline_read(const char *text, struct point corners[MOST_CORNERS])
{
    int count = 0;
    for (; *(text += strspn(text, " ")); count++)
        if (count == MOST_CORNERS || !read_coordinate(&text, &corners[count].x) || *text++ != ',' ||
            !read_coordinate(&text, &corners[count].y))
            return NONE;
    return count == 1 || count == 2 ? NONE : count;
}

/* A line to the right from a point inside crosses the outline an odd number of times. */
bool outline_holds(const struct point *corners, int count, struct point p)
{
    bool is_inside = false;
    for (int i = 0; i < count; i++) {
        struct point a = corners[i];
        struct point b = corners[(i + 1) % count];
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) * (b.x - a.x) / (b.y - a.y))
            is_inside = !is_inside;
    }
    return is_inside;
}
