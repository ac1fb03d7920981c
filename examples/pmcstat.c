// `perf stat` for machines without perf. Run it with --help.
//
//   cc -O2 -I. examples/pmcstat.c -o pmcstat
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#define PMC_IMPLEMENTATION
#include "pmc.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <getopt.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const char usage[] =
    "usage: pmcstat [OPTIONS] [--] COMMAND [ARGUMENT...]\n"
    "Counts a command from its exec, with its children, and prints the counts to standard error.\n\n"
    "  -e EVENTS         events, between commas; perf stat's default set if there is no -e or -M\n"
    "  -M METRICS        metrics, such as ipc, stalls or topdown\n"
    "  -r N              run it N times, and print the means with their standard error\n"
    "  -o FILE           write to a file\n"
    "  -x SEPARATOR      perf's CSV\n"
    "  -j                perf's JSON, an object a line\n\n"
    "In place of a command:\n"
    "  --list [PATTERN]  the events and metrics whose names hold the pattern\n"
    "  --encode NAME     an event's perf_event_attr\n"
    "  --cpu MODEL       do these for skylakex or GenuineIntel-6-55-4; alone, plan -e and -M for it\n"
    "  --doctor          what this machine can count, and why not more\n\n"
    "The kernel stops counting at a setuid program: write sudo pmcstat, not pmcstat sudo.\n"
    "The exit status is the command's; 125 if pmcstat fails, 126 or 127 if the command cannot be run.\n";

typedef struct settings {
    char events[PMC_MAX_TEXT + 1];
    const char *output, *separator, *cpu, *encode, *list;
    long repeats;
    bool json, doctor, kernel;
    char **command;
} settings;

// One event or metric over all runs.
typedef struct line {
    char name[PMC_MAX_NAME + 3], why[256];
    bool metric;
    pmc_status status;
    const char *unit, *caveat;
    double runs, mean, squares, coverage, running_ns;
} line;

static line lines[PMC_MAX_EVENTS], elapsed;
static int line_count;
static volatile sig_atomic_t child, interrupted;

__attribute__((format(printf, 1, 2), noreturn)) static void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("pmcstat: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    if (child > 0) kill(child, SIGKILL);
    exit(125);
}

// Options

static void add_events(settings *s, const char *events) {
    size_t used = strlen(s->events);
    if (!*events) die("-e and -M need at least one name");
    if (used + strlen(events) + 2 > sizeof s->events)
        die("the events are longer than %d bytes", PMC_MAX_TEXT);
    snprintf(s->events + used, sizeof s->events - used, "%s%s", used ? "," : "", events);
}

static long parse_repeats(const char *text) {
    char *rest;
    long repeats = strtol(text, &rest, 10);
    if (*rest || repeats < 1 || repeats > 1000000)
        die("-r needs a number from 1 to 1000000, not \"%s\"", text);
    return repeats;
}

static void parse_options(settings *s, int argc, char **argv) {
    static const struct option options[] = {{"event", 1, NULL, 'e'},
                                            {"metrics", 1, NULL, 'M'},
                                            {"repeat", 1, NULL, 'r'},
                                            {"output", 1, NULL, 'o'},
                                            {"field-separator", 1, NULL, 'x'},
                                            {"json-output", 0, NULL, 'j'},
                                            {"list", 2, NULL, 'L'},
                                            {"encode", 1, NULL, 'E'},
                                            {"cpu", 1, NULL, 'C'},
                                            {"doctor", 0, NULL, 'D'},
                                            {"help", 0, NULL, 'h'},
                                            {NULL, 0, NULL, 0}};
    for (int option; (option = getopt_long(argc, argv, "+e:M:r:o:x:jh", options, NULL)) != -1;) {
        const char *argument = optarg ? optarg : "";
        switch (option) {
        case 'e':
        case 'M': add_events(s, argument); break;
        case 'r': s->repeats = parse_repeats(argument); break;
        case 'o': s->output = optarg; break;
        case 'x': s->separator = strcmp(argument, "\\t") == 0 ? "\t" : argument; break;
        case 'j': s->json = true; break;
        case 'L':
            s->list = optarg ? optarg : optind < argc && argv[optind][0] != '-' ? argv[optind++] : "";
            break;
        case 'E': s->encode = optarg; break;
        case 'C': s->cpu = optarg; break;
        case 'D': s->doctor = true; break;
        case 'h': fputs(usage, stdout); exit(0);
        default: die("--help lists the options");
        }
    }
    s->command = argv + optind;
    const bool asks = s->list || s->encode || s->cpu || s->doctor;
    if (s->json && s->separator) die("choose either -x or -j");
    if (asks && (s->output || s->json || s->separator))
        die("-o, -x and -j are for a command's counts; answers go to standard output");
    if (asks && *s->command)
        die("--list, --encode, --cpu and --doctor run no command, but \"%s\" follows", *s->command);
    if (!asks && !*s->command) die("there is no command to count\n%s", usage);
}

// Questions that run no command

typedef struct search {
    char pattern[300];
    int found;
} search;

static bool print_entry(void *user, const pmc_entry *entry) {
    search *wanted = (search *)user;
    if (fnmatch(wanted->pattern, entry->name, FNM_CASEFOLD) != 0) return true;
    const bool typed = *entry->pmu && strcmp(entry->pmu, "cpu") != 0;
    printf("%s%s%s%s", typed ? entry->pmu : "", typed ? "/" : "", entry->name, typed ? "/" : "");
    printf("%s%s\n", *entry->formula ? " = " : "", entry->formula);
    wanted->found++;
    return true;
}

static void list_names(const settings *s) {
    search wanted = {"", 0};
    pmc_error error;
    snprintf(wanted.pattern, sizeof wanted.pattern, "*%s*", s->list);
    if (!pmc_list_events(s->cpu, print_entry, &wanted, &error) ||
        !pmc_list_metrics(s->cpu, print_entry, &wanted, &error))
        die("%s", error.message);
    if (!wanted.found) die("no event or metric of this CPU has \"%s\" in its name", s->list);
}

static void print_encoding(const settings *s) {
    pmc_encoding e;
    pmc_error error;
    if (!pmc_encode(s->encode, s->cpu, &e, &error)) die("%s", error.message);
    printf("pmu=%s type=%u config=0x%llx config1=0x%llx config2=0x%llx exclude_user=%d exclude_kernel=%d "
           "exclude_hv=%d\n",
           e.pmu, (unsigned)e.type, (unsigned long long)e.config, (unsigned long long)e.config1,
           (unsigned long long)e.config2, e.exclude_user, e.exclude_kernel, e.exclude_hv);
}

static pmc *open_counters(const settings *s, int pid) {
    pmc_options options;
    pmc_error error;
    memset(&options, 0, sizeof options);
    options.cpu = s->cpu;
    options.kernel = s->kernel;
    options.pid = pid;
    options.from_exec = pid != 0;
    pmc *p = pmc_open(*s->events ? s->events : NULL, &options, &error);
    if (!p && !(interrupted && elapsed.runs > 0)) die("%s", error.message);
    return p;
}

static void answer(const settings *s) {
    if (s->doctor) pmc_diagnose(pmc_file(stdout));
    if (s->list) list_names(s);
    if (s->encode) print_encoding(s);
    if (s->doctor || s->list || s->encode) return;
    pmc *p = open_counters(s, 0);
    pmc_describe(p, pmc_file(stdout));
    pmc_close(p);
}

// Running

// As perf does, count the kernel too where this user may.
static bool may_count_kernel(void) {
    pmc_options options;
    memset(&options, 0, sizeof options);
    options.strict = true;
    pmc *p = pmc_open("page-faults:k", &options, NULL);
    const bool may = p != NULL;
    pmc_close(p);
    return may;
}

// The terminal sends Ctrl-C to the command by itself. A signal from a process is passed on, and so is a
// hang-up, which the terminal sends to the session's leader alone.
static void on_signal(int number, siginfo_t *info, void *context) {
    (void)context;
    interrupted = number;
    if (child > 0 && (info->si_code <= 0 || (number == SIGHUP && getsid(0) == getpid()))) kill(child, number);
}

// The command keeps any signal that was ignored, as under nohup.
static void catch_signals(void (*handler)(int, siginfo_t *, void *)) {
    static const int numbers[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction action;
        sigaction(numbers[i], NULL, &action);
        if (action.sa_handler == SIG_IGN) continue;
        action.sa_sigaction = handler;
        action.sa_flags = handler ? SA_SIGINFO | SA_RESTART : 0;
        sigaction(numbers[i], &action, NULL);
    }
}

// The child waits for a byte on `go`, and sends errno over `failure` if its exec fails.
static void fork_command(char **command, int go[2], int failure[2]) {
    char byte;
    if (pipe2(go, O_CLOEXEC) != 0 || pipe2(failure, O_CLOEXEC) != 0 || (child = fork()) < 0)
        die("cannot start a process: %s", strerror(errno));
    if (child == 0) {
        catch_signals(NULL);
        close(go[1]);
        if (read(go[0], &byte, 1) != 1) _exit(125);
        execvp(command[0], command);
        const int cause = errno;
        _exit(write(failure[1], &cause, sizeof cause) > 0 && cause == ENOENT ? 127 : 126);
    }
    close(failure[1]);
}

static void add_run(line *l, double value) {
    const double step = value - l->mean;
    l->mean += step / ++l->runs;
    l->squares += step * (value - l->mean);
}

static void record(const settings *s, const pmc_counts *counts) {
    pmc_entry entry;
    pmc_value v;
    for (line_count = 0; pmc_get_at(counts, line_count, &entry, &v); line_count++) {
        line *l = &lines[line_count];
        const bool user_only = !s->kernel && !*entry.unit && !*entry.formula && !strpbrk(entry.name, ":/") &&
                               v.status != PMC_DENIED;
        snprintf(l->name, sizeof l->name, "%s%s", entry.name, user_only ? ":u" : "");
        l->unit = entry.unit;
        l->caveat = entry.caveat;
        l->metric = *entry.formula != 0;
        if (v.status > l->status) snprintf(l->why, sizeof l->why, "%s", v.why);
        if (v.status > l->status) l->status = v.status;
        if (v.status > PMC_SCALED) continue;
        add_run(l, v.value);
        l->coverage += (v.coverage - l->coverage) / l->runs;
        l->running_ns += ((double)v.running_ns - l->running_ns) / l->runs;
    }
}

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

// Returns the command's wait status.
static int run_once(const settings *s) {
    int go[2], failure[2], cause, status;
    fork_command(s->command, go, failure);
    pmc *p = open_counters(s, child);
    const double began = seconds();
    pmc_start(p);
    if (write(go[1], "", 1) != 1 || waitpid(child, &status, 0) < 0)
        die("lost the command: %s", strerror(errno));
    const pmc_counts *counts = pmc_stop(p);
    const double took = seconds() - began;
    child = 0;
    if (read(failure[0], &cause, sizeof cause) == sizeof cause) {
        fprintf(stderr, "pmcstat: cannot run %s: %s\n", s->command[0], strerror(cause));
        exit(WEXITSTATUS(status));
    }
    if (!interrupted || !(elapsed.runs > 0)) { // a repeat that was cut short would spoil the means
        add_run(&elapsed, took);
        record(s, counts);
    }
    pmc_close(p);
    close(go[0]), close(go[1]), close(failure[0]);
    return status;
}

// Printing

// The standard error of the mean, in per cent of it. Newton's square root spares users the -lm.
static double error_percent(const line *l) {
    const double variance = l->runs > 1 ? l->squares / (l->runs - 1) / l->runs : 0;
    double root = variance + 1;
    for (int i = 0; i < 200; i++)
        root = (root + variance / root) / 2;
    return variance > 0 && l->mean > 0 ? 100 * root / l->mean : 0;
}

// perf gives the kernel's clocks in milliseconds, and shares in per cent.
static const char *spell(const line *l, int decimals, char text[64]) {
    const bool clock = *l->unit == 'n' && !l->metric && strcasestr(l->name, "clock");
    const bool refused = l->status == PMC_UNSUPPORTED || l->status == PMC_DENIED;
    const double scale = clock ? 1e-6 : *l->unit == '%' ? 100 : 1;
    if (!decimals && (clock || l->metric || *l->unit == 'G')) decimals = 2;
    if (l->status > PMC_SCALED)
        snprintf(text, 64, "<not %s>", refused ? "supported" : "counted");
    else
        snprintf(text, 64, "%.*f", decimals, l->mean * scale);
    return clock ? "msec" : l->unit;
}

static double percent_running(const line *l) {
    return l->status <= PMC_SCALED ? 100 * l->coverage : l->status == PMC_NOT_COUNTED ? 0 : 100;
}

// A metric has a line of its own, with the event's fields left empty.
static void print_csv(FILE *out, const settings *s, const line *l) {
    char value[64];
    const char *unit = spell(l, 0, value), *x = s->separator;
    if (l->metric) {
        fprintf(out, "%s%s%s%s%s%s%s%s%s%s%s\n", x, x, x, s->repeats > 1 ? x : "", x, x,
                l->status <= PMC_SCALED ? value : "", x, unit, *unit ? " " : "", l->name);
        return;
    }
    fprintf(out, "%s%s%s%s%s%s", value, x, unit, x, l->name, x);
    if (s->repeats > 1) fprintf(out, "%.2f%%%s", error_percent(l), x);
    fprintf(out, "%.0f%s%.2f%s%s\n", l->running_ns, x, percent_running(l), x, x);
}

static void print_escaped(FILE *out, const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        fprintf(out, *at < ' ' || *at == '"' || *at == '\\' ? "\\u%04x" : "%c", *at);
}

static void print_json(FILE *out, const settings *s, const line *l) {
    char value[64];
    const char *unit = spell(l, 6, value);
    if (l->metric)
        fprintf(out, "{\"metric-value\" : %s, \"metric-unit\" : \"%s%s",
                l->status <= PMC_SCALED ? value : "null", unit, *unit ? " " : "");
    else
        fprintf(out, "{\"counter-value\" : \"%s\", \"unit\" : \"%s\", \"event\" : \"", value, unit);
    print_escaped(out, l->name);
    fputs(l->metric ? "\"}\n" : "\", ", out);
    if (l->metric) return;
    if (s->repeats > 1) fprintf(out, "\"variance\" : %.2f, ", error_percent(l));
    fprintf(out, "\"event-runtime\" : %.0f, \"pcnt-running\" : %.2f, ", l->running_ns, percent_running(l));
    fputs("\"metric-value\" : 0.000000, \"metric-unit\" : \"\"}\n", out);
}

// The first line that has the same reason.
static const line *first_with_reason(const line *l) {
    const line *first = lines;
    while (strcmp(first->why, l->why) != 0)
        first++;
    return first;
}

static void print_table(FILE *out, const settings *s) {
    int notes[PMC_MAX_EVENTS] = {0}, note_count = 0;
    fputs("\n Counts for '", out);
    for (char **word = s->command; *word; word++)
        fprintf(out, "%s%s", *word, word[1] ? " " : "'");
    fprintf(out, s->repeats > 1 ? " (%.0f runs):\n\n" : ":\n\n", elapsed.runs);
    for (const line *l = lines; l < lines + line_count; l++) {
        char value[64];
        const char *unit = spell(l, 0, value);
        int *note = &notes[first_with_reason(l) - lines];
        if (*l->why && !*note) *note = ++note_count;
        fprintf(out, "%18s %-4s %s", value, l->status <= PMC_SCALED ? unit : "", l->name);
        if (l->runs > 1 && l->status <= PMC_SCALED) fprintf(out, "  ( +- %.2f%% )", error_percent(l));
        if (l->status == PMC_SCALED) fprintf(out, "  (estimate, %.2f%% counted)", percent_running(l));
        fprintf(out, *note ? "  [%d]\n" : "\n", *note);
    }
    fprintf(out, "\n%18.9f seconds time elapsed", elapsed.mean);
    fprintf(out, elapsed.runs > 1 ? "  ( +- %.2f%% )\n\n" : "\n\n", error_percent(&elapsed));
    for (int i = 0; i < line_count; i++)
        if (notes[i]) fprintf(out, "[%d] %s\n", notes[i], lines[i].why);
    for (const line *l = lines; l < lines + line_count; l++)
        if (*l->caveat && l->status <= PMC_SCALED) fprintf(out, "%s: %s\n", l->name, l->caveat);
}

static int count_command(settings *s) {
    int status = 0;
    s->kernel = may_count_kernel();
    if (s->output) pmc_close(open_counters(s, 0)); // a bad list must not cost the file its contents
    FILE *out = s->output ? fopen(s->output, "we") : stderr;
    if (!out) die("cannot write %s: %s", s->output, strerror(errno));
    signal(SIGCHLD, SIG_DFL);
    catch_signals(on_signal);
    for (long run = 0; run == 0 || (run < s->repeats && !interrupted); run++) {
        const int last = run_once(s);
        if (last) status = last;
    }
    if (s->repeats > 1 && elapsed.runs < (double)s->repeats && !status) status = W_EXITCODE(0, interrupted);
    if (!s->json && !s->separator) print_table(out, s);
    for (int i = 0; i < line_count && (s->json || s->separator); i++)
        (s->json ? print_json : print_csv)(out, s, &lines[i]);
    if (fflush(out) != 0 || ferror(out)) die("cannot write the counts: %s", strerror(errno));
    return status;
}

int main(int argc, char **argv) {
    static settings s;
    parse_options(&s, argc, argv);
    if (!*s.command) {
        answer(&s);
        if (fflush(stdout) != 0 || ferror(stdout)) die("cannot write the answer: %s", strerror(errno));
        return 0;
    }
    const int status = count_command(&s);
    // Dying of Ctrl-C, and not just exiting, also stops a shell's loop.
    catch_signals(NULL);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGINT && interrupted == SIGINT) raise(SIGINT);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}
