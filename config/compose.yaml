# Runs Arbitro with Docker Compose. See docs/hosting.md.
services:
  arbitro:
    build: ..
    image: arbitro
    # No registry has this image.
    pull_policy: build
    restart: unless-stopped
    # Docker restarts whatever exits. That mends no bad token, and a second copy would drive out the first.
    command: [serve, --hold]
    # Taken from the file .env beside this one. One token is enough.
    environment:
      ARBITRO_DISCORD_TOKEN: ${ARBITRO_DISCORD_TOKEN:-}
      ARBITRO_TELEGRAM_TOKEN: ${ARBITRO_TELEGRAM_TOKEN:-}
    volumes:
      - data:/data
    # The bot takes up to ten seconds to answer what it has accepted.
    stop_grace_period: 15s
    logging:
      driver: local

volumes:
  data:
    name: arbitro
