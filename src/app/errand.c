#include "app/errand.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "content/scene_pictures.h"
#include "store/data_folder.h"
#include "store/storage.h"

_Static_assert((int)STATES_MOST_LISTED == (int)MOST_STATES, "staff mode lists all that the store does");

/* One errand, with its folders found. A step reports through either `error` or `faults`. */
typedef struct {
    Errand *errand;
    const char *data, *stick;
    const ContentFolders *below; /* the content folders outside the data folder */
    FILE *lines;                 /* of the outcome */
    Error error;
    Faults faults, passed_over;
} Task;

static bool save_scene(Task *task)
{
    char path[PATH_SIZE];
    const Errand *errand = task->errand;
    return data_save_scene(task->data, errand->draft.scene, errand->request.name, errand->library, path, &task->error);
}

static bool remove_scene(Task *task)
{
    return data_withdraw_scene(task->data, task->errand->request.name, &task->error);
}

static bool save_state(Task *task)
{
    const Errand *errand = task->errand;
    return data_save_state(task->data, &errand->draft, errand->request.name, errand->library, &task->error);
}

static bool load_state(Task *task)
{
    FolderStack stack;
    const ContentFolders *folders = data_stack_folders(&stack, task->data, task->below);
    return state_open(&task->errand->loaded, task->errand->request.name, folders, &task->faults);
}

static bool save_calibration(Task *task)
{
    return data_save_calibration(task->data, task->errand->touch_matrix, &task->error);
}

static bool forget_calibration(Task *task)
{
    return data_forget_calibration(task->data, &task->error);
}

static const char *words_for(const Task *task, const char *key)
{
    return caption(&task->errand->library->captions, task->errand->language, key);
}

static void tell(Task *task, const char *key, const char *first, const char *second)
{
    char line[PATH_SIZE];
    caption_fill(line, sizeof line, words_for(task, key), (const char *[]){first, second}, 2);
    fprintf(task->lines, "%s\n", line);
}

/* Where a stick was, systemd leaves an empty folder that belongs to root. */
static bool find_stick(Task *task)
{
    Listing listing;
    bool found = task->stick && folder_list(&listing, task->stick, &task->error);
    if (found) {
        found = listing.count > 0 || access(task->stick, W_OK) == 0;
        listing_free(&listing);
    }
    return found || error_set(&task->error, NULL, 0, "%s", words_for(task, "staff_no_stick"));
}

/* Without the folder that the stick happens to be mounted on. */
static const char *name_on_stick(const Task *task, const char *path)
{
    size_t length = task->stick ? strlen(task->stick) : 0;
    return length && !strncmp(path, task->stick, length) && path[length] == '/' ? path + length + 1 : path;
}

static bool has_room_for_a_line(const Task *task)
{
    return ftell(task->lines) < OUTCOME_SIZE - ERROR_TEXT_SIZE - 200;
}

static void tell_passed_over(Task *task)
{
    const Faults *files = &task->passed_over;
    int told = 0;
    for (; told < files->count && has_room_for_a_line(task); told++)
        tell(task, "staff_passed_over", name_on_stick(task, files->list[told].file), "");
    char more[16];
    snprintf(more, sizeof more, "%d", files->total - told);
    if (told < files->total)
        tell(task, "staff_more_passed_over", more, "");
}

static bool import(Task *task)
{
    CheckCounts counts = {.passed_over = &task->passed_over};
    if (!find_stick(task) || !data_import(task->data, task->stick, task->below, &counts, &task->faults))
        return false;
    char scenes[16], languages[16];
    snprintf(scenes, sizeof scenes, "%d", counts.scenes);
    snprintf(languages, sizeof languages, "%d", counts.languages);
    tell(task, "staff_import_counts", scenes, languages);
    if (counts.settings > 0)
        tell(task, "staff_import_settings", "", "");
    tell(task, "staff_pull_stick", "", "");
    return true;
}

static bool undo_import(Task *task)
{
    return data_undo_import(task->data, task->below, &task->error);
}

static bool export(Task *task)
{
    const Errand *errand = task->errand;
    const char *const logs[] = {errand->places->log, NULL};
    char folder[PATH_SIZE];
    if (!find_stick(task) || !storage_make_folder(task->data, &task->error) ||
        !data_export(task->data, task->stick, errand->library, errand->language, logs, folder, &task->error))
        return false;
    tell(task, "staff_export_folder", path_last_part(folder), "");
    tell(task, "staff_pull_stick", "", "");
    return true;
}

static bool set_clock(Task *task)
{
    const Errand *errand = task->errand;
    return errand->set_clock ? errand->set_clock(strtoll(errand->request.name, NULL, 10), &task->error)
                             : error_set(&task->error, NULL, 0, "there is no clock to set here");
}

/* The log gets them in English, and takes them on to a stick. */
static bool tell_frame_times(Task *task)
{
    const Errand *errand = task->errand;
    char prefix[64];
    snprintf(prefix, sizeof prefix, "self-test at %dx%d: ", errand->canvas.x, errand->canvas.y);
    stopwatch_write(&errand->stopwatch, errand->library, "en", prefix, errand->messages);
    return stopwatch_write(&errand->stopwatch, errand->library, errand->language, "", task->lines) > 0 ||
           error_set(&task->error, NULL, 0, "no frame has reached a display");
}

static void list_states(const Task *task, StateList *list)
{
    FolderStack stack;
    StateNames states = {0};
    if (task->data)
        states_list(&states, data_stack_folders(&stack, task->data, task->below));
    memcpy(list->names, states.names, sizeof list->names);
    list->count = states.count;
}

/* As many as there is room for. */
static void tell_faults(Task *task)
{
    if (!task->faults.total)
        faults_add_error(&task->faults, &task->error);
    int told = 0;
    for (; told < task->faults.count && has_room_for_a_line(task); told++) {
        Error fault = task->faults.list[told];
        snprintf(fault.file, sizeof fault.file, "%s", name_on_stick(task, task->faults.list[told].file));
        char text[ERROR_TEXT_SIZE];
        error_format(&fault, text, sizeof text);
        fprintf(task->lines, "%s\n", text);
    }
    char more[16];
    snprintf(more, sizeof more, "%d", task->faults.total - told);
    if (told < task->faults.total)
        tell(task, "staff_more_faults", more, "");
}

static const struct {
    bool (*step)(Task *task);
    bool changes_content, needs_no_data;
} ways[REQUEST_COUNT] = {[REQUEST_SAVE_SCENE] = {save_scene, .changes_content = true},
                         [REQUEST_REMOVE_SCENE] = {remove_scene, .changes_content = true},
                         [REQUEST_SAVE_STATE] = {.step = save_state},
                         [REQUEST_LOAD_STATE] = {.step = load_state},
                         [REQUEST_SAVE_CALIBRATION] = {.step = save_calibration},
                         [REQUEST_FORGET_CALIBRATION] = {forget_calibration, .changes_content = true},
                         [REQUEST_IMPORT] = {import, .changes_content = true},
                         [REQUEST_UNDO_IMPORT] = {undo_import, .changes_content = true},
                         [REQUEST_EXPORT] = {.step = export},
                         [REQUEST_SET_CLOCK] = {set_clock, .needs_no_data = true},
                         [REQUEST_SELF_TEST] = {tell_frame_times, .needs_no_data = true}};

bool errand_needs_data(RequestKind kind)
{
    return ways[kind].step && !ways[kind].needs_no_data;
}

static bool carry_out(Task *task)
{
    Errand *errand = task->errand;
    RequestKind kind = errand->request.kind;
    /* Every errand lists the states, so that request needs no step of its own. */
    if (!ways[kind].step)
        return true;
    if (!task->data && errand_needs_data(kind))
        return error_set(&task->error, NULL, 0, "%s", words_for(task, "staff_no_data"));
    if (!ways[kind].step(task))
        return false;
    /* A running state may bring pictures that no scene has. */
    const Scene *draft = errand->loaded.world ? &errand->loaded.scene : NULL;
    if (!ways[kind].changes_content && !(draft && scene_has_pictures(draft)))
        return true;
    return stock_reopen(&errand->stock, errand->places, draft ? draft : errand->recovered, errand->canvas,
                        errand->messages, &task->error);
}

void errand_run(Errand *errand)
{
    errand->outcome = (RequestOutcome){0};
    Task task = {.errand = errand,
                 .data = errand->places->data,
                 .stick = errand->places->stick,
                 .below = &errand->places->folders,
                 .lines = fmemopen(errand->outcome.text, OUTCOME_SIZE - 1, "w")};
    if (!task.lines)
        return;
    errand->outcome.done = carry_out(&task);
    if (!errand->outcome.done)
        tell_faults(&task);
    tell_passed_over(&task);
    fclose(task.lines);
    if (!errand->outcome.done)
        fputs(errand->outcome.text, errand->messages);
    faults_free(&task.faults);
    faults_free(&task.passed_over);
    list_states(&task, &errand->states);
}

void errand_clear(Errand *errand)
{
    state_free(&errand->loaded);
    stock_close(&errand->stock);
}
