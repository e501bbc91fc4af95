#include "subject.h"

#include "support/testing.h"

#include <glib.h>
#include <windows.h>

Path subject_copy(const Path *folder, const char *name)
{
    const Path copy = folder_path(folder, name);
    assert_true(CopyFileA(SUBJECT_PATH, copy.text, TRUE));
    return copy;
}

/* A lock's file lasts exactly as long as its holder. */
void subject_await_holder(const Path *lock, bool is_held)
{
    g_autoptr(GTimer) timer = g_timer_new();
    while ((bool)g_file_test(lock->text, G_FILE_TEST_EXISTS) != is_held) {
        assert_true(g_timer_elapsed(timer, NULL) < 60);
        Sleep(10);
    }
}
