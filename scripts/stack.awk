# Bounds the stack from the compiler's frame sizes and the call graph of the linked program.
# Prints the bytes, with the deepest interrupt on top, and then the deepest chain of calls.
# Usage: avr-objdump -d ELF | awk -f stack.awk FILE.su... -

# A copy that the compiler specialised has a suffix, which the two inputs spell differently.
function plain(name) {
    sub(/[.+].*/, "", name)
    return name
}

function fail(message) {
    print "error: cannot bound the stack: " message | "cat >&2"
    failed = 1
    exit 1
}

# Library routines have no frame size. They take their return address, and what they push.
function frame_of(name) {
    return plain(name) in frame ? frame[plain(name)] : 2 + pushes[name]
}

function depth(name,    count, targets, i, deepest, own, below) {
    if (name in known) return known[name]
    if (name in entered) {
        if (plain(name) in frame) fail(name " is recursive")
        return 0 # a loop between the labels of a library routine
    }
    entered[name] = 1
    deepest = own = frame_of(name)
    count = split(edges[name], targets)
    for (i = 1; i < count; i += 2) {
        below = depth(targets[i + 1]) + (targets[i] == "call" ? own : 0)
        if (below > deepest) {
            deepest = below
            next_in_chain[name] = targets[i + 1]
        }
    }
    return known[name] = deepest
}

FILENAME ~ /[.]su$/ {
    name = $1
    sub(/.*:/, "", name)
    if ($3 == "dynamic") fail(name " has a frame of no fixed size")
    if ($2 + 0 > frame[plain(name)]) frame[plain(name)] = $2 + 0
    next
}

/^[0-9a-f]+ <.*>:$/ {
    current = substr($2, 2, length($2) - 3)
    if (current ~ /^__vector_[0-9]+$/) handlers[current] = 1
}

/\tpush\t/ { pushes[current]++ }

/\ticall/ { fail(current " calls through a pointer") }

/\tr?(call|jmp)\t.*>$/ {
    target = substr($NF, 2, length($NF) - 2)
    inside = sub(/[+].*/, "", target)
    kind = /call\t/ ? "call" : "jump"
    # The shared prologue's pushes are part of each frame's size already.
    if (target !~ /^__(prologue_saves|epilogue_restores)/ && (target != current || (kind == "call" && !inside))) {
        edges[current] = edges[current] " " kind " " target
    }
}

END {
    if (failed) exit 1
    if (!("main" in frame)) fail("there are no frame sizes")
    for (name in handlers) if (depth(name) > interrupt) interrupt = depth(name)
    printf "%d", depth("main") + interrupt
    for (name = "main"; name != ""; name = next_in_chain[name]) printf " %s:%d", plain(name), frame_of(name)
    print " interrupt:" interrupt
}
