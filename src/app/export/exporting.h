/* Exporting from the window. */
#pragma once

#include "play/play.h"
#include "serpentine/app/export_plan.h"

/* The lines of the export dialog. */
typedef enum {
    EXPORT_SIZE,
    EXPORT_THEME,
    EXPORT_CAPTION,
    EXPORT_CODE,
    EXPORT_STEPS,
    EXPORT_SPEED,
    EXPORT_OPTIONS
} ExportOption;

typedef struct {
    View *view;
    const Cases *cases;
    const Player *player;
    Exporter exporter;
    Mistakes mistakes; /* of the ghost that is shown, if it plays by any */
    int32_t format;
    int32_t choices[EXPORT_OPTIONS];
} Exporting;

void exporting_run(Exporting *exporting, Action action);
bool exporting_allows(const Exporting *exporting, Command command);
void export_build(Ui *ui, const Exporting *exporting);
