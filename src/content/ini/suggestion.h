/* Finds what a mistyped word was meant to be. */
#pragma once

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
