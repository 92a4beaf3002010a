#include "net/web_server.h"

#include "base/allowance.h"
#include "net/subnets.h"
#include "net/tcp.h"
#include "net/udp.h"
#include "net/web_reply.h"
#include "os/clock.h"
#include "os/files.h"

#include <errno.h>
#include <libwebsockets.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_CONNECTIONS = SWITCHBOARD_LINES, MOST_OF_ONE_SITE = 320 };
enum { HEADERS_BYTES = 8192, HEADERS_MS = 5000, STALL_MS = 10000, SEATLESS_MS = 5000 };
// Well above a guest's allowance, so that one who passes that is told before it is cut off.
enum { INPUT_BYTES_A_MS = 4 * GUEST_BYTES_A_SECOND / 1000, INPUT_BURST_MS = GUEST_BURST_S * 1000 };
enum { PIECE_BYTES = 16000, SWEEP_MS = 100, ACCEPTS_AT_ONCE = 32, SPARE_DESCRIPTORS = 16 };
// So that no request can keep the thread spinning, as one sent behind another would.
enum { LEAST_ROUND_US = 250 };
enum { CARRY_ON = 0, HANG_UP = -1 }; // what libwebsockets is told

// All downloads from beyond this machine's subnets share it, so that they leave the uplink to play.
static const Allowance uplink_pieces = {.gap_ms = 32, .burst = 2000};

typedef struct {
    struct lws *wsi; // NULL if there is no connection here
    Endpoint far;
    int64_t deadline_ms;
    int64_t received, input_until; // the second is its allowance, by a clock that counts bytes
    WebReply reply;
    bool uses_uplink, awaits_uplink;
    uint32_t line;        // of a WebSocket
    MessageBytes message; // as much as has come
} Connection;

// Its thread alone touches all but `closing`.
struct WebServer {
    Path folder;
    Switchboard *board;
    struct lws_context *context;
    struct lws_vhost *vhost;
    struct lws *listeners[UDP_FAMILIES];
    lws_sorted_usec_list_t sweep;
    int64_t uplink_until_ms;
    int uplink_turn;
    Connection connections[MOST_CONNECTIONS];
    pthread_t thread;
    atomic_bool closing;
};

#define EACH_CONNECTION(each, server)                                                              \
    for (Connection * (each) = (server)->connections;                                              \
         (each) < (server)->connections + MOST_CONNECTIONS; (each)++)

typedef struct {
    char text[LINK_BYTES];
} HeaderText;

// Empty if it is missing, too long, or has a NUL in it.
static HeaderText header(struct lws *wsi, enum lws_token_indexes name) {
    HeaderText out = {""};
    const int size = lws_hdr_copy(wsi, out.text, sizeof out.text, name);
    return size == (int)strlen(out.text) ? out : (HeaderText){""};
}

static bool write_bytes(struct lws *wsi, Bytes bytes, enum lws_write_protocol kind) {
    uint8_t padded[LWS_PRE + PIECE_BYTES];
    memcpy(padded + LWS_PRE, bytes.data, bytes.size);
    return lws_write(wsi, padded + LWS_PRE, bytes.size, kind) >= 0;
}

static void set_reading(struct lws *wsi, bool on) {
    lws_rx_flow_control(
        wsi, (on ? LWS_RXFLOW_REASON_APPLIES_ENABLE : LWS_RXFLOW_REASON_APPLIES_DISABLE) |
                 LWS_RXFLOW_REASON_USER_BOOL | LWS_RXFLOW_REASON_FLAG_PROCESS_NOW);
}

// At once, where hanging up would wait for the other end.
static int cut_off(struct lws *wsi) {
    tcp_abandon(lws_get_socket_fd(wsi));
    lws_set_timeout(wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    return HANG_UP;
}

static int refuse(struct lws *wsi, const char *status) {
    WebReply reply = web_reply_refusing(status);
    write_bytes(wsi, buffer_bytes(&reply.text), LWS_WRITE_HTTP);
    buffer_free(&reply.text);
    return HANG_UP;
}

static bool is_neighbour(Address address) {
    Subnets subnets;
    subnets_read(&subnets, "");
    return address_is_loopback(address) || subnets_include(&subnets, address);
}

static int take_request(WebServer *server, Connection *connection) {
    struct lws *wsi = connection->wsi;
    const bool head_only = lws_hdr_total_length(wsi, WSI_TOKEN_HEAD_URI) > 0;
    if (connection->reply.size > 0)
        return HANG_UP;
    if (!head_only && lws_hdr_total_length(wsi, WSI_TOKEN_GET_URI) == 0)
        return refuse(wsi, "405 Method Not Allowed");
    const HeaderText path = header(wsi, head_only ? WSI_TOKEN_HEAD_URI : WSI_TOKEN_GET_URI),
                     encodings = header(wsi, WSI_TOKEN_HTTP_ACCEPT_ENCODING),
                     tags = header(wsi, WSI_TOKEN_HTTP_IF_NONE_MATCH);
    connection->reply = web_reply_to(
        server->folder.text, &(WebRequest){path.text, encodings.text, tags.text, head_only});
    connection->uses_uplink = !is_neighbour(connection->far.address);
    connection->deadline_ms = clock_now_ms() + STALL_MS;
    lws_set_timeout(wsi, NO_PENDING_TIMEOUT, 0);
    lws_callback_on_writable(wsi);
    return CARRY_ON;
}

static int send_piece(WebServer *server, Connection *connection) {
    WebReply *reply = &connection->reply;
    const int64_t now_ms = clock_now_ms();
    if (reply->size == 0)
        return CARRY_ON;
    if (reply->sent == reply->size)
        return HANG_UP;
    connection->deadline_ms = now_ms + STALL_MS;
    connection->awaits_uplink = connection->uses_uplink && reply->sent > 0 &&
                                !allowance_take(uplink_pieces, &server->uplink_until_ms, now_ms);
    if (connection->awaits_uplink)
        return CARRY_ON;
    uint8_t piece[PIECE_BYTES];
    const size_t size = web_reply_read(reply, server->folder.text, piece, sizeof piece);
    if (size == 0 || !write_bytes(connection->wsi, (Bytes){piece, size}, LWS_WRITE_HTTP))
        return HANG_UP;
    lws_callback_on_writable(connection->wsi);
    return CARRY_ON;
}

static int judge_upgrade(WebServer *server, struct lws *wsi, const char *protocol) {
    if (strcasecmp(protocol, "websocket") != 0 ||
        strcmp(header(wsi, WSI_TOKEN_GET_URI).text, "/gate") != 0)
        return refuse(wsi, "404 Not Found");
    if (!switchboard_allows(server->board, header(wsi, WSI_TOKEN_ORIGIN).text,
                            header(wsi, WSI_TOKEN_HOST).text))
        return refuse(wsi, "403 Forbidden");
    return CARRY_ON;
}

static int put_through(WebServer *server, Connection *connection) {
    connection->line = switchboard_connect(server->board, connection->far);
    connection->deadline_ms = clock_now_ms() + SEATLESS_MS;
    return connection->line ? CARRY_ON : HANG_UP;
}

static int take_fragment(WebServer *server, Connection *connection, Bytes fragment) {
    MessageBytes *message = &connection->message;
    if (!lws_frame_is_binary(connection->wsi) ||
        fragment.size > sizeof message->bytes - message->size)
        return cut_off(connection->wsi);
    if (fragment.size > 0)
        memcpy(message->bytes + message->size, fragment.data, fragment.size);
    message->size += fragment.size;
    if (lws_is_final_fragment(connection->wsi)) {
        switchboard_hear(server->board, connection->line, message_bytes(message));
        message->size = 0;
    }
    return CARRY_ON;
}

static int send_message(WebServer *server, Connection *connection) {
    MessageBytes message;
    if (switchboard_next_output(server->board, connection->line, &message) &&
        !write_bytes(connection->wsi, message_bytes(&message), LWS_WRITE_BINARY))
        return HANG_UP;
    if (switchboard_has_output(server->board, connection->line))
        lws_callback_on_writable(connection->wsi);
    return CARRY_ON;
}

static void ask_to_send(WebServer *server) {
    EACH_CONNECTION(each, server) {
        if (each->line && switchboard_has_output(server->board, each->line))
            lws_callback_on_writable(each->wsi);
    }
}

static void forget(WebServer *server, Connection *connection) {
    if (connection->line)
        switchboard_hang_up(server->board, connection->line);
    buffer_free(&connection->reply.text);
    *connection = (Connection){0};
}

// In IPv6 a site has a whole /64 to take addresses from.
static bool same_site(Address a, Address b) {
    return memcmp(a.bytes, b.bytes, sizeof a.bytes / (address_is_ipv6(a) ? 2 : 1)) == 0;
}

// NULL past a limit.
static Connection *place_for(WebServer *server, Address address) {
    Connection *spare = NULL;
    int of_site = 0;
    EACH_CONNECTION(each, server) {
        of_site += each->wsi && same_site(address, each->far.address);
        spare = spare || each->wsi ? spare : each;
    }
    return of_site < MOST_OF_ONE_SITE ? spare : NULL;
}

static void admit(WebServer *server, int socket, Endpoint far) {
    Connection *connection = place_for(server, far.address);
    if (!connection) {
        close(socket);
        return;
    }
    struct lws *wsi = lws_adopt_socket_vhost(server->vhost, socket);
    if (!wsi)
        return;
    *connection = (Connection){wsi, far, clock_now_ms() + HEADERS_MS, .input_until = NEVER_MS};
    lws_set_opaque_user_data(wsi, connection);
}

// With no descriptor left, the listener rests until the next sweep.
static void accept_some(WebServer *server, struct lws *listener) {
    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        Endpoint far;
        const int socket = tcp_accept(lws_get_socket_fd(listener), &far);
        if (socket < 0 && errno != EAGAIN)
            set_reading(listener, false);
        if (socket < 0)
            return;
        admit(server, socket, far);
    }
}

// The kernel's count is used, since it has pings and empty frames too.
static bool is_flooding(Connection *connection, int64_t now_ms) {
    const int64_t received = tcp_bytes_received(lws_get_socket_fd(connection->wsi));
    const int64_t full = (now_ms - INPUT_BURST_MS) * INPUT_BYTES_A_MS;
    if (connection->input_until < full)
        connection->input_until = full;
    connection->input_until += received - connection->received;
    connection->received = received;
    return connection->input_until > now_ms * INPUT_BYTES_A_MS;
}

static void look_after(WebServer *server, Connection *connection, int64_t now_ms) {
    if (connection->line && switchboard_take_seated(server->board, connection->line))
        connection->deadline_ms = now_ms + SEATLESS_MS;
    if (now_ms >= connection->deadline_ms || is_flooding(connection, now_ms))
        cut_off(connection->wsi);
}

// Those that wait for the uplink take turns.
static void share_uplink(WebServer *server, int64_t now_ms) {
    int turns = SWEEP_MS / uplink_pieces.gap_ms;
    for (int i = 0, first = server->uplink_turn; i < MOST_CONNECTIONS; i++) {
        Connection *connection = &server->connections[(first + i) % MOST_CONNECTIONS];
        if (!connection->awaits_uplink)
            continue;
        connection->deadline_ms = now_ms + STALL_MS;
        if (turns-- <= 0)
            continue;
        connection->awaits_uplink = false;
        lws_callback_on_writable(connection->wsi);
        server->uplink_turn = (first + i + 1) % MOST_CONNECTIONS;
    }
}

static void sweep(lws_sorted_usec_list_t *timer) {
    WebServer *server = lws_container_of(timer, WebServer, sweep);
    const int64_t now_ms = clock_now_ms();
    share_uplink(server, now_ms);
    EACH_CONNECTION(each, server) {
        if (each->wsi)
            look_after(server, each, now_ms);
    }
    for (int family = 0; family < UDP_FAMILIES; family++)
        if (server->listeners[family])
            set_reading(server->listeners[family], true);
    lws_sul_schedule(server->context, 0, timer, sweep, SWEEP_MS * LWS_US_PER_MS);
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *unused, void *in,
                    size_t size) {
    (void)unused;
    if (!wsi)
        return CARRY_ON;
    WebServer *server = lws_context_user(lws_get_context(wsi));
    Connection *connection = lws_get_opaque_user_data(wsi);
    switch (reason) {
    case LWS_CALLBACK_RAW_RX_FILE:
        accept_some(server, wsi);
        return CARRY_ON;
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED:
        ask_to_send(server);
        return CARRY_ON;
    case LWS_CALLBACK_HTTP:
        return take_request(server, connection);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return send_piece(server, connection);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return judge_upgrade(server, wsi, in);
    case LWS_CALLBACK_ESTABLISHED:
        return put_through(server, connection);
    case LWS_CALLBACK_RECEIVE:
        return take_fragment(server, connection, (Bytes){in, size});
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return send_message(server, connection);
    case LWS_CALLBACK_HTTP_BODY:
    case LWS_CALLBACK_RAW_ADOPT: // after CONNECT
        return HANG_UP;
    case LWS_CALLBACK_WSI_DESTROY:
        if (connection)
            forget(server, connection);
        return CARRY_ON;
    default:
        return CARRY_ON;
    }
}

static void *run(void *argument) {
    enum { LAST_ROUNDS = 8, WITHOUT_WAITING = -1 };
    WebServer *server = argument;
    sweep(&server->sweep);
    while (!server->closing) {
        const int64_t next_us = clock_now_us() + LEAST_ROUND_US;
        lws_service(server->context, 0);
        if (clock_now_us() < next_us)
            clock_sleep_us(next_us - clock_now_us());
    }
    ask_to_send(server);
    for (int i = 0; i < LAST_ROUNDS; i++)
        lws_service(server->context, WITHOUT_WAITING);
    lws_sul_cancel(&server->sweep);
    return NULL;
}

// A machine may have no IPv6 at all.
static bool listen_in(WebServer *server, int family, uint16_t port) {
    const int socket = tcp_listen(family, port);
    if (socket < 0)
        return errno == EAFNOSUPPORT;
    server->listeners[family] =
        lws_adopt_descriptor_vhost(server->vhost, LWS_ADOPT_RAW_FILE_DESC,
                                   (lws_sock_file_fd_type){.filefd = socket}, "bz", NULL);
    return server->listeners[family] != NULL;
}

static bool start(WebServer *server, uint16_t port) {
    static const struct lws_protocols protocols[] = {{.name = "bz", .callback = on_event}, {0}};
    const struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_SKIP_SERVER_CANONICAL_NAME,
        .max_http_header_data = HEADERS_BYTES,
        .max_http_header_pool = MOST_CONNECTIONS,
        .fd_limit_per_thread = MOST_CONNECTIONS + SPARE_DESCRIPTORS,
        .pt_serv_buf_size = LWS_PRE + PIECE_BYTES,
        .user = server,
    };
    lws_set_log_level(0, NULL);
    return (server->context = lws_create_context(&info)) &&
           (server->vhost = lws_create_vhost(server->context, &info)) &&
           listen_in(server, 0, port) && listen_in(server, 1, port) &&
           (errno = pthread_create(&server->thread, NULL, run, server)) == 0;
}

static void destroy(WebServer *server) {
    if (server->context)
        lws_context_destroy(server->context);
    free(server);
}

WebServer *web_server_open(uint16_t port, const char *folder, Switchboard *board) {
    WebServer *server = allocate(1, sizeof *server);
    server->folder = path_format("%s", folder);
    server->board = board;
    server->uplink_until_ms = NEVER_MS;
    if (start(server, port))
        return server;
    const int cause = errno;
    destroy(server);
    errno = cause;
    return NULL;
}

void web_server_wake(WebServer *server) {
    lws_cancel_service(server->context);
}

void web_server_close(WebServer *server) {
    if (!server)
        return;
    server->closing = true;
    web_server_wake(server);
    pthread_join(server->thread, NULL);
    destroy(server);
}
