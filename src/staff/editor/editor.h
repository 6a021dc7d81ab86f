/* The editor: a draft with its past, its selection and a clipboard, and a stage on which the draft is shown and tried.
 * Edits are always to the initial state. Points are fine coordinates, and Planars are in metres. */
#pragma once

#include "content/files.h"
#include "staff/editor/part_kinds.h"
#include "staff/editor/trial.h"

enum { MOST_VERSIONS = 101 };

typedef struct {
    Scene scene;
    Selection selection;
    int revision; /* differs between any two versions that may differ */
} Version;

/* Right for a star like the Sun, which is what most scenes begin with. */
#define NEW_VIEW (2 * ASTRONOMICAL_UNIT)
#define NEW_PACE (60 * 86400.0)

/* A body's velocity on the screen. */
typedef struct {
    int body;
    Point centre, tip;
    int root;          /* how far from the centre the tip is at rest */
    double speed_step; /* for each fine step beyond that */
} Arrow;

/* The one finger on the sky. */
typedef struct {
    bool down, moved, changed; /* `changed`: it has begun a version of its own */
    Point from, at;
    DraftPart part; /* under it as it landed */
    Planar first_centre;
    bool holds_arrow;
    Arrow arrow; /* as it was then */
} SkyGesture;

typedef struct {
    Version *versions[MOST_VERSIONS];
    int count, current;
    int last_revision, saved_revision;
    int openings; /* how often another scene has taken the draft's place */
    Scene clipboard;
    int pastes;

    Stage stage;
    Game game;
    Trial trial;
    EngineKind engine;
    bool running;

    Rect sky;  /* in pixels */
    int reach; /* of a finger */
    Planar centre;
    int zoom;

    int tool;     /* an index into editor_tools */
    Scene sprite; /* its one body is what the tool for adding places */
    SkyGesture gesture;
    SceneCorner corners[3]; /* of a triangle that is being tapped out */
    int corner_count;
    DraftPart tapped;
    int ticks_since_tap;

    /* For the page, which takes them away. */
    DraftPart double_tapped;
    const char *remark; /* a caption's key */
} Editor;

/* With a copy of the scene as its draft. NULL when memory is short. */
Editor *editor_create(const Scene *scene, EngineKind engine);
void editor_destroy(Editor *editor);

static inline Scene *editor_draft(const Editor *editor)
{
    return &editor->versions[editor->current]->scene;
}

/* During a change: the draft without it. */
static inline const Scene *editor_before(const Editor *editor)
{
    return &editor->versions[editor->current - 1]->scene;
}

static inline Selection *editor_selection(const Editor *editor)
{
    return &editor->versions[editor->current]->selection;
}

static inline bool editor_is_saved(const Editor *editor)
{
    return editor->versions[editor->current]->revision == editor->saved_revision;
}

void editor_mark_saved(Editor *editor, const char *name);

/* Every edit goes between these two. The first makes the draft a new version, and gives false when memory is short.
 * The second shows it, or, for an edit that has failed, goes back to the version before and remarks on it. */
bool editor_begin_change(Editor *editor);
void editor_end_change(Editor *editor, bool good);

/* Each can be undone. NULL stands for an empty scene without a name. */
bool editor_open(Editor *editor, const Scene *scene);
bool editor_resume(Editor *editor, const RunningState *state);

void editor_step_through_versions(Editor *editor, int steps);
void editor_select_all(Editor *editor);
void editor_copy(Editor *editor);
void editor_paste(Editor *editor);
void editor_delete(Editor *editor);

/* NO_PART unless exactly one is selected. */
DraftPart editor_selected_part(const Editor *editor);

/* Stops, and shows the initial state. */
void editor_reset(Editor *editor);
bool editor_is_at_start(const Editor *editor);
void editor_set_running(Editor *editor, bool running);
void editor_tick(Editor *editor, bool calm);

void editor_frame(Editor *editor, Rect sky, int reach);
void editor_look_at(Editor *editor, Planar centre, int zoom);
Planar editor_place(const Editor *editor, Point at);
double editor_metres(const Editor *editor, int length);
Point editor_project(const Editor *editor, Planar place);

/* The circle that marks a part on the screen. False when it has none. */
bool editor_mark(const Editor *editor, DraftPart part, Point *centre, int *radius);
