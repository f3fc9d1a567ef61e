# Added to compose.yaml, this keeps the games in PostgreSQL. See docs/hosting.md.
services:
  rummi:
    environment:
      RUMMI_DATABASE: postgresql://rummi@postgres/rummi
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: rummi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?write POSTGRES_PASSWORD=something into the file .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while the image sets up a new database.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=rummi"]
      interval: 5s
      start_period: 60s
    logging:
      driver: local

volumes:
  postgres:
