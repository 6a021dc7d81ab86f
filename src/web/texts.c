/* Lets the studio's forms read an INI file and change single entries, with the reader's own idea of its syntax. */
#include <stdlib.h>
#include <string.h>

#include "content/files.h"
#include "content/ini/ini.h"
#include "text/encoding.h"
#include "text/unicode.h"
#include "web/exports.h"

typedef struct {
    Ini ini;
    const char *text; /* with the same lines */
    FILE *answer;
} Source;

typedef struct {
    const char *kind, *name, *key, *value;
    bool anywhere;
} Change;

static bool open_source(Source *source, const char *path)
{
    Faults faults = {0};
    size_t size;
    Error error;
    void *bytes = file_read(path, INI_MOST_BYTES, &size, &faults);
    if (bytes && ini_parse(&source->ini, path, bytes, size, &faults))
        source->text = encoding_decode(&source->ini.arena, path, bytes, size, TABS_KEPT, &error).text;
    else
        faults_print(&faults, stderr);
    faults_free(&faults);
    free(bytes);
    return source->text;
}

static char *answer(const char *path, void (*writer)(const Source *source, const Change *change), const Change *change)
{
    Source source = {0};
    char *text = NULL;
    size_t size;
    if (open_source(&source, path) && (source.answer = open_memstream(&text, &size))) {
        writer(&source, change);
        fclose(source.answer);
    }
    ini_free(&source.ini);
    return text;
}

static void write_whole(const Source *source, const Change *unused)
{
    (void)unused;
    fputs(source->text, source->answer);
}

char *text_decode(const char *path)
{
    return answer(path, write_whole, NULL);
}

static bool is_comment_line(const Ini *ini, int line)
{
    return ini->comments[line].is_alone && ini->comments[line].text[0];
}

static const char *words_of_comment(const Ini *ini, int line)
{
    return unicode_skip_spaces(ini->comments[line].text + 1);
}

static void write_record(const Source *source, const IniSection *section, const IniEntry *entry)
{
    fprintf(source->answer, "%d" END_FIELD "%s" END_FIELD "%s" END_FIELD "%s" END_FIELD "%s" END_FIELD, entry->line,
            section->kind, section->name, entry->key, entry->value);
    int first = entry->line;
    while (first > 1 && is_comment_line(&source->ini, first - 1))
        first--;
    for (int line = first; line < entry->line; line++)
        fprintf(source->answer, "%s%s", line > first ? "\n" : "", words_of_comment(&source->ini, line));
    fputs(END_FIELD END_RECORD, source->answer);
}

static void write_outline(const Source *source, const Change *unused)
{
    (void)unused;
    const Ini *ini = &source->ini;
    for (const IniSection *section = ini->sections; section < ini->sections + ini->section_count; section++) {
        write_record(source, section, &(IniEntry){.key = "", .value = "", .line = section->line});
        for (int index = 0; index < section->entry_count; index++)
            write_record(source, section, &section->entries[index]);
    }
}

char *text_outline(const char *path)
{
    return answer(path, write_outline, NULL);
}

/* The lines from `first` up to `after` make way. `first` is 0 while the file lacks the section. */
typedef struct {
    int first, after;
} Gap;

/* Without a stream it only passes them. */
static const char *copy_lines(const char *text, int count, FILE *stream)
{
    for (; count > 0 && *text; count--) {
        int length = (int)strcspn(text, "\n");
        if (stream)
            fprintf(stream, "%.*s\n", length, text);
        text += length + (text[length] != '\0');
    }
    return text;
}

/* Past an entry, with the lines that go on with it. */
static int line_after(const Source *source, int line)
{
    for (const char *text = copy_lines(source->text, line++, NULL); *unicode_skip_unseen(text) == '|'; line++)
        text = copy_lines(text, 1, NULL);
    return line;
}

/* The card's settings have each key as a comment, under its explanation. */
static int line_of_commented_key(const Ini *ini, const char *key)
{
    for (int line = 1; line <= ini->line_count; line++)
        if (is_comment_line(ini, line) && !strncmp(words_of_comment(ini, line), key, strlen(key)) &&
            *unicode_skip_spaces(words_of_comment(ini, line) + strlen(key)) == '=')
            return line;
    return 0;
}

static Gap find_gap(const Source *source, const Change *change)
{
    const Ini *ini = &source->ini;
    int last = 0;
    for (const IniSection *section = ini->sections; section < ini->sections + ini->section_count; section++) {
        bool is_home = !strcmp(section->kind, change->kind) && names_match(section->name, change->name);
        for (int index = 0; (is_home || change->anywhere) && index < section->entry_count; index++)
            if (!strcmp(section->entries[index].key, change->key))
                return (Gap){section->entries[index].line, line_after(source, section->entries[index].line)};
        if (is_home)
            last = section->entry_count ? section->entries[section->entry_count - 1].line : section->line;
    }
    int commented = change->anywhere ? line_of_commented_key(ini, change->key) : 0;
    int place = commented ? commented + 1 : last ? line_after(source, last) : 0;
    return (Gap){place, place};
}

static void write_heading(const Source *source, const Change *change)
{
    fprintf(source->answer, "%s[%s%s", *source->text ? "\n" : "", change->kind, *change->name ? " " : "");
    ini_write_value(source->answer, change->name);
    fputs("]\n", source->answer);
}

static void write_changed(const Source *source, const Change *change)
{
    FILE *stream = source->answer;
    Gap gap = find_gap(source, change);
    const char *rest = copy_lines(source->text, gap.first ? gap.first - 1 : INI_MOST_LINES, stream);
    const char *comment = gap.after > gap.first ? source->ini.comments[gap.first].text : "";
    if (*comment && (!*change->value || strchr(change->value, '\n'))) {
        fprintf(stream, "%s\n", comment);
        comment = "";
    }
    if (*change->value && !gap.first)
        write_heading(source, change);
    if (*change->value) {
        fprintf(stream, "%s = ", change->key);
        ini_write_value(stream, change->value);
        ini_write_comment(stream, comment);
        fputc('\n', stream);
    }
    rest = copy_lines(rest, gap.after - gap.first, NULL);
    /* A stray line must not come to go on with the entry. */
    fprintf(stream, "%s%s", *unicode_skip_unseen(rest) == '|' ? "\n" : "", rest);
}

char *text_set(const char *path, const char *kind, const char *name, const char *key, const char *value, bool anywhere)
{
    return answer(path, write_changed, &(Change){kind, name, key, value, anywhere});
}
