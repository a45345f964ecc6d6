# Checks that the core's includes point one way: each layer uses only those before it.
# Usage: awk -f layers.awk firmware/core/*/*
BEGIN {
    count = split("base rules parse puzzle state link console", layers)
    for (i = 1; i <= count; i++) rank[layers[i]] = i
}

/^#include "[a-z]+\// {
    split(FILENAME, path, "/")
    split($2, included, "[\"/]")
    if (!(included[2] in rank) || rank[included[2]] >= rank[path[3]]) {
        print FILENAME ":" FNR ": " path[3] " must not use " included[2]
        failed = 1
    }
}

END { exit failed }
