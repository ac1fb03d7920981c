// A libFuzzer target: the input is a description and a script of calls, names and faults. Whatever it does,
// the fake device's rules hold, every frame is accounted for, and all three reports are well formed.
#include "fixture.h"

#define ENSURE(condition) ((condition) ? (void)0 : (puts("broken: " #condition), fflush(stdout), abort()))

static const uint8_t *input, *input_end;

static int next_byte(void) {
    return input < input_end ? *input++ : 0;
}

static uint64_t next_word(void) {
    uint64_t word = (uint64_t)next_byte();
    return word << next_byte() % 64;
}

static const char *next_name(void) {
    static char name[256];
    int length = next_byte();
    if (length == 255) return NULL;
    for (int i = 0; i < length; i++)
        name[i] = (char)(i < 12 ? next_byte() : 'n');
    name[length] = 0;
    return name;
}

// By the table of well-formed byte sequences in the Unicode standard.
static void check_utf8(const unsigned char *text) {
    while (*text) {
        int lead = *text++, more = lead < 0x80 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
        ENSURE(lead < 0x80 || (lead >= 0xc2 && lead <= 0xf4));
        int low = lead == 0xe0   ? 0xa0
                  : lead == 0xf0 ? 0x90
                                 : 0x80,
            high = lead == 0xed   ? 0x9f
                   : lead == 0xf4 ? 0x8f
                                  : 0xbf;
        for (; more > 0; more--, text++, low = 0x80, high = 0xbf)
            ENSURE(*text >= low && *text <= high);
    }
}

static const char *skip_json_string(const char *at) {
    ENSURE(*at == '"');
    for (at++; *at != '"'; at++) {
        ENSURE((unsigned char)*at >= 0x20);
        if (*at != '\\') continue;
        at++;
        ENSURE(*at == '"' || *at == '\\' || (*at == 'u' && strspn(at + 1, "0123456789abcdef") >= 4));
    }
    return at + 1;
}

static const char *skip_json(const char *at) {
    at += *at == '\n';
    if (*at == '"') return skip_json_string(at);
    if (*at != '{' && *at != '[') {
        size_t digits = strspn(at, "0123456789");
        ENSURE(digits == 1 || (digits > 1 && *at != '0'));
        return at + digits + (at[digits] == '.' ? 1 + strspn(at + digits + 1, "0123456789") : 0);
    }
    const bool object = *at == '{';
    do {
        at++;
        if (object) at = skip_json_string(at);
        if (object) ENSURE(*at++ == ':');
        at = skip_json(at);
    } while (*at == ',');
    at += *at == '\n';
    ENSURE(*at == (object ? '}' : ']'));
    return at + 1;
}

static void check_csv(const char *at) {
    for (int cell = 1; *at; cell++, at++) {
        const bool quoted = *at == '"';
        ENSURE(!strchr("=+-@\t\r", at[quoted]));
        for (at += quoted; quoted && (at[0] != '"' || at[1] == '"'); at += *at == '"' ? 2 : 1)
            ENSURE(*at);
        at += quoted ? 1 : strcspn(at, ",\"\r\n");
        ENSURE(*at == (cell % 18 ? ',' : '\n'));
    }
}

static void check_reports(void) {
    for (int format = GPUTIME_TABLE; format <= GPUTIME_TRACE; format++) {
        const char *text = report((gputime_format)format);
        check_utf8((const unsigned char *)text);
        if (format == GPUTIME_CSV) check_csv(text);
        if (format == GPUTIME_TRACE) ENSURE(strcmp(skip_json(text), "\n") == 0);
        for (; format == GPUTIME_TABLE && *text; text++)
            ENSURE(*text == '\n' || (unsigned char)*text >= 0x20);
    }
}

static void upset_the_gpu(void) {
    switch (next_byte() % 8) {
    case 0: gpu.counter.disjoint = !gpu.counter.disjoint; break;
    case 1: gpu.counter.frequency = next_word() >> 24; break;
    case 2: gpu.counter.base += next_word(); break;
    case 3: gpu.counter.base -= next_word(); break;
    case 4: gpu.hung = !gpu.hung; break;
    case 5: gpu.fail_in = next_byte(); break;
    case 6: gpu.removal = (fake_removal)(next_byte() % 4); break;
    default: gpu.counter.stuck = !gpu.counter.stuck; break;
    }
}

static void run_script(gputime *child, fake_context *deferred) {
    recording lists[2] = {{.ticket = UINT64_MAX}, {.ticket = UINT64_MAX}};
    while (input < input_end) {
        int byte = next_byte();
        switch (byte % 14) {
        case 0: gputime_begin_frame(gt); break;
        case 1: gputime_end_frame(gt); break;
        case 2: gputime_begin(gt, next_name()); break;
        case 3: gputime_end(gt, next_name()); break;
        case 4: gputime_split(gt, next_name()); break;
        case 5: gputime_count_pipeline(gt); break;
        case 6: draw(next_byte() / 7.0); break;
        case 7: fake_present(&gpu); break;
        case 8: gputime_drain(gt, byte / 128); break;
        case 9: lists[byte / 128] = record_list(child, deferred, next_name(), 1); break;
        case 10: execute(child, &lists[byte / 128]); break;
        case 11: gputime_set_paused(gt, byte >= 128); break;
        case 12: gputime_set_context(gt, byte >= 128 ? NULL : desc.context, NULL); break;
        default: upset_the_gpu(); break;
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static fake_context deferred;
    input = data;
    input_end = data + size;
    fixture_reset();
    desc.ring_frames = 1 + next_byte() % 4;
    desc.max_zones = 1 + next_byte() % 8;
    desc.history_frames = 1 + next_byte() % 8;
    desc.max_names = 1 + next_byte() % 16;
    desc.max_pipeline_zones = next_byte() % 2;
    desc.cpu_times = next_byte() % 2;
    desc.annotations = next_byte() % 2;
    gpu.failure = E_FAIL;
    gpu.lists_may_abandon = true;
    start();
    gputime *child = make_child(&deferred, 2, 2);
    run_script(child, &deferred);
    check_reports();

    gputime_totals totals = gputime_get_totals(gt);
    ENSURE(totals.frames == totals.good + totals.disjoint + totals.skipped + totals.invalid +
                                totals.device_lost + totals.in_flight);
    uint64_t index = totals.missed;
    for (const gputime_frame *frame; (frame = gputime_next_frame(gt));)
        ENSURE(frame->index == index++);
    ENSURE(totals.in_flight > 0 || index == totals.frames);
    gputime_destroy(child);
    stop();
    ENSURE(!test_failed());
    return 0;
}
