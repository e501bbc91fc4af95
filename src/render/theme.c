#include "theme.h"

#define LIGHT_THEME_ON(backdrop)                                                     \
    {                                                                                \
        .inks =                                                                      \
            {                                                                        \
                [INK_BACKDROP] = (backdrop),   [INK_PANEL] = 0xFFFFFFFF,             \
                [INK_LINE] = 0xDFE2EAFF,       [INK_CARD] = 0xEDF0F6FF,              \
                [INK_CARD_HOVER] = 0xDCE1ECFF, [INK_CARD_FAINT] = 0xF6F7FAFF,        \
                [INK_SELECTED] = 0xD9E4F9FF,   [INK_SELECTION] = 0xB7CEF7FF,         \
                [INK_TEXT] = 0x1D2230FF,       [INK_MUTED] = 0x5B6480FF,             \
                [INK_FAINT] = 0x8E96ABFF,      [INK_ACCENT] = 0x2563D9FF,            \
                [INK_ON_ACCENT] = 0xFFFFFFFF,  [INK_GOOD] = 0x14804AFF,              \
                [INK_BAD] = 0xC8352BFF,        [INK_BAD_CARD] = 0xFBE9E8FF,          \
                [INK_BAD_MARK] = 0xF5A39CFF,   [INK_WARNING] = 0xAE6A12FF,           \
                [INK_WHITE] = 0xFFFFFFFF,      [INK_TOOLTIP] = 0x262B3BFF,           \
                [INK_ON_TOOLTIP] = 0xF4F6FBFF, [INK_SHADE] = 0x1D223070,             \
                [INK_GHOST] = 0x7445D6FF,      [INK_GHOST_CARD] = 0xEFE9FCFF,        \
            },                                                                       \
        .board_shadow = 0x1D223006, .track = {0xDCCFB2FF, {0xFDF8ECFF, 0xE1EDE0FF}}, \
        .field = {0xD5DAC8FF, {0xF6F8EFFF, 0xEAEFDDFF}},                             \
    }

static const Theme themes[THEME_COUNT] = {
    [THEME_DARK] =
        {
            .inks =
                {
                    [INK_BACKDROP] = 0x14161FFF,   [INK_PANEL] = 0x1D202BFF,
                    [INK_LINE] = 0x2C3040FF,       [INK_CARD] = 0x2A2E3EFF,
                    [INK_CARD_HOVER] = 0x373C50FF, [INK_CARD_FAINT] = 0x222633FF,
                    [INK_SELECTED] = 0x2A3A55FF,   [INK_SELECTION] = 0x375A94FF,
                    [INK_TEXT] = 0xE9ECF4FF,       [INK_MUTED] = 0x9CA3B8FF,
                    [INK_FAINT] = 0x6F768CFF,      [INK_ACCENT] = 0x6EA8FEFF,
                    [INK_ON_ACCENT] = 0x14161FFF,  [INK_GOOD] = 0x5BD69AFF,
                    [INK_BAD] = 0xFF8078FF,        [INK_BAD_CARD] = 0x3A2630FF,
                    [INK_BAD_MARK] = 0xA8362FFF,   [INK_WARNING] = 0xE2A85CFF,
                    [INK_WHITE] = 0xFFFFFFFF,      [INK_TOOLTIP] = 0x3B4158FF,
                    [INK_ON_TOOLTIP] = 0xF4F6FBFF, [INK_SHADE] = 0x07080CB0,
                    [INK_GHOST] = 0xB79CFFFF,      [INK_GHOST_CARD] = 0x2D2848FF,
                },
            .board_shadow = 0x00000016,
            .track = {0xE3D8BFFF, {0xF8F0E0FF, 0xDDE9DCFF}},
            .field = {0xCDD3BEFF, {0xF1F3E6FF, 0xE4EAD5FF}},
        },
    [THEME_LIGHT] = LIGHT_THEME_ON(0xECEEF3FF),
    [THEME_PAPER] = LIGHT_THEME_ON(0xFFFFFFFF),
};

const Palette palette = {
    .goal = 0xFFD76EFF,
    .start = 0xC4DDF5FF,
    .label = 0x4A4434FF,
    .track_line = 0x4A443424,
    .arrow = 0x8C8670FF,
    .shadow = 0x2A241428,
    .halo = 0xFFFFFFE6,
    .glow = 0xFFC933B4,
    .danger = 0xD2352BFF,
    .handle = 0x2563D9FF,
    .white = 0xFFFFFFFF,
    .black = 0x1B1E29FF,
    .wall = 0x667086FF,
    .wall_side = 0x444C60FF,
    .rail = 0x96632FFF,
    .rung = 0xD0964AFF,
    .tongue = 0xDC3545FF,
    .die_edge = 0xC9CEDBFF,
    .apple = 0xE23B3BFF,
    .apple_edge = 0x9E1F26FF,
    .fresh = 0x14804AFF,
    .known = 0x5C6B82FF,
    .passed = 0xB4650CFF,
    .ghost = {0x946FE8FF, 0x4B2A9EFF},
    .unvisited = 0xD9DCE3FF,
    .heat = {0xFFFBEBFF, 0xFFDD85FF, 0xF99F52FF, 0xE85D4FFF},
    .wave = {0x7BE0A8FF, 0x2CC0D4FF, 0x2F7FEDFF, 0x2B3FB8FF},
    .snakes = {{0x3AA76DFF, 0x1F6B43FF},
               {0xEA8C2DFF, 0x9C5511FF},
               {0x8B68D9FF, 0x553A9BFF},
               {0x2F9FB8FF, 0x1A6577FF},
               {0xDD5F57FF, 0x92332DFF}},
    .pawns = {0xE0457BFF, 0x2F6FEDFF, 0x12917AFF, 0xD9730DFF, 0x8250DFFF, 0x5C6B82FF, 0x9A6B1FFF,
              0xB23AB0FF},
};

const Theme *theme_get(ThemeId id)
{
    return &themes[id];
}

Colour theme_ink(const Theme *theme, Ink ink)
{
    return ink >= INK_PAWN ? palette.pawns[ink - INK_PAWN] : theme->inks[ink];
}

static Colour ramp(const Colour stops[RAMP_STOPS], double share)
{
    const double place = share * (RAMP_STOPS - 1);
    const size_t stop = (size_t)fmin(place, RAMP_STOPS - 2);
    return colour_mix(stops[stop], stops[stop + 1], place - (double)stop);
}

Colour theme_heat(double share)
{
    return share < 0 ? palette.unvisited : ramp(palette.heat, share);
}

Colour theme_wave(double share)
{
    return ramp(palette.wave, clamp(share, 0, 1));
}

Colour colour_faded(Colour colour, double opacity)
{
    return (colour & 0xFFFFFF00U) |
           (Colour)lround(colour_channel(colour, 3) * clamp(opacity, 0, 1));
}

Colour colour_mix(Colour from, Colour to, double share)
{
    Colour mixed = 0;
    for (unsigned channel = 0; channel < 4; channel++) {
        mixed = mixed << 8U | (Colour)lround(mix(colour_channel(from, channel),
                                                 colour_channel(to, channel), share));
    }
    return mixed;
}
