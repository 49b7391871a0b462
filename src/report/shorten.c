#include "report/shorten.h"

#include <stdbool.h>
#include <string.h>

enum {
    SHORTEST_FENCE = 3,
    SHORTEST_CUT = 240, /* bytes; where blocks would get less, whole ones are left out */
};

/* A stretch of the page: a section, or a block with the blank lines that follow it. */
struct span {
    const char *start, *end;
};

static size_t size_of(struct span span)
{
    return (size_t)(span.end - span.start);
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* The length of the fence that a line is, or 0. Our own start in the first column. */
static size_t fence_length(const char *line)
{
    size_t length = strspn(line, "`");
    return length >= SHORTEST_FENCE && (!line[length] || line[length] == '\n') ? length : 0;
}

static const char *block_end(const char *start)
{
    size_t fence = fence_length(start);
    const char *line = next_line(start);
    while (*line && (fence ? fence_length(line) < fence : *line != '\n' && !fence_length(line)))
        line = next_line(line);
    if (fence)
        line = next_line(line);
    return line + strspn(line, "\n");
}

static const char *section_end(const char *start)
{
    const char *block = block_end(start);
    while (*block && *block != '#')
        block = block_end(block);
    return block;
}

static GArray *split(struct span whole, const char *(*end_of)(const char *))
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(struct span));
    for (struct span part = {.end = whole.start}; part.end < whole.end;) {
        part = (struct span){part.end, end_of(part.end)};
        g_array_append_val(parts, part);
    }
    return parts;
}

static struct span part_at(const GArray *parts, guint index)
{
    return g_array_index(parts, struct span, index);
}

/* The greatest size that the parts may each keep, if together they are to fit. */
static size_t fair_share(const GArray *parts, size_t room)
{
    size_t low = 0;
    for (size_t high = room; low < high;) {
        size_t share = (low + high + 1) / 2;
        size_t total = 0;
        for (guint i = 0; i < parts->len; i++)
            total += MIN(size_of(part_at(parts, i)), share);
        if (total <= room)
            low = share;
        else
            high = share - 1;
    }
    return low;
}

/* Outside a fence only whole lines are kept, since half a line could leave its markup open. */
static void add_block(GString *out, struct span block, size_t room)
{
    if (size_of(block) <= room) {
        g_string_append_len(out, block.start, (gssize)size_of(block));
        return;
    }
    size_t fence = fence_length(block.start);
    const char *end = block.start + room;
    if (fence)
        end = g_utf8_find_prev_char(block.start, MAX(end, next_line(block.start)) + 1);
    while (!fence && end > block.start && end[-1] != '\n')
        end--;
    g_string_append_len(out, block.start, end - block.start);
    if (fence)
        g_string_append_printf(out, "…\n%.*s\n", (int)fence, block.start);
    g_string_append_c(out, '\n');
}

/* If there are too many blocks, those in the middle go: a section's point is at one of its ends. */
static void add_section(GString *out, struct span section, size_t room)
{
    g_autoptr(GArray) blocks = split(section, block_end);
    guint most = (guint)(room / SHORTEST_CUT);
    if (fair_share(blocks, room) < SHORTEST_CUT && blocks->len > most)
        g_array_remove_range(blocks, (most + 1) / 2, blocks->len - most);
    size_t share = fair_share(blocks, room);
    for (guint i = 0; i < blocks->len; i++)
        add_block(out, part_at(blocks, i), share);
}

char *shorten_markdown(const char *markdown, size_t most, const char *note)
{
    struct span whole = {markdown, markdown + strlen(markdown)};
    if (size_of(whole) <= most)
        return g_strdup(markdown);
    g_autoptr(GArray) sections = split(whole, section_end);
    size_t share = fair_share(sections, most);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < sections->len; i++) {
        struct span section = part_at(sections, i);
        if (size_of(section) <= share) {
            add_block(out, section, share);
        } else if (share > strlen(note)) {
            add_section(out, section, share - strlen(note));
            g_string_append_printf(out, "\n%s\n\n", note);
        }
    }
    if (share <= strlen(note))
        g_string_append_printf(out, "\n%s\n", note);
    return g_string_free(out, FALSE);
}
