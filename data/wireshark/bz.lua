-- bz.lua: a Wireshark dissector for bz's packets (docs/protocol.md) and for what a gate's messages
-- have in the clear (docs/gate-protocol.md). docs/network.md says how to use it.
-- luacheck: std min, max line length 100
-- luacheck: read globals DissectorTable Proto ProtoExpert ProtoField base expert

local GAME_PORT, GATE_PORT, HTTP_PORT = 16986, 16987, 80
local FIRST_COPY_PORT, LAST_COPY_PORT = 61000, 65095
local PACKET_MAX_BYTES, MESSAGE_MAX_BYTES, SEAL_BYTES = 1200, 1251, 16
local VERSION, FIRST_EVENT = 1, 128

local bz = Proto("bz", "bz tank game")
local bzgate = Proto("bzgate", "bz gate")
local fields = {}

local function note(name, text, group, severity)
    return ProtoExpert.new("bz." .. name, text, expert.group[group], expert.severity[severity])
end

local CUT = note("cut", "Cut off by the end of the packet or of the capture", "PROTOCOL", "WARN")
local UNSOUND = note("unsound", "Too short or out of range, so bz skips it", "PROTOCOL", "WARN")
local UNKNOWN = note("unknown", "A type or version of a later release", "UNDECODED", "NOTE")
local EXTRA = note("extra", "Bytes or bits of a later release", "UNDECODED", "NOTE")
bz.experts = { CUT, UNSOUND, UNKNOWN, EXTRA }

-- Readers ----------------------------------------------------------------------------------------

-- `values` keeps the numbers and texts that were read, by name. The faults `short`, `cut`,
-- `unsound` and `extra` stick, to be told at the end. `outermost` marks a whole datagram's reader.
local function reader_of(tvb, at, stop)
    return { tvb = tvb, at = at, stop = stop, values = {} }
end

local function take(reader, size)
    reader.short = reader.short or size > reader.stop - reader.at
    if reader.short then return nil end
    reader.at = reader.at + size
    return reader.tvb(reader.at - size, size)
end

local function insist(reader, condition)
    reader.unsound = reader.unsound or not condition
end

-- Forms ------------------------------------------------------------------------------------------

-- A form is a function of a scope, such as "bz.tank". It declares its fields there, and returns the
-- function of a reader and a tree that shows them.

local function declare(kind, scope, name, ...)
    local label = name:gsub("_", " "):gsub("^%l", string.upper)
    fields[#fields + 1] = ProtoField[kind](scope .. "." .. name, label, ...)
    return fields[#fields]
end

local function all(forms)
    return function(scope)
        local shows = {}
        for i, form in ipairs(forms) do shows[i] = form(scope) end
        return function(reader, tree)
            for _, show in ipairs(shows) do show(reader, tree) end
        end
    end
end

-- Fields that come all or none, at a record's end. Bytes too few for them are passed over.
local function optional(size, forms)
    return function(scope)
        local show = all(forms)(scope)
        return function(reader, tree)
            if reader.stop - reader.at >= size then show(reader, tree) end
        end
    end
end

-- A condition on the values so far.
local function rule(holds)
    return function()
        return function(reader) insist(reader, reader.short or holds(reader.values)) end
    end
end

-- `how` may have a `base`, `words` for the values, a `most` and a `unit`.
local function integer(kind, name, size, how)
    return function(scope)
        local field = declare(kind .. 8 * size, scope, name, how.base or base.DEC, how.words)
        return function(reader, tree)
            local range = take(reader, size)
            if not range then return end
            tree:add(field, range):append_text(how.unit or "")
            reader.values[name] = size <= 4 and range:uint() or range:uint64():tonumber()
            insist(reader, not how.most or reader.values[name] <= how.most)
        end
    end
end

local function uint(name, size, unit) return integer("uint", name, size, { unit = unit }) end
local function up_to(name, most) return integer("uint", name, 1, { most = most }) end
local function hex(name, size) return integer("uint", name, size, { base = base.HEX }) end
local function score(name) return integer("int", name, 4, {}) end
local function tag(name) return hex(name, 4) end
local function id(name) return hex(name, 8) end

local function from_zero(words)
    local numbered = {}
    for i, word in ipairs(words) do numbered[i - 1] = word end
    return numbered
end

local function choice(name, words)
    return integer("uint", name, 1, { words = from_zero(words), most = #words - 1 })
end

-- Shown to four decimals, which tells all steps apart and lets a filter say `== 1.23`.
local function scaled(sign, name, size, steps, unit)
    return function(scope)
        local field = declare("double", scope, name)
        return function(reader, tree)
            local range = take(reader, size)
            if not range then return end
            local value = math.floor(range[sign](range) / steps * 1e4 + 0.5) / 1e4
            tree:add(field, range, value):append_text(unit or "")
        end
    end
end

local function share(name) return scaled("int", name, 1, 127) end
local function metres(name) return scaled("int", name, 2, 16, " m") end

-- One byte, whose parts are { name, width, words } from bit 0 up. One bit is a boolean.
local function bits(parts)
    return function(scope)
        local placed, low = {}, 1
        for i, part in ipairs(parts) do
            local name, span, words = part[1], math.floor(2 ^ (part[2] or 1)), part[3]
            local mask = (span - 1) * low
            local field = span == 2 and declare("bool", scope, name, 8, nil, mask)
                or declare("uint8", scope, name, base.DEC, words and from_zero(words), mask)
            placed[i] = { name = name, field = field, low = low, span = span }
            low = low * span
        end
        return function(reader, tree)
            local range = take(reader, 1)
            if not range then return end
            for _, part in ipairs(placed) do
                tree:add(part.field, range)
                reader.values[part.name] = math.floor(range:uint() / part.low) % part.span
            end
            reader.extra = reader.extra or range:uint() >= low
        end
    end
end

local function bool(name)
    return function(scope)
        local field = declare("bool", scope, name)
        return function(reader, tree)
            local range = take(reader, 1)
            if not range then return end
            tree:add(field, range)
            insist(reader, range:uint() <= 1)
        end
    end
end

-- `size` is a number, or the name of the field that gave it.
local function bytes(name, size)
    return function(scope)
        local field = declare("bytes", scope, name)
        return function(reader, tree)
            local range = take(reader, reader.values[size] or tonumber(size) or 0)
            if range and range:len() > 0 then tree:add(field, range) end
        end
    end
end

local function counted_bytes(name, most) return all { up_to("size", most), bytes(name, "size") } end

local function list(count, most, item)
    return all { up_to(count, most), function(scope)
        local show = item(scope)
        return function(reader, tree)
            for _ = 1, reader.values[count] or 0 do show(reader, tree) end
        end
    end }
end

-- Characters beyond ASCII: the sound ones, and of those the controls and direction overrides, which
-- tshark would hand to the terminal. Wireshark 4.0's own decoder loses the end of a bad text.
local UTF_8 = { "[\194-\223].", "\224[\160-\191].", "[\225-\236\238\239]..", "\237[\128-\159].",
    "\240[\144-\191]..", "[\241-\243]...", "\244[\128-\143].." }
local UNSAFE = { "\194[\128-\159]", "\216\156", "\226\128[\142\143\168-\174]",
    "\226\129[\166-\169]" }

local function is_among(character, patterns)
    for _, pattern in ipairs(patterns) do
        if character:find("^" .. pattern .. "$") then return true end
    end
    return false
end

local function clean_text(raw)
    return (raw:gsub("[^ -~][\128-\191]*", function(character)
        return is_among(character, UTF_8) and not is_among(character, UNSAFE) and character or "�"
    end))
end

local function text(name)
    return function(scope)
        local field = declare("string", scope, name)
        return function(reader, tree)
            local length = take(reader, 1)
            local range = length and take(reader, length:uint())
            if not range then return end
            reader.values[name] = range:len() > 0 and clean_text(range:raw()) or ""
            tree:add(field, reader.tvb(length:offset(), 1 + range:len()), reader.values[name])
        end
    end
end

local SEAL = all { bytes("ciphertext", "sealed_bytes"), bytes("authentication", SEAL_BYTES) }

-- All that is left, of which a capture may have kept only the start.
local function sealed(scope)
    local show = SEAL(scope)
    return function(reader, tree)
        local uncaptured = reader.outermost and reader.tvb:reported_len() - reader.stop or 0
        reader.values.sealed_bytes = math.max(reader.stop + uncaptured - reader.at - SEAL_BYTES, 0)
        show(reader, tree)
    end
end

-- Layouts ----------------------------------------------------------------------------------------

local TEAMS, FLAGS = { "red", "blue", "green" }, { "red", "blue" }
local TANKS = { "regular", "super", "stealth", "runner" }
local STATUSES = { "playing", "leaving", "drops", "missing link", "deafness" }
local PICKUP = { "pickup", 6, { "none", "rapid", "laser", "shock", "shield", "cloak", "speed",
    "pierce", "spread", "homing", "bounce", "wings", "tiny", "ram" } }
local PART_MAX_BYTES = { [0] = 256 * 1024, 64 * 1024 }

local POINT = all { metres "x", metres "y" }
local POSE = all { POINT, scaled("uint", "heading", 2, 65536 / 360, " degrees") }
local HEIGHT = scaled("uint", "height", 2, 100, " m")
local OPTIONS = bits { { "fast" }, { "noflag" } }
local PARTS = all { hex("arena_hash", 4), text "arena", hex("rules_hash", 4), text "rules" }
local PART = choice("part", { "arena", "rules" })
local HIT = all { id "killer", choice("weapon", { "missile", "guided", "mine", "ram", "field" }),
    uint("shot", 2), metres "from_x", metres "from_y" }

local HEADER = all { hex("key_id", 4), hex("variant", 4), id "sender", uint("sequence", 4),
    uint("clock", 4, " ms"), rule(function(v) return v.sender ~= 0 end) }
local EVENT = all { uint("number", 2), scaled("uint", "age", 2, 100, " s") }

-- A row is a name and its forms. The record's filter is that name in lower case, as `bz.tank`.
local RECORDS = {
    [1] = { "SUMMARY", choice("status", STATUSES),
        bits { { "team", 2, TEAMS }, { "tank", 2, TANKS }, { "handicap", 3 }, { "robot" } },
        rule(function(v) return v.team < #TEAMS and v.handicap <= 5 end),
        score "score", uint("latest_event", 2), uint("hears", 1), hex("digest", 2), text "name" },
    [2] = { "TANK", uint("life", 1), POSE, share "left", share "right", share "throttle",
        share "turn", optional(1, { bits { PICKUP, { "guarded" }, { "uncloaked" } } }),
        optional(4, { HEIGHT, scaled("int", "climb", 2, 100, " m/s") }) },
    [3] = { "MINE", choice("kind", { "regular", "permanent" }), POINT },
    [4] = { "GUIDED", uint("shot", 2), POSE, share "turn", bool "steered" },
    [5] = { "PROFILE", hex("logo", 4), uint("kills", 2), uint("deaths", 2),
        optional(1, { bits { { "yields" }, { "follows" }, { "hears_well" } } }),
        optional(2, { uint("captures", 1), uint("best_streak", 1) }) },
    [6] = { "GAME", choice("kind", { "open", "public", "private" }), OPTIONS, text "key", PARTS },
    [7] = { "ORIGIN", id "id" },
    [8] = { "HEARD", tag "tag", uint("rank", 1), optional(2, { uint("sequence", 2) }) },
    [9] = { "GAPS", uint("rank", 1), list("count", 8, tag "tag") },
    [10] = { "LOST", tag "tag" },
    [11] = { "BAN", id "id", choice("status", STATUSES),
        rule(function(v) return v.status >= 2 end) },
    [12] = { "HOLD", up_to("crate", 31), uint("count", 2) },
    [13] = { "CRATES", list("crates", 32, uint("count", 2)) },
    [14] = { "TURN", uint("claim", 2) },
    [16] = { "BOARD", uint("round", 2),
        bits { { "over" }, { "flags_out" }, { "prelude", 2, { "none", "warm-up", "countdown" } } },
        uint("clock", 4, " ms"), uint("captures", 2), score "red_score", score "blue_score",
        optional(2, { uint("match", 2) }) },
    [17] = { "FLAG", choice("team", FLAGS), uint("grab", 2), id "grabber", uint("step", 2),
        choice("place", { "home", "carried", "dropped" }), POINT },
    [18] = { "TALLY", tag "owner", uint("red_captures", 2), uint("red_deaths", 2),
        uint("blue_captures", 2), uint("blue_deaths", 2) },
    [19] = { "VERDICT", uint("round", 2), score "score", id "id", text "name" },
    [24] = { "WANT_EVENTS", tag "owner", uint("first", 2) },
    [25] = { "WANT_BOARD" },
    [26] = { "WANT_LOGO", tag "owner", hex("pieces", 4) },
    [27] = { "LOGO", hex("hash", 4), choice("side", { "both", "left", "right" }),
        up_to("piece", 31), bytes("pixels", 128) },
    [28] = { "SETUP", id "recorder", PART, counted_bytes("text", 240) },
    [29] = { "WANT_PART", PART, hex("hash", 4), counted_bytes("held", 137) },
    [30] = { "PART", PART, hex("hash", 4), uint("size", 4), bytes("digest", 32),
        rule(function(v) return v.size > 0 and v.size <= (PART_MAX_BYTES[v.part] or 0) end),
        optional(1, { text "theme" }) },
    [31] = { "PIECE", uint("number", 2), counted_bytes("text", 240) },
    [32] = { "STANCE", id "origin", bits { { "person" }, { "paused" } }, hex("standings", 2),
        hex("agenda", 4), uint("serial", 2), uint("match", 2), hex("deal", 4), OPTIONS, PARTS,
        list("count", 16, tag "barred") },
    [33] = { "MOTION", hex("id", 4), rule(function(v) return v.id ~= 0 end), hex("agenda", 4),
        choice("kind", { "arena", "rules", "restart", "pause", "resume", "shuffle", "kick" }),
        hex("value", 4), id "caller", scaled("uint", "age", 1, 10, " s"),
        choice("ballot", { "none", "yes", "no" }), text "caller_name", text "subject" },
    [34] = { "TOTAL", tag "key", tag "holder", uint("last_match", 2), uint("last_round", 2),
        uint("rounds", 2), uint("wins", 2), uint("kills", 2), uint("deaths", 2),
        uint("captures", 2), score "points", bool "robot", text "name",
        rule(function(v) return v.rounds > 0 and v.wins <= v.rounds end) },
    [35] = { "NOTICE", sealed },
    [128] = { "SHOT", uint("shot", 2), POSE, choice("team", TEAMS), choice("tank", TANKS),
        bool "guided", optional(5, { bits { PICKUP }, HEIGHT, scaled("int", "slope", 2, 4096) }) },
    [129] = { "DEATH", HIT, POSE, choice("tank", TANKS), bool "by_team_mate", uint("life", 1),
        uint("round", 1), optional(3, { bits { PICKUP, { "rabbit" } }, HEIGHT }) },
    [130] = { "BLAST", POINT },
    [131] = { "CHAT", choice("audience", { "all", "team", "one" }), choice("team", TEAMS),
        tag "to", text "text" },
    [132] = { "FLAG_NEWS", choice("news", { "taken", "dropped", "captured", "sent home" }),
        choice("team", FLAGS) },
    [133] = { "PING", tag "to", bool "reply", uint("clock", 4, " ms") },
    [134] = { "PARRY", HIT },
    [255] = { "VOID" },
}

local HAIL = { "HAIL", bits { { "asks" } }, id "sender" }

local MESSAGES = {
    [1] = { "HELLO", bytes("guest", 16), bytes("cookie", 16), bytes("proof", 16) },
    [2] = { "COOKIE", bytes("cookie", 16) },
    [3] = { "REFUSAL", bytes("guest", 16),
        choice("cause", { "no secret", "wrong secret", "full" }) },
    [4] = { "CARGO", id "channel", uint("number", 4), sealed },
}

-- Dissection -------------------------------------------------------------------------------------

local function kind_of(scope, row)
    local name, forms = row[1], {}
    for i = 2, #row do forms[i - 1] = row[i] end
    fields[#fields + 1] = ProtoField.none(scope .. "." .. name:lower(), name)
    local field = fields[#fields]
    return { name = name, field = field, show = all(forms)(scope .. "." .. name:lower()) }
end

-- Returns a function from a type's number to its kind, and the field that shows that number.
local function kinds_of(scope, rows)
    local kinds, names = {}, {}
    for number, row in pairs(rows) do
        kinds[number], names[number] = kind_of(scope, row), row[1]
    end
    local other = declare("none", scope, "other")
    return function(number)
        return kinds[number] or { name = "type " .. number, field = other }
    end, declare("uint8", scope, "type", base.DEC, names)
end

local record_kind, record_type = kinds_of("bz", RECORDS)
local hail = kind_of("bz", HAIL)
local show_version, show_flags = uint("version", 1)("bz"), bits { { "sealed" } }("bz")
local show_header, show_sealed, show_event = HEADER("bz"), sealed("bz"), EVENT("bz.event")
local record_length, data = declare("uint8", "bz", "length"), declare("bytes", "bz", "data")
local sender_tag, copy = declare("uint32", "bz", "tag", base.HEX), declare("none", "bz", "copy")
bz.fields = fields

fields = {}
local message_kind, message_type = kinds_of("bzgate", MESSAGES)
local show_gate_version = uint("version", 1)("bzgate")
bzgate.fields = fields

local function datagram_reader(tvb)
    local reader = reader_of(tvb, #"BZ", tvb:len())
    reader.outermost = true
    return reader
end

-- Says what was amiss, if anything, and shows the bytes that no field took.
local function conclude(reader, tree, known)
    local left = reader.stop - reader.at
    local cut = reader.cut or reader.outermost and reader.short
    local remark = cut and CUT or (reader.short or reader.unsound) and UNSOUND
        or not known and UNKNOWN or (reader.extra or left > 0) and EXTRA
    if left > 0 then tree:add(data, reader.tvb(reader.at, left)) end
    if remark then tree:add_proto_expert_info(remark) end
end

-- Returns the record's name and its reader, or nothing if not even its length is there.
local function show_record(packet, tree)
    local tvb, start, head = packet.tvb, packet.at, take(packet, 2)
    if not head then return end
    local number, stop = tvb(start, 1):uint(), packet.at + tvb(start + 1, 1):uint()
    local kind, reader = record_kind(number), reader_of(tvb, packet.at, math.min(stop, packet.stop))
    reader.cut, packet.at = stop > packet.stop, reader.stop
    local item = tree:add(kind.field, tvb(start, reader.stop - start))
    item:add(record_type, tvb(start, 1))
    item:add(record_length, tvb(start + 1, 1))
    if number >= FIRST_EVENT then show_event(reader, item) end
    if kind.show then kind.show(reader, item) end
    conclude(reader, item, kind.show)
    return kind.name, reader
end

-- Returns the words for the packet list: the player's name, and the other records.
local function show_records(packet, tree)
    local words, cut = {}, false
    while packet.at < packet.stop and not packet.short do
        local name, record = show_record(packet, tree)
        if name == "SUMMARY" and record.values.name then name = record.values.name .. ":" end
        if name ~= words[#words] then words[#words + 1] = name end
        cut = record and record.cut
    end
    packet.cut = not cut and packet.stop < packet.tvb:reported_len()
    return table.concat(words, " ")
end

local function show_packet(tvb, pinfo, tree)
    local reader, words = datagram_reader(tvb), ""
    show_version(reader, tree)
    local known = reader.values.version == VERSION
    if known then
        show_flags(reader, tree)
        show_header(reader, tree)
        insist(reader, tvb:reported_len() <= PACKET_MAX_BYTES)
    end
    if known and not reader.short then
        local port = pinfo.src_port
        tree:add(sender_tag, tvb(12, 4)):set_generated()
        if port >= FIRST_COPY_PORT and port <= LAST_COPY_PORT and port ~= pinfo.dst_port then
            tree:add(copy, tvb(0, 0)):set_generated()
        end
        if reader.values.sealed == 1 then show_sealed(reader, tree) end
        words = ("%08x #%d %s"):format(tvb(12, 4):uint(), reader.values.sequence,
            reader.values.sealed == 1 and "sealed" or show_records(reader, tree))
    end
    conclude(reader, tree, known)
    return words
end

local function show_hail(tvb, _, tree)
    local reader, item = datagram_reader(tvb), tree:add(hail.field, tvb())
    hail.show(reader, item)
    conclude(reader, item, true)
    return reader.values.asks == 1 and "HAIL, asking" or "HAIL"
end

local function show_message(tvb, _, tree)
    local reader = datagram_reader(tvb)
    show_gate_version(reader, tree)
    local number = reader.values.version == VERSION and take(reader, 1)
    local kind = number and message_kind(number:uint()) or { name = "" }
    if number then
        tree = tree:add(kind.field, tvb())
        tree:add(message_type, number)
    end
    if kind.show then kind.show(reader, tree) end
    insist(reader, tvb:reported_len() <= MESSAGE_MAX_BYTES)
    conclude(reader, tree, kind.show)
    return kind.name
end

-- `shows` holds a function for each pair of bytes with which the protocol's datagrams begin.
local function serve(proto, shows)
    local function dissect(tvb, pinfo, tree)
        local show = tvb:len() >= 2 and shows[tvb:raw(0, 2)]
        if not show then return 0 end
        pinfo.cols.protocol = proto.name
        pinfo.cols.info = show(tvb, pinfo, tree:add(proto, tvb()))
        return tvb:len()
    end
    proto.dissector = dissect
    return dissect
end

local dissect_game = serve(bz, { BZ = show_packet, BH = show_hail })
local dissect_gate = serve(bzgate, { BG = show_message })
local udp_ports, tcp_ports = DissectorTable.get("udp.port"), DissectorTable.get("tcp.port")
udp_ports:add(GAME_PORT, bz)
udp_ports:add(GATE_PORT, bzgate)
tcp_ports:add(GATE_PORT, tcp_ports:get_dissector(HTTP_PORT))

-- On other ports two letters would be too little to go by, so the next bytes have to fit as well.
local function guess(dissect, patterns)
    return function(tvb, pinfo, tree)
        local start = tvb:len() >= 4 and tvb:raw(0, math.min(tvb:len(), 12)) or ""
        for _, pattern in ipairs(patterns) do
            if start:find(pattern) then return dissect(tvb, pinfo, tree) > 0 end
        end
        return false
    end
end

local guess_gate = guess(dissect_gate, { "^BG\1[\1-\4]" })
bz:register_heuristic("udp", guess(dissect_game, { "^BZ\1[\0\1]", "^BH[\0\1]........$" }))
bzgate:register_heuristic("udp", guess_gate)
bzgate:register_heuristic("ws", guess_gate)
