/* Staff mode: what touches and keys mean while it is open, and the ways in and out. Like the exhibit, which stands
 * still meanwhile, it is a pure function of its input. What needs a disk leaves as a request. */
#pragma once

#include "staff/calibration.h"
#include "staff/editor/bodies.h"
#include "staff/editor/fields.h"
#include "staff/facts.h"
#include "staff/gate.h"
#include "staff/request.h"
#include "staff/sheet.h"

typedef enum {
    PAGE_CLOSED,
    PAGE_GATE,
    PAGE_MENU,
    PAGE_EDITOR,
    PAGE_FILE,
    PAGE_OPEN,
    PAGE_SPRITES,
    PAGE_BACKGROUNDS,
    PAGE_FORM,
    PAGE_KEYBOARD,
    PAGE_OPTIONS,
    PAGE_OVERLAYS,
    PAGE_GOALS,
    PAGE_STICK,
    PAGE_STATUS,
    PAGE_RESULT,
    PAGE_TOUCH,
    PAGE_TOUCH_TEST,
    PAGE_CALIBRATION,
    PAGE_CLEANING,
    PAGE_CLOCK,
    PAGE_SELF_TEST,
    PAGE_COUNT
} Page;

enum { STAFF_IDLE_TICKS = 180 * TICKS_PER_SECOND, CLEANING_TICKS = 60 * TICKS_PER_SECOND };
enum { MOST_STATES = 256, MOST_TEST_FINGERS = 24, MOST_TEST_MARKS = 1024 };

typedef struct {
    char names[MOST_STATES][SCENE_NAME_SIZE];
    int count;
} StateList;

/* What is being typed. The first key replaces it, unless that key is a backspace. */
typedef struct {
    char text[FIELD_SIZE];
    char unit[QUANTITY_TEXT_SIZE];
    bool fresh, changed;
    char fault[sizeof(Error)];
} Entry;

typedef struct {
    DraftPart part;
    Page back;
    int leaf, count;
    const char *names[MOST_FIELDS];
    int field; /* the one that the entry belongs to */
    char values[MOST_FIELDS][FIELD_SIZE];
} Form;

typedef struct {
    RequestKind purpose; /* what the name is for; REQUEST_NONE for a field of the form */
    int layer;
    int language; /* of a text; an index into the captions' */
    bool warned;  /* that the name is taken */
} Keyboard;

/* Contacts as the panel reports them, before any filter. Points are fine coordinates. */
typedef struct {
    struct {
        uint32_t id;
        Point at;
    } fingers[MOST_TEST_FINGERS];
    int count, most;
    Point marks[MOST_TEST_MARKS]; /* a ring */
    int marks_made;
} TouchTest;

typedef struct {
    int step; /* the target to touch; at CALIBRATION_TARGETS the result is on trial */
    bool down;
    uint32_t finger;
    Point touches[CALIBRATION_TARGETS];
    int32_t before[6];
} Calibration;

struct Staff {
    Exhibit *exhibit;
    const Art *art;
    const Faults *skipped_pictures;
    bool needs_no_pin;

    Page page;
    int leaf;       /* of a page that has several */
    int page_ticks; /* since it came up */
    int idle_ticks;
    int lively_ticks; /* for which the last event may still change the picture */
    int switch_ticks; /* since the key switch was turned on; 0 while it is off */
    PageLayout layout;
    Sheet sheet;
    char remark[FIELD_SIZE];
    int remark_ticks;

    TouchFilter filter;
    uint32_t finger; /* only the latest counts */
    Widget pressed;  /* its `act` is NULL for none */
    int focus;       /* the widget that Enter presses, or -1 */
    Point pointer;   /* of a mouse */
    int pointer_ticks;

    Request request;
    RequestKind answered;
    RequestOutcome outcome;
    Page after_result;
    StaffFacts facts;
    int64_t local_time; /* as YYYYMMDDhhmm; 0 without a trusted clock */
    StateList states;

    Gate gate;
    Editor *editor; /* NULL until it is first used; it outlasts closing */
    Entry entry;
    Form form;
    Keyboard keyboard;
    TouchTest touch_test;
    Calibration calibration;
    int self_test_step;
};

/* NULL when memory is short. It needs staff_set_content before anything else. */
Staff *staff_create(void);
void staff_destroy(Staff *staff);

/* Again whenever the content is replaced. All three must last until then. */
void staff_set_content(Staff *staff, Exhibit *exhibit, const Art *art, const Faults *skipped_pictures);

/* Before the editor is first used: makes a copy of the scene its unsaved draft. False when memory is short. */
bool staff_recover_draft(Staff *staff, const Scene *scene);

/* Shows a scene in the editor, or an empty one for NULL. An unsaved draft is then one Undo away. */
void staff_edit(Staff *staff, const Scene *scene);

/* After the exhibit has been given a panel. */
void staff_set_panel(Staff *staff);

/* Sees every event first. False when it is the exhibit's. */
bool staff_input(Staff *staff, const InputEvent *event);
void staff_tick(Staff *staff);

/* Also the way in and out, without any PIN. */
void staff_show(Staff *staff, Page page);

/* Closes the request. `state` is what REQUEST_LOAD_STATE has read, and otherwise NULL. */
void staff_answer(Staff *staff, const RequestOutcome *outcome, const RunningState *state);

/* True while it is enough to draw a few frames a second. */
bool staff_is_still(const Staff *staff);

const char *staff_page_name(Page page);

static inline bool staff_is_open(const Staff *staff)
{
    return staff->page != PAGE_CLOSED;
}

/* Past the PIN. */
static inline bool staff_is_admitted(const Staff *staff)
{
    return staff->page > PAGE_GATE;
}

/* Then the exhibit plays and is drawn, although staff mode is open. */
static inline bool staff_is_testing(const Staff *staff)
{
    return staff->page == PAGE_SELF_TEST && staff->request.kind == REQUEST_NONE;
}
