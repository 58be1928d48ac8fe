# shellcheck shell=bash
# Makes what the page named $1 expects its reader to have.

for program in "$DOCKIT_BUILD"/bench/ace/ace_*; do
    [[ ! -x $program ]] || eval "${program##*/}() { briefly '$program' \"\$@\"; }"
done
export CMAKE_GENERATOR=Ninja
if command -v ccache >/dev/null; then export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$PWD; fi

case $1 in
    building) if command -v micromamba >/dev/null; then eval "$(micromamba shell hook --shell bash)"; fi ;;
    command) mkdir -p home/.config/fish/completions ;;
    packages)
        [[ ! -d $DOCKIT_ROOT/dist/ace ]] || cp "$DOCKIT_ROOT"/dist/ace/* .
        sed 's|[<"]dockit/ace.h[>"]|"ace.h"|' examples/ace_host/main.c >game.c
        ;;
    page) dockit scenarios front >flight.json ;;
    platforms) export PATH=$PATH:$DOCKIT_ROOT/build/ports/env/bin ZIG_GLOBAL_CACHE_DIR=$DOCKIT_ROOT/build/ports/zig ;;
    python)
        # apt only checks the names. pip takes what it needs from the environment of ./run test python, and no index.
        sudo() { "$@" --simulate; }
        conda=$DOCKIT_ROOT/build/python/env
        export PATH=$conda/bin:$PATH PYTHONPATH=$conda/lib/python3.12/site-packages
        export PIP_NO_INDEX=1 PIP_NO_BUILD_ISOLATION=0 SKBUILD_CMAKE_DEFINE=CMAKE_IGNORE_PREFIX_PATH=$conda CC=cc CXX=c++
        ;;
    real-game) "$DOCKIT_BUILD/tests/docs/make_dumps" ;;
    verify)
        # A remake that fails to speed up on its fourth tick.
        dockit fly side --max-ticks 5 --trace - | sed '5s/"speed":16/"speed":15/; 5s/\(station.*\),5942\]/\1,5943]/' >remake.jsonl
        ;;
esac
