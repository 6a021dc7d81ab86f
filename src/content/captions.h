/* The interface's words in each language, from languages/CODE.ini in the content folders:
 *
 *     [language]
 *     format = 1
 *     name = Deutsch
 *     decimal_mark = ,
 *
 *     [captions]
 *     laps = Runde {0} von {1}
 *
 * English (en) lists the keys that exist, and stands in for any line that a language lacks.
 * A scene's own texts are read with text_in (content/text.h). */
#pragma once

#include <stddef.h>

#include "content/faults.h"
#include "content/text.h"

enum { LANGUAGE_FORMAT = 1, MOST_LANGUAGES = 32 };

typedef struct {
    const char *key, *words;
    int line; /* in the last file of its language; 0 when an earlier file gave it */
} Caption;

typedef struct {
    int format;
    char code[LANGUAGE_SIZE];
    char name[64];        /* in its own words */
    char decimal_mark[8]; /* "." unless the file says otherwise */
    Caption *captions;    /* sorted by key */
    int caption_count;
} Language;

typedef struct Arena Arena;

/* Starts as `Captions captions = {0};`. */
typedef struct Captions {
    Language languages[MOST_LANGUAGES]; /* English first, then by code */
    int language_count;
    Arena *arena;
} Captions;

/* Adds a file's language, or replaces single lines of one that is known. The file's name gives the code.
 * Faulty lines are reported and left out. captions_parse takes the file's bytes and never opens `path`. */
bool captions_load(Captions *captions, const char *path, Faults *faults);
bool captions_parse(Captions *captions, const char *path, const void *bytes, size_t size, Faults *faults);
void captions_free(Captions *captions);

/* The language with that code ("pt-br", then "pt"), else English. Never NULL. */
const Language *captions_language(const Captions *captions, const char *code);

/* The line in that language, else in English, else the key itself. It allocates nothing. */
const char *caption(const Captions *captions, const char *code, const char *key);

/* Copies the pattern with {0} to {9} replaced by the values. What does not fit is cut between characters. */
void caption_fill(char *text, size_t size, const char *pattern, const char *const *values, int value_count);
