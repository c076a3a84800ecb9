# Semel on PostgreSQL. Untested. docs/install.md has the steps.
name: semel

services:
  semel:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    depends_on:
      postgres:
        condition: service_healthy
    # Also holds the variables that semel.toml names.
    env_file: .env
    environment:
      SEMEL_API_KEY: ${SEMEL_API_KEY:?set it in deploy/.env}
      SEMEL_CONFIG: /etc/semel/semel.toml
      SEMEL_STORE: postgres://semel@postgres/semel
      # For commands that are run in the container.
      SEMEL_URL: http://127.0.0.1:7365
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - ./semel.toml:/etc/semel/semel.toml:ro
    ports:
      - "127.0.0.1:7365:7365"
    restart: unless-stopped
    # Semel waits up to 25 s for what is in flight.
    stop_grace_period: 35s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: semel
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets the database up listens on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, semel]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
