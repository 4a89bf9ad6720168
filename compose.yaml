services:
  kinaschack:
    build: .
    # `setup` keeps its answers on the volume. Other settings can go in a .env here.
    env_file:
      - path: .env
        required: false
    environment:
      # Wins over .env, so that the games always end up on the volume.
      DATABASE_URL: sqlite:/data/kinaschack.db
    volumes:
      - games:/data
    restart: unless-stopped
    read_only: true

volumes:
  games:
