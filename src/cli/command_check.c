/* orrery check: every fault in content, before it goes near the exhibit. */
#include "cli/content_arguments.h"
#include "store/check/check.h"

static int run(const Arguments *arguments)
{
    FolderList list;
    argument_folders(arguments, &list);
    CheckCounts counts = {0};
    int total = 0;
    for (int index = 0; index < arguments->operand_count; index++) {
        Faults faults = {0}, notes = {0};
        counts.notes = counts.passed_over = &notes;
        content_check(arguments->operands[index], &list.folders, &counts, &faults);
        faults_print(&faults, stderr);
        faults_print(&notes, stderr);
        faults_free(&notes);
        total += faults.total;
        faults_free(&faults);
        counts.notes = counts.passed_over = NULL;
    }
    if (total) {
        printf("%d fault%s\n", total, total == 1 ? "" : "s");
        return EXIT_FAILED;
    }
    check_counts_print("No faults in", &counts, stdout);
    return EXIT_DONE;
}

const Command command_check = {
    .name = "check",
    .operands = "PATH...",
    .summary = "Report every fault in scenes, settings, languages, content folders or zips",
    .least_operands = 1,
    .most_operands = -1,
    .options = {{"--content", "DIR[:DIR...]", "Folders whose scenes, pictures and languages the files may rely on"}},
    .run = run,
};
