# Rummi behind Caddy, which gets the certificate. See docs/hosting.md.
name: rummi

services:
  rummi:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      RUMMI_PUBLIC_URL: https://${RUMMI_DOMAIN:?write RUMMI_DOMAIN=your.domain into the file .env}
      # Safe while this service publishes no port: only Caddy reaches it, and Caddy replaces
      # whatever X-Forwarded-For a visitor sends.
      RUMMI_TRUSTED_PROXIES: "*"
    volumes:
      - data:/data
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local  # Rotates, which the default does not.

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      RUMMI_DOMAIN: ${RUMMI_DOMAIN:-}
      RUMMI_UPSTREAM: rummi:8613
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    logging:
      driver: local

networks:
  default:
    # Otherwise Docker relays visitors who come by IPv6, and they all share the relay's address.
    enable_ipv6: true

volumes:
  data:
  certificates:
