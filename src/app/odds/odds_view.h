/* The odds of the open board, which are kept up to date while they are shown. */
#pragma once

#include "play/play.h"

typedef struct {
    View *view;
    Cases *cases;
    Player *player;
    Heat *heat;        /* NULL unless they are shown, and ready */
    uint64_t revision; /* of the board that it is about */
} OddsView;

/* odds_view.c */
void odds_view_run(OddsView *odds, Action action);
bool odds_view_allows(const OddsView *odds, Command command);
void odds_view_refresh(OddsView *odds);

/* panel.c: the figures, the chart and the legend, in the window or in a picture. */
void odds_panel_build(Ui *ui, const OddsView *odds, Rect rect);

/* Cuts what it uses off the top of `rect`. */
void odds_figures_build(Ui *ui, Rect *rect, const Heat *heat, const Trace *trace);

/* The main figures in a line, or two if there is room. */
void odds_summary_build(Ui *ui, Rect rect, const Heat *heat);

/* A cell's figures, a line each. */
void odds_describe_cell(const Heat *heat, Cell cell, GString *out);
void odds_describe_jump(const Heat *heat, const Scenario *scenario, Cell from, GString *out);
