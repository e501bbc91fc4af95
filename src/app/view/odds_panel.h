/* The figures, the chart and the legend that go with a heat map, in the window or in a picture. */
#pragma once

#include "ui.h"

/* Cuts what it uses off the top of `rect`. */
void odds_figures_build(Ui *ui, Rect *rect, const Heat *heat, const Trace *trace);

/* The main figures in a line, or two if there is room. */
void odds_summary_build(Ui *ui, Rect rect, const Heat *heat);

/* A cell's figures, a line each. */
void odds_describe_cell(const Heat *heat, Cell cell, Buffer *out);
void odds_describe_jump(const Heat *heat, const Scenario *scenario, Cell from, Buffer *out);
