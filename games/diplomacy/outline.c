/* Reads an outline of map.json. It is text, since thousands of JSON numbers are slow to load. */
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
