#include "engine/orders/argument.h"

#include <string.h>

#include "engine/word.h"

char *argument_take(const char **text)
{
    const char *start = skip_blanks(*text);
    bool quoted = *start == '"';
    start += quoted;
    size_t length = strcspn(start, quoted ? "\"" : " \t");
    *text = skip_blanks(start + length + (quoted && start[length]));
    return g_strndup(start, length);
}
