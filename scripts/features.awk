# Checks the shape of src/app/, given all its files: few at the top, and no cycle of calls through
# a feature's folder. A file at the top is a part of its own, so a cycle cannot hide behind one.
# It relies on clang-format's layout, in which only what is at file scope starts a line.

BEGIN { most_at_top = 10 }

FNR == 1 {
    part = FILENAME
    sub(/^src\/app\//, "", part)
    if (!sub(/\/.*/, "/", part)) {
        at_top++
        sub(/\.[ch]$/, "", part)
    }
    parts[part]
    in_comment = 0
}

# The line without its comments, its literals and the members of structs.
function code_of(line,    code, token) {
    if (in_comment) line = "/*" line
    in_comment = 0
    while (match(line, /\/\*|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/)) {
        code = code substr(line, 1, RSTART - 1) " "
        token = substr(line, RSTART, RLENGTH)
        line = substr(line, RSTART + RLENGTH)
        if (token == "/*") {
            in_comment = !index(line, "*/")
            line = in_comment ? "" : substr(line, index(line, "*/") + 2)
        }
    }
    code = code line
    gsub(/(\.|->)[A-Za-z_][A-Za-z_0-9]*/, " ", code)
    return code
}

# A table counts as a function does, since it may hold some.
function note_definition(code,    name) {
    if (!match(code, /[a-z_][a-z_0-9]*(\(|\[| =)/)) return
    name = substr(code, RSTART, RLENGTH)
    sub(/[^a-z_0-9]+$/, "", name)
    if (code ~ /^static/ && FILENAME ~ /\.c$/) is_private[FILENAME, name] = 1
    else if (code ~ /^static/ || FILENAME ~ /\.c$/) home[name] = part
}

{
    code = code_of($0)
    if (code ~ /^[A-Za-z]/ && code !~ /^(typedef|extern|enum)/) note_definition(code)
    if (code ~ /^[A-Za-z#]/ && code !~ /^#define| = /) next
    count = split(code, names, /[^A-Za-z_0-9]+/)
    for (i = 1; i <= count; i++) {
        if (!((FILENAME, names[i]) in use)) use[FILENAME, names[i]] = FNR
    }
    part_of[FILENAME] = part
}

function find_calls(    key, pair, from, to, via) {
    for (key in use) {
        split(key, pair, SUBSEP)
        if (!(pair[2] in home) || key in is_private) continue
        from = part_of[pair[1]]
        to = home[pair[2]]
        if (from == to) continue
        call[from, to] = pair[1] ":" use[key] ": error: " from " uses " pair[2] " of " to
        reaches[from, to]
    }
    for (via in parts)
        for (from in parts)
            for (to in parts)
                if ((from, via) in reaches && (via, to) in reaches) reaches[from, to]
}

END {
    if (at_top > most_at_top) {
        print "src/app: error: " at_top " files are at the top, and the most is " most_at_top
        status = 1
    }
    find_calls()
    for (key in call) {
        split(key, pair, SUBSEP)
        if (key ~ /\// && (pair[2], pair[1]) in reaches) {
            print call[key] ", which leads back to it"
            status = 1
        }
    }
    exit status
}
