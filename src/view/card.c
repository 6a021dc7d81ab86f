/* The body card, and the ring, path and line that tie it to its body. */
#include "exhibit/controls.h"
#include "view/both.h"

void draw_card_tether(const Drawing *drawing)
{
    const Card *card = &drawing->exhibit->card;
    const Body *body = stage_body(drawing->stage, card->body);
    if (!body)
        return;
    Point centre = camera_project(drawing->camera, body->position);
    int ring = radius_of(drawing, body) * 5 / 4 + 3 * drawing->stroke;
    if (card->path.point_count > 0 && (card->pulled || !body_is_fixed(body)) && !(body->flags & BODY_PINNED))
        draw_path(drawing, &card->path, ring + 4 * drawing->stroke, INK_ACCENT);
    paint_ring(drawing->painter, centre, ring, drawing->stroke * 3 / 4, INK_ACCENT, OPAQUE);
    Rect box = controls_box(drawing->exhibit, (ShownGroup){&card->layout.group, card->side});
    Rect straight = rect_inset(box, drawing->layout->button / 3);
    Point end = {clamp_int(centre.x, box.x * FINE, (box.x + box.width) * FINE),
                 clamp_int(centre.y, straight.y * FINE, (straight.y + straight.height) * FINE)};
    if (point_distance(centre, end) > ring)
        paint_line(drawing->painter, point_along(centre, end, ring), end, drawing->stroke / 2, INK_ACCENT,
                   OPAQUE * 2 / 3);
}

static Words slider_value(const Drawing *drawing, const Body *body, Slider slider)
{
    const WorldUnits *units = &drawing->stage->world->rules.units;
    const Card *card = &drawing->exhibit->card;
    if (slider == SLIDER_MASS)
        return say_mass(drawing->speaker, scaled_multiply(body->mass, units->kilograms));
    if (slider == SLIDER_SPEED)
        return say_speed(drawing->speaker, scaled_multiply(scaled_from_int(card->speed), units->metres_per_second));
    return say_with(drawing->speaker, "degrees", say_whole(card->degrees).text);
}

static void draw_track(const Drawing *drawing, const Control *control, bool marked)
{
    Rect face = control->face;
    int thickness = max_int(face.height / 4, 3), middle = face.y + face.height / 2;
    int knob = face.x + face.width * drawing->exhibit->card.values[control->index] / Q16_ONE;
    /* The mark is at the body's own mass, at the circular speed, or straight ahead. */
    int mark = control->index == SLIDER_SPEED ? face.x + face.width * 100 / CARD_TOP_SPEED : face.x + face.width / 2;
    int from = control->index == SLIDER_DIRECTION ? min_int(mark, knob) : face.x;
    int to = control->index == SLIDER_DIRECTION ? max_int(mark, knob) : knob;
    paint_panel(drawing->painter, (Rect){face.x, middle - thickness / 2, face.width, thickness}, thickness / 2,
                INK_BUTTON, OPAQUE);
    if (to - from >= thickness)
        paint_panel(drawing->painter, (Rect){from, middle - thickness / 2, to - from, thickness}, thickness / 2,
                    INK_ACCENT, OPAQUE);
    if (marked)
        paint_panel(drawing->painter, (Rect){mark - 1, middle - thickness, 2, 2 * thickness}, 0, INK_WHITE, OPAQUE);
    bool pressed = fingers_on_control(drawing->fingers, CONTROL_SLIDER, control->index);
    paint_disc(drawing->painter, point_to_fine((Point){knob, middle}), face.height * FINE * 9 / 20,
               pressed ? INK_ACCENT : INK_WHITE, OPAQUE);
}

static void draw_slider(const Drawing *drawing, const Control *control, const Body *body)
{
    static const char *const keys[SLIDER_COUNT][3] = {
        {"mass", "lighter", "heavier"}, {"speed", "still", "escapes"}, {"direction", "inward", "outward"}};
    static const char *const unpulled_speed[3] = {"speed", "still", "faster"};
    bool pulled = drawing->exhibit->card.pulled;
    const char *const *key = control->index == SLIDER_SPEED && !pulled ? unpulled_speed : keys[control->index];
    int size = drawing->layout->small_text;
    Rect name = control->label, value = control->label;
    name.width = name.width * 2 / 5;
    value.x += name.width;
    value.width -= name.width;
    TextStyle style = {.size = size * 5 / 4, .weight = WEIGHT_MEDIUM, .ink = INK_WHITE, .down = ALIGN_END};
    paint_text(drawing->painter, say(drawing->speaker, key[0]), name, style);
    style = (TextStyle){
        .size = size * 9 / 8, .weight = WEIGHT_MEDIUM, .ink = INK_ACCENT, .across = ALIGN_END, .down = ALIGN_END};
    paint_text(drawing->painter, slider_value(drawing, body, (Slider)control->index).text, value, style);
    draw_track(drawing, control, control->index == SLIDER_MASS ? body_is_fixed(body) : pulled);
    Rect end = {control->box.x, control->face.y + control->face.height, control->box.width / 2, 0};
    end.height = control->box.y + control->box.height - end.y;
    if (end.height < max_int(size, drawing->layout->least_text * 4 / 3))
        return;
    style = (TextStyle){.size = size * 9 / 10, .ink = INK_MUTED, .optional = true};
    paint_text(drawing->painter, say(drawing->speaker, key[1]), end, style);
    end.x += end.width;
    style.across = ALIGN_END;
    paint_text(drawing->painter, say(drawing->speaker, key[2]), end, style);
}

static Words period_words(const Drawing *drawing)
{
    int64_t ticks = drawing->exhibit->card.period;
    if (ticks == 0 || !drawing->exhibit->card.pulled)
        return say_with(drawing->speaker, drawing->exhibit->card.pulled ? "no_period" : "protected", "");
    Scaled seconds = scaled_multiply(scaled_from_int(ticks), drawing->stage->world->rules.units.seconds_per_tick);
    return say_with(drawing->speaker, "period", say_duration(drawing->speaker, seconds).text);
}

void draw_card(const Drawing *drawing, const CardLayout *layout)
{
    const Card *card = &drawing->exhibit->card;
    const Body *body = stage_body(drawing->stage, card->body);
    if (!body)
        return;
    draw_panel(drawing, layout->group.box, drawing->layout->button / 3);
    draw_portrait(drawing, body->tag, layout->portrait, 100);
    Rect name = layout->name;
    bool subtitled = card->pulled || body_is_fixed(body);
    name.height += subtitled ? 0 : layout->period.height;
    paint_text(drawing->painter, name_of(drawing, body->tag), name,
               (TextStyle){.size = drawing->layout->title_text * 3 / 4,
                           .weight = WEIGHT_MEDIUM,
                           .ink = INK_WHITE,
                           .down = subtitled ? ALIGN_END : ALIGN_CENTRE});
    if (subtitled)
        paint_text(drawing->painter, period_words(drawing).text, layout->period,
                   (TextStyle){.size = drawing->layout->small_text, .ink = INK_MUTED});
    const SceneBody *section = stage_section_of(drawing->stage, body->tag);
    if (section && !rect_is_empty(layout->about))
        paint_text(drawing->painter, text_both(drawing, section->about, OR_ENGLISH), layout->about,
                   (TextStyle){.size = drawing->layout->small_text, .ink = INK_WHITE, .down = ALIGN_CENTRE});
    for (const Control *control = layout->group.controls; control < layout->group.controls + layout->group.count;
         control++) {
        if (control->kind == CONTROL_SLIDER)
            draw_slider(drawing, control, body);
        else if (control->kind == CONTROL_CLOSE_CARD)
            draw_round_button(drawing, control, ICON_CLOSE, false);
        else if (control->kind == CONTROL_FOLLOW)
            draw_pill_button(drawing, control, say(drawing->speaker, "follow"), card->following);
        else
            draw_pill_button(drawing, control,
                             say(drawing->speaker, control->kind == CONTROL_REMOVE ? "remove" : "circular"), false);
    }
}
