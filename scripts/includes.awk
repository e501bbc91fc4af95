# Checks #include lines against the table of folders. The compiler cannot: every header of the
# project, and of the system, is on its path. File names are given from the project's root.

# Each folder may use those declared before it, and the libraries named here.
function declare(name, libraries) {
    rank[name] = ++folder_count
    allowed[name] = " libc GLib Jansson " libraries " "
}

BEGIN {
    declare("platform", "fontconfig")
    declare("core", "")
    declare("puzzles", "")
    declare("load", "")
    declare("judge", "")
    declare("odds", "")
    declare("cli", "")
    declare("app", "")
    declare("render", "SDL SDL_ttf cairo cgif libpng zlib")
    declare("window", "SDL")

    # Without signal.h and threads.h, which differ from system to system.
    libc = "^(assert|complex|ctype|errno|fenv|float|inttypes|iso646|limits|locale|math|setjmp|" \
           "std(align|arg|atomic|bool|def|int|io|lib|noreturn)|string|tgmath|time|uchar|wchar|" \
           "wctype)\\.h$"
}

function refuse(reason) {
    printf "%s:%d: error: %s\n", FILENAME, FNR, reason
    status = 1
}

function library_of(header) {
    if (header ~ libc || header ~ /^sanitizer\//) return "libc"
    if (header ~ /^glib(\/gstdio|\/gprintf)?\.h$/) return "GLib"
    if (header == "jansson.h") return "Jansson"
    if (header ~ /^gio\//) return "GIO"
    if (header ~ /SDL_syswm\.h$/) return "the system"
    if (header ~ /^(SDL2\/)?SDL_ttf\.h$/) return "SDL_ttf"
    if (header ~ /^(SDL2\/)?SDL[_a-z]*\.h$/) return "SDL"
    if (header ~ /^(cairo\/)?cairo(-pdf)?\.h$/) return "cairo"
    if (header == "cgif.h") return "cgif"
    if (header == "png.h") return "libpng"
    if (header == "zlib.h") return "zlib"
    if (header == "fontconfig/fontconfig.h") return "fontconfig"
    return "the system"
}

function check_project_header(header,    parts) {
    split(header, parts, "/")
    if (!(parts[2] in rank) || rank[parts[2]] > rank[folder])
        refuse(folder "/ may not use " parts[2] "/")
    else if (parts[2] == "puzzles" && folder != "puzzles" && FILENAME !~ /\/main\.c$/)
        refuse("only a main.c may name the built-in puzzles; take a Registry as a parameter")
}

function check_library_header(header,    library) {
    library = library_of(header)
    if (library != "the system") {
        if (index(allowed[folder], " " library " ") == 0)
            refuse(folder "/ may not use " library " (" header ")")
    } else if (FILENAME !~ /^src\/platform\//) {
        refuse("only src/platform/ may include " header)
    }
}

function exists(path,    line, found) {
    found = (getline line < path) >= 0
    close(path)
    return found
}

# A folder's own header is named from beside the file, or from the top of the folder.
function is_own_header(header,    beside) {
    beside = FILENAME
    sub(/[^\/]*$/, header, beside)
    return exists(beside) || exists("src/" folder "/" header)
}

FNR == 1 {
    folder = FILENAME
    is_product = sub(/^(src|include\/serpentine)\//, "", folder)
    sub(/\/.*/, "", folder)
    if (is_product && !(folder in rank)) {
        refuse(folder "/ is not in the table of folders")
        is_product = 0
    }
}

is_product && /^[ \t]*#[ \t]*include/ {
    split($0, pieces, /["<>]/)
    header = pieces[2]
    if (header ~ /\.\./)
        refuse("a header that crosses folders belongs in include/serpentine/")
    else if (header ~ /^serpentine\//)
        check_project_header(header)
    else if (/</ || !is_own_header(header))
        check_library_header(header)
}

END { exit status }
