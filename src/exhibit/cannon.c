#include "exhibit/cannon.h"

Cannon cannon_of(const Stage *stage)
{
    const SceneCannon *source = &stage->scene->cannon;
    Cannon cannon = {.ground = source->height.mantissa ? stage_scene_body(stage, source->on) : NULL};
    if (!cannon.ground)
        return cannon;
    int64_t height = scaled_to_int(scaled_divide(source->height, stage->world->rules.units.metres));
    cannon.up = angle_from_degrees(source->degrees);
    Vector offset = vector_from_heading(cannon.ground->radius + clamp_int64(height, 0, WORLD_LIMIT), cannon.up);
    cannon.mouth = vector_add(cannon.ground->position, offset);
    cannon.mouth = (Vector){clamp_int64(cannon.mouth.x, -WORLD_LIMIT, WORLD_LIMIT),
                            clamp_int64(cannon.mouth.y, -WORLD_LIMIT, WORLD_LIMIT)};
    return cannon;
}

bool cannon_fires_anticlockwise(const Cannon *cannon, Point direction)
{
    return vector_cross(vector_from_heading(Q16_ONE, cannon->up), (Vector){direction.x, -direction.y}).mantissa > 0;
}
