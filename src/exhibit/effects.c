#include "exhibit/effects.h"

/* More than three flashes a second can bring on a seizure. */
enum { TICKS_BETWEEN_FLASHES = 21 };

void effects_add(Effects *effects, EffectKind kind, const Body *body)
{
    static const int lifetimes[] = {
        [EFFECT_FLASH] = 40, [EFFECT_RIPPLE] = 24, [EFFECT_FADE] = 40, [EFFECT_ESCAPED] = 120, [EFFECT_RETURNED] = 100};
    if (effects->count < MOST_EFFECTS)
        effects->list[effects->count++] = (Effect){kind, body->position, body->radius, body->tag, 0, lifetimes[kind]};
}

void effects_add_impacts(Effects *effects, const TickReport *report, int64_t least_bounce, bool may_flash)
{
    /* Half the list is kept for words, which a crowd's impacts would push out. */
    for (int index = 0; index < report->impact_count && effects->count < MOST_EFFECTS / 2; index++) {
        const Impact *impact = &report->impacts[index];
        if (impact->kind != IMPACT_MERGE && impact->speed < least_bounce)
            continue;
        bool flashes = may_flash && impact->kind == IMPACT_MERGE && effects->dark_ticks == 0;
        if (flashes)
            effects->dark_ticks = TICKS_BETWEEN_FLASHES;
        Body mark = {.position = impact->place, .radius = impact->radius, .tag = impact->other_tag};
        effects_add(effects, flashes ? EFFECT_FLASH : EFFECT_RIPPLE, &mark);
    }
}

void effects_tick(Effects *effects)
{
    effects->dark_ticks -= effects->dark_ticks > 0;
    int kept = 0;
    for (int index = 0; index < effects->count; index++)
        if (++effects->list[index].age < effects->list[index].lifetime)
            effects->list[kept++] = effects->list[index];
    effects->count = kept;
}
