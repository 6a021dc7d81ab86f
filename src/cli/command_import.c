/* orrery import: new content from a stick or a folder. */
#include "cli/data_arguments.h"

static int import(const Arguments *arguments, const ContentFolders *below)
{
    Faults faults = {0}, notes = {0};
    CheckCounts counts = {.notes = &notes, .passed_over = &notes};
    bool done = data_import(argument_data(arguments), arguments->operands[0], below, &counts, &faults);
    faults_print(&faults, stderr);
    faults_print(&notes, stderr);
    faults_free(&faults);
    faults_free(&notes);
    if (done)
        check_counts_print("Imported", &counts, stdout);
    return done ? EXIT_DONE : EXIT_FAILED;
}

static int run(const Arguments *arguments)
{
    if (!argument(arguments, "--undo") == !arguments->operand_count)
        return usage_error(arguments, "give either a FOLDER, a zip or --undo");
    FolderList list;
    argument_folders(arguments, &list);
    if (arguments->operand_count)
        return import(arguments, &list.folders);
    Error error;
    if (!data_undo_import(argument_data(arguments), &list.folders, &error))
        return failure(&error);
    puts("The previous content is back");
    return EXIT_DONE;
}

const Command command_import = {
    .name = "import",
    .operands = "[FOLDER]",
    .summary = "Check the content on a stick or in a zip and swap it in, keeping the previous set",
    .most_operands = 1,
    .options = {DATA_OPTION, BELOW_OPTION, {"--undo", NULL, "Go back to the previous set"}},
    .run = run,
};
