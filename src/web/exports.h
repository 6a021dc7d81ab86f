/* What the page calls. Files lie in emscripten's file system, and messages go to standard error, as a command's do.
 * A text that is given back is the caller's to free. In records, ASCII's unit and record separators end each field and
 * each record; no text that Orrery reads can hold them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define EXPORTED __attribute__((used, visibility("default")))
#define END_FIELD "\x1f"
#define END_RECORD "\x1e"

/* show.c: the running exhibit. */
typedef struct Show Show;

/* `scene` is a file in the content folder, or "" for the tour. `overrides` are lines of KEY=VALUE. NULL for a faulty
 * scene. It needs show_set_panel next. */
EXPORTED Show *show_open(const char *content, const char *data, const char *scene, const char *overrides, bool editing,
                         const char *recording, int width, int height);
/* `state` gets the bodies as CSV, unless it is "". */
EXPORTED void show_close(Show *show, const char *state);
EXPORTED bool show_set_panel(Show *show, int width, int height, int width_mm, int height_mm);

/* An InputEvent, and a key by the browser's name for it. Times are in milliseconds, and "" is all keys. */
EXPORTED void show_input(Show *show, int kind, uint32_t id, int x, int y, double time);
EXPORTED void show_key(Show *show, const char *name, bool down, double time);

/* Runs the ticks that are due, and gives the number of Samples that they made. `local` is YYYYMMDDhhmm. */
EXPORTED int show_advance(Show *show, double now, double local);
EXPORTED const void *show_samples(const Show *show);

/* Draws into the RGBA pixels, and gives the number of Rects that changed. */
EXPORTED int show_draw(Show *show);
EXPORTED const void *show_pixels(const Show *show);
EXPORTED const void *show_changes(const Show *show);

EXPORTED const char *show_staff_page(const Show *show);

/* If the editor has changed its draft since the last call: a record of its name, its text as a file in `folder`, and
 * whether it is another scene that was opened. */
EXPORTED char *show_take_draft(Show *show, const char *folder);

/* tools.c: slow work on files. */

/* A command of the program, from a record of its words. Gives its exit status. */
EXPORTED int tool_run(char *words);

/* Copies the content of a card, a stick or a zip as an import would, but does not check it. */
EXPORTED bool tool_take(const char *stick, const char *folder);
EXPORTED bool tool_unpack(const char *zip, const char *folder);
EXPORTED bool tool_pack(const char *folder, const char *zip);

/* Where a single file belongs in a content folder; "table" for one to convert. NULL for one that is of no use. */
EXPORTED char *tool_place(const char *path);

/* texts.c: quick work on one INI file. These give NULL when it is not text. */
EXPORTED char *text_decode(const char *path);

/* A record for each heading and entry: line, kind and name of the section, key, value, and the comment above it. */
EXPORTED char *text_outline(const char *path);

/* The file with that one entry changed, added, or for an empty value removed. With `anywhere`, it may be under any
 * heading. */
EXPORTED char *text_set(const char *path, const char *kind, const char *name, const char *key, const char *value,
                        bool anywhere);

/* roles.c: a record of what a file is, by its place in a content folder, and of the name that it is known by. */
EXPORTED char *role_describe(const char *relative);

/* keys.c: the readers' tables. A record for each key: its section's heading ("" for a setting), whether that takes a
 * name, the key, the kind of its value, what that must be, and its choices or units, with commas between them. */
EXPORTED char *keys_describe(void);
