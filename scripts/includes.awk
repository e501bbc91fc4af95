# Checks #include lines against the table of folders. The compiler cannot: every header of the
# project, and of the system, is on its path. File names are given from the project's root.

# Each folder may use those declared before it, and the libraries named here.
function declare(name, libraries) {
    rank[name] = ++folder_count
    allowed[name] = " libc " libraries " "
}

BEGIN {
    declare("core", "")
    declare("puzzles", "")
    declare("load", "POSIX")
    declare("judge", "POSIX")
    declare("odds", "")
    declare("cli", "POSIX")
    declare("app", "POSIX")
    declare("render", "SDL SDL_ttf cairo cgif fontconfig")
    declare("window", "SDL POSIX")

    libc = "^(assert|complex|ctype|errno|fenv|float|inttypes|iso646|limits|locale|math|setjmp|" \
           "signal|std(align|arg|atomic|bool|def|int|io|lib|noreturn)|string|tgmath|threads|" \
           "time|uchar|wchar|wctype)\\.h$"
    posix = "^(dirent|fcntl|fnmatch|ftw|glob|langinfo|libgen|poll|pthread|pwd|regex|sched|" \
            "semaphore|spawn|strings|termios|unistd|sys/[a-z]+)\\.h$"
}

function refuse(reason) {
    printf "%s:%d: error: %s\n", FILENAME, FNR, reason
    status = 1
}

function library_of(header) {
    if (header ~ libc) return "libc"
    if (header ~ posix) return "POSIX"
    if (header ~ /^(SDL2\/)?SDL_ttf\.h$/) return "SDL_ttf"
    if (header ~ /^(SDL2\/)?SDL[_a-z]*\.h$/) return "SDL"
    if (header ~ /^(cairo\/)?cairo\.h$/) return "cairo"
    if (header == "cgif.h") return "cgif"
    if (header == "fontconfig/fontconfig.h") return "fontconfig"
    return "an unknown library"
}

function check_project_header(header,    parts) {
    split(header, parts, "/")
    if (!(parts[2] in rank) || rank[parts[2]] > rank[folder])
        refuse(folder "/ may not use " parts[2] "/")
    else if (parts[2] == "puzzles" && folder != "puzzles" && FILENAME !~ /\/main\.c$/)
        refuse("only a main.c may name the built-in puzzles; take a Registry as a parameter")
}

function is_beside_file(header,    path, line, found) {
    path = FILENAME
    sub(/[^\/]*$/, header, path)
    found = (getline line < path) >= 0
    close(path)
    return found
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
    else if (!is_beside_file(header) && index(allowed[folder], " " library_of(header) " ") == 0)
        refuse(folder "/ may not use " library_of(header) " (" header ")")
}

END { exit status }
