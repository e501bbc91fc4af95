/* Grades in words, and as a table for a spreadsheet. */
#include "serpentine/judge/grade.h"

#include "serpentine/load/save.h"

#include <string.h>

char *grade_remark(const GradeRow *row)
{
    const Report *report = &row->report;
    const Verdict verdict = row->failure.attempt.verdict;
    if (row->unjudged != NULL) {
        return g_strdup(row->unjudged->message);
    }
    if (!row->is_dropped) {
        return g_strconcat(row->slips_through ? "wrong, but not caught: " : "", report->summary,
                           NULL);
    }
    const char *overruns = verdict == VERDICT_OLE   ? "floods of output"
                           : verdict == VERDICT_MLE ? "runs out of memory"
                                                    : "timeouts";
    const bool is_named = report->mistake_count > 0;
    return g_strdup_printf("%s%sdropped after %d %s", is_named ? report->summary : "",
                           is_named ? "; " : "", MAX_TIMEOUTS, overruns);
}

char *grade_remark_with_file(const GradeRow *row)
{
    g_autofree char *remark = grade_remark(row);
    const Submission *sent = row->submission;
    if (row->graded == NULL || strcmp(row->graded->name, sent->name) == 0 ||
        (sent->candidates->len == 1 && row->graded->is_likely && !sent->has_archive)) {
        return g_steal_pointer(&remark);
    }
    g_autofree char *file = utf8_visible_copy(row->graded->name);
    return g_strconcat("graded ", file,
                       submission_has_many_programs(sent) ? ", the best of several programs" : "",
                       *remark == '\0' ? "" : ": ", remark, NULL);
}

char *grade_group_text(const GradeGroup *group)
{
    return group->mistake != NULL
               ? g_strdup(group->mistake->text)
               : g_strdup_printf("first fails the check '%s'", group->check->text);
}

/* A spreadsheet runs what opens like a formula even in quotes, but not after an apostrophe. */
static void add_csv_text(GString *csv, const char *text)
{
    g_autoptr(GString) field = g_string_new(NULL);
    utf8_add_visible(field, text, strlen(text));
    g_string_replace(field, "\"", "\"\"", 0);
    const bool is_formula = strspn(field->str + strspn(field->str, " "), "=+-@") > 0;
    g_string_append_printf(csv, "\"%s%s\"", is_formula ? "'" : "", field->str);
}

/* Without the byte order mark, Excel reads UTF-8 as the system's code page. */
GString *grades_to_csv(const Grades *grades)
{
    GString *csv = g_string_new("\xEF\xBB\xBF"
                                "name,verdict,passed,failed,mistakes,file,");
    for (size_t i = 0; i < check_count(grades->puzzle); i++) {
        g_string_append_printf(csv, "%s,", check_at(grades->puzzle, i)->id);
    }
    g_string_append(csv, "checksum\r\n");
    for (const GradeRow *row = grades->rows; row < grades->rows + grades->row_count; row++) {
        g_autofree char *remark = grade_remark(row);
        add_csv_text(csv, row->submission->name);
        g_string_append_printf(csv, ",%s,%zu,%zu,", verdict_code(row->verdict), row->passed,
                               row->failed);
        add_csv_text(csv, remark);
        g_string_append_c(csv, ',');
        add_csv_text(csv, row->graded == NULL ? "" : row->graded->name);
        for (size_t i = 0; i < check_count(grades->puzzle); i++) {
            const Tally *tally = &row->checks.items[i];
            const char *mark = tally->passed > 0 ? ",pass" : ",";
            g_string_append(csv, tally->failed > 0 ? ",fail" : mark);
        }
        g_string_append(csv, ",\r\n");
    }
    output_insert_mark(csv, csv->len - strlen("\r\n"));
    return csv;
}
