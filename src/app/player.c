#include "app/player.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/clerk.h"
#include "app/listener.h"
#include "app/recording.h"
#include "app/studio.h"
#include "content/world_csv.h"
#include "exhibit/preferences.h"
#include "view/view.h"

struct Player {
    PlayerStart start;
    const Recording *replay;
    bool faithful; /* the replay has had no reason to warn so far */
    Stock stock;
    Exhibit *exhibit;
    Staff *staff;
    View *view;
    Sound *sound;
    Panel panel;
    Clerk clerk;
    Studio studio;
    int64_t tick; /* the exhibit's own stands still in staff mode */
    Page page;    /* as last seen */
    char notice[ERROR_TEXT_SIZE];
    bool looks_changed; /* the notice or the art, since the last frame */
    FILE *recording;
    char *recording_path;
};

static void record(Player *player, RecordingEntry entry)
{
    entry.tick = player->tick;
    if (player->recording)
        recording_write_entry(player->recording, &entry);
}

static bool start_recording(Player *player, const PlayerOptions *options, Error *error)
{
    player->recording_path = strdup(options->record_path);
    player->recording = fopen(options->record_path, "we");
    if (!player->recording)
        return error_from_errno(error, options->record_path, "write");
    recording_write_start(player->recording, player->stock.content, player->start, player->clerk.keeper.recovered.text,
                          player->stock.pictures == GALLERY_BARE);
    return true;
}

/* A replay takes the recording's, since the one on the disk has changed or gone since. */
static void find_draft(KeptDraft *draft, const Library *library, const PlayerOptions *options)
{
    Faults faults = {0};
    const Recording *replay = options->replay;
    const char *data = options->places.data;
    if (replay && replay->draft && !draft_file_parse(draft, replay->draft, data, library, &faults))
        faults_add(&faults, replay->path, 0, "the draft that it began with does not load" MAY_DIFFER);
    if (!replay && data && !options->without_draft)
        draft_file_load(draft, data, library, &faults);
    faults_print(&faults, options->host.messages);
    faults_free(&faults);
}

static bool open_staff(Player *player, const PlayerOptions *options)
{
    const Content *content = player->stock.content;
    const Scene *first = &content->library.scenes[content->scene].scene;
    const KeptDraft *draft = &player->clerk.keeper.recovered;
    Staff *staff = player->staff = staff_create();
    if (!staff)
        return false;
    staff_set_content(staff, player->exhibit, player->stock.art, &player->stock.skipped_pictures);
    if (draft->text && !staff_recover_draft(staff, &draft->scene))
        return false;
    bool wanted =
        draft->text && !options->replay && (!options->places.scene || !strcmp(first->name, draft->scene.name));
    player->start = options->start == PLAYER_EDITS && wanted ? PLAYER_RESUMES : options->start;
    staff->needs_no_pin = player->start >= PLAYER_EDITS;
    if (player->start == PLAYER_EDITS)
        staff_edit(staff, first);
    else if (player->start == PLAYER_RESUMES)
        staff_show(staff, PAGE_EDITOR);
    keeper_begin(&player->clerk.keeper, options->replay ? NULL : options->places.data, staff);
    return true;
}

static GalleryEffort first_effort(const PlayerOptions *options)
{
    if (options->replay)
        return options->replay->pictures_later ? GALLERY_WITHOUT_PICTURES : GALLERY_WHOLE;
    return options->host.start_job ? GALLERY_IF_CACHED : GALLERY_WHOLE;
}

/* The host's power becomes a setting, and so a part of the recording. */
static Exhibit *create_exhibit(const Host *host, Content *content, bool touring)
{
    if (!content->settings.power)
        content->settings.power = host->power;
    Exhibit *exhibit = exhibit_create(&content->library, &content->settings, content->scene, touring);
    if (exhibit)
        exhibit->stage.crew = host->crew;
    return exhibit;
}

static bool open_parts(Player *player, Content *content, const PlayerOptions *options, Error *error)
{
    Stock *stock = &player->stock;
    const char *data = options->places.data;
    Panel panel = options->first_panel;
    if (!options->replay)
        stock_calibrate(&content->settings, data, options->host.messages);
    Point canvas =
        content->settings.rotation % 180 ? (Point){panel.height, panel.width} : (Point){panel.width, panel.height};
    KeptDraft *draft = &player->clerk.keeper.recovered;
    find_draft(draft, &content->library, options);
    ArtOrder order = {.draft = &draft->scene, .data = data, .canvas = canvas, .effort = first_effort(options)};
    if (!stock_open(stock, content, &order, options->host.messages, error))
        return false;
    player->exhibit = create_exhibit(&options->host, content, options->start == PLAYER_TOURS);
    player->sound = sound_create();
    return (player->exhibit && player->sound && open_staff(player, options)) ||
           error_set(error, NULL, 0, "out of memory");
}

Player *player_create(Content *content, const PlayerOptions *options, Error *error)
{
    Player *player = calloc(1, sizeof *player);
    if (!player) {
        content_close(content);
        error_set(error, NULL, 0, "out of memory");
        return NULL;
    }
    const Recording *replay = player->replay = options->replay;
    player->faithful =
        replay && provenance_matches(&replay->provenance, &content->library, replay->path, options->host.messages);
    clerk_open(&player->clerk, &options->places, &options->host);
    clerk_set_name(&player->clerk, content->settings.name);
    if (open_parts(player, content, options, error) &&
        (!options->record_path || start_recording(player, options, error)))
        return player;
    Error unused;
    player_close(player, &unused);
    return NULL;
}

bool player_close(Player *player, Error *error)
{
    if (!player)
        return true;
    bool whole = true;
    if (player->recording) {
        record(player, (RecordingEntry){.kind = ENTRY_TICK});
        bool faulty = ferror(player->recording);
        whole = (fclose(player->recording) == 0 && !faulty) || error_from_errno(error, player->recording_path, "write");
    }
    player->studio.progress.abandoned = true;
    studio_end(&player->studio, &player->clerk.host, true);
    tally_end_play(&player->clerk.tally, player->exhibit);
    clerk_close(&player->clerk, player->staff);
    view_destroy(player->view);
    sound_destroy(player->sound);
    staff_destroy(player->staff);
    exhibit_destroy(player->exhibit);
    stock_close(&player->stock);
    free(player->recording_path);
    free(player);
    return whole;
}

static void give_panel(Exhibit *exhibit, Panel panel)
{
    exhibit_set_panel(exhibit, (Point){panel.width, panel.height}, (Point){panel.width_mm, panel.height_mm});
}

bool player_set_panel(Player *player, Panel panel, Error *error)
{
    if (min_int(panel.width, panel.height) < LEAST_PANEL_SIDE || max_int(panel.width, panel.height) > MOST_PANEL_SIDE)
        return error_set(error, NULL, 0, "a screen of %dx%d is of no use: each side needs from %d to %d pixels",
                         panel.width, panel.height, LEAST_PANEL_SIDE, MOST_PANEL_SIDE);
    record(player, (RecordingEntry){.kind = ENTRY_PANEL, .panel = panel});
    player->panel = panel;
    give_panel(player->exhibit, panel);
    staff_set_panel(player->staff);
    view_destroy(player->view);
    player->view = view_create(player->stock.art, player->exhibit, error);
    return player->view != NULL;
}

void player_set_speaker(Player *player, bool present)
{
    if (present == player->exhibit->has_speaker)
        return;
    record(player, (RecordingEntry){.kind = ENTRY_SPEAKER, .has_speaker = present});
    player->exhibit->has_speaker = present;
    give_panel(player->exhibit, player->panel);
}

/* Takes the stock over. When memory is short, all stays as it was. */
static bool restock(Player *player, Stock *stock, Error *error)
{
    Content *content = stock->content;
    Exhibit *exhibit = create_exhibit(&player->clerk.host, content, false);
    if (!exhibit)
        return error_set(error, NULL, 0, "out of memory");
    exhibit->has_speaker = player->exhibit->has_speaker;
    give_panel(exhibit, player->panel);
    exhibit_set_today(exhibit, player->exhibit->stage.today);
    View *view = view_create(stock->art, exhibit, error);
    if (!view) {
        exhibit_destroy(exhibit);
        return false;
    }
    /* Staff go on in their own language, unless the new settings choose another. */
    if (!strcmp(content->settings.language, player->exhibit->settings.language))
        exhibit_set_language(exhibit, player->exhibit->language);
    tally_end_play(&player->clerk.tally, player->exhibit);
    view_destroy(player->view);
    exhibit_destroy(player->exhibit);
    stock_close(&player->stock);
    player->view = view;
    player->exhibit = exhibit;
    player->stock = *stock;
    *stock = (Stock){0};
    player->notice[0] = '\0';
    clerk_set_name(&player->clerk, content->settings.name);
    staff_set_content(player->staff, exhibit, player->stock.art, &player->stock.skipped_pictures);
    staff_set_panel(player->staff);
    return true;
}

static void finish_errand(Player *player, Errand *errand)
{
    Error error;
    if (errand->stock.content && !restock(player, &errand->stock, &error)) {
        errand->outcome.done = false;
        error_format(&error, errand->outcome.text, OUTCOME_SIZE);
    }
    const Exhibit *exhibit = player->exhibit;
    RecordedOutcome result = {errand->outcome, exhibit->settings, provenance_digest(exhibit->library)};
    snprintf(result.settings.scene, sizeof result.settings.scene, "%s",
             exhibit->library->scenes[exhibit->first_scene].scene.name);
    record(player, (RecordingEntry){.kind = ENTRY_OUTCOME, .result = &result});
    const SavedState *loaded = &errand->loaded;
    player->staff->states = errand->states;
    staff_answer(player->staff, &errand->outcome,
                 loaded->world ? &(RunningState){&loaded->scene, loaded->world, loaded->twin} : NULL);
    errand_clear(errand);
}

static void begin_pictures(Player *player)
{
    const Screen *screen = &player->exhibit->layout.screen;
    const Clerk *clerk = &player->clerk;
    ArtOrder order = {.draft = &clerk->keeper.recovered.scene, .data = clerk->places.data};
    /* A cache that is in use must not be made again for another screen merely to name a fault. */
    if (player->stock.pictures == GALLERY_BARE)
        order.canvas = (Point){screen->width, screen->height};
    studio_begin(&player->studio, &clerk->host, player->stock.content, order);
}

/* Play goes on where it was. After a failure the exhibit stays as it is. */
static void hang_pictures(Player *player)
{
    Studio *studio = &player->studio;
    Stock *stock = &player->stock, made = studio->result;
    FILE *messages = player->clerk.host.messages;
    View *view = made.art ? view_create(made.art, player->exhibit, &studio->error) : NULL;
    stock->pictures = GALLERY_COMPLETE;
    if (!view) {
        error_print(&studio->error, messages);
        stock_close(&made);
        return;
    }
    record(player, (RecordingEntry){.kind = ENTRY_PICTURES});
    /* The faults that need no decoding were told at the start, and come first again. */
    for (int index = stock->skipped_pictures.count; index < made.skipped_pictures.count; index++)
        error_print(&made.skipped_pictures.list[index], messages);
    view_destroy(player->view);
    player->view = view;
    made.content = stock->content;
    stock->content = NULL;
    stock_close(stock);
    *stock = made;
    staff_set_content(player->staff, player->exhibit, stock->art, &stock->skipped_pictures);
    staff_set_panel(player->staff);
    player->looks_changed = true;
}

/* An errand may replace the content, and with it prepare pictures itself. So it goes first, and alone. False while
 * staff's request has to wait for that. */
static bool tend_pictures(Player *player)
{
    Studio *studio = &player->studio;
    bool in_the_way = errand_needs_data(player->staff->request.kind);
    if (!studio->busy && !in_the_way && player->stock.pictures != GALLERY_COMPLETE)
        begin_pictures(player);
    if (in_the_way)
        studio->progress.abandoned = true;
    if (studio_end(studio, &player->clerk.host, false) && !studio->progress.abandoned)
        hang_pictures(player);
    return !(in_the_way && studio->busy);
}

static void follow_staff(Player *player)
{
    Page before = player->page, now = player->staff->page;
    player->page = now;
    if ((before == PAGE_GATE) != (now == PAGE_GATE))
        record(player, (RecordingEntry){.kind = ENTRY_GATE,
                                        .gate = now == PAGE_GATE     ? GATE_ASKS
                                                : now == PAGE_CLOSED ? GATE_CLOSES
                                                                     : GATE_ADMITS});
    if (now == PAGE_SELF_TEST && before != now)
        player->clerk.stopwatch = (Stopwatch){0};
    if (now > PAGE_GATE)
        tally_end_play(&player->clerk.tally, player->exhibit);
}

static void check_scenes(Player *player, uint64_t recorded)
{
    if (!player->faithful || !recorded || recorded == provenance_digest(player->exhibit->library))
        return;
    player->faithful = false;
    Error warning;
    error_set(&warning, player->replay->path, 0,
              "staff's work at %" PRId64 " s left other scenes than it did then" MAY_DIFFER
              "; it needs the data folder and the stick as they were",
              player->tick / TICKS_PER_SECOND);
    error_print(&warning, player->clerk.host.messages);
}

void player_replay(Player *player, const RecordingEntry *entry)
{
    Staff *staff = player->staff;
    if (entry->kind == ENTRY_SPEAKER)
        player_set_speaker(player, entry->has_speaker);
    if (entry->kind == ENTRY_TIME)
        player_set_time(player, entry->local_time);
    if (entry->kind == ENTRY_PICTURES && player->stock.pictures != GALLERY_COMPLETE) {
        begin_pictures(player);
        studio_end(&player->studio, &player->clerk.host, true);
        hang_pictures(player);
    }
    if (entry->kind == ENTRY_GATE && (entry->gate == GATE_ASKS || staff->page == PAGE_GATE))
        staff_show(staff, entry->gate == GATE_ASKS ? PAGE_GATE : entry->gate == GATE_ADMITS ? PAGE_MENU : PAGE_CLOSED);
    follow_staff(player);
    if (entry->kind != ENTRY_OUTCOME)
        return;
    clerk_collect(&player->clerk);
    clerk_begin_errand(&player->clerk, staff);
    Errand *errand = clerk_collect(&player->clerk);
    if (!errand)
        return;
    errand->outcome = entry->result->outcome;
    Content *content = errand->stock.content;
    if (content) {
        content->settings = entry->result->settings;
        content->scene = max_int(library_find(&content->library, content->settings.scene), 0);
    }
    finish_errand(player, errand);
    check_scenes(player, entry->result->scenes);
}

void player_input(Player *player, const InputEvent *event)
{
    if (!player->view)
        return;
    /* What is typed outside staff mode means nothing, and may be a PIN typed too early. */
    bool is_switch = (event->kind == INPUT_KEY_DOWN || event->kind == INPUT_KEY_UP) && event->id == INPUT_KEY_STAFF;
    if (is_switch || staff_is_admitted(player->staff) ||
        (player->staff->page == PAGE_CLOSED && event->kind != INPUT_TYPED))
        record(player, (RecordingEntry){.kind = ENTRY_INPUT, .input = *event});
    if (!staff_input(player->staff, event))
        exhibit_input(player->exhibit, event);
    follow_staff(player);
}

void player_tick(Player *player)
{
    if (!player->replay && tend_pictures(player))
        clerk_begin_errand(&player->clerk, player->staff);
    Errand *errand = clerk_collect(&player->clerk);
    if (errand)
        finish_errand(player, errand);
    player->tick++;
    if (!staff_is_open(player->staff)) {
        exhibit_tick(player->exhibit);
        tally_watch(&player->clerk.tally, player->exhibit);
    } else if (staff_is_testing(player->staff)) {
        exhibit_tick(player->exhibit);
    }
    staff_tick(player->staff);
    follow_staff(player);
    clerk_keep_draft(&player->clerk, player->staff, player->tick);
    clerk_keep_usage(&player->clerk, player->tick);
    /* A crash or a power cut then loses at most a second of the recording. */
    if (player->recording && player->tick % TICKS_PER_SECOND == 0) {
        record(player, (RecordingEntry){.kind = ENTRY_TICK});
        fflush(player->recording);
    }
}

const Score *player_listen(Player *player)
{
    Listener listener = staff_is_open(player->staff) ? (Listener){0} : listener_of(player->exhibit);
    return sound_tick(player->sound, &player->exhibit->stage, &listener);
}

const Frame *player_draw(Player *player)
{
    player->looks_changed = false;
    return view_draw(player->view, player->exhibit, player->staff, player->notice);
}

void player_time_frame(Player *player, int64_t now, int64_t work)
{
    if (!staff_is_testing(player->staff))
        return;
    Lap *lap = &player->clerk.stopwatch.laps[player->staff->self_test_step];
    lap->scene = player->exhibit->scene;
    lap_add_frame(lap, player->tick, now, work);
}

bool player_is_still(const Player *player)
{
    return (player->exhibit->still || staff_is_open(player->staff)) && !player->looks_changed &&
           staff_is_still(player->staff);
}

void player_set_notice(Player *player, const char *text)
{
    text = text ? text : "";
    player->looks_changed |= strncmp(player->notice, text, sizeof player->notice - 1) != 0;
    snprintf(player->notice, sizeof player->notice, "%s", text);
}

void player_set_time(Player *player, int64_t local)
{
    int today = date_exists(date_from_digits((int)(local / 10000))) ? (int)(local / 10000) : 0;
    if (staff_is_open(player->staff) ? local == player->staff->local_time : today == player->exhibit->stage.today)
        return;
    exhibit_set_today(player->exhibit, today);
    record(player, (RecordingEntry){.kind = ENTRY_TIME, .local_time = local});
    player->staff->local_time = local;
}

void player_rest(Player *player)
{
    tally_end_play(&player->clerk.tally, player->exhibit);
    clerk_rest(&player->clerk, player->tick);
}

const Settings *player_settings(const Player *player)
{
    return &player->exhibit->settings;
}

void player_set_facts(Player *player, const StaffFacts *facts)
{
    player->staff->facts = *facts;
}

int player_pictures_percent(const Player *player)
{
    return player->stock.pictures == GALLERY_COMPLETE ? 100 : player->studio.progress.percent;
}

const char *player_staff_page(const Player *player)
{
    return player->staff->request.kind != REQUEST_NONE ? "working" : staff_page_name(player->staff->page);
}

void player_write_buttons(const Player *player, FILE *stream)
{
    const Sheet *sheet = &player->staff->sheet;
    for (const Widget *widget = sheet->widgets; widget < sheet->widgets + sheet->count; widget++)
        if (widget_is_live(widget))
            fprintf(stream, "button.%s=%d %d\n", widget->key, rect_centre(widget->box).x, rect_centre(widget->box).y);
}

PlayerDraft player_draft(const Player *player)
{
    const Editor *editor = player->staff->editor;
    if (!editor || editor->gesture.down)
        return (PlayerDraft){0};
    return (PlayerDraft){editor_draft(editor), editor->versions[editor->current]->revision, editor->openings};
}

const char *player_scene_name(const Player *player)
{
    return player->exhibit->stage.scene->name;
}

void player_write_state(const Player *player, FILE *stream)
{
    const Staff *staff = player->staff;
    const Stage *stage = staff->editor && staff_is_admitted(staff) ? &staff->editor->stage : &player->exhibit->stage;
    world_csv_header(stream);
    world_csv_rows(stream, stage->world, stage->scene, world_csv_seconds(stage->world, stage->scene));
}
