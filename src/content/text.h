/* A text in several languages, as a scene file gives it: `title`, `title.de`, `title.fr`. All text is UTF-8. */
#pragma once

#include <stdbool.h>

enum { LANGUAGE_SIZE = 8 }; /* a code in small letters, such as "de" or "pt-br" */

typedef struct Text Text;
struct Text {
    const Text *next;
    char language[LANGUAGE_SIZE]; /* empty for the plain form */
    const char *words;
};

/* The form for the language ("pt-br", then "pt"), else the plain form, else English, else the first.
 * Gives "" for NULL, which is how a scene holds a text that it lacks. */
const char *text_in(const Text *text, const char *language);

/* How well a language serves someone who asked for `wanted`: 2 the same, 1 its general form, 0 not at all. */
int language_fit(const char *language, const char *wanted);

/* Turns "DE" or "pt_BR" into a code. Gives false, and leaves `code` alone, for what cannot be one. */
bool language_code(const char *text, char code[LANGUAGE_SIZE]);
