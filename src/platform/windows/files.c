#include "serpentine/platform/files.h"

#include "win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

enum { READ_ONLY = 0444, WRITABLE = 0666, NANOSECONDS_A_TICK = 100 };

/* Opens folders too, and keeps no other program from the file. Sets errno. */
static HANDLE open_shared(const char *path, DWORD access)
{
    g_autofree wchar_t *wide = to_wide(path);
    HANDLE file = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        errno = last_errno();
    }
    return file;
}

static uint64_t join(DWORD high, DWORD low)
{
    return (uint64_t)high << 32U | low;
}

static FileInfo info_of(HANDLE file)
{
    const DWORD type = GetFileType(file);
    if (type == FILE_TYPE_CHAR || type == FILE_TYPE_PIPE) {
        /* Windows gives these no identity, so each handle stands for a file of its own. */
        return (FileInfo){.kind = FILE_SPECIAL, .number = (uintptr_t)file};
    }
    BY_HANDLE_FILE_INFORMATION facts;
    if (!GetFileInformationByHandle(file, &facts)) {
        return (FileInfo){0};
    }
    const FILETIME written = facts.ftLastWriteTime;
    return (FileInfo){
        .kind = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
        .volume = facts.dwVolumeSerialNumber,
        .number = join(facts.nFileIndexHigh, facts.nFileIndexLow),
        .size = (int64_t)join(facts.nFileSizeHigh, facts.nFileSizeLow),
        .modified =
            (int64_t)(join(written.dwHighDateTime, written.dwLowDateTime) * NANOSECONDS_A_TICK),
        .permissions = facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY ? READ_ONLY : WRITABLE,
    };
}

FileInfo file_info(const char *path)
{
    HANDLE file = path == NULL ? INVALID_HANDLE_VALUE : open_shared(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) {
        return (FileInfo){0};
    }
    const FileInfo info = info_of(file);
    CloseHandle(file);
    return info;
}

FileInfo file_info_of_stream(FILE *stream)
{
    const int descriptor = _fileno(stream);
    return descriptor < 0 ? (FileInfo){0} : info_of((HANDLE)_get_osfhandle(descriptor));
}

FILE *file_open_to_read(const char *path)
{
    HANDLE file = open_shared(path, GENERIC_READ);
    return file == INVALID_HANDLE_VALUE
               ? NULL
               : _fdopen(_open_osfhandle((intptr_t)file, _O_RDONLY | _O_NOINHERIT), "rb");
}

bool file_create_new(const char *path)
{
    g_autofree wchar_t *wide = to_wide(path);
    const int file = _wopen(wide, _O_WRONLY | _O_CREAT | _O_EXCL | _O_NOINHERIT, WRITABLE);
    return file >= 0 && _close(file) == 0;
}

bool file_is_writable(const char *path)
{
    g_autofree wchar_t *wide = to_wide(path);
    return _waccess(wide, W_OK) == 0;
}

/* GLib's test for a link is always false here. Each user has a temporary folder of their own. */
bool file_is_own_folder(const char *path)
{
    g_autofree wchar_t *wide = to_wide(path);
    return (GetFileAttributesW(wide) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) ==
           FILE_ATTRIBUTE_DIRECTORY;
}

/* Without the \\?\ that Windows puts first, which users do not know and few programs take. */
static char *usual_form(const char *path)
{
    static const char network[] = "\\\\?\\UNC\\";
    static const char local[] = "\\\\?\\";
    if (g_str_has_prefix(path, network)) {
        return g_strconcat("\\\\", path + strlen(network), NULL);
    }
    return g_strdup(g_str_has_prefix(path, local) ? path + strlen(local) : path);
}

char *file_real_path(const char *path)
{
    enum { LONGEST_PATH = 32768 };
    HANDLE file = open_shared(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    g_autofree wchar_t *wide = g_new(wchar_t, LONGEST_PATH);
    const DWORD length = GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, 0);
    CloseHandle(file);
    g_autofree char *final = length > 0 && length < LONGEST_PATH ? from_wide(wide) : NULL;
    /* Some drives, such as those in memory, cannot name their files. */
    return final == NULL ? g_canonicalize_filename(path, NULL) : usual_form(final);
}

char *file_state_folder(void)
{
    return g_strdup(g_get_user_data_dir());
}
