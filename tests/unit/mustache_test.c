#include "unit.h"

#include "base/json.h"
#include "report/markdown.h"
#include "report/mustache.h"

#include <sysexits.h>

/* A template called "main", then any partials as name and source. */
#define TEMPLATES(...) ((const char *[]){"main", __VA_ARGS__, NULL})
#define RENDERS(data, wanted, ...) assert_new_string(rendered(data, TEMPLATES(__VA_ARGS__)), wanted)
#define REFUSES(data, wanted, ...) assert_refused(data, TEMPLATES(__VA_ARGS__), wanted)
#define TEN "{\"n\": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}"

static const char *find(const char *name, void *data)
{
    for (const char **pair = data; *pair; pair += 2)
        if (g_str_equal(*pair, name))
            return pair[1];
    return NULL;
}

static char *render(const char *data, const char **templates, GError **error)
{
    g_autoptr(json_object) context = NULL;
    assert_true(json_parse(data, NULL, &context, NULL));
    struct mustache_options options = {.find = find, .data = templates, .escape = html_escape};
    return mustache_render("main", context, &options, error);
}

static char *rendered(const char *data, const char **templates)
{
    g_autoptr(GError) error = NULL;
    char *text = render(data, templates, &error);
    assert_succeeded(text, error);
    return text;
}

static void assert_refused(const char *data, const char **templates, const char *message)
{
    g_autoptr(GError) error = NULL;
    assert_null(render(data, templates, &error));
    assert_int_equal(error->code, EX_CONFIG);
    assert_contains(error->message, message);
}

static char *nested_loops(int depth, const char *body)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < depth; i++)
        g_string_append(text, "{{#n}}");
    g_string_append(text, body);
    for (int i = 0; i < depth; i++)
        g_string_append(text, "{{/n}}");
    return g_string_free(text, FALSE);
}

TEST(variables_are_escaped_unless_told_otherwise)
{
    RENDERS("{\"x\": \"<&>\"}", "&lt;&amp;&gt; <&> <&> <&>", "{{ x }} {{{x}}} {{&x}} {{{ x }}}");
    RENDERS("{\"i\": -3, \"d\": 0.1, \"b\": true}", "-3 0.1 true", "{{i}} {{d}} {{b}}");
    RENDERS("{\"null\": null}", "[] { }}", "[{{null}}{{missing}}] { }}");
    RENDERS("{\"x\": \"{{y}}\", \"y\": 1}", "{{y}}", "{{x}}");
    RENDERS("\"ada\"", "ada", "{{.}}");
    RENDERS("{}", "", "");
}

TEST(only_the_first_part_of_a_name_is_sought_outwards)
{
    RENDERS("{\"a\": {\"b\": {\"c\": 1}}}", "1||", "{{a.b.c}}|{{a.x.c}}|{{a.b.c.d}}");
    RENDERS("{\"seat\": {}, \"ship\": {\"hull\": 2}}", "2", "{{#seat}}{{ship.hull}}{{/seat}}");
    RENDERS("{\"seat\": {\"ship\": {}}, \"ship\": {\"hull\": 2}}", "",
            "{{#seat}}{{ship.hull}}{{/seat}}");
    RENDERS("{\"seat\": {\"x\": null}, \"x\": 1}", "", "{{#seat}}{{x}}{{/seat}}");
    RENDERS("{\"a.b\": 1}", "", "{{a.b}}");
}

TEST(sections_follow_truth)
{
    const char *either = "{{#x}}yes{{/x}}{{^x}}no{{/x}}";
    RENDERS("{}", "no", either);
    RENDERS("{\"x\": null}", "no", either);
    RENDERS("{\"x\": false}", "no", either);
    RENDERS("{\"x\": \"\"}", "no", either);
    RENDERS("{\"x\": []}", "no", either);
    RENDERS("{\"x\": 0}", "yes", either);
    RENDERS("{\"x\": {}}", "yes", either);
    RENDERS("{\"x\": [false, null]}", "yesyes", either);
}

TEST(sections_repeat_and_nest)
{
    RENDERS("{\"rows\": [[1, 2], [], [3]]}", "(12)()(3)", "{{#rows}}({{#.}}{{.}}{{/.}}){{/rows}}");
    RENDERS("{\"x\": \"out\", \"l\": [{\"x\": \"in\"}, {}]}", "in out out",
            "{{#l}}{{x}} {{/l}}{{x}}");
    RENDERS("{\"x\": \"ada\"}", "ada ada ada", "{{#x}}{{.}} {{x}} {{^y}}{{.}}{{/y}}{{/x}}");
}

TEST(a_tag_alone_takes_its_line_with_it)
{
    RENDERS("{\"t\": true}", "a\nb\nc\n", "a\n  {{#t}} \nb\n\t{{/t}}\nc\n");
    RENDERS("{\"t\": true}", "a\r\n", "{{#t}}\r\na\r\n  {{/t}}");
    RENDERS("{}", "a\nb", "a\n  {{! one\n two }}\nb");
    RENDERS("{}", "a \nb", "a {{! beside text }}\nb");
    RENDERS("{}", " \n", " {{x}}\n");
    RENDERS("{\"t\": true}", " \n", " {{#t}}{{/t}}\n");
}

TEST(a_partial_is_indented_but_its_data_is_not)
{
    RENDERS("{\"x\": \"1\\n2\"}", "a\n  b\n  1\n2\nc", "a\n  {{>p}}\nc", "p", "b\n{{x}}\n");
    RENDERS("{}", " a\n   b\n   c\n", " {{> p }}\n", "p", "a\n  {{>q}}\n", "q", "b\nc\n");
    RENDERS("{}", "  - a\nb\n", "  - {{>p}}\n", "p", "a\nb");
    RENDERS("{\"l\": [1, 2]}", " 1\n 2\n", " {{>p}}", "p", "{{#l}}\n{{.}}\n{{/l}}\n");
}

TEST(a_partial_may_recurse_as_far_as_its_data)
{
    RENDERS("{\"v\": 1, \"sub\": [{\"v\": 2, \"sub\": []}]}", "1(2())",
            "{{v}}({{#sub}}{{>main}}{{/sub}})");
}

TEST(mistakes_name_their_line)
{
    REFUSES("{}", "main:2: this tag is never closed; end it with }}}", "\n{{{x}}");
    REFUSES("{}", "main:3: this section is never closed", "{{!\n}}\n{{#a}}\n");
    REFUSES("{}", "main:2: {{/b}} does not close the section from line 1", "{{#a}}\n{{/b}}");
    REFUSES("{}", "main:1: {{/a}} closes no section", "{{/a}}");
    REFUSES("{}", "main:1: a tag with \"=\" is not supported", "{{=[ ]=}}");
    REFUSES("{}", "main:1: a tag with \"<\" is not supported", "{{<base}}{{/base}}");
    REFUSES("{}", "main:1: this tag does not hold one name", "{{}}");
    REFUSES("{}", "main:1: this tag does not hold one name", "{{a} and {{b}}");
    REFUSES("{}", "p:2: there is no template \"q\"", "{{>p}}", "p", "\n{{>q}}");
    REFUSES(TEN, "main:1: \"n\" holds several values", "{{n}}");
}

TEST(depth_work_and_size_are_bounded)
{
    g_autofree char *deep = nested_loops(100000, "x");
    g_autofree char *busy = nested_loops(12, "");
    g_autofree char *page = g_strnfill(4096, 'x');
    g_autofree char *big = nested_loops(5, page);
    REFUSES("{}", "nest more than 64 deep", "{{>main}}");
    REFUSES("{\"n\": true}", "nest more than 64 deep", deep);
    REFUSES(TEN, "steps", busy);
    REFUSES(TEN, "more than 16 MiB", big);
}

TEST(checking_reaches_what_rendering_would_skip)
{
    g_autoptr(GError) error = NULL;
    struct mustache_options options = {.find = find};
    options.data = TEMPLATES("{{#no}}{{>p}}{{/no}}", "p", "{{>main}}{{>p}}");
    assert_true(mustache_check("main", &options, NULL));
    assert_false(mustache_check("other", &options, NULL));
    options.data = TEMPLATES("{{#no}}{{>p}}{{/no}}", "p", "{{>q}}", "q", "\n{{>gone}}");
    assert_false(mustache_check("main", &options, &error));
    assert_contains(error->message, "q:2: there is no template \"gone\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variables_are_escaped_unless_told_otherwise),
        cmocka_unit_test(only_the_first_part_of_a_name_is_sought_outwards),
        cmocka_unit_test(sections_follow_truth),
        cmocka_unit_test(sections_repeat_and_nest),
        cmocka_unit_test(a_tag_alone_takes_its_line_with_it),
        cmocka_unit_test(a_partial_is_indented_but_its_data_is_not),
        cmocka_unit_test(a_partial_may_recurse_as_far_as_its_data),
        cmocka_unit_test(mistakes_name_their_line),
        cmocka_unit_test(depth_work_and_size_are_bounded),
        cmocka_unit_test(checking_reaches_what_rendering_would_skip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
