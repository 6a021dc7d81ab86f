#include "unit/sim/oracle.h"

#include <math.h>

typedef struct {
    double time;
    int first, second; /* -1 and -2 are the walls across x and y */
} Event;

static double pair_time(const Oracle *oracle, const SwarmMember *a, const SwarmMember *b)
{
    long double x = b->x - a->x, y = b->y - a->y, z = b->z - a->z, reach = a->radius + b->radius;
    long double vx = b->vx - a->vx, vy = b->vy - a->vy, vz = b->vz - a->vz;
    long double half = x * vx + y * vy + z * vz, excess = x * x + y * y + z * z - reach * reach;
    long double discriminant = half * half - (vx * vx + vy * vy + vz * vz) * excess;
    if (excess <= 0 && !oracle->bounces)
        return 0;
    return half < 0 && discriminant >= 0 ? fmax((double)(excess / (sqrtl(discriminant) - half)), 0) : INFINITY;
}

static void consider(Event *next, double time, int first, int second)
{
    if (time < next->time)
        *next = (Event){time, first, second};
}

static Event next_event(const Oracle *oracle, double duration)
{
    Event next = {duration, -1, -1};
    for (int first = 0; first < oracle->count; first++) {
        const SwarmMember *a = &oracle->balls[first];
        for (int second = first + 1; !oracle->gone[first] && second < oracle->count; second++)
            if (!oracle->gone[second])
                consider(&next, pair_time(oracle, a, &oracle->balls[second]), first, second);
        if (oracle->wall > 0) {
            consider(&next, (copysign(oracle->wall - a->radius, a->vx) - a->x) / a->vx, first, -1);
            consider(&next, (copysign(oracle->wall - a->radius, a->vy) - a->y) / a->vy, first, -2);
        }
    }
    return next;
}

static void push(SwarmMember *ball, double factor, double x, double y, double z)
{
    ball->vx += factor * x;
    ball->vy += factor * y;
    ball->vz += factor * z;
}

static void bounce(const Oracle *oracle, SwarmMember *a, SwarmMember *b)
{
    double x = b->x - a->x, y = b->y - a->y, z = b->z - a->z;
    double rate = (x * (b->vx - a->vx) + y * (b->vy - a->vy) + z * (b->vz - a->vz)) / (x * x + y * y + z * z);
    double impulse = (1 + oracle->restitution) * rate / (a->mass + b->mass);
    push(a, impulse * b->mass, x, y, z);
    push(b, -impulse * a->mass, x, y, z);
}

static void merge(Oracle *oracle, int heavier, int lighter)
{
    SwarmMember *a = &oracle->balls[heavier], *b = &oracle->balls[lighter];
    a->mass += b->mass;
    double share = b->mass / a->mass;
    push(a, share, b->vx - a->vx, b->vy - a->vy, b->vz - a->vz);
    a->x += share * (b->x - a->x);
    a->y += share * (b->y - a->y);
    a->z += share * (b->z - a->z);
    a->radius = cbrt(pow(a->radius, 3) + pow(b->radius, 3));
    b->mass = 0;
    oracle->gone[lighter] = true;
}

void oracle_coast(Oracle *oracle, double duration)
{
    for (;; oracle->impacts++) {
        Event event = next_event(oracle, duration);
        for (SwarmMember *ball = oracle->balls; ball < oracle->balls + oracle->count; ball++) {
            ball->x += ball->vx * event.time;
            ball->y += ball->vy * event.time;
            ball->z += ball->vz * event.time;
        }
        if (event.first < 0)
            return;
        duration -= event.time;
        SwarmMember *a = &oracle->balls[event.first];
        if (event.second < 0)
            *(event.second == -1 ? &a->vx : &a->vy) *= -oracle->restitution;
        else if (oracle->bounces)
            bounce(oracle, a, &oracle->balls[event.second]);
        else if (a->mass >= oracle->balls[event.second].mass)
            merge(oracle, event.first, event.second);
        else
            merge(oracle, event.second, event.first);
    }
}

void oracle_fall(Oracle *oracle, double duration, int steps)
{
    double step = duration / steps;
    for (; steps > 0; steps--) {
        oracle_coast(oracle, step / 2);
        for (SwarmMember *a = oracle->balls, *end = a + oracle->count; a < end; a++) {
            for (const SwarmMember *b = oracle->balls; b < end; b++) {
                double x = b->x - a->x, y = b->y - a->y, square = x * x + y * y;
                if (square > 0)
                    push(a, step * b->mass / (square * sqrt(square)), x, y, 0);
            }
        }
        oracle_coast(oracle, step / 2);
    }
}
