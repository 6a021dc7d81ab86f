/* orrery check: every fault in content, before it goes near the exhibit. */
#include "cli/content_arguments.h"
#include "content/check.h"

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static int run(const Arguments *arguments)
{
    FolderList list;
    argument_folders(arguments, &list);
    CheckCounts counts = {0};
    int total = 0;
    for (int index = 0; index < arguments->operand_count; index++) {
        Faults faults = {0};
        content_check(arguments->operands[index], &list.folders, &counts, &faults);
        faults_print(&faults, stderr);
        total += faults.total;
        faults_free(&faults);
    }
    if (total) {
        printf("%d fault%s\n", total, plural(total));
        return EXIT_FAILED;
    }
    printf("No faults in %d scene%s, %d language%s and %d file%s of settings\n", counts.scenes, plural(counts.scenes),
           counts.languages, plural(counts.languages), counts.settings, plural(counts.settings));
    return EXIT_DONE;
}

const Command command_check = {
    .name = "check",
    .operands = "PATH...",
    .summary = "Report every fault in scenes, settings, languages or content folders",
    .least_operands = 1,
    .most_operands = -1,
    .options = {{"--content", "DIR[:DIR...]", "Folders whose scenes, pictures and languages the files may rely on"}},
    .run = run,
};
