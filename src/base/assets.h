/*
 * The standard templates, components and rulebooks, compiled in so that the program runs anywhere.
 * They are static, and never freed.
 */
#pragma once

struct asset {
    const char *path; /* as in the source tree: "templates/report.md" */
    const char *text;
};

/* Made by embed.sh. It ends with a NULL path. */
extern const struct asset assets[];

/* The text, or NULL. */
const char *asset_find(const char *path);
