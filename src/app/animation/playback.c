#include "serpentine/app/playback.h"

#include <math.h>

/* Going back is undoing, not watching, so it is brisk. */
static const double rewind_speed = 4;

/* Sums of frames must land on a step's end, not a rounding error short of it. */
static const double instant = 1e-9;

size_t playhead_step(Playhead playhead)
{
    return playhead.done + (playhead.seconds > 0 ? 1 : 0);
}

static Playhead wind_forward(const Trace *trace, Playhead head, size_t target, double seconds)
{
    head.seconds += seconds;
    for (; head.done < target; head.done++) {
        const double length = timing_of_step(trace, head.done).total;
        if (head.seconds < length - instant) {
            return (Playhead){head.done, head.seconds < instant ? 0 : head.seconds};
        }
        head.seconds -= length;
    }
    return (Playhead){target, 0};
}

static Playhead wind_back(const Trace *trace, Playhead head, size_t target, double seconds)
{
    head.seconds -= seconds;
    while (head.seconds < -instant && head.done > target) {
        head.seconds += timing_of_step(trace, --head.done).total;
    }
    return (Playhead){head.done, head.seconds < instant ? 0 : head.seconds};
}

Playhead playhead_towards(const Trace *trace, Playhead playhead, size_t target, double seconds)
{
    return playhead.done < target ? wind_forward(trace, playhead, target, seconds)
                                  : wind_back(trace, playhead, target, seconds);
}

static void head_for(Playback *playback, size_t target, bool is_playing)
{
    playback->target = target;
    playback->is_moving = playback->head.done != target || playback->head.seconds > 0;
    playback->is_playing = playback->is_moving && is_playing;
}

static void halt(Playback *playback)
{
    playback->is_moving = playback->is_playing = false;
}

void playback_seek(Playback *playback, const Trace *trace, size_t step)
{
    playback->head = (Playhead){step < trace->count ? step : trace->count, 0};
    halt(playback);
}

void playback_toggle(Playback *playback, const Trace *trace)
{
    if (playback->is_playing) {
        halt(playback);
        return;
    }
    if (playback->head.done == trace->count) {
        playback_seek(playback, trace, 0);
    }
    head_for(playback, trace->count, true);
}

void playback_step(Playback *playback, const Trace *trace, int direction)
{
    if (playback->is_moving && !playback->is_playing) {
        playback_seek(playback, trace, playback->target);
    }
    const size_t done = playback->head.done;
    const size_t shown = playhead_step(playback->head);
    if (direction > 0) {
        head_for(playback, done < trace->count ? done + 1 : done, false);
    } else {
        head_for(playback, shown > 0 ? shown - 1 : 0, false);
    }
}

void playback_step_frame(Playback *playback, const Trace *trace, int direction)
{
    halt(playback);
    playback->head = playhead_towards(trace, playback->head, direction > 0 ? trace->count : 0,
                                      1.0 / FRAMES_PER_SECOND);
}

void playback_advance(Playback *playback, const Trace *trace, double seconds)
{
    if (!playback->is_moving) {
        return;
    }
    const bool rewinds = playback->head.done >= playback->target;
    const double speed = ldexp(rewinds ? rewind_speed : 1, playback->speed);
    playback->head = playhead_towards(trace, playback->head, playback->target, seconds * speed);
    head_for(playback, playback->target, playback->is_playing);
}
