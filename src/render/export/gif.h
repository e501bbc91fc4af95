/* The animation of a plan as a GIF file in memory. */
#pragma once

#include "easel.h"
#include "serpentine/render/export.h"

ExportResult gif_encode(Easel *easel, Buffer *out, Progress *progress, Diagnostic *error);
