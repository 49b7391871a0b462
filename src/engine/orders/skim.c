#include "engine/orders/skim.h"

#include "base/pattern.h"

/* What says that the choices before it are to be tried in turn. */
#define IF_IT_FAILS                                                                                \
    "( ,)? (if (it's |it is |that's |that is )?(taken|gone|full|sold out)|if not|if i can't|"      \
    "if that fails|whichever i can( afford)?)$"

/* They are applied in this order. None may drop a word that could change an order's sense. */
static const struct {
    const char *pattern, *replacement;
} cuts[] = {
    {"^((actually|also|and|change that|instead|ok|okay|oops|so|sorry|then)( ,)? )+", ""},
    {"^i meant( to (say|write|type))?( ,)? ", ""},
    {"^(?!right ,)(.+?)( , (good game|good luck|have fun|well played)|( ,)? (gg|glhf))"
     "( ,)?( (to )?(all|everyone|everybody|folks))?$",
     "\\1"}, /* "Right, good luck" names no side. */
    {"every(one|body|thing) else", "rest"},
    {"^my (\\S+) is ", "\\1 "},
    {"^(change|make|switch) my (\\S+) (to )?", "\\2 "},
    {"^(for|as) my (\\S+) (, )?((i'll|i will|i) )?((take|choose|pick|want) )?", "\\2 "},
    {"^i('m| am) (?=\\S+ing )", ""},
    {"^(i|we)('ll| will| want to|('d| would) like( to)?)? (try to )?", ""},
    {" or (?!else)(?=.*" IF_IT_FAILS ")", " else "},
    {IF_IT_FAILS, ""},
    {"( ,)? (or else|otherwise|failing that|if not|else)( ,)? | , or ", " else "},
    {"(( ,)? (if possible|if i can( afford it)?|if there is one|if available|as well|instead|too|"
     "only|first|please|this (turn|round|time)))+(?=$| else | , )",
     ""},
    {"(?<= )(my own|my|our|the|an|a) | again(?= |$)", ""},
};

char *skim(const char *wording)
{
    char *text = g_strdup(wording);
    for (size_t i = 0; i < G_N_ELEMENTS(cuts); i++) {
        g_autofree char *before = text;
        const GRegex *pattern = pattern_compiled(cuts[i].pattern);
        text = g_regex_replace(pattern, before, -1, 0, cuts[i].replacement, 0, NULL);
    }
    return text;
}
