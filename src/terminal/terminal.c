#include "terminal/terminal.h"

#include "base/clock.h"
#include "base/error.h"
#include "display/wire/encoder.h"
#include "terminal/link.h"
#include "terminal/signals.h"
#include "terminal/tty.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <unistd.h>

enum {
    READ_BYTES = 4096,
    METER_SLOTS = 10,
};

// Seconds of silence after which unfinished input is taken as it is.
static const double escape_wait = 0.03;
static const double sequence_wait = 1;

// What was sent in one tenth of a second.
typedef struct {
    int64_t tenth;
    int frames;
    size_t bytes;
} MeterSlot;

struct Terminal {
    Abilities abilities;
    WindowSize size;
    TerminalTraits announced;
    bool needs_repaint;
    bool closed;

    Input *input;
    double input_at;
    double listened_at; // whatever is readable arrived after this

    Encoder *encoder;
    Link *link;
    GString *out;
    size_t out_written;
    double frame_interval;
    double next_frame_at;
    size_t budget;
    MeterSlot meter[METER_SLOTS];
};

TerminalTraits terminal_traits(const Terminal *terminal) {
    const Abilities *abilities = &terminal->abilities;
    // SSH passes on a window's size in pixels with its borders, so the terminal's word is better.
    const float aspect =
        abilities->cell_aspect > 0 ? abilities->cell_aspect : terminal->size.cell_aspect;
    return (TerminalTraits){
        .columns = terminal->size.columns,
        .rows = terminal->size.rows,
        .cell_aspect = aspect > 0 ? aspect : 2,
        .depth = abilities->depth,
        .unicode = abilities->dialect.unicode,
        .light_background = abilities->light_background,
    };
}

static bool announce_change(Terminal *terminal) {
    const bool repaint = terminal->needs_repaint;
    terminal->needs_repaint = false;
    const TerminalTraits old = terminal->announced;
    const TerminalTraits new = terminal->announced = terminal_traits(terminal);
    return repaint || old.columns != new.columns || old.rows != new.rows ||
           old.cell_aspect != new.cell_aspect || old.depth != new.depth ||
           old.light_background != new.light_background;
}

static MeterSlot *meter_slot(Terminal *terminal, double now) {
    const int64_t tenth = (int64_t)(now * METER_SLOTS);
    MeterSlot *slot = &terminal->meter[tenth % METER_SLOTS];
    if (slot->tenth != tenth) {
        *slot = (MeterSlot){tenth};
    }
    return slot;
}

LinkStats terminal_link_stats(const Terminal *terminal) {
    const double now = clock_now();
    const int64_t oldest = (int64_t)(now * METER_SLOTS) - METER_SLOTS + 1;
    const double seconds = now - (double)oldest / METER_SLOTS;
    LinkStats stats = {.round_trip = link_round_trip(terminal->link)};
    for (const MeterSlot *slot = terminal->meter; slot < terminal->meter + METER_SLOTS; slot++) {
        if (slot->tenth >= oldest) {
            stats.frames_per_second += slot->frames / seconds;
            stats.bytes_per_second += slot->bytes / seconds;
        }
    }
    return stats;
}

static bool is_writing(const Terminal *terminal) {
    return terminal->out->len > 0;
}

// A request that is still in `out` will never be made if the process leaves now.
static void note_replies_owed(const Terminal *terminal) {
    tty_expect_replies(link_replies_owed(terminal->link) - is_writing(terminal),
                       link_patience(terminal->link, clock_now()));
}

static void write_some(Terminal *terminal) {
    GString *out = terminal->out;
    const ssize_t written =
        write(tty_descriptor(), out->str + terminal->out_written, out->len - terminal->out_written);
    terminal->closed |= written < 0 && errno != EAGAIN && errno != EINTR;
    terminal->out_written += MAX(written, 0);
    if (terminal->out_written == out->len) {
        g_string_truncate(out, 0);
        terminal->out_written = 0;
    }
    note_replies_owed(terminal);
}

static void send_text(Terminal *terminal, GString *text) {
    const double now = clock_now();
    link_send(terminal->link, now, text);
    meter_slot(terminal, now)->bytes += text->len;
    g_string_append_len(terminal->out, text->str, (gssize)text->len);
    write_some(terminal);
}

static void send_changes(Terminal *terminal) {
    g_autoptr(GString) text = g_string_sized_new(1 << 14);
    encoder_write(terminal->encoder, clock_now(), terminal->budget, text);
    if (text->len > 0) {
        send_text(terminal, text);
    }
}

void terminal_show(Terminal *terminal, const Grid *grid) {
    const double now = clock_now();
    meter_slot(terminal, now)->frames++;
    encoder_aim(terminal->encoder, grid, terminal->abilities.dialect, now);
    send_changes(terminal);
}

static void forget_screen(Terminal *terminal) {
    terminal->size = tty_size();
    terminal->needs_repaint = true;
    encoder_forget_screen(terminal->encoder);
}

static bool take_screen(Terminal *terminal, bool with_questions) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (!tty_enter(text)) {
        return false;
    }
    if (with_questions) {
        detect_questions(&terminal->abilities, text);
    }
    g_string_append(text, "\033[m\033[H\033[J");
    forget_screen(terminal);
    send_text(terminal, text);
    return true;
}

Terminal *terminal_open(double frames_per_second, GError **error) {
    Abilities abilities;
    if (!tty_open(&abilities, error)) {
        return NULL;
    }
    Terminal *terminal = g_new0(Terminal, 1);
    terminal->abilities = abilities;
    terminal->frame_interval = 1 / frames_per_second;
    terminal->listened_at = clock_now();
    terminal->input = input_new();
    terminal->encoder = encoder_new();
    terminal->link = link_new(clock_now(), terminal->frame_interval);
    terminal->budget = link_budget(terminal->link, clock_now());
    terminal->out = g_string_new(NULL);
    signals_catch();
    if (!take_screen(terminal, true)) {
        terminal_close(terminal);
        fail(error, "ncurses cannot start on this terminal; 'halflight render' needs none");
        return NULL;
    }
    announce_change(terminal);
    return terminal;
}

// Replies that were read along with the last key are no longer on their way.
static void give_screen_back(Terminal *terminal) {
    for (Token token; input_take(terminal->input, &token);) {
        if (token.is_reply && token.reply.kind == REPLY_POSITION) {
            link_answered(terminal->link, terminal->listened_at, terminal->input_at);
        }
    }
    while (is_writing(terminal) && tty_wait_for_room()) {
        write_some(terminal);
    }
    note_replies_owed(terminal);
    tty_leave();
    link_forget(terminal->link);
    input_give_up(terminal->input);
    g_string_truncate(terminal->out, 0);
    terminal->out_written = 0;
}

void terminal_close(Terminal *terminal) {
    give_screen_back(terminal);
    signals_release();
    tty_close();
    input_free(terminal->input);
    encoder_free(terminal->encoder);
    link_free(terminal->link);
    g_string_free(terminal->out, TRUE);
    g_free(terminal);
}

static void obey_signals(Terminal *terminal) {
    Signals signals = signals_take();
    if (signals.suspend && !signals.close) {
        give_screen_back(terminal);
        signals_suspend();
        signals = signals_take();
        signals.continued = true;
    }
    terminal->closed |= signals.close;
    if (signals.continued && !signals.close) {
        take_screen(terminal, false);
    } else if (signals.resized) {
        // Even at the same size again, the terminal may have cut or rewrapped what it showed.
        forget_screen(terminal);
        g_autoptr(GString) question = g_string_new(NULL);
        detect_question_after_resize(&terminal->abilities, question);
        if (question->len > 0 && !is_writing(terminal)) {
            send_text(terminal, question);
        }
    }
}

static void read_some(Terminal *terminal) {
    char bytes[READ_BYTES];
    const ssize_t count = read(tty_descriptor(), bytes, sizeof bytes);
    if (count > 0) {
        input_push(terminal->input, bytes, (size_t)count);
        terminal->input_at = clock_now();
    }
    terminal->closed |= count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
}

static bool take_user_event(Terminal *terminal, Event *event) {
    for (Token token; input_take(terminal->input, &token);) {
        if (!token.is_reply) {
            *event = token.event;
            terminal->closed |= event->kind == EVENT_KEY && event->key == CONTROL('c');
            return !terminal->closed;
        }
        if (token.reply.kind == REPLY_POSITION) {
            link_answered(terminal->link, terminal->listened_at, terminal->input_at);
            note_replies_owed(terminal);
        } else if (token.reply.kind == REPLY_STATUS) {
            link_caught_up(terminal->link);
        } else {
            detect_learn(&terminal->abilities, token.reply);
        }
    }
    return false;
}

// While a reply is on its way, it will soon show whether an ESC was its own first byte.
static double input_deadline(const Terminal *terminal, double now) {
    const Awaiting awaiting = input_awaiting(terminal->input);
    if (awaiting == AWAITING_NOTHING) {
        return INFINITY;
    }
    const bool reply_due =
        link_replies_owed(terminal->link) > 0 && link_answers(terminal->link, now);
    const bool lone = awaiting == AWAITING_AFTER_ESCAPE && !reply_due;
    return terminal->input_at + (lone ? escape_wait : sequence_wait);
}

// Returns whether `watched` is readable.
static bool wait_until(Terminal *terminal, double deadline, int watched) {
    struct pollfd sources[] = {
        {tty_descriptor(), POLLIN | (is_writing(terminal) ? POLLOUT : 0)},
        {signals_descriptor(), POLLIN},
        {watched, POLLIN},
    };
    const double started = clock_now();
    const double wait = MIN(MAX(deadline - started, 0), 86400);
    poll(sources, G_N_ELEMENTS(sources), isinf(deadline) ? -1 : (int)ceil(wait * 1000));
    const double now = clock_now();
    // What ends a sleep has only just come.
    if (now - started > 0.0002) {
        terminal->listened_at = now;
    }
    if (sources[0].revents & POLLOUT) {
        write_some(terminal);
    }
    if (sources[0].revents & ~POLLOUT) {
        read_some(terminal);
    } else {
        terminal->listened_at = now;
    }
    if (sources[1].revents != 0) {
        obey_signals(terminal);
    }
    return sources[2].revents != 0;
}

// The time of the next write, whether of a new frame or of what the last one left undone.
static double write_time(const Terminal *terminal, double wanted, double now) {
    if (is_writing(terminal) || wanted == INFINITY) {
        return INFINITY;
    }
    const double ready = link_ready_at(terminal->link, now);
    return MAX(wanted, ready);
}

static void start_frame(Terminal *terminal, double now) {
    // Frames keep to a beat, so that waking a little late does not lower their rate.
    const double beat = terminal->next_frame_at + terminal->frame_interval;
    terminal->next_frame_at =
        beat > now + terminal->frame_interval / 4 ? beat : now + terminal->frame_interval;
    terminal->budget = link_budget(terminal->link, now);
}

Event terminal_next(Terminal *terminal, double frame_due, int watched) {
    for (bool listened = false;; listened = true) {
        Event event;
        if (take_user_event(terminal, &event)) {
            return event;
        }
        if (terminal->closed) {
            return (Event){EVENT_CLOSED};
        }
        if (announce_change(terminal)) {
            return (Event){EVENT_CHANGED};
        }
        const double now = clock_now();
        const double frame_wanted = MAX(frame_due, terminal->next_frame_at);
        const double frame_at = write_time(terminal, frame_wanted, now);
        // Settling gives way to a frame that is about to come.
        const bool frame_near = frame_wanted < now + 0.05;
        const double settle_at =
            frame_near ? INFINITY : write_time(terminal, encoder_due(terminal->encoder), now);
        const double give_up_at = input_deadline(terminal, now);
        if (listened && now >= give_up_at) {
            input_give_up(terminal->input);
        } else if (listened && now >= frame_at) {
            start_frame(terminal, now);
            return (Event){EVENT_FRAME};
        } else if (listened && now >= settle_at) {
            terminal->budget = link_budget(terminal->link, now);
            send_changes(terminal);
        }
        if (wait_until(terminal, MIN(give_up_at, MIN(frame_at, settle_at)), watched)) {
            return (Event){EVENT_WATCHED};
        }
    }
}
