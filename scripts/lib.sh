# shellcheck shell=bash
# Helpers for scripts that need packages and private servers. Source this file; it runs nothing by itself.

die() {
    echo "error: $*" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        die "this needs root, and sudo is missing; run it as root first: $*"
    fi
}

# need_packages PKG...: installs those of the Debian packages that are missing.
need_packages() {
    command -v apt-get >/dev/null || die "apt-get is missing; install your system's equivalents of: $*"
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    as_root "${apt[@]}" update >&2
    as_root "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
}

# need_command COMMAND PKG: installs the package unless the command is there, whatever provided it.
need_command() {
    PATH="$PATH:/usr/sbin" command -v "$1" >/dev/null || need_packages "$2"
}

# free_port: prints a loopback port that nothing listens on. It lies below the range that the kernel hands to
# outgoing connections, so that none of them takes it before the server binds it.
free_port() {
    local port
    while :; do
        port=$((20000 + RANDOM % 12000))
        if ! (: <>"/dev/tcp/127.0.0.1/$port") 2>/dev/null; then
            echo "$port"
            return
        fi
    done
}

# postgres_bin: prints the directory of initdb and pg_ctl, or fails if PostgreSQL's server is not installed.
postgres_bin() {
    local initdb
    # Debian keeps the server's programs off the PATH, in a directory for each version.
    initdb=$(command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -n 1)
    [[ -n $initdb ]] && dirname "$(readlink -f "$initdb")"
}

# PostgreSQL refuses to run as root.
as_postgres_owner() {
    if ((EUID == 0)); then
        (cd / && setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@")
    else
        "$@"
    fi
}

# start_postgres DIR PORT [SETTING=VALUE...]: installs PostgreSQL if it is missing, makes a cluster in DIR and
# returns once postgres://postgres@127.0.0.1:PORT/postgres answers. DIR is an absolute path whose parents any user
# may enter, such as the result of `mktemp -d`. Pair it with stop_postgres.
start_postgres() {
    local dir=$1 port=$2 bin
    shift 2
    postgres_bin >/dev/null || need_packages postgresql
    bin=$(postgres_bin) || die "PostgreSQL is installed, but its initdb was not found; put it on the PATH"

    mkdir -p "$dir"
    ((EUID != 0)) || chown nobody "$dir"
    as_postgres_owner "$bin/initdb" --pgdata "$dir/data" --username postgres --auth trust \
        --encoding UTF8 --locale C --no-sync >/dev/null
    printf '%s\n' "listen_addresses = '127.0.0.1'" "port = $port" "unix_socket_directories = ''" \
        "max_connections = 400" "$@" >>"$dir/data/postgresql.conf"
    as_postgres_owner "$bin/pg_ctl" start --pgdata "$dir/data" --log "$dir/log" --wait --silent ||
        die "PostgreSQL did not start: $(cat "$dir/log")"
}

# stop_postgres DIR: stops the server whose pid is recorded in that cluster, if it runs.
stop_postgres() {
    [[ -f $1/data/postmaster.pid ]] || return 0
    as_postgres_owner "$(postgres_bin)/pg_ctl" stop --pgdata "$1/data" --mode immediate --wait --silent
}

# run_rabbitmq DIR PORT [LINE...]: runs a RabbitMQ node at amqp://guest:guest@127.0.0.1:PORT, with further lines of
# configuration, until standard input closes. Then it removes DIR. The node has a port mapper of its own, so that
# it meets no other node and leaves no daemon behind.
run_rabbitmq() (
    dir=$1 port=$2
    shift 2
    printf '%s\n' "listeners.tcp.1 = 127.0.0.1:$port" "distribution.listener.interface = 127.0.0.1" "$@" \
        >"$dir/rabbitmq.conf"
    ERL_EPMD_PORT=$(free_port) RABBITMQ_DIST_PORT=$(free_port)
    export ERL_EPMD_PORT RABBITMQ_DIST_PORT ERL_EPMD_ADDRESS=127.0.0.1 HOME=$dir
    export ERL_AFLAGS='-start_epmd false +sbwt none +sbwtdcpu none +sbwtdio none -kernel inet_dist_use_interface {127,0,0,1}'
    export RABBITMQ_NODENAME=semel@localhost RABBITMQ_CONFIG_FILE=$dir/rabbitmq.conf RABBITMQ_CONF_ENV_FILE=$dir/env
    export RABBITMQ_MNESIA_BASE=$dir/data RABBITMQ_LOG_BASE=$dir RABBITMQ_ENABLED_PLUGINS_FILE=$dir/plugins
    # Debian's wrapper on the PATH changes to the system's user and directories.
    PATH=/usr/lib/rabbitmq/bin:$PATH
    epmd >"$dir/epmd.log" 2>&1 &
    mapper=$!
    # Told that systemd runs it, the script turns into the node rather than its parent.
    RUNNING_UNDER_SYSTEMD=true rabbitmq-server >"$dir/output" 2>&1 &
    trap 'kill -KILL "$mapper" "$!"; wait; rm -rf "$dir"' EXIT
    read -r _ || true
)
