/* The pulls between all pairs. */

/* Two points that are this near count as one, so that rounding cannot set them shaking. */
enum { SAME_PLACE = 1 << 12 };

/* 1 / r^3, but inside the core that of a smooth ball, which joins it with two derivatives. A step could not cross a
 * kink without a jump in energy. */
static Real close_factor(Real square, Real core)
{
    Real core_square = square_of(core);
    if (real_compare(square, core_square) >= 0)
        return real_divide(real_of(1), real_multiply(square, real_square_root(square)));
    if (real_compare(square, real_of(SAME_PLACE * SAME_PLACE)) < 0)
        return real_of(0);
    Real u = real_divide(square, core_square);
    Real eighths = real_add(real_of(35), real_multiply(u, real_subtract(real_multiply(u, real_of(15)), real_of(42))));
    return real_divide(real_shift(eighths, -3), real_multiply(core_square, core));
}

/* The rare pair that is too close for the kernel. */
NEVER_INLINE void pull_close_pair(Stepper *stepper, Particle *a, Particle *b)
{
    const WorldRules *rules = &stepper->world->rules;
    Real offset[3];
    difference(offset, b->point.position, a->point.position);
    Real square = real_add(dot_product(stepper, offset, offset), square_of(real_of(rules->softening)));
    Real factor = real_shift(close_factor(square, real_of(rules->core)), pull_bits(stepper));
    FOR_EACH_AXIS (axis, stepper->deep) {
        Real toward = real_multiply(factor, offset[axis]);
        a->point.pull[axis] = number_add(a->point.pull[axis], real_apply(real_multiply(toward, b->mass), 1));
        b->point.pull[axis] = number_add(b->point.pull[axis], real_apply(real_multiply(toward, a->mass), -1));
    }
}

/* Both give the first of the others that is too close, or else `end`. */
NEVER_INLINE Particle *pull_flat_row(Particle *particle, Particle *other, const Particle *end)
{
    while (other < end && pull_pair(&particle->point, &other->point, 0, false))
        other++;
    return other;
}

NEVER_INLINE Particle *pull_general_row(Particle *particle, Particle *other, const Particle *end, Number softening)
{
    while (other < end && pull_pair(&particle->point, &other->point, softening, true))
        other++;
    return other;
}

/* Adds the pulls between `particle` and each from `first` up to `end`. */
ALWAYS_INLINE void pull_row(Stepper *stepper, Particle *particle, Particle *first, const Particle *end,
                            Number softening, bool general)
{
    for (Particle *other = first; other < end; other++) {
        other = general ? pull_general_row(particle, other, end, softening) : pull_flat_row(particle, other, end);
        if (other < end)
            pull_close_pair(stepper, particle, other);
    }
}

static void find_direct_pulls(Stepper *stepper)
{
    Number softening = (Number)stepper->world->rules.softening;
    bool general = stepper->deep || softening != 0;
    Particle *end = stepper->particles + stepper->count;
    start_pulls_from_field(stepper);
    for (Particle *particle = stepper->particles; stepper->pull_level != stepper->level && particle < end; particle++)
        particle->point.strength = strength_of(particle->mass, pull_bits(stepper));
    stepper->pull_level = stepper->level;

    for (Particle *particle = stepper->particles; particle < end; particle++) {
        if (!particle->weightless) {
            pull_row(stepper, particle, particle + 1, end, softening, general);
            continue;
        }
        for (Particle *other = particle + 1; other < end; other++)
            if (!other->weightless)
                pull_row(stepper, particle, other, other + 1, softening, general);
    }
    int pairs = stepper->count * (stepper->count - 1) / 2;
    count_work(stepper, (int64_t)pairs * (general ? WORK_GENERAL_PAIR : WORK_PAIR) + stepper->count * WORK_MOVE);
}
