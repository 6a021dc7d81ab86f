#include "content/scene_writer.h"

#include <stdlib.h>
#include <string.h>

#include "content/scene/orbits.h"
#include "content/scene/sections.h"

static bool moves_alike(const SceneBody *first, const SceneBody *second)
{
    return first->x == second->x && first->y == second->y && first->vx == second->vx && first->vy == second->vy;
}

/* Gives whether it dropped any. A satellite is judged only once the body that it orbits is right. */
static bool drop_outdated_orbits(SceneBody *bodies, const SceneBody *resolved, int count)
{
    bool dropped = false;
    for (int index = 0; index < count; index++) {
        SceneBody *body = &bodies[index];
        int host = body->orbit.around;
        if (moves_alike(body, &resolved[index]) ||
            (host != SCENE_NOBODY && !moves_alike(&bodies[host], &resolved[host])))
            continue;
        dropped |= host != SCENE_NOBODY || body->recoils;
        body->orbit.around = SCENE_NOBODY;
        body->recoils = false;
    }
    return dropped;
}

/* Leaves the orbits from which a reader would get each body's present place and velocity. */
static bool settle_orbits(Scene *scene, SceneBody *resolved)
{
    for (SceneBody *body = scene->bodies; body < scene->bodies + scene->body_count; body++) {
        int host = body->orbit.around;
        if (host < 0 || host >= scene->body_count || body->pinned || scene->bodies[host].mass <= 0 ||
            scene->bodies[host].mass + body->mass <= 0)
            body->orbit.around = SCENE_NOBODY;
        body->recoils = !body->pinned && (body->recoils || body->orbit.around != SCENE_NOBODY);
    }
    do {
        memcpy(resolved, scene->bodies, (size_t)scene->body_count * sizeof *resolved);
        if (!orbits_resolve(resolved, scene->body_count, scene->gravitational_constant))
            return false;
    } while (drop_outdated_orbits(scene->bodies, resolved, scene->body_count));
    return true;
}

static bool write_kind(const SectionType *type, const Scene *scene, FILE *stream)
{
    char *item = malloc(2 * type->item_size);
    if (!item)
        return false;
    char *defaults = item + type->item_size;
    for (int index = 0; index < section_item_count(type, scene); index++) {
        memcpy(item, section_item(type, scene, index), type->item_size);
        memset(defaults, 0, type->item_size);
        if (type->most)
            memcpy(defaults, item, SCENE_NAME_SIZE);
        type->begin(defaults);
        if (type->abridge)
            type->abridge(scene, item);
        if (!type->most && !keys_differ(type->keys, item, defaults))
            continue;
        fprintf(stream, "%s[%s%s", ftell(stream) ? "\n" : "", type->kind, type->most ? " " : "");
        if (type->most)
            ini_write_value(stream, item);
        fputs("]\n", stream);
        keys_write(type->keys, item, defaults, scene, stream);
    }
    free(item);
    return true;
}

static bool write_scene(const Scene *original, FILE *stream)
{
    Scene scene = *original;
    scene.format = SCENE_FORMAT;
    size_t count = (size_t)scene.body_count;
    scene.bodies = calloc(2 * count + 1, sizeof *scene.bodies);
    if (!scene.bodies)
        return false;
    if (count)
        memcpy(scene.bodies, original->bodies, count * sizeof *scene.bodies);
    bool done = settle_orbits(&scene, scene.bodies + count);
    for (const SectionType *const *type = section_types; done && *type; type++)
        done = write_kind(*type, &scene, stream);
    free(scene.bodies);
    return done && !ferror(stream);
}

static bool loads_again(const char *text, const char *path, const ContentFolders *others, Error *error)
{
    Scene scene;
    Faults faults = {0};
    bool loads = scene_parse(&scene, path, text, strlen(text), others, &faults) || faults_first(&faults, error);
    if (!loads)
        error->line = 0; /* of a file that nobody will see */
    scene_free(&scene);
    faults_free(&faults);
    return loads;
}

char *scene_to_text(const Scene *scene, const char *path, const ContentFolders *others, Error *error)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    bool written = stream && write_scene(scene, stream);
    if (!stream || fclose(stream) != 0 || !written)
        error_set(error, path, 0, "out of memory");
    else if (loads_again(text, path, others, error))
        return text;
    free(text);
    return NULL;
}
