/* The registry lists the installed fonts' files, and FreeType says which characters each has. */
#include "serpentine/platform/system_fonts.h"

#include "win32.h"

#include <freetype/freetype.h>
#include <stdbool.h>

typedef struct {
    char *path;
    bool is_tried; /* a file is opened only when those before it lack a character */
    FT_Face face;
} FontFile;

struct SystemFonts {
    FT_Library library;
    GArray *by_preference;
};

/* A bare name is that of a file in the system's own folder of fonts. */
static void add_file(SystemFonts *fonts, const char *name)
{
    const FontFile file = {.path =
                               g_path_is_absolute(name)
                                   ? g_strdup(name)
                                   : g_build_filename(g_getenv("SystemRoot"), "Fonts", name, NULL)};
    g_array_append_val(fonts->by_preference, file);
}

static void add_registered(SystemFonts *fonts, HKEY root)
{
    HKEY key = NULL;
    if (RegOpenKeyExW(root, L"Software\\Microsoft\\Windows NT\\CurrentVersion\\Fonts", 0, KEY_READ,
                      &key) != ERROR_SUCCESS) {
        return;
    }
    LSTATUS status = ERROR_SUCCESS;
    for (DWORD i = 0; status == ERROR_SUCCESS || status == ERROR_MORE_DATA; i++) {
        wchar_t title[MAX_PATH];
        wchar_t file[MAX_PATH + 1] = L"";
        status = RegEnumValueW(key, i, title, &(DWORD){MAX_PATH}, NULL, NULL, (BYTE *)file,
                               &(DWORD){MAX_PATH * sizeof *file});
        g_autofree char *name = status == ERROR_SUCCESS ? from_wide(file) : NULL;
        if (name != NULL) {
            add_file(fonts, name);
        }
    }
    RegCloseKey(key);
}

SystemFonts *system_fonts_new(void)
{
    /* What Windows itself uses for most scripts, for Japanese, Korean and Chinese, and for signs.
     */
    static const char *const preferred[] = {"segoeui.ttf", "YuGothM.ttc", "malgun.ttf", "msyh.ttc",
                                            "seguisym.ttf"};
    SystemFonts *fonts = g_new0(SystemFonts, 1);
    fonts->by_preference = g_array_new(FALSE, FALSE, sizeof(FontFile));
    FT_Init_FreeType(&fonts->library);
    for (size_t i = 0; i < G_N_ELEMENTS(preferred); i++) {
        add_file(fonts, preferred[i]);
    }
    add_registered(fonts, HKEY_LOCAL_MACHINE);
    add_registered(fonts, HKEY_CURRENT_USER);
    return fonts;
}

SystemFont system_fonts_find(const SystemFonts *fonts, gunichar character)
{
    for (guint i = 0; i < fonts->by_preference->len; i++) {
        FontFile *file = &g_array_index(fonts->by_preference, FontFile, i);
        if (!file->is_tried && FT_New_Face(fonts->library, file->path, 0, &file->face) != 0) {
            file->face = NULL;
        }
        file->is_tried = true;
        if (file->face != NULL && FT_IS_SCALABLE(file->face) &&
            FT_Get_Char_Index(file->face, character) != 0) {
            return (SystemFont){.path = file->path};
        }
    }
    return (SystemFont){0};
}

void system_fonts_free(SystemFonts *fonts)
{
    for (guint i = 0; i < fonts->by_preference->len; i++) {
        g_free(g_array_index(fonts->by_preference, FontFile, i).path);
    }
    g_array_unref(fonts->by_preference);
    FT_Done_FreeType(fonts->library); /* and with it the faces */
    g_free(fonts);
}
