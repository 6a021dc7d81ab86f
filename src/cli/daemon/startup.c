#include "cli/daemon/startup.h"

#include <string.h>

#include "content/files.h"

/* The last of the folders that has settings. */
static const char *find_settings(const Arguments *arguments, char path[PATH_SIZE])
{
    FolderList list;
    argument_folders(arguments, &list);
    argument_add_data_folders(arguments, &list);
    for (int index = list.folders.count - 1; index >= 0; index--)
        if (folder_find_settings(list.paths[index], path))
            return path;
    return NULL;
}

/* The settings are given up last, because without them the picture may be on its side. */
static int open_built_in(Startup *startup, const Arguments *arguments, bool keep_settings)
{
    char path[PATH_SIZE];
    const char *named = argument(arguments, "--settings");
    Arguments fewer = *arguments;
    fewer.operand_count = 0;
    argument_override(&fewer, "--content", NULL);
    argument_override(&fewer, "--data", NULL);
    argument_override(&fewer, "--settings", named ? named : find_settings(arguments, path));
    int status = content_open(&startup->content, &fewer, CONTENT_FOR_DAEMON);
    if (status != EXIT_DONE)
        return status;
    Settings *settings = &startup->content.settings;
    if (!keep_settings) {
        Settings plain = settings_defaults();
        plain.display = settings->display;
        plain.watchdog = settings->watchdog;
        memcpy(plain.pin, settings->pin, sizeof plain.pin);
        *settings = plain;
        startup->content.scene = 0;
    }
    settings->scenes[0] = settings->fallback_font[0] = '\0';
    startup->touring = true;
    snprintf(startup->notice, NOTICE_SIZE, "The exhibit kept stopping, so it uses only its built-in scenes%s.",
             keep_settings ? "" : " and settings");
    return EXIT_DONE;
}

static void tell_of_faults(const Faults *faults, char notice[NOTICE_SIZE])
{
    Error first = faults->list[0];
    const char *name = strrchr(faults->list[0].file, '/');
    if (name)
        snprintf(first.file, sizeof first.file, "%s", name + 1);
    char text[ERROR_TEXT_SIZE], more[32] = "";
    error_format(&first, text, sizeof text);
    if (faults->total > 1)
        snprintf(more, sizeof more, " (and %d more)", faults->total - 1);
    /* Cut between letters, not within one. */
    int length = (int)strnlen(text, NOTICE_SIZE - sizeof more - sizeof "Skipped ");
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    snprintf(notice, NOTICE_SIZE, "Skipped %.*s%s", length, text, more);
}

int startup_open(Startup *startup, const Arguments *arguments, int crashes)
{
    if (crashes >= CRASHES_BEFORE_BUILT_IN_SCENES)
        return open_built_in(startup, arguments, crashes < CRASHES_BEFORE_DEFAULT_SETTINGS);
    int status = content_open(&startup->content, arguments, CONTENT_FOR_DAEMON);
    if (status != EXIT_DONE)
        return status;
    startup->touring = arguments->operand_count == 0 && startup->content.settings.idle_reset;
    const char *notice = argument(arguments, "--notice");
    snprintf(startup->notice, NOTICE_SIZE, "%s", notice ? notice : "");
    if (!startup->notice[0] && startup->content.library.skipped.count)
        tell_of_faults(&startup->content.library.skipped, startup->notice);
    return EXIT_DONE;
}
