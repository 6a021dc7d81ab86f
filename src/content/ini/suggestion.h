/* Finds what a mistyped word was meant to be. */
#pragma once

/* Looking for a likely name takes a pass over all of them, which a file full of faults must not multiply. */
enum { MOST_SUGGESTIONS = 50 };

/* Starts as `Suggestion suggestion = {.typed = word};`. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while nothing comes close */
    int distance;
    char phrase[160];
} Suggestion;

/* The candidate must outlive the suggestion. */
void suggestion_consider(Suggestion *suggestion, const char *candidate);

/* "; did you mean 'mass'?", or `otherwise`. */
const char *suggestion_phrase(Suggestion *suggestion, const char *otherwise);
