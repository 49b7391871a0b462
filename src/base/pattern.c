#include "base/pattern.h"

#include "base/ensure.h"

const GRegex *pattern_compiled(const char *source)
{
    static GHashTable *compiled;
    compiled = compiled ?: g_hash_table_new(NULL, NULL);
    GRegex *pattern = g_hash_table_lookup(compiled, source);
    if (!pattern) {
        pattern = g_regex_new(source, 0, 0, NULL);
        ensure(pattern, "%s is no regular expression", source);
        g_hash_table_insert(compiled, (void *)source, pattern);
    }
    return pattern;
}
