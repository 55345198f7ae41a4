# Runs Arbitro with Docker Compose. See docs/hosting.md.
services:
  arbitro:
    build: ..
    image: arbitro
    restart: unless-stopped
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
