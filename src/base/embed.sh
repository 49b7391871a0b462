#!/bin/sh
# Usage: embed.sh ROOT FILE...
# Writes the C for base/assets.h, holding each FILE under ROOT.
set -eu

cd "$1"
shift
echo '#include "base/assets.h"'
echo 'const struct asset assets[] = {'
for file; do
    bytes=$(od -An -v -to1 "$file")
    printf '{"%s", ""\n' "$file"
    printf '%s\n' "$bytes" | sed 's/  */\\/g; s/.*/"&"/'
    echo '},'
done
echo '{0, 0}};'
