#include "staff/editor/editor.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/world_units.h"
#include "sim/fine_float.h"
#include "sim/structure/structure_tick.h"
#include "staff/editor/frame.h"

/* A part takes some 300 bytes, so this keeps the past of a huge scene within about 10 MB. */
enum { MOST_REMEMBERED_PARTS = 32768 };

/* In the camera's steps: 16 times either way, which its 32-bit places can take. */
enum { MOST_ZOOM = 8, FARTHEST_VIEWS = 32 };

static void forget_version(Editor *editor, int index)
{
    scene_free(&editor->versions[index]->scene);
    free(editor->versions[index]);
    editor->count--;
    memmove(&editor->versions[index], &editor->versions[index + 1],
            (size_t)(editor->count - index) * sizeof(Version *));
    editor->current -= editor->current >= index;
}

static int remembered_parts(const Editor *editor)
{
    int count = 0;
    for (int index = 0; index < editor->count; index++)
        count += draft_weight(&editor->versions[index]->scene);
    return count;
}

static bool add_version(Editor *editor, const Scene *scene)
{
    Version *version = calloc(1, sizeof *version);
    if (!version || !draft_duplicate(&version->scene, scene)) {
        free(version);
        editor->remark = "staff_no_room";
        return false;
    }
    while (editor->count > editor->current + 1)
        forget_version(editor, editor->count - 1);
    while (editor->count == MOST_VERSIONS || (editor->count > 1 && remembered_parts(editor) > MOST_REMEMBERED_PARTS))
        forget_version(editor, 0);
    version->revision = ++editor->last_revision;
    editor->current = editor->count++;
    editor->versions[editor->current] = version;
    return true;
}

Editor *editor_create(const Scene *scene, EngineKind engine)
{
    Editor *editor = calloc(1, sizeof *editor);
    if (!editor)
        return NULL;
    editor->engine = engine;
    editor->game.hands.by = BY_VISITOR;
    editor->current = -1;
    editor->tapped = editor->double_tapped = NO_PART;
    if (stage_open(&editor->stage, false) && game_open(&editor->game, &editor->stage) &&
        fingers_open(&editor->trial.fingers, &editor->game, false) && editor_open(editor, scene))
        return editor;
    editor_destroy(editor);
    return NULL;
}

void editor_destroy(Editor *editor)
{
    if (!editor)
        return;
    while (editor->count > 0)
        forget_version(editor, editor->count - 1);
    scene_free(&editor->clipboard);
    scene_free(&editor->sprite);
    fingers_close(&editor->trial.fingers);
    game_close(&editor->game);
    stage_close(&editor->stage);
    free(editor);
}

/* The versions since the scene was opened take the name too, or Save after Undo would replace the original. */
void editor_mark_saved(Editor *editor, const char *name)
{
    char before[SCENE_NAME_SIZE];
    memcpy(before, editor_draft(editor)->name, sizeof before);
    for (int index = 0; index < editor->count; index++)
        if (!strcmp(editor->versions[index]->scene.name, before) && (before[0] || index == editor->current))
            snprintf(editor->versions[index]->scene.name, SCENE_NAME_SIZE, "%s", name);
    editor->saved_revision = editor->versions[editor->current]->revision;
}

bool editor_begin_change(Editor *editor)
{
    const Selection *selection = editor_selection(editor);
    if (!add_version(editor, editor_draft(editor)))
        return false;
    *editor_selection(editor) = *selection;
    return true;
}

/* To two digits of its largest unit. */
static double fitting_pace(const Scene *scene)
{
    static const double units[] = {365.25 * 86400, 86400, 3600, 60, 1};
    if (scene->body_count == 0)
        return NEW_PACE;
    double pace = scene_natural_pace(scene);
    const double *unit = units;
    while (*unit > 1 && pace < *unit)
        unit++;
    return fmin(round_to_grain(pace / *unit, pace / *unit / 10) * *unit, MOST_SIZE);
}

/* Until a new scene is saved, or given a pace of its own, an orbit in it takes a few seconds. */
static void keep_pace_fitting(Editor *editor)
{
    Scene *draft = editor_draft(editor);
    const Scene *before = editor_before(editor);
    if (!draft->name[0] && draft->pace == before->pace && before->pace == fitting_pace(before))
        draft->pace = fitting_pace(draft);
}

void editor_end_change(Editor *editor, bool good)
{
    if (good) {
        keep_pace_fitting(editor);
    } else {
        forget_version(editor, editor->current);
        editor->remark = "staff_no_room";
    }
    editor_reset(editor);
}

static Scene empty_scene(void)
{
    /* As in a scene that was read, an empty list is not NULL, to which C forbids adding even a count of 0. */
    static const max_align_t nothing;
    const void *empty_list = &nothing;
    Scene scene = {0};
    for (const SectionType *const *type = section_types; *type; type++) {
        if ((*type)->most)
            memcpy((char *)&scene + (*type)->offset, &empty_list, sizeof empty_list);
        else
            (*type)->begin(section_item(*type, &scene, 0));
    }
    scene.view = NEW_VIEW;
    scene.pace = NEW_PACE;
    scene_derive_defaults(&scene);
    return scene;
}

bool editor_open(Editor *editor, const Scene *scene)
{
    Scene empty = empty_scene();
    if (!add_version(editor, scene ? scene : &empty))
        return false;
    editor->saved_revision = editor->last_revision;
    editor->openings++;
    editor->centre = (Planar){0, 0};
    editor->zoom = editor->tool = 0;
    editor_reset(editor);
    return true;
}

bool editor_resume(Editor *editor, const RunningState *state)
{
    if (!editor_open(editor, state->scene))
        return false;
    game_resume(&editor->game, state);
    editor_look_at(editor, editor->centre, editor->zoom);
    return true;
}

void editor_step_through_versions(Editor *editor, int steps)
{
    editor->current = clamp_int(editor->current + steps, 0, editor->count - 1);
    editor_reset(editor);
}

static void select_all(const Scene *scene, Selection *selection)
{
    for (DraftPart part = NO_PART; draft_next(scene, &part);)
        selection_set(selection, part, true);
}

void editor_select_all(Editor *editor)
{
    select_all(editor_draft(editor), editor_selection(editor));
}

void editor_copy(Editor *editor)
{
    if (!editor_selection(editor)->count)
        return;
    Scene clipboard = empty_scene();
    Selection added;
    if (!draft_add_from(&clipboard, editor_draft(editor), editor_selection(editor), &added)) {
        scene_free(&clipboard);
        editor->remark = "staff_no_room";
        return;
    }
    scene_free(&editor->clipboard);
    editor->clipboard = clipboard;
    editor->pastes = 0;
    editor->remark = "staff_copied";
}

static bool swarms_fit(const Scene *scene)
{
    int bodies = scene->body_count, dust = 0;
    for (int index = 0; index < scene->swarm_count; index++)
        *(scene->swarms[index].dust ? &dust : &bodies) += scene->swarms[index].count;
    return bodies <= SCENE_MOST_BODIES && dust <= SCENE_MOST_DUST;
}

/* A copy that would hide its original steps aside. In another scene it keeps its exact place. */
static bool covers_something(const Editor *editor)
{
    Spot spot;
    for (DraftPart part = NO_PART; draft_next(&editor->clipboard, &part);)
        if (part_spot(&editor->clipboard, part, &spot))
            return part_near(editor_draft(editor), spot.centre, editor_metres(editor, FINE)).index != SCENE_NOBODY;
    return false;
}

void editor_paste(Editor *editor)
{
    Selection all = {0};
    select_all(&editor->clipboard, &all);
    if (!all.count || !editor_begin_change(editor))
        return;
    Scene *draft = editor_draft(editor);
    bool aside = covers_something(editor);
    bool good = draft_add_from(draft, &editor->clipboard, &all, editor_selection(editor)) && swarms_fit(draft);
    if (good)
        frame_share_materials(draft, editor_selection(editor));
    if (good && aside) {
        double step = editor_metres(editor, 2 * editor->reach) * ++editor->pastes;
        draft_move(draft, draft, editor_selection(editor), (Planar){step, -step}, editor_metres(editor, FINE));
    }
    editor_end_change(editor, good);
}

void editor_delete(Editor *editor)
{
    if (!editor_selection(editor)->count || !editor_begin_change(editor))
        return;
    Scene *draft = editor_draft(editor);
    int rungs = scene_rungs(draft);
    frame_select_leftovers(draft, editor_selection(editor));
    draft_remove(draft, editor_selection(editor));
    frame_settle_play(draft);
    if (scene_rungs(draft) != rungs)
        editor->remark = "staff_goal_removed";
    editor_end_change(editor, true);
}

DraftPart editor_selected_part(const Editor *editor)
{
    for (DraftPart part = NO_PART; editor_selection(editor)->count == 1 && draft_next(editor_draft(editor), &part);)
        if (selection_has(editor_selection(editor), part))
            return part;
    return NO_PART;
}

void editor_reset(Editor *editor)
{
    editor_set_running(editor, false);
    editor->tapped = NO_PART;
    editor->corner_count = 0;
    game_start(&editor->game, editor_draft(editor), editor->engine);
    StructureReview review;
    structure_review(editor->stage.world, workspace_for_structures(editor->stage.workspace), &review);
    if (review.softened_count > 0 && !editor->remark)
        editor->remark = "staff_softened";
    editor_look_at(editor, editor->centre, editor->zoom);
}

bool editor_is_at_start(const Editor *editor)
{
    return !editor->running && editor->stage.world->ticks == 0 && editor->stage.world->phase == 0;
}

void editor_set_running(Editor *editor, bool running)
{
    fingers_return_all(&editor->trial.fingers);
    editor->running = running;
}

void editor_tick(Editor *editor, bool calm)
{
    editor->ticks_since_tap += editor->ticks_since_tap < INT16_MAX;
    if (!trial_tick(&editor->trial, editor->running, calm))
        return;
    Climb climb = editor->game.goal.climb;
    editor_reset(editor);
    goal_resume(&editor->game.goal, &editor->stage, climb);
    editor->running = true;
}

static Vector in_world(const Editor *editor, Planar place)
{
    double metres = exact_units_of(&editor->stage.world->rules, editor->stage.scene).metres;
    return (Vector){fine_to_integer(place.x / metres), fine_to_integer(place.y / metres)};
}

void editor_frame(Editor *editor, Rect sky, int reach)
{
    editor->sky = sky;
    editor->reach = reach;
    editor_look_at(editor, editor->centre, editor->zoom);
}

void editor_look_at(Editor *editor, Planar centre, int zoom)
{
    double farthest = FARTHEST_VIEWS * editor->stage.scene->view;
    editor->centre = (Planar){fmin(fmax(centre.x, -farthest), farthest), fmin(fmax(centre.y, -farthest), farthest)};
    editor->zoom = clamp_int(zoom, -MOST_ZOOM, MOST_ZOOM);
    Camera *camera = &editor->stage.camera;
    camera->centre = in_world(editor, editor->centre);
    camera->zoom = editor->zoom;
    camera->eased_zoom = editor->zoom * Q16_ONE;
    camera_frame(camera, editor->stage.world, editor->sky);
}

double editor_metres(const Editor *editor, int length)
{
    double scale = ldexp(editor->stage.camera.scale.mantissa, editor->stage.camera.scale.exponent);
    return length / scale * exact_units_of(&editor->stage.world->rules, editor->stage.scene).metres;
}

Planar editor_place(const Editor *editor, Point at)
{
    Point origin = editor->stage.camera.origin;
    return (Planar){editor->centre.x + editor_metres(editor, at.x - origin.x),
                    editor->centre.y + editor_metres(editor, origin.y - at.y)};
}

Point editor_project(const Editor *editor, Planar place)
{
    return camera_project(&editor->stage.camera, in_world(editor, place));
}

bool editor_mark(const Editor *editor, DraftPart part, Point *centre, int *radius)
{
    Spot spot;
    if (!part_spot(editor_draft(editor), part, &spot))
        return false;
    *centre = editor_project(editor, spot.centre);
    *radius = camera_length(&editor->stage.camera, in_world(editor, (Planar){spot.radius, 0}).x);
    return true;
}
