services:
  kinaschack:
    build: .
    env_file: .env
    environment:
      # Wins over .env, so that the games always end up on the volume.
      DATABASE_URL: sqlite:/data/kinaschack.db
    volumes:
      - games:/data
    restart: unless-stopped
    read_only: true

volumes:
  games:
